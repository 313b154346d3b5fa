#include "fuzz/gate/regressions.h"

#include "oracle/files.h"

static GStrv read_listed(void) {
    AUTO_FREE char *path = shipped_path(UNCHECKED_LIST);
    g_autofree char *text = NULL;
    GStrv lines = g_strsplit(path && g_file_get_contents(path, &text, NULL, NULL) ? text : "", "\n", -1);
    for (char **line = lines; *line; line++)
        (*line)[strcspn(g_strchug(*line), " \t\r")] = '\0';
    return lines;
}

json_t *regressions_unchecked(const Inputs *regressions, GHashTable *unchecked) {
    g_auto(GStrv) listed = read_listed();
    json_t *items = json_array();
    for (int i = 0; i < TARGET_COUNT; i++) {
        for (guint j = 0; j < regressions->paths[i]->len; j++) {
            const char *path = regressions->paths[i]->pdata[j],
                       *reason = g_hash_table_lookup(unchecked, path);
            g_autofree char *name = g_strconcat(target_catalog[i].name, strrchr(path, '/'), NULL);
            if (!reason || g_strv_contains((const char *const *)listed, name))
                continue;
            g_autofree char *place = g_strconcat("corpus/regressions/", name, NULL),
                            *text = g_strconcat("not checked: ", reason, NULL);
            json_array_append_new(items, json_pack("{so so sb}", "name", cli_json_text(place, -1), "text",
                                                   cli_json_text(text, -1), "fails", true));
        }
    }
    return items;
}
