#include "fuzz/score/together.h"

#include "fuzz/base/spawn.h"
#include "fuzz/base/store.h"
#include "fuzz/campaign/engine.h"
#include "fuzz/score/hunt.h"
#include "fuzz/score/tally.h"
#include "fuzz/triage/findings.h"
#include "fuzz/triage/signature.h"

#include <glib/gstdio.h>
#include <string.h>

typedef struct {
    const Together *together;
    Switches switches;
    json_t *results, *unattributed;
} Scoring;

static bool uses(const Together *together, const char *engine) {
    return together->seconds && (!together->engine || g_str_equal(together->engine, engine));
}

static void build(const Scoring *scoring, bool only_replay) {
    const Together *together = scoring->together;
    const char *builds[] = {"replay", uses(together, "libfuzzer") ? "libfuzzer" : NULL,
                            uses(together, "afl") ? "afl" : NULL, uses(together, "msan") ? "msan" : NULL,
                            uses(together, "msan") ? "msan-replay" : NULL};
    for (size_t i = 0; i < (only_replay ? 1 : G_N_ELEMENTS(builds)); i++) {
        if (builds[i] && !tree_build(&scoring->switches.tree, builds[i]))
            cli_fail("those faults do not build together: run make, and if that works, try another --seed");
    }
}

/* Sets the result's field `stage`, and returns it. */
static json_t *record_catch(json_t *result, const char *stage, const TargetInfo *target, const char *log) {
    g_autofree char *evidence = NULL;
    const char *detector = hunt_detector(log, &evidence);
    json_t *catch = json_pack("{ss ss so}", "detector", detector, "target", target->name, "evidence",
                              cli_json_text(evidence, -1));
    json_object_set_new(result, stage, catch);
    return catch;
}

/* A fault that fails nearly every program is none that an interpreter ships, and would hide the others. */
static void take_out_trivial_faults(Scoring *scoring) {
    static const char program[] = "import math\nclass New(object): pass\nclass Old: pass\n"
                                  "def call(kind): return kind()\nprint len([call(New), call(Old)])\n";
    Switches *switches = &scoring->switches;
    g_autoptr(GBytes) content = g_bytes_new_static(program, strlen(program));
    store_write(switches->tree.folder, "trivial.py", content);
    g_autofree char *path = g_build_filename(switches->tree.folder, "trivial.py", NULL);
    g_autofree char *all = g_strnfill(switches->count, '1');
    g_autoptr(GPtrArray) logs =
        switches_blame(switches, &(Trial){{target_find("diff"), &path, 1}, "replay"}, all);
    for (int i = 0; i < switches->count; i++) {
        if (!logs->pdata[i])
            continue;
        json_object_update_new(json_array_get(scoring->results, i),
                               json_pack("{sb sb ss ss}", "covered", true, "caught", false, "verdict",
                                         "trivial", "reason",
                                         "a program of five lines fails, so it was taken out"));
        switches_take_out(switches, i);
    }
}

/* A fault that is caught is switched off, so that it hides no other. */
static void replay_batch(Scoring *scoring, InputBatch left, char *on) {
    while (left.count && strchr(on, '1')) {
        g_autoptr(GString) log = switches_replay(&scoring->switches, &(Trial){left, "replay", true}, on);
        if (!log)
            return;
        guint passed = MAX(batch_count_begun(left, log), 1) - 1;
        g_autoptr(GPtrArray) logs =
            switches_blame(&scoring->switches, &(Trial){{left.target, left.paths + passed, 1}, "replay"}, on);
        bool is_blamed = false;
        for (guint i = 0; i < logs->len; i++) {
            if (!logs->pdata[i])
                continue;
            record_catch(json_array_get(scoring->results, i), "corpus", left.target, logs->pdata[i]);
            on[i] = '0';
            is_blamed = true;
        }
        if (!is_blamed) {
            cli_note("an input of %s fails, but not because of any one fault", left.target->name);
            passed++;
        }
        left = (InputBatch){left.target, left.paths + passed, left.count - passed};
    }
}

static void replay_corpus(Scoring *scoring) {
    g_autoptr(GArray) batches = reach_batches(&scoring->switches.tree, scoring->together->targets);
    g_autofree char *on = g_strnfill(scoring->switches.count, '1');
    for (guint i = 0; i < batches->len; i++)
        replay_batch(scoring, batch_inputs(&g_array_index(batches, Batch, i)), on);
}

