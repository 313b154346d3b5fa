/* Inputs in batches, each of which one process replays. */
#pragma once

#include "fuzz/base/launch.h"

/* An export of the counts costs about as much as replaying this many inputs. */
enum { BATCH_INPUTS = 128 };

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
/* Has `program` replay the batch, confined to the folder. Returns whether none failed. A replay that is
 * killed or cannot work says nothing about the inputs, so it is run again, and after a few tries this fails.
 */
bool batch_replay_in(InputBatch batch, const char *program, const char *folder, const Interpreter *reference,
                     double seconds);
/* The same, in a folder that it empties first. */
bool batch_passes(InputBatch batch, const char *program, const char *folder, const Interpreter *reference);
