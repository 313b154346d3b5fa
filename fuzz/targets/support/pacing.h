/* Decides how an engine's input is run, and which input is mutated next. See fuzz/targets/quick.h.
 *
 * Most inputs get a quick run with small budgets, and the reference compares every one that has new coverage,
 * and as many others as it has time for. Seeds and a sample get the whole budgets, and so does an input that
 * ran out of the small ones after it had reached new coverage. Full runs are for the seeds that a campaign
 * wants checked, for suspects, and for a sample. Outside a campaign, every input that libFuzzer has not
 * mutated gets one, so the executable still reproduces a finding.
 *
 * `diff`, `oom` and a subject have only full runs. They too breed from the cheapest inputs, and never from
 * one that ran out of its budget.
 *
 * Samples are chosen by the input's hash, so that the same input takes the same path. */
#pragma once

#include "fuzz/protocol/own_mutator.h"
#include "fuzz/targets/target.h"

/* `afl` says which engine it is. */
bool pacing_suits(const Target *target);
void pacing_start(const Target *chosen, bool afl);
/* The input must be the coverage map's input in hand. */
void pacing_run(Span input);
/* As target_breed. */
size_t pacing_breed(uint8_t *data, size_t size, size_t limit, unsigned seed, GeneralMutator general);
