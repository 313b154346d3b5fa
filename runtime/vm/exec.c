/* The exec statement, and the namespaces that it shares with eval and execfile. */
#include "runtime/compiler/compile.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/eval.h"

static bool is_given(PyObject *namespace) {
    return namespace && namespace != Py_None;
}

int PyEval_ResolveNamespaces(PyObject **globals, PyObject **locals) {
    if (!is_given(*locals))
        *locals = is_given(*globals) ? *globals : PyEval_LendLocals();
    if (!is_given(*globals))
        *globals = PyEval_LendGlobals();
    if (PyErr_Occurred())
        return -1;
    if (!*globals || !*locals)
        return PyErr_Fail(PyExc_TypeError,
                          "eval must be given globals and locals when called without a frame");
    PyObject *builtins = PyEval_LendBuiltins();
    if (!builtins || PyDict_LendQuietly(*globals, PY_ID(__builtins__)))
        return 0;
    return PyDict_SetItem(*globals, PY_ID(__builtins__), builtins);
}

static PyObject *compile_file(PyObject *file) {
    Py_AUTO PyObject *name = PyObject_GetAttr(file, PY_ID(name));
    const char *filename = name ? PyString_LendBytes(name, NULL) : NULL;
    if (!filename)
        return NULL;
    FILE *stream = PyFile_LendStream(file);
    if (!stream)
        return PyErr_Format(PyExc_ValueError, "I/O operation on closed file");
    Py_AUTO PyObject *text = PyFile_ReadAll(stream);
    if (!text)
        return NULL;
    PySource source = {PyString_AS_STRING(text), Py_SIZE(text), filename, PY_MODE_EXEC, PY_FROM_FILE};
    return PyCompile_Source(&source, &(int){PyEval_FutureFlags()});
}

static PyObject *compile_text(PyObject *program) {
    bool unicode = PyUnicode_Check(program);
    Py_AUTO PyObject *text = unicode ? PyUnicode_AsEncodedString(program, "utf-8", NULL) : Py_NewRef(program);
    const char *bytes = text ? PyString_LendBytes(text, NULL) : NULL;
    if (!bytes)
        return NULL;
    int flags = PyEval_FutureFlags() | (unicode ? PyCF_SOURCE_IS_UTF8 : 0);
    return PyCompile_Source(&(PySource){bytes, Py_SIZE(text), "<string>", PY_MODE_EXEC, PY_FROM_STRING},
                            &flags);
}

static PyObject *code_of(PyObject *program) {
    if (!PyCode_Check(program))
        return PyFile_Check(program) ? compile_file(program) : compile_text(program);
    if (Py_SIZE(((PyCodeObject *)program)->co_freevars) > 0)
        return PyErr_Format(PyExc_TypeError, "code object passed to exec may not contain free variables");
    return Py_NewRef(program);
}

int PyEval_Exec(PyObject *program, PyObject *globals, PyObject *locals) {
    if (PyTuple_Check(program) && globals == Py_None && locals == Py_None &&
        (Py_SIZE(program) == 2 || Py_SIZE(program) == 3)) {
        globals = PyTuple_ITEMS(program)[1];
        locals = Py_SIZE(program) == 3 ? PyTuple_ITEMS(program)[2] : Py_None;
        program = PyTuple_ITEMS(program)[0];
    }
    if (!PyBaseString_Check(program) && !PyCode_Check(program) && !PyFile_Check(program))
        return PyErr_Fail(PyExc_TypeError, "exec: arg 1 must be a string, file, or code object");
    if (globals != Py_None && !PyDict_Check(globals))
        return PyErr_Fail(PyExc_TypeError, "exec: arg 2 must be a dictionary or None");
    if (locals != Py_None && !PyMapping_Check(locals))
        return PyErr_Fail(PyExc_TypeError, "exec: arg 3 must be a mapping or None");
    bool in_own_locals = globals == Py_None && locals == Py_None;
    if (PyEval_ResolveNamespaces(&globals, &locals) < 0)
        return -1;
    Py_AUTO PyObject *code = code_of(program);
    Py_AUTO PyObject *result = code ? PyEval_EvalCode(code, globals, locals) : NULL;
    /* The language does not say whether a variable that the code deletes stays in the function. */
    if (in_own_locals)
        PyFrame_LocalsToFast(py_thread.frame, Py_IsPerturbed(PY_FLAG_DETAIL));
    return result ? 0 : -1;
}
