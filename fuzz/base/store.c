#include "fuzz/base/store.h"

#include "oracle/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define LOCK_FILE "campaign.lock"

int store_writer;

static void make_folder(const char *folder) {
    if (g_mkdir_with_parents(folder, 0777) != 0)
        cli_fail("cannot make %s (%s): make room, or choose another folder with --out", folder,
                 g_strerror(errno));
}

gboolean store_holds(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static gboolean holds_summary(const char *folder) {
    json_auto_t *summary = store_read_json(folder, "summary.json");
    return json_object_get(summary, "format") && json_object_get(summary, "targets");
}

/* Whether its findings/ has a record, or is empty. */
static gboolean holds_findings(const char *folder) {
    g_autofree char *parent = g_build_filename(folder, "findings", NULL);
    g_autoptr(GPtrArray) paths = store_list(parent);
    for (guint i = 0; i < paths->len; i++) {
        if (store_holds(paths->pdata[i], "finding.json"))
            return TRUE;
    }
    return paths->len == 0 && g_file_test(parent, G_FILE_TEST_IS_DIR);
}

/* A user's own folder may well have a summary.json or a findings, so the names alone prove nothing. */
gboolean store_is_campaign(const char *folder) {
    return store_holds(folder, LOCK_FILE) || holds_summary(folder) || holds_findings(folder);
}

static void refuse_to_overwrite(const char *folder) {
    static const char *const names[] = {
        "corpus",     "coverage",    "coverage.info", "engine.log", "findings.sarif", "history.json",
        "index.html", "junit.xml",   "pending",       "report",     "seen",           "work",
        "summary.md", "check.json",  "stints",        "slurm",      "merged",         "summary.json",
        "findings",   "triage.json", "verify.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (store_holds(folder, names[i]))
            cli_fail("%s is no campaign's folder, and its %s would be overwritten: choose another with --out",
                     folder, names[i]);
    }
}

/* Unlike flock's, this kind of lock can be looked at without being taken. */
char *store_claim(const char *folder) {
    if (!store_is_campaign(folder))
        refuse_to_overwrite(folder);
    make_folder(folder);
    g_autofree char *path = g_build_filename(folder, LOCK_FILE, NULL);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0)
        cli_fail("cannot write in %s (%s): choose another folder with --out", folder, g_strerror(errno));
    if (fcntl(descriptor, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0)
        return g_canonicalize_filename(folder, NULL);
    if (errno != EAGAIN && errno != EACCES)
        cli_fail("cannot lock %s (%s): choose a folder on a file system that has locks", path,
                 g_strerror(errno));
    cli_fail("%s is in use by another campaign: wait for it, or choose another folder with --out", folder);
}

void store_break_lock(const char *folder) {
    g_autofree char *path = g_build_filename(folder, LOCK_FILE, NULL);
    if (g_remove(path) == 0)
        g_file_set_contents(path, "", 0, NULL);
}

const char *store_stint(void) {
    static gsize name;
    if (g_once_init_enter(&name))
        g_once_init_leave(&name, (gsize)g_strdup_printf("%08x%08x", g_random_int(), g_random_int()));
    return (const char *)name;
}

void store_name_damaged(const char *path, const char *consequence) {
    static GMutex lock;
    static GHashTable *named;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    named = named ?: g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(named, path) && g_hash_table_add(named, g_strdup(path)))
        cli_note("%s is damaged, so %s", path, consequence);
}

gboolean store_is_claimed(const char *folder) {
    g_autofree char *path = g_build_filename(folder, LOCK_FILE, NULL);
    struct flock lock = {.l_type = F_RDLCK};
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return FALSE;
    gboolean claimed = fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(descriptor);
    return claimed;
}

void store_make_empty(const char *folder) {
    make_folder(folder);
    folder_empty(folder);
}

void store_move(const char *from, const char *to) {
    if (g_rename(from, to) != 0)
        cli_fail("cannot move %s to %s (%s): check the folder's permissions", from, to, g_strerror(errno));
}

GBytes *store_read(const char *path) {
    char *content;
    gsize size;
    return g_file_get_contents(path, &content, &size, NULL) ? g_bytes_new_take(content, size) : NULL;
}

/* A kill can leave the partial file behind. It is hidden, and the next run uses the same name again. */
static void write_whole(const char *folder, const char *name, const char *bytes, gsize size,
                        GFileSetContentsFlags flags) {
    static int threads;
    static _Thread_local int thread;
    if (!thread)
        thread = g_atomic_int_add(&threads, 1) + 1;
    make_folder(folder);
    g_autofree char *partial = g_strdup_printf("%s/.partial-%d-%d", folder, store_writer, thread);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) error = NULL;
    g_remove(partial);
    if (g_file_set_contents_full(partial, size ? bytes : "", (gssize)size, flags, 0666, &error) &&
        g_rename(partial, path) == 0)
        return;
    const char *reason = error && error->code == G_FILE_ERROR_NOSPC ? g_strerror(ENOSPC)
                         : error                                    ? error->message
                                                                    : g_strerror(errno);
    g_remove(partial);
    cli_fail("cannot write %s (%s): make room, or choose another folder with --out", path, reason);
}

void store_write(const char *folder, const char *name, GBytes *content) {
    write_whole(folder, name, g_bytes_get_data(content, NULL), g_bytes_get_size(content),
                G_FILE_SET_CONTENTS_NONE);
}

void store_write_json(const char *folder, const char *name, const json_t *value) {
    g_autofree char *text = json_dumps(value, JSON_INDENT(2) | JSON_REAL_PRECISION(9));
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    write_whole(folder, name, line, strlen(line), G_FILE_SET_CONTENTS_DURABLE);
}

json_t *store_read_json(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return json_load_file(path, JSON_ALLOW_NUL, NULL);
}

GPtrArray *store_list(const char *folder) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (*name != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    cli_sort_strings(paths);
    return paths;
}
