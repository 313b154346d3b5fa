/* The attributes of any object. */
#include "runtime/core/borrow.h"
#include "runtime/core/ignore.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/type/slots.h"
#include "runtime/objects/unicode.h"

#include <string.h>

PyObject *PyObject_AttributeName(PyObject *name) {
    if (PyString_Check(name))
        return Py_NewRef(name);
    if (PyUnicode_Check(name))
        return PyUnicode_AsEncodedString(name, NULL, NULL);
    return PyErr_Format(PyExc_TypeError, "attribute name must be string, not '%.200s'", Py_TYPE_NAME(name));
}

PyObject *PyObject_GetAttr(PyObject *op, PyObject *name) {
    Py_CHECK_HELD(op, name);
    if (Py_LIKELY(PyString_Check(name)))
        return Py_TYPE(op)->tp_getattro(op, name);
    Py_AUTO PyObject *text = PyObject_AttributeName(name);
    return text ? Py_TYPE(op)->tp_getattro(op, text) : NULL;
}

/* CPython finishes these types only when an attribute is first read from one of their objects. */
static bool is_finished_late(const PyTypeObject *type) {
    static const char *const names[] = {"array.array",       "classmethod_descriptor", "method-wrapper",
                                        "method_descriptor", "zlib.Compress",          "zlib.Decompress"};
    if (PyType_IsHeap(type))
        return false;
    for (int i = 0; i < Py_COUNT(names); i++) {
        if (strcmp(type->tp_name, names[i]) == 0)
            return true;
    }
    return strstr(type->tp_name, "iterator") != NULL;
}

int PyObject_SetAttr(PyObject *op, PyObject *name, PyObject *value) {
    Py_CHECK_HELD(op, name, value);
    Py_AUTO PyObject *text = PyObject_AttributeName(name);
    if (!text || PyString_InternInPlace(&text) < 0)
        return -1;
    int status = Py_TYPE(op)->tp_setattro(op, text, value);
    if (status < 0 && is_finished_late(Py_TYPE(op)) && Py_KNOWN_VALUE(unfinished_type) &&
        PyErr_Catch(PyExc_StandardError))
        return PySlot_RefuseSetAttr(op, text, value);
    if (status < 0 && Py_IsPerturbed(PY_FLAG_DETAIL))
        PyDetail_PerturbRefusedAssignment(op, !value);
    return status;
}

PyObject *PyObject_FindAttr(PyObject *op, PyObject *name) {
    /* Wording the error would take longer than the search. */
    bool is_generic = Py_TYPE(op)->tp_getattro == PyObject_GenericGetAttr && PyString_Check(name) &&
                      !Py_IsPerturbed(PY_FLAG_DETAIL);
    if (is_generic)
        Py_CHECK_HELD(op, name);
    PyObject *value = is_generic ? PyObject_GenericFindAttr(op, name) : PyObject_GetAttr(op, name);
    if (!value)
        PyErr_Catch(PyExc_AttributeError);
    return value;
}

static PyObject *lend_unbound(PyObject *op, PyObject *name) {
    return PyInstance_Check(op) ? PyInstance_LendAttribute(op, name)
                                : PyType_LendAttribute(Py_TYPE(op), name);
}

bool PyObject_HasAttr(PyObject *op, PyObject *name) {
    Py_AUTO PyObject *value = PyObject_GetAttr(op, name);
    if (value)
        return true;
    /* With no memory to bind a method, finding it is enough. A __getattr__ that fails says no, as it does to
     * hasattr(). */
    bool starved = PyErr_ExceptionMatches(PyExc_MemoryError);
    PyErr_Clear();
    if (starved && lend_unbound(op, name))
        return true;
    if (starved && lend_unbound(op, PY_ID(__getattr__)))
        PyErr_NoteShown(&(PyErrState){PyExc_MemoryError});
    return false;
}

PyObject *PyObject_FindSpecial(PyObject *op, PyObject *name) {
    if (PyInstance_Check(op))
        return PyObject_FindAttr(op, name);
    Py_AUTO PyObject *found = Py_XNewRef(PyType_LendAttribute(Py_TYPE(op), name));
    if (!found || !Py_TYPE(found)->tp_descr_get)
        return take(found);
    Py_AUTO PyObject *type = Py_NewRef(Py_TYPE(op));
    return Py_TYPE(found)->tp_descr_get(found, op, type);
}
