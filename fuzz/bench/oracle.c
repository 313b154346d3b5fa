/* The sections that judge generated programs. Those run in the sandbox, a whole batch at a time. */
#include "fuzz/base/launch.h"
#include "fuzz/bench/bench.h"
#include "fuzz/campaign/engine.h"
#include "oracle/files.h"

/* Starting interpreters is slow, so that is timed on a sample. */
#define PROGRAMS 1000
#define SAMPLE 100
#define SANDBOXED(...)                                                                                       \
    TIME_COMMAND(bench.py27fuzz, "confine", "--fuzzer", "--enter", "--time", "10m", "--", __VA_ARGS__)

/* Each round has programs of its own, which are the same in every run. */
static void generate(int round) {
    g_autofree char *seed = g_strdup_printf("%d", round + 1);
    folder_empty(bench.scratch);
    g_auto(Timed) timed = TIME_COMMAND(bench.py27fuzz, "gen", "--seed", seed, "--count",
                                       G_STRINGIFY(PROGRAMS), "--out", bench.scratch);
    if (!timed.succeeded)
        cli_fail("%s", timed.err);
}

static Timed start_both_for_each(void) {
    static const char loop[] = "ls \"$3\" | head -n " G_STRINGIFY(
        SAMPLE) " | while read -r name; do "
                "\"$1\" \"$3/$name\"; \"$2\" \"$3/$name\"; done >/dev/null 2>&1; true";
    return SANDBOXED("sh", "-c", loop, "sh", bench.reference->path, bench.py27, bench.scratch);
}

static Timed judge_by_command(void) {
    return TIME_COMMAND(bench.py27fuzz, "diff", "--jobs", "1", bench.scratch);
}

/* With a campaign's options, but on the given programs only. */
static Timed judge_by_target(void) {
    g_autofree char *target = target_program(target_named("diff"), "libfuzzer");
    return SANDBOXED("env", sanitizer_options(SANITIZE_LIBFUZZER)[0], (NO_PC_TABLE_VARIABLE "=1"), target,
                     "-runs=0", "-detect_leaks=0", "-entropic=0", "-verbosity=0", bench.scratch);
}

typedef struct {
    const char *item;
    Timed (*judge)(void);
    Goal goal;
    bool is_wanted;
    Series wall, cpu, rate;
} Judge;

static void run_judge(Judge *judge, const Timed *baseline) {
    g_auto(Timed) timed = judge->judge();
    if (!timed.succeeded) {
        bench_refuse(judge->item,
                     "it fails or finds a difference: run py27fuzz diff on programs of py27fuzz gen");
        judge->is_wanted = false;
    }
    series_add(&judge->wall, baseline->wall / SAMPLE / (timed.wall / PROGRAMS));
    series_add(&judge->cpu, baseline->cpu / SAMPLE / (timed.cpu / PROGRAMS));
    series_add(&judge->rate, PROGRAMS / timed.wall);
}

static void run_oracle(int rounds) {
    Judge judges[] = {{"diff", judge_by_command, {20}, bench_wants("diff")},
                      {"target", judge_by_target, {5}, bench_wants("target")}};
    Series baseline_rate = {0};
    for (int round = 0; round < rounds && (judges[0].is_wanted || judges[1].is_wanted); round++) {
        generate(round);
        g_auto(Timed) baseline = start_both_for_each();
        if (!baseline.succeeded)
            cli_fail("%s", baseline.err);
        series_add(&baseline_rate, SAMPLE / baseline.wall);
        for (Judge *judge = judges; judge < judges + G_N_ELEMENTS(judges); judge++) {
            if (judge->is_wanted)
                run_judge(judge, &baseline);
        }
    }
    for (Judge *judge = judges; judge < judges + G_N_ELEMENTS(judges); judge++) {
        if (!judge->is_wanted)
            continue;
        bench_report(judge->item, "speed by the clock", judge->wall, judge->goal,
                     "%.0f programs a second against %.0f", series_median(judge->rate),
                     series_median(baseline_rate));
        bench_report(judge->item, "speed by CPU time", judge->cpu, (Goal){0}, "of all the processes");
    }
}

static void run_reset(int rounds) {
    g_autofree char *tool = cli_shipped("tools/reset_share");
    Series shares = {0};
    double runs[PROGRAMS], resets[PROGRAMS], run = 0, reset = 0;
    if (!bench_wants("diff"))
        return;
    while (shares.count < rounds) {
        generate(shares.count);
        g_auto(Timed) timed = SANDBOXED(tool, bench.scratch);
        if (!timed.succeeded)
            return bench_refuse("diff", timed.err);
        char *rest = timed.out;
        for (int i = 0; i < PROGRAMS; i++) {
            runs[i] = g_ascii_strtod(rest, &rest);
            resets[i] = g_ascii_strtod(rest, &rest);
        }
        run = median_of(runs, PROGRAMS);
        reset = median_of(resets, PROGRAMS);
        series_add(&shares, 100 * reset / run);
    }
    bench_report("diff", "percent of a run", shares, (Goal){.at_most = 10}, "%.3f ms of %.3f ms",
                 reset * 1000, run * 1000);
}

BENCH_SECTION(oracle, "oracle", .place = 6, .rounds = 3, run_oracle);
BENCH_SECTION(reset, "reset", .place = 7, .rounds = 3, run_reset);
