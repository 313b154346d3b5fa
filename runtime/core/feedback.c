#include "runtime/core/feedback.h"

PyFeedbackMap py_feedback;

/* Every class counts as "a subclass of" its nearest built-in base. */
PY_UNTRACED static uint32_t type_key(PyObject *op) {
    if (!op)
        return 0;
    PyTypeObject *type = Py_TYPE(op);
    while (!type->tp_index)
        type = type->tp_base;
    return type->tp_index * 2 + (type != Py_TYPE(op));
}

PY_UNTRACED void PyFeedback_Count(uint32_t site, PyObject *first, PyObject *second) {
    uint64_t key = (uint64_t)site << 32 | type_key(first) << 16 | type_key(second);
    py_feedback.counters[(key * 0x9E3779B97F4A7C15U >> 40) & (py_feedback.size - 1)] = 1;
}
