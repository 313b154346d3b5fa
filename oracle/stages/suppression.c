/* Suppresses the lines of a difference that can depend on something the subject is not held to, and no
 * others.
 *
 * For each such cause the program runs again with that cause perturbed, in several variants. Whatever changes
 * widens an Expectation. The difference is suppressed if both the reference's run and the subject's fit it.
 * py27 can perturb nearly every cause. The reference can perturb a few, through hook.py, and it covers the
 * programs that py27 cannot run and those that vary by themselves. */
#include "oracle/stages/stages.h"

#include <stdlib.h>
#include <string.h>

/* Later variants are left out once the perturbed runs have taken this many time limits. */
enum { MOST_TIME_LIMITS = 3, HASH_SEEDS = 6 };

typedef enum {
    IF_FLAGGED, /* by py27's unperturbed run */
    ALWAYS,
    WITH_HOST,
    IF_WORDS_DIFFER, /* the subject has another size of int or of character */
    IF_OTHER_RELEASE,
    IF_NO_CPYTHON, /* the subject is neither that nor py27 */
} Condition;

typedef struct {
    const char *name;
    /* The class of its differences. DIFFERENCE_VALUE stands for nondeterminism, to which no subject is held.
     */
    Difference difference;
    Condition condition;
    PyFlag flag;
    int variants;
    const char *hook; /* perturbs it, in place of py27's runtime */
    unsigned widening;
    bool cuts; /* nothing can perturb it, so nothing after its flag is compared */
    /* The variants may agree by chance on a token that is free, such as the first key of a dict. So a
     * mismatch at a line that is known to change or move gets this many. */
    int variants_at_changed_line;
} Cause;

/* All its variants come first: any run with threads may vary, and another cause would be blamed for that. */
static const Cause schedule_causes[] = {
    {"schedule", DIFFERENCE_VALUE, IF_FLAGGED, PY_FLAG_SCHEDULE, 14, .widening = WIDEN_TO_ANY_LINES},
    {0},
};

/* Addresses come first, because they also differ between any two runs. A comparison of two keeps its result
 * in half of the variants, and a campaign judges enough of those to meet one that a dozen all keep. */
static const Cause py27_causes[] = {
    {"address", DIFFERENCE_VALUE, IF_FLAGGED, PY_FLAG_ADDRESS, 24, .variants_at_changed_line = 100},
    {"wording", DIFFERENCE_WORDING, ALWAYS, PY_FLAG_WORDING, 4},
    {"traceback", DIFFERENCE_TRACEBACK, ALWAYS, PY_FLAG_TRACEBACK, 1},
    {"finaliser", DIFFERENCE_FINALISER, IF_FLAGGED, PY_FLAG_FINALISER, 2, .widening = WIDEN_BY_EVENTS},
    {"order", DIFFERENCE_ORDER, ALWAYS, PY_FLAG_ORDER, 14},
    {"code", DIFFERENCE_CODE, IF_FLAGGED, PY_FLAG_BYTECODE, 4},
    {"implementation detail", DIFFERENCE_WORDING, IF_NO_CPYTHON, PY_FLAG_DETAIL, 12},
    /* Without reference counts, any of the objects that a line tells of may be dead or alive. */
    {"finaliser", DIFFERENCE_FINALISER, IF_NO_CPYTHON, PY_FLAG_FINALISER, 4, .widening = WIDEN_ONLY_ENDS},
    {"known difference", DIFFERENCE_VALUE, IF_FLAGGED, PY_FLAG_INTERNALS, 4},
    {"recursion limit", DIFFERENCE_VALUE, IF_FLAGGED, PY_FLAG_RECURSION, 9},
    {"collector", DIFFERENCE_VALUE, IF_FLAGGED, PY_FLAG_COLLECTOR, 4},
    {"memory limit", DIFFERENCE_VALUE, IF_FLAGGED, PY_FLAG_MEMORY, 1},
    {"traceback", DIFFERENCE_TRACEBACK, WITH_HOST, 0, 1, "perturb_library_frames"},
    {"clock", DIFFERENCE_VALUE, WITH_HOST, 0, 2, "perturb_clock"},
    {"installation", DIFFERENCE_VALUE, WITH_HOST, PY_FLAG_INSTALLATION, 3, "perturb_installation",
     WIDEN_ONLY_ENDS},
    {"size of an int", DIFFERENCE_VALUE, IF_WORDS_DIFFER, 0, 1, "perturb_word_size"},
    {0},
};

