/* How the process reports a fault of its own. */
#include "runtime/core/base.h"
#include "runtime/core/sanitizer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void Py_Fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("py27: fatal: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    if (__sanitizer_print_stack_trace)
        __sanitizer_print_stack_trace();
    abort();
}

/* A request that is too large must be a MemoryError, as it is without the sanitizers. */
const char *__asan_default_options(void) {
    return "allocator_may_return_null=1";
}

const char *__msan_default_options(void) {
    return __asan_default_options();
}

const char *__ubsan_default_options(void) {
    return "print_stacktrace=1";
}
