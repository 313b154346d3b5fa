/* A tree with many faults in it, each behind a switch (runtime/core/mutant.h). One build then serves to fuzz
 * them all, and to tell which of them an input needs in order to fail. */
#pragma once

#include "fuzz/score/sites.h"
#include "fuzz/score/tree.h"

enum { MOST_TOGETHER = 256 };

typedef struct {
    Tree tree;
    Site *sites;
    int count;
    const Interpreter *reference;
} Switches;

/* Removes the sites in headers, for which everything would be compiled again, and those in the same function
 * as an earlier one, which would share its finding. */
void switches_keep_compatible(GArray *sites);
/* Writes the faults into the tree's sources. */
void switches_plant(const Switches *switches);
/* Restores the sound code of one. */
void switches_take_out(Switches *switches, int number);

typedef struct {
    InputBatch inputs;
    const char *build; /* "replay" or "msan-replay" */
    bool takes_notes;  /* for switches_noted() */
} Trial;

/* As tree_replay. `on` has a digit for each fault: 1 for on. */
GString *switches_replay(const Switches *switches, const Trial *trial, const char *on);
/* For each fault in `on` with which alone the trial fails, its log, and otherwise NULL. All are NULL if the
 * trial also fails with none. */
GPtrArray *switches_blame(const Switches *switches, const Trial *trial, const char *on);
/* Whether a trial has noted that event of a fault: "ran" or "unheld". */
bool switches_noted(const Switches *switches, int number, const char *event);
