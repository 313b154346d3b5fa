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

static void print_stack(const Stack *stack) {
    const char *label = stack->label;
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < MIN(stack->frames->len, FRAMES_SHOWN); i++) {
        const Frame *frame = stack->frames->pdata[i];
        g_string_append_printf(text, "%c %s", frame->noise ? ' ' : '*', frame->function);
        if (*frame->file)
            g_string_append_printf(text, "  %s:%lld", frame->file, frame->line);
        g_string_append_c(text, '\n');
    }
    print_block(g_str_equal(label, "freed")       ? "Freed at"
                : g_str_equal(label, "allocated") ? "Allocated at"
                                                  : "Stack",
                text->str);
}

static void print_variants(const GPtrArray *variants) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < variants->len; i++) {
        const Variant *variant = variants->pdata[i];
        g_string_append_printf(text, "%5lld  %s\n", variant->inputs.count, variant->text);
    }
    if (variants->len > 1)
        print_block("Variants", text->str);
}

static void print_fields(const Finding *finding) {
    g_autofree char *title = g_strjoin(": ", finding->kind, finding->title, NULL);
    print_inline(markdown ? "# " : "", title);
    putchar('\n');
    g_autoptr(GArray) facts = report_facts(finding);
    for (guint i = 0; i < facts->len; i++)
        print_field(g_array_index(facts, Fact, i).name, g_array_index(facts, Fact, i).text);
    print_field("Command", finding->command);
    print_field("By itself", finding->standalone);
}

static void print_evidence(const Finding *finding) {
    g_autofree char *heading = g_strdup_printf("Input (%lld bytes, reduced from %lld)",
                                               MAX(finding->reduced_size, 0), MAX(finding->input_size, 0));
    if (*finding->readable)
        print_block(heading, finding->readable);
    const Outputs *outputs = finding->outputs;
    if (outputs) {
        print_block("The reference gives", outputs->reference);
        print_block("The subject gives", outputs->subject);
    }
    for (size_t i = 0; i < finding->stacks->len; i++)
        print_stack(finding->stacks->pdata[i]);
    g_autofree char *path = record_path(out_option, finding, "log"), *log = NULL;
    if (!outputs && g_file_get_contents(path, &log, NULL, NULL) &&
        (markdown || !finding->stacks->len || strstr(log, "the history of the references")))
        print_block("Log", log);
    print_variants(finding->variants);
}

/* As `list` has it, with what is merged into it. */
static Finding *with_merged(Finding *finding) {
    g_autoptr(GPtrArray) findings = findings_load(out_option);
    return schema_ref(findings_find(findings, finding->id) ?: finding);
}

static CliStatus run(char **arguments) {
    if (markdown && cli_json)
        cli_fail("--markdown and --json exclude each other: give one");
    g_autoptr(Finding) named = triage_one_finding(arguments), finding = with_merged(named);
    if (cli_json) {
        cli_print_json(schema_write(finding));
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
