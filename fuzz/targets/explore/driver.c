#include "fuzz/targets/explore/driver.h"

#include "fuzz/targets/explore/forked.h"
#include "fuzz/targets/module/precompile.h"
#include "fuzz/targets/module/values.h"

#include <stdlib.h>
#include <string.h>

extern const char fuzz_targets_explore_common_py[], fuzz_targets_explore_changes_py[],
    fuzz_targets_explore_trials_py[];

/* Nesting is tried on a small stack, and is written with the depth that overflows 8 MB. */
enum { SUBJECT_STACK = 192 << 10, SUBJECT_DEPTH = 7000, SUBJECT_FULL_DEPTH = 300000 };
enum { PY27_DEPTH = 6000, PY27_FULL_DEPTH = 100000 };
enum { REFERENCE_SECONDS = 2 };

static void write_definitions(Bytes *program) {
    bool is_subject = target_subject(),
         is_py27 = !is_subject || target_subject()->interpreter->profile == &py27_profile;
    AUTO_BYTES source = {0};
    bytes_format(&source, "%s%s%s", fuzz_targets_explore_common_py, fuzz_targets_explore_changes_py,
                 fuzz_targets_explore_trials_py);
    bytes_format(&source, "HAS_HOST, RAISES_RECURSION_LIMIT = %d, %d\n", is_subject && !is_py27, is_py27);
    bytes_format(&source, "SCREENING_STACK, SCREENING_DEPTH, FULL_DEPTH = %d, %d, %d\n", SUBJECT_STACK,
                 is_subject ? SUBJECT_DEPTH : PY27_DEPTH, is_subject ? SUBJECT_FULL_DEPTH : PY27_FULL_DEPTH);
    precompile(target_subject(), span_of(&source), program);
}

void driver_write_call(const char *function, Span scenario, const char *arguments, Bytes *program) {
    static Bytes definitions;
    if (!definitions.size)
        write_definitions(&definitions);
    bytes_set(program, span_of(&definitions));
    bytes_format(program, "%s(", function);
    value_write_string(scenario, program);
    bytes_format(program, ", %s)\n", arguments);
}

/* With budgets, py27 would be stopped when its stack runs low, and would not raise an error. */
void driver_run(Span program, bool has_small_stack, Outcome *outcome) {
    Request request = {ACTION_RUN, program, has_small_stack ? (Budget){0} : TRIALS_BUDGET};
    if (!target_subject())
        return forked_run(&request, (ForkedOptions){has_small_stack}, outcome);
    executor_ask(target_subject(), &request, outcome);
    if (target_subject()->problem->text[0])
        target_give_up(target_subject()->problem->text);
}

void driver_run_on_reference(Span program, Outcome *outcome) {
    static Problem problem;
    static Executor reference = {.seconds = REFERENCE_SECONDS, .problem = &problem};
    reference.interpreter = target_reference();
    executor_ask(&reference, &(Request){ACTION_RUN, program}, outcome);
    if (problem.text[0])
        target_give_up(problem.text);
}

void driver_ask_for_programs(const char *function, Span scenario, const char *arguments, Outcome *listing) {
    AUTO_BYTES call = {0};
    driver_write_call(function, scenario, arguments, &call);
    driver_run(span_of(&call), false, listing);
}

/* The number after the word that the line starts with, or -1. */
static long number_after(const char *word, Span line) {
    return span_starts(line, word) ? strtol(line.data + strlen(word), NULL, 10) : -1;
}

int driver_last_trial(const Outcome *outcome) {
    long last = -1;
    for (Span rest = span_of(&outcome->out), line; (line = span_take_line(&rest)).size;)
        last = number_after("trial ", line) < 0 ? last : number_after("trial ", line);
    return (int)last;
}

bool driver_has_run_all(const Outcome *outcome) {
    return span_find(span_of(&outcome->out), "\ntrials done\n");
}

Span driver_take_program(Span *output) {
    for (Span line; (line = span_take_line(output)).size;) {
        long size = number_after("program ", line);
        if (size > 0 && (size_t)size <= output->size)
            return (Span){output->data, size};
    }
    return (Span){0};
}
