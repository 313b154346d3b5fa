/* The options of a campaign that aim it at a subject's modules, and say what the subject is held to. */
#pragma once

#include "fuzz/base/sides.h"
#include "oracle/interpreter.h"

extern char **module_options, **path_options;
extern gboolean strict_option;

/* Entries for a subcommand's options. */
#define SUBJECT_OPTIONS(module_help)                                                                         \
    {"module", 0, 0, G_OPTION_ARG_STRING_ARRAY, &module_options, module_help "; may be repeated", "NAME"},   \
        {"path",                                                                                             \
         0,                                                                                                  \
         0,                                                                                                  \
         G_OPTION_ARG_FILENAME_ARRAY,                                                                        \
         &path_options,                                                                                      \
         "Import from this folder too; the subject is then the reference by default",                        \
         "DIR"},                                                                                             \
        CLI_STRICT_OPTION(strict_option)

/* Checks the options, and puts them in the environment, where probes and targets read them. */
void subject_options_apply(void);
/* Fails unless the subject runs a script, and imports each module. */
void subject_options_check(const Interpreter *subject);
/* The fields "modules", "module_path" and "strict" of a summary. */
json_t *subject_options_json(void);
/* Adds the options to a command line. */
void subject_options_spell(GStrvBuilder *words);
