#include "fuzz/campaign/store.h"

#include "oracle/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>

static void make_folder(const char *folder) {
    if (g_mkdir_with_parents(folder, 0777) != 0)
        cli_fail("cannot make %s (%s): choose another folder with --out", folder, g_strerror(errno));
}

char *store_claim(const char *folder) {
    make_folder(folder);
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) != 0)
        cli_fail("%s is in use by another campaign: wait for it, or choose another folder with --out",
                 folder);
    return g_canonicalize_filename(folder, NULL);
}

void store_make_empty(const char *folder) {
    make_folder(folder);
    folder_empty(folder);
}

GBytes *store_read(const char *path) {
    char *content;
    gsize size;
    return g_file_get_contents(path, &content, &size, NULL) ? g_bytes_new_take(content, size) : NULL;
}

void store_write(const char *folder, const char *name, GBytes *content) {
    make_folder(folder);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) error = NULL;
    gsize size;
    const char *bytes = g_bytes_get_data(content, &size);
    if (!g_file_set_contents_full(path, size ? bytes : "", (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666,
                                  &error))
        cli_fail("%s: make room, or choose another folder with --out", error->message);
}

void store_write_json(const char *folder, const char *name, const json_t *value) {
    g_autofree char *text = json_dumps(value, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    char *line = g_strconcat(text, "\n", NULL);
    g_autoptr(GBytes) content = g_bytes_new_take(line, strlen(line));
    store_write(folder, name, content);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *store_list(const char *folder) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (*name != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    g_ptr_array_sort(paths, by_name);
    return paths;
}
