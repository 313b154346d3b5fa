#include "fuzz/triage/tests/log_fuzzer.h"

#include "fuzz/triage/archives.h"
#include "fuzz/triage/log_reader.h"
#include "fuzz/triage/signature.h"
#include "oracle/files.h"

#include <ftw.h>
#include <string.h>

enum { BUDGET_ENTRIES = 8, BUDGET_BYTES = 1 << 16 };

static void check_report(const char *report, void *all) {
    g_assert(strlen(report) <= LONGEST_REPORT && !strpbrk(report, "\r\033"));
    g_auto(Signature) signature = signature_from_log(report);
    g_assert(*signature.kind && g_utf8_validate(signature.key, -1, NULL) && !strchr(signature.key, '\n'));
    g_string_append_len(all, report, (gssize)strlen(report) + 1);
}

static GString *read_in_pieces(const char *bytes, size_t size, size_t piece) {
    GString *all = g_string_new(NULL);
    LogReader *reader = log_reader_new(check_report, all);
    for (size_t at = 0; at < size; at += piece)
        log_reader_feed(reader, bytes + at, MIN(piece, size - at));
    log_reader_finish(reader);
    return all;
}

static char *scratch, *given, *unpacked;
static ArchiveBudget used;

static void remove_scratch(void) {
    scratch_remove(scratch);
}

static int check_file(const char *path, const struct stat *status, int type, struct FTW *place) {
    bool is_unpacked = g_str_has_prefix(path, unpacked);
    g_assert(is_unpacked || g_str_equal(path, given) || g_str_equal(path, scratch));
    g_assert(type == FTW_D || S_ISREG(status->st_mode));
    used.entries += is_unpacked && type == FTW_F;
    used.bytes += is_unpacked && type == FTW_F ? status->st_size : 0;
    return 0;
}

static void check_complaint(const char *member, const char *cause, void *context) {
    g_assert(*cause);
}

static void check_archive(const char *bytes, size_t size) {
    if (!scratch) {
        scratch = scratch_make(&(Problem){0});
        g_assert(scratch);
        atexit(remove_scratch);
        given = g_build_filename(scratch, "given.gz", NULL);
        unpacked = g_build_filename(scratch, "unpacked", NULL);
    }
    g_assert(g_file_set_contents_full(given, size ? bytes : "", (gssize)size, 0, 0600, NULL));
    archive_unpack(given, unpacked, &(ArchiveBudget){BUDGET_ENTRIES, BUDGET_BYTES}, check_complaint, NULL);
    used = (ArchiveBudget){0};
    nftw(scratch, check_file, 8, FTW_PHYS);
    g_assert(used.entries <= BUDGET_ENTRIES && used.bytes <= BUDGET_BYTES);
    folder_remove(unpacked);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = (const char *)data;
    g_autoptr(GString) whole = read_in_pieces(bytes, size, size),
                       pieces = read_in_pieces(bytes, size, size % 7 + 1);
    g_assert(g_string_equal(whole, pieces));
    check_archive(bytes, size);
    return 0;
}
