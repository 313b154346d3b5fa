#include "fuzz/cli/parallel.h"
#include "fuzz/triage/commands/options.h"
#include "fuzz/triage/verdict.h"

static const GOptionEntry options[] = {OUT_OPTION, CLI_REFERENCE_OPTION, {0}};

typedef struct {
    Record *finding;
    Bench bench;
    Verification result;
} Item;

typedef struct {
    json_t *records; /* all of the folder */
    GArray *items;
    json_t *results;
    bool all_fixed;
} Batch;

static void work(void *context, guint index, int job) {
    Item *item = &g_array_index(((Batch *)context)->items, Item, index);
    item->result = verify_finding(out_option, item->finding, &item->bench);
}

static const char *id_with_key(const json_t *records, const char *key) {
    size_t index;
    const Record *record;
    json_array_foreach(records, index, record) {
        if (g_strcmp0(text_at(record, "key"), key) == 0)
            return text_at(record, "id");
    }
    return NULL;
}

static void update_status(Record *finding, Standing standing) {
    const char *from = standing == STANDING_FIXED ? STATUS_OPEN : STATUS_FIXED;
    if (record_is(finding, from))
        record_decide(finding, standing == STANDING_FIXED ? STATUS_FIXED : STATUS_OPEN);
    if (standing == STANDING_FLAKY)
        json_object_set_new(finding, "flaky", json_true());
    record_save(out_option, finding);
}

static void report(void *context, guint index) {
    Batch *batch = context;
    Item *item = &g_array_index(batch->items, Item, index);
    Standing standing = item->result.standing;
    g_autofree char *cause = item->result.other_cause;
    const char *id = text_at(item->finding, "id"), *hider = id_with_key(batch->records, cause);
    update_status(item->finding, standing);
    g_autoptr(Record) root = record_load_root(out_option, item->finding);
    batch->all_fixed &= standing == STANDING_FIXED || !finding_fails(root);
    json_array_append_new(batch->results,
                          json_pack("{ss ss ss? ss?}", "id", id, "verdict", standing_name(standing),
                                    "hidden_by", hider, "other_cause", cause));
    g_autofree char *line =
        cause ? g_strdup_printf("%s  hidden by %s (%s)", id, hider ?: "a new failure", cause)
              : g_strdup_printf("%s  %s (%s: %s)", id, standing_name(standing),
                                text_at(item->finding, "kind"), text_at(item->finding, "title"));
    if (!cli_json)
        cli_print_lines("", line, -1);
}

static void add_item(Batch *batch, Record *finding) {
    g_array_append_vals(batch->items, &(Item){finding, record_bench(finding)}, 1);
}

static CliStatus run(char **arguments) {
    triage_claim_folder();
    g_autoptr(Record) records = records_load(out_option), named = json_array(), results = json_array();
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    Batch batch = {records, items, results, true};
    for (char **id = arguments; *id; id++)
        json_array_append_new(named, record_named(out_option, *id));
    size_t index;
    Record *record;
    json_array_foreach(*arguments ? named : records, index, record) {
        if (*arguments || ((record_is(record, STATUS_OPEN) || record_is(record, STATUS_FIXED)) &&
                           !flag_at(record, "log_only")))
            add_item(&batch, record);
    }
    cli_run_batch(&(CliBatch){items->len, &batch, work, report});
    publish(out_option);
    if (cli_json)
        cli_print_json(json_incref(results));
    else if (!items->len)
        printf("there is no finding to verify\n");
    return batch.all_fixed ? CLI_CLEAN : CLI_FOUND;
}

CLI_COMMAND(.name = "verify", .arguments = "[ID...]", .summary = "Tell which findings this build has fixed",
            .details =
                "Each is fixed, still failing, flaky, or hidden because its input now fails in another way.\n"
                "By default all are tried that are open or were fixed.",
            .options = options, .json = true, .jobs = true, .run = run);
