/* summary.md: the outcome of a check or a campaign, for a CI service to show. Text from outside stands only
 * in code spans and blocks, and never in a table, where a bar would end a span. */
#include "reports/fields.h"
#include "reports/report.h"

#include <string.h>

/* A service takes a megabyte at most. */
enum { MOST_SHOWN = 20, BLOCK_CHARACTERS = 2000, SPAN_CHARACTERS = 400 };

char *report_fence(const char *text, size_t least) {
    for (const char *run = text; (run = strchr(run, '`')); run += strspn(run, "`"))
        least = MAX(least, strspn(run, "`") + 1);
    return g_strnfill(least, '`');
}

static char *shortened(const char *text, long characters) {
    if (g_utf8_strlen(text, -1) <= characters)
        return g_strdup(text);
    return g_strdup_printf("%.*s...", (int)(g_utf8_offset_to_pointer(text, characters) - text), text);
}

static void add_span(GString *file, const char *before, const char *text, const char *after) {
    g_autofree char *line = g_strdelimit(shortened(text, SPAN_CHARACTERS), "\n", ' '),
                    *fence = report_fence(line, 1);
    g_string_append_printf(file, "%s%s %s %s%s", before, fence, line, fence, after);
}

static void add_block(GString *file, const char *caption, const char *text) {
    g_autofree char *shown = g_strchomp(shortened(text, BLOCK_CHARACTERS)), *fence = report_fence(shown, 3);
    if (*shown)
        g_string_append_printf(file, "\n%s:\n\n%s\n%s\n%s\n", caption, fence, shown, fence);
}

/* For py27fuzz's own words, which need no more than these characters. */
static void add_words(GString *file, const char *text, const char *after) {
    g_autofree char *plain =
        g_strcanon(g_strdup(text), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS " .,;:%()'/+-", ' ');
    g_string_append_printf(file, "%s%s", plain, after);
}

static void add_rest(GString *file, size_t count) {
    if (count > MOST_SHOWN)
        g_string_append_printf(file, "\nAnd %zu more.\n", count - MOST_SHOWN);
}

static void add_base(GString *file, const json_t *check) {
    const json_t *base = json_object_get(check, "base"), *old = json_object_get(check, "base_subject");
    if (json_is_object(old)) {
        add_span(file, "\nThe subject is ", text_at(json_object_get(check, "subject"), "path"), "");
        add_span(file, ", and the base is ", text_at(old, "path"), ".\n");
        return;
    }
    g_autofree char *commit = g_strndup(text_at(base, "commit"), 12);
    add_span(file, "\nThe base is ", commit, "");
    add_span(file, ", ", text_at(base, "subject"), ".\n");
}

static void add_steps(GString *file, const json_t *check) {
    size_t index;
    const json_t *step;
    add_base(file, check);
    g_string_append(file, "\n| Step | Result | Time | Details |\n| --- | --- | --- | --- |\n");
    json_array_foreach(json_object_get(check, "steps"), index, step) {
        g_autofree char *time = report_duration(number_at(step, "seconds"));
        g_string_append(file, "| ");
        add_words(file, text_at(step, "name"), " | ");
        add_words(file, report_step_outcome(step), " | ");
        add_words(file, json_object_get(step, "seconds") ? time : "", " | ");
        add_words(file, report_step_reason(step), " |\n");
    }
}

static void add_targets(GString *file, json_t *targets) {
    const char *name;
    json_t *target;
    if (json_object_size(targets))
        g_string_append(file, "\n| Target | Inputs |\n| --- | --- |\n");
    json_object_foreach(targets, name, target) {
        g_autofree char *words = report_unchecked_target(target) ?: report_counts(target);
        g_string_append(file, "| ");
        add_words(file, name, " | ");
        add_words(file, words, " |\n");
    }
}

static void add_items(GString *file, const json_t *step) {
    const json_t *items = json_object_get(step, "items");
    if (json_array_size(items) == 0)
        return;
    add_span(file, "\n## Failures in ", text_at(step, "name"), "\n\n");
    for (size_t i = 0; i < MIN(json_array_size(items), MOST_SHOWN); i++) {
        const json_t *item = json_array_get(items, i);
        add_span(file, "- ", text_at(item, "name"), "");
        add_span(file, ": ", text_at(item, "text"),
                 flag_at(item, "fails") ? "\n" : " (the base commit has it too)\n");
    }
    add_rest(file, json_array_size(items));
}

