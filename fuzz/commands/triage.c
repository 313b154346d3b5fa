#include "fuzz/base/interrupt.h"
#include "fuzz/base/parallel.h"
#include "fuzz/base/results.h"
#include "fuzz/campaign/finding_options.h"
#include "fuzz/campaign/subject_options.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/triage/inputs.h"

static char *target_name;
static gboolean no_reduce;

static const GOptionEntry options[] = {
    {"target", 0, 0, G_OPTION_ARG_STRING, &target_name,
     "The target that the inputs are for (for *.py, default: diff)", "NAME"},
    {"no-reduce", 0, 0, G_OPTION_ARG_NONE, &no_reduce,
     "Only group the inputs: neither repeat nor reduce them"},
    OUT_OPTION,
    CLI_REFERENCE_OPTION,
    CLI_SUBJECT_OPTION,
    SUBJECT_OPTIONS("The module that inputs of the target `module` are for"),
    {0},
};

typedef struct {
    json_t *id;    /* of its finding, or NULL */
    gboolean left; /* unfiled by an interrupt */
    InputCheck check;
} Item;

typedef struct {
    Suspect pattern;
    GPtrArray *paths;
    Item *items;      /* one for each path */
    json_t *findings; /* a set of IDs */
    json_t *verdicts; /* an entry for each path */
    int counts[RESULT_COUNT];
    const char *first_reason; /* why an input was not checked */
} Triage;

static GBytes *read_file(const char *path) {
    GBytes *content = store_read(path);
    if (!content)
        cli_fail("cannot read %s: check its permissions", path);
    return content;
}

/* NULL if all are logs. */
static const TargetInfo *choose_target(const GPtrArray *paths) {
    const char *name = target_name;
    for (guint i = 0; !target_name && i < paths->len; i++) {
        g_autoptr(GBytes) content = read_file(paths->pdata[i]);
        if (g_str_has_suffix(paths->pdata[i], ".py"))
            name = "diff";
        else if (!inputs_is_log(paths->pdata[i], content))
            cli_fail("name the target that %s is for, with --target", (char *)paths->pdata[i]);
    }
    return name ? target_named(name) : NULL;
}

static void work(void *context, guint index, int job) {
    Triage *triage = context;
    Item *item = &triage->items[index];
    const char *path = triage->paths->pdata[index];
    if ((item->left = cli_is_interrupted()))
        return;
    g_autoptr(GBytes) content = read_file(path);
    Span text = span_of_bytes(content);
    g_autoptr(GString) log =
        inputs_is_log(path, content) ? g_string_new_len(text.data, (gssize)text.size) : NULL;
    AUTO_FREE char *script = g_str_has_suffix(path, ".py") ? realpath(path, NULL) : NULL;
    Suspect suspect = triage->pattern;
    suspect.input = log ? NULL : content;
    suspect.engine_log = log;
    suspect.is_put_off = no_reduce ? NULL : &item->left;
    suspect.script = script;
    suspect.check = &item->check;
    g_autoptr(Finding) record = findings_file(&suspect, &(gboolean){0});
    item->id = record ? json_string(record->id) : NULL;
}

static void report(void *context, guint index) {
    Triage *triage = context;
    const Item *item = &triage->items[index];
    const char *path = triage->paths->pdata[index];
    if (item->left)
        return;
    Result result = item->id                            ? RESULT_FAILED
                    : item->check.state > CHECK_PARTIAL ? RESULT_NOT_CHECKED
                                                        : RESULT_PASSED;
    const char *reason = !item->id && item->check.state != CHECK_COMPLETE ? item->check.reason : "";
    triage->counts[result]++;
    json_array_append_new(triage->verdicts, json_pack("{so ss so so?}", "path", cli_json_text(path, -1),
                                                      "outcome", result_name(result), "reason",
                                                      cli_json_text(reason, -1), "finding", item->id));
    if (item->id)
        json_object_set_new(triage->findings, json_string_value(item->id), json_true());
    if (result != RESULT_NOT_CHECKED)
        return;
    triage->first_reason = triage->first_reason ?: reason;
    g_autofree char *line = g_strdup_printf("%s: not checked: %s", path, reason),
                    *safe = cli_escape(line, -1);
    if (!cli_json)
        puts(safe);
}

