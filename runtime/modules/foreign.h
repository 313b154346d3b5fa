/* Calling a C library, which MSan cannot see into.
 *
 * Its memory is charged and can fail like any other, which raises MemoryError. Each block counts as filled.
 */
#pragma once

#include "runtime/core/memory.h"
#include "runtime/core/sanitizer.h"

static inline void *PyLibrary_Realloc(void *block, size_t size) {
    void *resized = PyMem_Realloc(block, size);
    if (resized)
        Py_MarkInitialized(resized, size);
    return resized;
}

static inline void *PyLibrary_Malloc(size_t size) {
    return PyLibrary_Realloc(NULL, size);
}

PY_WEAK void __msan_unpoison_string(const volatile char *text);
PY_WEAK void __msan_scoped_disable_interceptor_checks(void);
PY_WEAK void __msan_scoped_enable_interceptor_checks(void);

static inline void Py_MarkStringInitialized(const char *text) {
    if (__msan_unpoison_string)
        __msan_unpoison_string(text);
}

/* MSan intercepts the library's own calls of memcmp and strlen, and would check bytes on its stack. These
 * turn that off and on again. A callback starts with the second and ends with the first. */
static inline void Py_EnterLibrary(void) {
    if (__msan_scoped_disable_interceptor_checks)
        __msan_scoped_disable_interceptor_checks();
}

static inline void Py_LeaveLibrary(void) {
    if (__msan_scoped_enable_interceptor_checks)
        __msan_scoped_enable_interceptor_checks();
}

/* The value of `call`, made between the two. */
#define Py_IN_LIBRARY(call)                                                                                  \
    ({                                                                                                       \
        Py_EnterLibrary();                                                                                   \
        __auto_type py_result = (call);                                                                      \
        Py_LeaveLibrary();                                                                                   \
        py_result;                                                                                           \
    })
