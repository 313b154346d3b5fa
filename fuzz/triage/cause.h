/* What a failing run's log says about why it failed. Inputs with the same cause are one finding. */
#pragma once

#include <glib.h>

typedef struct {
    char *kind;  /* such as "heap-use-after-free", "leak" or "wrong value" */
    char *title; /* one line; it holds no address, line number or path, so it survives a rebuild */
} Cause;

void cause_from_log(Cause *cause, const GString *log);
void cause_clear(Cause *cause);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cause, cause_clear)

gboolean cause_equal(const Cause *a, const Cause *b);
/* Twelve hexadecimal digits. */
char *cause_id(const Cause *cause);
