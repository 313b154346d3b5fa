#include "fuzz/campaign/history.h"

#include "fuzz/base/store.h"
#include "reports/fields.h"

json_t *history_load(const char *folder) {
    json_auto_t *history = store_read_json(folder, "history.json");
    if (!json_is_array(history) && store_holds(folder, "history.json"))
        cli_note("%s/history.json is damaged: the plots do without it", folder);
    return json_is_array(history) ? json_incref(history) : json_array();
}

static json_t *take_sample(const json_t *summary) {
    json_t *targets = json_object(), *target;
    const char *name;
    json_object_foreach(json_object_get(summary, "targets"), name, target) {
        json_object_set_new(targets, name,
                            json_pack("{sO sO sO}", "execs", json_object_get(target, "execs"), "seconds",
                                      json_object_get(target, "seconds"), "edges",
                                      json_object_get(target, "edges")));
    }
    return json_pack("{sf so}", "seconds", number_at(summary, "seconds"), "targets", targets);
}

static double time_of(const json_t *history, size_t index) {
    return number_at(json_array_get(history, index), "seconds");
}

void history_note(const char *folder, json_t *history, const json_t *summary, gboolean last) {
    double now = number_at(summary, "seconds"), interval = now / HISTORY_SAMPLES;
    size_t count = json_array_size(history);
    if (!last && count > 0 && now - time_of(history, count - 1) < interval)
        return;
    for (size_t i = 1; i < json_array_size(history);) {
        if (time_of(history, i) - time_of(history, i - 1) < interval / 2)
            json_array_remove(history, i);
        else
            i++;
    }
    json_array_append_new(history, take_sample(summary));
    store_write_json(folder, "history.json", history);
}
