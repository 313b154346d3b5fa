/* The verdicts, and the slow and sure way to reach one. */
#include "oracle/trial.h"

#include "oracle/promises.h"
#include "runtime/core/budget.h"

#include <string.h>
#include <unistd.h>

/* A program with the host may toss a coin, so it has to repeat itself more often. */
enum { REPEATS = 3, REPEATS_WITH_HOST = 10 };
/* The subject hangs only if the reference needs less than this share of the time limit. */
enum { HANG_FACTOR = 10 };

bool oracle_judges_py27(const Oracle *oracle) {
    return oracle->config.in_process || !oracle->config.subject ||
           oracle->config.subject->kind == INTERPRETER_PY27;
}

bool subject_is_native(const Oracle *oracle) {
    return oracle->subject.in_process || oracle->subject.native_worker;
}

Side *marking_side(Oracle *oracle) {
    return subject_is_native(oracle) ? &oracle->subject : oracle->scout.native_worker ? &oracle->scout : NULL;
}

static bool has_other_release(const Oracle *oracle) {
    const Interpreter *reference = oracle->config.reference;
    return reference && strcmp(reference->version, SPECIFIED_VERSION) != 0;
}

bool is_tolerated(const Oracle *oracle, Difference difference) {
    if (oracle->config.strict)
        return false;
    if (!oracle_judges_py27(oracle))
        return !difference_is_promised(difference);
    return difference == DIFFERENCE_WORDING && has_other_release(oracle);
}

bool decide(Trial *trial, Verdict verdict, const char *reason) {
    trial->judgement->verdict = verdict;
    bytes_set(&trial->judgement->reason, span_of_text(reason));
    return true;
}

bool decide_difference(Trial *trial, Difference difference) {
    trial->judgement->difference = difference;
    if (difference == DIFFERENCE_NONE)
        return decide(trial, VERDICT_MATCH, "");
    return decide(trial, is_tolerated(trial->oracle, difference) ? VERDICT_TOLERATED : VERDICT_DIFFERENT, "");
}

bool decide_unfinished(Trial *trial, const char *who, const Outcome *outcome) {
    AUTO_FREE char *reason = format_text("%s %s", who, span_of(&outcome->note).data);
    return decide(trial, VERDICT_INCONCLUSIVE, reason);
}

bool excuse_by_marks(Trial *trial, unsigned marks) {
    static const struct {
        PyMark mark;
        const char *reason;
    } excuses[] = {
        {PY_MARK_ADDRESS, "the result may depend on an address"},
        {PY_MARK_INTERNALS, "it meets a known difference, or asks about the implementation"},
        {PY_MARK_INSTALLATION, "it looks at how the interpreter is installed"},
        {PY_MARK_RECURSION, "it reaches the recursion limit"},
        {PY_MARK_COLLECTED, "the result may depend on when the collector ran"},
        {PY_MARK_RELEASE, "the reference is not " SPECIFIED_VERSION ", and this changed between releases"},
    };
    if (!has_other_release(trial->oracle))
        marks &= ~PY_MARK_RELEASE;
    /* Only in a fuzz target is py27 not installed anywhere, and without a library. */
    if (!trial->oracle->config.in_process)
        marks &= ~PY_MARK_INSTALLATION;
    if (trial->is_cut)
        marks &= ~PY_MARKS_TIMELY;
    if (marks & PY_MARK_UNSUPPORTED && oracle_judges_py27(trial->oracle))
        return decide(trial, VERDICT_UNSUPPORTED, "it meets a stated limit of py27");
    for (size_t i = 0; i < sizeof excuses / sizeof *excuses; i++)
        if (marks & excuses[i].mark)
            return decide(trial, VERDICT_INCONCLUSIVE, excuses[i].reason);
    return false;
}

/* The reference's error messages, one a line, valid until the next question to a side. */
static Span ask_for_messages(Trial *trial) {
    Oracle *oracle = trial->oracle;
    Request request = trial_request(trial, ACTION_MESSAGES);
    side_ask(&oracle->reference, &request, &oracle->spare);
    if (trial->script.host)
        side_retire(&oracle->reference);
    return oracle->spare.end == END_FINISHED ? span_of(&oracle->spare.note) : (Span){0};
}

static Span sure_output(const Trial *trial, const Outcome *outcome) {
    return (Span){span_of(&outcome->out).data, Py_MIN(outcome->out.size, trial->sure)};
}

