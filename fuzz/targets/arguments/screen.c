#include "fuzz/targets/arguments/screen.h"

#include "fuzz/targets/arguments/cases.h"
#include "fuzz/targets/support/coverage_map.h"
#include "fuzz/targets/support/subject.h"
#include "oracle/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SECONDS = 1, STEPS = 1000000, MEMORY = 16 << 20, GIST_BYTES = 60 };
/* How often the oracle may find nothing in differences of one kind before that kind is passed over. */
enum { DOUBTS = 2, KINDS = 1 << 16 };

static Executor reference, py27;
static Problem problem;
static Bytes py27_output; /* for the cases that are left */
static bool is_strict;
static uint8_t doubts[KINDS];

static bool start(void) {
    if (!reference.interpreter && target_reference()) {
        reference = (Executor){target_reference(), .seconds = SECONDS, .problem = &problem};
        py27 = (Executor){target_reference(), .native_worker = shipped_path("py27-worker"),
                          .seconds = SECONDS, .problem = &problem};
        is_strict = getenv(STRICT_VARIABLE);
    }
    return py27.native_worker;
}

static uint64_t mix(uint64_t hash, Span text) {
    return hash * 31 + span_hash(text);
}

/* Sets `text` to the output without its addresses, and unless they count, without its error messages. */
static void keep_comparable(Bytes *text, Span output) {
    bytes_clear(text);
    for (Span line; (line = span_take_line(&output)).size;) {
        if (!is_strict && span_starts(line, "raised "))
            line = span_before(line, span_find(line, "(") ?: line.data + line.size);
        for (const char *address; (address = span_find(line, " at 0x"));) {
            bytes_add(text, span_before(line, address));
            line = span_from(line, address + strlen(" at 0x"));
            while (line.size && isxdigit((uint8_t)*line.data))
                line = span_from(line, line.data + 1);
        }
        bytes_add(text, line);
    }
}

static bool is_permutation(Span a, Span b) {
    long balance[UINT8_MAX + 1] = {0};
    for (size_t i = 0; a.size == b.size && i < a.size; i++) {
        balance[(uint8_t)a.data[i]]++;
        balance[(uint8_t)b.data[i]]--;
    }
    return a.size == b.size && memcmp(balance, (long[UINT8_MAX + 1]){0}, sizeof balance) == 0;
}

/* The order of a dict or set is left to the other targets: with these values it mostly depends on addresses.
 */
static bool differ(Span theirs, Span ours) {
    static Bytes texts[2];
    if (span_equal(theirs, ours))
        return false;
    keep_comparable(&texts[0], theirs);
    keep_comparable(&texts[1], ours);
    return !is_permutation(span_of(&texts[0]), span_of(&texts[1]));
}

/* The line that reports the call's exception, or nothing. */
static Span error_of(Span output) {
    return span_from(output, span_find(output, "raised ") ?: output.data + output.size);
}

/* A hash of the first letters of the text. */
static uint64_t gist(Span text) {
    uint64_t hash = 0;
    for (size_t i = 0; i < Py_MIN(text.size, GIST_BYTES); i++)
        hash = isalpha((uint8_t)text.data[i]) ? hash * 31 + text.data[i] : hash;
    return hash;
}

static void note_passed_over(void) {
    target_note_check(CHECK_PARTIAL, OBSTACLE_NONE,
                      "a call that differs in a way that seldom counts was not judged");
}

/* Returns whether it failed. */
static bool judge_call(const Cases *cases, int index, int value) {
    AUTO_BYTES program = {0};
    cases_write_call(cases, index, value, &program);
    coverage_map_replace_input(span_of(&program));
    int failures = subject_failure_count();
    TargetCounters counters = *target_counters;
    target_judge(PHASE_RUN, span_of(&program));
    *target_counters = counters; /* which count inputs */
    return subject_failure_count() > failures;
}

/* One fault shows with many values in one function, and with the same errors in many functions. So a
 * difference has a signature for each, and is known if either is. */
static void weigh_difference(const Cases *cases, int index, int value, Span theirs, Span ours) {
    Span their_error = error_of(theirs), our_error = error_of(ours);
    uint64_t by_taker = mix(span_hash(cases_taker(cases, index)), exception_in_line(their_error));
    uint64_t by_result = their_error.size || our_error.size ? gist(their_error) * 33 + gist(our_error)
                                                            : mix(span_hash(theirs), ours);
    uint8_t *doubt = &doubts[mix(by_taker, exception_in_line(our_error)) % KINDS];
    if (subject_knows_failure(by_taker) || subject_knows_failure(by_result) ||
        (*doubt < DOUBTS && judge_call(cases, index, value))) {
        subject_remember_failure(by_taker);
        subject_remember_failure(by_result);
    } else if (*doubt < DOUBTS) {
        ++*doubt;
    } else {
        note_passed_over();
    }
}

/* Without the subject's coverage, progress is a function that gives an error which it has not given yet. */
static void note_progress(Span taker, Span output) {
    uint64_t hash = mix(span_hash(taker), exception_in_line(error_of(output)));
    target_edges.counters[hash % target_edges.size] = 1;
}

/* The outputs start at the case `first`. A result on which py27 agrees with neither side is likely to hold an
 * address, and the oracle is slow to say so. */
