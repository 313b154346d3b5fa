/* Finds a target's programs, and starts them in the sandbox. */
#pragma once

#include "fuzz/base/cli.h"
#include "fuzz/protocol/catalog.h"
#include "oracle/confine.h"
#include "oracle/interpreter.h"

/* An input that takes longer than this is a hang. */
enum { INPUT_SECONDS = 25 };
enum { NO_TIME_LIMIT = -1 };

/* NULL for an unknown name. */
const TargetInfo *target_find(const char *name);
/* Fails on one. */
const TargetInfo *target_named(const char *name);
/* `build` is an engine's name, "replay", "msan-replay" or "coverage". Fails if that program is missing. */
char *target_program(const TargetInfo *target, const char *build);
/* Fails if it is missing. */
char *target_dictionary(const TargetInfo *target);
/* Its place in the catalog. Each file has its own copy of that, so pointers do not tell. */
int target_index(const TargetInfo *target);

typedef struct {
    const char *const *argv;
    const char *folder;           /* all that it may write to; its output goes to the file "log" there */
    const Interpreter *reference; /* may be NULL */
    const char *const *settings;  /* NULL, or more of the environment */
} TargetLaunch;

void target_start(Confined *process, const TargetLaunch *launch);
/* Runs a program in the folder, sandboxed, with no reference. Returns whether it succeeded in that time. */
gboolean target_finishes(const char *folder, const char *const *argv, const char *const *settings,
                         double seconds);
/* The end of what a finished launch printed. */
GString *target_read_log(const char *folder);
