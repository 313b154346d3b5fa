/* A fuzzing engine, as a campaign sees it. It runs in slices: each starts afresh from the shared corpus, in
 * an empty folder of its own. */
#pragma once

#include "fuzz/triage/replay.h"

enum { ENGINE_MEGABYTES = 2560 };

typedef struct {
    const TargetInfo *target;
    const char *folder, *program, *corpus, *dictionary;
    int seconds;
} Slice;

/* What a slice left behind. The arrays hold paths. */
typedef struct {
    GPtrArray *inputs;   /* for the corpus */
    GPtrArray *failures; /* findings even if they do not fail again */
    GPtrArray *suspects; /* findings only if they fail again */
    guint64 edges;       /* 0 if unknown */
    double stability;    /* in percent; 0 if unknown */
} Harvest;

typedef struct {
    const char *name;
    const char *tool, *package; /* a program that it needs, or NULL */
    /* Gets the slice's folder ready, and gives the command line and the environment. */
    void (*prepare)(const Slice *slice, GStrvBuilder *argv, GStrvBuilder *settings);
    void (*harvest)(const Slice *slice, const GString *log, Harvest *harvest);
} Engine;

extern const Engine libfuzzer_engine, afl_engine;

void engine_add(GStrvBuilder *words, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Adds the paths in a part of the slice's folder whose names match the regular expression. */
void engine_collect(GPtrArray *paths, const Slice *slice, const char *part, const char *pattern);
/* The number after the last `label` in the text, or 0. */
double engine_figure(const char *text, const char *label);
/* Fails, naming the Debian package, unless the program is on PATH. */
void require_tool(const char *program, const char *package);
