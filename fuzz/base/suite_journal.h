/* What one interpreter made of one module of the reference's Lib/test. oracle/suite/driver.py runs the tests
 * and describes the journal's text. */
#pragma once

#include "oracle/interpreter.h"

#include <glib.h>

/* Stands for whatever fails outside any test, such as the module's import. */
#define JOURNAL_MODULE "(module)"

typedef struct {
    char *name;
    bool passed, crashed; /* a time-out counts as a crash */
    GString *details;
} TestResult;

typedef struct {
    GPtrArray *results; /* of TestResult, in order */
    GHashTable *by_name;
} Journal;

typedef struct {
    const Interpreter *reference; /* whose tests they are */
    const char *module;
    const char *word; /* only tests whose name contains it */
    double seconds;   /* for each process */
} SuiteJob;

/* Runs the module, confined. After a crash, a new process goes on with the next test. */
Journal *journal_of_subject(const SuiteJob *job, const Interpreter *subject);
/* Likewise, but kept in the user's cache. An installed copy keeps it only if XDG_CACHE_HOME is set. */
Journal *journal_of_reference(const SuiteJob *job);
void journal_free(Journal *journal);
