/* The step that fuzzes: first at the changed lines, then everywhere. */
#include "fuzz/base/interrupt.h"
#include "fuzz/base/parallel.h"
#include "fuzz/base/store.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/campaign/seen.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/gate/aim.h"
#include "fuzz/gate/judge.h"
#include "fuzz/gate/old_build.h"
#include "fuzz/gate/replaying.h"

#include <glib/gstdio.h>

enum { AIMED_TARGETS = 4 };
/* By these shares of the time, it has chosen inputs, fuzzed the changed lines, and fuzzed everything. The
 * rest is for replaying the new inputs. */
enum { NARROWED_PERCENT = 8, AIMED_PERCENT = 60, FUZZED_PERCENT = 85 };
/* A subject is fuzzed in rounds, with triage between them. */
enum { ROUND_SECONDS = 60 };

static gint64 in_seconds(double seconds) {
    return g_get_monotonic_time() + (gint64)(seconds * G_TIME_SPAN_SECOND);
}

static double seconds_until(const Gate *gate, gint64 started, int percent) {
    return gate->seconds * percent / 100 - seconds_since(started);
}

/* libFuzzer alone: its build shares every object with the replay's. */
static void add_instance(Campaign *campaign, const TargetInfo *target) {
    /* An instance that counts as tried gets no time slice once the time is up. */
    Instance instance = {target, &libfuzzer_engine, .tried = TRUE, .seeds_pass = TRUE};
    summary_resume(campaign->summary, &instance);
    seen_load(campaign->folder, &instance, TRUE);
    instance.charged = instance.seconds;
    g_autofree char *corpus = corpus_folder(campaign->folder, target);
    g_autoptr(GPtrArray) paths = store_list(corpus);
    campaign->corpus_sizes[target_index(target)] = paths->len;
    g_array_append_val(campaign->instances, instance);
}

/* The change must not pass because the time ran out before a failing input was judged. */
static void triage_the_rest(Gate *gate, Campaign *campaign) {
    guint before, waiting = pending_count(gate->folder);
    do {
        before = waiting;
        for (guint i = 0; i < campaign->instances->len; i++)
            pending_triage(campaign, &g_array_index(campaign->instances, Instance, i),
                           in_seconds(GATE_TRIAGE_SECONDS));
        waiting = pending_count(gate->folder);
    } while (waiting > 0 && waiting < before && !cli_is_interrupted() && !judge_findings(gate));
}

typedef struct {
    Gate *gate;
    const TargetInfo *target;
    char **paths;
} PendingInputs;

static void file_pending(void *context, guint item, int job) {
    const PendingInputs *pending = context;
    const char *path = pending->paths[item];
    g_autoptr(GBytes) input = cli_is_interrupted() ? NULL : store_read(path);
    if (!input)
        return;
    g_autoptr(GString) log = pending_log(path);
    g_autoptr(Finding) finding = old_build_file_input(pending->gate, pending->target, input, log);
    g_autofree char *corpus = corpus_folder(pending->gate->folder, pending->target);
    if (finding)
        corpus_remove(corpus, input);
    pending_remove(path);
}

/* Each input is put to the old build, and not only the first with its signature. Ends at a new finding. */
static void triage_against_old_build(Gate *gate, const GArray *instances) {
    for (guint i = 0; i < instances->len; i++) {
        const Instance *instance = &g_array_index(instances, Instance, i);
        g_autoptr(GPtrArray) paths = pending_list(gate->folder, instance);
        for (guint done = 0; done < paths->len; done += cli_jobs) {
            PendingInputs pending = {gate, instance->target, (char **)paths->pdata + done};
            cli_run_batch(&(CliBatch){MIN(paths->len - done, (guint)cli_jobs), &pending, file_pending});
            if (judge_findings(gate))
                return;
        }
    }
}

/* Ends at a finding. Returns the time that is left. */
static double run_campaign(Gate *gate, const GPtrArray *targets, double seconds) {
    g_autoptr(GArray) instances = g_array_new(FALSE, TRUE, sizeof(Instance));
    json_auto_t *summary = summary_load(gate->folder);
    double later = gate->subject && seconds >= 2 * ROUND_SECONDS ? seconds - ROUND_SECONDS : 0;
    Campaign campaign = {.folder = gate->folder,
                         .reference = gate->reference,
                         .subject = gate->subject,
                         .mutator = TRUE,
                         .jobs = cli_jobs,
                         .started = g_get_monotonic_time(),
                         .end = in_seconds(seconds - later),
                         .earlier_seconds = number_at(summary, "seconds"),
                         .halts_at_finding = TRUE,
                         .leaves_triage = gate->subject != NULL,
                         .instances = instances,
                         .summary = summary};
    for (guint i = 0; i < targets->len; i++)
        add_instance(&campaign, targets->pdata[i]);
    campaign_run(&campaign);
    if (campaign.error)
        cli_fail("%s", campaign.error);
    double left = later + (campaign.halted ? -seconds_since(campaign.end) : 0);
    if (gate->subject)
        triage_against_old_build(gate, instances);
    else
        triage_the_rest(gate, &campaign);
    for (guint i = 0; i < instances->len; i++)
        instance_clear(&g_array_index(instances, Instance, i));
    return left;
}

/* Returns whether it used all the time, with no finding against the change. */
static bool fuzz_for(Gate *gate, const GPtrArray *targets, double seconds) {
    while (seconds > 0 && targets->len > 0 && !cli_is_interrupted()) {
        seconds = run_campaign(gate, targets, seconds);
        if (judge_findings(gate))
            return false;
    }
    return !cli_is_interrupted();
}

