/* What the subcommands that judge programs share: limits for the oracle, and the files that go with a
 * program. */
#pragma once

#include "fuzz/cli/sides.h"
#include "oracle/oracle.h"

enum { CLI_LARGEST_PROGRAM = 64 << 20 };

/* A configuration for programs that are given by hand, with generous budgets. Either side may be NULL. */
OracleConfig cli_oracle_config(const Interpreter *reference, const Interpreter *subject, double seconds);

/* Fails if the file cannot be read or is too large. The bytes are to be freed. */
Bytes cli_read_program(const char *path);
/* NAME.expected, for NAME.py. */
char *cli_record_path(const char *program);
/* The Python programs that `paths` name. Fails if there is none. */
GPtrArray *cli_collect_programs(char **paths);
