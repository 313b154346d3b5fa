/* The sections that run short campaigns. They go by the clock, so they need an idle machine. */
#include "fuzz/bench/campaign.h"
#include "fuzz/protocol/catalog.h"

/* Runs a second of the time that the engine had, from the seeds that ship; 0 if it fails. */
static double rate_of(const char *target, const char *engine, int jobs) {
    g_auto(Measured) campaign =
        campaign_measure(&(Order){bench.build, target, bench.campaign_time, engine, jobs}, target);
    return campaign.summary ? measured_figure(&campaign, target, "execs") /
                                  (measured_figure(&campaign, target, "seconds") / jobs)
                            : 0;
}

static void compare_engines(const char *target, int rounds) {
    static const char *const engines[] = {"libfuzzer", "afl", "msan"};
    enum { ENGINES = G_N_ELEMENTS(engines) };
    Series rates[ENGINES] = {0}, ratios[ENGINES] = {0};
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < ENGINES; i++) {
            double rate = rate_of(target, engines[i], 1);
            if (!rate)
                return;
            series_add(&rates[i], rate);
            series_add(&ratios[i], rate / rates[0].values[round]);
        }
    }
    for (int i = 1; i < ENGINES; i++) {
        g_autofree char *measure = g_strconcat(engines[i], " to ", engines[0], NULL);
        bench_report(target, measure, ratios[i], (Goal){0}, "%.0f runs a second against %.0f",
                     series_median(rates[i]), series_median(rates[0]));
    }
}

static void run_engines(int rounds) {
    for (int i = 0; i < TARGET_COUNT; i++) {
        if (bench_wants(target_catalog[i].name))
            compare_engines(target_catalog[i].name, rounds);
    }
}

static void compare_jobs(const char *target, int rounds) {
    Series ratios = {0};
    double one, two;
    do {
        if (!(one = rate_of(target, "libfuzzer", 1)) || !(two = rate_of(target, "libfuzzer", 2)))
            return;
        series_add(&ratios, two / one);
    } while (ratios.count < rounds);
    bench_report(target, "two jobs to one", ratios, (Goal){1.8}, "%.0f runs a second against %.0f", two, one);
}

/* These ask the reference nothing, so a job is one process. */
static void run_jobs(int rounds) {
    for (const char *const *target = (const char *[]){"refcount", "oom", NULL}; *target; target++) {
        if (bench_wants(*target))
            compare_jobs(*target, rounds);
    }
}

BENCH_SECTION(engines, "engines", .place = 8, .rounds = 2, run_engines);
BENCH_SECTION(jobs, "jobs", .place = 9, .rounds = 3, run_jobs);
