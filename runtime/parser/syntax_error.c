/* SyntaxError for what is found in a tree. Its text is the line as the file has it, even when the source was
 * a string that only bears the file's name. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/str.h"
#include "runtime/parser/parser.h"

#include <stdio.h>
#include <string.h>

/* Of a longer line, CPython shows only the last piece. */
enum { PIECE = 999 };

static PyObject *read_line(FILE *file, int lineno) {
    char line[PIECE + 1];
    int size = 0;
    for (int c, previous = 0; lineno > 0 && (c = getc(file)) != EOF; previous = c) {
        if (c == '\n' && previous == '\r')
            continue;
        if (size == PIECE || (size > 0 && line[size - 1] == '\n'))
            size = 0;
        line[size++] = (char)(c == '\r' ? '\n' : c);
        lineno -= line[size - 1] == '\n';
    }
    if (size == 0 || lineno > (line[size - 1] != '\n'))
        Py_RETURN_NONE;
    line[size] = 0;
    return PyString_FromString(line + strspn(line, " \t\f"));
}

static PyObject *program_text(const PyTree *tree, int lineno) {
    FILE *file = tree->file_size > 0 ? fmemopen((void *)tree->file_text, tree->file_size, "r")
                 : py_budget.host    ? fopen(tree->filename, "re")
                                     : NULL;
    if (!file)
        Py_RETURN_NONE;
    PyObject *text = read_line(file, lineno);
    fclose(file);
    return text;
}

static int raise_at(const PyTree *tree, int lineno, bool place_in_args, const char *format,
                    va_list arguments) {
    Py_AUTO PyObject *message = PyPerturb_MessageStealing(PyString_FromFormatV(format, arguments));
    Py_AUTO PyObject *place =
        message ? Py_BuildValue("siON", tree->filename, lineno, Py_None, program_text(tree, lineno)) : NULL;
    if (place && Py_IsPerturbed(PY_FLAG_WORDING) && py_perturbation.variant % 2)
        place_in_args = !place_in_args;
    Py_AUTO PyObject *error = place ? PyObject_Call(PyExc_SyntaxError, PY_ARGS(message, place)) : NULL;
    if (!error)
        return -1;
    if (!place_in_args) {
        /* Initialising it again changes `args` and `message`, and leaves the place. */
        Py_AUTO PyObject *done = PyObject_CallMethod(error, PY_ID(__init__), PY_ARGS(message));
        if (!done)
            return -1;
    }
    PyErr_SetObject(PyExc_SyntaxError, error);
    return -1;
}

int PyTree_SyntaxError(const PyTree *tree, int lineno, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    raise_at(tree, lineno, true, format, arguments);
    va_end(arguments);
    return -1;
}

int PyTree_ScopeError(const PyTree *tree, int lineno, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    raise_at(tree, lineno, false, format, arguments);
    va_end(arguments);
    return -1;
}