static const Cause cutting_causes[] = {
    {"known difference", DIFFERENCE_VALUE, IF_FLAGGED, PY_FLAG_DIVERGED, 1, .cuts = true},
    {"release", DIFFERENCE_VALUE, IF_OTHER_RELEASE, PY_FLAG_RELEASE, 1, .cuts = true},
    {"C extension", DIFFERENCE_VALUE, IF_FLAGGED, PY_FLAG_UNSUPPORTED, 1, .cuts = true},
    {"installation", DIFFERENCE_VALUE, IF_FLAGGED, PY_FLAG_INSTALLATION, 1, .cuts = true},
    {0},
};

static const Cause varying_causes[] = {
    {"the reference varies", DIFFERENCE_VALUE, ALWAYS},
    {"collector", DIFFERENCE_VALUE, ALWAYS, 0, 1, "perturb_collector"},
    {0},
};

static const Cause reference_causes[] = {
    {"wording", DIFFERENCE_WORDING, ALWAYS, PY_FLAG_WORDING, 2, "log_messages"},
    {"traceback", DIFFERENCE_TRACEBACK, ALWAYS, 0, 1, "perturb_traceback"},
    {"traceback", DIFFERENCE_TRACEBACK, WITH_HOST, 0, 1, "perturb_library_frames"},
    {"order", DIFFERENCE_ORDER, ALWAYS, PY_FLAG_ORDER, HASH_SEEDS, ""},
    {"clock", DIFFERENCE_VALUE, WITH_HOST, 0, 2, "perturb_clock"},
    {"installation", DIFFERENCE_VALUE, WITH_HOST, 0, 3, "perturb_installation", WIDEN_ONLY_ENDS},
    {"size of an int", DIFFERENCE_VALUE, IF_WORDS_DIFFER, 0, 1, "perturb_word_size"},
    {0},
};

enum { MOST_CAUSES = Py_COUNT(schedule_causes) + Py_COUNT(py27_causes) + Py_COUNT(cutting_causes) };

/* The widening of one expectation. */
typedef struct {
    Trial *trial;
    bool uses_reference; /* for its runs, and not py27 */
    const Outcome *baseline;
    Expectation *expectation;
    Outcome reference, subject; /* as they are compared */
    Mismatch in_reference, in_subject;
    const Cause *needed[MOST_CAUSES]; /* those that have moved a mismatch on */
    int needed_count;
    double deadline;
    bool names_library; /* the subject does, and has it elsewhere */
} Search;

static void search_free(Search *search) {
    outcome_free(&search->reference);
    outcome_free(&search->subject);
}
#define AUTO_SEARCH __attribute__((cleanup(search_free))) Search

static bool word_sizes_differ(const Oracle *oracle) {
    const Interpreter *reference = oracle->config.reference, *subject = oracle->config.subject;
    return !oracle->config.strict && !oracle_judges_py27(oracle) &&
           (subject->small_words != (reference && reference->small_words) ||
            subject->narrow != (reference && reference->narrow));
}

/* Where an int has another size, other numbers are longs, and so is whatever is computed from them. */
static void normalise(const Oracle *oracle, Outcome *outcome) {
    if (!word_sizes_differ(oracle) || !oracle->config.subject->small_words)
        return;
    for (const char *digit = "0123456789"; *digit; digit++)
        bytes_replace(&outcome->out, (char[]){*digit, 'L', 0}, (char[]){*digit, 0});
}

/* The subject's library stands for the reference's, wherever it is installed. Returns whether it was named.
 */