/* Leaves in the target's corpus only the inputs that are aimed. Returns how many. */
static guint narrow_corpus(const Gate *gate, const TargetInfo *target) {
    g_autoptr(GPtrArray) inputs = aim_inputs(gate->aim, target);
    g_autofree char *corpus = corpus_folder(gate->folder, target);
    g_autofree char *aimed = g_build_filename(gate->work, "aimed", NULL),
                    *whole = g_build_filename(gate->work, target->name, NULL);
    store_make_empty(aimed);
    guint count = corpus_add(aimed, target, inputs);
    store_move(corpus, whole);
    store_move(aimed, corpus);
    return count;
}

static void widen_corpus(const Gate *gate, const TargetInfo *target) {
    g_autofree char *corpus = corpus_folder(gate->folder, target),
                    *whole = g_build_filename(gate->work, target->name, NULL);
    g_autoptr(GPtrArray) paths = store_list(whole);
    corpus_add(corpus, target, paths);
}

/* Adds to `text` what it aimed at. Returns as fuzz_for() does. */
static bool fuzz_changed_lines(Gate *gate, gint64 started, GString *text) {
    aim_narrow(gate, in_seconds(seconds_until(gate, started, NARROWED_PERCENT)));
    g_autoptr(GPtrArray) ranked = aim_targets(gate->aim), targets = g_ptr_array_new();
    for (guint i = 0; i < ranked->len && targets->len < AIMED_TARGETS; i++) {
        const TargetInfo *target = ranked->pdata[i];
        if (!gate_runs_target(gate, target) || target_is_systematic(target))
            continue;
        g_string_append_printf(text, "%s %s (%u inputs)", targets->len ? "," : "; first", target->name,
                               narrow_corpus(gate, target));
        g_ptr_array_add(targets, (void *)target);
    }
    /* The systematic search is aimed by name, so it needs no input that runs the lines. */
    g_autofree char *words = change_words(&gate->change);
    g_setenv(FOCUS_VARIABLE, words, TRUE);
    g_ptr_array_insert(targets, 0, (void *)target_named(EXPLORE_TARGET));
    bool is_clean = fuzz_for(gate, targets, seconds_until(gate, started, AIMED_PERCENT));
    g_unsetenv(FOCUS_VARIABLE);
    for (guint i = 1; i < targets->len; i++)
        widen_corpus(gate, targets->pdata[i]);
    return is_clean;
}

static bool fuzz_everything(Gate *gate, double seconds) {
    /* A short check may not get to every target, and these find the most in another interpreter. */
    static const char *const first_for_subject[] = {"arguments", "explore", "diff",
                                                    "reentry",   "module",  NULL};
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    int first_count = 0;
    for (const TargetInfo *target = target_catalog; target < target_catalog + TARGET_COUNT; target++) {
        bool is_first = gate->subject && g_strv_contains(first_for_subject, target->name);
        if (gate_runs_target(gate, target))
            g_ptr_array_insert(targets, is_first ? first_count++ : -1, (void *)target);
    }
    return fuzz_for(gate, targets, seconds);
}

static double total_of(json_t *summary, const char *counter) {
    double total = 0;
    const char *name;
    json_t *target;
    json_object_foreach(json_object_get(summary, "targets"), name, target) {
        total += number_at(target, counter);
    }
    return total;
}

void step_fuzzing(Gate *gate, json_t *entry) {
    for (guint i = 0; i < gate->failing->len; i++)
        g_remove(gate->failing->pdata[i]);
    g_auto(Inputs) seeds = inputs_of_corpus(gate->folder, NULL);
    g_autoptr(GString) aimed = g_string_new(NULL);
    gint64 started = g_get_monotonic_time();
    bool is_clean = (!gate->aim || fuzz_changed_lines(gate, started, aimed)) &&
                    fuzz_everything(gate, seconds_until(gate, started, gate->subject ? 100 : FUZZED_PERCENT));
    g_auto(Inputs) new_inputs = inputs_of_corpus(gate->folder, &seeds);
    if (is_clean && gate->aim)
        aim_add_new_inputs(gate, &new_inputs);
    gate->deadline = in_seconds(seconds_until(gate, started, 100));
    is_clean = is_clean && (gate->subject || inputs_pass(gate, &new_inputs, SANITIZER_MEMORY, NULL));
    if (gate->too_late)
        g_string_append_printf(aimed, "; %u of %u new inputs were not checked under MSan, for lack of time",
                               gate->too_late, inputs_count(&new_inputs));
    json_auto_t *summary = summary_load(gate->folder);
    step_counts(entry, total_of(summary, "passed"), total_of(summary, "failed"),
                total_of(summary, "not_checked"));
    json_object_set(entry, "not_checked_reasons", json_object_get(summary, "not_checked_reasons"));
    if (cli_is_interrupted())
        return step_ends(entry, STEP_NOT_RUN, "it was interrupted");
    g_autofree char *counts = report_counts(entry);
    if (is_clean && number_at(entry, "passed") == 0)
        return step_ends(entry, STEP_SKIPPED, "no input passed in its time: %s", counts);
    step_ends(entry, is_clean ? STEP_PASSED : STEP_FAILED,
              "%.0f runs, of which %.0f were compared with CPython; %s%s", total_of(summary, "execs"),
              total_of(summary, "compared"), counts, aimed->str);
}