/* The tree's py27fuzz is a copy of this one, and puts the targets in the sandbox itself. */
static void run_campaign(const Scoring *scoring, const char *folder) {
    const Together *together = scoring->together;
    g_autofree char *command = tree_path(&scoring->switches.tree, "build/py27fuzz");
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, command, "run", "--no-seeds", "--no-coverage", "--out", folder,
                            "--reference", together->reference->path, NULL);
    engine_add(words, "--time=%ds", together->seconds);
    engine_add(words, "--jobs=%d", cli_jobs);
    if (together->engine)
        engine_add(words, "--engine=%s", together->engine);
    if (together->targets)
        g_strv_builder_addv(words, (const char **)together->targets);
    g_auto(GStrv) argv = g_strv_builder_end(words);
    g_auto(Spawned) campaign = spawn_with(&(SpawnOptions){.shows_errors = true}, (const char *const *)argv);
    if (!campaign.started || !store_holds(folder, "summary.json"))
        cli_fail("the campaign did not start: fix what it reports");
}

static bool fails_alike(const char *log, const char *other) {
    g_auto(Signature) ours = signature_from_log(log), theirs = signature_from_log(other);
    return g_str_equal(ours.key, theirs.key);
}

/* An input may run into several faults. Its finding is that of the one which strikes first when all are on.
 * Returns that one's number and sets its log, or returns -1. */
static int fault_behind(const Switches *switches, const Trial *trial, char **log) {
    g_autofree char *all = g_strnfill(switches->count, '1');
    g_autoptr(GString) with_all = switches_replay(switches, trial, all);
    g_autoptr(GPtrArray) logs = with_all ? switches_blame(switches, trial, all) : NULL;
    int found = -1;
    for (int i = 0; logs && i < switches->count; i++) {
        if (logs->pdata[i] && (found < 0 || fails_alike(logs->pdata[i], with_all->str)))
            found = i;
    }
    *log = found < 0 ? NULL : g_strdup(logs->pdata[found]);
    return found;
}

static void attribute(Scoring *scoring, const char *folder, const Finding *finding, GDateTime *start) {
    g_autofree char *path = record_path(folder, finding, "input"), *log = NULL;
    Trial trial = {{target_find(finding->target ?: ""), &path, 1}, "replay"};
    int number = trial.inputs.target ? fault_behind(&scoring->switches, &trial, &log) : -1;
    if (number < 0 && trial.inputs.target && uses(scoring->together, "msan")) {
        trial.build = "msan-replay";
        number = fault_behind(&scoring->switches, &trial, &log);
    }
    g_autoptr(GDateTime) seen = g_date_time_new_from_iso8601(finding->first_seen, NULL);
    double seconds = (double)(MAX(g_date_time_difference(seen, start), 0) / G_TIME_SPAN_SECOND);
    g_autofree char *title = g_strconcat(finding->kind, " ", finding->title, NULL);
    g_autoptr(GBytes) input = store_read(path);
    g_autofree char *encoded =
        input ? g_base64_encode(g_bytes_get_data(input, NULL), g_bytes_get_size(input)) : NULL;
    json_auto_t *entry = json_pack("{sf so ss? ss?}", "seconds", seconds, "finding", cli_json_text(title, -1),
                                   "target", finding->target, "input", encoded);
    if (number < 0) {
        json_array_append(scoring->unattributed, entry);
        return;
    }
    json_t *result = json_array_get(scoring->results, number), *earlier = json_object_get(result, "fuzzing");
    if (!earlier || seconds < number_at(earlier, "seconds"))
        json_object_update(record_catch(result, "fuzzing", trial.inputs.target, log), entry);
}

static void fuzz(Scoring *scoring) {
    g_autofree char *folder = g_build_filename(scoring->switches.tree.folder, "campaign", NULL);
    g_autoptr(GDateTime) start = g_date_time_new_now_utc();
    run_campaign(scoring, folder);
    g_autoptr(GPtrArray) findings = findings_load(folder);
    cli_note("blaming %u findings on their faults", findings->len);
    for (guint i = 0; i < findings->len; i++)
        attribute(scoring, folder, findings->pdata[i], start);
}

