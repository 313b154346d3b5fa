#include "fuzz/triage/archives.h"

#include "fuzz/triage/pattern.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK_BYTES = 65536 };

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

typedef struct {
    Archive *archive;
    const char *folder;
    ArchiveBudget *budget;
    ArchiveComplaint *complain;
    void *context;
} Unpacking;

static Archive *new_reader(void) {
    Archive *archive = archive_read_new();
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_zip(archive);
    archive_read_support_format_raw(archive);
    archive_read_support_format_empty(archive);
    return archive;
}

static void complain_of_damage(const Unpacking *unpacking, const char *member) {
    g_autofree char *cause =
        g_strdup_printf("it cannot be unpacked (%s): get a whole copy, or unpack it yourself",
                        archive_error_string(unpacking->archive) ?: "damaged");
    unpacking->complain(member, cause, unpacking->context);
}

static void complain_of_limit(const Unpacking *unpacking) {
    g_autofree char *cause = g_strdup_printf(
        "the rest is beyond the limit of %d entries and %d MB for an archive: unpack it yourself",
        MOST_ARCHIVE_ENTRIES, MOST_ARCHIVE_MEGABYTES);
    unpacking->complain(NULL, cause, unpacking->context);
}

static void complain_of_writing(const Unpacking *unpacking, const char *member) {
    g_autofree char *cause =
        g_strdup_printf("it cannot be written (%s): unpack it yourself", g_strerror(errno));
    unpacking->complain(member, cause, unpacking->context);
}

/* A file that is not whole is removed. Returns whether the next entry may be read. */
static bool write_member(const Unpacking *unpacking, const char *name) {
    g_autofree char *path = g_build_filename(unpacking->folder, name, NULL),
                    *parent = g_path_get_dirname(path), *block = g_malloc(BLOCK_BYTES);
    FILE *file = g_mkdir_with_parents(parent, 0700) == 0 ? fopen(path, "wxe") : NULL;
    if (!file) {
        complain_of_writing(unpacking, name);
        return true;
    }
    la_ssize_t size;
    while ((size = archive_read_data(unpacking->archive, block, BLOCK_BYTES)) > 0 &&
           (unpacking->budget->bytes -= size) >= 0 && fwrite(block, size, 1, file) == 1)
        continue;
    if (fclose(file) == 0 && size == 0)
        return true;
    if (size < 0)
        complain_of_damage(unpacking, name);
    else if (unpacking->budget->bytes < 0)
        complain_of_limit(unpacking);
    else
        complain_of_writing(unpacking, name);
    remove(path);
    return unpacking->budget->bytes >= 0 && size != ARCHIVE_FATAL;
}

/* Returns whether the next entry may be read. */
static bool unpack_entry(const Unpacking *unpacking, struct archive_entry *entry) {
    const char *name = archive_entry_pathname(entry);
    if (--unpacking->budget->entries < 0) {
        complain_of_limit(unpacking);
        return false;
    }
    if (archive_entry_filetype(entry) == AE_IFDIR)
        return true;
    const char *cause = !name ? "its name cannot be read: unpack it yourself"
                        : archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry)
                            ? "it is a link or a special file: pack the file itself"
                        : pattern_is_in("(\\A|/)\\.\\.(/|\\z)", name)
                            ? "its path leads out of the archive: pack it without '..'"
                            : NULL;
    if (!cause)
        return write_member(unpacking, name);
    unpacking->complain(name ?: "?", cause, unpacking->context);
    return true;
}

static bool unpack(Unpacking unpacking, const char *path) {
    g_autoptr(Archive) archive = unpacking.archive = new_reader();
    struct archive_entry *entry;
    if (archive_read_open_filename(archive, path, BLOCK_BYTES) != ARCHIVE_OK) {
        complain_of_damage(&unpacking, NULL);
        return true;
    }
    int status = archive_read_next_header(archive, &entry), format = archive_format(archive);
    /* Zeros pass for an empty tar file. */
    if (archive_filter_count(archive) == 1 &&
        (format == ARCHIVE_FORMAT_RAW || (status == ARCHIVE_EOF && format != ARCHIVE_FORMAT_ZIP)))
        return false;
    if (format == ARCHIVE_FORMAT_RAW && status == ARCHIVE_OK) {
        g_autofree char *base = g_path_get_basename(path),
                        *name = pattern_replace("(?<=[^.])\\.\\w+\\z", base, "");
        write_member(&unpacking, name);
        return true;
    }
    while ((status == ARCHIVE_OK || status == ARCHIVE_WARN) && unpack_entry(&unpacking, entry))
        status = archive_read_next_header(archive, &entry);
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN && status != ARCHIVE_EOF)
        complain_of_damage(&unpacking, NULL);
    return true;
}

/* libarchive gives names in the locale's encoding, and none at all if that cannot spell them. */
bool archive_unpack(const char *path, const char *folder, ArchiveBudget *budget, ArchiveComplaint *complain,
                    void *context) {
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0), before = uselocale(unicode);
    bool is_archive = unpack((Unpacking){NULL, folder, budget, complain, context}, path);
    uselocale(before);
    if (unicode)
        freelocale(unicode);
    return is_archive;
}
