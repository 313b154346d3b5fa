#include "fuzz/base/interrupt.h"
#include "fuzz/campaign/finding_options.h"

static const GOptionEntry options[] = {OUT_OPTION, CLI_REFERENCE_OPTION, {0}};

/* Frees the finding if it is merged, and otherwise those that are merged into it. */
static void undo_merges(const Finding *finding, GPtrArray *parts) {
    g_autoptr(GPtrArray) records = records_load(out_option);

    for (guint i = 0; i < records->len; i++) {
        Finding *record = records->pdata[i];
        const char *id = finding_is(finding, STATUS_MERGED) ? record->id : record->merged_into;
        if (!finding_is(record, STATUS_MERGED) || !g_str_equal(id, finding->id))
            continue;
        finding_decide(record, STATUS_OPEN);

        record_save(out_option, record);
        g_ptr_array_add(parts, schema_ref(record));
    }
}

static GBytes *read_variant(const Finding *finding, const char *id) {
    g_autofree char *base = g_path_get_basename(id), *name = g_build_filename("variants", base, NULL);
    return record_read_input(out_option, finding, name);
}

/* Returns whether its input still fails. */
static bool file_variant(const Finding *finding, const Testbed *testbed, const Variant *variant,
                         GPtrArray *parts) {
    g_autoptr(GBytes) input = read_variant(finding, variant->id);
    Suspect suspect = {out_option,
                       target_named(variant->target),
                       testbed->reference,
                       input,
                       .deadline = G_MAXINT64,
                       .subject = testbed->subject,
                       .options = &testbed->options};
    gboolean is_new;
    g_autoptr(Finding) part = findings_file(&suspect, &is_new);
    if (!part) {
        cli_note("the input of the variant '%s' does not fail now, so it makes no finding", variant->text);
        return false;
    }
    input_count_add(&part->inputs, store_stint(), variant->inputs.count - 1);
    record_save(out_option, part);
    if (is_new)
        g_ptr_array_add(parts, schema_ref(part));
    return true;
}

static void split_by_variant(Finding *finding, GPtrArray *parts) {
    const char *id = finding->id;
    const GPtrArray *variants = finding->variants;
    if (variants->len < 2 || !finding_is(finding, STATUS_OPEN))
        cli_fail("%s cannot be split: name an open finding that has several variants in py27fuzz show", id);
    Testbed testbed = record_testbed(finding);
    /* A finding that is split shows only through its parts, so nothing may end this half-way. */
    for (guint i = 0; i < variants->len; i++) {
        const Variant *variant = variants->pdata[i];
        g_bytes_unref(read_variant(finding, variant->id));
        g_free(target_program(target_named(variant->target), sanitizer_build(SANITIZER_ADDRESS)));
    }
    cli_catch_interrupts();
    finding_decide(finding, STATUS_SPLIT);
    record_save(out_option, finding);
    bool filed = false;
    for (guint i = 0; i < variants->len; i++)
        filed |= file_variant(finding, &testbed, variants->pdata[i], parts);
    if (filed)
        return;
    finding_decide(finding, STATUS_OPEN);
    record_save(out_option, finding);
    cli_fail("no input of %s fails any more, so it is left whole: see py27fuzz verify", id);
}

static CliStatus run(char **arguments) {
    triage_claim_folder();
    records_require_whole(out_option);
    g_autoptr(Finding) finding = triage_one_finding(arguments);
    g_autoptr(GPtrArray) parts = finding_array();
    undo_merges(finding, parts);
    if (!parts->len)
        split_by_variant(finding, parts);
    return triage_conclude(parts);
}

CLI_COMMAND(.name = "split", .arguments = "ID",
            .summary = "Undo a join, or make a finding of each of a finding's variants",
            .details = "py27fuzz show lists the variants. Later inputs go to the finding of their variant.",
            .options = options, .json = true, .run = run);
