/* What an input is replayed on: a target, an interpreter, and the options of the campaign that found it. */
#pragma once

#include "fuzz/base/launch.h"
#include "reports/finding.h"

typedef struct {
    const char *modules;     /* NULL, or as in MODULES_VARIABLE */
    const char *module_path; /* NULL, or as in MODULE_PATH_VARIABLE */
    bool strict;
} SubjectOptions;

typedef struct {
    const TargetInfo *target;
    const Interpreter *reference; /* may be NULL */
    const char *subject;          /* NULL for py27, or the path of another implementation */
    const char *script;           /* NULL, or the resolved path of the script whose folder the input needs */
    SubjectOptions options;
    const char *sweep; /* NULL, or as in SWEEP_VARIABLE */
} Testbed;

/* This process's options, which are kept in its environment. */
SubjectOptions subject_options_current(void);
void subject_options_make_current(SubjectOptions options);
/* Those that a finding was found with. The texts last for ever. */
SubjectOptions subject_options_of(const Finding *finding);
void subject_options_store(Finding *finding, SubjectOptions options);
/* The same for a summary, which has these fields as a finding has them. */
SubjectOptions subject_options_read(const json_t *object);
void subject_options_write(json_t *object, SubjectOptions options);

/* The environment of the target's replay program. */
GStrv testbed_settings(const Testbed *testbed);
/* The testbed's subject, which must be set. It is probed once, and a failure is fatal. */
const Interpreter *testbed_interpreter(const Testbed *testbed);
/* The same testbed, for inputs that are Python programs. */
Testbed testbed_for_programs(const Testbed *testbed);
