#include "fuzz/triage/signature.h"

#include "fuzz/protocol/catalog.h"
#include "fuzz/protocol/replay.h"
#include "fuzz/triage/pattern.h"
#include "fuzz/triage/sites.h"
#include "fuzz/triage/stacks.h"
#include "reports/report.h"

#include <string.h>

enum { VARIANT_FRAMES = 4 };
/* A debugger shows a stack overflow as a plain SEGV, with at least this many frames. */
enum { OVERFLOWED_FRAMES = 200 };

#define KIND_OVERFLOW "stack-overflow"
#define FAMILY_FREED "use after free"
#define BAD_ACCESS_THEN(text)                                                                                \
    "^" VALGRIND_TAG "Invalid (read|write) of size (?s:.*?)^" VALGRIND_TAG " Address .*" text

/* The first that matches decides. Its group `kind` stands in for a missing kind, and `detail` starts the
 * title. */
static const struct {
    const char *pattern, *kind;
    Counts counts;
    const char *reporter;
} reports[] = {
    {"^" FINDING_MARK "(?<kind>shadow model): (?<detail>.* more references than holders)$", NULL,
     COUNTS_TOO_HIGH},
    {"^" FINDING_MARK "(?<kind>shadow model): (?<detail>.* fewer references than holders)$", NULL,
     COUNTS_TOO_LOW},
    {"^" FINDING_MARK "(?<kind>[^:\n]+): (?<detail>.*)$"},
    {"^py27: use of a pooled ", "use-after-free", COUNTS_SUSPECT, REPORTER_ASAN},
    {"^py27: after the reset, objects are \\S+ and references -", "over-release", COUNTS_TOO_LOW},
    /* A block of plain memory has one owner, so where it was allocated says more than the op. */
    {"^py27: after the reset, blocks .*\n[^#]*LeakSanitizer", "leak", .reporter = REPORTER_LSAN},
    {"^py27: after the reset, ", "leak", COUNTS_TOO_HIGH},
    {"^py27: fatal: over-release: ", "over-release", COUNTS_TOO_LOW},
    /* An object that has lost a reference looks unheld too. */
    {"^py27: fatal: " KIND_UNHELD ": ", KIND_UNHELD, COUNTS_SUSPECT},
    {"^py27: fatal: broken invariant: (?<detail>.*)$", "broken invariant"},
    {"^py27: fatal: (?<detail>.*)$", "fatal error"},
    {"^Fatal Python error: (?<detail>.*)$", "fatal error"},
    {"(?<![^\\s/])(?<line>[^\\s/:]*+(:\\d+)?)(:\\d+)?: runtime error: (?<detail>[a-z -]*[a-z])?",
     "undefined behaviour", .reporter = REPORTER_UBSAN},
    {"==ERROR: LeakSanitizer", "leak", .reporter = REPORTER_LSAN},
    {"==ERROR: AddressSanitizer: (?<kind>heap-use-after-free|use-after-poison)", NULL, COUNTS_SUSPECT,
     REPORTER_ASAN},
    {"==ERROR: AddressSanitizer: (attempting )?(?<kind>[-\\w]+)", .reporter = REPORTER_ASAN},
    {"==(ERROR|WARNING): MemorySanitizer: (?<kind>[-\\w]+)", .reporter = REPORTER_MSAN},
    {"==ERROR: UndefinedBehaviorSanitizer: (?<kind>[-\\w]+)", .reporter = REPORTER_UBSAN},
    {"==(ERROR|WARNING): \\w+Sanitizer: (attempting )?(?<kind>[-\\w]+)"},
    {"== ?ERROR: libFuzzer: timeout", KIND_HANG},
    {"== ?ERROR: libFuzzer: out-of-memory", "out of memory"},
    {"== ?ERROR: libFuzzer: deadly signal", "crash"},
    /* These get the kinds that a sanitizer would give them. */
    {BAD_ACCESS_THEN("block of size [\\d,]+ free'd"), "heap-use-after-free", .reporter = REPORTER_VALGRIND},
    {BAD_ACCESS_THEN("block of size [\\d,]+ "), "heap-buffer-overflow", .reporter = REPORTER_VALGRIND},
    {"^" VALGRIND_TAG "Invalid free(?s:.*?) 0 bytes inside .* free'd", "double-free",
     .reporter = REPORTER_VALGRIND},
    {"^" VALGRIND_TAG "Invalid free", "free", .reporter = REPORTER_VALGRIND},
    {"^" VALGRIND_TAG "(?:" VALGRIND_UNINITIALISED ")", "use-of-uninitialized-value",
     .reporter = REPORTER_VALGRIND},
    {"^" VALGRIND_TAG ".* are definitely lost in ", "leak", .reporter = REPORTER_VALGRIND},
    {"^" VALGRIND_TAG "Process terminating (?s:.*?)== Stack overflow in thread", KIND_OVERFLOW,
     .reporter = REPORTER_VALGRIND},
    {"^" VALGRIND_TAG "(Invalid (read|write) of size|Jump to the invalid address)", "SEGV",
     .reporter = REPORTER_VALGRIND},
    {"^" VALGRIND_TAG "Process terminating .*\\(SIG(?<kind>" FATAL_SIGNALS ")\\)",
     .reporter = REPORTER_VALGRIND},
    {"^" GDB_SIGNAL "(?<kind>" FATAL_SIGNALS ")", .reporter = REPORTER_GDB},
    {"^py27fuzz: the target (?<detail>.*)$|", "crash"},
};

