/* A module that only one side has is no fault if the language does not require it. The library often hides a
 * failed import, so neither the error nor the source tells whether one is to blame. Instead the reference
 * runs again with the module hidden, or the subject if only that has it. If that explains the difference, the
 * program is unsupported. */
#include "oracle/stages/stages.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_listed(const char *list, const char *name) {
    AUTO_FREE char *word = format_text(" %s ", name);
    return strstr(list, word);
}

static bool is_required(const Oracle *oracle, const char *name) {
    /* The library reference documents these for every platform, and they need no outside library. */
    static const char documented[] =
        " __builtin__ __main__ array binascii cPickle cStringIO cmath datetime errno "
        "exceptions future_builtins gc imp itertools marshal math operator sys "
        "time unicodedata ";
    /* CPython's library cannot give such modules without these. */
    static const char beneath[] =
        " _ast _codecs _collections _functools _io _random _sre _struct _weakref posix ";
    bool uses_cpython_library =
        oracle_judges_py27(oracle) || oracle->config.subject->profile->uses_cpython_library;
    return is_listed(documented, name) || (uses_cpython_library && is_listed(beneath, name));
}

static bool is_identifier(const char *name) {
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    return *name && !name[strspn(name, allowed)];
}

/* It is asked once for each name. */
static bool subject_has(Trial *trial, const char *name) {
    Bytes *answers = &trial->oracle->subject_modules;
    AUTO_FREE char *yes = format_text("+%s\n", name);
    AUTO_FREE char *no = format_text("-%s\n", name);
    if (!span_find(span_of(answers), yes) && !span_find(span_of(answers), no)) {
        AUTO_FREE char *source =
            format_text("try: import %s\nexcept ImportError: raise SystemExit(3)\n", name);
        AUTO_OUTCOME run = {0};
        trial_run_subject(trial, &(Script){{span_of_text(source)}, .imports_site = true}, &run);
        bool lacks = run.end == END_NEEDS_HOST || (run.end == END_FINISHED && run.status == 3);
        bytes_add(answers, span_of_text(lacks ? no : yes));
    }
    return span_find(span_of(answers), yes);
}

/* Adds a line "module NAME" for each optional one of that origin that the subject lacks. */
static void add_missing(Trial *trial, const Outcome *imports, const char *origin, Bytes *missing) {
    Span events = span_of(&imports->events);
    for (char *name; (name = events_take(&events, origin)); free(name)) {
        if (is_identifier(name) && !is_required(trial->oracle, name) &&
            !program_has_sibling(&trial->program, name) && !subject_has(trial, name))
            bytes_format(missing, "module %s\n", name);
    }
}

/* The same for each that the library does without on the reference, but that the subject has. */
static void add_spared(Trial *trial, const Outcome *imports, Bytes *spared) {
    Span events = span_of(&imports->events);
    for (char *name; !trial->oracle->config.in_process && (name = events_take(&events, "spared"));
         free(name)) {
        if (is_identifier(name) && subject_has(trial, name))
            bytes_format(spared, "module %s\n", name);
    }
}

/* The first module that the program itself fails to import on the reference, but that the subject has. */
static char *find_extra(Trial *trial, const Outcome *imports) {
    Span events = span_of(&imports->events);
    for (char *name; (name = events_take(&events, "absent")); free(name)) {
        if (is_identifier(name) && subject_has(trial, name))
            return name;
    }
    return NULL;
}

/* The first of the program's siblings that hides an extension module of CPython's, where py27 has it built
 * in.
 */
static char *find_hiding_sibling(Trial *trial, const Outcome *imports) {
    Span events = span_of(&imports->events);
    for (char *name; oracle_judges_py27(trial->oracle) && (name = events_take(&events, "plain"));
         free(name)) {
        AUTO_FREE char *extension =
            format_text("%s/lib-dynload/%s.so", trial->oracle->config.reference->library, name);
        if (is_identifier(name) && access(extension, F_OK) == 0 &&
            program_has_sibling(&trial->program, name) && subject_has(trial, name))
            return name;
    }
    return NULL;
}

/* The side that has the modules which the other lacks. */
typedef enum { OWNER_REFERENCE, OWNER_SUBJECT } Owner;

/* Judges again, with a run of the owner in which the modules cannot be imported. Returns VERDICT_UNDECIDED if
 * that run is like the first. */
