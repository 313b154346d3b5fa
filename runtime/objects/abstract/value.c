/* The truth and the hash of any object. */
#include "runtime/core/borrow.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/perturb_details.h"

int PyObject_IsTrue(PyObject *op) {
    Py_CHECK_HELD(op);
    if (op == Py_True)
        return 1;
    if (op == Py_False || op == Py_None)
        return 0;
    PyTypeObject *type = Py_TYPE(op);
    Py_ssize_t size = 1;
    if (type->tp_as_number && type->tp_as_number->nb_nonzero)
        size = type->tp_as_number->nb_nonzero(op);
    else if (type->tp_as_mapping && type->tp_as_mapping->mp_length)
        size = type->tp_as_mapping->mp_length(op);
    else if (type->tp_as_sequence && type->tp_as_sequence->sq_length)
        size = type->tp_as_sequence->sq_length(op);
    return size < 0 ? -1 : size > 0;
}

long PyObject_HashNotImplemented(PyObject *op) {
    return PyErr_Fail(PyExc_TypeError, "unhashable type: '%.200s'", Py_TYPE_NAME(op));
}

long Py_HashPointer(const void *pointer) {
    py_budget.address_hashes++;
    return (long)((uintptr_t)pointer >> 4);
}

long PyObject_Hash(PyObject *op) {
    Py_CHECK_LOOKUP_HELD(NULL, op, NULL);
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && PyDetail_AsksTwice(op) && Py_TYPE(op)->tp_hash &&
        Py_TYPE(op)->tp_hash(op) == -1)
        return -1;
    PyTypeObject *type = Py_TYPE(op);
    if (type->tp_hash)
        return type->tp_hash(op);
    return type->tp_compare || type->tp_richcompare ? PyObject_HashNotImplemented(op) : Py_HashPointer(op);
}
