/* Inputs in batches, each of which one process replays. */
#pragma once

#include "fuzz/cli/launch.h"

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
/* Has `program` replay the batch, confined to the folder, which it empties first. Returns whether all passed.
 */
bool batch_passes(InputBatch batch, const char *program, const char *folder, const Interpreter *reference);
