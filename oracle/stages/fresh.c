#include "oracle/stages/stages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The subject hangs only if it does not end in this many times the reference's time. */
enum { HANG_FACTOR = 20 };

Verdict stage_run_fresh(Trial *trial) {
    Oracle *oracle = trial->oracle;
    Judgement *judgement = trial->judgement;
    Script script = trial_script(trial);
    trial->is_fresh = true;
    trial->has_witness = false;
    if (!oracle->subject.in_process)
        executor_start_fresh(&oracle->subject, &script);
    if (!trial->is_recorded)
        trial_run_reference(trial, &script, &judgement->reference);
    if (oracle->subject.in_process)
        trial_run_subject(trial, &script, &judgement->subject);
    else
        executor_finish_fresh(&oracle->subject, &judgement->subject);
    /* It was not listened to while the reference ran, so it may also have waited on a full pipe. */
    script.seconds = judgement->reference.seconds * HANG_FACTOR;
    if (judgement->subject.end == END_TIMED_OUT && judgement->reference.end == END_FINISHED &&
        script.seconds > oracle->config.seconds)
        trial_run_subject(trial, &script, &judgement->subject);
    return VERDICT_UNDECIDED;
}

static unsigned witness_flags(Trial *trial) {
    const Outcome *witness = trial_witness(trial);
    return witness ? witness->flags : 0;
}

static Verdict judge_reference_crash(Trial *trial) {
    Judgement *judgement = trial->judgement;
    const Outcome *witness = trial_witness(trial);
    AUTO_FREE char *known = witness ? outcome_event(witness, "diverged") : NULL;
    const char *ending = span_of(&judgement->reference.note).data;
    if (judgement->subject.end == END_CRASHED) {
        judgement->difference = DIFFERENCE_CRASH;
        return trial_explain(trial, VERDICT_REFERENCE_CRASH, OBSTACLE_NONE, "the subject crashed too%s%s",
                             known ? ", at the known difference " : "", known ?: "");
    }
    if (known)
        return trial_explain(trial, VERDICT_REFERENCE_CRASH, OBSTACLE_OTHER,
                             "the reference %s, at the known difference %s", ending, known);
    if (witness_flags(trial) & PY_FLAG_RELEASE && oracle_has_other_release(trial->oracle))
        return trial_explain(trial, VERDICT_REFERENCE_CRASH, OBSTACLE_OTHER,
                             "the reference %s, and is not " SPECIFIED_VERSION, ending);
    if (!trial_reference_repeats(trial))
        return trial_explain(trial, VERDICT_REFERENCE_CRASH, OBSTACLE_NONDETERMINISM,
                             "the reference %s, but not every time", ending);
    return VERDICT_REFERENCE_CRASH;
}

/* A loop that allocates for ever ends too, if its memory runs out before its time. That does not count,
 * unless the reference's has run out as well. */
static bool has_ended_by_itself(const Trial *trial, const Outcome *run) {
    return run->end == END_FINISHED &&
           (!(run->flags & PY_FLAG_MEMORY) || !outcome_mentions(run, "MemoryError") ||
            outcome_mentions(&trial->judgement->reference, "MemoryError"));
}

/* Whether py27 also never ends once something that the subject is not held to is perturbed. */
static bool may_never_end(Trial *trial) {
    static const struct {
        PyFlag flag;
        Difference difference;
    } causes[] = {{PY_FLAG_FINALISER, DIFFERENCE_FINALISER}, {PY_FLAG_ORDER, DIFFERENCE_ORDER}};
    AUTO_OUTCOME run = {0};
    for (int i = 0; i < Py_COUNT(causes); i++) {
        if (oracle_holds_subject_to(trial->oracle, causes[i].difference) || !trial_witness(trial) ||
            !has_ended_by_itself(trial, &trial->witness))
            continue;
        Script script = trial_script(trial);
        script.perturbation.flags = causes[i].flag;
        trial_run_witness(trial, &script, &run);
        if (run.end == END_TIMED_OUT || run.end == END_STOPPED)
            return true;
    }
    return false;
}

/* Whether py27, which does not end, does with other addresses. A program may use one as a count. */
static bool ends_at_other_addresses(Trial *trial, const Outcome *witness) {
    if (!(witness->flags & PY_FLAG_ADDRESS) || witness->end == END_FINISHED)
        return false;
    AUTO_OUTCOME run = {0};
    Script script = trial_script(trial);
    script.perturbation.flags = PY_FLAG_ADDRESS;
    trial_run_witness(trial, &script, &run);
    return has_ended_by_itself(trial, &run);
}

/* The sandbox ends some subjects where the reference's allocation only fails. A sanitized py27 is one, so it
 * is let off if the plain py27 does what the reference does. */
static bool lacks_allocation_limit(const Trial *trial, const Outcome *witness) {
    return witness->flags & PY_FLAG_MEMORY &&
           (!oracle_judges_py27(trial->oracle) || outcome_same_run(witness, &trial->judgement->reference));
}

