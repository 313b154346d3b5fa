#include "fuzz/campaign/stint.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/history.h"
#include "fuzz/campaign/summary.h"
#include "reports/fields.h"

Stint stint_begin(const Campaign *campaign) {
    /* A check runs several campaigns in one process. */
    static int count;
    g_autofree char *name =
        count++ ? g_strdup_printf("%s-%d", store_stint(), count) : g_strdup(store_stint());
    gint64 started = g_get_real_time() - (g_get_monotonic_time() - campaign->started);
    return (Stint){campaign, g_build_filename(campaign->folder, "stints", name, NULL),
                   json_deep_copy(campaign->summary), json_array(), started / G_TIME_SPAN_MILLISECOND};
}

static void put_instance(json_t *own, const Stint *stint, json_t *totals, const Instance *instance) {
    const char *target = instance->target->name, *engine = instance->engine->name;
    json_t *entry = summary_instance(own, target, engine);
    json_object_update(entry, summary_instance(totals, target, engine));
    summary_add_counters(entry, summary_instance(stint->earlier, target, engine), -1);
    double last_gain = number_at(entry, "last_gain") - stint->campaign->earlier_seconds;
    json_object_set_new(entry, "last_gain", json_real(MAX(last_gain, 0)));
}

void stint_save(Stint *stint, json_t *totals, gboolean last) {
    static const char *const kept[] = {"state",   "seconds_left", "reference", "subject",
                                       "modules", "module_path",  "strict"};
    const Campaign *campaign = stint->campaign;
    json_auto_t *own = summary_new();
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        json_object_set(own, kept[i], json_object_get(totals, kept[i]));
    json_object_update_new(own, json_pack("{sI sf}", "started", (json_int_t)stint->started, "seconds",
                                          number_at(totals, "seconds") - campaign->earlier_seconds));
    for (guint i = 0; i < campaign->instances->len; i++)
        put_instance(own, stint, totals, &g_array_index(campaign->instances, Instance, i));
    summary_total(own);
    history_note(stint->folder, stint->history, own, last);
    summary_save(stint->folder, own);
}

void stint_clear(Stint *stint) {
    g_free(stint->folder);
    json_decref(stint->earlier);
    json_decref(stint->history);
}
