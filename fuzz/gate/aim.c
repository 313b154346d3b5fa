#include "fuzz/gate/aim.h"

#include "fuzz/base/parallel.h"
#include "fuzz/gate/probe.h"

enum { INPUTS_PER_GOAL = 32 };

typedef struct {
    InputBatch batch;
    gint64 *runs; /* of each line */
} Group;

struct Aim {
    const Gate *gate;
    Inputs inputs;
    GArray *groups;
    gint64 *start_up[TARGET_COUNT];
    gint64 *by_corpus; /* for each line its runs, start-up included, or NO_CODE */
    gint64 *by_inputs; /* for each line its runs, start-up aside */
    GArray *goals;     /* of int: lines */
};

typedef struct {
    const Gate *gate;
    Group *groups;
} Probing;

static void probe_group(void *context, guint item, int job) {
    const Probing *probing = context;
    probing->groups[item].runs = probe_lines(probing->gate, probing->groups[item].batch, job);
}

static void probe_groups(const Gate *gate, Group *groups, guint count) {
    cli_run_batch(&(CliBatch){count, &(Probing){gate, groups}, probe_group});
}

static GArray *survey(const Gate *gate, const Inputs *inputs) {
    g_autoptr(GArray) batches = batches_of(inputs);
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(Group));
    for (guint i = 0; i < batches->len; i++)
        g_array_append_val(groups, ((Group){g_array_index(batches, InputBatch, i)}));
    probe_groups(gate, (Group *)groups->data, groups->len);
    return groups;
}

static Group *group_at(const GArray *groups, guint index) {
    return &g_array_index(groups, Group, index);
}

static gint64 *most_runs(const Gate *gate, const GArray *groups) {
    gint64 *most = g_new(gint64, gate->change.lines->len);
    for (guint line = 0; line < gate->change.lines->len; line++) {
        most[line] = NO_CODE;
        for (guint i = 0; i < groups->len; i++)
            most[line] = MAX(most[line], group_at(groups, i)->runs[line]);
    }
    return most;
}

/* A source file with no counts at all is in no target, so nothing runs its statements. */
static void add_unlinked_files(const Change *change, gint64 *runs) {
    g_autoptr(GHashTable) linked = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < change->lines->len; i++) {
        if (runs[i] != NO_CODE)
            g_hash_table_add(linked, (gpointer)change_line(change, i)->file);
    }
    for (guint i = 0; i < change->lines->len; i++) {
        const SourceLine *line = change_line(change, i);
        if (line->has_statement && g_str_has_suffix(line->file, ".c") &&
            !g_hash_table_contains(linked, line->file))
            runs[i] = 0;
    }
}

/* What runs at start-up tells no input from another. */
static void discount_start_up(Aim *aim, Group *group) {
    gint64 **idle = &aim->start_up[target_index(group->batch.target)];
    *idle = *idle ?: probe_start_up(aim->gate, group->batch.target);
    for (guint line = 0; line < aim->gate->change.lines->len; line++)
        group->runs[line] = MAX(group->runs[line] - (*idle)[line], 0);
}

static void choose_goals(Aim *aim) {
    const Change *change = &aim->gate->change;
    aim->by_inputs = g_new0(gint64, change->lines->len);
    for (guint i = 0; i < aim->groups->len; i++) {
        discount_start_up(aim, group_at(aim->groups, i));
        for (guint line = 0; line < change->lines->len; line++)
            aim->by_inputs[line] += group_at(aim->groups, i)->runs[line];
    }
    aim->goals = g_array_new(FALSE, FALSE, sizeof(int));
    for (int line = 0, last = -1; line < (int)change->lines->len; line++) {
        int goal =
            change_line(change, line)->state == LINE_KEPT ? -1 : change_nearest(change, line, aim->by_inputs);
        if (goal > last)
            g_array_append_val(aim->goals, goal);
        last = MAX(last, goal);
    }
}

/* For each file, the numbers of its changed lines of code, by what runs them. `by_fuzzing` may be NULL. */
static json_t *changed_lines(const Aim *aim, const gint64 *by_fuzzing) {
    const Change *change = &aim->gate->change;
    json_t *files = json_object();
    for (guint i = 0; i < change->lines->len; i++) {
        const SourceLine *line = change_line(change, i);
        if (line->state != LINE_CHANGED || aim->by_corpus[i] == NO_CODE)
            continue;
        g_autofree char *name = g_utf8_make_valid(line->file, -1);
        if (!json_object_get(files, name))
            json_object_set_new(files, name, json_pack("{s[] s[] s[]}", "corpus", "fuzzing", "missed"));
        const char *by = aim->by_corpus[i]                 ? "corpus"
                         : by_fuzzing && by_fuzzing[i] > 0 ? "fuzzing"
                                                           : "missed";
        json_array_append_new(json_object_get(json_object_get(files, name), by), json_integer(line->number));
    }
    return files;
}