/* The reference has ended, and the subject ran out of time, memory, processes or room for its output. */
static Verdict judge_hang(Trial *trial) {
    const char *ending = span_of(&trial->judgement->subject.note).data;
    const Outcome *witness = trial->is_recorded ? NULL : trial_witness(trial);
    AUTO_FREE char *known = witness ? outcome_event(witness, "diverged") : NULL;
    if (known)
        return trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_NONDETERMINISM,
                             "the subject %s, after the known difference %s", ending, known);
    if (witness && lacks_allocation_limit(trial, witness))
        return trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_NONDETERMINISM,
                             "the subject %s, where the program asks for more memory than it may have",
                             ending);
    if (may_never_end(trial) || (witness && ends_at_other_addresses(trial, witness)))
        return trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_NONDETERMINISM,
                             "the subject %s, and the language does not promise that the program ends",
                             ending);
    return trial_differs(trial, DIFFERENCE_HANG);
}

/* A sanitizer reports a signal that the program sends itself, and turns it into SIGABRT. */
static int drop_signal_report(Outcome *outcome) {
    Span errors = span_of(&outcome->err);
    for (Span rest = errors, line; (line = span_take_line(&rest)).size;) {
        if (!span_find(line, "Sanitizer:DEADLYSIGNAL"))
            continue;
        outcome->err.size = line.data - errors.data;
        outcome->err.data[outcome->err.size] = '\0';
        return true;
    }
    return false;
}

Verdict stage_endings(Trial *trial) {
    Outcome *theirs = &trial->judgement->reference, *ours = &trial->judgement->subject;
    if (theirs->end == END_CRASHED && witness_flags(trial) & PY_FLAG_SIGNALLED) {
        /* The program has ended itself, so the signal is one more exit status. */
        theirs->end = END_FINISHED;
        ours->end = ours->end == END_CRASHED ? END_FINISHED : ours->end;
        if (drop_signal_report(ours) | drop_signal_report(theirs))
            ours->status = theirs->status;
    }
    if (ours->end == END_CRASHED && (theirs->end != END_CRASHED || oracle_judges_py27(trial->oracle)))
        return trial_differs(trial, DIFFERENCE_CRASH);
    if (theirs->end == END_CRASHED)
        return judge_reference_crash(trial);
    if (theirs->end != END_FINISHED)
        return trial_unfinished(trial, "the reference", theirs);
    if (ours->end == END_FINISHED)
        return VERDICT_UNDECIDED;
    return ours->end == END_LOST || trial->oracle->config.in_process
               ? trial_unfinished(trial, "the subject", ours)
               : judge_hang(trial);
}

Verdict stage_equal(Trial *trial) {
    Judgement *judgement = trial->judgement;
    return outcome_same_run(&judgement->reference, &judgement->subject) ? VERDICT_MATCH : VERDICT_UNDECIDED;
}

static bool allows(const Expectation *expectation, const Outcome *run) {
    return expectation->streams[PART_OUT].rules && expectation_check(expectation, run).part == PART_NONE;
}

Verdict stage_repeat_subject(Trial *trial) {
    if (trial->differed_warm)
        return VERDICT_UNDECIDED;
    Script script = trial_script(trial);
    AUTO_OUTCOME again = {0};
    trial_run_subject(trial, &script, &again);
    bool agrees = again.end == END_FINISHED && (allows(&trial->by_reference, &again) ||
                                                (allows(&trial->by_py27, &again) &&
                                                 allows(&trial->by_py27, &trial->judgement->reference) &&
                                                 !allows(&trial->by_py27, &trial->judgement->subject)));
    return agrees ? trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_NONDETERMINISM,
                                  "the difference does not repeat")
                  : VERDICT_UNDECIDED;
}

Verdict stage_differ(Trial *trial) {
    return VERDICT_DIFFERENT;
}

static bool mentions_error(const Outcome *outcome, int number) {
    return outcome_mentions(outcome, strerror(number));
}

/* The first path in events of that kind that the workspace lacks and the user has, to be freed, or NULL. */
static char *find_unmirrored(const Trial *trial, const char *kind,
                             bool (*is_outside)(const Program *, const char *)) {
    Span events = span_of(&trial->witness.events);
    for (char *path; (path = events_take(&events, kind)); free(path)) {
        if (is_outside(&trial->program, path))
            return path;
    }
    return NULL;
}

/* The words only spare most programs another run. It is py27 that says whether a call was refused. */
Verdict check_sandbox(Trial *trial, Verdict verdict) {
    const Outcome *theirs = &trial->judgement->reference;
    if (verdict > VERDICT_TOLERATED || !trial->needs_host ||
        !(theirs->status || mentions_error(theirs, EACCES) || mentions_error(theirs, EPERM) ||
          mentions_error(theirs, ENOENT)) ||
        !trial_witness(trial))
        return verdict;
    AUTO_FREE char *denied = outcome_event(&trial->witness, "denied") ?: find_unmirrored(trial, "missing", program_reaches_outside) ?: find_unmirrored(trial, "sought", program_imports_outside);
    AUTO_FREE char *forbidden = outcome_event(&trial->witness, "forbidden");
    if (!denied && !forbidden)
        return verdict;
    trial->judgement->stage = "sandbox";
    if (denied)
        return trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_OTHER,
                             "the sandbox kept it from %s: to let it read there, give --allow-read", denied);
    return trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_OTHER,
                         "the sandbox refused it a system call%s%s", *forbidden ? " on " : "", forbidden);
}
