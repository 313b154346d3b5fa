/* The overview's section on coverage. */
#include "reports/markup.h"

#define TALLY_HEADINGS "#Lines|#Lines covered|#Branches covered|#Functions covered"

static void add_tally(GString *page, const char *name, const json_t *tally) {
    static const char *const measures[] = {"lines", "branches", "functions"};
    markup(page, "\n<tr><td>%s%s", name, flag_at(tally, "host") ? " (host)" : "");
    cell_count(page, number_at(json_object_get(tally, "lines"), "total"));
    for (size_t i = 0; i < G_N_ELEMENTS(measures); i++) {
        if (number_at(json_object_get(tally, measures[i]), "total"))
            cell_percent(page, report_percent(tally, measures[i]));
        else
            markup(page, "<td>");
    }
}

static void add_uncovered(GString *page, const json_t *tally) {
    size_t index;
    const json_t *function;
    table_begin(page, "Function|File|#Lines missed|#Lines");
    json_array_foreach(json_object_get(tally, "uncovered"), index, function) {
        g_autofree char *link = g_uri_escape_string(text_at(function, "file"), "/", FALSE);
        markup(page, "\n<tr><td><code>%s</code><td><a href=\"coverage/%s.gcov.html#%.0f\">%s:%.0f</a>",
               text_at(function, "function"), link, number_at(function, "line"), text_at(function, "file"),
               number_at(function, "line"));
        cell_count(page, number_at(function, "missed"));
        cell_count(page, number_at(function, "lines"));
    }
    table_end(page);
}

void section_coverage(GString *page, const json_t *coverage) {
    if (!coverage)
        return;
    const char *name;
    json_t *host = json_object_get(coverage, "host"), *part;
    markup(page, "<h2>Coverage of py27</h2>\n<p>What a replay of the corpus reaches. No target can import a "
                 "module that "
                 "touches the host. <a href=coverage/index.html>See it line by line.</a>\n");
    table_begin(page, "Code|" TALLY_HEADINGS);
    add_tally(page, "The runtime, host modules aside", coverage);
    add_tally(page, "Modules that touch the host", host);
    table_end(page);
    markup(page, "<details><summary>By part</summary>\n");
    table_begin(page, "Part|" TALLY_HEADINGS);
    json_object_foreach(json_object_get(coverage, "parts"), name, part) {
        add_tally(page, name, part);
    }
    table_end(page);
    markup(page, "</details>\n<h3>The largest uncovered functions</h3>\n");
    add_uncovered(page, coverage);
    markup(page, "<details><summary>In modules that touch the host</summary>\n");
    add_uncovered(page, host);
    markup(page, "</details>\n");
}
