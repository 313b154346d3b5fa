#include "fuzz/cluster/stints.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/history.h"
#include "fuzz/campaign/summary.h"
#include "reports/fields.h"

#include <string.h>

enum { SILENT_SECONDS = 90 };

static double start_of(const json_t *stint) {
    return number_at(stint, "started") / 1000;
}

static double end_of(const json_t *stint) {
    return start_of(stint) + number_at(stint, "seconds");
}

gboolean stint_is_running(const json_t *stint) {
    return g_str_equal(text_at(stint, "state"), STATE_RUNNING) &&
           (double)g_get_real_time() / G_TIME_SPAN_SECOND < end_of(stint) + SILENT_SECONDS;
}

static gboolean is_later_copy(const json_t *stint, const json_t *other) {
    return !other || number_at(stint, "seconds") > number_at(other, "seconds");
}

void stints_load(json_t *stints, const char *folder) {
    g_autofree char *parent = g_build_filename(folder, "stints", NULL);
    g_autoptr(GPtrArray) paths = store_list(parent);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i], *name = strrchr(path, '/') + 1;
        g_autofree char *file = g_build_filename(path, "summary.json", NULL);
        gboolean is_written = g_file_test(file, G_FILE_TEST_EXISTS);
        json_auto_t *stint = summary_read(path);
        if (start_of(stint) > 0 && is_later_copy(stint, json_object_get(stints, name)))
            json_object_set(stints, name, stint);
        else if (start_of(stint) <= 0 && is_written && g_file_test(file, G_FILE_TEST_EXISTS))
            store_name_damaged(file, "what it counts is left out");
    }
}

void stints_copy(const char *from, const char *into) {
    json_auto_t *stints = json_object();
    stints_load(stints, from);
    const char *name;
    json_t *stint;
    json_object_foreach(stints, name, stint) {
        g_autofree char *source = g_build_filename(from, "stints", name, NULL),
                        *copy = g_build_filename(into, "stints", name, NULL);
        json_auto_t *present = summary_read(copy);
        if (!is_later_copy(stint, present))
            continue;
        json_auto_t *history = history_load(source);
        store_write_json(copy, "history.json", history);
        summary_save(copy, stint);
    }
}

static int by_start(gconstpointer a, gconstpointer b) {
    double left = start_of(*(json_t *const *)a), right = start_of(*(json_t *const *)b);
    return (left > right) - (left < right);
}

/* Gives each stint an "offset", the campaign's seconds at its start. Returns those at the end of the last. */
static double set_clock(json_t *stints, GPtrArray *in_order) {
    const char *name;
    json_t *stint;
    json_object_foreach(stints, name, stint) {
        g_ptr_array_add(in_order, stint);
    }
    g_ptr_array_sort(in_order, by_start);
    double idle = 0, end = 0;
    for (guint i = 0; i < in_order->len; i++) {
        stint = in_order->pdata[i];
        idle += MAX(start_of(stint) - end, 0);
        end = MAX(end, end_of(stint));
        json_object_set_new(stint, "offset", json_real(start_of(stint) - idle));
    }
    return end - idle;
}

static void raise_count(json_t *entry, const char *name, double count) {
    json_object_set_new(entry, name, json_integer((json_int_t)MAX(number_at(entry, name), count)));
}

static void add_instance(json_t *total, const json_t *instance, const json_t *stint) {
    summary_add_counters(total, instance, 1);
    raise_count(total, "edges", number_at(instance, "edges"));
    raise_count(total, "running",
                number_at(total, "running") + stint_is_running(stint) * number_at(instance, "running"));
    double gain = number_at(instance, "last_gain"), stability = number_at(instance, "stability");
    gain += gain > 0 ? number_at(stint, "offset") : 0;
    json_object_set_new(total, "last_gain", json_real(MAX(number_at(total, "last_gain"), gain)));
    if (stability > 0 && stability < (number_at(total, "stability") ?: G_MAXDOUBLE))
        json_object_set_new(total, "stability", json_real(stability));
}

