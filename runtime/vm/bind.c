/* Binds the arguments of a call to the variables of a new frame, and words the errors. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/cell.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/call.h"

static const char *name_of(PyCodeObject *code) {
    return PyString_AS_STRING(code->co_name);
}

static int wrong_count(PyCodeObject *code, const char *bound, Py_ssize_t wanted, Py_ssize_t given) {
    return PyErr_Fail(PyExc_TypeError, "%.200s() takes %s %zd argument%s (%zd given)", name_of(code), bound,
                      wanted, wanted == 1 ? "" : "s", given);
}

static int wrong_keyword(PyCodeObject *code, const char *complaint, PyObject *keyword) {
    Py_AUTO PyObject *text =
        PyString_Check(keyword) ? Py_NewRef(keyword) : PyUnicode_AsEncodedString(keyword, NULL, "replace");
    if (!text)
        return -1;
    return PyErr_Fail(PyExc_TypeError, "%.200s() got %s keyword argument '%.400s'", name_of(code), complaint,
                      PyString_AS_STRING(text));
}

static inline PyObject *positional(const PyCallArgs *args, Py_ssize_t index) {
    return !args->first ? args->items[index] : index ? args->items[index - 1] : args->first;
}

static int bind_positional(PyFrameObject *frame, const PyCallArgs *args, bool has_defaults) {
    PyCodeObject *code = frame->f_code;
    Py_ssize_t count = args->count + !!args->first, named = Py_MIN(count, code->co_argcount);
    Py_ssize_t given = count + args->keyword_count;
    if (given && !code->co_argcount && !(code->co_flags & (CO_VARARGS | CO_VARKEYWORDS)))
        return PyErr_Fail(PyExc_TypeError, "%.200s() takes no arguments (%zd given)", name_of(code), given);
    if (count > named && !(code->co_flags & CO_VARARGS))
        return wrong_count(code, has_defaults ? "at most" : "exactly", code->co_argcount, given);
#pragma nounroll
    for (Py_ssize_t i = 0; i < named; i++)
        frame->f_localsplus[i] = Py_NewRef(positional(args, i));
    if (!(code->co_flags & CO_VARARGS))
        return 0;
    PyObject *rest = frame->f_localsplus[code->co_argcount] = PyTuple_New(count - named);
#pragma nounroll
    for (Py_ssize_t i = named; rest && i < count; i++)
        PyTuple_ITEMS(rest)[i - named] = Py_NewRef(positional(args, i));
    return rest ? 0 : -1;
}

/* The index of the parameter, co_argcount if there is none, or -1. */
static int find_parameter(PyCodeObject *code, PyObject *keyword) {
    PyObject **names = PyTuple_ITEMS(code->co_varnames);
    for (int i = 0; i < code->co_argcount; i++) {
        if (names[i] == keyword)
            return i;
    }
    if (!PyBaseString_Check(keyword))
        return PyErr_Fail(PyExc_TypeError, "%.200s() keywords must be strings", name_of(code));
    if (PyString_CheckExact(keyword) && ((PyStringObject *)keyword)->ob_sstate != SSTATE_NOT_INTERNED)
        return code->co_argcount;
    for (int i = 0; i < code->co_argcount; i++) {
        int equal = PyObject_RichCompareBool(keyword, names[i], Py_EQ);
        if (equal)
            return equal < 0 ? -1 : i;
    }
    return code->co_argcount;
}

