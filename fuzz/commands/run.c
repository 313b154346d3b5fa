/* py27fuzz run */
#include "fuzz/base/interrupt.h"
#include "fuzz/base/sides.h"
#include "fuzz/base/tools.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/coverage.h"
#include "fuzz/campaign/options.h"
#include "fuzz/campaign/outcome.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/campaign/publish.h"
#include "fuzz/campaign/seen.h"
#include "fuzz/campaign/subject_options.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/campaign/time_slice.h"
#include "fuzz/cluster/cluster.h"
#include "fuzz/cluster/task.h"
#include "fuzz/triage/symbols.h"
#include "oracle/files.h"
#include "reports/fields.h"

static char *time_option = "90s", *engine_option, *seeds_option, *slurm_option, *task_option;
static gboolean measure = TRUE, mutator = TRUE, shipped_seeds = TRUE;

static const GOptionEntry options[] = {
    {"time", 0, 0, G_OPTION_ARG_STRING, &time_option, "How long the whole command takes (default: 90s)",
     "20m"},
    {"engine", 0, 0, G_OPTION_ARG_STRING, &engine_option, "Use only this engine", "libfuzzer|afl|msan"},
    OUT_OPTION,
    {"seeds", 0, 0, G_OPTION_ARG_FILENAME, &seeds_option, "Add these inputs, in place of the seeds that ship",
     "DIR"},
    {"no-seeds", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &shipped_seeds,
     "Add none of the seeds that ship"},
    {"no-mutator", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &mutator, "Mutate Python as plain bytes"},
    {"no-coverage", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &measure,
     "Do not measure line and branch coverage"},
    {"slurm", 0, 0, G_OPTION_ARG_STRING, &slurm_option,
     "Run this many tasks on a Slurm cluster that shares the folder", "N"},
    {TASK_OPTION, 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &task_option},
    CLI_SUBJECT_OPTION,
    SUBJECT_OPTIONS("Fuzz this module of the subject"),
    CLI_REFERENCE_OPTION,
    {0},
};

static GPtrArray *choose_targets(char **names, const Interpreter *subject, const Interpreter *reference) {
    GPtrArray *targets = g_ptr_array_new();
    for (const TargetInfo *target = target_catalog; target < target_catalog + TARGET_COUNT; target++) {
        if (*names && !g_strv_contains((const char *const *)names, target->name))
            continue;
        if (subject && !cli_target_runs_on(target, subject))
            continue;
        if (target->needs_reference && !reference)
            cli_note("the target %s is left out, since it needs a reference", target->name);
        else
            g_ptr_array_add(targets, (void *)target);
    }
    if (targets->len == 0)
        cli_fail("no target is left to run: name another");
    return targets;
}

/* MSan has nothing to say about another implementation, and AFL++ lacks the mutator that knows its modules.
 */
static gboolean is_wanted(const Instance *instance) {
    const Engine *engine = instance->engine;
    if (engine_option)
        return g_str_equal(engine_option, engine->name);
    if (target_is_systematic(instance->target))
        return engine == &libfuzzer_engine;
    if (engine == &afl_engine && g_str_equal(instance->target->name, MODULE_TARGET))
        return !cli_subject_option && !module_options;
    /* Its programs are all new, so a second engine would only save the same differences again. */
    if (engine == &afl_engine && target_is_awkward(instance->target))
        return !cli_subject_option;
    return !(cli_subject_option && engine == &msan_engine);
}

/* Each target comes once before any comes again, and the main engines alternate, so that even a short
 * campaign tries every target and both of those. */
static GArray *choose_instances(const GPtrArray *targets) {
    GArray *instances = g_array_new(FALSE, TRUE, sizeof(Instance));
    for (guint round = 0; round < G_N_ELEMENTS(engines); round++) {
        for (guint i = 0; i < targets->len; i++) {
            guint shift = target_is_systematic(targets->pdata[0]) ? MAX(i, 1) - 1 : i;
            Instance instance = {targets->pdata[i],
                                 engines[round < MAIN_ENGINES ? (round + shift) % MAIN_ENGINES : round]};
            if (!is_wanted(&instance))
                continue;
            if (instance.engine == &afl_engine)
                g_free(tool_require(TOOL_AFL));
            g_free(target_program(instance.target, instance.engine->name));
            g_array_append_val(instances, instance);
        }
    }
    if (instances->len == 0)
        cli_fail("there is no engine '%s': choose libfuzzer, afl or msan", engine_option);
    return instances;
}

