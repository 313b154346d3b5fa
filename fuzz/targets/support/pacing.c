#include "fuzz/targets/support/pacing.h"

#include "fuzz/targets/support/batch.h"
#include "fuzz/targets/support/coverage_map.h"
#include "fuzz/targets/support/parents.h"
#include "fuzz/targets/support/units.h"
#include "runtime/core/checkpoint.h"

#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* One input in so many gets a full run, and one in so many the whole budgets. Both are primes. */
enum { FULL_RUN_INTERVAL = 2039, WHOLE_BUDGET_INTERVAL = 251 };
#define SMALL_LIMITS (&(PyLimits){TARGET_STEPS / 32, TARGET_MEMORY / 64, TARGET_OUTPUT / 32})
/* Suspects with no new coverage may take this share of the time, beyond the first half second. */
enum { SUSPECT_PERCENT = 10, MOST_SUSPECTS = 1024 };
static const double suspect_credit = 0.5;
/* A mutant is mutated further unless it took longer than this. */
static const double slow_seconds = 0.001;
enum { FULL_RUN_SLOWDOWN = 4 };
/* A mutation may add half of an input's size, and this much. Some may add more, such as a generated
 * statement. */
enum { GROWTH = 24, FREE_GROWTH_PERCENT = 20 };
enum { REMEMBERED = 1 << 16 };

static const Target *target;
static const TargetInfo *info;
static bool is_under_afl, has_quick_runs, has_mutated;
/* Of CPU time: in all runs, and in those of suspects. */
static double total_seconds, suspect_seconds;

static Bytes suspects[MOST_SUSPECTS];
static int suspect_count;
/* The last input that was bred. */
static Bytes mutant;
static bool mutant_is_suspect, mutant_is_barren;
/* The hashes of inputs that were given the whole budgets for their new coverage. */
static uint64_t demanding[REMEMBERED];

bool pacing_suits(const Target *chosen) {
    const TargetInfo *entry = target_called(chosen->name);
    /* These do not build on the engine's inputs, or do so in a way of their own. */
    return !target_introspects(entry) && !target_is_awkward(entry) &&
           (chosen->quick.run || target_subject() || entry->input == INPUT_PROGRAM);
}

void pacing_start(const Target *chosen, bool afl) {
    target = chosen;
    info = target_called(target->name);
    is_under_afl = afl;
    has_quick_runs = target->quick.run && !target_subject();
}

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void add_suspect(Span input, bool is_new) {
    bool has_time = (suspect_seconds - suspect_credit) * 100 < total_seconds * SUSPECT_PERCENT;
    if (suspect_count < (is_new ? MOST_SUSPECTS : has_time ? MOST_SUSPECTS / 64 : 0))
        bytes_set(&suspects[suspect_count++], input);
}

static void run_in_full(Span input) {
    quick_drop();
    target_clear_coverage();
    target_run(target, input);
}

static void leave_quietly(int signal) {
    _exit(0);
}

/* AFL++ cannot be given an input, and would blame a failure on its own. So a suspect that fails ends the
 * process as if all were well, and the next process saves the input that was left in hand. */
static void run_suspects_aside(Span input) {
    double start = cpu_seconds();
    sighandler_t handler = signal(SIGABRT, leave_quietly);
    while (suspect_count > 0) {
        Span suspect = span_of(&suspects[--suspect_count]);
        coverage_map_replace_input(suspect);
        run_in_full(suspect);
    }
    signal(SIGABRT, handler);
    coverage_map_replace_input(input);
    target_clear_coverage();
    suspect_seconds += cpu_seconds() - start;
}

static void count_quick_run(Span input, const QuickResult *result, bool is_new) {
    bool has_output = target_reference() && (result->spell || result->needs_full_run);
    if (!has_output || target_check->state != CHECK_COMPLETE) {
        target_count_check();
    } else {
        target_counters->inconclusive++;
        target_counters->not_sampled++;
    }
    if (!has_output)
        return;
    if (result->spell && !result->stop && (is_new || batch_has_time()))
        batch_add(input, result, is_new);
    else if (is_new && (!result->stop || result->stop == PY_STOP_HOST))
        add_suspect(input, true);
}

static bool is_over_budget(PyStop stop) {
    return stop == PY_STOP_STEPS || stop == PY_STOP_MEMORY || stop == PY_STOP_OUTPUT;
}

typedef struct {
    Features features;
    bool is_new, is_over_budget;
    double seconds;
} Trace;

static Trace run_quickly(Span input, const PyLimits *limits, bool is_seed) {
    bool has_stacks = py_ledger_stacks;
    py_ledger_stacks = false;
    quick_prepare(target);
    double start = cpu_seconds();
    target_begin_input(target, input);
    QuickResult result = quick_run(input, limits);
    py_ledger_stacks = has_stacks;
    Trace trace = {features_read(), .seconds = cpu_seconds() - start};
    trace.is_over_budget = is_over_budget(result.stop) && target_check->state == CHECK_NOT_RUN;
    trace.is_new = coverage_map_end_input(trace.features) || is_seed;
    count_quick_run(input, &result, trace.is_new);
    return trace;
}

