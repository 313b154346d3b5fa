#include "reports/report.h"

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>py27fuzz campaign</title>\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
    "'unsafe-inline'\">\n"
    "<style>body{font:15px system-ui,sans-serif;margin:2em auto;max-width:70em;padding:0 1em}"
    "table{border-collapse:collapse}th,td{padding:.3em .8em;border-bottom:1px solid #ccc;text-align:left}"
    ".n{text-align:right}</style>\n<h1>py27fuzz campaign</h1>\n";

static double number(const json_t *object, const char *name) {
    return json_number_value(json_object_get(object, name));
}

static const char *text(const json_t *object, const char *name) {
    return json_is_string(json_object_get(object, name)) ? json_string_value(json_object_get(object, name))
                                                         : "";
}

static double percent(const json_t *coverage, const char *name) {
    const json_t *ratio = json_object_get(coverage, name);
    return 100 * number(ratio, "hit") / MAX(number(ratio, "total"), 1);
}

/* The format is markup, and the arguments are text. */
G_GNUC_PRINTF(2, 3) static void add(GString *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(page, markup);
}

char *report_outcome(const json_t *summary) {
    double runs = 0;
    const char *name;
    json_t *target, *coverage = json_object_get(summary, "coverage");
    json_object_foreach(json_object_get(summary, "targets"), name, target) {
        runs += number(target, "execs");
    }
    size_t found = json_array_size(json_object_get(summary, "findings"));
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%zu finding%s in %.0f runs and %.0f s.", found, found == 1 ? "" : "s", runs,
                    number(summary, "seconds"));
    if (coverage)
        g_string_append_printf(line,
                               " The corpus covers %.1f%% of the runtime's lines and %.1f%% of its branches.",
                               percent(coverage, "lines"), percent(coverage, "branches"));
    return g_string_free(line, FALSE);
}

static void add_findings(GString *page, const json_t *findings) {
    size_t index;
    const json_t *finding;
    add(page,
        "<h2>Findings</h2>\n<table>\n<tr><th>ID<th>Target<th>Kind<th>Cause<th class=n>Inputs<th>Files\n");
    json_array_foreach(findings, index, finding) {
        g_autofree char *id = g_uri_escape_string(text(finding, "id"), NULL, FALSE);
        add(page, "<tr><td>%s<td>%s<td>%s%s<td><code>%s</code><td class=n>%.0f<td>", id,
            text(finding, "target"), text(finding, "kind"),
            json_is_true(json_object_get(finding, "flaky")) ? " (flaky)" : "", text(finding, "title"),
            number(finding, "count"));
        add(page, "<code>findings/%s/</code>\n", id);
    }
    add(page, "</table>\n");
}

static void add_targets(GString *page, json_t *targets) {
    static const char *const counted[] = {"execs",        "valid",       "compared",
                                          "inconclusive", "unsupported", "edges"};
    add(page,
        "<h2>Targets</h2>\n<table>\n<tr><th>Target<th>Engine<th class=n>Runs<th class=n>Valid<th "
        "class=n>Compared"
        "<th class=n>Inconclusive<th class=n>Unsupported<th class=n>Edges<th class=n>Runs/s<th class=n>Corpus"
        "<th class=n>Stability\n");
    const char *name, *engine;
    json_t *target, *lane;
    json_object_foreach(targets, name, target) {
        json_object_foreach(json_object_get(target, "engines"), engine, lane) {
            add(page, "<tr><td>%s<td>%s", name, engine);
            for (size_t i = 0; i < G_N_ELEMENTS(counted); i++)
                add(page, "<td class=n>%.0f", number(lane, counted[i]));
            add(page, "<td class=n>%.0f<td class=n>%.0f<td class=n>",
                number(lane, "execs") / MAX(number(lane, "seconds"), 1), number(target, "corpus"));
            if (json_object_get(lane, "stability"))
                add(page, "%.1f%%", number(lane, "stability"));
            add(page, "\n");
        }
    }
    add(page, "</table>\n");
}

GBytes *report_overview(const json_t *summary) {
    GString *page = g_string_new(head);
    const json_t *reference = json_object_get(summary, "reference"),
                 *findings = json_object_get(summary, "findings");
    g_autofree char *outcome = report_outcome(summary);
    add(page, "<p>%s\n", outcome);
    if (json_object_get(summary, "coverage"))
        add(page, "<a href=\"coverage/index.html\">Coverage, line by line.</a>\n");
    if (json_is_object(reference))
        add(page, "<p>The reference is %s %s.\n", text(reference, "name"), text(reference, "version"));
    else
        add(page, "<p><strong>There was no reference, so nothing was compared with CPython.</strong>\n");
    if (json_array_size(findings))
        add_findings(page, findings);
    add_targets(page, json_object_get(summary, "targets"));
    add(page, "</html>\n");
    return g_string_free_to_bytes(page);
}