static int bind_keywords(PyFrameObject *frame, const PyCallArgs *args) {
    PyCodeObject *code = frame->f_code;
    PyObject *others = NULL;
    if (code->co_flags & CO_VARKEYWORDS) {
        others = frame->f_localsplus[code->co_argcount + !!(code->co_flags & CO_VARARGS)] = PyDict_New();
        if (!others)
            return -1;
    }
    for (Py_ssize_t i = 0; i < args->keyword_count; i++) {
        PyObject *keyword = args->keywords[2 * i], *value = args->keywords[2 * i + 1];
        int index = find_parameter(code, keyword);
        if (index < 0)
            return -1;
        if (index < code->co_argcount) {
            if (frame->f_localsplus[index])
                return wrong_keyword(code, "multiple values for", keyword);
            frame->f_localsplus[index] = Py_NewRef(value);
        } else if (!others) {
            return wrong_keyword(code, "an unexpected", keyword);
        } else if (PyDict_SetItem(others, keyword, value) < 0) {
            return -1;
        }
    }
    return 0;
}

static int too_few(PyFrameObject *frame, Py_ssize_t required) {
    PyCodeObject *code = frame->f_code;
    Py_ssize_t given = 0;
    for (int i = 0; i < code->co_argcount; i++)
        given += frame->f_localsplus[i] != NULL;
    bool takes_more = code->co_flags & CO_VARARGS || required < code->co_argcount;
    return wrong_count(code, takes_more ? "at least" : "exactly", required, given);
}

static int bind_defaults(PyFrameObject *frame, Py_ssize_t from, PyObject *defaults) {
    Py_ssize_t count = frame->f_code->co_argcount, required = count - (defaults ? Py_SIZE(defaults) : 0);
    for (Py_ssize_t i = from; i < count; i++) {
        if (frame->f_localsplus[i])
            continue;
        if (i < required)
            return too_few(frame, required);
        frame->f_localsplus[i] = Py_NewRef(PyTuple_ITEMS(defaults)[i - required]);
    }
    return 0;
}

int PyFrame_BindCells(PyFrameObject *frame, PyObject *closure) {
    PyCodeObject *code = frame->f_code;
    PyObject **slot = frame->f_localsplus + code->co_nlocals;
    for (Py_ssize_t i = 0; i < Py_SIZE(code->co_cellvars); i++) {
        int argument = PyFrame_LendProgram(frame)->cell_arguments[i];
        if (!(*slot++ = PyCell_New(argument < 0 ? NULL : frame->f_localsplus[argument])))
            return -1;
    }
    if (Py_SIZE(code->co_freevars) > (closure ? Py_SIZE(closure) : 0))
        return PyErr_Fail(PyExc_SystemError, "%.200s() lacks cells for its free variables", name_of(code));
    for (Py_ssize_t i = 0; i < Py_SIZE(code->co_freevars); i++)
        *slot++ = Py_NewRef(PyTuple_ITEMS(closure)[i]);
    return 0;
}

int PyFrame_Bind(PyFrameObject *frame, const PyCallArgs *args, PyObject *defaults, PyObject *closure) {
    /* Comparing a keyword can run code that replaces the function's defaults. */
    Py_AUTO PyObject *held = Py_XNewRef(defaults);
    if (bind_positional(frame, args, defaults && Py_SIZE(defaults)) < 0 || bind_keywords(frame, args) < 0 ||
        bind_defaults(frame, args->count + !!args->first, defaults) < 0)
        return -1;
    return PyProgram_HasCells(PyFrame_LendProgram(frame), frame->f_code) ? PyFrame_BindCells(frame, closure)
                                                                         : 0;
}

PyFrameObject *PyFrame_ForAnyCall(PyFunctionObject *function, const PyCallArgs *args) {
    PyFrameObject *frame = PyFrame_New((PyCodeObject *)function->func_code, function->func_globals, NULL);
    if (frame && PyFrame_Bind(frame, args, function->func_defaults, function->func_closure) < 0)
        Py_CLEAR(frame);
    return frame;
}

PyFrameObject *PyFrame_ForCode(PyCodeObject *code, PyObject *globals, PyObject *locals) {
    Py_AUTO PyFrameObject *frame = PyFrame_New(code, globals, locals);
    return frame && PyFrame_Bind(frame, &(PyCallArgs){0}, NULL, NULL) == 0 ? take(frame) : NULL;
}
