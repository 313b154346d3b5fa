#include "fuzz/score/hunt.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/engine.h"
#include "fuzz/triage/pattern.h"
#include "fuzz/triage/signature.h"
#include "reports/fields.h"

#include <string.h>

enum { FUZZED_TARGETS = 2 };

typedef struct {
    const Hunt *hunt;
    const Site *site;
    Tree tree;
    GArray *ranking;
    double seconds; /* spent in running the mutant */
    json_t *result;
    bool needed_reference; /* to run the input that caught it, whatever the detector */
} Chase;

static GString *replay_with(const Chase *chase, const Tree *owner, const Batch *batch, const char *build,
                            const Interpreter *reference) {
    g_autofree char *program = tree_program(owner, batch->target, build);
    return tree_replay(&chase->tree, batch_inputs(batch), program, reference);
}

/* What a target reports only when it has a reference is the oracle's catch. */
static bool needs_oracle(const Chase *chase, const Batch *batch, const char *evidence) {
    if (!chase->hunt->reference || !g_str_has_prefix(evidence, FINDING_MARK))
        return false;
    g_autoptr(GString) log = replay_with(chase, &chase->tree, batch, "replay", NULL);
    return !log || !pattern_is_in("^" FINDING_MARK, log->str);
}

static const char *detector_of(const Signature *signature, const char *log) {
    if (g_str_equal(signature->kind, KIND_UNHELD))
        return "borrow";
    if ((signature->counts != COUNTS_SOUND && !*signature->reporter) ||
        g_str_has_prefix(signature->opening, "py27: after the reset"))
        return "refcount";
    if (g_str_equal(signature->kind, KIND_HANG) || pattern_is_in("^" ENDING_MARK "ran out of time", log))
        return "hang";
    if (*signature->reporter)
        return g_str_equal(signature->reporter, REPORTER_UBSAN)  ? "ubsan"
               : g_str_equal(signature->reporter, REPORTER_MSAN) ? "msan"
                                                                 : "asan";
    return signature_is_in(log) ? "invariant" : "crash";
}

const char *hunt_detector(const char *log, char **evidence) {
    g_auto(Signature) signature = signature_from_log(log);
    g_autoptr(GMatchInfo) ending = signature_is_in(log) ? NULL : pattern_find("^" ENDING_MARK ".*", log);
    *evidence = ending ? g_match_info_fetch(ending, 0) : g_strdup(signature.opening);
    return detector_of(&signature, log);
}

static void record_catch(Chase *chase, const Batch *batch, const char *stage, const char *log) {
    g_autofree char *evidence = NULL;
    const char *detector = hunt_detector(log, &evidence);
    if (needs_oracle(chase, batch, evidence))
        detector = "oracle";
    json_object_update_new(chase->result,
                           json_pack("{sb ss ss ss sf so}", "caught", true, "detector", detector, "target",
                                     batch->target->name, "stage", stage, "seconds", chase->seconds,
                                     "evidence", cli_json_text(evidence, -1)));
}

typedef enum { PASSED, CAUGHT, FAILS_ANYWAY } Attempt;

static Attempt try_batch(Chase *chase, const Batch *batch, const char *build, const char *stage) {
    /* MSan has nothing to add to what the oracle has seen. */
    const Interpreter *reference = g_str_equal(build, "replay") ? chase->hunt->reference : NULL;
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(GString) log = replay_with(chase, &chase->tree, batch, build, reference);
    chase->seconds += g_timer_elapsed(timer, NULL);
    if (!log)
        return PASSED;
    g_autoptr(GString) control = replay_with(chase, chase->hunt->sound, batch, build, reference);
    if (control)
        return FAILS_ANYWAY;
    record_catch(chase, batch, stage, log->str);
    return CAUGHT;
}

static void require_build(const Chase *chase, const char *build) {
    if (!tree_build(&chase->tree, build))
        cli_fail("the %s build of a mutant of %s failed: make room in %s", build, chase->site->file,
                 g_get_tmp_dir());
}

static bool runs_the_line(const Reach *reach) {
    return reach->runs != 0;
}

/* The oracle gives a program that needs the host to py27-asan, whose lines are not counted. */
static bool may_run_it_unseen(const Reach *reach) {
    return reach->runs == 0 && reach->batch->target->needs_reference;
}

static bool replay_corpus(Chase *chase, const char *build, bool (*is_wanted)(const Reach *)) {
    for (guint i = 0; i < chase->ranking->len; i++) {
        const Reach *reach = &g_array_index(chase->ranking, Reach, i);
        if (!is_wanted(reach))
            continue;
        Attempt attempt = try_batch(chase, reach->batch, build, "corpus");
        if (attempt == FAILS_ANYWAY)
            cli_fail("the corpus of %s fails with no mutant: see why with py27fuzz run %s",
                     reach->batch->target->name, reach->batch->target->name);
        if (attempt == CAUGHT)
            return true;
    }
    return false;
}

