#include "fuzz/triage/log_reader.h"

#include "fuzz/protocol/catalog.h"
#include "fuzz/triage/pattern.h"
#include "fuzz/triage/signature.h"
#include "fuzz/triage/stacks.h"

#include <string.h>

enum { MOST_OPEN_REPORTS = 16 };
/* In lines of other output: after how many a report is over, how many of those it keeps, and after how many
 * an abort is no longer its. */
enum { LINES_TO_END = 200, LINES_KEPT = 20, LINES_TO_ABORT = 8 };

#define PID "==(?<pid>\\d+)== ?"

/* A report's first line. A prologue announces the report that follows it. An abort belongs to the report
 * before it, if that may have caused it. */
static const char opening[] =
    "(?J)(?<prologue>py27: (?:use of a pooled|after the reset,) |py27fuzz: the interpreter's log follows)"
    "|(?<abort>" PID "ERROR: (?:libFuzzer: deadly signal|\\w+Sanitizer: (?:ABRT|ILL))|" GDB_SIGNAL
    "(?:ABRT|ILL)"
    "|" VALGRIND_TAG "Process terminating .*SIGABRT|py27fuzz: the target )"
    "|" FINDING_MARK "|py27: fatal: |(?<!['\"])Fatal Python error: "
    "|" PID "(?:ERROR|WARNING): (?:\\w+Sanitizer|libFuzzer): "
    "|(?<!\\S)\\S++(?<=\\d:|>:|\\):) runtime error: "
    "|" GDB_SIGNAL "(?:" FATAL_SIGNALS ")"
    "|" VALGRIND_TAG
    "(?:Process terminating |Invalid (?:read|write|free)|Jump to the invalid|" VALGRIND_UNINITIALISED
    "|[\\d,]+ .*are definitely lost in )";
/* A line that shows a report to be going on. */
static const char continuation[] = "^( *#\\d+ +(0x|\\S+ \\()|==.*==|SUMMARY: |py27(fuzz)?: )";

typedef struct {
    GString *text;
    char *prefix, *job; /* of its first line; `job` is the same without times */
    char *pid;          /* from its first line, or "" */
    bool is_prologue, has_abort;
    size_t kept;     /* how much of the text is worth keeping */
    int other_lines; /* since the last that is surely its own */
} OpenReport;

struct LogReader {
    ReportHandler *handle;
    void *context;
    GString *line;
    enum { IN_TEXT, AFTER_RETURN, AFTER_ESCAPE, IN_COLOUR } state;
    GPtrArray *open; /* of OpenReport, the oldest first */
};

LogReader *log_reader_new(ReportHandler *handle, void *context) {
    LogReader reader = {handle, context, g_string_new(NULL), IN_TEXT, g_ptr_array_new()};
    return g_memdup2(&reader, sizeof reader);
}

static void close_report(LogReader *reader, OpenReport *report) {
    g_ptr_array_remove(reader->open, report);
    g_string_truncate(report->text, report->kept);
    if (signature_is_in(report->text->str))
        reader->handle(report->text->str, reader->context);
    g_string_free(report->text, TRUE);
    g_free(report->prefix);
    g_free(report->job);
    g_free(report->pid);
    g_free(report);
}

static char *job_of(const char *line, size_t prefix_size) {
    g_autofree char *prefix = g_strndup(line, prefix_size);
    return pattern_replace("\\d++(?:[-:.,/T]\\d++)++|\\s", prefix, "");
}

/* How much of the line is the prefix, or else its first words: a program may have left a line unfinished. A
 * number stands for any number, and spaces before it for any spaces. */
static size_t prefix_size(const char *prefix, const char *line) {
    const char *at = line, *whole_words = line;
    while (*prefix) {
        const char *its_number = prefix + strspn(prefix, " "), *our_number = at + strspn(at, " ");
        if (g_ascii_isdigit(*its_number) && g_ascii_isdigit(*our_number)) {
            whole_words = our_number > at ? at + 1 : whole_words;
            prefix = its_number + strspn(its_number, G_CSET_DIGITS);
            at = our_number + strspn(our_number, G_CSET_DIGITS);
        } else if (*prefix == *at) {
            prefix++;
            whole_words = g_ascii_isspace(*at++) ? at : whole_words;
        } else {
            return (*at ? whole_words : at) - line;
        }
    }
    return at - line;
}

/* The report of the same job, or else the latest of those whose prefix fits best. NULL if none is open. */
static OpenReport *find_owner(const LogReader *reader, const char *line, size_t *size) {
    OpenReport *owner = NULL;
    size_t best = 0;
    for (guint i = 0; i < reader->open->len; i++) {
        OpenReport *report = reader->open->pdata[i];
        size_t fits = prefix_size(report->prefix, line);
        g_autofree char *job = fits && reader->open->len > 1 ? job_of(line, fits) : NULL;
        size_t score = g_strcmp0(job, report->job) == 0 ? LONGEST_LOG_LINE + fits : fits > 0;
        if (score >= best) {
            owner = report;
            best = score;
            *size = fits;
        }
    }
    return owner;
}

