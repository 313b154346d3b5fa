/* From a failing input to a finding. An input of a known cause costs one quick replay. The first of a cause
 * is confirmed and saved at once, and only then reduced and repeated. */
#include "fuzz/base/interrupt.h"
#include "fuzz/base/store.h"
#include "fuzz/triage/constructs.h"
#include "fuzz/triage/evidence.h"
#include "fuzz/triage/findings.h"
#include "fuzz/triage/identity.h"
#include "fuzz/triage/pattern.h"
#include "fuzz/triage/reduce.h"
#include "fuzz/triage/shrink.h"
#include "fuzz/triage/standalone.h"
#include "fuzz/triage/trigger.h"

/* The systematic search writes short programs, and a great many. */
enum { REDUCTION_SECONDS = 90, SYSTEMATIC_REDUCTION_SECONDS = 6, FLAKY_RUNS = 4, LONGEST_PRELUDE = 8 };

typedef struct {
    const Suspect *suspect;
    Testbed testbed;
    Span input;
    Diagnosis diagnosis; /* of `reduced`, if there is one */
    GBytes
        *program; /* if the subject crashes by itself, what the input stands for; that is what is reduced */
    GBytes *reduced;
    bool is_reduced; /* to the end, or for as long as a reduction may take */
    double seconds;  /* that reducing took */
    int passes;      /* how many replays did not fail */
    char *id, *title;
} Case;

static void case_clear(Case *c) {
    diagnosis_clear(&c->diagnosis);
    g_clear_pointer(&c->program, g_bytes_unref);
    g_clear_pointer(&c->reduced, g_bytes_unref);
    g_free(c->id);
    g_free(c->title);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Case, case_clear)

/* Over the records on disk, and the IDs that a thread is working on. */
static GMutex lock;
static GHashTable *busy;

static bool has_time(const Case *c) {
    return reduce_has_time(c->suspect->deadline);
}

/* Whether the diagnosis comes from a replay, and not from an engine's log. */
static bool reproduces(const Case *c) {
    return c->diagnosis.method.request.milliseconds > 0;
}

static Span smallest(const Case *c) {
    return c->reduced || c->program ? span_of_bytes(c->reduced ?: c->program) : c->input;
}

static Testbed testbed_of_smallest(const Case *c) {
    return c->program ? testbed_for_programs(&c->testbed) : c->testbed;
}

/* The text of the smallest input, and that of an empty one. */
static char *describe_smallest(const Case *c, char **empty) {
    Testbed testbed = testbed_of_smallest(c);
    *empty = replay_describe(&testbed, (Span){""});
    return replay_describe(&testbed, smallest(c));
}

static void reduce_case(Case *c) {
    if (c->reduced || !reproduces(c) || !has_time(c))
        return;
    int seconds = target_is_systematic(c->testbed.target) ? SYSTEMATIC_REDUCTION_SECONDS : REDUCTION_SECONDS;
    gint64 deadline = MIN(c->suspect->deadline, g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND);
    double start = clock_now();
    Testbed testbed = testbed_of_smallest(c);
    c->reduced = shrink(&testbed, smallest(c), &c->diagnosis, deadline);
    c->seconds = clock_now() - start;
    c->is_reduced = has_time(c);
}

static void set_name(Case *c, const char *title, const char *identity) {
    g_free(c->title);
    g_free(c->id);
    c->title = g_strdup(title);
    g_autofree char *text = g_strjoin("\n", identity, c->testbed.subject, NULL);
    c->id = record_id_for(text);
}

/* A difference is titled by its symptom, once the reduced input shows where it comes from. */
static char *title_of(const Case *c, const char *constructs) {
    const Signature *signature = &c->diagnosis.signature;
    if (!signature->symptom || !c->is_reduced)
        return g_strstrip(g_strjoin(" ", signature->title, constructs, NULL));
    g_autofree char *empty = NULL, *text = describe_smallest(c, &empty), *trigger = trigger_in(text, empty);
    const char *symptom = signature->values ?: signature->symptom;
    bool is_contrast = strstr(symptom, ", not ");
    return g_strconcat(is_contrast ? "expected " : "", symptom,
                       !trigger      ? NULL
                       : is_contrast ? ", from "
                                     : " from ",
                       trigger, NULL);
}

