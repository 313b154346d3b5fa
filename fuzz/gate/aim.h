/* Which targets and inputs reach the changed lines, and which of those lines are run at all.
 *
 * The goal lines are the changed lines that the corpus runs, and for any other, the nearest that it
 * does. Exporting the counts of each input would take minutes, so batches are measured, and those in which
 * few inputs can reach a goal line are halved. */
#pragma once

#include "fuzz/campaign/batches.h"
#include "fuzz/gate/gate.h"

typedef struct Aim Aim;

/* Halves batches until the deadline, or until there is nothing to gain. */
void aim_narrow(Gate *gate, gint64 deadline);
/* The targets that run the goal lines, those with the greatest share first. */
GPtrArray *aim_targets(const Aim *aim);
/* The paths of the target's inputs that are likeliest to run each goal line. They are borrowed. */
GPtrArray *aim_inputs(const Aim *aim, const TargetInfo *target);
/* Adds to the report the changed lines that only these new inputs run. */
void aim_add_new_inputs(Gate *gate, const Inputs *new_inputs);
