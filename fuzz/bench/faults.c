/* The section that plants each fault of fuzz/tests/faults/ in this build and in an earlier one, and times how
 * long its target takes to catch it from no seeds. */
#include "fuzz/base/spawn.h"
#include "fuzz/base/store.h"
#include "fuzz/bench/campaign.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/score/tree.h"
#include "fuzz/triage/pattern.h"

#include <signal.h>
#include <sys/wait.h>

enum { POLL_MICROSECONDS = 10000 };

/* A catch counts from when the failing input was set aside, and only once triage has confirmed it. Returns
 * the limit if there is none. */
static double time_to_catch(const char *build, const char *target, double limit) {
    g_auto(GStrv) argv = campaign_prepare(&(Order){build, target, bench.fault_time, .has_no_seeds = true});
    g_autofree char *folder = campaign_folder(), *findings = g_build_filename(folder, "findings", NULL);
    double start = clock_now(), suspected = 0;
    GPid campaign;
    if (!g_spawn_async(NULL, argv, NULL,
                       G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                       NULL, NULL, &campaign, NULL))
        cli_fail("cannot run %s: run make bench", argv[0]);
    int status = 0;
    for (bool is_running = true; is_running; g_usleep(POLL_MICROSECONDS)) {
        is_running = waitpid(campaign, &status, WNOHANG) == 0;
        bool is_waiting = pending_count(folder) > 0;
        g_autoptr(GPtrArray) found = store_list(findings);
        suspected = is_waiting || found->len ? suspected ?: clock_now() : 0;
        if (found->len == 0)
            continue;
        if (is_running && kill(campaign, SIGINT) == 0)
            waitpid(campaign, NULL, 0);
        return MIN(suspected - start, limit);
    }
    if (status != 0)
        cli_fail("%s run %s fails with no finding: run py27fuzz doctor", argv[0], target);
    return limit;
}

static bool can_plant(const char *build, const char *patch, const char *target) {
    g_autofree char *root = g_path_get_dirname(build), *source = g_strdup_printf("fuzz/targets/%s.c", target);
    g_auto(Spawned) trial =
        SPAWN(root, "patch", "--dry-run", "--strip=1", "--forward", "--batch", "--input", patch);
    return trial.succeeded && store_holds(root, source);
}

static Series time_with_fault(const char *build, const char *diff, const char *target, int rounds) {
    static const char *const goals[] = {"build/py27fuzz", "build/py27", "build/py27-worker", "targets-replay",
                                        "targets-libfuzzer"};
    g_autofree char *root = g_path_get_dirname(build);
    g_auto(Tree) tree = tree_plant(root, build, diff);
    for (size_t i = 0; i < G_N_ELEMENTS(goals); i++) {
        if (!tree_make(&tree, goals[i], NULL))
            cli_fail("%s does not build with a fault of %s: make room in %s", root, target, g_get_tmp_dir());
    }
    g_autofree char *planted = tree_path(&tree, "build");
    Series times = {0};
    while (times.count < rounds)
        series_add(&times,
                   time_to_catch(planted, target, cli_parse_seconds("--fault-time", bench.fault_time)));
    return times;
}

/* Adds each build's median time. */
static void compare_catches(const char *name, const char *patch, int rounds, Series *ours, Series *theirs) {
    g_autofree char *diff = NULL;
    g_autoptr(GMatchInfo) match =
        g_file_get_contents(patch, &diff, NULL, NULL) ? pattern_find("^Target: (\\w+)$", diff) : NULL;
    if (!match)
        return bench_refuse(name, "its patch has no line that names a target");
    g_autofree char *target = g_match_info_fetch(match, 1);
    if (!can_plant(bench.base, patch, target))
        return cli_note("%s is left out, since the base lacks its target or its code", name);
    Series old = time_with_fault(bench.base, diff, target, rounds),
           new = time_with_fault(bench.build, diff, target, rounds), shares = {0};
    for (int i = 0; i < rounds; i++)
        series_add(&shares, new.values[i] / old.values[i]);
    series_add(ours, series_median(new));
    series_add(theirs, series_median(old));
    bench_report(name, "share of the time", shares, (Goal){0}, "%.1f s against %.1f s, by %s",
                 series_median(new), series_median(old), target);
}

static void run_faults(int rounds) {
    g_autofree char *folder = cli_shipped("fuzz/tests/faults");
    g_autoptr(GPtrArray) paths = store_list(folder);
    Series ours = {0}, theirs = {0};
    for (guint i = 0; i < paths->len && ours.count < MAX_ROUNDS; i++) {
        g_autofree char *file = g_path_get_basename(paths->pdata[i]),
                        *name = g_strndup(file, strcspn(file, "."));
        if (g_str_has_suffix(file, ".patch") && bench_wants(name))
            compare_catches(name, paths->pdata[i], rounds, &ours, &theirs);
    }
    if (ours.count == 0)
        return;
    double limit = cli_parse_seconds("--fault-time", bench.fault_time);
    int caught = 0, caught_before = 0, kept = 0;
    for (int i = 0; i < ours.count; i++) {
        caught += ours.values[i] < limit;
        caught_before += theirs.values[i] < limit;
        kept += ours.values[i] < limit && theirs.values[i] < limit;
    }
    bench_report("median", "share of the time", (Series){{series_median(ours) / series_median(theirs)}, 1},
                 (Goal){.at_most = 0.2}, "%.1f s against %.1f s, where a miss counts as %s",
                 series_median(ours), series_median(theirs), bench.fault_time);
    if (caught_before)
        bench_report("kept", "of the base's catches", (Series){{(double)kept / caught_before}, 1}, (Goal){1},
                     "it catches %d of %d, and the base %d", caught, ours.count, caught_before);
}

BENCH_SECTION(faults, "faults", .place = 12, .rounds = 1, run_faults, .needs_base = true);
