#include "fuzz/base/parallel.h"
#include "fuzz/campaign/finding_options.h"
#include "fuzz/triage/identity.h"
#include "fuzz/triage/verdict.h"

static const GOptionEntry options[] = {OUT_OPTION, CLI_REFERENCE_OPTION, OTHER_BUILD_OPTION, {0}};

typedef struct {
    Finding *finding;
    Testbed testbed;
    Verification result;
} Item;

typedef struct {
    GPtrArray *records; /* all of the folder */
    GArray *items;
    json_t *results;
    bool all_fixed, all_checked;
    int counts[RESULT_COUNT];
} Batch;

static void work(void *context, guint index, int job) {
    Item *item = &g_array_index(((Batch *)context)->items, Item, index);
    item->result = item->finding->log_only
                       ? (Verification){STANDING_NOT_CHECKED, g_strdup("it is known only by its log")}
                       : verify_finding(out_option, item->finding, &item->testbed);
}

static const char *id_with_key(const GPtrArray *records, const char *key) {
    for (guint i = 0; i < records->len; i++) {
        Finding *record = records->pdata[i];
        if (identity_has_key(out_option, record, key))
            return record->id;
    }
    return NULL;
}

static void update_status(Finding *finding, Standing standing) {
    FindingStatus from = standing == STANDING_FIXED ? STATUS_OPEN : STATUS_FIXED;
    if (finding_is(finding, from))
        finding_decide(finding, standing == STANDING_FIXED ? STATUS_FIXED : STATUS_OPEN);
    if (standing == STANDING_FLAKY)
        finding->flaky = true;
    record_save(out_option, finding);
}

static void report(void *context, guint index) {
    Batch *batch = context;
    Item *item = &g_array_index(batch->items, Item, index);
    Standing standing = item->result.standing;
    Result result = standing == STANDING_FIXED         ? RESULT_PASSED
                    : standing == STANDING_NOT_CHECKED ? RESULT_NOT_CHECKED
                                                       : RESULT_FAILED;
    g_autofree char *reason = item->result.reason;
    const char *signature = standing == STANDING_HIDDEN ? reason : NULL;
    const char *id = item->finding->id, *hider = signature ? id_with_key(batch->records, signature) : NULL;
    if (result != RESULT_NOT_CHECKED)
        update_status(item->finding, standing);
    g_autoptr(Finding) root = record_load_root(out_option, item->finding);
    batch->counts[result]++;
    batch->all_fixed &= result != RESULT_FAILED || !finding_fails(root);
    /* A log cannot be run, so it is no sign of a broken set-up. */
    batch->all_checked &= result != RESULT_NOT_CHECKED || !finding_fails(root) || item->finding->log_only;
    json_array_append_new(batch->results,
                          json_pack("{ss ss ss so ss? ss?}", "id", id, "outcome", result_name(result),
                                    "verdict", standing_name(standing), "reason", cli_json_text(reason, -1),
                                    "hidden_by", hider, "other_cause", signature));
    g_autofree char *line =
        signature ? g_strdup_printf("%s  hidden by %s (%s)", id, hider ?: "a new failure", signature)
                  : g_strdup_printf("%s  %s (%s: %s)%s%s", id, standing_name(standing), item->finding->kind,
                                    item->finding->title, reason ? ": " : "", reason ?: "");
    if (!cli_json)
        cli_print_lines("", line, -1);
}

static CliStatus run(char **arguments) {
    triage_claim_folder();
    records_require_whole(out_option);
    g_autoptr(GPtrArray) records = records_load(out_option), named = finding_array();
    json_auto_t *results = json_array();
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    Batch batch = {records, items, results, true, true};
    for (char **id = arguments; *id; id++)
        g_ptr_array_add(named, record_named(out_option, *id));
    const GPtrArray *chosen = *arguments ? named : records;
    for (guint i = 0; i < chosen->len; i++) {
        Finding *record = chosen->pdata[i];
        Item item = {record};
        if (!*arguments && !finding_is(record, STATUS_OPEN) && !finding_is(record, STATUS_FIXED))
            continue;
        if (*arguments || !record->log_only)
            item.testbed = triage_testbed(record);
        g_array_append_val(items, item);
    }
    cli_run_batch(&(CliBatch){items->len, &batch, work, report});
    if (items->len)
        triage_publish_results("verify.json", batch.counts, results);
    if (cli_json)
        cli_print_json(json_incref(results));
    else if (items->len)
        cli_print_results(batch.counts);
    CliStatus status =
        cli_status_of(batch.counts, !batch.all_fixed, items->len ? NULL : "there is no finding to verify");
    if (status == CLI_CLEAN && !batch.all_checked)
        cli_fail("an open finding was not checked, so there is no verdict");
    return status;
}

CLI_COMMAND(
        .name = "verify", .arguments = "[ID...]", .summary = "Tell which findings this build has fixed",
        .details =
            "Each is fixed, still failing, flaky, hidden because its input now fails in another way, or not\n"
            "checked. By default all are tried that are open or were fixed.",
        .options = options, .json = true, .jobs = true, .run = run);