/* Gives the case its ID and title, and returns the record of that ID, if there is one. */
static Finding *identify(Case *c, const char *title, const char *constructs) {
    const Signature *signature = &c->diagnosis.signature;
    g_autofree char *broad = g_strjoin(" ", signature->key, constructs, NULL);
    set_name(c, title, broad);
    /* A finding that was filed with no symptom goes on taking the inputs of every symptom. */
    g_autoptr(Finding) earlier = signature->symptom ? record_load(c->suspect->folder, c->id) : NULL;
    /* How the program makes its classes is no part of a difference. */
    g_autofree char *essence = pattern_replace(" (class|type|lambda|\\{)(?= |$)", broad, "");
    g_autofree char *identity = signature->symptom && c->is_reduced && !earlier
                                    ? g_strjoin("\n", essence, signature->symptom, NULL)
                                    : g_strdup(broad);
    set_name(c, title, identity);
    Finding *record = identity_find(c->suspect->folder, c->testbed.subject, signature, c->input)
                          ?: record_load(c->suspect->folder, c->id);
    if (record && !g_str_equal(record->id, c->id)) {
        set_text(&c->id, record->id);
        /* A part of a finding that is split has its variant in its title. */
        set_text(&c->title, g_str_equal(record->key, signature->key) ? record->title : title);
    }
    if (!finding_is(record, STATUS_SPLIT))
        return record;
    schema_unref(record);
    g_autofree char *finer_title = g_strdup_printf("%s (%s)", title, signature->variant);
    g_autofree char *finer_identity = g_strjoin("\n", identity, signature->variant, NULL);
    set_name(c, finer_title, finer_identity);
    return record_load(c->suspect->folder, c->id);
}

/* Without the lines that the target puts before every input, if they are many. */
static char *readable_of(const Case *c) {
    g_autofree char *empty = NULL, *text = describe_smallest(c, &empty);
    int lines = 0;
    const char *rest = text;
    for (size_t i = 0; text[i] && text[i] == empty[i]; i++) {
        lines += text[i] == '\n';
        rest = text[i] == '\n' ? text + i + 1 : rest;
    }
    if (lines <= LONGEST_PRELUDE)
        return g_steal_pointer(&text);
    return g_strdup_printf("# after %d lines of prelude, which %s-replay --describe prints too\n%s", lines,
                           c->testbed.target->name, rest);
}

static bool is_named_by_input(const Case *c) {
    /* What a target writes around its operations is no part of a fault in compiling it. */
    return c->diagnosis.signature.vague && reproduces(c) &&
           !(c->testbed.target->input == INPUT_OPERATIONS &&
             g_str_equal(c->diagnosis.signature.kind, "wrong code"));
}

static bool puts_off(const Case *c) {
    if (!c->suspect->is_put_off || c->is_reduced || !is_named_by_input(c))
        return false;
    g_autoptr(GPtrArray) findings = findings_load(c->suspect->folder);
    return *c->suspect->is_put_off = cli_is_interrupted() || c->suspect->is_for_task ||
                                     (findings->len && finding_fails(findings->pdata[0]));
}

static char *constructs_of(const Case *c) {
    if (!is_named_by_input(c))
        return NULL;
    if (!c->is_reduced)
        return g_strdup("in an input that there was no time to reduce");
    g_autofree char *empty = NULL, *text = describe_smallest(c, &empty);
    g_autofree char *constructs = constructs_in(text, empty);
    return *constructs ? g_strconcat("with ", constructs, NULL) : NULL;
}

