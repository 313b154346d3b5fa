/* The logs in logs/ are real output of the tools, with other paths. */
#include "fuzz/base/cli.h"
#include "fuzz/triage/log_reader.h"
#include "fuzz/triage/signature.h"
#include "fuzz/triage/tests/log_fuzzer.h"

#include <archive.h>
#include <archive_entry.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define FREED "use after free: in "
#define OVERFLOWS "undefined behaviour: signed integer overflow "

/* The keys of a log's reports have | between them. */
static const struct {
    const char *name, *keys;
} samples[] = {
    {"time_stamps/a", FREED "shelf_read"},
    {"time_stamps/b", FREED "drawer_read"},
    {"three_reports/three", FREED "shelf_read|" FREED "drawer_read|bad access: in label_write"},
    {"ubsan_lines/d", OVERFLOWS "at faults.c:7"},
    {"ubsan_lines/e", OVERFLOWS "at faults.c:8"},
    {"ubsan_colour/d", OVERFLOWS "in tally_add"},
    {"no_symbols/a", FREED "f-clang+0xdef62"},
    {"no_symbols/b", FREED "f-clang+0xdf032"},
    {"valgrind/a", FREED "shelf_read"},
    {"valgrind/b", FREED "drawer_read"},
    {"gdb/n", "bad access: in shelf_read"},
    {"cpython/buffer_repeat", "FPE: in buffer_repeat"},
    {"cpython/iterator_tower", "stack-overflow: through chain_next"},
    {"cpython/list_contains", FREED "list_contains"},
    {"cpython/list_count", FREED "listcount"},
    {"cpython/underscore_name", FREED "_PyInstance_Lookup"},
    {"cpython/stock_count", "bad access: in listcount"},
    {"cpython/fatal_error", "fatal error: GC object already tracked in ffi_call_unix64"},
    {"valgrind/overflow", "bad access: in label_write"},
    {"valgrind/null", "bad access: in shelf_read|bad access: in shelf_read"} /* the read, and the signal */,
    {"valgrind/double_free", "double-free: in drop_twice"},
    {"valgrind/leak", "leak: of what is allocated in forget"},
    {"valgrind/recursion", "stack-overflow: through descend"},
    {"gdb/recursion", "stack-overflow: through descend"},
    {"gdb/assertion", "ABRT: in insist"},
    {"gdb/no_backtrace", "bad access: in shelf_read"},
    {"py27/pooled", FREED "fill_dict"},
};

static char *sample(const char *name) {
    g_autofree char *path = g_strdup_printf("fuzz/triage/tests/logs/%s.log", name);
    char *text;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

/* Reports that were open at once may end in any order. */
static char *sorted(const char *keys) {
    g_auto(GStrv) parts = g_strsplit(keys, "|", -1);
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    for (char **part = parts; *part; part++)
        g_ptr_array_add(list, *part);
    cli_sort_strings(list);
    g_ptr_array_add(list, NULL);
    return g_strjoinv("|", (char **)list->pdata);
}

static void assert_keys(const char *log, const char *expected) {
    g_autoptr(GPtrArray) reports = log_reports(log, strlen(log));
    g_autoptr(GString) keys = g_string_new(NULL);
    for (guint i = 0; i < reports->len; i++) {
        g_auto(Signature) signature = signature_from_log(reports->pdata[i]);
        g_string_append_printf(keys, "%s%s", i ? "|" : "", signature.key);
    }
    g_autofree char *got = sorted(keys->str), *wanted = sorted(expected);
    if (!g_str_equal(got, wanted))
        fail_msg("expected %s\nbut got  %s\nfrom\n%.3000s", expected, keys->str, log);
}

static void each_sample_has_its_keys(void **state) {
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *log = sample(samples[i].name);
        assert_keys(log, samples[i].keys);
    }
}

