/* What the command and the targets both know: the list of targets, and how they talk to each other. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef enum {
    INPUT_SOURCE,     /* bytes that are read as Python */
    INPUT_PROGRAM,    /* Python that is run */
    INPUT_OPERATIONS, /* bytes that stand for a sequence of operations */
} InputKind;

enum {
    TRAIT_PY27_ONLY = 1, /* it needs py27's allocator or reference counts, and so takes no other subject */
    TRAIT_INTROSPECTS =
        2, /* it finds what to call by introspection, and builds only on programs that it wrote */
    TRAIT_SYSTEMATIC = 4, /* its inputs come from a list and not from mutation, and run in a child process */
    TRAIT_AWKWARD = 8,    /* its programs are all fresh, and have the shape that awkward.h describes */
};

typedef struct {
    const char *name;
    InputKind input;
    unsigned operation_size; /* in bytes, counted from the start of the input; 0 if there is none */
    unsigned largest_input;
    bool needs_reference;
    unsigned traits;
} TargetInfo;

static const TargetInfo target_catalog[] = {
#define TARGET(name, input, operation_size, largest, needs_reference, traits, summary)                       \
    {#name, INPUT_##input, operation_size, largest, needs_reference, traits},
#include "fuzz/protocol/catalog.def"
#undef TARGET
};

enum { TARGET_COUNT = sizeof target_catalog / sizeof *target_catalog };

/* The target that a program of this name runs, or NULL. ClusterFuzz calls it "dict", and a campaign
 * "dict-afl". */
static inline const TargetInfo *target_called(const char *program) {
    const char *slash = strrchr(program, '/'), *name = slash ? slash + 1 : program;
    size_t length = strcspn(name, "-");
    for (const TargetInfo *target = target_catalog; target < target_catalog + TARGET_COUNT; target++) {
        if (strlen(target->name) == length && strncmp(name, target->name, length) == 0)
            return target;
    }
    return NULL;
}

static inline bool target_serves_subject(const TargetInfo *target) {
    return !(target->traits & TRAIT_PY27_ONLY);
}

static inline bool target_introspects(const TargetInfo *target) {
    return target->traits & TRAIT_INTROSPECTS;
}

static inline bool target_is_systematic(const TargetInfo *target) {
    return target->traits & TRAIT_SYSTEMATIC;
}

static inline bool target_is_awkward(const TargetInfo *target) {
    return target->traits & TRAIT_AWKWARD;
}

/* X(name). An input has `passed` once all its checks have run.
 * It is `valid` if it compiles or, for a program, runs to its end. Only a `compared` one was
 * judged against the reference. An `inconclusive` or `unsupported` input was not checked, and counts once.
 * Of the inconclusive ones, some ran `over_budget`, some had a program that `needs_host`, some were
 * `nondeterministic`, and some were `not_sampled` for the reference. The edges of a `subject_guided` input
 * were the subject's own, and not py27's. The rest describe the `programs` of the diff target, each counted
 * once however often it is run: how many compile, exit with 0 and print what no earlier one did, and their
 * lines of output. */
// clang-format off
#define TARGET_COUNTERS(X) \
    X(execs) X(passed) X(valid) X(compared) X(inconclusive) X(unsupported) \
    X(over_budget) X(needs_host) X(nondeterministic) X(not_sampled) X(subject_guided) \
    X(programs) X(compiled) X(succeeded) X(distinct_outputs) X(lines) X(exception_lines)
// clang-format on

typedef struct {
#define COUNTER_FIELD(name) uint64_t name;
    TARGET_COUNTERS(COUNTER_FIELD)
#undef COUNTER_FIELD
} TargetCounters;

/* The two targets that run --module aims. */
#define MODULE_TARGET "module"
#define EXPLORE_TARGET "explore"

#define OOM_TARGET "oom"

/* Names a file that a target keeps its TargetCounters in, so that they outlast a crash. */
#define COUNTERS_VARIABLE "PY27FUZZ_COUNTERS"
/* Names another implementation, which a target that runs programs then judges in place of py27. */
#define SUBJECT_VARIABLE "PY27FUZZ_SUBJECT"
/* If this is K, oom fails each allocation of a program in turn, or at most K that are evenly spaced. */
#define SWEEP_VARIABLE "PY27FUZZ_SWEEP"
/* If set, a target looks for no reference. */
#define NO_REFERENCE_VARIABLE "PY27FUZZ_NO_REFERENCE"
/* If set, libFuzzer mutates the bytes of a program, and knows nothing of its structure. */
#define NO_MUTATOR_VARIABLE "PY27FUZZ_NO_MUTATOR"
/* Tells AFL++'s mutator, which runs outside the target, the target's name. */
#define MUTATED_TARGET_VARIABLE "PY27FUZZ_MUTATED_TARGET"
/* If set, libFuzzer does not learn where the edges are, and is faster for it. */
#define NO_PC_TABLE_VARIABLE "PY27FUZZ_NO_PC_TABLE"

/* Starts the line in which a program asks for hostile modes (targets/modes.h). */
#define MODES_MARK "# py27:"

/* A target that sees a fault of its own accord prints this, then "KIND: CAUSE" and a newline, and aborts. */
#define FINDING_MARK "py27fuzz: finding: "