static void choose_sides(Campaign *campaign, char **names) {
    gboolean needs_reference = FALSE;
    for (char **name = names; *name; name++) {
        needs_reference |= target_named(*name)->needs_reference;
        if ((cli_subject_option || path_options) && !target_serves_subject(target_named(*name)))
            cli_fail("%s fuzzes py27 alone: leave it out, or leave out --subject", *name);
        if (module_options && !target_introspects(target_named(*name)))
            cli_fail("--module aims only the targets " MODULE_TARGET " and " EXPLORE_TARGET ": leave out %s",
                     *name);
    }
    subject_options_apply();
    /* py27 loads no extension. */
    gboolean fuzzes_reference = path_options && !cli_subject_option;
    campaign->reference = cli_reference(needs_reference || fuzzes_reference);
    if (fuzzes_reference)
        cli_subject_option = g_strdup(campaign->reference->path);
    campaign->subject = cli_subject_option ? cli_subject(campaign->reference) : NULL;
    if (campaign->subject || module_options)
        subject_options_check(campaign->subject ?: cli_subject(campaign->reference));
}

/* Counters and findings of two subjects would be mixed beyond telling. */
static void refuse_other_subject(const Campaign *campaign) {
    const char *earlier = summary_subject(campaign->summary);
    json_auto_t *subject = cli_interpreter_json(campaign->subject);
    if (*text_at(campaign->summary, "state") && !g_str_equal(earlier, text_at(subject, "path")))
        cli_fail("%s holds a campaign against %s: choose another folder with --out", campaign->folder,
                 *earlier ? earlier : "py27");
}

static void resume_target(Campaign *campaign, const TargetInfo *target, const GPtrArray *seeds) {
    g_autofree char *corpus = corpus_folder(campaign_commons(campaign), target);
    g_autoptr(GPtrArray) present = store_list(corpus);
    /* What the instances have seen is a promise that the corpus holds it. */
    const json_t *entry = json_object_get(json_object_get(campaign->summary, "targets"), target->name);
    gboolean is_whole = campaign->cluster || (present->len > 0 && present->len >= number_at(entry, "corpus"));
    corpus_adopt(corpus);
    /* The seeds that ship use other modules than those that are aimed at. */
    gboolean takes_shipped = shipped_seeds && !module_options;
    campaign->corpus_sizes[target_index(target)] = campaign->cluster ? present->len
                                                   : seeds           ? corpus_add_seeds(corpus, target, seeds)
                                                   : takes_shipped   ? corpus_seed(corpus, target)
                                                                     : present->len;
    for (guint i = 0; i < campaign->instances->len; i++) {
        Instance *instance = &g_array_index(campaign->instances, Instance, i);
        if (instance->target != target)
            continue;
        summary_resume(campaign->summary, instance);
        /* A subject may have been rebuilt, which renumbers its edges. */
        seen_load(campaign_commons(campaign), instance,
                  is_whole && (campaign->cluster || !campaign->subject));
    }
    for (int i = 0; i < ENGINE_COUNT; i++)
        time_slice_salvage(campaign, &(Instance){target, engines[i]});
}

static void resume(Campaign *campaign, const GPtrArray *targets, const GPtrArray *seeds) {
    campaign->earlier_seconds = number_at(campaign->summary, "seconds");
    json_object_del(campaign->summary, "coverage"); /* the corpus is about to change */
    summary_set_error(campaign->summary, NULL);
    g_ptr_array_unref(outcome_settle(campaign->folder, campaign->summary, TRUE));
    for (guint i = 0; i < targets->len; i++)
        resume_target(campaign, targets->pdata[i], seeds);
}

/* What a task is run with, beyond its folder and its jobs. */
static GStrv task_arguments(const Campaign *campaign, const GPtrArray *targets) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    engine_add(words, "--time=%s", time_option);
    g_strv_builder_add(words, "--no-coverage");
    if (!mutator)
        g_strv_builder_add(words, "--no-mutator");
    if (engine_option)
        engine_add(words, "--engine=%s", engine_option);
    if (campaign->reference)
        engine_add(words, "--reference=%s", campaign->reference->path);
    if (campaign->subject)
        engine_add(words, "--subject=%s", campaign->subject->path);
    subject_options_spell(words);
    for (const char *const *path = extra_readable_paths(); *path; path++)
        engine_add(words, "--allow-read=%s", *path);
    for (guint i = 0; i < targets->len; i++)
        g_strv_builder_add(words, ((const TargetInfo *)targets->pdata[i])->name);
    return g_strv_builder_end(words);
}

