#include "fuzz/campaign/seen.h"

#include "fuzz/cli/store.h"
#include "fuzz/gauge.h"

#include <glib/gstdio.h>
#include <string.h>

/* The file holds this, and then the places. */
typedef struct {
    gint64 size, seconds, nanoseconds;
} Stamp;

static Stamp build_stamp(const Lane *lane) {
    g_autofree char *program = target_program(lane->target, lane->engine->name);
    GStatBuf status = {0};
    g_stat(program, &status);
    return (Stamp){status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

guint seen_count(const guint8 *seen) {
    guint count = 0;
    for (int i = 0; i < GAUGE_PLACES; i++)
        count += seen[i] != 0;
    return count;
}

static char *seen_path(const char *campaign, const Lane *lane) {
    g_autofree char *name = lane_name(lane);
    return g_build_filename(campaign, "seen", name, NULL);
}

gboolean seen_refresh(const char *campaign, Lane *lane) {
    g_autofree char *path = seen_path(campaign, lane);
    g_autoptr(GBytes) saved = store_read(path);
    gsize size = 0;
    const guint8 *bytes = saved ? g_bytes_get_data(saved, &size) : NULL;
    Stamp stamp = build_stamp(lane);
    gboolean holds = size == sizeof stamp + GAUGE_PLACES && memcmp(bytes, &stamp, sizeof stamp) == 0;
    for (int i = 0; holds && i < GAUGE_PLACES; i++)
        lane->seen[i] |= bytes[sizeof stamp + i];
    return holds;
}

void seen_load(const char *campaign, Lane *lane, gboolean resume) {
    g_autofree char *path = seen_path(campaign, lane);
    lane->seen = g_malloc0(GAUGE_PLACES);
    if (!resume || !seen_refresh(campaign, lane))
        g_remove(path);
    lane->edges = seen_count(lane->seen);
}

void seen_add(const char *campaign, Lane *lane, const guint8 *more) {
    guint8 news = 0;
    for (int i = 0; i < GAUGE_PLACES; i++) {
        news |= more[i] & ~lane->seen[i];
        lane->seen[i] |= more[i];
    }
    if (!news)
        return;
    seen_refresh(campaign, lane);
    Stamp stamp = build_stamp(lane);
    GString *file = g_string_new_len((const char *)&stamp, sizeof stamp);
    g_autoptr(GBytes) content =
        g_string_free_to_bytes(g_string_append_len(file, (const char *)lane->seen, GAUGE_PLACES));
    g_autofree char *folder = g_build_filename(campaign, "seen", NULL), *name = lane_name(lane);
    store_write(folder, name, content);
}
