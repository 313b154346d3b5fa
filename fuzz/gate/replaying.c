#include "fuzz/gate/replaying.h"

#include "fuzz/base/parallel.h"
#include "fuzz/base/store.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/gate/judge.h"
#include "fuzz/gate/old_build.h"
#include "fuzz/gate/regressions.h"
#include "fuzz/triage/findings.h"
#include "fuzz/triage/pattern.h"
#include "fuzz/triage/signature.h"

/* Inputs that fail one after the other, though each passes alone. */
typedef struct {
    InputBatch batch;
    char *id;
} Sequence;

typedef struct {
    Gate *gate;
    Sanitizer sanitizer;
    const Interpreter *reference;
    GArray *batches;    /* what is left of each */
    int halted;         /* atomic: there is a finding to judge */
    GMutex lock;        /* over `sequences`, `tally` and the gate's `failing` */
    ReplayTally *tally; /* may be NULL */
    GArray *sequences;
} Replaying;

/* Returns the record of its finding, or NULL. */
static Finding *file_input(Replaying *replaying, const TargetInfo *target, const char *path,
                           const GString *log) {
    Gate *gate = replaying->gate;
    g_autoptr(GBytes) input = store_read(path);
    if (!input)
        cli_fail("cannot read %s: check its permissions", path);
    Finding *finding = gate->subject ? old_build_file_input(gate, target, input, log)
                                     : gate_file_input(gate, target, input, log, GATE_TRIAGE_SECONDS);
    if (finding && finding_fails(finding))
        g_atomic_int_set(&replaying->halted, TRUE);
    g_autofree char *corpus = corpus_folder(gate->folder, target), *parent = g_path_get_dirname(path);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&replaying->lock);
    if (finding && replaying->tally)
        replaying->tally->failed++;
    if (finding && g_str_equal(parent, corpus))
        g_ptr_array_add(gate->failing, g_strdup(path));
    return finding;
}

/* `subject` is NULL for py27. */
static bool replay_passes(const Replaying *replaying, InputBatch batch, const char *program,
                          const Interpreter *subject, const char *folder) {
    g_auto(GStrv) settings =
        testbed_settings(&(Testbed){batch.target, replaying->reference, subject ? subject->path : NULL});
    store_make_empty(folder);
    return batch_passes(batch, &(BatchRun){program, folder, replaying->reference,
                                           (const char *const *)settings, GATE_BATCH_SECONDS});
}

/* The last input is to blame, unless the failure came at the end, as LeakSanitizer's does. */
static bool file_culprit(Replaying *replaying, InputBatch failed, const GString *log) {
    guint suspects = pattern_is_in("^\\d+ inputs passed", log->str) ? failed.count : 1;
    bool found = false;
    for (guint i = 1; i <= suspects && !(found && g_atomic_int_get(&replaying->halted)); i++) {
        g_autoptr(Finding) finding =
            file_input(replaying, failed.target, failed.paths[failed.count - i], NULL);
        found |= finding != NULL;
    }
    return found;
}

static void file_sequence(Replaying *replaying, InputBatch failed, const GString *log) {
    g_autoptr(Finding) finding = file_input(replaying, failed.target, failed.paths[failed.count - 1], log);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&replaying->lock);
    if (finding_fails(finding))
        g_array_append_val(replaying->sequences, ((Sequence){failed, g_strdup(finding->id)}));
}

static void note_unchecked(Replaying *replaying, InputBatch batch, const char *folder) {
    g_autoptr(GString) log = g_string_prepend_c(target_read_log(folder), '\n');
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&replaying->lock);
    for (guint i = 0; replaying->tally && i < batch.count; i++) {
        AUTO_BYTES path = {0};
        bytes_add_escaped(&path, span_of_text(batch.paths[i]));
        g_autofree char *start = g_strconcat("\n" UNCHECKED_MARK, path.data, ": ", NULL);
        const char *line = memmem(log->str, log->len, start, strlen(start));
        const char *reason = line ? line + strlen(start) : NULL;
        if (reason)
            g_hash_table_insert(replaying->tally->unchecked, batch.paths[i],
                                g_strndup(reason, strcspn(reason, "\n")));
    }
}

static void replay_batch(void *context, guint item, int job) {
    Replaying *replaying = context;
    InputBatch *left = &g_array_index(replaying->batches, InputBatch, item);
    g_autofree char *folder = g_strdup_printf("%s/replay-%d", replaying->gate->work, job);
    g_autofree char *program = target_program(left->target, sanitizer_build(replaying->sanitizer));
    const Interpreter *subject = replaying->gate->subject;
    bool is_late = replaying->gate->deadline && g_get_monotonic_time() > replaying->gate->deadline;
    while (left->count > 0 && !is_late && !g_atomic_int_get(&replaying->halted)) {
        InputBatch done = *left;
        if (!replay_passes(replaying, done, program, subject, folder)) {
            g_autoptr(GString) log = target_read_log(folder);
            done.count = batch_count_begun(done, log) ?: done.count;
            if (g_atomic_int_get(&replaying->halted))
                return;
            /* What does not come again was an accident, such as a kill. */
            if (!file_culprit(replaying, done, log) &&
                !replay_passes(replaying, done, program, subject, folder))
                file_sequence(replaying, done, log);
        }
        note_unchecked(replaying, done, folder);
        left->paths += done.count;
        left->count -= done.count;
    }
}

