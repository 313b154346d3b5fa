/* A finding's page. A browser drops the newline that follows <pre>, so each has one to spare. */
#include "reports/markup.h"

/* Marks each line that the other output lacks at that place, whether counted from the start or the end. */
static void add_output(GString *page, const char *heading, char **lines, char **other) {
    guint count = g_strv_length(lines), other_count = g_strv_length(other);
    if (count == 0)
        return markup(page, "<div><h3>%s</h3><p class=faint>It prints nothing.</div>\n", heading);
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

static void add_outputs(GString *page, const Outputs *outputs) {
    g_auto(GStrv) reference = g_strsplit(outputs->reference, "\n", -1),
                  subject = g_strsplit(outputs->subject, "\n", -1);
    markup(page, "<h2>Outputs</h2>\n<div class=pair>\n");
    add_output(page, "The reference", reference, subject);
    add_output(page, "The subject", subject, reference);
    markup(page, "</div>\n");
}

static void add_stack(GString *page, const Stack *stack) {
    if (stack->frames->len == 0)
        return;
    markup(page, "<h2>Stack: %s</h2>\n<div class=wide><table>\n", stack->label);
    for (guint i = 0; i < stack->frames->len; i++) {
        const Frame *frame = stack->frames->pdata[i];
        markup(page, "<tr class=\"%s\"><td class=n>%u<td><code>%s</code><td>", frame->noise ? "faint" : "", i,
               frame->function);
        if (*frame->file)
            markup(page, "%s:%lld", frame->file, frame->line);
        markup(page, "<td><code>%s</code>\n", frame->source);
    }
    markup(page, "</table></div>\n");
}

static void add_command(GString *page, const char *heading, const char *command) {
    if (*command)
        markup(page, "<h2>%s</h2>\n<pre>\n%s</pre>\n", heading, command);
}

static void add_input(GString *page, const Finding *finding) {
    g_autofree char *stem = report_page_stem(finding);
    markup(page, "<div>");
    if (*finding->readable) {
        markup(page, "<h2>Reduced input</h2>\n<pre id=input>\n%s</pre>\n", finding->readable);
        markup(page, "<p class=faint>The exact bytes are in <code>findings/%s/reduced</code>.\n", stem);
    }
    add_command(page, "Reproduce it", finding->command);
    add_command(page, "Run it by itself", finding->standalone);
    markup(page, "</div>\n");
}

GString *report_finding(const Finding *finding, const char *log) {
    g_autofree char *title = g_strconcat(finding->kind, ": ", finding->title, NULL);
    GString *page = page_begin(title);
    markup(page, "<p><a href=../index.html>py27fuzz campaign</a>\n<h1>%s</h1>\n", title);
    if (finding_blames_reference(finding))
        markup(page,
               "<p class=warning>This is a finding against the reference. It does not fail the campaign.\n");
    markup(page, "<div class=pair>");
    if (*finding->readable || *finding->command)
        add_input(page, finding);
    markup(page, "<div><h2>Facts</h2>\n");
    g_autoptr(GArray) facts = report_facts(finding);
    table_of_facts(page, facts);
    markup(page, "</div></div>\n");
    if (finding->outputs)
        add_outputs(page, finding->outputs);
    const Stack *first = finding_main_stack(finding);
    if (first)
        add_stack(page, first);
    for (guint i = 0; i < finding->stacks->len; i++) {
        const Stack *stack = finding->stacks->pdata[i];
        if (stack != first)
            add_stack(page, stack);
    }
    if (*log)
        markup(page, "<details><summary>Log</summary><pre>\n%s</pre></details>\n", log);
    return page_end(page);
}
