#include "fuzz/base/interrupt.h"
#include "fuzz/campaign/finding_options.h"

static const GOptionEntry options[] = {OUT_OPTION, CLI_REFERENCE_OPTION, {0}};

/* Frees the finding if it is merged, and otherwise those that are merged into it. */
static void undo_merges(const Record *finding, json_t *parts) {
    g_autoptr(Record) records = records_load(out_option);
    const char *field = record_is(finding, STATUS_MERGED) ? "id" : "merged_into";
    size_t index;
    Record *record;
    json_array_foreach(records, index, record) {
        if (!record_is(record, STATUS_MERGED) || !g_str_equal(text_at(record, field), text_at(finding, "id")))
            continue;
        record_decide(record, STATUS_OPEN);
        json_object_del(record, "merged_into");
        record_save(out_option, record);
        json_array_append(parts, record);
    }
}

static GBytes *read_variant(const Record *finding, const char *id) {
    g_autofree char *base = g_path_get_basename(id), *name = g_build_filename("variants", base, NULL);
    return record_read_input(out_option, finding, name);
}

/* Returns whether its input still fails. */
static bool file_variant(const Record *finding, const Testbed *testbed, const char *id, const json_t *variant,
                         json_t *parts) {
    g_autoptr(GBytes) input = read_variant(finding, id);
    Suspect suspect = {out_option,
                       target_named(text_at(variant, "target")),
                       testbed->reference,
                       input,
                       .deadline = G_MAXINT64,
                       .subject = testbed->subject,
                       .options = &testbed->options};
    gboolean is_new;
    g_autoptr(Record) part = findings_file(&suspect, &is_new);
    if (!part) {
        cli_note("the input of the variant '%s' does not fail now, so it makes no finding",
                 text_at(variant, "text"));
        return false;
    }
    record_count(part, store_stint(), record_number(variant, "count") - 1);
    record_save(out_option, part);
    if (is_new)
        json_array_append(parts, part);
    return true;
}

static void split_by_variant(Record *finding, json_t *parts) {
    const char *id = text_at(finding, "id"), *variant_id;
    json_t *variants = json_object_get(finding, "variants"), *variant;
    if (json_object_size(variants) < 2 || !record_is(finding, STATUS_OPEN))
        cli_fail("%s cannot be split: name an open finding that has several variants in py27fuzz show", id);
    Testbed testbed = record_testbed(finding);
    /* A finding that is split shows only through its parts, so nothing may end this half-way. */
    json_object_foreach(variants, variant_id, variant) {
        g_bytes_unref(read_variant(finding, variant_id));
        g_free(target_program(target_named(text_at(variant, "target")), sanitizer_build(SANITIZER_ADDRESS)));
    }
    cli_catch_interrupts();
    record_decide(finding, STATUS_SPLIT);
    record_save(out_option, finding);
    bool filed = false;
    json_object_foreach(variants, variant_id, variant) {
        filed |= file_variant(finding, &testbed, variant_id, variant, parts);
    }
    if (filed)
        return;
    record_decide(finding, STATUS_OPEN);
    record_save(out_option, finding);
    cli_fail("no input of %s fails any more, so it is left whole: see py27fuzz verify", id);
}

static CliStatus run(char **arguments) {
    triage_claim_folder();
    records_require_whole(out_option);
    g_autoptr(Record) finding = triage_one_finding(arguments), parts = json_array();
    undo_merges(finding, parts);
    if (!json_array_size(parts))
        split_by_variant(finding, parts);
    return triage_conclude(parts);
}

CLI_COMMAND(.name = "split", .arguments = "ID",
            .summary = "Undo a join, or make a finding of each of a finding's variants",
            .details = "py27fuzz show lists the variants. Later inputs go to the finding of their variant.",
            .options = options, .json = true, .run = run);