static bool failed_alike(const Gate *gate, const char *id, const char *folder) {
    g_autoptr(Finding) finding = record_named(gate->folder, id);
    g_autoptr(GString) log = target_read_log(folder);
    g_auto(Signature) signature = signature_from_log(log->str);
    return g_strcmp0(signature.kind, finding->kind) == 0;
}

/* NULL if the base does not build. */
static char *base_program(Replaying *replaying, const TargetInfo *target) {
    Gate *gate = replaying->gate;
    const char *build = sanitizer_build(replaying->sanitizer);
    if (gate->subject)
        return target_program(target, build);
    g_autofree char *goal = g_strdup_printf("build/targets/%s-%s", target->name, build);
    return base_make(&gate->base, goal) ? g_build_filename(base_sources(&gate->base), goal, NULL) : NULL;
}

static void judge_sequences(Replaying *replaying) {
    Gate *gate = replaying->gate;
    g_autofree char *folder = g_build_filename(gate->work, "sequence", NULL);
    for (guint i = 0; i < replaying->sequences->len; i++) {
        Sequence sequence = g_array_index(replaying->sequences, Sequence, i);
        g_autofree char *program = base_program(replaying, sequence.batch.target), *id = sequence.id;
        bool is_old = program &&
                      !replay_passes(replaying, sequence.batch, program, gate->base_subject, folder) &&
                      failed_alike(gate, id, folder);
        judge_rule(gate, id, !is_old ? NULL : gate->subject ? EXCUSE_OLD_BUILD : EXCUSE_BASE);
    }
    g_array_set_size(replaying->sequences, 0);
}

bool inputs_pass(Gate *gate, const Inputs *inputs, Sanitizer sanitizer, ReplayTally *tally) {
    g_autoptr(GArray) batches = batches_of(inputs), sequences = g_array_new(FALSE, FALSE, sizeof(Sequence));
    /* MSan has nothing to add to what the oracle has seen. */
    Replaying replaying = {gate,    sanitizer,      sanitizer == SANITIZER_ADDRESS ? gate->reference : NULL,
                           batches, .tally = tally, .sequences = sequences};
    do {
        replaying.halted = FALSE;
        cli_run_batch(&(CliBatch){batches->len, &replaying, replay_batch});
        judge_sequences(&replaying);
        if (judge_findings(gate))
            return false;
    } while (replaying.halted);
    for (guint i = 0; i < batches->len; i++)
        gate->too_late += g_array_index(batches, InputBatch, i).count;
    return true;
}

/* For a replay with no new finding. It passes only if it judged an input. */
static void end_replay(json_t *entry, const Inputs *corpus, const ReplayTally *tally, const char *how,
                       const char *caveat) {
    guint count = inputs_count(corpus), unchecked = g_hash_table_size(tally->unchecked);
    step_counts(entry, MAX((double)count - tally->failed - unchecked, 0), tally->failed, unchecked);
    g_autofree char *counts = report_counts(entry);
    if (unchecked == count)
        return step_ends(entry, STEP_SKIPPED, "no input of the corpus could be judged: %s", counts);
    step_ends(entry, STEP_PASSED, "%u inputs%s: %s%s", count, how, counts, caveat);
}

/* The counts are those under ASan, where the reference judges too. */
void step_replay(Gate *gate, json_t *entry) {
    g_auto(Inputs) regressions = inputs_of_regressions(), corpus = inputs_of_corpus(gate->folder, NULL);
    g_autoptr(GHashTable) lapsed = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                          unchecked = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    ReplayTally of_regressions = {.unchecked = lapsed}, of_corpus = {.unchecked = unchecked};
    for (Sanitizer sanitizer = 0; sanitizer < SANITIZER_COUNT; sanitizer++) {
        bool counts = sanitizer == SANITIZER_ADDRESS;
        if (!inputs_pass(gate, &regressions, sanitizer, counts ? &of_regressions : NULL))
            return step_ends(entry, STEP_FAILED, "a regression fails");
        json_auto_t *items = counts && gate->reference ? regressions_unchecked(&regressions, lapsed) : NULL;
        if (json_array_size(items)) {
            json_object_set(entry, "items", items);
            return step_ends(
                entry, STEP_FAILED,
                "a regression is not checked: make it comparable again, or list it in " UNCHECKED_LIST);
        }
        if (!inputs_pass(gate, &corpus, sanitizer, counts ? &of_corpus : NULL))
            return step_ends(entry, STEP_FAILED, "an input of the corpus fails");
    }
    end_replay(entry, &corpus, &of_corpus, ", the regressions among them, under ASan, UBSan and MSan",
               gate->reference ? "" : "; none was compared with CPython");
}

void step_replay_subject(Gate *gate, json_t *entry) {
    g_auto(Inputs) corpus = inputs_of_corpus(gate->folder, NULL);
    g_autoptr(GHashTable) unchecked = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    ReplayTally tally = {.unchecked = unchecked};
    if (!inputs_pass(gate, &corpus, SANITIZER_ADDRESS, &tally))
        return step_ends(entry, STEP_FAILED, "an input of the corpus fails, and not on the base subject");
    end_replay(entry, &corpus, &tally, " on the subject", tally.failed ? "; no failure is new" : "");
}
