#include "fuzz/campaign/finding_options.h"
#include "reports/report.h"

#include <string.h>

enum { FRAMES_SHOWN = 16 };

static gboolean markdown;

static const GOptionEntry options[] = {
    {"markdown", 0, 0, G_OPTION_ARG_NONE, &markdown, "Print a bug report in Markdown"},
    OUT_OPTION,
    {0},
};

static void print_inline(const char *before, const char *text) {
    g_autofree char *safe = cli_escape(text, -1), *fence = report_fence(text, 1);
    if (markdown)
        printf("%s%s %s %s\n", before, fence, safe, fence);
    else
        printf("%s%s\n", before, safe);
}

static void print_field(const char *name, const char *text) {
    g_autofree char *before = markdown ? g_strdup_printf("- %s: ", name) : g_strdup_printf("%-12s", name);
    if (*text)
        print_inline(before, text);
}

static void print_block(const char *heading, const char *text) {
    g_autofree char *fence = report_fence(text, 3);
    printf(markdown ? "\n## %s\n\n%s\n" : "\n%s:\n", heading, fence);
    cli_print_lines(markdown ? "" : "    ", text, -1);
    if (markdown)
        printf("%s\n", fence);
}

static void print_stack(const json_t *stack) {
    const char *label = text_at(stack, "label");
    const json_t *frames = json_object_get(stack, "frames");
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < MIN(json_array_size(frames), FRAMES_SHOWN); i++) {
        const json_t *frame = json_array_get(frames, i);
        g_string_append_printf(text, "%c %s", flag_at(frame, "noise") ? ' ' : '*',
                               text_at(frame, "function"));
        if (*text_at(frame, "file"))
            g_string_append_printf(text, "  %s:%lld", text_at(frame, "file"), record_number(frame, "line"));
        g_string_append_c(text, '\n');
    }
    print_block(g_str_equal(label, "freed")       ? "Freed at"
                : g_str_equal(label, "allocated") ? "Allocated at"
                                                  : "Stack",
                text->str);
}

static void print_variants(json_t *variants) {
    g_autoptr(GString) text = g_string_new(NULL);
    const char *id;
    const json_t *variant;
    json_object_foreach(variants, id, variant) {
        g_string_append_printf(text, "%5lld  %s\n", record_number(variant, "count"),
                               text_at(variant, "text"));
    }
    if (json_object_size(variants) > 1)
        print_block("Variants", text->str);
}

static char *repeats_of(const Record *finding) {
    GString *text = g_string_new(NULL);
    if (flag_at(finding, "log_only"))
        g_string_append(text, "no: there is only a log");
    else
        g_string_printf(text, "%lld of %lld runs%s", record_number(finding, "reproduced"),
                        record_number(finding, "runs"), flag_at(finding, "flaky") ? " (flaky)" : "");
    const char *name;
    const json_t *fails;
    json_object_foreach(json_object_get(finding, "sanitizers"), name, fails) {
        g_string_append_printf(text, "; %s under the %s sanitizer", json_is_true(fails) ? "fails" : "passes",
                               name);
    }
    return g_string_free(text, FALSE);
}

static void print_fields(const Record *finding) {
    static const char *const fields[][2] = {
        {"ID", "id"},
        {"Severity", "severity"},
        {"Status", "status"},
        {"Merged into", "merged_into"},
        {"Note", "note"},
        {"Excuse", "excuse"},
        {"Target", "target"},
        {"Subject", "subject"},
        {"Operation", "operation"},
        {"First seen", "first_seen"},
    };
    g_autofree char *title = g_strjoin(": ", text_at(finding, "kind"), text_at(finding, "title"), NULL);
    print_inline(markdown ? "# " : "", title);
    putchar('\n');
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        print_field(fields[i][0], text_at(finding, fields[i][1]));
    g_autofree char *count = g_strdup_printf("%lld", record_number(finding, "count")),
                    *repeats = repeats_of(finding);
    print_field("Inputs", count);
    print_field("Reproduced", repeats);
    print_field("Command", text_at(finding, "command"));
    print_field("By itself", text_at(finding, "standalone"));
}

static void print_evidence(const Record *finding) {
    g_autofree char *heading =
        g_strdup_printf("Input (%lld bytes, reduced from %lld)", record_number(finding, "reduced_size"),
                        record_number(finding, "input_size"));
    if (!flag_at(finding, "log_only"))
        print_block(heading, text_at(finding, "readable"));
    const json_t *outputs = json_object_get(finding, "outputs"), *stacks = json_object_get(finding, "stacks");
    if (json_is_object(outputs)) {
        print_block("The reference gives", text_at(outputs, "reference"));
        print_block("The subject gives", text_at(outputs, "subject"));
    }
    for (size_t i = 0; i < json_array_size(stacks); i++)
        print_stack(json_array_get(stacks, i));
    g_autofree char *path = record_path(out_option, finding, "log"), *log = NULL;
    if (!json_is_object(outputs) && g_file_get_contents(path, &log, NULL, NULL) &&
        (markdown || !json_array_size(stacks) || strstr(log, "the history of the references")))
        print_block("Log", log);
    print_variants(json_object_get(finding, "variants"));
}

/* As `list` has it, with what is merged into it. */
static Record *with_merged(Record *finding) {
    g_autoptr(Record) findings = findings_load(out_option);
    size_t index;
    Record *listed;
    json_array_foreach(findings, index, listed) {
        if (g_str_equal(text_at(listed, "id"), text_at(finding, "id")))
            return json_incref(listed);
    }
    return json_incref(finding);
}

static CliStatus run(char **arguments) {
    if (markdown && cli_json)
        cli_fail("--markdown and --json exclude each other: give one");
    g_autoptr(Record) named = triage_one_finding(arguments), finding = with_merged(named);
    if (cli_json) {
        cli_print_json(json_incref(finding));
    } else {
        print_fields(finding);
        print_evidence(finding);
    }
    records_require_whole(out_option);
    return CLI_CLEAN;
}

CLI_COMMAND(.name = "show", .arguments = "ID", .summary = "Show a finding, or print a bug report for it",
            .details = "The start of an ID will do. In a stack, * marks the frames that are no noise.",
            .options = options, .json = true, .run = run);
