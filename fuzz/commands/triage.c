#include "fuzz/base/interrupt.h"
#include "fuzz/base/parallel.h"
#include "fuzz/base/results.h"
#include "fuzz/campaign/finding_options.h"
#include "fuzz/campaign/subject_options.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/triage/inputs.h"
#include "fuzz/triage/signature.h"

enum { MOST_FAULTS_IN_A_LOG = 1000 };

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
    GivenFile *file;
    const Suspect *pattern;
    GPtrArray *ids;   /* of its findings. Only a log can have several. */
    GHashTable *keys; /* of the reports that a log has had so far */
    gboolean left;    /* unfiled by an interrupt */
    InputCheck check;
} Item;

typedef struct {
    Suspect pattern;
    GPtrArray *files;
    Item *items;      /* one for each file */
    json_t *findings; /* a set of IDs */
    json_t *verdicts; /* an entry for each file */
    int counts[RESULT_COUNT];
    const char *first_reason; /* why an input was not checked */
    int unusable;             /* how many files have a problem */
} Triage;

static bool is_input(const GivenFile *file) {
    return !file->is_log && !file->problem;
}

/* NULL if no input has one. */
static const TargetInfo *choose_target(const GPtrArray *files) {
    const char *name = target_name;
    for (guint i = 0; !target_name && i < files->len; i++) {
        GivenFile *file = files->pdata[i];
        if (is_input(file) && g_str_has_suffix(file->path, ".py"))
            name = "diff";
        else if (is_input(file))
            file->problem =
                g_strdup("it is no log and no *.py file: name the target that it is for, with --target");
    }
    return name ? target_named(name) : NULL;
}

static void require_usable(const GPtrArray *files, const char *first_path) {
    if (files->len == 0)
        cli_fail("there is no input in %s, so nothing was checked: name files, or folders that hold some",
                 first_path);
    for (guint i = 0; i < files->len; i++) {
        if (!((GivenFile *)files->pdata[i])->problem)
            return;
    }
    for (guint i = 0; i < files->len; i++) {
        const GivenFile *file = files->pdata[i];
        cli_note("%s: %s", file->name, file->problem);
    }
    exit(CLI_BROKEN);
}

static void file_suspect(Item *item, const Suspect *suspect) {
    g_autoptr(Finding) finding = findings_file(suspect, &(gboolean){0});
    if (finding && !g_ptr_array_find_with_equal_func(item->ids, finding->id, g_str_equal, NULL))
        g_ptr_array_add(item->ids, g_strdup(finding->id));
}

/* A log counts once for each fault, however often it reports it. */
static void file_report(const char *text, void *context) {
    Item *item = context;
    if (item->file->problem || (item->left = cli_is_interrupted()))
        return;
    g_auto(Signature) signature = signature_from_log(text);
    if (!g_hash_table_add(item->keys, g_steal_pointer(&signature.key)))
        return;
    if (g_hash_table_size(item->keys) > MOST_FAULTS_IN_A_LOG) {
        item->file->problem = g_strdup_printf("the rest is beyond the limit of %d faults for a log: split it",
                                              MOST_FAULTS_IN_A_LOG);
        return;
    }
    g_autoptr(GString) log = g_string_new(text);
    Suspect suspect = *item->pattern;
    suspect.engine_log = log;
    file_suspect(item, &suspect);
}

static void file_log(Item *item) {
    item->keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *problem = inputs_read_log(item->file->path, file_report, item);
    item->file->problem = item->file->problem ?: g_steal_pointer(&problem);
    g_hash_table_unref(item->keys);
}

static void file_input(Item *item) {
    const char *path = item->file->path;
    g_autoptr(GBytes) content = store_read(path);
    if (!content) {
        item->file->problem = g_strdup("it can no longer be read: give it again");
        return;
    }
    AUTO_FREE char *script = g_str_has_suffix(path, ".py") ? realpath(path, NULL) : NULL;
    Suspect suspect = *item->pattern;
    suspect.input = content;
    suspect.is_put_off = no_reduce ? NULL : &item->left;
    suspect.script = script;
    suspect.check = &item->check;
    file_suspect(item, &suspect);
}

static void work(void *context, guint index, int job) {
    Triage *triage = context;
    Item *item = &triage->items[index];
    *item = (Item){triage->files->pdata[index], &triage->pattern, g_ptr_array_new_with_free_func(g_free)};
    if (!(item->left = cli_is_interrupted()) && !item->file->problem)
        (item->file->is_log ? file_log : file_input)(item);
}

static void report(void *context, guint index) {
    Triage *triage = context;
    const Item *item = &triage->items[index];
    const GivenFile *file = item->file;
    g_autoptr(GPtrArray) ids = item->ids;
    if (item->left)
        return;
    Result result = ids->len                                                             ? RESULT_FAILED
                    : file->problem || file->is_log || item->check.state > CHECK_PARTIAL ? RESULT_NOT_CHECKED
                                                                                         : RESULT_PASSED;
    const char *reason = file->problem
                             ?: !ids->len && item->check.state != CHECK_COMPLETE ? item->check.reason
                                                                                 : "";
    triage->counts[result]++;
    triage->unusable += file->problem != NULL;
    json_t *all = json_array();
    for (guint i = 0; i < ids->len; i++) {
        json_array_append_new(all, json_string(ids->pdata[i]));
        json_object_set_new(triage->findings, ids->pdata[i], json_true());
    }
    json_array_append_new(triage->verdicts,
                          json_pack("{so ss so sO? so}", "path", cli_json_text(file->name, -1), "outcome",
                                    result_name(result), "reason", cli_json_text(reason, -1), "finding",
                                    json_array_get(all, 0), "findings", all));
    if (result != RESULT_NOT_CHECKED && !file->problem)
        return;
    triage->first_reason = triage->first_reason ?: reason;
    g_autofree char *line = g_strdup_printf("%s: not checked: %s", file->name, reason),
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
                 done, triage->files->len);
    records_require_whole(out_option);
    CliStatus status = cli_status_of(triage->counts, any_fails, triage->first_reason);
    if (status == CLI_CLEAN && triage->unusable)
        cli_fail("%d of the files could not be used, so there is no verdict: see the reason for each",
                 triage->unusable);
    return status;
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
    g_autoptr(GPtrArray) files = inputs_collect(arguments);
    const TargetInfo *target = choose_target(files);
    require_usable(files, *arguments);
    choose_subject(target);
    const Interpreter *reference =
        target ? cli_reference(target->needs_reference || cli_subject_option) : NULL;
    if (target && !reference)
        cli_note("there is no reference, so no input is compared with CPython");
    out_option = store_claim(out_option);
    g_autofree Item *items = g_new0(Item, files->len);
    json_auto_t *findings = json_object(), *verdicts = json_array();
    Suspect pattern = {out_option, target, reference, .deadline = no_reduce ? 0 : G_MAXINT64,
                       .subject = cli_subject_option ? cli_subject(reference)->path : NULL};
    Triage triage = {pattern, files, items, findings, verdicts};
    cli_catch_interrupts();
    cli_run_batch(&(CliBatch){files->len, &triage, work, report});
    triage_publish_results("triage.json", triage.counts, verdicts);
    return conclude(&triage);
}

CLI_COMMAND(.name = "triage", .arguments = "PATH...",
            .summary = "Reproduce, group and reduce inputs from anywhere",
            .details =
                "A path is an input, a log, a folder or an archive of those, or a folder that AFL++ wrote.\n"
                "With --subject, a crash of that interpreter is a finding, and is reduced against it alone.",
            .options = options, .json = true, .jobs = true, .run = run);
