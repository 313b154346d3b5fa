#include "fuzz/targets/support/difference.h"

#include "fuzz/targets/support/code_change.h"
#include "fuzz/targets/support/escape.h"
#include "fuzz/targets/support/probe.h"
#include "fuzz/targets/support/symptom.h"
#include "fuzz/targets/target.h"
#include "oracle/listing.h"
#include "oracle/native/run.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHANGE_WIDTH = 70 };

bool difference_prints_outputs, difference_skips_blame;

typedef struct {
    const char *kind;
    Bytes title, variant;
    bool vague;
} Cause;

/* Adds the first line of the evidence with this sign, with its numbers blotted out. */
static void add_first_change(Bytes *text, Span evidence, char sign) {
    Span line;
    while ((line = span_take_line(&evidence)).size && line.data[0] != sign)
        continue;
    bytes_format(text, "%s", text->size && line.size ? " " : "");
    for (size_t i = 0; i + 1 < line.size && i < CHANGE_WIDTH; i++) {
        if (!isdigit(line.data[i]) || !isdigit(line.data[i + 1]))
            bytes_format(text, "%c", isdigit(line.data[i]) ? 'N' : line.data[i]);
    }
}

static const char *kind_of(Difference difference) {
    static const char *const kinds[DIFFERENCE_COUNT] = {
        [DIFFERENCE_WORDING] = "wrong wording",
        [DIFFERENCE_ORDER] = "wrong order",
        [DIFFERENCE_FINALISER] = "wrong finalising",
        [DIFFERENCE_TRACEBACK] = "wrong traceback",
        [DIFFERENCE_CODE] = "wrong code",
        [DIFFERENCE_SYNTAX] = "wrong syntax verdict",
        [DIFFERENCE_HANG] = "subject hang",
        [DIFFERENCE_CRASH] = KIND_SUBJECT_CRASH,
    };
    return kinds[difference] ?: "wrong result";
}

/* Any op that goes through a table shows its order, and the probe itself changes when finalisers run. But
 * these classes are guesses, which a plainly wrong value overrules. */
static bool explains(const Culprit *culprit, Difference difference) {
    Span types = span_of(&culprit->types);
    if (difference == DIFFERENCE_ORDER && (span_find(types, "dict") || span_find(types, "set")))
        return false;
    return culprit->by_value || (difference != DIFFERENCE_ORDER && difference != DIFFERENCE_FINALISER);
}

static void blame_operation(Cause *cause, const Judgement *judgement, Span source) {
    Culprit culprit = {0};
    if (probe_blame(target_oracle(), source, &culprit) && explains(&culprit, judgement->difference)) {
        bool crashed = judgement->verdict == VERDICT_REFERENCE_CRASH;
        cause->kind =
            crashed ? cause->kind : kind_of(culprit.wording ? DIFFERENCE_WORDING : DIFFERENCE_VALUE);
        cause->vague = false;
        bytes_clear(&cause->title);
        bytes_format(&cause->title, "%s %s", crashed ? "in" : "from", culprit.operation.data);
        bytes_set(&cause->variant, span_of(&culprit.types));
    }
    bytes_free(&culprit.operation);
    bytes_free(&culprit.types);
}

/* Whatever wrong code does when it runs, the code is the cause. */
static bool blame_compiler(Cause *cause, Span source) {
    AUTO_JUDGEMENT sides = {0};
    oracle_ask(target_oracle(), &(Request){ACTION_COMPILE, source, TARGET_BUDGET}, &sides);
    if (sides.reference.end != END_FINISHED || sides.subject.end != END_FINISHED ||
        difference_in_compiling(&sides.reference, &sides.subject) != DIFFERENCE_CODE)
        return false;
    AUTO_BYTES theirs = {0};
    AUTO_BYTES ours = {0};
    listing_add(&theirs, span_of(&sides.reference.code));
    listing_add(&ours, span_of(&sides.subject.code));
    cause->kind = kind_of(DIFFERENCE_CODE);
    cause->vague = !code_change_add(&cause->title, span_of(&theirs), span_of(&ours));
    return true;
}

/* Code counts as different even if the run depends on addresses, which the probe would blame. */
static bool run_is_nondeterministic(Span source) {
    AUTO_OUTCOME outcome = {0};
    native_run(&(Request){ACTION_RUN, source, TARGET_BUDGET}, &outcome);
    return outcome.flags & PY_FLAGS_NONDETERMINISTIC || outcome.end != END_FINISHED;
}

static void find_cause(Cause *cause, const Judgement *judgement, Phase phase, const Span *source) {
    bool crashed = judgement->verdict == VERDICT_REFERENCE_CRASH && judgement->difference != DIFFERENCE_CRASH;
    *cause = (Cause){crashed ? "reference crash" : kind_of(judgement->difference), .vague = true};
    if (crashed)
        bytes_set(&cause->title, span_of(&judgement->reference.note));
    if (!source || phase == PHASE_SYNTAX || judgement->difference >= DIFFERENCE_HANG)
        return;
    fputs(BLAME_MARK, stderr);
    /* A wrong constant may be the wrong result of an operation that was folded. */
    if (!crashed && blame_compiler(cause, *source) &&
        (!span_equal(span_of(&cause->title), span_of_text("co_consts")) || run_is_nondeterministic(*source)))
        return;
    if (phase == PHASE_RUN)
        blame_operation(cause, judgement, *source);
}

static void print_output(const Judgement *judgement, const Outcome *outcome) {
    AUTO_BYTES text = {0};
    bytes_add(&text, span_of(&outcome->syntax));
    if (judgement->difference == DIFFERENCE_CODE)
        listing_add(&text, span_of(&outcome->code));
    bytes_add(&text, span_of(&outcome->out));
    bytes_add(&text, span_of(&outcome->err));
    if (outcome->end != END_FINISHED)
        bytes_format(&text, "(it %s)\n", span_of(&outcome->note).data);
    else if (outcome->status)
        bytes_format(&text, "(exit status %d)\n", outcome->status);
    AUTO_BYTES shown = {0};
    bytes_add_escaped_lines(&shown, span_of(&text));
    fwrite(span_of(&shown).data, shown.size + 1, 1, stdout);
}

void difference_report(const Judgement *judgement, Phase phase, const Span *source) {
    /* A sanitizer's report, or py27's own, says more than any comparison. */
    Span log = span_of(&judgement->subject.err);
    if (judgement->difference == DIFFERENCE_CRASH &&
        (span_find(log, "    #0 0x") || span_find(log, "py27: "))) {
        fputs(INTERPRETER_LOG_MARK, stderr);
        fwrite(log.data, log.size, 1, stderr);
        abort();
    }
    AUTO_BYTES evidence = {0};
    judgement_explain(judgement, &evidence);
    Cause cause = {0};
    find_cause(&cause, judgement, phase, difference_skips_blame ? NULL : source);
    if (!cause.variant.size) {
        add_first_change(&cause.variant, span_of(&evidence), '-');
        add_first_change(&cause.variant, span_of(&evidence), '+');
    }
    fprintf(stderr, FINDING_MARK "%s: %s\n%s" VARIANT_MARK "%s\n%s", cause.kind, span_of(&cause.title).data,
            cause.vague ? VAGUE_MARK "\n" : "", span_of(&cause.variant).data, span_of(&evidence).data);
    if (getenv(SUBJECT_VARIABLE))
        symptom_print(judgement);
    if (difference_prints_outputs) {
        print_output(judgement, &judgement->reference);
        print_output(judgement, &judgement->subject);
        fflush(stdout);
    }
    bytes_free(&cause.title);
    bytes_free(&cause.variant);
}