/* The first that matches decides. Kinds of one family at one site are one finding. */
static const struct {
    const char *pattern, *family;
    Severity severity;
} kinds[] = {
    {"^" KIND_OVERFLOW "$", NULL, SEVERITY_HIGH},
    {"use-after-(free|poison)|^" KIND_UNHELD, FAMILY_FREED, SEVERITY_CRITICAL},
    {"use-after|over-release|free$", NULL, SEVERITY_CRITICAL},
    {"flow$|^negative-size|overlap$", "bad access", SEVERITY_CRITICAL},
    {"^(SEGV|BUS|unknown-crash)$", "bad access", SEVERITY_HIGH},
    {"^(leak|hang|out of memory|wrong (code|order|finalising|syntax verdict))$", NULL, SEVERITY_MEDIUM},
    {"^(wrong (wording|traceback)|" KIND_REFERENCE_CRASH ")$", NULL, SEVERITY_LOW},
    {"", NULL, SEVERITY_HIGH},
};

const char *severity_name(Severity severity) {
    static const char *const names[] = {"critical", "high", "medium", "low"};
    return names[severity];
}

bool signature_is_in(const char *text) {
    for (size_t i = 0; i + 1 < G_N_ELEMENTS(reports); i++) {
        if (pattern_is_in(reports[i].pattern, text))
            return true;
    }
    return false;
}

static void add_part(GString *text, const char *label, const char *part) {
    if (part && *part)
        g_string_append_printf(text, "%s%s%s", text->len ? " " : "", label, part);
}

/* What is inlined at a hang's innermost frame is whatever the loop was doing at one moment. */
static void drop_inlined(GPtrArray *frames) {
    while (frames->len && ((Frame *)frames->pdata[0])->inlined)
        g_ptr_array_remove_index(frames, 0);
}

static size_t kind_index(const char *kind) {
    size_t i = 0;
    while (!pattern_is_in(kinds[i].pattern, kind))
        i++;
    return i;
}

static bool is_overflow(const GPtrArray *fault) {
    g_autofree char *cycle = frames_cycle(fault);
    return fault->len >= OVERFLOWED_FRAMES && *cycle;
}

static void add_place(GString *title, const Signature *signature, const Profile *profile) {
    GPtrArray *fault = stacks_frames(signature->stacks, STACK_FAULT),
              *allocated = stacks_frames(signature->stacks, STACK_ALLOCATED);
    if (g_str_equal(signature->kind, KIND_OVERFLOW)) {
        g_autofree char *cycle = frames_cycle(fault), *site = frames_site(fault);
        return add_part(title, "through ", *cycle ? cycle : site);
    }
    if (g_strcmp0(kinds[kind_index(signature->kind)].family, FAMILY_FREED) == 0)
        return add_part(title, "in ",
                        frames_blame_borrower(fault, stacks_frames(signature->stacks, STACK_FREED), profile));
    bool is_leak = g_str_equal(signature->kind, "leak");
    g_autofree char *site = frames_site(is_leak ? allocated : fault);
    add_part(title, is_leak ? "of what is allocated in " : "in ", site);
    /* A helper writes past a buffer because of whoever sized it. What it reads may come from anywhere. */
    const char *owner = g_str_has_suffix(signature->kind, "flow") && g_str_equal(signature->access, "WRITE")
                            ? frames_meeting(fault, allocated)
                            : NULL;
    if (owner && !strstr(site, owner))
        add_part(title, "of a buffer from ", owner);
}

/* What the pattern's first group matches, or NULL. */
static char *marked_text(const char *pattern, const char *log) {
    g_autoptr(GMatchInfo) match = pattern_find(pattern, log);
    return match ? g_strstrip(g_match_info_fetch(match, 1)) : NULL;
}

static char *variant_from(const Signature *signature, const char *log) {
    char *given = marked_text("^" VARIANT_MARK "(.*)$", log);
    if (given)
        return given;
    g_autofree char *top = frames_top(stacks_frames(signature->stacks, STACK_FAULT), VARIANT_FRAMES),
                    *freed = frames_site(stacks_frames(signature->stacks, STACK_FREED)),
                    *allocated = frames_site(stacks_frames(signature->stacks, STACK_ALLOCATED));
    GString *variant = g_string_new(signature->kind);
    add_part(variant, "in ", top);
    add_part(variant, "freed in ", freed);
    add_part(variant, "allocated in ", allocated);
    return g_string_free(variant, FALSE);
}

static void classify(Signature *signature) {
    size_t i = kind_index(signature->kind);
    signature->severity = kinds[i].severity;
    g_free(signature->key);
    signature->key = g_strconcat(kinds[i].family ?: signature->kind, ": ", signature->title, NULL);
}