static Trace run_within_budgets(Span input, uint64_t hash) {
    bool is_seed = !has_mutated && !is_under_afl;
    if (is_seed || hash % WHOLE_BUDGET_INTERVAL == 0 || demanding[hash % REMEMBERED] == hash)
        return run_quickly(input, TARGET_LIMITS, is_seed);
    Trace trace = run_quickly(input, SMALL_LIMITS, false);
    if (!trace.is_over_budget || !trace.is_new)
        return trace;
    demanding[hash % REMEMBERED] = hash;
    coverage_map_begin_input(input);
    target_clear_coverage();
    return run_quickly(input, TARGET_LIMITS, false);
}

static bool needs_full_run(Span input, uint64_t hash) {
    if (!has_quick_runs)
        return true;
    if (has_mutated)
        return (mutant_is_suspect && span_equal(input, span_of(&mutant))) || hash % FULL_RUN_INTERVAL == 0;
    /* libFuzzer first runs the empty input. */
    static uint32_t runs;
    return !coverage_map_is_shared() || (!is_under_afl && runs++ <= coverage_map_seeds_to_check()) ||
           hash % FULL_RUN_INTERVAL == 0;
}

static Trace trace_full_run(Span input) {
    /* Without quick runs, most of an input's cost may be that of other processes. */
    double (*now)(void) = has_quick_runs ? cpu_seconds : clock_now, start = now();
    run_in_full(input);
    Trace trace = {features_read(), .is_over_budget = target_is_over_budget, now() - start};
    trace.is_new = coverage_map_end_input(trace.features) || !has_mutated;
    suspect_seconds += mutant_is_suspect ? trace.seconds : 0;
    return trace;
}

void pacing_run(Span input) {
    batch_exchange(&target->quick, total_seconds, add_suspect);
    if (is_under_afl && suspect_count > 0)
        run_suspects_aside(input);
    uint64_t hash = span_hash(input);
    Trace trace = needs_full_run(input, hash) ? trace_full_run(input) : run_within_budgets(input, hash);
    total_seconds += trace.seconds;
    mutant_is_suspect = false;
    mutant_is_barren =
        trace.is_over_budget || trace.seconds > slow_seconds * (has_quick_runs ? 1 : FULL_RUN_SLOWDOWN);
    if (!is_under_afl)
        parents_charge(trace.seconds);
    if (!is_under_afl && !trace.is_over_budget)
        parents_offer(input, trace.features, trace.seconds);
    /* An engine must not breed from the first kind, and libFuzzer is slow to learn that the second adds
     * nothing. */
    if (is_under_afl ? trace.is_over_budget : has_mutated && (trace.is_over_budget || !trace.is_new))
        target_clear_coverage();
}

static size_t put(uint8_t *data, size_t limit, Span input) {
    size_t size = Py_MIN(input.size, limit);
    memcpy(data, input.data, size);
    return size;
}

/* How many in a hundred mutations go by units. The bytes of marshal's data are no lines. */
static int unit_percent(void) {
    return info->input == INPUT_SOURCE || strcmp(info->name, "marshal") == 0 ? 15 : 60;
}

size_t pacing_breed(uint8_t *data, size_t size, size_t limit, unsigned seed, GeneralMutator general) {
    has_mutated = true;
    if (suspect_count > 0 && suspects[suspect_count - 1].size <= limit) {
        bytes_set(&mutant, span_of(&suspects[--suspect_count]));
        mutant_is_suspect = true;
        return put(data, limit, span_of(&mutant));
    }
    Random random = {seed};
    /* libFuzzer passes the last mutant a few times, and then a parent of its own. */
    if (mutant_is_barren || !span_equal((Span){(char *)data, size}, span_of(&mutant))) {
        Span parent = parents_choose(&random);
        size = parent.size ? put(data, limit, parent) : size;
    }
    if (info->input == INPUT_PROGRAM) {
        size = general(data, size, limit, seed) ?: size;
    } else if (random_percent(&random, unit_percent())) {
        units_mutate(&random, info, (Span){(char *)data, size}, parents_any(&random), &mutant);
        size = mutant.size ? put(data, limit, span_of(&mutant)) : size;
    } else {
        bool is_free = random_percent(&random, FREE_GROWTH_PERCENT);
        size = general(data, size, is_free ? limit : Py_MIN(limit, size + size / 2 + GROWTH), seed) ?: size;
    }
    bytes_set(&mutant, (Span){(char *)data, size});
    return size;
}
