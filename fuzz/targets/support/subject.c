#include "fuzz/targets/support/subject.h"

#include "fuzz/targets/support/coverage_map.h"
#include "fuzz/targets/support/difference.h"
#include "fuzz/targets/support/notes.h"
#include "oracle/feedback.h"
#include "runtime/core/feedback.h"

#include <stdlib.h>
#include <string.h>

enum { WARM_SECONDS = 1, FRESH_SECONDS = 10 };
enum { SIGNATURE_FRAMES = 6, OVERFLOW_FRAMES = 40, SIGNATURES = 1 << 20, CONFIRMATIONS = 3 };

static Interpreter subject;
static Executor executor;
static Problem problem;
static Feedback feedback;
static int failure_count;
SubjectShrinker subject_shrinker;

/* How often a warm crash with each signature has been put to a fresh process, or SAVED. */
static uint8_t attempts[SIGNATURES];
enum { SAVED = UINT8_MAX };

static void recall_signatures(void) {
    AUTO_BYTES notes = {0};
    notes_read(NOTE_SIGNATURE, &notes);
    for (size_t i = 0; i < notes.size / sizeof(uint64_t); i++)
        attempts[((const uint64_t *)notes.data)[i] % SIGNATURES] = SAVED;
}

void subject_find(const Interpreter *reference) {
    recall_signatures();
    const char *path = getenv(SUBJECT_VARIABLE);
    if (!path)
        return;
    if (!subject_probe(&subject, path, reference, &problem) || !feedback_open(&feedback, &problem))
        target_give_up(problem.text);
    executor = (Executor){&subject, .seconds = target_has_engine ? WARM_SECONDS : FRESH_SECONDS,
                          .feedback_fd = feedback.fd, .problem = &problem};
}

Executor *target_subject(void) {
    return executor.interpreter ? &executor : NULL;
}

int subject_feedback_fd(void) {
    return feedback.fd;
}

bool subject_has_edges(void) {
    return feedback.shared && feedback.shared->is_instrumented;
}

Span subject_edges(void) {
    return subject_has_edges() ? (Span){(const char *)feedback.shared->edges, FEEDBACK_EDGES} : (Span){0};
}

const ComparisonLog *target_subject_comparisons(void) {
    static ComparisonLog log;
    if (!subject_has_edges())
        return NULL;
    log.count = Py_MIN(feedback.shared->comparisons.count, COMPARISONS_KEPT);
    memcpy(log.entries, feedback.shared->comparisons.entries, log.count * sizeof *log.entries);
    for (uint32_t i = 0; i < log.count; i++)
        log.entries[i].size = Py_MIN(log.entries[i].size, OPERAND_BYTES);
    return &log;
}

void subject_begin_input(void) {
    failure_count = 0;
    if (feedback.shared)
        feedback_clear(&feedback);
}

bool subject_end_input(void) {
    bool has_failed = failure_count > 0;
    if (has_failed || subject_has_edges())
        target_clear_coverage();
    if (!has_failed && subject_has_edges())
        feedback_copy_edges(&feedback, target_edges.counters, target_edges.size);
    target_counters->subject_guided += subject_has_edges();
    return has_failed;
}

int subject_failure_count(void) {
    return failure_count;
}

/* A failure that there was no room to save is left for a later time slice to find again. */
static void remember(uint64_t signature, bool is_saved) {
    if (!subject_knows_failure(signature) && is_saved)
        notes_add(NOTE_SIGNATURE, (Span){(const char *)&signature, sizeof signature});
    attempts[signature % SIGNATURES] = SAVED;
    failure_count++;
}

void subject_remember_failure(uint64_t signature) {
    remember(signature, coverage_map_has_room());
}

bool subject_defer_failure(uint64_t signature) {
    bool has_room = coverage_map_has_room();
    if (!subject_knows_failure(signature) && !coverage_map_save_failure())
        return false;
    remember(signature, has_room);
    return true;
}

bool subject_knows_failure(uint64_t signature) {
    return attempts[signature % SIGNATURES] == SAVED;
}

