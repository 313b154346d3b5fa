/* The py27fuzz command. A subcommand is one file that defines a CLI_COMMAND; the linker gathers them.
 *
 *     static CliStatus run(char **arguments) { ... }
 *     CLI_COMMAND(.name = "gen", .summary = "Write programs", .options = options, .run = run);
 *
 * Options, --help, --json, --allow-read and the number of arguments are dealt with before `run` is called. */
#pragma once

#include "runtime/core/base.h"

#include <glib.h>
#include <jansson.h>

typedef enum {
    CLI_CLEAN = 0,  /* nothing found */
    CLI_FOUND = 1,  /* findings or differences */
    CLI_BROKEN = 2, /* a wrong call or a broken set-up */
} CliStatus;

typedef struct {
    const char *name;
    /* As --help shows them. NULL for none; at least one is required unless this starts with '['. */
    const char *arguments;
    const char *summary;                /* one line */
    const char *details;                /* ends --help; may be NULL */
    const GOptionEntry *options;        /* may be NULL */
    bool json;                          /* takes --json, which sets cli_json */
    bool jobs;                          /* takes --jobs, which sets cli_jobs */
    bool wraps_command;                 /* options end at the first argument */
    CliStatus (*run)(char **arguments); /* the arguments end with NULL */
} CliCommand;

#define CLI_COMMAND(...) static CliCommand cli_command PY_IN_TABLE(cli_commands) = {__VA_ARGS__}

extern gboolean cli_json;
extern int cli_jobs; /* at least 1; by default, the number of cores */
extern gboolean cli_jobs_given;

/* Prints one line, which should name the fix, and exits with CLI_BROKEN. Both escape what they print. */
_Noreturn void cli_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Prints one line to standard error. */
void cli_note(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Makes untrusted bytes safe for a terminal, as one line: whatever is not printable UTF-8 becomes \xNN or the
 * like. A negative size means up to the NUL. */
char *cli_escape(const char *bytes, gssize size);
/* Prints untrusted text to standard output, each line escaped and after `prefix`. */
void cli_print_lines(const char *prefix, const char *bytes, gssize size);

/* A JSON string of any bytes: those that are not UTF-8 become U+FFFD. */
json_t *cli_json_text(const char *bytes, gssize size);
/* Sets a field to such a string, or with NULL to null. */
void cli_json_set_text(json_t *object, const char *name, const char *text);
/* Prints a value to standard output, and releases it. */
void cli_print_json(json_t *value);

/* Reads "90", "90s", "1.5m" or "2h" as seconds, or fails in the name of `option`. */
double cli_parse_seconds(const char *option, const char *text);

/* The absolute path of a program or data that ships with py27fuzz (see shipped_path). Fails if it is missing.
 */
char *cli_shipped(const char *name);
/* The absolute path of a program named by the user, looked up in PATH. Fails if there is none. */
char *cli_find_program(const char *name);

void cli_sort_strings(GPtrArray *strings);
/* The files that `paths` name: each file itself, and in order those below each folder that end in `suffix`
 * (NULL for all). It follows links, and lists each folder once. Fails on a path that does not exist. */
GPtrArray *cli_collect_files(char **paths, const char *suffix);
/* The same, and adds to `rest` the files that have another suffix. */
GPtrArray *cli_collect_files_and_rest(char **paths, const char *suffix, GPtrArray *rest);