/* Returns whether there is a failure to file. */
static bool confirm(Case *c) {
    Diagnosis *diagnosis = &c->diagnosis;
    if (diagnosis->replay.failed && !diagnosis_is_sure(diagnosis)) {
        Method method = method_to_confirm(diagnosis);
        diagnosis_clear(diagnosis);
        *diagnosis = diagnose_by(&c->testbed, method, c->input);
        if (!diagnosis->replay.failed) {
            diagnosis_clear(diagnosis);
            *diagnosis = diagnose(&c->testbed, c->input);
        }
    }
    const GString *log = c->suspect->engine_log;
    while (!diagnosis->replay.failed && log && c->suspect->input && ++c->passes < FLAKY_RUNS && has_time(c))
        *diagnosis = diagnose(&c->testbed, c->input);
    if (!diagnosis->replay.failed && log)
        *diagnosis = diagnosis_of_log(&c->testbed, log->str);
    return diagnosis->replay.failed;
}

static void set_evidence(const Case *c, Finding *record) {
    const char *folder = c->suspect->folder;
    const GString *log = c->diagnosis.replay.log;
    g_autofree char *readable = c->suspect->input ? readable_of(c) : NULL;
    set_text(&record->target, c->testbed.target ? c->testbed.target->name : "unknown");
    set_text(&record->title, c->title);
    evidence_of_failure(record, &c->diagnosis);

    record->log_only = !c->suspect->input;
    evidence_of_subject(record, &c->testbed);

    g_autofree char *command = c->program ? standalone_command(&c->testbed) : NULL;
    set_text(&record->standalone, command);
    set_text(&record->script, c->testbed.script);
    set_text(&record->readable, readable);
    record->reduction_seconds = c->seconds;

    record->flaky = c->passes > 0;
    record->runs = c->passes + reproduces(c);
    record->reproduced = reproduces(c);
    record->is_reduced = c->is_reduced;
    record->input_size = (json_int_t)c->input.size;
    record->reduced_size = (json_int_t)smallest(c).size;
    if (reproduces(c) && !c->testbed.subject) {
        g_ptr_array_set_size(record->sanitizers, 0);
        finding_set_sanitizer(record, sanitizer_name(c->diagnosis.method.sanitizer), true);
    }
    record_write(folder, record, "input", c->input);
    record_write(folder, record, "reduced", smallest(c));
    record_write(folder, record, "log", (Span){log->str, log->len});
}

static Finding *new_record(const Case *c) {
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *time = g_date_time_format(now, "%FT%TZ");
    Finding *record = finding_new(c->id, STATUS_OPEN);
    set_text(&record->first_seen, time);
    set_evidence(c, record);
    return record;
}

/* One input is kept for each of the first variants, for `split`. */
static void count_variant(const Case *c, Finding *record) {
    g_autofree char *id = record_id_for(c->diagnosis.signature.variant),
                    *name = g_build_filename("variants", id, NULL);
    Variant *variant = schema_map_find(record->variants, id);
    if (!variant && record->variants->len < MOST_VARIANTS && reproduces(c)) {
        record_write(c->suspect->folder, record, name, c->input);
        variant = schema_map_ensure(&variant_schema, record->variants, id);
        set_text(&variant->text, c->diagnosis.signature.variant);
        set_text(&variant->target, c->testbed.target->name);
    }
    if (variant)
        input_count_add(&variant->inputs, store_stint(), 1);
}

/* Hold the lock. Returns the record of the finding that it counts towards. */
static Finding *count(const Case *c, Finding *record) {
    const char *folder = c->suspect->folder;
    input_count_add(&record->inputs, store_stint(), 1);
    if (c->suspect->input)
        set_time(&record->last_seen);
    count_variant(c, record);
    Finding *root = record_load_root(folder, record);
    bool is_back = finding_is(root, STATUS_FIXED) && c->suspect->input;
    if (is_back)
        finding_decide(root, STATUS_OPEN);
    if (is_back && root != record)
        record_save(folder, root);
    record_save(folder, record);
    return root;
}

static bool has_whole_inputs(const Case *c, const Finding *record) {
    static const char *const names[] = {"input", "reduced"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = record_path(c->suspect->folder, record, names[i]);
        g_autoptr(GBytes) content = store_read(path);
        if (!content || !record_has_size(record, names[i], content))
            return false;
    }
    return true;
}

