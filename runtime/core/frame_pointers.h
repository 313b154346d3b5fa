/* Walking the C stack by its frame pointers, which checked builds keep. A frame starts with its caller's
 * frame and its return address. A library such as Expat keeps none, so what its callback has saved is any
 * value at all. */
#pragma once

#include "runtime/core/budget.h"

extern const char __executable_start[], etext[];

/* The caller's frame, or NULL if the caller is a shared library or the pointer does not lead up the stack. */
PY_UNTRACED __attribute__((no_sanitize("address", "memory", "undefined"))) static inline void **
Py_CallerFrame(void **frame) {
    uintptr_t caller = (uintptr_t)frame[0], address = (uintptr_t)frame[1];
    bool is_ours = address >= (uintptr_t)__executable_start && address < (uintptr_t)etext;
    bool leads_up = caller > (uintptr_t)frame && caller < py_budget.stack_top &&
                    py_budget.stack_top - caller >= 2 * sizeof *frame;
    return is_ours && leads_up ? frame[0] : NULL;
}