static void add_finding(GString *file, const Finding *finding) {
    const BlamedLine *blame = finding->blame;
    g_autofree char *title = g_strjoin(": ", finding->kind, finding->title, NULL);
    g_autofree char *place = blame ? g_strdup_printf("%s:%lld", blame->file, blame->line) : NULL;
    add_span(file, "\n### ", title, "\n\n");
    add_span(file, "- Finding ", finding->id, "");
    add_span(file, " of the target ", finding->target, ", of ");
    add_words(file, finding->severity, finding->flaky ? " severity, and flaky\n" : " severity\n");
    if (!finding_fails(finding)) {
        g_string_append(file, "- It fails nothing: ");
        add_words(file, report_excuse(finding), "\n");
    }
    if (blame)
        add_span(file, "- The changed line to suspect: ", place, "\n");
    if (*finding->command)
        add_span(file, "- To reproduce it: ", finding->command, "\n");
    add_block(file, "The input", finding->readable);
    if (!finding->outputs)
        return;
    add_block(file, "The reference gives", finding->outputs->reference);
    add_block(file, "The subject gives", finding->outputs->subject);
}

static void add_findings(GString *file, const GPtrArray *findings) {
    size_t count = 0;
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        if (!finding_is(finding, STATUS_OPEN) && !finding_fails(finding))
            continue;
        g_string_append(file, count ? "" : "\n## Findings\n");
        if (++count <= MOST_SHOWN)
            add_finding(file, finding);
    }
    add_rest(file, count);
}

/* "3, 7-9" */
static void add_ranges(GString *file, const char *caption, const json_t *numbers) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        json_int_t number = json_integer_value(json_array_get(numbers, i));
        bool follows = i > 0 && json_integer_value(json_array_get(numbers, i - 1)) == number - 1;
        if (!follows || json_integer_value(json_array_get(numbers, i + 1)) != number + 1)
            g_string_append_printf(text, "%s%lld", follows ? "-" : i ? ", " : "", number);
    }
    if (text->len)
        add_span(file, caption, text->str, "");
}

static void add_changed_lines(GString *file, json_t *changed) {
    enum { MOST_FILES = 500 };
    g_string_append(file, "\n## Coverage of the changed lines\n\n");
    if (json_object_size(changed) == 0)
        g_string_append(file, changed ? "The change adds or edits no line of code that a target has.\n"
                                      : "It was not measured: see the step `lines`.\n");
    const char *name;
    const json_t *lines;
    size_t shown = 0;
    json_object_foreach(changed, name, lines) {
        const json_t *fuzzed = json_object_get(lines, "fuzzing"), *missed = json_object_get(lines, "missed");
        size_t run = json_array_size(json_object_get(lines, "corpus")) + json_array_size(fuzzed);
        if (shown++ == MOST_FILES) {
            g_string_append(file, "\ncheck.json has the other files.\n");
            break;
        }
        add_span(file, "- ", name, "");
        g_string_append_printf(file, ": %zu of %zu run", run, run + json_array_size(missed));
        add_ranges(file, "; only by fuzzing: ", fuzzed);
        add_ranges(file, "; never: ", missed);
        g_string_append_c(file, '\n');
    }
}

GString *report_markdown(const Report *report) {
    GString *file = g_string_new(report->check ? "# py27fuzz check\n\n" : "# py27fuzz campaign\n\n");
    g_autofree char *outcome =
        report->check ? report_verdict(report->check) : report_outcome(report->summary);
    add_words(file, outcome, "\n");
    if (!report->check && report_lacks_verdict(report->summary))
        add_span(file, "\n**The campaign has no verdict:** ", report_reason(report->summary), "\n");
    if (json_is_null(json_object_get(report->check ?: report->summary, "reference")))
        g_string_append(file, "\n**There was no reference, so nothing was compared with a live CPython.**\n");
    if (report->check)
        add_steps(file, report->check);
    add_targets(file, json_object_get(report->summary, "targets"));
    add_findings(file, report->findings);
    size_t index;
    const json_t *step;
    json_array_foreach(json_object_get(report->check, "steps"), index, step) {
        add_items(file, step);
    }
    if (json_is_object(json_object_get(report->check, "base")))
        add_changed_lines(file, json_object_get(report->check, "changed"));
    return file;
}
