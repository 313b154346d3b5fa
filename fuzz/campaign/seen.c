#include "fuzz/campaign/seen.h"

#include "fuzz/base/store.h"
#include "fuzz/protocol/coverage_map.h"

#include <glib/gstdio.h>
#include <string.h>

/* The file holds this, and then the places. */
typedef struct {
    gint64 size, seconds, nanoseconds;
} Stamp;

static Stamp build_stamp(const Instance *instance) {
    g_autofree char *program = target_program(instance->target, instance->engine->name);
    GStatBuf status = {0};
    g_stat(program, &status);
    return (Stamp){status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

guint seen_count(const guint8 *seen) {
    guint count = 0;
    for (int i = 0; i < COVERAGE_MAP_PLACES; i++)
        count += seen[i] != 0;
    return count;
}

static char *seen_path(const char *campaign, const Instance *instance) {
    g_autofree char *name = instance_name(instance);
    return g_build_filename(campaign, "seen", name, NULL);
}

gboolean seen_refresh(const char *campaign, Instance *instance) {
    g_autofree char *path = seen_path(campaign, instance);
    g_autoptr(GBytes) saved = store_read(path);
    gsize size = 0;
    const guint8 *bytes = saved ? g_bytes_get_data(saved, &size) : NULL;
    Stamp stamp = build_stamp(instance);
    gboolean holds = size == sizeof stamp + COVERAGE_MAP_PLACES && memcmp(bytes, &stamp, sizeof stamp) == 0;
    for (int i = 0; holds && i < COVERAGE_MAP_PLACES; i++)
        instance->seen[i] |= bytes[sizeof stamp + i];
    return holds;
}

void seen_load(const char *campaign, Instance *instance, gboolean resume) {
    g_autofree char *path = seen_path(campaign, instance);
    instance->seen = g_malloc0(COVERAGE_MAP_PLACES);
    if (!resume || !seen_refresh(campaign, instance))
        g_remove(path);
    instance->edges = seen_count(instance->seen);
}

void seen_add(const char *campaign, Instance *instance, const guint8 *more) {
    guint8 news = 0;
    for (int i = 0; i < COVERAGE_MAP_PLACES; i++) {
        news |= more[i] & ~instance->seen[i];
        instance->seen[i] |= more[i];
    }
    if (!news)
        return;
    seen_refresh(campaign, instance);
    Stamp stamp = build_stamp(instance);
    GString *file = g_string_new_len((const char *)&stamp, sizeof stamp);
    g_autoptr(GBytes) content =
        g_string_free_to_bytes(g_string_append_len(file, (const char *)instance->seen, COVERAGE_MAP_PLACES));
    g_autofree char *folder = g_build_filename(campaign, "seen", NULL), *name = instance_name(instance);
    store_write(folder, name, content);
}