static bool move_library(const Oracle *oracle, const Outcome *theirs, Outcome *outcome) {
    const Interpreter *reference = oracle->config.reference, *subject = oracle->config.subject;
    if (!reference || !subject || !*subject->library || strcmp(subject->library, reference->library) == 0 ||
        outcome_mentions(theirs, subject->library))
        return false;
    bool is_named = outcome_mentions(outcome, subject->library);
    bytes_replace(&outcome->out, subject->library, reference->library);
    bytes_replace(&outcome->err, subject->library, reference->library);
    return is_named;
}

static bool is_explained(const Search *search) {
    return search->in_reference.part == PART_NONE && search->in_subject.part == PART_NONE;
}

/* Returns whether either mismatch has moved. */
static bool check(Search *search) {
    Mismatch before[] = {search->in_reference, search->in_subject};
    search->in_reference = expectation_check(search->expectation, &search->reference);
    search->in_subject = expectation_check(search->expectation, &search->subject);
    return before[0].part != search->in_reference.part ||
           before[0].expected != search->in_reference.expected ||
           before[0].line != search->in_reference.line || before[1].part != search->in_subject.part ||
           before[1].expected != search->in_subject.expected || before[1].line != search->in_subject.line;
}

static void note_needed(Search *search, const Cause *cause) {
    for (int i = 0; i < search->needed_count; i++) {
        if (strcmp(search->needed[i]->name, cause->name) == 0 && search->needed[i]->flag == cause->flag)
            return;
    }
    search->needed[search->needed_count++] = cause;
}

static Search search_new(Trial *trial, const Outcome *baseline, Expectation *expectation) {
    const Oracle *oracle = trial->oracle;
    Search search = {trial, baseline == &trial->judgement->reference, baseline, expectation,
                     .deadline = clock_now() + MOST_TIME_LIMITS * oracle->config.seconds};
    AUTO_OUTCOME start = {0};
    outcome_copy(&start, baseline);
    outcome_copy(&search.reference, &trial->judgement->reference);
    outcome_copy(&search.subject, &trial->judgement->subject);
    normalise(oracle, &start);
    normalise(oracle, &search.reference);
    normalise(oracle, &search.subject);
    search.names_library = move_library(oracle, &search.reference, &search.subject);
    expectation_free(expectation);
    *expectation = expectation_new(&start);
    check(&search);
    /* The language does not say which warnings an implementation prints. */
    if (!oracle_holds_subject_to(oracle, DIFFERENCE_TRACEBACK))
        expectation_allow_extra_lines(expectation, PART_ERR);
    check(&search);
    return search;
}

static bool is_suppressible(const Search *search, const Cause *cause) {
    if (cause->difference == DIFFERENCE_VALUE)
        return !search->trial->is_recorded || cause->condition == IF_WORDS_DIFFER;
    return !oracle_holds_subject_to(search->trial->oracle, cause->difference);
}

static bool applies(const Search *search, const Cause *cause) {
    const Trial *trial = search->trial;
    bool in_process = trial->oracle->config.in_process, is_flagged = search->baseline->flags & cause->flag;
    /* py27 has no hook without a fresh process, and no installation in this one. */
    if (cause->hook && !search->uses_reference && (in_process || !trial->is_fresh))
        return false;
    if (cause->cuts && cause->flag == PY_FLAG_INSTALLATION && !in_process)
        return false;
    switch (cause->condition) {
    case IF_FLAGGED:
        return is_flagged;
    case WITH_HOST:
        return trial->needs_host || is_flagged;
    case IF_WORDS_DIFFER:
        return word_sizes_differ(trial->oracle);
    case IF_OTHER_RELEASE:
        return is_flagged && oracle_has_other_release(trial->oracle);
    case IF_NO_CPYTHON:
        return (is_flagged || cause->flag == PY_FLAG_DETAIL) && !oracle_judges_py27(trial->oracle) &&
               !trial->oracle->config.subject->profile->uses_cpython_library;
    default:
        return true;
    }
}

