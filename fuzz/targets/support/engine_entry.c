/* The entry points that libFuzzer and AFL++'s driver call. */
#include "fuzz/protocol/own_mutator.h"
#include "fuzz/targets/support/coverage_map.h"
#include "fuzz/targets/support/pacing.h"
#include "fuzz/targets/target.h"
#include "runtime/core/checkpoint.h"
#include "runtime/core/feedback.h"
#include "runtime/core/sanitizer.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/shm.h>

/* The MSan build also puts boundaries there. */
enum { FEEDBACK_SIZE = __has_feature(memory_sanitizer) ? 1 << 17 : 1 << 15 };

static const Target *target;
static bool is_paced;

/* libFuzzer reads these two sections as coverage. */
static uint8_t extra_counters[FEEDBACK_SIZE] __attribute__((section("__libfuzzer_extra_counters")));
extern char __start___sancov_cntrs[] PY_WEAK, __stop___sancov_cntrs[] PY_WEAK;

/* AFL++ gives out places in its map to any guards that it is shown before it starts. */
extern uint8_t *__afl_area_ptr PY_WEAK;
void __sanitizer_cov_trace_pc_guard_init(uint32_t *start, uint32_t *stop);
static uint32_t guards[FEEDBACK_SIZE];

/* AFL++ 4.04c reads past a function's own guards for some conditional moves. These follow the last
 * function's, which would otherwise take other data for a place, and count outside the map. */
static uint32_t spare_guards[64] __attribute__((section("__sancov_guards"), used, retain));

/* After the module constructors that show it the edges, and before its fork server. */
__attribute__((constructor(101))) static void claim_afl_places(void) {
    if (&__afl_area_ptr)
        __sanitizer_cov_trace_pc_guard_init(guards, guards + FEEDBACK_SIZE);
}

/* If its supervisor is killed, afl-fuzz leaves its shared memory, and this process if that is stopped between
 * two inputs. Linux lets a segment that is marked for removal be attached until its last user is gone. */
static void tie_to_afl(void) {
    static const char *const variables[] = {"__AFL_SHM_ID", "__AFL_SHM_FUZZ_ID", "__AFL_CMPLOG_SHM_ID"};
    for (int i = 0; i < Py_COUNT(variables); i++) {
        const char *segment = getenv(variables[i]);
        if (segment)
            shmctl(atoi(segment), IPC_RMID, NULL);
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

Span target_mutate(uint64_t seed, size_t limit, Span input) {
    return target->mutate ? target->mutate(seed, limit, input) : (Span){0};
}

size_t target_breed(uint8_t *data, size_t size, size_t limit, unsigned seed, GeneralMutator general) {
    return is_paced ? pacing_breed(data, size, limit, seed, general) : general(data, size, limit, seed);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    if (&__afl_area_ptr)
        tie_to_afl();
    coverage_map_open();
    target_has_engine = true;
    target = target_choose((*argv)[0]);
    /* Triage replays what a campaign finds. */
    py_ledger_stacks = !coverage_map_is_shared() || target_introspects(target_called(target->name));
    is_paced = pacing_suits(target);
    if (is_paced)
        pacing_start(target, &__afl_area_ptr);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static bool has_run;
    if (&__afl_area_ptr && !has_run)
        tie_to_afl(); /* again, in the fork server's child */
    has_run = true;

    Span input = {(const char *)data, size};
    Span edges = &__afl_area_ptr
                     ? (Span){(char *)__afl_area_ptr, guards[0]}
                     : (Span){__start___sancov_cntrs, __stop___sancov_cntrs - __start___sancov_cntrs};
    uint8_t *feedback = &__afl_area_ptr ? __afl_area_ptr + guards[0] : extra_counters;
    py_feedback = (PyFeedbackMap){feedback, FEEDBACK_SIZE};
    target_edges = (EdgeCounters){(uint8_t *)edges.data, edges.size};
    coverage_map_begin_input(input);
    if (is_paced) {
        pacing_run(input);
    } else {
        target_run(target, input);
        coverage_map_end_input(features_read());
    }
    return 0;
}
