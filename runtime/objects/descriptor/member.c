/* Reading and writing a C field as an attribute. */
#include "runtime/core/errors.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/float.h"
#include "runtime/objects/str.h"

PyObject *PyMember_Get(PyObject *op, const PyMemberDef *member) {
    void *field = (char *)op + member->offset;
    switch (member->kind) {
    case T_BOOL:
        return PyBool_FromLong(*(bool *)field);
    case T_INT:
        return PyInt_FromLong(*(int *)field);
    case T_LONG:
        return PyInt_FromLong(*(long *)field);
    case T_DOUBLE:
        return PyFloat_FromDouble(*(double *)field);
    case T_STRING:
        return *(char **)field ? PyString_FromString(*(char **)field) : Py_NewRef(Py_None);
    default:
        if (*(PyObject **)field)
            return Py_NewRef(*(PyObject **)field);
        return member->kind == T_OBJECT ? Py_NewRef(Py_None)
                                        : PyErr_Format(PyExc_AttributeError, "%s", member->name);
    }
}

static int set_number(void *field, PyMemberKind kind, PyObject *value) {
    /* A failure leaves -1 in the field, as in CPython. */
    if (kind == T_LONG)
        return (*(long *)field = PyInt_AsSsize_t(value)) == -1 && PyErr_Occurred() ? -1 : 0;
    long integer = PyInt_AsLong(value);
    if (integer == -1 && PyErr_Occurred())
        return -1;
    *(int *)field = (int)integer;
    return (int)integer == integer ? 0 : PyErr_Warn(PyExc_RuntimeWarning, 1, "Truncation of value to int");
}

int PyMember_Set(PyObject *op, const PyMemberDef *member, PyObject *value) {
    void *field = (char *)op + member->offset;
    if (member->readonly || member->kind >= T_BOOL)
        return PyErr_Fail(PyExc_TypeError, "readonly attribute");
    if (member->kind != T_OBJECT && member->kind != T_OBJECT_EX)
        return value ? set_number(field, member->kind, value)
                     : PyErr_Fail(PyExc_TypeError, "can't delete numeric/char attribute");
    if (!value && member->kind == T_OBJECT_EX && !*(PyObject **)field)
        return PyErr_Fail(PyExc_AttributeError, "%s", member->name);
    Py_STEAL_INTO(*(PyObject **)field, Py_XNewRef(value));
    return 0;
}