/* The reference cannot reword its messages, but it can log them. They are then replaced in its output. */
static void reword(Outcome *run, const Outcome *baseline, unsigned variant) {
    AUTO_BYTES events = {0};
    bytes_set(&events, span_of(&run->events));
    outcome_copy(run, baseline);
    for (int is_quoted = true; is_quoted >= false; is_quoted--) {
        Span rest = span_of(&events);
        for (char *message; (message = events_take(&rest, is_quoted ? "quoted" : "message")); free(message)) {
            const char *words = variant     ? (is_quoted ? "\"it's\"" : "it's")
                                : is_quoted ? "'Otherwise'"
                                            : "Otherwise";
            bytes_replace(&run->out, message, words);
            bytes_replace(&run->err, message, words);
        }
    }
}

static void run_variant(const Search *search, const Cause *cause, unsigned variant, Outcome *run) {
    Trial *trial = search->trial;
    Script script = trial_script(trial);
    AUTO_FREE char *hook = cause->hook ? format_text("%s %s", trial->hook ?: "", cause->hook) : NULL;
    script.hook = hook ?: script.hook;
    script.perturbation = cause->cuts ? (PyPerturbation){.cut = cause->flag}
                                      : (PyPerturbation){cause->hook ? 0 : cause->flag, variant};
    if (!search->uses_reference)
        return trial_run_witness(trial, &script, run);
    script.logs_events = cause->flag == PY_FLAG_WORDING;
    script.hash_seed = cause->flag == PY_FLAG_ORDER ? variant + 1 : 0;
    trial_run_reference(trial, &script, run);
    if (script.logs_events)
        reword(run, search->baseline, variant);
}

/* An implementation that lacks something may die of it. A subject that lived on does not lack it, so the rest
 * of the baseline still holds. */
static void outlive_death(const Search *search, Outcome *run) {
    const Outcome *baseline = search->baseline;
    if (run->status == baseline->status || search->subject.status != search->reference.status)
        return;
    AUTO_LINES whole = lines_split(span_of(&baseline->out));
    AUTO_LINES start = lines_split(span_of(&run->out));
    AUTO_HUNKS hunks = lines_diff(whole, start);
    const Hunk *last = hunks.count ? &hunks.at[hunks.count - 1] : NULL;
    if (last && last->old_start + last->removed == whole.count && last->added < last->removed)
        bytes_add(&run->out,
                  span_from(span_of(&baseline->out), whole.at[last->old_start + last->added].data));
    bytes_set(&run->err, span_of(&baseline->err));
    run->status = baseline->status;
}

static void try_variant(Search *search, const Cause *cause, unsigned variant) {
    AUTO_OUTCOME run = {0};
    run_variant(search, cause, variant, &run);
    if (cause->flag == PY_FLAG_DETAIL)
        outlive_death(search, &run);
    normalise(search->trial->oracle, &run);
    AUTO_FREE char *cut = cause->cuts ? outcome_event(&run, "cut") : NULL;
    if (cut)
        expectation_cut(search->expectation, &run);
    else if (run.end == END_FINISHED)
        expectation_widen(search->expectation, &run, cause->widening);
    if (check(search))
        note_needed(search, cause);
}

static bool is_at_changed_line(const Search *search, Mismatch mismatch) {
    if (mismatch.part >= PART_STATUS)
        return false;
    const LineRule *rule = &search->expectation->streams[mismatch.part].rules[mismatch.expected];
    return rule->pattern || rule->moves;
}

static int variant_count(const Search *search, const Cause *cause) {
    if (cause->variants_at_changed_line &&
        (is_at_changed_line(search, search->in_reference) || is_at_changed_line(search, search->in_subject)))
        return cause->variants_at_changed_line;
    return cause->variants ?: trial_repeats(search->trial);
}

/* Takes each cause's first variant before any second one. `suppressible` says which of the causes to use. */
static void widen(Search *search, const Cause *causes, bool suppressible) {
    bool any_ran = true;
    for (int variant = 0; any_ran && (variant == 0 || clock_now() < search->deadline); variant++) {
        any_ran = false;
        for (const Cause *cause = causes; cause->name && !is_explained(search); cause++) {
            if (variant >= variant_count(search, cause) || is_suppressible(search, cause) != suppressible ||
                !applies(search, cause))
                continue;
            try_variant(search, cause, variant);
            any_ran = true;
        }
    }
}

