#include "fuzz/score/switches.h"

#include "fuzz/base/store.h"

#include <string.h>

#define NOTES "notes"

/* Where the function before the site's ends. */
static const char *function_of(const Site *site) {
    return g_strrstr_len(site->text, site->start, "\n}") ?: site->text;
}

void switches_keep_compatible(GArray *sites) {
    g_autoptr(GHashTable) functions = g_hash_table_new(NULL, NULL);
    guint kept = 0;
    for (guint i = 0; i < sites->len; i++) {
        Site site = g_array_index(sites, Site, i);
        if (g_str_has_suffix(site.file, ".c") && g_hash_table_add(functions, (gpointer)function_of(&site)))
            g_array_index(sites, Site, kept++) = site;
    }
    g_array_set_size(sites, kept);
}

/* The number of the file's first fault from that offset on, or -1. */
static int next_in_file(const Switches *switches, const char *file, int offset) {
    int next = -1;
    for (int i = 0; i < switches->count; i++) {
        const Site *site = &switches->sites[i];
        if (site->file == file && site->start >= offset &&
            (next < 0 || site->start < switches->sites[next].start))
            next = i;
    }
    return next;
}

static void plant_file(const Switches *switches, const char *file, const char *original) {
    g_autoptr(GString) text = g_string_new("#include \"runtime/core/mutant.h\"\n#line 1\n");
    int copied = 0;
    for (int number; (number = next_in_file(switches, file, copied)) >= 0;) {
        const Site *site = &switches->sites[number];
        g_autofree char *digits = g_strdup_printf("%d", number);
        g_autoptr(GString) switched = g_string_new(site->switched);
        g_string_replace(switched, "@", digits, 0);
        g_string_append_printf(text, "%.*s%s", site->start - copied, original + copied, switched->str);
        copied = site->end;
    }
    tree_write(&switches->tree, file, g_string_append(text, original + copied)->str);
}

void switches_plant(const Switches *switches) {
    for (int i = 0; i < switches->count; i++) {
        if (next_in_file(switches, switches->sites[i].file, 0) == i)
            plant_file(switches, switches->sites[i].file, switches->sites[i].text);
    }
    g_autofree char *notes = g_build_filename(switches->tree.folder, NOTES, NULL);
    store_make_empty(notes);
}

void switches_take_out(Switches *switches, int number) {
    Site *site = &switches->sites[number];
    site->switched = g_strndup(site->text + site->start, site->end - site->start);
    plant_file(switches, site->file, site->text);
}

GString *switches_replay(const Switches *switches, const Trial *trial, const char *on) {
    g_autofree char *digits = g_strconcat("PY27_MUTANTS=", on, NULL);
    g_autofree char *notes = g_strconcat("PY27_MUTANT_NOTES=", switches->tree.folder, "/" NOTES, NULL);
    Tree tree = switches->tree;
    tree.settings = (const char *[]){digits, trial->takes_notes ? notes : NULL, NULL};
    g_autofree char *program = tree_program(&tree, trial->inputs.target, trial->build);
    return tree_replay(&tree, trial->inputs, program, switches->reference);
}

/* Bisects the faults from `low` up to `high`. */
static void blame_among(const Switches *switches, const Trial *trial, const char *on, int low, int high,
                        GPtrArray *logs) {
    g_autofree char *part = g_strnfill(switches->count, '0');
    memcpy(part + low, on + low, high - low);
    g_autoptr(GString) log = strchr(part, '1') ? switches_replay(switches, trial, part) : NULL;
    if (!log)
        return;
    if (strchr(part, '1') == strrchr(part, '1')) {
        logs->pdata[strchr(part, '1') - part] = g_strdup(log->str);
        return;
    }
    blame_among(switches, trial, on, low, (low + high) / 2, logs);
    blame_among(switches, trial, on, (low + high) / 2, high, logs);
}

GPtrArray *switches_blame(const Switches *switches, const Trial *trial, const char *on) {
    GPtrArray *logs = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(logs, switches->count);
    g_autofree char *none = g_strnfill(switches->count, '0');
    g_autoptr(GString) control = switches_replay(switches, trial, none);
    if (!control)
        blame_among(switches, trial, on, 0, switches->count, logs);
    return logs;
}

bool switches_noted(const Switches *switches, int number, const char *event) {
    g_autofree char *path = g_strdup_printf("%s/" NOTES "/%d-%s", switches->tree.folder, number, event);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}