static Verdict judge_without(const Trial *outer, Owner owner, Span modules, Judgement *judgement) {
    static const Stage stages[] = {{"equal", stage_equal},
                                   {"perturb py27", stage_perturb_py27},
                                   {"perturb the reference", stage_perturb_reference},
                                   {"differ", stage_differ},
                                   {0}};
    AUTO_BYTES hook = {0};
    for (char *name; (name = events_take(&modules, "module")); free(name))
        bytes_format(&hook, " hide=%s", name);
    AUTO_TRIAL trial = trial_new(outer->oracle, &outer->program, judgement);
    trial.needs_host = outer->needs_host;
    trial.is_fresh = true;
    trial.hook = hook.data;
    Script script = trial_script(&trial);
    outcome_copy(&judgement->reference, &outer->judgement->reference);
    outcome_copy(&judgement->subject, &outer->judgement->subject);
    Outcome *run = owner == OWNER_SUBJECT ? &judgement->subject : &judgement->reference;
    AUTO_OUTCOME first = {0};
    outcome_copy(&first, run);
    (owner == OWNER_SUBJECT ? trial_run_subject : trial_run_reference)(&trial, &script, run);
    if (run->end != END_FINISHED || outcome_same_run(run, &first))
        return VERDICT_UNDECIDED;
    return trial_run(&trial, stages);
}

static Verdict unsupported(Trial *trial, Owner owner, Span modules) {
    AUTO_BYTES names = {0};
    for (char *name; (name = events_take(&modules, "module")); free(name))
        bytes_format(&names, "%s%s", names.size ? ", " : "", name);
    return trial_explain(trial, VERDICT_UNSUPPORTED, OBSTACLE_OTHER, "%s has no module %s",
                         owner == OWNER_SUBJECT              ? "the reference"
                         : oracle_judges_py27(trial->oracle) ? "py27"
                                                             : "the subject",
                         names.data);
}

static bool differs_later(const Judgement *a, const Judgement *b) {
    return a->place.part != b->place.part ? a->place.part > b->place.part
                                          : a->place.hunk.new_start > b->place.hunk.new_start;
}

/* Returns whether hiding the modules explains the difference. If it explains only the start of it, the trial
 * goes on with the rest. */
static bool is_explained_without(Trial *trial, Owner owner, Span modules) {
    AUTO_JUDGEMENT without = {0};
    Verdict verdict = judge_without(trial, owner, modules, &without);
    if (verdict == VERDICT_DIFFERENT && differs_later(&without, trial->judgement)) {
        Judgement first = *trial->judgement;
        *trial->judgement = without;
        without = first;
        trial->judgement->stage = NULL;
    }
    return verdict != VERDICT_UNDECIDED && verdict < VERDICT_DIFFERENT;
}

static Verdict judge_missing(Trial *trial, Owner owner, Span missing) {
    Span rest = missing, one = {0};
    for (Span line; (line = span_take_line(&rest)).size; one = line) {
        if (is_explained_without(trial, owner, line))
            return unsupported(trial, owner, line);
    }
    return one.size < missing.size && is_explained_without(trial, owner, missing)
               ? unsupported(trial, owner, missing)
               : VERDICT_UNDECIDED;
}

Verdict stage_missing_modules(Trial *trial) {
    Script script = trial_script(trial);
    script.hook = "log_imports";
    script.logs_events = true;
    AUTO_OUTCOME imports = {0};
    trial_run_reference(trial, &script, &imports);
    AUTO_FREE char *extra = find_extra(trial, &imports);
    if (extra)
        return trial_explain(trial, VERDICT_UNSUPPORTED, OBSTACLE_OTHER, "the reference has no module %s",
                             extra);
    AUTO_FREE char *hidden = find_hiding_sibling(trial, &imports);
    if (hidden)
        return trial_explain(trial, VERDICT_UNSUPPORTED, OBSTACLE_OTHER,
                             "py27 has the module %s built in, so the one beside the program cannot hide it",
                             hidden);
    AUTO_BYTES missing = {0};
    add_missing(trial, &imports, "native", &missing);
    add_missing(trial, &imports, "added", &missing);
    Verdict verdict = judge_missing(trial, OWNER_REFERENCE, span_of(&missing));
    if (verdict != VERDICT_UNDECIDED)
        return verdict;
    AUTO_BYTES spared = {0};
    add_spared(trial, &imports, &spared);
    return judge_missing(trial, OWNER_SUBJECT, span_of(&spared));
}
