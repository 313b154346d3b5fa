/* A fuzzing engine, as a campaign sees it. It runs in time slices: each starts afresh in a folder of its own,
 * from the inputs in seeds/ there, and goes on until it is sent SIGINT. */
#pragma once

#include "fuzz/base/launch.h"
#include "oracle/sanitizer_options.h"

#define ENGINE_SEEDS "seeds"

typedef struct {
    const TargetInfo *target;
    const char *program, *dictionary;
    double seconds;
    gboolean mutator; /* whether to mutate Python by its syntax */
    int most_runs;    /* for a trial of AFL++; 0 for no limit */
} EngineSetting;

/* Whether all its mutations are by syntax. */
static inline gboolean engine_mutates_programs(const EngineSetting *setting) {
    return setting->mutator && setting->target->input == INPUT_PROGRAM;
}

/* The paths of the inputs that a time slice has found. */
typedef struct {
    GPtrArray *new_inputs; /* those that added coverage */
    GPtrArray *failures;   /* findings even if they do not fail again */
    GPtrArray *suspects;   /* findings only if they fail again */
    GString *log;          /* what the failures printed */
    double stability;      /* in percent; 0 if unknown */
} Harvest;

void harvest_clear(Harvest *harvest);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Harvest, harvest_clear)

typedef struct {
    const char *name; /* also that of the targets' build */
    int runs_a_seed;  /* before it starts to fuzz */
    /* Gives the command line and the environment. */
    void (*command)(const EngineSetting *setting, GStrvBuilder *argv, GStrvBuilder *environment);
    /* `harvest` starts with empty arrays, and with all that the engine printed. */
    void (*harvest)(const char *folder, Harvest *harvest);
} Engine;

extern const Engine libfuzzer_engine, afl_engine, msan_engine;
/* The main ones come first. */
enum { ENGINE_COUNT = 3, MAIN_ENGINES = 2 };
extern const Engine *const engines[ENGINE_COUNT];

void engine_add(GStrvBuilder *words, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Adds the paths in a part of the folder whose names match the regular expression. */
void engine_collect(GPtrArray *paths, const char *folder, const char *part, const char *pattern);