static Difference most_severe(const Search *search, int first) {
    Difference difference = DIFFERENCE_WORDING;
    for (int i = first; i < search->needed_count; i++)
        difference = Py_MAX(difference, search->needed[i]->difference);
    return difference;
}

static void add_cause(Bytes *text, const Search *search, const Cause *cause) {
    bytes_format(text, "%s%s", text->size ? ", " : "", cause->name);
    if (cause->flag != PY_FLAG_INTERNALS && cause->flag != PY_FLAG_DIVERGED)
        return;
    /* Importing the library meets several, so the last one is the likeliest. */
    AUTO_FREE char *last = NULL;
    Span events = span_of(&search->baseline->events);
    for (char *name; (name = events_take(&events, cause->cuts ? "diverged" : "known")); last = name) {
        free(last);
        if (cause->cuts)
            events.size = 0;
    }
    bytes_format(text, " %s", last ?: "");
}

/* The verdict on runs that differ only where they may. It is a pass only if enough was left to compare. */
static Verdict suppress(const Search *search) {
    Trial *trial = search->trial;
    Judgement *judgement = trial->judgement;
    AUTO_BYTES causes = {0};
    for (int i = 0; i < search->needed_count; i++)
        add_cause(&causes, search, search->needed[i]);
    const Cause *last = search->needed_count ? search->needed[search->needed_count - 1] : NULL;
    const char *names = last                               ? causes.data
                        : search->names_library            ? "installation"
                        : word_sizes_differ(trial->oracle) ? "size of an int"
                                                           : "wording";
    judgement->difference = most_severe(search, 0);
    if (last && last->flag == PY_FLAG_UNSUPPORTED && oracle_judges_py27(trial->oracle))
        return trial_explain(trial, VERDICT_UNSUPPORTED, OBSTACLE_OTHER, "py27 has no C extensions");
    if (last && last->cuts)
        return trial_explain(trial, VERDICT_INCONCLUSIVE,
                             last->flag == PY_FLAG_INSTALLATION ? OBSTACLE_HOST : OBSTACLE_NONDETERMINISM,
                             "the rest of the run depends on: %s", names);
    const Outcome *theirs = &search->reference, *ours = &search->subject;
    bool is_silent = (!ours->out.size && theirs->out.size) || (!ours->out.size && !ours->err.size);
    if (is_silent || theirs->status != ours->status ||
        (judgement->difference == DIFFERENCE_VALUE && !expectation_has_stable_line(search->expectation)))
        return trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_NONDETERMINISM,
                             "the result depends on: %s", names);
    return trial_explain(trial, VERDICT_TOLERATED, OBSTACLE_NONE, "%s", names);
}

static void note_place(const Search *search) {
    Judgement *judgement = search->trial->judgement;
    bool is_in_subject = search->in_reference.part == PART_NONE;
    Mismatch mismatch = is_in_subject ? search->in_subject : search->in_reference;
    /* After a gap, only the line that was looked for says where the runs part. The other run has it. */
    if (mismatch.follows_gap) {
        mismatch.line = mismatch.expected;
        is_in_subject = !is_in_subject;
    }
    judgement->place = place_of_mismatch(&search->reference, &search->subject, mismatch, is_in_subject);
    judgement->difference = difference_at(&judgement->reference, &judgement->subject, judgement->place);
}

/* A difference that counts has the class of the causes that would have explained it, if there are any. */
static void classify(Search *search) {
    Expectation *suppressing = search->expectation;
    AUTO_EXPECTATION classifying = expectation_copy(suppressing);
    int first = search->needed_count;
    search->expectation = &classifying;
    widen(search, py27_causes, false);
    if (is_explained(search))
        search->trial->judgement->difference = most_severe(search, first);
    else
        note_place(search);
    search->expectation = suppressing;
}