static void compare_calls(const Cases *cases, int first, Span theirs, Span ours) {
    Span py27s = span_of(&py27_output);
    for (int call = 0; call < first * cases->value_count; call++)
        cases_take_output(&py27s);
    for (int call = first * cases->value_count; call < cases->case_count * cases->value_count; call++) {
        Span their_call = cases_take_output(&theirs), our_call = cases_take_output(&ours);
        if (!their_call.data || !our_call.data)
            break;
        int index = call / cases->value_count;
        note_progress(cases_taker(cases, index), our_call);
        Span py27_call = cases_take_output(&py27s);
        if (span_equal(their_call, our_call))
            continue;
        if (differ(their_call, our_call) && !(differ(py27_call, their_call) && differ(py27_call, our_call)))
            weigh_difference(cases, index, call % cases->value_count, their_call, our_call);
        else
            note_passed_over();
    }
}

static Request request_for(Span program) {
    return (Request){ACTION_RUN, program, {STEPS, MEMORY, 4 * TARGET_OUTPUT}};
}

static void run_both(Span program, Judgement *sides) {
    Request request = request_for(program);
    executor_submit(&reference, &request);
    executor_ask(target_subject(), &request, &sides->subject);
    executor_collect(&reference, &sides->reference);
}

static bool have_finished(const Judgement *sides) {
    return sides->reference.end == END_FINISHED && sides->subject.end == END_FINISHED;
}

/* Whether the subject crashed in a new way, or it alone did not end. */
static bool is_worth_tracing(const Judgement *sides) {
    if (sides->subject.end == END_CRASHED)
        return !subject_knows_failure(subject_crash_signature(&sides->subject));
    return sides->subject.end == END_TIMED_OUT && sides->reference.end == END_FINISHED;
}

/* Finds the first call that crashes the subject or never ends. */
static void find_lost_call(const Cases *cases, int index) {
    AUTO_BYTES program = {0};
    AUTO_OUTCOME outcome = {END_FINISHED};
    int value = -1;
    while (outcome.end == END_FINISHED && ++value < cases->value_count) {
        cases_write_call(cases, index, value, &program);
        Request request = request_for(span_of(&program));
        executor_ask(target_subject(), &request, &outcome);
    }
    if (outcome.end == END_CRASHED) {
        coverage_map_replace_input(span_of(&program));
        subject_confirm_crash(span_of(&program), subject_crash_signature(&outcome), &outcome);
    } else if (outcome.end == END_TIMED_OUT) {
        judge_call(cases, index, value);
    }
}

static void screen_each_case(const Cases *cases) {
    AUTO_BYTES program = {0};
    AUTO_JUDGEMENT sides = {0};
    for (int index = 0; index < cases->case_count; index++) {
        cases_write_loop(cases, index, &program);
        run_both(span_of(&program), &sides);
        if (have_finished(&sides))
            compare_calls(cases, index, span_of(&sides.reference.out), span_of(&sides.subject.out));
        else if (is_worth_tracing(&sides))
            find_lost_call(cases, index);
    }
}

/* Sets `program` to the cases from `first` on. */
static void write_cases(const Cases *cases, int first, Bytes *program) {
    bytes_set(program, cases->header);
    for (int index = first; index < cases->case_count; index++)
        bytes_add(program, cases->cases[index]);
}

/* Only py27 can be stopped by a budget. So it runs the cases first, and those that it is stopped in are left
 * out, since they would cost the others their whole time limit. */
static void drop_endless_cases(Cases *cases) {
    AUTO_BYTES program = {0};
    AUTO_OUTCOME outcome = {0};
    bytes_clear(&py27_output);
    for (int first = 0; first < cases->case_count;) {
        write_cases(cases, first, &program);
        Request request = request_for(span_of(&program));
        executor_ask(&py27, &request, &outcome);
        Span output = span_of(&outcome.out), rest = output;
        if (outcome.end == END_FINISHED)
            return bytes_add(&py27_output, output);
        const char *end = output.data; /* of the cases that it finished */
        for (int calls = 1; first < cases->case_count - 1 && cases_take_output(&rest).data && rest.size;
             calls++) {
            if (calls % cases->value_count == 0) {
                end = rest.data;
                first++;
            }
        }
        bytes_add(&py27_output, span_before(output, end));
        memmove(&cases->cases[first], &cases->cases[first + 1], (--cases->case_count - first) * sizeof(Span));
        target_note_check(CHECK_PARTIAL, OBSTACLE_BUDGET,
                          "a case was left out, since py27 did not finish it");
    }
}

bool screen_program(Span input) {
    Cases cases;
    if (!cases_read(&cases, input) || !start())
        return false;
    drop_endless_cases(&cases);
    AUTO_BYTES program = {0};
    AUTO_JUDGEMENT sides = {0};
    write_cases(&cases, 0, &program);
    run_both(span_of(&program), &sides);
    if (problem.text[0])
        target_give_up(problem.text);
    if (have_finished(&sides)) {
        target_counters->valid += sides.subject.status == 0;
        target_counters->compared++;
        compare_calls(&cases, 0, span_of(&sides.reference.out), span_of(&sides.subject.out));
    } else {
        target_note_check(CHECK_NOT_RUN, OBSTACLE_OTHER, "an interpreter did not finish one of its cases");
        if (is_worth_tracing(&sides))
            screen_each_case(&cases);
    }
    /* No later program builds on this one, so the corpus need not keep it. */
    coverage_map_replace_input(span_of_text(""));
    return true;
}
