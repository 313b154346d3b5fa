/* The section that times small operations of every native type and module, by CPU time. */
#include "fuzz/bench/bench.h"

/* The interpreters take turns after this many, so that both meet the same load. */
enum { BATCH = 16 };
enum { SLOWEST_SHOWN = 20 };

typedef struct {
    const char *name;
    Series speed;
    double ours, theirs; /* nanoseconds, in the last round */
    bool refused;
} Operation;

/* A name answers to itself, and to each word between its dots. */
static bool is_wanted(const char *name) {
    g_auto(GStrv) words = g_strsplit(name, ".", -1);
    bool wanted = bench_wants(name);
    for (char **word = words; *word; word++)
        wanted |= bench_wants(*word);
    return wanted;
}

/* The lines that the script prints for these operations, or NULL. With none, they are the names of all. */
static GStrv run_script(const char *interpreter, const Operation *operations, guint count) {
    g_autofree char *script = cli_shipped("fuzz/bench/operations.py");
    const char *argv[2 + BATCH + 1] = {interpreter, script};
    for (guint i = 0; i < count; i++)
        argv[2 + i] = operations[i].name;
    g_auto(Timed) timed = bench_time(argv);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(timed.out), "\n", -1);
    if (timed.succeeded && (!count || g_strv_length(lines) == count))
        return g_steal_pointer(&lines);
    g_autofree char *reason = g_strconcat(interpreter, " fails: ", timed.err, NULL);
    bench_refuse(count ? operations->name : "mean", reason);
    return NULL;
}

static void time_batch(Operation *operations, guint count) {
    g_auto(GStrv) theirs = run_script(bench.reference->path, operations, count);
    g_auto(GStrv) ours = theirs ? run_script(bench.py27, operations, count) : NULL;
    for (guint i = 0; i < count; i++) {
        Operation *operation = &operations[i];
        if ((operation->refused |= !ours))
            continue;
        char *our_checksum, *their_checksum;
        operation->ours = g_ascii_strtod(ours[i], &our_checksum);
        operation->theirs = g_ascii_strtod(theirs[i], &their_checksum);
        series_add(&operation->speed, operation->theirs / operation->ours);
        if ((operation->refused = !g_str_equal(our_checksum, their_checksum)))
            bench_refuse(operation->name, "py27 computes what the reference does not");
    }
}

static int compare_speeds(gconstpointer left, gconstpointer right) {
    double a = series_median(((const Operation *)left)->speed),
           b = series_median(((const Operation *)right)->speed);
    return (a > b) - (a < b);
}

static void report(GArray *operations, int rounds) {
    g_array_sort(operations, compare_speeds);
    Series mean = {.count = rounds};
    for (guint i = 0; i < operations->len; i++) {
        const Operation *operation = &g_array_index(operations, Operation, i);
        if (i < SLOWEST_SHOWN || cli_json)
            bench_report(operation->name, "speed", operation->speed, (Goal){0.8}, "%.0f ns against %.0f ns",
                         operation->ours, operation->theirs);
        add_logarithms(&mean, &operation->speed);
    }
    report_mean("speed", mean, (int)operations->len, "operations", (Goal){1.5});
}

static void run_operations(int rounds) {
    g_auto(GStrv) names = run_script(bench.reference->path, NULL, 0);
    g_autoptr(GArray) operations = g_array_new(FALSE, FALSE, sizeof(Operation));
    for (char **name = names; name && *name; name++) {
        if (is_wanted(*name))
            g_array_append_vals(operations, &(Operation){*name}, 1);
    }
    for (int round = 0; round < rounds; round++) {
        for (guint i = 0; i < operations->len; i += BATCH)
            time_batch(&g_array_index(operations, Operation, i), MIN(BATCH, operations->len - i));
    }
    for (guint i = operations->len; i-- > 0;) {
        if (g_array_index(operations, Operation, i).refused)
            g_array_remove_index(operations, i);
    }
    report(operations, rounds);
}

BENCH_SECTION(operations, "operations", .place = 2, .rounds = 3, run_operations);
