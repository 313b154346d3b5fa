/* What every file of the runtime needs from C: sizes, attributes, and tables gathered by the linker. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

typedef ssize_t Py_ssize_t;
#define PY_SSIZE_T_MAX INTPTR_MAX
#define PY_SSIZE_T_MIN INTPTR_MIN

#define Py_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define Py_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define Py_COUNT(array) ((Py_ssize_t)(sizeof(array) / sizeof((array)[0])))
#define Py_MIN(a, b) ((a) < (b) ? (a) : (b))
#define Py_MAX(a, b) ((a) > (b) ? (a) : (b))
#define PY_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* Hides a function from the fuzzing engines. For code whose path depends on addresses or on earlier runs,
 * which would look like new coverage. Sanitizers and line coverage still see it. */
#define PY_UNTRACED __attribute__((no_sanitize("coverage")))

/* Checked builds count references, track objects and verify invariants. Prefer `if (PY_IS_CHECKED)` to
 * the preprocessor. */
#ifdef PY_CHECKED
#define PY_IS_CHECKED true
#else
#define PY_IS_CHECKED false
#endif

/* Inlines a function wherever it is called, even from other files, where the compiler alone would not.
 * Checked builds would only compile more slowly for it. */
#ifdef PY_CHECKED
#define PY_INLINED
#define PY_OUTLINED
#else
#define PY_INLINED __attribute__((always_inline))
/* The opposite, for the rare part of such a function. */
#define PY_OUTLINED __attribute__((noinline))
#endif

/* Puts a static variable into a table that the linker gathers, so that no list is kept by hand. */
#define PY_IN_TABLE(table) __attribute__((section(#table), used, retain, aligned(8)))
#define PY_FOR_TABLE(type, entry, table)                                                                     \
    extern __typeof__(type) __start_##table[] __attribute__((weak)), __stop_##table[] __attribute__((weak)); \
    for (type *entry = __start_##table; entry < __stop_##table; entry++)

/* Reports a fault of the runtime itself, with the C stack where a sanitizer can print it, and aborts. */
_Noreturn void Py_Fatal(const char *format, ...) PY_PRINTF(1, 2);

/* States an invariant. Only checked builds evaluate it. */
#define Py_ASSERT(condition)                                                                                 \
    ((void)(!PY_IS_CHECKED || Py_LIKELY(condition) || (Py_Fatal("broken invariant: %s", #condition), 0)))
