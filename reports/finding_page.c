/* A finding's page. A browser drops the newline that follows <pre>, so each has one to spare. */
#include "reports/markup.h"

#include <string.h>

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

static const Frame *frame_at(const Stack *stack, guint index) {
    return stack->frames->pdata[index];
}

static gboolean is_same_frame(const Frame *a, const Frame *b) {
    return a->line == b->line && g_str_equal(a->function, b->function);
}

/* How many frames from `start` on repeat the `*period` frames before it, if they do so at least twice. */
static guint count_repeats(const Stack *stack, guint start, guint *period) {
    for (*period = 1; *period <= start; ++*period) {
        guint end = start;
        while (end < stack->frames->len &&
               is_same_frame(frame_at(stack, end), frame_at(stack, end - *period)))
            end++;
        if (end - start >= 2 * *period)
            return end - start;
    }
    return 0;
}

/* Where a subject was built, going by its first frame that is no noise: the folder above that file's, with a
 * last slash. Empty if paths are relative. */
static char *build_folder(const Stack *stack) {
    for (guint i = 0; i < stack->frames->len; i++) {
        const Frame *frame = frame_at(stack, i);
        if (frame->noise || *frame->file != '/')
            continue;
        g_autofree char *inner = g_path_get_dirname(frame->file), *outer = g_path_get_dirname(inner);
        return g_strconcat(outer, outer[1] ? "/" : "", NULL);
    }
    return g_strdup("");
}

static void add_stack(GString *page, const Stack *stack) {
    if (stack->frames->len == 0)
        return;
    g_autofree char *folder = build_folder(stack);
    size_t shared = strlen(folder) > 1 ? strlen(folder) : 0;
    markup(page, "<h2>Stack: %s</h2>\n", stack->label);
    if (shared)
        markup(page, "<p class=faint>Paths are from <code>%s</code>.\n", folder);
    markup(page, "<div class=wide><table>\n");
    for (guint i = 0, period; i < stack->frames->len;) {
        guint repeats = count_repeats(stack, i, &period);
        if (repeats) {
            markup(page, "<tr class=faint><td><td colspan=3>Frames %u to %u repeat the last %u.\n", i,
                   i + repeats - 1, period);
            i += repeats;
            continue;
        }
        const Frame *frame = frame_at(stack, i);
        markup(page, "<tr class=\"%s\"><td class=n>%u<td><code>%s</code><td>", frame->noise ? "faint" : "",
               i++, frame->function);
        if (*frame->file)
            markup(page, "%s:%lld", frame->file + (g_str_has_prefix(frame->file, folder) ? shared : 0),
                   frame->line);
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
    add_command(page, "Run it by itself, saved as program.py", finding->standalone);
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
