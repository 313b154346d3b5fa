/* Small programs call the functions and methods of modules that are found by introspection, with callbacks
 * that change what native code is using, half-made objects and boundary sizes. Nothing is compared with the
 * reference: a crash, a broken invariant or a leak is the finding. */
#include "fuzz/targets/modes.h"
#include "fuzz/targets/module/leaks.h"
#include "fuzz/targets/module/mutator.h"
#include "fuzz/targets/module/program.h"
#include "fuzz/targets/module/shrink.h"
#include "fuzz/targets/support/subject.h"
#include "fuzz/targets/target.h"

/* Under an engine, the search for leaks may take this share of the time. It may take more for a program with
 * an edge that it has not covered yet, since many leaks are on a rare path. */
enum { LEAK_PERCENT = 15, NEW_EDGE_LEAK_PERCENT = 50 };

/* Marks the edges of the last run as covered. Returns whether any was not. */
__attribute__((no_sanitize("address", "undefined"))) static bool cover_edges(void) {
    static uint64_t covered[FEEDBACK_EDGES / sizeof(uint64_t)];
    Span edges = subject_edges();
    uint64_t added = 0;
    for (size_t i = 0; i < edges.size / sizeof *covered; i++) {
        uint64_t counts = ((const uint64_t *)edges.data)[i];
        added |= counts & ~covered[i];
        covered[i] |= counts;
    }
    return added;
}

static void look_for_leaks(Span program) {
    static double first_call, spent;
    double start = clock_now();
    first_call = first_call ?: start;
    double one_percent = (start - first_call) / 100;
    bool is_due = spent <= one_percent * NEW_EDGE_LEAK_PERCENT &&
                  (cover_edges() || spent <= one_percent * LEAK_PERCENT);
    if (target_has_engine && !is_due)
        return;
    leaks_check(target_subject(), program);
    spent += clock_now() - start;
}

/* Without the subject's coverage, progress is a type that no program has used yet. Running py27 for its
 * coverage instead would take most of the time, and new programs find more than changed ones. */
static void run_on_subject(Span input) {
    const Outcome *outcome = subject_run(ACTION_RUN, input);
    mutator_note_run(input, outcome->end);
    if (target_edges.counters)
        target_edges.counters[span_hash(program_owner(input)) % target_edges.size] = 1;
    if (outcome->end != END_FINISHED || outcome->syntax.size)
        return;
    target_counters->valid += outcome->status == 0;
    if (!span_find(input, NESTING_LOOP))
        look_for_leaks(input);
}

/* py27 finds its own leaks, at the end of every run. */
static void run(Span input) {
    if (target_subject())
        run_on_subject(input);
    else
        mutator_note_run(input, target_run_alone(ACTION_RUN, input)->end);
}

static void start(void) {
    subject_shrinker = shrink_crash;
}

FUZZ_TARGET("module", run, .start = start,
            .modes = PY_HOSTILE_COLLECT | PY_HOSTILE_POOLS_OFF | PY_HOSTILE_TINY, .mutate = mutator_mutate);