/* The findings that the inputs went to, the most severe first. */
static GPtrArray *findings_of(const Triage *triage) {
    GPtrArray *findings = findings_load(out_option);
    for (guint i = findings->len; i-- > 0;) {
        if (!json_object_get(triage->findings, ((Finding *)findings->pdata[i])->id))
            g_ptr_array_remove_index(findings, i);
    }
    return findings;
}

static CliStatus conclude(const Triage *triage) {
    g_autoptr(GPtrArray) findings = findings_of(triage);
    bool any_fails = false;
    size_t count = findings->len;
    guint done = (guint)json_array_size(triage->verdicts);
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        triage_print_finding(finding);
        if (!cli_json && count == 1)
            cli_print_lines("    ", finding->readable, -1);
        any_fails |= finding_fails(finding);
    }
    json_t *all = json_pack("{sO so}", "inputs", triage->verdicts, "findings", findings_json(findings));
    cli_add_results(all, triage->counts);
    if (cli_json)
        cli_print_json(json_incref(all));
    else
        printf("inputs: %u, passed: %d, findings: %zu, failed: %d, not checked: %d\n", done,
               triage->counts[RESULT_PASSED], count, triage->counts[RESULT_FAILED],
               triage->counts[RESULT_NOT_CHECKED]);
    json_decref(all);
    if (cli_is_interrupted())
        cli_fail("interrupted with %u of %u inputs filed, and any reduction cut short: run the same command "
                 "to finish",
                 done, triage->paths->len);
    records_require_whole(out_option);
    return cli_status_of(triage->counts, any_fails, triage->first_reason);
}

/* An input would pass on py27 and seem harmless, so the folder of a campaign on another implementation
 * implies that subject and its options. */
static void choose_subject(const TargetInfo *target) {
    json_auto_t *summary = summary_load(out_option);
    const char *earlier = summary_subject(summary);
    cli_subject_option = cli_subject_option ?: *earlier ? g_strdup(earlier) : NULL;
    if (path_options && !cli_subject_option)
        cli_subject_option = g_strdup(cli_reference(true)->path);
    if (cli_subject_option && target && !target_serves_subject(target))
        cli_fail("%s fuzzes py27 alone: for %s, give inputs of another target", target->name,
                 cli_subject_option);
    subject_options_apply();
    SubjectOptions given = subject_options_current(), stored = subject_options_read(summary);
    subject_options_make_current((SubjectOptions){given.modules ?: stored.modules,
                                                  given.module_path ?: stored.module_path,
                                                  given.strict || stored.strict});
}

static CliStatus run(char **arguments) {
    g_autoptr(GPtrArray) paths = inputs_collect(arguments);
    if (paths->len == 0)
        cli_fail("there is no input in %s, so nothing was checked: name files, or folders that hold some",
                 *arguments);
    const TargetInfo *target = choose_target(paths);
    choose_subject(target);
    const Interpreter *reference =
        target ? cli_reference(target->needs_reference || cli_subject_option) : NULL;
    if (target && !reference)
        cli_note("there is no reference, so no input is compared with CPython");
    out_option = store_claim(out_option);
    g_autofree Item *items = g_new0(Item, paths->len);
    json_auto_t *findings = json_object(), *verdicts = json_array();
    Suspect pattern = {out_option, target, reference, .deadline = no_reduce ? 0 : G_MAXINT64,
                       .subject = cli_subject_option ? cli_subject(reference)->path : NULL};
    Triage triage = {pattern, paths, items, findings, verdicts};
    cli_catch_interrupts();
    cli_run_batch(&(CliBatch){paths->len, &triage, work, report});
    triage_publish_results("triage.json", triage.counts, verdicts);
    return conclude(&triage);
}

CLI_COMMAND(.name = "triage", .arguments = "PATH...",
            .summary = "Reproduce, group and reduce inputs from anywhere",
            .details =
                "A path is an input, a sanitizer's log, a folder of those, or a folder that AFL++ wrote.\n"
                "With --subject, a crash of that interpreter is a finding, and is reduced against it alone.",
            .options = options, .json = true, .jobs = true, .run = run);