/* A mark excuses nothing that was printed before it. That takes equal wording, to tell how much it is. */
static void cut_at_first_mark(Trial *trial) {
    Outcome *theirs = &trial->judgement->reference, *ours = &trial->judgement->subject;
    trial->is_cut = trial->marks & PY_MARKS_TIMELY && !trial->script.host &&
                    oracle_judges_py27(trial->oracle) && !has_other_release(trial->oracle) &&
                    !span_equal(sure_output(trial, theirs), sure_output(trial, ours));
    if (trial->is_cut) {
        outcome_cut(theirs, trial->sure);
        outcome_cut(ours, trial->sure);
    }
}

static void cut_alike(const Trial *trial, Outcome *outcome) {
    if (trial->is_cut)
        outcome_cut(outcome, trial->sure);
}

Difference classify_runs(Trial *trial) {
    Oracle *oracle = trial->oracle;
    const Outcome *theirs = &trial->judgement->reference, *ours = &trial->judgement->subject;
    trial->judgement->line = 0;
    cut_at_first_mark(trial);
    Difference difference = difference_in_running(theirs, ours, trial->script.source, (Span){0});
    if (!difference_is_promised(difference) || !is_tolerated(oracle, DIFFERENCE_WORDING))
        return difference;
    /* A value may be a message, printed without its type. */
    Span messages = ask_for_messages(trial);
    return is_tolerated(oracle, DIFFERENCE_ORDER)
               ? difference_in_promises(trial, messages)
               : difference_in_running(theirs, ours, trial->script.source, messages);
}

static void finish_reference(Oracle *oracle, Outcome *outcome) {
    side_finish_fresh(&oracle->reference, outcome);
    if (oracle->config.in_process)
        outcome_hide_source(outcome);
}

void run_reference(Trial *trial, Outcome *outcome) {
    side_start_fresh(&trial->oracle->reference, &trial->script);
    finish_reference(trial->oracle, outcome);
}

bool reference_repeats(Trial *trial) {
    Oracle *oracle = trial->oracle;
    const Outcome *first = &trial->judgement->reference;
    for (int i = 0; i < (trial->script.host ? REPEATS_WITH_HOST : REPEATS); i++) {
        run_reference(trial, &oracle->spare);
        cut_alike(trial, &oracle->spare);
        if (first->end == END_CRASHED ? oracle->spare.end != END_CRASHED
                                      : !outcome_same_run(first, &oracle->spare))
            return false;
    }
    return true;
}

/* In this process, a reset is as good as a new start: the reset itself checks that. */
static void run_subject(Trial *trial, Outcome *outcome) {
    Side *subject = &trial->oracle->subject;
    Request request = trial_request(trial, ACTION_RUN);
    if (!subject->in_process)
        return side_run_fresh(subject, &trial->script, outcome);
    side_ask(subject, &request, outcome);
    bytes_clear(&outcome->code);
}

static bool decide_failures(Trial *trial, double reference_seconds) {
    Oracle *oracle = trial->oracle;
    const Outcome *theirs = &trial->judgement->reference, *ours = &trial->judgement->subject;
    Span source = trial->script.source;
    if (theirs->end == END_CRASHED && (span_find(source, "kill(") || span_find(source, "abort(")))
        return decide(trial, VERDICT_INCONCLUSIVE, "it sends itself a fatal signal");
    if (ours->end == END_CRASHED && (theirs->end != END_CRASHED || oracle_judges_py27(oracle)))
        return decide_difference(trial, DIFFERENCE_CRASH);
    if (theirs->end == END_CRASHED &&
        excuse_by_marks(trial, trial->marks & (PY_MARK_INTERNALS | PY_MARK_RELEASE)))
        return true;
    if (theirs->end == END_CRASHED && reference_repeats(trial))
        return decide(trial, VERDICT_REFERENCE_CRASH, "");
    if (theirs->end != END_FINISHED)
        return decide_unfinished(trial, "the reference", theirs);
    if (ours->end == END_TIMED_OUT && reference_seconds * HANG_FACTOR < oracle->config.seconds)
        return decide_difference(trial, DIFFERENCE_HANG);
    return ours->end != END_FINISHED && decide_unfinished(trial, "the subject", ours);
}

static bool shows(const Outcome *outcome, const char *text) {
    return span_find(span_of(&outcome->out), text) || span_find(span_of(&outcome->err), text);
}