/* Fresh processes that print what the workers did need no perturbed runs of their own. */
static bool repeats_workers(Trial *trial) {
    Judgement *judgement = trial->judgement;
    const Judgement *workers = trial->workers;
    if (!workers || workers->place.part != PART_OUT ||
        !span_equal(span_of(&workers->reference.out), span_of(&judgement->reference.out)) ||
        !span_equal(span_of(&workers->subject.out), span_of(&judgement->subject.out)))
        return false;
    judgement->place = workers->place;
    judgement->difference = workers->difference;
    judgement->suppressed = workers->suppressed;
    return trial->has_py27_spoken = true;
}

static bool skips_class(const Oracle *oracle) {
    const OracleConfig *config = &oracle->config;
    return config->is_unconfirmed && config->skips_class && *config->skips_class &&
           oracle_judges_py27(oracle);
}

Verdict stage_perturb_py27(Trial *trial) {
    Judgement *judgement = trial->judgement;
    if (repeats_workers(trial))
        return VERDICT_UNDECIDED;
    const Outcome *witness = trial_witness(trial);
    judgement->difference = DIFFERENCE_NONE;
    judgement->suppressed = false;
    if (witness && witness->end == END_FINISHED) {
        AUTO_SEARCH search = search_new(trial, witness, &trial->by_py27);
        widen(&search, schedule_causes, true);
        widen(&search, py27_causes, true);
        widen(&search, cutting_causes, true);
        if (is_explained(&search))
            return suppress(&search);
        /* If py27 does not do what the reference does, it has nothing to say about another subject. */
        if (search.in_reference.part == PART_NONE || oracle_judges_py27(trial->oracle)) {
            judgement->suppressed = search.needed_count > 0;
            note_place(&search);
            /* Only a fresh process can have its installation perturbed. */
            trial->has_py27_spoken = trial->is_fresh || !(witness->flags & PY_FLAG_INSTALLATION ||
                                                          word_sizes_differ(trial->oracle));
            if (trial->has_py27_spoken && skips_class(trial->oracle))
                return VERDICT_DIFFERENT;
            classify(&search);
        }
    }
    if (!judgement->difference && (trial->is_recorded || !trial->is_fresh)) {
        judgement->place =
            place_of_mismatch(&judgement->reference, &judgement->subject, (Mismatch){0}, false);
        judgement->difference =
            difference_guess(&judgement->reference, &judgement->subject, judgement->place);
    }
    return VERDICT_UNDECIDED;
}

/* Whether the reference's own variation accounts for what the subject printed there. */
static bool varies_at(const Expectation *expectation, Place place, const Outcome *subject) {
    if (place.part >= PART_STATUS)
        return expectation->status_varies;
    const LineRule *rule = &expectation->streams[place.part].rules[place.hunk.old_start];
    Span line = place_line(place, subject, true);
    return rule->moves || rule->is_optional ||
           (rule->pattern && place.hunk.removed == place.hunk.added &&
            line_pattern_matches(rule->pattern, line));
}

Verdict stage_perturb_reference(Trial *trial) {
    Judgement *judgement = trial->judgement;
    AUTO_SEARCH search = search_new(trial, &judgement->reference, &trial->by_reference);
    widen(&search, varying_causes, true);
    /* Then each of the two explains a part of what differs, and neither all of it. */
    if (!is_explained(&search) && judgement->suppressed &&
        varies_at(&trial->by_reference, judgement->place, &search.subject))
        return trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_NONDETERMINISM,
                             "the reference does not agree with itself");
    if (!trial->has_py27_spoken)
        widen(&search, reference_causes, true);
    if (is_explained(&search))
        return suppress(&search);
    if (!trial->has_py27_spoken || (search.needed_count > 0 && !judgement->suppressed)) {
        judgement->suppressed = search.needed_count > 0;
        note_place(&search);
        judgement->difference =
            difference_guess(&judgement->reference, &judgement->subject, judgement->place);
        if (!oracle_holds_subject_to(trial->oracle, judgement->difference))
            judgement->difference = DIFFERENCE_VALUE;
    }
    return VERDICT_UNDECIDED;
}