/* The optimised code of the site's file with that text, or NULL. */
static GBytes *object_code(const Tree *tree, const Site *site, const char *text) {
    g_autofree char *goal =
        g_strdup_printf("build/obj/release/%.*so", (int)strlen(site->file) - 1, site->file);
    g_autofree char *path = tree_path(tree, goal);
    tree_write(tree, site->file, text);
    g_remove(path);
    return tree_make(tree, goal, "DEBUG=") ? store_read(path) : NULL;
}

static bool compiles_alike(const Tree *tree, const Site *site) {
    g_autofree char *text =
        g_strdup_printf("%.*s%s%s", site->start, site->text, site->replacement, site->text + site->end);
    g_autoptr(GBytes) sound = object_code(tree, site, site->text), mutant = object_code(tree, site, text);
    return sound && mutant && g_bytes_equal(sound, mutant);
}

static const char *why_unproved(const Switches *switches, int number) {
    if (!switches_noted(switches, number, "ran"))
        return "no target runs the line on the corpus";
    if (switches->sites[number].kind != DROP_HOLD)
        return "the corpus runs the line, and does not need the check";
    return switches_noted(switches, number, "unheld") ? "nothing else holds the object, so it may be real"
                                                      : "the object was held otherwise whenever the line ran";
}

/* This overwrites the tree's sources. */
static void judge(const Switches *switches, int number, json_t *result) {
    bool caught = json_object_get(result, "corpus") || json_object_get(result, "fuzzing");
    bool equivalent = !caught && compiles_alike(&switches->tree, &switches->sites[number]);
    const char *reason = caught       ? NULL
                         : equivalent ? "its object code is the same"
                                      : why_unproved(switches, number);
    json_object_update_new(result,
                           json_pack("{sb sb ss ss*}", "covered", switches_noted(switches, number, "ran"),
                                     "caught", caught, "verdict",
                                     caught       ? "real"
                                     : equivalent ? "equivalent"
                                                  : "unproved",
                                     "reason", reason));
}

static void add_up(json_t *score, const json_t *result) {
    const json_t *corpus = json_object_get(result, "corpus"), *fuzzing = json_object_get(result, "fuzzing");
    json_t *tallies[] = {score, tally_within(json_object_get(score, "kinds"), text_at(result, "kind"))};
    for (size_t i = 0; i < G_N_ELEMENTS(tallies); i++) {
        tally_add(tallies[i], "mutants", true);
        tally_add(tallies[i], "caught", corpus || fuzzing);
        tally_add(tallies[i], "caught_by_corpus", corpus);
        tally_add(tallies[i], "caught_by_fuzzing", fuzzing);
        tally_add(tallies[i], "equivalent", g_str_equal(text_at(result, "verdict"), "equivalent"));
        tally_add(tallies[i], "trivial", g_str_equal(text_at(result, "verdict"), "trivial"));
        tally_add(tallies[i], "unproved", g_str_equal(text_at(result, "verdict"), "unproved"));
    }
    if (corpus || fuzzing)
        tally_add(json_object_get(score, "detectors"), text_at(fuzzing ?: corpus, "detector"), true);
}

json_t *together_score(const Together *together) {
    g_auto(Tree) tree = tree_plant(together->root, together->build, "");
    Scoring scoring = {
        together, {tree, together->sites, together->count, together->reference}, json_array(), json_array()};
    for (int i = 0; i < together->count; i++)
        json_array_append_new(scoring.results, site_json(&together->sites[i]));
    cli_note("building with %d faults", together->count);
    switches_plant(&scoring.switches);
    build(&scoring, true);
    take_out_trivial_faults(&scoring);
    build(&scoring, false);
    cli_note("replaying the corpus");
    replay_corpus(&scoring);
    if (together->seconds)
        fuzz(&scoring);
    json_t *score = json_pack("{si sb sb si s{} s{} so so}", "format", 1, "together", true, "oracle", true,
                              "fuzzing_seconds", together->seconds, "kinds", "detectors", "results",
                              scoring.results, "unattributed", scoring.unattributed);
    for (int i = 0; i < together->count; i++) {
        if (!json_object_get(json_array_get(scoring.results, i), "verdict"))
            judge(&scoring.switches, i, json_array_get(scoring.results, i));
        add_up(score, json_array_get(scoring.results, i));
    }
    return score;
}