static void assert_access(const char *name, const char *reporter, const char *access, long size) {
    g_autofree char *log = sample(name);
    g_auto(Signature) signature = signature_from_log(log);
    assert_string_equal(signature.reporter, reporter);
    assert_string_equal(signature.access, access);
    assert_int_equal(signature.access_size, size);
}

static void a_report_gives_its_tool_and_its_access(void **state) {
    assert_access("cpython/list_count", REPORTER_ASAN, "READ", 8);
    assert_access("valgrind/overflow", REPORTER_VALGRIND, "WRITE", 1);
    assert_access("cpython/stock_count", REPORTER_ASAN, "READ", -1);
    assert_access("ubsan_lines/d", REPORTER_UBSAN, "", -1);
}

/* Frames of one letter each, from the innermost. E is CPython's evaluator, and H and D are its dispatch. */
static void add_stack(GString *log, const char *heading, const char *letters) {
    g_string_append_printf(log, "%s\n", heading);
    for (int i = 0; letters[i]; i++) {
        char own[] = {letters[i], '\0'};
        const char *function = *own == 'E'   ? "PyEval_EvalFrameEx"
                               : *own == 'H' ? "PyObject_Hash"
                               : *own == 'D' ? "do_richcmp"
                                             : own;
        g_string_append_printf(log, "    #%d 0x%x in %s Objects/x.c:1\n", i, i + 1, function);
    }
}

static void assert_grouped(const char *kind, const char *fault, const char *freed, const char *key) {
    g_autoptr(GString) log = g_string_new("==1==ERROR: AddressSanitizer: ");
    add_stack(log, kind, fault);
    add_stack(log, "freed by thread T0 here:", freed);
    assert_keys(log->str, key);
}

static void a_use_after_free_belongs_to_the_borrower(void **state) {
    const char *kind = "heap-use-after-free";
    assert_grouped(kind, "tDbcE", "fEDbcE", FREED "b");  /* whichever type's code touches it */
    assert_grouped(kind, "DbzE", "ggEEHbzE", FREED "b"); /* whoever frees it, and whoever calls */
    assert_grouped(kind, "tDbE", "tEDbE", FREED "b");    /* t is in both, but not as one call */
    assert_grouped(kind, "DbcE", "fEEEE", FREED "b");    /* the free's stack is cut short */
    assert_grouped(kind, "tEm", "fEm", FREED "t");       /* m lies below the op */
    assert_grouped(kind, "tm", "fm", FREED "t");         /* no op is running */
    assert_grouped("SEGV", "HDbcE", "", "bad access: in b");
}

static void assert_cycle(const char *top, const char *turn, const char *key) {
    for (size_t start = 0; turn[start]; start++) {
        g_autoptr(GString) frames = g_string_append(g_string_new(top), turn + start);
        while (frames->len < 250)
            g_string_append(frames, turn);
        assert_grouped("stack-overflow", frames->str, "", key);
    }
}

static void a_stack_overflow_belongs_to_its_cycle(void **state) {
    assert_cycle("", "aDbH", "stack-overflow: through a, b");
    assert_cycle("xyyyyyyz", "aDbH", "stack-overflow: through a, b");
    assert_cycle("x", "DH", "stack-overflow: through PyObject_Hash, do_richcmp");
    assert_cycle("", "DH", "stack-overflow: through PyObject_Hash, do_richcmp");
}

static void talk_of_errors_is_no_report(void **state) {
    assert_keys("panic: runtime error: index out of range\nassertIn('Fatal Python error: x', out)\n"
                "==1==WARNING: AddressSanitizer failed to allocate 0xffff bytes\n"
                "Program received signal SIGINT, Interrupt.\n==1== ERROR SUMMARY: 0 errors from 0 contexts\n",
                "");
}

static void a_report_may_start_in_an_unfinished_line(void **state) {
    g_autofree char *plain = sample("cpython/fatal_error"),
                    *log = g_strconcat("test_x (Case) ... ", plain, NULL);
    assert_keys(log, "fatal error: GC object already tracked in ffi_call_unix64");
    assert_keys("....Fatal Python error: deallocating None\n", "fatal error: deallocating None");
}