void target_subject_finding(const char *kind, const char *cause, const char *details) {
    if (!target_subject() ||
        !subject_defer_failure(span_hash(span_of_text(kind)) ^ span_hash(span_of_text(cause))))
        target_finding(kind, cause, details);
}

/* A frame ends with "(MODULE+OFFSET)", which is the same in every process. A stack overflows anywhere in its
 * cycle, so there the frame that is least by its hash stands for the cycle. */
uint64_t subject_crash_signature(const Outcome *crash) {
    return subject_frames_signature(crash, SIGNATURE_FRAMES);
}

uint64_t subject_frames_signature(const Outcome *crash, int frames) {
    Span log = span_of(&crash->err);
    bool overflows = span_find(log, "stack-overflow");
    uint64_t signature = span_hash(span_of(&crash->note)), least = UINT64_MAX;
    int depth = 0;
    for (Span line; (line = span_take_line(&log)).size && (overflows || depth < frames);) {
        const char *place = span_starts(line, "    #") ? span_find(line, "(") : NULL;
        if (!place)
            continue;
        uint64_t hash = span_hash(span_from(line, place));
        if (++depth > OVERFLOW_FRAMES && hash < least)
            least = hash;
        signature = signature * 31 + hash;
    }
    return least != UINT64_MAX ? least : signature;
}

static void report_crash(const Outcome *crash) {
    Judgement judgement = {.verdict = VERDICT_DIFFERENT, .difference = DIFFERENCE_CRASH, .subject = *crash};
    judgement.reference.end = END_LOST;
    difference_report(&judgement, PHASE_RUN, NULL);
    abort();
}

static void run_fresh(Span source, Outcome *outcome) {
    executor_run_fresh(&executor, &(Script){target_program_of(source), .seconds = FRESH_SECONDS}, outcome);
}

/* Returns whether a shorter program crashes a fresh process. If so, that is now the input in hand. */
static bool confirm_shorter(Span source, uint64_t signature, Outcome *outcome) {
    AUTO_BYTES shorter = {0};
    bytes_set(&shorter, source);
    if (subject_shrinker)
        subject_shrinker(&shorter, signature);
    if (shorter.size == source.size)
        return false;
    run_fresh(span_of(&shorter), outcome);
    if (outcome->end == END_CRASHED)
        coverage_map_replace_input(span_of(&shorter));
    return outcome->end == END_CRASHED;
}

/* An earlier program may be what broke the worker, so a crash counts only if a fresh process has it too. */
void subject_confirm_crash(Span source, uint64_t signature, Outcome *outcome) {
    uint8_t *state = &attempts[signature % SIGNATURES];
    if (*state < CONFIRMATIONS) {
        ++*state;
        if (!confirm_shorter(source, signature, outcome))
            run_fresh(source, outcome);
    } else if (*state != SAVED) {
        outcome->end = END_LOST;
    }
    if (outcome->end != END_CRASHED)
        target_note_check(CHECK_NOT_COMPARED, OBSTACLE_NONDETERMINISM,
                          "the subject crashed only in a process that had run other programs");
    else if (!subject_defer_failure(signature))
        report_crash(outcome);
}

const Outcome *subject_run(Action action, Span source) {
    static Outcome outcome;
    bool is_warm = target_has_engine || action != ACTION_RUN;
    if (is_warm)
        executor_ask(&executor, &(Request){action, source}, &outcome);
    if (!is_warm || (outcome.end == END_NEEDS_HOST && action == ACTION_RUN)) {
        is_warm = false;
        run_fresh(source, &outcome);
    }
    if (problem.text[0])
        target_give_up(problem.text);
    if (outcome.end == END_CRASHED && is_warm && action == ACTION_RUN) {
        subject_confirm_crash(source, subject_crash_signature(&outcome), &outcome);
    } else if (outcome.end == END_CRASHED) {
        if (!subject_defer_failure(subject_crash_signature(&outcome)))
            report_crash(&outcome);
    } else if (outcome.end != END_FINISHED) {
        AUTO_FREE char *reason = format_text("the subject %s", span_of(&outcome.note).data);
        target_note_check(CHECK_NOT_RUN, outcome.end == END_LOST ? OBSTACLE_OTHER : OBSTACLE_BUDGET, reason);
    }
    return &outcome;
}
