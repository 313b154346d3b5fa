/* The print statement, and showing a value at the prompt. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/file.h"
#include "runtime/objects/str.h"
#include "runtime/objects/ucd.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/handler.h"
#include "runtime/vm/sys.h"

/* It is held, since writing may replace sys.stdout. */
static PyObject *output_file(PyObject *given) {
    PyObject *file = given == Py_None ? PySys_Lend(PY_ID(stdout)) : given;
    return file ? Py_NewRef(file) : PyErr_Format(PyExc_RuntimeError, "lost sys.stdout");
}

/* A string that ends in white space other than a blank needs no space after it. */
static bool wants_space(PyObject *value) {
    if (PyString_Check(value) && Py_SIZE(value) > 0) {
        char last = PyString_AS_STRING(value)[Py_SIZE(value) - 1];
        return last < '\t' || last > '\r';
    }
    if (PyUnicode_Check(value) && Py_SIZE(value) > 0) {
        Py_UNICODE last = PyUnicode_AS_UNICODE(value)[Py_SIZE(value) - 1];
        return last == ' ' || !Py_UNICODE_IS(last, PY_CHAR_SPACE);
    }
    return true;
}

static int print_item(PyObject *value, PyObject *given) {
    Py_Feedback(PRINT_ITEM, value, given);
    Py_AUTO PyObject *file = output_file(given);
    if (!file || (PyFile_SoftSpace(file, false) && PyFile_WriteString(file, " ") < 0) ||
        PyFile_WriteObject(file, value, PY_PRINT_STR) < 0)
        return -1;
    if (wants_space(value))
        PyFile_SoftSpace(file, true);
    return 0;
}

static int print_newline(PyObject *given) {
    Py_AUTO PyObject *file = output_file(given);
    if (!file || PyFile_WriteString(file, "\n") < 0)
        return -1;
    PyFile_SoftSpace(file, false);
    return 0;
}

int Py_FlushLine(void) {
    Py_AUTO PyObject *file = Py_XNewRef(PySys_Lend(PY_ID(stdout)));
    return file && PyFile_SoftSpace(file, false) ? PyFile_WriteString(file, "\n") : 0;
}

PY_HANDLER(PRINT_ITEM) {
    PY_CONSUME(1, print_item(sp[-1], Py_None));
}

PY_HANDLER(PRINT_ITEM_TO) {
    PY_CONSUME(2, print_item(sp[-2], sp[-1]));
}

PY_HANDLER(PRINT_NEWLINE) {
    PY_CONSUME(0, print_newline(Py_None));
}

PY_HANDLER(PRINT_NEWLINE_TO) {
    PY_CONSUME(1, print_newline(sp[-1]));
}

static int display(PyObject *value) {
    Py_AUTO PyObject *hook = Py_XNewRef(PySys_Lend(PY_ID(displayhook)));
    if (!hook)
        return PyErr_Fail(PyExc_RuntimeError, "lost sys.displayhook");
    Py_AUTO PyObject *result = PyObject_Call(hook, PY_ARGS(value));
    return result ? 0 : -1;
}

PY_HANDLER(PRINT_EXPR) {
    PY_CONSUME(1, display(sp[-1]));
}