static void typography_changes_nothing(void **state) {
    g_autofree char *plain = sample("valgrind/a");
    g_autoptr(GString) log = g_string_new(plain);
    g_string_replace(log, " ", "\u00a0", 0);
    g_string_replace(log, "'", "\u2019", 0);
    assert_keys(log->str, FREED "shelf_read");
}

static void a_report_does_not_keep_the_engine_s_later_lines(void **state) {
    g_autofree char *plain = sample("ubsan_lines/d");
    g_autoptr(GString) log = g_string_new(plain);
    for (int i = 0; i < 1000; i++)
        g_string_append_printf(log, "#%d\tNEW    cov: 12 ft: 34\n", i);
    g_autoptr(GPtrArray) reports = log_reports(log->str, log->len);
    assert_int_equal(reports->len, 1);
    assert_null(strstr(reports->pdata[0], "#99"));
}

static void jobs_that_ran_at_once_are_told_apart(void **state) {
    g_autofree char *one = sample("cpython/list_contains"), *other = sample("cpython/list_count");
    g_auto(GStrv) ones = g_strsplit(one, "\n", -1), others = g_strsplit(other, "\n", -1);
    g_autoptr(GString) log = g_string_new(NULL);
    for (int i = 0; ones[i] && others[i]; i++)
        g_string_append_printf(log, "8:00:%d 12: %s\n8:00:%d 13: %s\n8:00:%d 14: ok\n", i, ones[i], i,
                               others[i], i);
    assert_keys(log->str, FREED "list_contains|" FREED "listcount");
}

/* Each takes a number that grows from line to line. */
static const char *const prefixes[] = {"",
                                       "2027-01-02T08:00:%02d.1234567Z ",
                                       "17: ",
                                       "web_1  | ",
                                       "[%8d.25] ",
                                       "#12 %d.5 ",
                                       "%6d\t",
                                       "E       ",
                                       "[ci] [08:%d:00] ",
                                       "Jan  2 08:00:%d host python[31]: ",
                                       "> "};

static void dress(GString *log, const char *text, GRand *random, const char *prefix) {
    const char *ending = (const char *[]){"\n", "\r\n", "\r\r\n", "  \n"}[g_rand_int_range(random, 0, 4)];
    bool has_colours = g_rand_boolean(random), has_chatter = g_rand_boolean(random);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        if (has_chatter && g_rand_int_range(random, 0, 10) == 0) {
            g_string_append_printf(log, prefix, (int)log->len);
            g_string_append(log, "INFO: still running\n");
        }
        g_string_append_printf(log, prefix, (int)log->len);
        int cut = g_rand_int_range(random, 0, (int)strcspn(lines[i], "\033") + 1);
        g_string_append_printf(log, "%.*s%s%s%s", cut, lines[i], has_colours ? "\033[1;31m" : "",
                               lines[i] + cut, ending);
    }
}

static void the_dress_of_a_log_changes_no_key(void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(27);
    for (size_t round = 0; round < G_N_ELEMENTS(samples) * G_N_ELEMENTS(prefixes); round++) {
        size_t first = round % G_N_ELEMENTS(samples),
               second = g_rand_int_range(random, 0, G_N_ELEMENTS(samples));
        g_autofree char *one = sample(samples[first].name), *other = sample(samples[second].name),
                        *keys = g_strjoin("|", samples[first].keys, samples[second].keys, NULL);
        g_autoptr(GString) log = g_string_new(NULL);
        dress(log, one, random, prefixes[round / G_N_ELEMENTS(samples)]);
        dress(log, "\n\n\n\n\n\n\n\nThe next test starts.", random, prefixes[round / G_N_ELEMENTS(samples)]);
        dress(log, other, random, prefixes[round / G_N_ELEMENTS(samples)]);
        assert_keys(log->str, keys);
    }
}

