#include "fuzz/bench/campaign.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/engine.h"
#include "oracle/files.h"
#include "reports/fields.h"

char *campaign_folder(void) {
    return g_build_filename(bench.scratch, "campaign", NULL);
}

GStrv campaign_prepare(const Order *order) {
    g_autofree char *folder = campaign_folder(), *seeds = g_build_filename(bench.scratch, "seeds", NULL);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    folder_remove(folder);
    engine_add(words, "%s/py27fuzz", order->build);
    g_strv_builder_add_many(words, "run", "--time", order->time, "--out", folder, "--no-coverage", "--json",
                            "--reference", bench.reference->path, NULL);
    engine_add(words, "--jobs=%d", order->jobs ?: 1);
    if (order->target)
        g_strv_builder_add_many(words, order->target, "--engine", order->engine ?: "libfuzzer", NULL);
    if (order->subject)
        g_strv_builder_add_many(words, "--subject", order->subject, NULL);
    /* It is what an empty corpus stands for, and every build takes it. */
    if (order->has_no_seeds) {
        g_autoptr(GBytes) trivial = g_bytes_new_static("\n", 1);
        store_write(seeds, "trivial", trivial);
        g_strv_builder_add_many(words, "--seeds", seeds, NULL);
    }
    return g_strv_builder_end(words);
}

static bool has_run(const json_t *summary) {
    const char *name;
    json_t *target;
    double runs = 0;
    json_object_foreach(json_object_get(summary, "targets"), name, target) {
        runs += number_at(target, "execs");
    }
    return runs > 0;
}

Measured campaign_measure(const Order *order, const char *item) {
    g_auto(GStrv) argv = campaign_prepare(order);
    g_auto(Timed) timed = bench_time((const char *const *)argv);
    json_auto_t *summary = json_loads(timed.out, JSON_ALLOW_NUL, NULL);
    /* An earlier build may well have faults that have been fixed since. */
    bool may_find = order->subject || g_strcmp0(order->build, bench.base) == 0;
    if (has_run(summary) &&
        (timed.succeeded || (may_find && json_array_size(json_object_get(summary, "findings")))))
        return (Measured){json_incref(summary), timed.cpu, timed.wall};
    g_autofree char *command = g_strjoinv(" ", argv);
    g_autofree char *reason = g_strconcat(command, " fails, finds a fault, or needs more time", NULL);
    bench_refuse(item, reason);
    return (Measured){0};
}

double measured_figure(const Measured *campaign, const char *target, const char *name) {
    return number_at(json_object_get(json_object_get(campaign->summary, "targets"), target), name);
}
