/* The sections that set this build's campaigns against an earlier build's. Their times are by the clock and
 * include the start-up, so they need an idle machine. */
#include "fuzz/bench/campaign.h"

#include "reports/fields.h"

#include <math.h>

typedef struct {
    const char *name;
    const char *targets[9];
    double mean_goal, goal;
} Group;

static const Group groups[] = {
    {"operations", {"dict", "list", "str", "refcount", "number", "codec", "regex", "reentry"}, 10, 4},
    {"programs", {"parser", "compiler", "marshal", "diff", "oom"}, 4, 2},
};

/* Adds the logarithm of each round's ratio to `logs`. Returns whether there is a figure. */
static bool compare_rates(const Group *group, const char *target, int rounds, Series *logs) {
    Series wall = {0}, cpu = {0}, ours = {0}, theirs = {0}, compared = {0};
    while (wall.count < rounds) {
        g_auto(Measured) old = campaign_measure(&(Order){bench.base, target, bench.steady_time}, target);
        g_auto(Measured) new = campaign_measure(&(Order){bench.build, target, bench.steady_time}, target);
        if (!old.summary || !new.summary)
            return false;
        double old_runs = measured_figure(&old, target, "execs"),
               runs = measured_figure(&new, target, "execs");
        series_add(&ours, runs / new.wall);
        series_add(&theirs, old_runs / old.wall);
        series_add(&wall, runs / new.wall / (old_runs / old.wall));
        series_add(&cpu, runs / new.cpu / (old_runs / old.cpu));
        series_add(&compared, 100 * measured_figure(&new, target, "compared") / runs);
    }
    for (logs->count = 0; logs->count < rounds; logs->count++)
        logs->values[logs->count] += log(wall.values[logs->count]);
    bench_report(target, "speed by the clock", wall, (Goal){group->goal},
                 "%.0f runs a second against %.0f; %.1f%% are compared", series_median(ours),
                 series_median(theirs), series_median(compared));
    bench_report(target, "speed by CPU time", cpu, (Goal){0}, "of all the processes");
    return true;
}

static void run_rates(int rounds) {
    for (const Group *group = groups; group < groups + G_N_ELEMENTS(groups); group++) {
        Series means = {0};
        int count = 0;
        for (const char *const *target = group->targets; *target; target++)
            count += bench_wants(*target) && compare_rates(group, *target, rounds, &means);
        for (int i = 0; i < means.count; i++)
            means.values[i] = exp(means.values[i] / count);
        if (count > 1)
            bench_report(group->name, "geometric mean", means, (Goal){group->mean_goal}, "of %d targets",
                         count);
    }
}

/* This build measures every corpus, so that all are counted alike. 0 if it fails. */
static double branches_after(const char *build, const char *target, double seconds) {
    g_autofree char *time = g_strdup_printf("%.3fs", seconds), *folder = campaign_folder();
    g_auto(Measured) campaign = campaign_measure(&(Order){build, target, time, .has_no_seeds = true}, target);
    if (!campaign.summary)
        return 0;
    g_auto(Timed) timed = TIME_COMMAND(bench.py27fuzz, "coverage", "--out", folder, "--json");
    json_auto_t *summary = json_loads(timed.out, 0, NULL);
    double branches = 0;
    json_unpack(summary, "{s{s{sF}}}", "coverage", "branches", "hit", &branches);
    if (!branches)
        bench_refuse(target, timed.err);
    return branches;
}

/* A corpus does not say when each input came, so ever longer campaigns are tried. */
static void compare_reach(const char *target, int rounds) {
    static const int parts[] = {20, 10, 5, 3, 2, 1};
    double whole = cli_parse_seconds("--reach-time", bench.reach_time), wanted = 0, reached = 0;
    Series shares = {0};
    while (shares.count < rounds) {
        if (!(wanted = branches_after(bench.base, target, whole)))
            return;
        size_t tried = 0;
        do {
            if (!(reached = branches_after(bench.build, target, whole / parts[tried++])))
                return;
        } while (reached < wanted && tried < G_N_ELEMENTS(parts));
        if (reached < wanted) {
            g_autofree char *reason = g_strdup_printf(
                "in the same time it reaches %.0f branches, and the base %.0f", reached, wanted);
            return bench_refuse(target, reason);
        }
        series_add(&shares, 1.0 / parts[tried - 1]);
    }
    bench_report(target, "share of the time", shares, (Goal){.at_most = 0.2},
                 "is enough for %.0f branches, against %.0f in %s", reached, wanted, bench.reach_time);
}

static void run_reach(int rounds) {
    for (const Group *group = groups; group < groups + G_N_ELEMENTS(groups); group++) {
        for (const char *const *target = group->targets; *target; target++) {
            if (bench_wants(*target))
                compare_reach(*target, rounds);
        }
    }
}

/* Over the whole campaign, triage included. */
static double judged_rate(const Measured *campaign) {
    const char *name;
    json_t *target;
    double judged = 0;
    json_object_foreach(json_object_get(campaign->summary, "targets"), name, target) {
        judged +=
            number_at(target, "execs") - number_at(target, "inconclusive") - number_at(target, "unsupported");
    }
    return judged / campaign->wall;
}

static Measured fuzz_reference(const char *build, const char *item) {
    return campaign_measure(&(Order){build, .time = bench.subject_time, .subject = bench.reference->path},
                            item);
}

static void run_subject(int rounds) {
    enum { MANY_FINDINGS = 50 };
    bool wants_rate = bench_wants("rate"), wants_triage = bench_wants("triage");
    Series ratios = {0}, ours = {0}, theirs = {0}, shares = {0}, findings = {0};
    while (shares.count < rounds && (wants_rate || wants_triage)) {
        g_auto(Measured) old = wants_rate ? fuzz_reference(bench.base, "rate") : (Measured){0};
        g_auto(Measured) new = fuzz_reference(bench.build, wants_rate ? "rate" : "triage");
        if (!new.summary || (wants_rate && !old.summary))
            return;
        series_add(&shares, number_at(json_object_get(new.summary, "time_spent"), "triage") / new.wall);
        series_add(&findings, (double)json_array_size(json_object_get(new.summary, "findings")));
        if (!wants_rate)
            continue;
        series_add(&ours, judged_rate(&new));
        series_add(&theirs, judged_rate(&old));
        series_add(&ratios, judged_rate(&new) / judged_rate(&old));
    }
    if (wants_rate)
        bench_report("rate", "speed by the clock", ratios, (Goal){5},
                     "%.0f inputs judged a second against %.0f", series_median(ours), series_median(theirs));
    bool has_many = wants_triage && series_median(findings) >= MANY_FINDINGS;
    if (wants_triage)
        bench_report("triage", "share of the time", shares, (Goal){.at_most = has_many ? 0.33 : 0},
                     "with %.0f findings%s", series_median(findings),
                     has_many ? "" : ", too few for the goal: raise --subject-time");
}

BENCH_SECTION(rates, "rates", .place = 10, .rounds = 1, run_rates, .needs_base = true);
BENCH_SECTION(reach, "reach", .place = 11, .rounds = 1, run_reach, .needs_base = true);
BENCH_SECTION(subject, "subject", .place = 13, .rounds = 1, run_subject, .needs_base = true);
