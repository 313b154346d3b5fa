/* Calls the functions of trials.py in the subject, or in a child of this process if the subject is py27. */
#pragma once

#include "fuzz/targets/target.h"

#define COMPARE_MARK "# compare"

/* For the trials of one call, and for one trial's plain program. */
#define TRIALS_BUDGET ((Budget){.steps = 500000, .memory = 64 << 20, .output = 1 << 20})

/* Sets `program` to one that calls the function with the scenario's text, and then those arguments. */
void driver_write_call(const char *function, Span scenario, const char *arguments, Bytes *program);
void driver_run(Span program, bool has_small_stack, Outcome *outcome);
void driver_run_on_reference(Span program, Outcome *outcome);
/* Calls a function that prints programs. */
void driver_ask_for_programs(const char *function, Span scenario, const char *arguments, Outcome *listing);

/* These read what such a call printed. The first gives the number of the last trial that began, or -1. */
int driver_last_trial(const Outcome *outcome);
bool driver_has_run_all(const Outcome *outcome);
/* Takes the next program off the output. It is empty if none is left. */
Span driver_take_program(Span *output);