void step_survey(Gate *gate, json_t *entry) {
    const Change *change = &gate->change;
    if (change->lines->len == 0)
        return step_ends(entry, STEP_SKIPPED, "no source of the runtime is changed");
    Aim *aim = gate->aim = g_new0(Aim, 1);
    *aim = (Aim){gate, inputs_of_corpus(gate->folder, NULL)};
    aim->groups = survey(gate, &aim->inputs);
    aim->by_corpus = most_runs(gate, aim->groups);
    add_unlinked_files(change, aim->by_corpus);
    choose_goals(aim);
    json_object_set_new(gate->report, "changed", changed_lines(aim, NULL));
    guint code = 0, run = 0;
    for (guint i = 0; i < change->lines->len; i++) {
        code += change_line(change, i)->state == LINE_CHANGED && aim->by_corpus[i] != NO_CODE;
        run += change_line(change, i)->state == LINE_CHANGED && aim->by_corpus[i] > 0;
    }
    step_ends(entry, STEP_PASSED, "the corpus runs %u of the %u changed lines of code", run, code);
}

void aim_add_new_inputs(Gate *gate, const Inputs *new_inputs) {
    bool has_missed = false;
    for (guint i = 0; i < gate->change.lines->len; i++)
        has_missed |= change_line(&gate->change, i)->state == LINE_CHANGED && gate->aim->by_corpus[i] == 0;
    if (!has_missed)
        return;
    g_autoptr(GArray) groups = survey(gate, new_inputs);
    g_autofree gint64 *by_fuzzing = most_runs(gate, groups);
    json_object_set_new(gate->report, "changed", changed_lines(gate->aim, by_fuzzing));
    for (guint i = 0; i < groups->len; i++)
        g_free(group_at(groups, i)->runs);
}

/* Runs an input. */
static double density(const Group *group, int line) {
    return (double)group->runs[line] / group->batch.count;
}

/* The group that has the most inputs for each run of some goal, or NULL if in each, all may run it. */
static Group *thinnest(const Aim *aim) {
    Group *found = NULL;
    double least = 1;
    for (guint i = 0; i < aim->groups->len; i++) {
        for (guint j = 0; j < aim->goals->len; j++) {
            double its = density(group_at(aim->groups, i), g_array_index(aim->goals, int, j));
            if (its > 0 && its < least) {
                least = its;
                found = group_at(aim->groups, i);
            }
        }
    }
    return found;
}

void aim_narrow(Gate *gate, gint64 deadline) {
    Aim *aim = gate->aim;
    for (Group *group; g_get_monotonic_time() < deadline && (group = thinnest(aim));) {
        InputBatch whole = group->batch;
        guint half = whole.count / 2;
        Group halves[] = {{{whole.target, whole.paths, half}},
                          {{whole.target, whole.paths + half, whole.count - half}}};
        probe_groups(gate, halves, G_N_ELEMENTS(halves));
        discount_start_up(aim, &halves[0]);
        discount_start_up(aim, &halves[1]);
        g_free(group->runs);
        *group = halves[0];
        g_array_append_val(aim->groups, halves[1]);
    }
}

static int greatest_share_first(const void *a, const void *b, void *context) {
    const double *shares = context;
    double lead =
        shares[target_index(*(TargetInfo *const *)b)] - shares[target_index(*(TargetInfo *const *)a)];
    return (lead > 0) - (lead < 0);
}

GPtrArray *aim_targets(const Aim *aim) {
    double shares[TARGET_COUNT] = {0};
    for (guint i = 0; i < aim->groups->len; i++) {
        const Group *group = group_at(aim->groups, i);
        double *share = &shares[target_index(group->batch.target)];
        for (guint j = 0; j < aim->goals->len; j++) {
            int line = g_array_index(aim->goals, int, j);
            *share += (double)group->runs[line] / (double)aim->by_inputs[line];
        }
    }
    GPtrArray *targets = g_ptr_array_new();
    for (int i = 0; i < TARGET_COUNT; i++) {
        if (shares[i] > 0)
            g_ptr_array_add(targets, (void *)&target_catalog[i]);
    }
    g_ptr_array_sort_with_data(targets, greatest_share_first, shares);
    return targets;
}

static int densest_first(const void *a, const void *b, void *line) {
    double lead = density(*(Group *const *)b, *(int *)line) - density(*(Group *const *)a, *(int *)line);
    return (lead > 0) - (lead < 0);
}

GPtrArray *aim_inputs(const Aim *aim, const TargetInfo *target) {
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    for (guint i = 0; i < aim->groups->len; i++) {
        if (g_str_equal(group_at(aim->groups, i)->batch.target->name, target->name))
            g_ptr_array_add(groups, group_at(aim->groups, i));
    }
    GPtrArray *paths = g_ptr_array_new();
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint j = 0; j < aim->goals->len; j++) {
        int line = g_array_index(aim->goals, int, j);
        g_ptr_array_sort_with_data(groups, densest_first, &line);
        for (guint i = 0, count = 0; i < groups->len && count < INPUTS_PER_GOAL; i++) {
            Group *group = groups->pdata[i];
            count += group->batch.count;
            bool is_new = group->runs[line] > 0 && g_hash_table_add(taken, group);
            for (guint k = 0; is_new && k < group->batch.count; k++)
                g_ptr_array_add(paths, group->batch.paths[k]);
        }
    }
    return paths;
}
