/* A finding's page. A browser drops the newline that follows <pre>, so each has one to spare. */
#include "reports/markup.h"

static void add_fact(GString *page, const char *name, const char *value) {
    if (*value)
        markup(page, "<tr><th>%s<td>%s\n", name, value);
}

static void add_facts(GString *page, const json_t *finding) {
    static const char *const facts[][2] = {
        {"ID", "id"},         {"Target", "target"}, {"Subject", "subject"},     {"Severity", "severity"},
        {"Status", "status"}, {"Note", "note"},     {"Operation", "operation"}, {"First seen", "first_seen"}};
    markup(page, "<table>\n");
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        add_fact(page, facts[i][0], text_at(finding, facts[i][1]));
    markup(page, "<tr><th>Inputs<td>%.0f\n", number_at(finding, "count"));
    if (number_at(finding, "runs"))
        markup(page, "<tr><th>Reproduced<td>in %.0f of %.0f runs%s\n", number_at(finding, "reproduced"),
               number_at(finding, "runs"), flag_at(finding, "flaky") ? " (flaky)" : "");
    const char *name;
    json_t *fails;
    json_object_foreach(json_object_get(finding, "sanitizers"), name, fails) {
        markup(page, "<tr><th>Under the %s sanitizer<td>%s\n", name,
               json_is_true(fails) ? "fails" : "passes");
    }
    markup(page, "</table>\n");
}

/* Marks each line that the other output lacks at that place, whether counted from the start or the end. */
static void add_output(GString *page, const char *heading, char **lines, char **other) {
    guint count = g_strv_length(lines), other_count = g_strv_length(other);
    markup(page, "<div><h3>%s</h3><pre>", heading);
    for (guint i = 0; i < count; i++) {
        gboolean shared =
            (i < other_count && g_str_equal(lines[i], other[i])) ||
            (count - i <= other_count && g_str_equal(lines[i], other[other_count - (count - i)]));
        if (!shared)
            markup(page, "\n<mark>%s</mark>", lines[i]);
        else
            markup(page, "\n%s", lines[i]);
    }
    markup(page, "</pre></div>\n");
}

static void add_outputs(GString *page, const json_t *outputs) {
    g_auto(GStrv) reference = g_strsplit(text_at(outputs, "reference"), "\n", -1),
                  subject = g_strsplit(text_at(outputs, "subject"), "\n", -1);
    markup(page, "<h2>Outputs</h2>\n<div class=pair>\n");
    add_output(page, "The reference", reference, subject);
    add_output(page, "The subject", subject, reference);
    markup(page, "</div>\n");
}

static void add_stack(GString *page, const json_t *stack) {
    size_t index;
    const json_t *frame;
    markup(page, "<h2>Stack: %s</h2>\n<div class=wide><table>\n", text_at(stack, "label"));
    json_array_foreach(json_object_get(stack, "frames"), index, frame) {
        markup(page, "<tr class=\"%s\"><td class=n>%zu<td><code>%s</code><td>",
               flag_at(frame, "noise") ? "faint" : "", index, text_at(frame, "function"));
        if (*text_at(frame, "file"))
            markup(page, "%s:%.0f", text_at(frame, "file"), number_at(frame, "line"));
        markup(page, "<td><code>%s</code>\n", text_at(frame, "source"));
    }
    markup(page, "</table></div>\n");
}

GString *report_finding(const json_t *finding) {
    g_autofree char *stem = report_page_stem(finding);
    g_autofree char *title = g_strconcat(text_at(finding, "kind"), ": ", text_at(finding, "title"), NULL);
    GString *page = page_begin(title);
    markup(page, "<p><a href=../index.html>py27fuzz campaign</a>\n<h1>%s</h1>\n", title);
    if (report_blames_reference(finding))
        markup(page,
               "<p class=warning>This is a finding against the reference. It does not fail the campaign.\n");
    markup(page, "<div class=pair><div><h2>Reduced input</h2>\n<pre id=input>\n%s</pre>\n",
           text_at(finding, "readable"));
    markup(page, "<p class=faint>The exact bytes are in <code>findings/%s/reduced</code>.\n", stem);
    markup(page, "<h2>Reproduce it</h2>\n<pre>\n%s</pre></div>\n<div><h2>Facts</h2>\n",
           text_at(finding, "command"));
    add_facts(page, finding);
    markup(page, "</div></div>\n");
    if (json_is_object(json_object_get(finding, "outputs")))
        add_outputs(page, json_object_get(finding, "outputs"));
    size_t index;
    const json_t *stack, *first = report_main_stack(finding);
    if (first)
        add_stack(page, first);
    json_array_foreach(json_object_get(finding, "stacks"), index, stack) {
        if (stack != first)
            add_stack(page, stack);
    }
    markup(page, "<details><summary>Log</summary><pre>\n%s</pre></details>\n", text_at(finding, "log"));
    return page_end(page);
}