/* Whether the subject ended for want of a module that the reference has in C. */
static bool lacks_native_module(const Oracle *oracle, const Outcome *ours) {
    static const char complaint[] = "\nImportError: No module named ";
    const char *found = span_find(span_of(&ours->err), complaint);
    if (!found)
        return false;
    AUTO_FREE char *name =
        must_have(strndup(found + strlen(complaint), strcspn(found + strlen(complaint), "\n")));
    AUTO_FREE char *extension = format_text("%s/lib-dynload/%s.so", oracle->config.reference->library, name);
    /* Those that are linked into CPython and start with "_" are its own business too. */
    return access(extension, F_OK) == 0 || (*name == '_' && !oracle_judges_py27(oracle)) ||
           strcmp(name, "thread") == 0 || strcmp(name, "pwd") == 0 || strcmp(name, "zipimport") == 0;
}

/* A CPython that has OpenSSL's hashes, as conda-forge's has, may have no _md5 or _sha. */
static bool needs_hash_module_it_lacks(const Trial *trial) {
    const Outcome *theirs = &trial->judgement->reference;
    return shows(theirs, "No module named _md5") || shows(theirs, "No module named _sha");
}

bool excuse_by_build(Trial *trial) {
    if (!trial->judgement->line && lacks_native_module(trial->oracle, &trial->judgement->subject))
        return decide(trial, VERDICT_UNSUPPORTED,
                      "it imports a native module that the subject does not have");
    if (oracle_judges_py27(trial->oracle) && needs_hash_module_it_lacks(trial))
        return decide(trial, VERDICT_UNSUPPORTED,
                      "it imports a native module that the reference does not have");
    return excuse_word_size(trial);
}

/* py27 marks a run where its own collector freed something, but the reference's runs at other moments. */
static bool excuse_by_collector(Trial *trial) {
    Oracle *oracle = trial->oracle;
    Span ours = span_of(&trial->judgement->subject.out);
    if (!oracle_judges_py27(oracle) || span_equal(ours, span_of(&trial->judgement->reference.out)))
        return false;
    Request request = trial_request(trial, ACTION_RUN_UNCOLLECTED);
    side_ask(&oracle->reference, &request, &oracle->spare);
    side_retire(&oracle->reference);
    cut_alike(trial, &oracle->spare);
    if (oracle->spare.end != END_FINISHED || !span_equal(ours, span_of(&oracle->spare.out)))
        return false;
    return excuse_by_marks(trial, PY_MARK_COLLECTED);
}

static bool excuse_difference(Trial *trial) {
    Oracle *oracle = trial->oracle;
    const Outcome *theirs = &trial->judgement->reference, *ours = &trial->judgement->subject;
    bool they_lack_memory = shows(theirs, "MemoryError"), we_lack_memory = shows(ours, "MemoryError");
    if (they_lack_memory != we_lack_memory && (they_lack_memory || !oracle_judges_py27(oracle)))
        return decide(trial, VERDICT_INCONCLUSIVE, "one side ran out of memory");
    if (excuse_by_build(trial))
        return true;
    Side *marker = marking_side(oracle);
    if (trial->script.host && marker) {
        Request request = trial_request(trial, ACTION_MARKS);
        side_ask(marker, &request, &oracle->spare);
        side_retire(marker);
        trial->marks |= oracle->spare.marks;
    }
    return excuse_by_marks(trial, trial->marks) || excuse_by_collector(trial);
}

void judge_fresh(Trial *trial) {
    Oracle *oracle = trial->oracle;
    Judgement *judgement = trial->judgement;
    judgement->difference = DIFFERENCE_NONE;
    trial->is_cut = false;
    double start = clock_now();
    side_start_fresh(&oracle->reference, &trial->script);
    if (!oracle->subject.in_process)
        side_start_fresh(&oracle->subject, &trial->script);
    finish_reference(oracle, &judgement->reference);
    double reference_seconds = clock_now() - start;
    if (oracle->subject.in_process)
        run_subject(trial, &judgement->subject);
    else
        side_finish_fresh(&oracle->subject, &judgement->subject);
    if (decide_failures(trial, reference_seconds))
        return;
    decide_difference(trial, classify_runs(trial));
    if (judgement->verdict != VERDICT_DIFFERENT || excuse_difference(trial))
        return;
    if (!reference_repeats(trial)) {
        decide(trial, VERDICT_INCONCLUSIVE, "the reference does not agree with itself");
        return;
    }
    if (trial->warm_sides_differ)
        return;
    run_subject(trial, &oracle->spare);
    cut_alike(trial, &oracle->spare);
    if (outcome_same_run(&judgement->reference, &oracle->spare))
        decide(trial, VERDICT_INCONCLUSIVE, "the difference does not repeat");
}
