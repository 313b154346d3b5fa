/* What `confine` lets an arbitrary command read, and which variables it passes on. `reference` may be NULL.
 */
#pragma once

#include "fuzz/base/cli.h"
#include "oracle/interpreter.h"

/* A list of readable.h. If the command starts in its scratch folder, its relative arguments add nothing. */
Bytes command_readable(char **argv, bool starts_in_scratch, const Interpreter *reference);
/* "NAME=value" settings, to add to a clean environment. `kept_names` may be NULL. */
GStrv command_environment(char **kept_names, const Interpreter *reference);
