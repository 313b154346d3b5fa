#include "fuzz/campaign/progress.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/triage/findings.h"
#include "reports/fields.h"
#include "reports/report.h"

#include <sys/ioctl.h>
#include <unistd.h>

enum { PLAIN_SECONDS = 20 };

static GMutex screen;
static int lines_drawn; /* of the table that the cursor is below */

static void erase_table(void) {
    if (lines_drawn)
        fprintf(stderr, "\r\033[%dA\033[J", lines_drawn);
    lines_drawn = 0;
}

void progress_note(const char *line) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&screen);
    erase_table();
    cli_note("%s", line);
}

static void add_running_engines(GString *text, const json_t *target) {
    const char *name;
    json_t *instance;
    json_object_foreach(json_object_get(target, "engines"), name, instance) {
        g_autofree char *safe = cli_escape(name, -1);
        if (number_at(instance, "running") > 0)
            g_string_append_printf(text, " %s", safe);
    }
}

/* Two facts a line. */
static void add_state(GString *text, const json_t *summary) {
    g_autoptr(GArray) facts = report_state(summary);
    for (guint i = 0; i < facts->len; i++) {
        const Fact *fact = &g_array_index(facts, Fact, i);
        g_autofree char *safe = cli_escape(fact->text, -1);
        g_string_append_printf(text, "%s%s: %s.", i % 2 ? " " : "\n", fact->name, safe);
    }
}

GString *progress_table(const json_t *summary) {
    gboolean running = g_str_equal(text_at(summary, "state"), STATE_RUNNING);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%-9s %10s %7s %5s %6s %6s %9s %8s", "target", "runs", "runs/s", "valid", "edges",
                    "corpus", "last gain", "findings");
    g_autofree char *left = report_duration(number_at(summary, "seconds_left"));
    if (running)
        g_string_append_printf(text, " %s left", left);
    const char *name;
    json_t *target;
    json_object_foreach(json_object_get(summary, "targets"), name, target) {
        double runs = number_at(target, "execs");
        g_autofree char *safe = cli_escape(name, -1);
        g_autofree char *gain =
            report_duration(number_at(summary, "seconds") - number_at(target, "last_gain"));
        g_string_append_printf(
            text, "\n%-9s %10.0f %7.0f %4.0f%% %6.0f %6.0f %9s %8.0f", safe, runs, report_speed(target),
            100 * number_at(json_object_get(target, "rates"), "valid"), number_at(target, "edges"),
            number_at(target, "corpus"), runs ? gain : "-", number_at(target, "findings"));
        if (running)
            add_running_engines(text, target);
    }
    add_state(text, summary);
    g_autofree char *counts = report_counts(summary), *safe_counts = cli_escape(counts, -1);
    if (running)
        g_string_append_printf(text, "\nInputs: %s", safe_counts);
    return g_string_append_c(text, '\n');
}

/* Whether the table can be drawn over: the cursor cannot go back above the screen. */
static gboolean fits_terminal(int lines) {
    struct winsize size;
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && (size.ws_row == 0 || size.ws_row > lines) &&
           g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void progress_show(const json_t *summary, gboolean last) {
    static gint64 shown;
    shown = shown ?: g_get_monotonic_time();
    g_autoptr(GString) text = progress_table(summary);
    int lines = 0;
    for (gsize i = 0; i < text->len; i++)
        lines += text->str[i] == '\n';
    gboolean redraws = fits_terminal(lines);
    if (!last && !redraws && seconds_since(shown) < PLAIN_SECONDS)
        return;
    shown = g_get_monotonic_time();
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&screen);
    erase_table();
    /* A row that wrapped would throw the count of lines out. */
    fprintf(stderr, redraws ? "\033[?7l%s\033[?7h" : "%s", text->str);
    lines_drawn = redraws && !last ? lines : 0;
}

static void print_findings(const json_t *summary, gboolean failing, const char *heading) {
    size_t index;
    const json_t *entry;
    json_array_foreach(json_object_get(summary, "findings"), index, entry) {
        g_autoptr(Finding) finding = schema_read(&finding_schema, entry);
        if (failing ? !flag_at(entry, "fails") : !finding_blames_reference(finding))
            continue;
        g_autofree char *headline = finding_headline(finding);
        printf("%s%s\n", heading, headline);
        heading = "";
    }
}

void progress_conclude(const char *folder, json_t *summary) {
    if (cli_json) {
        cli_print_json(json_incref(summary));
        return;
    }
    print_findings(summary, TRUE, "");
    print_findings(summary, FALSE, "Findings against the reference, which do not fail the campaign:\n");
    g_autofree char *outcome = report_outcome(summary), *shown = cli_escape(folder, -1);
    cli_print_lines("", outcome, -1);
    if (store_holds(folder, "index.html"))
        printf("Report: %s/index.html\n", shown);
}