static bool needs_work(const Finding *record) {
    return !record || (!record->is_reduced && !g_hash_table_contains(busy, record->id));
}

/* NULL unless the quick diagnosis is all that is needed. */
static Finding *count_if_known(Case *c) {
    if (!c->diagnosis.replay.failed || c->diagnosis.signature.vague)
        return NULL;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    g_autoptr(Finding) record = identify(c, c->diagnosis.signature.title, NULL);
    bool suffices = record && !finding_is(record, STATUS_FIXED) && (!needs_work(record) || !has_time(c)) &&
                    has_whole_inputs(c, record);
    return suffices ? count(c, record) : NULL;
}

static Finding *improve(Case *c) {
    reduce_case(c);
    Repeats repeats = {0};
    if (has_time(c)) {
        Testbed testbed = testbed_of_smallest(c);
        repeats = evidence_repeat(&testbed, &c->diagnosis, smallest(c));
        diagnosis_add_history(&testbed, &c->diagnosis, smallest(c));
    }
    c->is_reduced &= repeats.runs > 0;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    g_hash_table_remove(busy, c->id);
    g_autoptr(Finding) record = record_load(c->suspect->folder, c->id) ?: new_record(c);
    /* Of two reductions that were cut short, the better stays. */
    if (c->is_reduced || !record->reproduced || (json_int_t)smallest(c).size < record->reduced_size)
        set_evidence(c, record);
    if (repeats.runs)
        evidence_of_repeats(record, &repeats, c->passes);
    g_free(repeats.operation);
    record_save(c->suspect->folder, record);
    return record_load_root(c->suspect->folder, record);
}

/* A finding that fails alike without its script's folder does not depend on that being kept. */
static void try_without_folder(Case *c) {
    Testbed alone = c->testbed;
    alone.script = NULL;
    g_auto(Diagnosis) again =
        c->testbed.script ? diagnose_by(&alone, c->diagnosis.method, c->input) : (Diagnosis){0};
    if (diagnosis_has_key(&again, c->diagnosis.signature.key) &&
        g_str_equal(again.signature.variant, c->diagnosis.signature.variant))
        c->testbed = alone;
}

static Finding *file_confirmed(Case *c, gboolean *is_new) {
    try_without_folder(c);
    if (c->diagnosis.method.is_standalone)
        c->program = standalone_program(&c->testbed, c->input);
    if (c->diagnosis.signature.vague)
        reduce_case(c);
    if (puts_off(c))
        return NULL;
    g_autofree char *constructs = constructs_of(c), *title = title_of(c, constructs);
    g_mutex_lock(&lock);
    g_autoptr(Finding) record = identify(c, title, constructs);
    if (record && c->suspect->input && !g_hash_table_contains(busy, c->id) && !has_whole_inputs(c, record))
        set_evidence(c, record);
    bool improves = needs_work(record) && reproduces(c) && has_time(c);
    if ((*is_new = !record))
        record = new_record(c);
    else if (record->log_only && c->suspect->input)
        set_evidence(c, record);
    if (improves)
        g_hash_table_add(busy, g_strdup(c->id));
    g_autoptr(Finding) root = count(c, record);
    g_mutex_unlock(&lock);
    return improves ? improve(c) : g_steal_pointer(&root);
}

Finding *findings_file(const Suspect *suspect, gboolean *is_new) {
    g_mutex_lock(&lock);
    busy = busy ?: g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_mutex_unlock(&lock);
    g_auto(Case) c = {suspect,
                      {suspect->target, suspect->reference, suspect->subject, suspect->script,
                       suspect->options ? *suspect->options : subject_options_current()},
                      {""}};
    *is_new = FALSE;
    if (suspect->input) {
        c.input = span_of_bytes(suspect->input);
        c.diagnosis = diagnose_quickly(&c.testbed, c.input);
    }
    Finding *record = count_if_known(&c) ?: confirm(&c) ? file_confirmed(&c, is_new) : NULL;
    if (suspect->check)
        *suspect->check = c.diagnosis.replay.reply.check;
    return record;
}
