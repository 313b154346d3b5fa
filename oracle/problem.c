#include "oracle/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool problem_set(Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}

void *must_have(void *memory) {
    if (!memory) {
        fputs("py27fuzz: out of memory\n", stderr);
        abort();
    }
    return memory;
}

char *format_text(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    return must_have(size < 0 ? NULL : text);
}

void free_pointee(void *pointer) {
    free(*(void **)pointer);
}
