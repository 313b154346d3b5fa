/* Builtins that read and write. */
#include "runtime/modules/builtins/tables.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/file.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/sys.h"

#include <unistd.h>

static PyObject *builtin_open(PyObject *self, const PyArg *args) {
    return PyObject_Call((PyObject *)&PyFile_Type, &args[0].rest);
}

static PyObject *standard_stream(PyObject *name) {
    PyObject *stream = PySys_Lend(name);
    if (!stream)
        return PyErr_Format(PyExc_RuntimeError, "[raw_]input: lost sys.%s", PyString_AS_STRING(name));
    return Py_NewRef(stream);
}

static PyObject *builtin_raw_input(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *input = standard_stream(PY_ID(stdin));
    Py_AUTO PyObject *output = input ? standard_stream(PY_ID(stdout)) : NULL;
    if (!output || (PyFile_SoftSpace(output, false) && PyFile_WriteString(output, " ") < 0) ||
        (args[0].o && PyFile_WriteObject(output, args[0].o, PY_PRINT_STR) < 0))
        return NULL;
    if (PyFile_LendStream(output) == stdout && isatty(STDOUT_FILENO))
        fflush(stdout);
    return PyFile_ReadInputLine(input);
}

static PyObject *builtin_input(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *line = builtin_raw_input(self, args);
    return line ? builtin_eval(self, (PyArg[3]){{line}}) : NULL;
}

/* `fallback` stands for None, and is unicode if anything else that is printed is. */
static PyObject *punctuation(PyObject *given, const char *fallback, bool unicode) {
    if (given && given != Py_None)
        return Py_NewRef(given);
    return unicode ? PyUnicode_FromLatin1(fallback, 1) : PyString_FromString(fallback);
}

/* Its self is the tuple of the values. */
static PyObject *print_with_options(PyObject *values, const PyArg *options) {
    static const char *const names[] = {"sep", "end"};
    PyObject *chosen = options[2].o && options[2].o != Py_None ? options[2].o : PySys_Lend(PY_ID(stdout));
    Py_AUTO PyObject *file = Py_XNewRef(chosen);
    if (file == Py_None)
        Py_RETURN_NONE;
    bool unicode = false;
    for (int i = 0; i < Py_COUNT(names); i++) {
        if (options[i].o && options[i].o != Py_None && !PyBaseString_Check(options[i].o))
            return PyErr_Format(PyExc_TypeError, "%s must be None, str or unicode, not %.200s", names[i],
                                Py_TYPE_NAME(options[i].o));
        unicode |= options[i].o && PyUnicode_Check(options[i].o);
    }
    for (Py_ssize_t i = 0; i < Py_SIZE(values); i++)
        unicode |= PyUnicode_Check(PyTuple_ITEMS(values)[i]);
    Py_AUTO PyObject *separator = punctuation(options[0].o, " ", unicode);
    Py_AUTO PyObject *end = separator ? punctuation(options[1].o, "\n", unicode) : NULL;
    for (Py_ssize_t i = 0; end && i < Py_SIZE(values); i++) {
        if ((i > 0 && PyFile_WriteObject(file, separator, PY_PRINT_STR) < 0) ||
            PyFile_WriteObject(file, PyTuple_ITEMS(values)[i], PY_PRINT_STR) < 0)
            return NULL;
    }
    return Py_NoneUnlessFailed(end ? PyFile_WriteObject(file, end, PY_PRINT_STR) : -1);
}

static PyObject *builtin_print(PyObject *self, const PyArg *args) {
    static PyMethodDef options = {"print", print_with_options, PY_KEYWORDS,
                                  "(sep: text = _, end: text = _, file: any = _)"};
    Py_AUTO PyObject *values = PyTuple_FromArray(args[0].rest.items, args[0].rest.count);
    return values ? PyNative_Call(&options, values, &(PyArgs){.kwargs = args[0].rest.kwargs}) : NULL;
}

PyMethodDef builtins_of_streams[] = {
    {"input", builtin_input, PY_UNPACK, "[raw_]input(prompt: any = _) -> any"},
    {"open", builtin_open, PY_KEYWORDS | PY_HOST, "(*args: any) -> file"},
    {"print", builtin_print, PY_KEYWORDS, "(*values: any) -> None"},
    {"raw_input", builtin_raw_input, PY_UNPACK, "[raw_]input(prompt: any = _) -> str"},
    {0},
};