static void add_line(OpenReport *report, const char *line) {
    if (report->text->len + strlen(line) < LONGEST_REPORT)
        g_string_append_c(g_string_append(report->text, line), '\n');
    report->other_lines = pattern_is_in(continuation, line) ? 0 : report->other_lines + 1;
    /* A target follows its mark with a diff. */
    if (report->other_lines <= LINES_KEPT || g_str_has_prefix(report->text->str, FINDING_MARK))
        report->kept = report->text->len;
}

static bool has_group(const GMatchInfo *match, const char *name) {
    g_autofree char *text = g_match_info_fetch_named(match, name);
    return text && *text;
}

static bool goes_on_with(const OpenReport *report, const GMatchInfo *match, const char *pid) {
    if (!has_group(match, "abort"))
        return report->is_prologue && (!has_group(match, "prologue") || !strstr(report->text->str, "py27: "));
    return !report->has_abort && report->other_lines <= LINES_TO_ABORT &&
           (!*pid || !*report->pid || g_str_equal(pid, report->pid));
}

static void read_opening(LogReader *reader, const char *line, const GMatchInfo *match) {
    int start;
    size_t size = 0;
    g_match_info_fetch_pos(match, 0, &start, NULL);
    g_autofree char *job = job_of(line, start), *pid = g_match_info_fetch_named(match, "pid") ?: g_strdup("");
    OpenReport *report = find_owner(reader, line, &size);
    bool is_same_job = report && g_str_equal(job, report->job);
    if (!report || !(is_same_job || size >= (size_t)start) || !goes_on_with(report, match, pid)) {
        if (is_same_job || reader->open->len == MOST_OPEN_REPORTS)
            close_report(reader, is_same_job ? report : reader->open->pdata[0]);
        OpenReport fresh = {g_string_new(NULL), g_strndup(line, start), g_steal_pointer(&job),
                            g_steal_pointer(&pid)};
        g_ptr_array_add(reader->open, report = g_memdup2(&fresh, sizeof fresh));
    }
    report->is_prologue = has_group(match, "prologue");
    report->has_abort |= has_group(match, "abort");
    report->other_lines = 0;
    add_line(report, line + start);
}

/* Every opening has one of these words, and looking for them costs far less than the pattern. */
static bool may_open(const char *line) {
    return strstr(line, "==") || strstr(line, "py27") || strstr(line, " error: ") ||
           strstr(line, " signal SIG");
}

static void read_line(LogReader *reader) {
    /* A log that was copied from a web page or a document has no-break spaces and curly apostrophes. */
    g_string_replace(reader->line, "\u00a0", " ", 0);
    g_string_replace(reader->line, "\u2019", "'", 0);
    const char *line = g_strchomp(reader->line->str);
    g_autoptr(GMatchInfo) match = may_open(line) ? pattern_find(opening, line) : NULL;
    size_t size = 0;
    OpenReport *report = match ? NULL : find_owner(reader, line, &size);
    if (match)
        read_opening(reader, line, match);
    else if (report)
        add_line(report, line + size);
    if (report && report->other_lines > LINES_TO_END)
        close_report(reader, report);
    g_string_truncate(reader->line, 0);
}

/* A colour is ESC, '[', parameters and a letter. */
static void read_byte(LogReader *reader, char byte) {
    int before = reader->state;
    reader->state = IN_TEXT;
    if (byte == '\r' || byte == '\n') {
        if (before != AFTER_RETURN)
            read_line(reader);
        reader->state = byte == '\r' ? AFTER_RETURN : IN_TEXT;
    } else if (byte == '\033') {
        reader->state = AFTER_ESCAPE;
    } else if (before == AFTER_ESCAPE || before == IN_COLOUR) {
        reader->state = (before == AFTER_ESCAPE ? byte == '[' || byte == '(' : byte >= ' ' && byte < '@')
                            ? IN_COLOUR
                            : IN_TEXT;
    } else if (reader->line->len < LONGEST_LOG_LINE) {
        g_string_append_c(reader->line, byte == '\t' ? ' ' : byte);
    }
}

void log_reader_feed(LogReader *reader, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (bytes[i])
            read_byte(reader, bytes[i]);
    }
}

void log_reader_finish(LogReader *reader) {
    if (reader->line->len)
        read_line(reader);
    while (reader->open->len)
        close_report(reader, reader->open->pdata[0]);
    g_ptr_array_unref(reader->open);
    g_string_free(reader->line, TRUE);
    g_free(reader);
}

static void keep_report(const char *report, void *reports) {
    g_ptr_array_add(reports, g_strdup(report));
}

GPtrArray *log_reports(const char *bytes, size_t size) {
    GPtrArray *reports = g_ptr_array_new_with_free_func(g_free);
    LogReader *reader = log_reader_new(keep_report, reports);
    log_reader_feed(reader, bytes, size);
    log_reader_finish(reader);
    return reports;
}
