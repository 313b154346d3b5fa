/* Coverage that edges cannot give: which operation met which types. Only checked builds report it. */
#pragma once

#include "runtime/core/object.h"

/* Counters that a fuzz target may point at its engine's map; `size` is a power of two. */
typedef struct {
    uint8_t *counters;
    size_t size;
} PyFeedbackMap;

extern PyFeedbackMap py_feedback;

void PyFeedback_Count(uint32_t site, PyObject *first, PyObject *second);

/* `site` is an opcode, or a hash of a native function's name. Either operand may be NULL. */
static inline void Py_Feedback(uint32_t site, PyObject *first, PyObject *second) {
    if (PY_IS_CHECKED && py_feedback.counters)
        PyFeedback_Count(site, first, second);
}
