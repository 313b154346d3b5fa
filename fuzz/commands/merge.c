/* py27fuzz merge */
#include "fuzz/cluster/merge.h"
#include "fuzz/campaign/options.h"
#include "fuzz/campaign/outcome.h"
#include "fuzz/campaign/publish.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/cluster/cluster.h"
#include "fuzz/cluster/stints.h"
#include "fuzz/cluster/task.h"
#include "reports/fields.h"

#include <glib/gstdio.h>

static const GOptionEntry options[] = {OUT_OPTION, {0}};

static gboolean is_same_folder(const char *one, const char *other) {
    GStatBuf first, second;
    return g_stat(one, &first) == 0 && g_stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* Each folder that is named, and those of any tasks that have not been taken into it. */
static GPtrArray *collect_sources(char **arguments) {
    GPtrArray *sources = g_ptr_array_new_with_free_func(g_free);
    for (; *arguments; arguments++) {
        if (is_same_folder(existing_campaign((char *[]){*arguments, NULL}), out_option))
            cli_fail("%s is the folder that is merged into: leave it out, or choose another with --out",
                     *arguments);
        g_ptr_array_add(sources, g_strdup(*arguments));
        g_ptr_array_extend_and_steal(sources, task_folders(*arguments));
    }
    return sources;
}

/* `subject` is NULL until a folder has had one. */
static void require_subject(const char *folder, char **subject) {
    json_auto_t *stints = json_object();
    stints_load(stints, folder);
    const char *name;
    json_t *stint;
    json_object_foreach(stints, name, stint) {
        const char *own = summary_subject(stint);
        *subject = *subject ?: g_strdup(own);
        if (!g_str_equal(own, *subject))
            cli_fail("%s holds a campaign against %s, and another is against %s: merge those of one subject",
                     folder, *own ? own : "py27", **subject ? *subject : "py27");
    }
}

static void name_unmerged(const char *source) {
    static const char *const files[] = {CHECK_FILE, "conformance.json", "suite.json", "score.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        if (store_holds(source, files[i]))
            cli_note("%s/%s is not merged, since it holds for that folder only", source, files[i]);
    }
    json_auto_t *summary = summary_read(source);
    if (json_object_size(json_object_get(summary, "targets")) && !store_holds(source, "stints"))
        cli_note("the counters of %s are dropped, since it has no stints/", source);
    if (json_object_get(summary, "error"))
        cli_note("%s ended with no verdict: %s", source, text_at(summary, "error"));
}

static CliStatus run(char **arguments) {
    g_autoptr(GPtrArray) sources = collect_sources(arguments);
    g_autofree char *subject = NULL;
    require_subject(out_option, &subject);
    for (guint i = 0; i < sources->len; i++)
        require_subject(sources->pdata[i], &subject);

    g_autofree char *folder = store_claim(out_option);
    cluster_settle(folder);
    json_auto_t *summary = summary_load(folder);
    guint dropped = 0;
    for (guint i = 0; i < sources->len; i++) {
        name_unmerged(sources->pdata[i]);
        dropped += merge_findings(sources->pdata[i], folder);
        dropped += merge_inputs(sources->pdata[i], folder, TRUE);
        stints_copy(sources->pdata[i], folder);
    }
    merge_reconcile(folder);
    g_autofree char *error = g_strdup_printf(
        "the merge dropped findings or failing inputs, %u in all: fix what it named, and merge again",
        dropped);
    summary_set_error(summary, dropped ? error : NULL);
    json_object_del(summary, "coverage"); /* of another corpus */
    json_object_update_new(summary, json_pack("{ss sf}", "state", STATE_FINISHED, "seconds_left", 0.0));
    merge_totals(folder, summary);
    return publish_and_conclude(folder);
}

CLI_COMMAND(.name = "merge", .arguments = "DIR...", .summary = "Join campaigns from any machines into one",
            .details =
                "It adds their corpus, findings, counters and history to --out, and writes its report. The "
                "folders\n"
                "that are named are only read. Nothing is counted twice, however often a folder is merged.",
            .options = options, .json = true, .run = run);