static void note_size(const char *report, void *largest) {
    *(size_t *)largest = MAX(*(size_t *)largest, strlen(report));
}

static void endless_lines_and_stacks_are_cut(void **state) {
    size_t largest = 0;
    LogReader *reader = log_reader_new(note_size, &largest);
    const char *opening = "==1==ERROR: AddressSanitizer: SEGV\n", *frame = "    #1 0x1 in f f.c:1\n";
    log_reader_feed(reader, opening, strlen(opening));
    for (int i = 0; i < 2 * LONGEST_REPORT; i++)
        log_reader_feed(reader, "x", 1);
    for (int i = 0; i < LONGEST_REPORT / 10; i++)
        log_reader_feed(reader, frame, strlen(frame));
    log_reader_finish(reader);
    assert_in_range(largest, LONGEST_REPORT - LONGEST_LOG_LINE, LONGEST_REPORT);
}

static GString *pack(const char *text, GRand *random) {
    enum { ROOM = 1 << 19 };
    static const char *const names[] = {"a", "a/b", "../a", "a/../../b", "/a", "..", "b"};
    GString *packed = g_string_set_size(g_string_new(NULL), ROOM);
    size_t size;
    struct archive *archive = archive_write_new();
    (g_rand_boolean(random) ? archive_write_set_format_zip : archive_write_set_format_ustar)(archive);
    if (g_rand_boolean(random))
        archive_write_add_filter_gzip(archive);
    archive_write_open_memory(archive, packed->str, ROOM, &size);
    for (int left = g_rand_int_range(random, 0, 12); left > 0; left--) {
        struct archive_entry *entry = archive_entry_new();
        bool is_link = g_rand_int_range(random, 0, 4) == 0;
        archive_entry_set_pathname(entry, names[g_rand_int_range(random, 0, G_N_ELEMENTS(names))]);
        archive_entry_set_filetype(entry, is_link ? AE_IFLNK : AE_IFREG);
        archive_entry_set_symlink(entry, is_link ? ".." : NULL);
        archive_entry_set_size(entry, is_link ? 0 : (la_int64_t)strlen(text));
        archive_write_header(archive, entry);
        archive_write_data(archive, text, is_link ? 0 : strlen(text));
        archive_entry_free(entry);
    }
    archive_write_free(archive);
    return g_string_truncate(packed, size);
}

static void damaged_logs_and_archives_do_no_harm(void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(27);
    for (int round = 0; round < 200; round++) {
        g_autofree char *text = sample(samples[round % G_N_ELEMENTS(samples)].name);
        g_autoptr(GString) bytes = g_rand_boolean(random) ? pack(text, random) : g_string_new(text);
        for (int left = g_rand_int_range(random, -3, 8); left > 0 && bytes->len; left--) {
            int at = g_rand_int_range(random, 0, (int)bytes->len);
            bytes->str[at] = (char)g_rand_int(random);
            g_string_truncate(bytes, g_rand_int_range(random, 0, 10) ? bytes->len : (gsize)at);
        }
        LLVMFuzzerTestOneInput((const uint8_t *)bytes->str, bytes->len);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sample_has_its_keys),
        cmocka_unit_test(a_report_gives_its_tool_and_its_access),
        cmocka_unit_test(a_use_after_free_belongs_to_the_borrower),
        cmocka_unit_test(a_stack_overflow_belongs_to_its_cycle),
        cmocka_unit_test(talk_of_errors_is_no_report),
        cmocka_unit_test(a_report_may_start_in_an_unfinished_line),
        cmocka_unit_test(typography_changes_nothing),
        cmocka_unit_test(a_report_does_not_keep_the_engine_s_later_lines),
        cmocka_unit_test(jobs_that_ran_at_once_are_told_apart),
        cmocka_unit_test(the_dress_of_a_log_changes_no_key),
        cmocka_unit_test(endless_lines_and_stacks_are_cut),
        cmocka_unit_test(damaged_logs_and_archives_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
