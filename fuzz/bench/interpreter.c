/* The sections that set py27 beside the reference. All go by CPU time. */
#include "fuzz/bench/bench.h"

typedef struct {
    double seconds, megabytes;
} Cost;

/* The peak that wait4 reports starts from the size of the parent, so the interpreter is asked for its own. */
static const char wrapper[] = "import sys; del sys.argv[0]; execfile(sys.argv[0]); "
                              "sys.stderr.write(open('/proc/self/status').read())";

static double number_after(const char *text, const char *label) {
    const char *found = strstr(text, label);
    return found ? g_ascii_strtod(found + strlen(label), NULL) : 0;
}

typedef struct {
    const char *item, *path;
    const char *arguments[2];
    char *expected; /* what the reference printed */
} Script;

/* The first run must be the reference's. A script that times a part of itself says so on standard error. */
static bool run_script(Script *script, const char *interpreter, Cost *cost) {
    g_auto(Timed) timed =
        TIME_COMMAND(interpreter, "-c", wrapper, script->path, script->arguments[0], script->arguments[1]);
    *cost =
        (Cost){number_after(timed.err, "Seconds:") ?: timed.cpu, number_after(timed.err, "VmHWM:") / 1024};
    if (!script->expected)
        script->expected = g_strdup(timed.out);
    if (timed.succeeded && g_str_equal(timed.out, script->expected))
        return true;
    g_autofree char *reason =
        g_strconcat(interpreter, timed.succeeded ? " prints what the reference does not" : " fails: ",
                    timed.succeeded ? NULL : timed.err, NULL);
    bench_refuse(script->item, reason);
    return false;
}

/* Each ratio has py27 or PyPy on one side and the reference on the other. */
typedef struct {
    Series speed, memory, pypy_speed;
    Cost ours, theirs; /* in the last round */
} Contest;

static bool contest(Script script, int rounds, const char *pypy, Contest *result) {
    *result = (Contest){0};
    bool sound = true;
    for (int i = 0; sound && i < rounds; i++) {
        Cost other;
        sound = run_script(&script, bench.reference->path, &result->theirs) &&
                run_script(&script, bench.py27, &result->ours);
        series_add(&result->speed, result->theirs.seconds / result->ours.seconds);
        series_add(&result->memory, result->ours.megabytes / result->theirs.megabytes);
        if (sound && pypy && (sound = run_script(&script, pypy, &other)))
            series_add(&result->pypy_speed, result->theirs.seconds / other.seconds);
    }
    g_free(script.expected);
    return sound;
}

static void report_contest(const char *item, const Contest *result, double least_speed) {
    bench_report(item, "speed", result->speed, (Goal){least_speed}, "%.3f s against %.3f s",
                 result->ours.seconds, result->theirs.seconds);
    bench_report(item, "peak memory", result->memory, (Goal){.at_most = 1.1}, "%.1f MB against %.1f MB",
                 result->ours.megabytes, result->theirs.megabytes);
}

static void run_workloads(int rounds) {
    g_autofree char *folder = cli_shipped("fuzz/bench/workloads");
    g_autoptr(GPtrArray) paths = cli_collect_files((char *[]){folder, NULL}, ".py");
    Series ours = {0}, pypy = {0};
    int count = 0;
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autofree char *item = g_strndup(basename(path), strlen(basename(path)) - strlen(".py"));
        Contest result;
        if (!bench_wants(item) || !contest((Script){item, path}, rounds, bench.pypy, &result))
            continue;
        report_contest(item, &result, 0.9);
        if (bench.pypy)
            bench_report(item, "PyPy's speed", result.pypy_speed, (Goal){0},
                         "with its start and its warming up");
        add_logarithms(&ours, &result.speed);
        add_logarithms(&pypy, &result.pypy_speed);
        count++;
    }
    report_mean("speed", ours, count, "workloads", (Goal){2.2});
    report_mean("PyPy's speed", pypy, count, "workloads", (Goal){0});
}

