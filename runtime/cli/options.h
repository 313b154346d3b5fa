/* The command line and environment of python2.7. */
#pragma once

#include "runtime/vm/interpreter.h"

typedef struct {
    PyConfig config;
    /* At most one is set. With none, the program is the standard input. */
    const char *command, *module, *script;
    bool skip_first_line;
} Options;

enum { OPTIONS_PROCEED = -1 };

/* Returns OPTIONS_PROCEED, or an exit status once it has printed the help, the version or what is wrong. */
int options_read(Options *options, int argc, char **argv);
/* A variable's value, or NULL if it is empty or -E hides it. */
const char *options_variable(const PyConfig *config, const char *name);