/* Returns the paths of the inputs that the engine blames. */
static GPtrArray *run_engine(Chase *chase, const Batch *seeds, int seconds) {
    const Tree *tree = &chase->tree;
    g_autofree char *corpus = g_build_filename(tree->folder, ENGINE_SEEDS, NULL);
    store_make_empty(corpus);
    corpus_add(corpus, seeds->target, seeds->inputs);
    g_autofree char *program = tree_program(tree, seeds->target, "libfuzzer");
    g_autofree char *dictionary = target_dictionary(seeds->target);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GStrvBuilder) unused = g_strv_builder_new();
    libfuzzer_engine.command(&(EngineSetting){seeds->target, program, dictionary, .mutator = TRUE}, words,
                             unused);
    engine_add(words, "-max_total_time=%d", seconds);
    engine_add(words, "-seed=%u", chase->hunt->seed + 1);
    engine_add(words, "-exact_artifact_path=blamed-%s", seeds->target->name);
    g_auto(GStrv) argv = g_strv_builder_end(words);
    g_autoptr(GTimer) timer = g_timer_new();
    tree_run(tree, (const char *const *)argv, chase->hunt->reference, seconds + 4 * INPUT_SECONDS);
    chase->seconds += g_timer_elapsed(timer, NULL);
    GPtrArray *blamed = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *name = g_strdup_printf("^blamed-%s$", seeds->target->name);
    engine_collect(blamed, tree->folder, ".", name);
    return blamed;
}

static bool fuzz_from(Chase *chase, const Batch *seeds, int seconds) {
    g_autoptr(GPtrArray) blamed = run_engine(chase, seeds, seconds);
    Attempt attempt =
        blamed->len ? try_batch(chase, &(Batch){seeds->target, blamed}, "replay", "fuzzing") : PASSED;
    if (attempt == FAILS_ANYWAY) {
        g_autoptr(GBytes) input = store_read(blamed->pdata[0]);
        g_autofree char *text = g_base64_encode(g_bytes_get_data(input, NULL), g_bytes_get_size(input));
        cli_note("this input of %s, in base64, fails with no mutant: %s", seeds->target->name, text);
    }
    return attempt == CAUGHT;
}

/* The most promising targets share the time, each from its best batch. */
static void fuzz(Chase *chase) {
    g_autoptr(GPtrArray) tried = g_ptr_array_new();
    int left = chase->hunt->fuzzing_seconds;
    for (guint i = 0; i < chase->ranking->len && left > 0; i++) {
        const Batch *batch = g_array_index(chase->ranking, Reach, i).batch;
        if (g_ptr_array_find(tried, batch->target, NULL))
            continue;
        int share = MAX(left / (FUZZED_TARGETS - (int)tried->len), 1);
        if (fuzz_from(chase, batch, share))
            return;
        g_ptr_array_add(tried, (void *)batch->target);
        left -= share;
    }
}

static void pursue(Chase *chase, bool may_be_used) {
    if (may_be_used) {
        if (replay_corpus(chase, "replay", runs_the_line))
            return;
        require_build(chase, "msan-replay");
        if (replay_corpus(chase, "msan-replay", runs_the_line))
            return;
    }
    chase->needed_reference = chase->hunt->reference && replay_corpus(chase, "replay", may_run_it_unseen);
    if (chase->needed_reference)
        return;
    if (chase->hunt->fuzzing_seconds > 0) {
        require_build(chase, "libfuzzer");
        fuzz(chase);
    }
}

/* The oracle ended the chase early, so it is taken up again with no reference. */
static bool is_caught_without_oracle(const Chase *chase) {
    if (!chase->needed_reference && !g_str_equal(text_at(chase->result, "detector"), "oracle"))
        return flag_at(chase->result, "caught");
    Hunt alone = *chase->hunt;
    alone.reference = NULL;
    json_auto_t *result = json_object();
    pursue(&(Chase){&alone, chase->site, chase->tree, chase->ranking, .result = result}, true);
    return flag_at(result, "caught");
}

json_t *hunt_mutant(const Hunt *hunt, const Site *site) {
    g_autofree char *root = tree_path(hunt->sound, "."), *build = tree_path(hunt->sound, "build");
    g_autofree char *diff = site_diff(site);
    g_auto(Tree) tree = tree_plant(root, build, diff);
    if (!tree_build(&tree, "replay"))
        return NULL;
    g_autoptr(GArray) ranking = reach_rank(hunt->batches, site);
    gint64 runs = g_array_index(ranking, Reach, 0).runs;
    Chase chase = {hunt, site, tree, ranking, .result = site_json(site)};
    json_object_update_new(chase.result, json_pack("{sb sb}", "covered", runs > 0, "caught", false));
    pursue(&chase, runs != 0);
    json_object_set_new(chase.result, "caught_without_oracle",
                        json_boolean(is_caught_without_oracle(&chase)));
    return chase.result;
}
