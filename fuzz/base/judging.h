/* What the subcommands that judge programs share: limits for the oracle, and the files that go with a
 * program. */
#pragma once

#include "fuzz/base/sides.h"
#include "oracle/oracle.h"

enum { CLI_LARGEST_PROGRAM = 64 << 20 };

/* A configuration for programs that are given by hand, with generous budgets. Either side may be NULL. */
OracleConfig cli_oracle_config(const Interpreter *reference, const Interpreter *subject, double seconds);

/* Fails if the file cannot be read or is too large. The bytes are to be freed. */
Bytes cli_read_file(const char *path);

/* A script that the user has named, which runs in its own folder. */
typedef struct {
    Bytes source;
    char *file, *folder;
    Program program;
} UserScript;

/* Fails as cli_read_file does. */
UserScript cli_read_script(const char *path);
void user_script_clear(UserScript *script);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UserScript, user_script_clear)

/* NAME.expected, for NAME.py. */
char *cli_record_path(const char *program);
/* The Python programs that `paths` name. Fails if there is none. It names the other files in their folders,
 * and adds them to the array `passed_over`, which may be NULL. */
GPtrArray *cli_collect_programs(char **paths, json_t *passed_over);