/* Its time counts over all its attempts. Findings do not make it a failed job. */
static CliStatus run_task(Campaign *campaign, GPtrArray *targets) {
    g_autofree char *folder = campaign->folder = task_claim(out_option, task_option);
    campaign->summary = summary_load(folder);
    campaign->cluster = out_option;
    resume(campaign, targets, NULL);
    campaign->end -= (gint64)(campaign->earlier_seconds * G_TIME_SPAN_SECOND);
    campaign_run(campaign);
    if (campaign->error)
        cli_fail("%s", campaign->error);
    return CLI_CLEAN;
}

/* What earlier runs in the folder have checked says nothing about this one. */
static void require_checked_input(Campaign *campaign, const json_t *before) {
    g_autofree char *reason = outcome_nothing_checked(campaign->summary, before);
    if (!reason || json_object_get(campaign->summary, "error"))
        return;
    summary_set_error(campaign->summary, reason);
    summary_save(campaign->folder, campaign->summary);
}

static void measure_coverage(Campaign *campaign) {
    publish(campaign->folder); /* in case the rest is cut short */
    if (cli_is_interrupted())
        cli_note("the report is written: wait for its coverage, or press Ctrl-C again");
    coverage_measure(campaign->folder, false);
    pending_finish(campaign);
}

static CliStatus run(char **arguments) {
    /* Line coverage is measured on py27, which says nothing of an extension. */
    measure &= !path_options;
    int tasks = slurm_option ? cluster_prepare(slurm_option, out_option) : 0;
    Campaign campaign = {.mutator = mutator,
                         .measures_coverage = measure,
                         .jobs = cli_jobs,
                         .started = g_get_monotonic_time()};
    campaign.end = campaign.started + (gint64)(cli_parse_seconds("--time", time_option) * G_TIME_SPAN_SECOND);
    char **names =
        module_options && !*arguments ? (char *[]){MODULE_TARGET, EXPLORE_TARGET, NULL} : arguments;
    choose_sides(&campaign, names);
    g_autoptr(GPtrArray) targets = choose_targets(names, campaign.subject, campaign.reference);
    if (task_option)
        task_stagger(targets);
    campaign.instances = choose_instances(targets);
    g_autoptr(GPtrArray) seeds =
        seeds_option ? cli_collect_files((char *[]){seeds_option, NULL}, NULL) : NULL;
    for (guint i = 0; seeds && i < targets->len; i++)
        corpus_require_usable(seeds, targets->pdata[i]);
    symbols_require_tool();
    if (measure)
        coverage_require_tools();
    if (!campaign.reference)
        cli_note("there is no reference, so nothing is compared with CPython: set PYTHON27, or run "
                 "py27fuzz reference --install");

    if (task_option)
        return run_task(&campaign, targets);

    g_autofree char *folder = campaign.folder = store_claim(out_option);
    gboolean has_job = cluster_settle(folder);
    campaign.summary = summary_load(folder);
    refuse_other_subject(&campaign);
    if (has_job && !tasks)
        cli_fail("a Slurm job is still at work in %s: add --slurm to watch it or to stop it", folder);
    if (!has_job)
        resume(&campaign, targets, seeds);
    g_auto(GStrv) words = task_arguments(&campaign, targets);
    json_auto_t *before = has_job ? NULL : json_deep_copy(campaign.summary);
    if (*text_at(before, "reason"))
        cli_note("this run will have no verdict while %s", text_at(before, "reason"));
    if (tasks)
        cluster_run(&campaign, has_job ? NULL : &(ClusterOrder){tasks, words});
    else
        campaign_run(&campaign);
    require_checked_input(&campaign, before);
    if (measure && !campaign.error)
        measure_coverage(&campaign);
    return publish_and_conclude(folder);
}

#define TARGET(name, input, operation_size, largest, needs_reference, traits, summary)                       \
    "\n  " #name ": " summary
static const char details[] =
    "By default it runs every target, under every engine, on every core. The same --out resumes. With\n"
    "--subject it fuzzes that interpreter, with every target but oom, refcount and heap. The targets:"
#include "fuzz/protocol/catalog.def"
    ;

CLI_COMMAND(.name = "run", .arguments = "[TARGET...]", .summary = "Run a fuzzing campaign",
            .details = details, .options = options, .json = true, .jobs = true, .run = run);
