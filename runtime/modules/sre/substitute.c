/* sub() and subn(). */
#include "runtime/modules/sre/objects.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"

#include <string.h>

/* Whether the template is text with no backslash, which needs no parsing. */
static int is_literal(PyObject *template) {
    if (Py_Charge(PyBaseString_Check(template) ? Py_SIZE(template) / 16 : 0) < 0)
        return -1;
    if (PyUnicode_Check(template)) {
        for (Py_ssize_t i = 0; i < Py_SIZE(template); i++)
            if (PyUnicode_AS_UNICODE(template)[i] == '\\')
                return false;
        return true;
    }
    Py_AUTO_BUFFER buffer = {0};
    if (!PyObject_HasBuffer(template, PY_BUFFER_READ))
        return false;
    if (PyObject_GetBuffer(template, &buffer, PY_BUFFER_READ) < 0)
        return -1;
    return buffer.size == 0 || !memchr(buffer.data, '\\', buffer.size);
}

/* Text, or a function of the match. */
static PyObject *prepare_replacement(PyObject *pattern, PyObject *template) {
    int ready = PyCallable_Check(template) ? true : is_literal(template);
    return ready < 0 ? NULL
           : ready   ? Py_NewRef(template)
                     : Sre_CallLibrary(PY_ID(_subx), PY_ARGS(pattern, template));
}

static int append_replacement(PyObject *pieces, SrePattern *pattern, const SreMatcher *m,
                              PyObject *replacement) {
    if (!PyCallable_Check(replacement))
        return replacement == Py_None ? 0 : PyList_Append(pieces, replacement);
    Py_AUTO PyObject *match = SreMatch_New(pattern, m);
    Py_AUTO PyObject *text = match ? PyObject_Call(replacement, PY_ARGS(match)) : NULL;
    return !text ? -1 : text == Py_None ? 0 : PyList_Append(pieces, text);
}

static int append_unmatched(PyObject *pieces, PyObject *string, Py_ssize_t start, Py_ssize_t end) {
    return start < end ? PyList_AppendStealing(pieces, Sre_Slice(string, start, end)) : 0;
}

static PyObject *join(PyObject *string, PyObject *pieces) {
    Py_AUTO PyObject *empty = Sre_Slice(string, 0, 0);
    if (!empty || Py_SIZE(pieces) == 0)
        return take(empty);
    return PyString_CheckExact(empty) ? PyString_Join(empty, pieces)
                                      : PyObject_CallMethod(empty, PY_ID(join), PY_ARGS(pieces));
}

static PyObject *substitute(SrePattern *pattern, const PyArg *args, Py_ssize_t *count) {
    PyObject *string = args[1].o;
    Py_AUTO PyObject *replacement = prepare_replacement((PyObject *)pattern, args[0].o);
    SreSubject subject;
    if (!replacement || SreSubject_Init(&subject, string, 0, PY_SSIZE_T_MAX) < 0)
        return NULL;
    SRE_MATCHER(m, &pattern->program, &subject);
    Py_AUTO PyObject *pieces = PyList_New(0);
    Py_ssize_t done = 0, most = args[2].i ? args[2].i : PY_SSIZE_T_MAX;
    for (Py_ssize_t from = 0; pieces && *count < most && SreMatcher_Run(&m, SRE_SEARCH, from) > 0;
         from = SreMatcher_Onward(&m)) {
        bool is_empty_after_match = m.at == done && *count > 0;
        if (is_empty_after_match)
            continue;
        if (append_unmatched(pieces, string, done, m.start) < 0 ||
            append_replacement(pieces, pattern, &m, replacement) < 0)
            return NULL;
        done = m.at;
        ++*count;
    }
    return PyErr_Occurred() || append_unmatched(pieces, string, done, subject.endpos) < 0
               ? NULL
               : join(string, pieces);
}

PyObject *SrePattern_Sub(PyObject *self, const PyArg *args) {
    return substitute((SrePattern *)self, args, &(Py_ssize_t){0});
}

PyObject *SrePattern_Subn(PyObject *self, const PyArg *args) {
    Py_ssize_t count = 0;
    PyObject *text = substitute((SrePattern *)self, args, &count);
    return Py_BuildValue("(Nl)", text, count);
}
