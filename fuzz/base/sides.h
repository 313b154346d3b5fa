/* The two sides of a comparison, as the user names them with --reference and --subject. */
#pragma once

#include "fuzz/base/cli.h"
#include "fuzz/protocol/catalog.h"
#include "oracle/interpreter.h"

extern char *cli_reference_option, *cli_subject_option;

/* Entries for a subcommand's options. */
#define CLI_REFERENCE_OPTION                                                                                 \
    {                                                                                                        \
        "reference", 0, 0, G_OPTION_ARG_FILENAME, &cli_reference_option,                                     \
            "CPython 2.7 (default: PYTHON27, or one that is found)", "EXE"                                   \
    }
#define CLI_SUBJECT_OPTION                                                                                   \
    {                                                                                                        \
        "subject", 0, 0, G_OPTION_ARG_FILENAME, &cli_subject_option,                                         \
            "The Python 2.7 to judge (default: py27)", "EXE"                                                 \
    }
#define CLI_STRICT_OPTION(variable)                                                                          \
    {                                                                                                        \
        "strict", 0, 0, G_OPTION_ARG_NONE, &variable,                                                        \
            "Hold any subject to CPython's wording, order, timing and code"                                  \
    }

/* Finds the reference, and says so if it is not the specified one. A wrong one is fatal. So is none at all if
 * it is `required`; otherwise that gives NULL. */
const Interpreter *cli_reference(bool required);
/* `reference` may be NULL. */
const Interpreter *cli_subject(const Interpreter *reference);
/* Whether the target can fuzz that interpreter. The first time that the subject is what prevents it, it says
 * so. */
bool cli_target_runs_on(const TargetInfo *target, const Interpreter *subject);

/* null for NULL. */
json_t *cli_interpreter_json(const Interpreter *interpreter);
