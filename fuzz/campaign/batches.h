/* Inputs in batches, each of which one process replays. */
#pragma once

#include "fuzz/base/launch.h"

/* An export of the counts costs about as much as replaying this many inputs. */
enum { BATCH_INPUTS = 128 };
/* For LLVM_PROFILE_FILE: the counts reach the file at once, so a crash loses none. */
#define PROFILE_PATTERN "%c%m.profraw"

typedef struct {
    const TargetInfo *target;
    char **paths; /* borrowed from an Inputs */
    guint count;
} InputBatch;

/* The paths of some inputs of each target, by its index. */
typedef struct {
    GPtrArray *paths[TARGET_COUNT];
} Inputs;

/* The regressions that ship. */
Inputs inputs_of_regressions(void);
/* Those in a campaign's corpus, less any that `known` has. That may be NULL. */
Inputs inputs_of_corpus(const char *campaign, const Inputs *known);
guint inputs_count(const Inputs *inputs);
void inputs_clear(Inputs *inputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inputs, inputs_clear)

/* An array of InputBatch. The targets take turns, so a fault that only one of them sees still shows early. */
GArray *batches_of(const Inputs *inputs);
/* Whether a program that ended before its time limit was killed from outside, or its supervisor was. */
bool ending_is_kill(Ending ending);

/* How a batch is replayed. */
typedef struct {
    const char *program;
    const char *folder;           /* all that it may write to; it gets the log, and any coverage profiles */
    const Interpreter *reference; /* may be NULL */
    const char *const *settings;  /* NULL, or more of the environment */
    double seconds;
} BatchRun;

/* Replays the batch once, in the sandbox. The replay ends at the first input that fails. */
Ending batch_replay(InputBatch batch, const BatchRun *run);
/* Whether no input fails. A replay that is killed or cannot work says nothing about the inputs, so it is run
 * again, and after a few tries this fails. */
bool batch_passes(InputBatch batch, const BatchRun *run);
/* How many inputs the replay with that log began. */
guint batch_count_begun(InputBatch batch, const GString *log);
