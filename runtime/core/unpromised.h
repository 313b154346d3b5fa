/* More marks, for what CPython and py27 do alike but the language does not promise. They never excuse py27.
 * When the oracle judges another implementation, it trusts a program's output only up to the first of them.
 */
#pragma once

#include "runtime/core/budget.h"

enum {
    PY_MARK_TABLE_ORDER = 32, /* the program got a hash, or the items of a dict or a set in their order */
    PY_MARK_FINALISED = 64,   /* an object's death ran code or cleared a weak reference */
    PY_MARK_BYTECODE = 128,   /* it looked at compiled code */
    PY_MARKS_UNPROMISED = PY_MARK_TABLE_ORDER | PY_MARK_FINALISED | PY_MARK_BYTECODE,
};

static inline void Py_MarkUnpromised(unsigned mark) {
    py_budget.marks |= mark;
}

static inline void Py_MarkOrderOf(Py_ssize_t size) {
    Py_MarkUnpromised(size > 1 ? PY_MARK_TABLE_ORDER : 0);
}