static void run_compile(int rounds) {
    g_autofree char *path = cli_shipped("fuzz/bench/compile.py");
    Contest result;
    if (bench_wants("library") &&
        contest((Script){"library", path, {bench.reference->library}}, rounds, NULL, &result))
        report_contest("library", &result, 3);
}

static bool time_start(const char *item, const char *interpreter, const char *option, double *total) {
    g_auto(Timed) timed = TIME_COMMAND(interpreter, option, "pass");
    *total += timed.cpu;
    if (!timed.succeeded)
        bench_refuse(item, timed.err);
    return timed.succeeded;
}

static void compare_starts(const char *item, const char *option, int rounds) {
    enum { STARTS = 10 };
    Series speed = {0};
    double ours, theirs;
    do {
        ours = theirs = 0;
        for (int i = 0; i < STARTS; i++) {
            if (!time_start(item, bench.reference->path, option, &theirs) ||
                !time_start(item, bench.py27, option, &ours))
                return;
        }
        series_add(&speed, theirs / ours);
    } while (speed.count < rounds);
    bench_report(item, "speed", speed, (Goal){1}, "%.1f ms against %.1f ms", 1000 * ours / STARTS,
                 1000 * theirs / STARTS);
}

/* 0 if it does not start. */
static double megabytes_at_start(const char *interpreter, const char *option) {
    g_auto(Timed) timed = TIME_COMMAND(interpreter, option, "print open('/proc/self/status').read()");
    return timed.succeeded ? number_after(timed.out, "VmHWM:") / 1024 : 0;
}

static void compare_start_memory(const char *item, const char *option, const char *measure, const char *peer,
                                 int rounds) {
    Series memory = {0};
    double ours, theirs;
    do {
        ours = megabytes_at_start(bench.py27, option);
        theirs = megabytes_at_start(peer, option);
        if (!ours || !theirs)
            return bench_refuse(item, "an interpreter did not print its peak memory");
        series_add(&memory, ours / theirs);
    } while (memory.count < rounds);
    bench_report(item, measure, memory, (Goal){.at_most = 1.1}, "%.1f MB against %.1f MB", ours, theirs);
}

static void measure_start(const char *item, const char *option, int rounds) {
    if (!bench_wants(item))
        return;
    compare_starts(item, option, rounds);
    compare_start_memory(item, option, "peak memory", bench.reference->path, rounds);
    g_autofree char *base = bench.base ? g_build_filename(bench.base, "py27", NULL) : NULL;
    if (base)
        compare_start_memory(item, option, "memory against the base", base, rounds);
}

static void run_start(int rounds) {
    measure_start("site", "-c", rounds);
    measure_start("no-site", "-Sc", rounds);
}

static void compare_sizes(const char *path, const char *item, int rounds) {
    Series ours = {0}, theirs = {0};
    while (ours.count < rounds) {
        Contest small, large;
        if (!contest((Script){item, path, {item, "1"}}, 1, NULL, &small) ||
            !contest((Script){item, path, {item, "10"}}, 1, NULL, &large))
            return;
        series_add(&ours, large.ours.seconds / small.ours.seconds);
        series_add(&theirs, large.theirs.seconds / small.theirs.seconds);
    }
    bench_report(item, "time at ten times", ours, (Goal){.at_most = 13}, "the reference has %.1f",
                 series_median(theirs));
}

static void run_scaling(int rounds) {
    g_autofree char *path = cli_shipped("fuzz/bench/scaling.py");
    for (const char *const *item = (const char *[]){"dict", "list", "join", "compile", NULL}; *item; item++) {
        if (bench_wants(*item))
            compare_sizes(path, *item, rounds);
    }
}

BENCH_SECTION(vm, "vm", .place = 1, .rounds = 5, run_workloads);
BENCH_SECTION(compile, "compile", .place = 3, .rounds = 3, run_compile);
BENCH_SECTION(start, "start", .place = 4, .rounds = 5, run_start);
BENCH_SECTION(scaling, "scaling", .place = 5, .rounds = 5, run_scaling);