#define IN_A_FRAME(pattern) "^( *#\\d+|" VALGRIND_TAG " *(at|by)) .*(" pattern ")"

static const Profile *profile_of_frames(const char *log) {
    if (pattern_is_in(IN_A_FRAME("runtime/(core|vm|objects)/| PyFrame_Run "), log))
        return &py27_profile;
    if (pattern_is_in(IN_A_FRAME(" PyEval_EvalFrameEx |/libpython2|\\b(Objects|Modules|Python)/\\w+\\.c:"),
                      log))
        return &cpython_profile;
    if (pattern_is_in("^py27(fuzz)?: |" IN_A_FRAME("runtime/(modules|parser|compiler|codecs)/|fuzz/targets/"),
                      log))
        return &py27_profile;
    return pattern_is_in(IN_A_FRAME(" _?Py[A-Za-z]*_[A-Z]"), log) ? &cpython_profile : &other_profile;
}

static void read_access(Signature *signature, const char *report) {
    g_autoptr(GMatchInfo) match = pattern_find(
        "(?i)(?:^|Invalid |caused by a )(?:(read)|write) (?:of size (\\d{1,9})|memory access)", report);
    g_autofree char *read = match ? g_match_info_fetch(match, 1) : NULL,
                    *size = match ? g_match_info_fetch(match, 2) : NULL;
    bool is_told = match && *signature->reporter;
    signature->access = !is_told ? "" : read && *read ? "READ" : "WRITE";
    signature->access_size = is_told && size && *size ? strtol(size, NULL, 10) : -1;
}

Signature signature_from_log(const char *log) {
    return signature_from_profile(log, profile_of_frames(log));
}

/* A target aborts after its own report, and an engine then prints the stack of that, which a replay does not.
 */
static GPtrArray *read_stacks(const char *report, const Profile *profile) {
    const char *of_abort =
        g_str_has_prefix(report, FINDING_MARK) ? strstr(report, "libFuzzer: deadly signal") : NULL;
    g_autofree char *own = of_abort ? g_strndup(report, of_abort - report) : NULL;
    return stacks_read(own ?: report, profile);
}

Signature signature_from_profile(const char *log, const Profile *profile) {
    g_autoptr(GMatchInfo) match = NULL;
    int i = 0, start;
    while (!(match = pattern_find(reports[i].pattern, log)))
        i++;
    g_match_info_fetch_pos(match, 0, &start, NULL);
    g_autofree char *kind =
        reports[i].kind ? g_strdup(reports[i].kind) : g_match_info_fetch_named(match, "kind");
    Signature signature = {
        g_utf8_make_valid(kind, -1), .counts = profile == &py27_profile ? reports[i].counts : COUNTS_SOUND,
        .opening = g_strndup(log + start, strcspn(log + start, "\n")), .reporter = reports[i].reporter ?: "",
        .stacks = read_stacks(log + start, profile)};
    read_access(&signature, log + start);
    GPtrArray *fault = stacks_frames(signature.stacks, STACK_FAULT);
    if (g_str_equal(signature.kind, KIND_HANG))
        drop_inlined(fault);
    if (g_str_equal(signature.reporter, REPORTER_GDB) && g_str_equal(signature.kind, "SEGV") &&
        is_overflow(fault))
        set_text(&signature.kind, KIND_OVERFLOW);
    if (signature.counts == COUNTS_SUSPECT && frames_start_in(fault, "^Py_X?DECREF$"))
        signature.counts = COUNTS_TOO_LOW;
    signature.variant = variant_from(&signature, log + start);
    g_autofree char *detail = g_match_info_fetch_named(match, "detail"),
                    *line = g_match_info_fetch_named(match, "line");
    g_autofree char *general = pattern_replace("0x[0-9a-f]+|\\b\\d{2,}\\b", detail ?: "", "N");
    g_autoptr(GString) title = g_string_new(general);
    add_place(title, &signature, profile);
    if (fault->len == 0)
        add_part(title, "at ", line);
    signature.title = g_utf8_make_valid(title->str, -1);
    signature.symptom = marked_text("^" SYMPTOM_MARK "(.*)$", log);
    signature.values = marked_text("^" VALUES_MARK "(.*)$", log);

    signature.vague = pattern_is_in("^" VAGUE_MARK, log) || !*signature.title;
    classify(&signature);
    return signature;
}

void signature_blame_counts(Signature *signature, Counts counts, const char *operation) {
    g_free(signature->kind);
    g_free(signature->title);
    signature->kind = g_strdup(counts == COUNTS_TOO_HIGH ? "leak" : "over-release");
    signature->title = g_strconcat(BLAMED_ON_OP, operation, NULL);
    signature->vague = false;
    classify(signature);
}

void signature_clear(Signature *signature) {
    g_free(signature->kind);
    g_free(signature->title);
    g_free(signature->key);
    g_free(signature->variant);
    g_free(signature->symptom);
    g_free(signature->values);
    g_free(signature->opening);
    g_clear_pointer(&signature->stacks, g_ptr_array_unref);
    *signature = (Signature){0};
}
