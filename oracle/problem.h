/* Why something could not be set up. A function that can fail returns false or NULL and fills in a Problem:
 * one line, which names the fix. Running out of memory is not a Problem; it aborts. */
#pragma once

#include "runtime/core/base.h"

typedef struct {
    char text[1024];
} Problem;

/* Returns false, so that a failure is one statement. The format may use %m. */
bool problem_set(Problem *problem, const char *format, ...) PY_PRINTF(2, 3);

/* Returns `memory`, or aborts if it is NULL. */
void *must_have(void *memory);
/* A new string, to be freed. */
char *format_text(const char *format, ...) PY_PRINTF(1, 2);

/* `AUTO_FREE char *path = ...;` is freed when its scope ends. */
#define AUTO_FREE __attribute__((cleanup(free_pointee)))
void free_pointee(void *pointer);
