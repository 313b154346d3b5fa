/* A program's output, exception and exit status equal the reference's. */
#include "fuzz/targets/modes.h"
#include "fuzz/targets/target.h"
#include "oracle/difference.h"

#include <sys/mman.h>

enum { REMEMBERED = 1 << 22 };

/* The hashes of programs and outputs. It is shared, because AFL++ replaces its child process now and then. */
static uint32_t *seen;

static void start(void) {
    seen = mmap(NULL, REMEMBERED * sizeof *seen, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    must_have(seen == MAP_FAILED ? NULL : seen);
}

/* A hash is forgotten when another takes its place, which is rare within an engine's slice. */
static bool is_new(Span text) {
    uint64_t hash = span_hash(text);
    uint32_t *place = &seen[hash % REMEMBERED], mark = (uint32_t)(hash >> 32) | 1;
    bool was_new = *place != mark;
    *place = mark;
    return was_new;
}

static void count(const Outcome *outcome) {
    target_counters->programs++;
    target_counters->compiled += !outcome->syntax.size;
    target_counters->distinct_outputs += is_new(span_of(&outcome->out));
    if (outcome->end != END_FINISHED || outcome->syntax.size)
        return;
    target_counters->succeeded += outcome->status == 0;
    for (Span rest = span_of(&outcome->out), line; (line = span_take_line(&rest)).size;) {
        target_counters->lines++;
        target_counters->exception_lines += exception_in_line(line).size > 0;
    }
}

static void run(Span input) {
    const Outcome *outcome = target_judge(PHASE_RUN, input);
    if (is_new(input))
        count(outcome);
}

/* Tiny limits would change the order of finalisers. */
FUZZ_TARGET("diff", run, .start = start, .modes = PY_HOSTILE_COLLECT | PY_HOSTILE_POOLS_OFF);
