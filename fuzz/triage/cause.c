#include "fuzz/triage/cause.h"

#include "fuzz/catalog.h"

#include <string.h>

enum { FRAMES = 3, ID_DIGITS = 12 };

/* The first that matches decides. Its groups `kind` and `detail` give the kind and the start of the title. */
static const struct {
    const char *pattern, *kind;
    gboolean with_stack;
} reports[] = {
    {"^" FINDING_MARK "(?<kind>[^:\n]+): (?<detail>.*)$", NULL, FALSE},
    {"^py27: use of a pooled (?<detail>\\S+) after", "use-after-free", TRUE},
    {"^leaked (?<detail>\\S+),", "leak", TRUE},
    {"^py27: after the reset, objects are \\+0 and references (?<detail>[-+])", "reference count", FALSE},
    {"^py27: fatal: (?<kind>over-release|broken invariant): (?<detail>.*)$", NULL, TRUE},
    {"^py27: fatal: (?<detail>.*)$", "fatal error", TRUE},
    {"runtime error: (?<detail>[a-z ]*[a-z])", "undefined behaviour", TRUE},
    {"ERROR: LeakSanitizer", "leak", TRUE},
    {"(ERROR|WARNING): (Address|Memory)Sanitizer: (attempting )?(?<kind>[-\\w]+)", NULL, TRUE},
    {"ERROR: libFuzzer: timeout", "hang", FALSE},
    {"ERROR: libFuzzer: out-of-memory", "memory", FALSE},
    {"", "crash", TRUE},
};

/* Frames that every stack has: the sanitizers, allocation, reference counting and dispatch. */
static const char noise[] =
    "^(_|(m|c|re)alloc|free$|abort$|raise$|mem|str|Py_(Fatal|X?(IN|DE)CREF|Dealloc|X?NewRef|"
    "ReleaseLocal)|Py(Mem|Pool|Ledger|Site)_|PyType_Alloc|PyObject_(Init|Free|Check|Call)$|"
    "PyNative_Call|call_converting|object_in_block|enqueue$|main$|LLVMFuzzer|fuzzer::|\\?)";

static GMatchInfo *search(const char *pattern, const char *text, gssize size) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    GMatchInfo *match = NULL;
    g_regex_match_full(regex, text, size, 0, 0, &match, NULL);
    return match;
}

static void append_frames(GString *title, const char *text, gssize size) {
    g_autoptr(GMatchInfo) frame = search("^ *#\\d+ 0x[0-9a-f]+ in (\\S+)", text, size);
    for (int shown = 0; shown < FRAMES && g_match_info_matches(frame); g_match_info_next(frame, NULL)) {
        g_autofree char *name = g_match_info_fetch(frame, 1);
        if (!g_regex_match_simple(noise, name, G_REGEX_RAW, 0))
            g_string_append_printf(title, "%s%s", shown++ ? " < " : title->len ? " in " : "in ", name);
    }
}

void cause_from_log(Cause *cause, const GString *log) {
    for (int i = 0;; i++) {
        g_autoptr(GMatchInfo) match = search(reports[i].pattern, log->str, (gssize)log->len);
        int start;
        if (!g_match_info_matches(match) || !g_match_info_fetch_pos(match, 0, &start, NULL))
            continue;
        g_autofree char *detail = g_match_info_fetch_named(match, "detail");
        GString *title = g_string_new(detail);
        if (reports[i].with_stack)
            append_frames(title, log->str + start, (gssize)log->len - start);
        cause->kind = reports[i].kind ? g_strdup(reports[i].kind) : g_match_info_fetch_named(match, "kind");
        cause->title = g_string_free(title, FALSE);
        return;
    }
}

void cause_clear(Cause *cause) {
    g_clear_pointer(&cause->kind, g_free);
    g_clear_pointer(&cause->title, g_free);
}

gboolean cause_equal(const Cause *a, const Cause *b) {
    return g_str_equal(a->kind, b->kind) && g_str_equal(a->title, b->title);
}

char *cause_id(const Cause *cause) {
    g_autofree char *text = g_strconcat(cause->kind, "\n", cause->title, NULL);
    char *id = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    id[ID_DIGITS] = '\0';
    return id;
}