static void add_stint(json_t *summary, const json_t *stint) {
    const char *name, *engine;
    json_t *target, *instance;
    json_object_foreach(json_object_get(stint, "targets"), name, target) {
        json_object_foreach(json_object_get(target, "engines"), engine, instance) {
            add_instance(summary_instance(summary, name, engine), instance, stint);
        }
    }
    static const char *const about_subject[] = {"subject", "modules", "module_path", "strict"};
    for (size_t i = 0; i < G_N_ELEMENTS(about_subject); i++)
        json_object_set(summary, about_subject[i], json_object_get(stint, about_subject[i]));
    if (!json_is_object(json_object_get(summary, "reference")))
        json_object_set(summary, "reference", json_object_get(stint, "reference"));
}

static void count_corpora(json_t *targets, const char *folder) {
    for (const TargetInfo *target = target_catalog; target < target_catalog + TARGET_COUNT; target++) {
        g_autofree char *corpus = corpus_folder(folder, target);
        g_autoptr(GPtrArray) paths = store_list(corpus);
        json_object_set_new(json_object_get(targets, target->name), "corpus", json_integer(paths->len));
    }
}

void stints_total(json_t *stints, const char *folder, json_t *summary) {
    const char *name;
    json_t *targets = json_object_get(summary, "targets"), *target;
    json_object_foreach(targets, name, target) {
        json_object_clear(target);
    }
    g_autoptr(GPtrArray) in_order = g_ptr_array_new();
    json_object_set_new(summary, "seconds", json_real(set_clock(stints, in_order)));
    for (guint i = 0; i < in_order->len; i++)
        add_stint(summary, in_order->pdata[i]);
    count_corpora(targets, folder);
    summary_total(summary);
}

static void add_sample(json_t *totals, const json_t *sample) {
    const char *name;
    json_t *target;
    json_object_foreach(json_object_get(sample, "targets"), name, target) {
        const json_t *total = json_object_get(totals, name);
        json_int_t execs = (json_int_t)(number_at(total, "execs") + number_at(target, "execs")),
                   edges = (json_int_t)MAX(number_at(total, "edges"), number_at(target, "edges"));
        double seconds = number_at(total, "seconds") + number_at(target, "seconds");
        json_object_set_new(totals, name,
                            json_pack("{sI sf sI}", "execs", execs, "seconds", seconds, "edges", edges));
    }
}

/* Each sample of the whole takes the stint's latest, and the last takes its summary. */
static void add_history(json_t *whole, json_t *stint, const char *folder) {
    json_auto_t *own = history_load(folder);
    json_array_append(own, stint);
    size_t index, taken = 0;
    json_t *sample;
    json_array_foreach(whole, index, sample) {
        double now = index + 1 < json_array_size(whole)
                         ? number_at(sample, "seconds") - number_at(stint, "offset")
                         : G_MAXDOUBLE;
        while (taken < json_array_size(own) && number_at(json_array_get(own, taken), "seconds") <= now)
            taken++;
        if (taken > 0)
            add_sample(json_object_get(sample, "targets"), json_array_get(own, taken - 1));
    }
}

void stints_write_history(json_t *stints, const char *folder) {
    g_autoptr(GPtrArray) in_order = g_ptr_array_new();
    double seconds = set_clock(stints, in_order);
    int steps = (int)CLAMP(seconds, 1, HISTORY_SAMPLES);
    json_auto_t *whole = json_array();
    for (int i = 0; i <= steps && in_order->len; i++)
        json_array_append_new(whole, json_pack("{sf s{}}", "seconds", seconds * i / steps, "targets"));
    const char *name;
    json_t *stint;
    json_object_foreach(stints, name, stint) {
        g_autofree char *own = g_build_filename(folder, "stints", name, NULL);
        add_history(whole, stint, own);
    }
    store_write_json(folder, "history.json", whole);
}
