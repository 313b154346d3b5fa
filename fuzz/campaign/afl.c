/* AFL++, in persistent mode. */
#include "fuzz/campaign/engine.h"

#include "fuzz/base/spawn.h"
#include "fuzz/triage/log_reader.h"
#include "fuzz/triage/symbols.h"

#include <string.h>

/* CMPLOG spends thousands of runs on an input before it mutates it, which a short time slice cannot spare. */
enum { CMPLOG_SECONDS = 20 };
/* AFL++ itself discards what the target prints. */
#define TARGET_LOG "target.log"

/* AFL++ 4.00c has no -G. It then runs longer inputs too, which the corpus does not keep. */
static gboolean can_limit_length(void) {
    static gsize answer;
    enum { NO = 1, YES };
    if (g_once_init_enter(&answer)) {
        g_auto(Spawned) help = spawn_with(&(SpawnOptions){0}, (const char *[]){"afl-fuzz", "-h", NULL});
        g_once_init_leave(&answer, strstr(help.out, " -G ") ? YES : NO);
    }
    return answer == YES;
}

static void command(const EngineSetting *setting, GStrvBuilder *argv, GStrvBuilder *environment) {
    g_strv_builder_add_many(argv, "afl-fuzz", "-i", ENGINE_SEEDS, "-o", "out", "-m", "none", "-x",
                            setting->dictionary, NULL);
    if (can_limit_length())
        engine_add(argv, "-G%u", setting->target->largest_input);
    if (setting->most_runs)
        engine_add(argv, "-E%d", setting->most_runs);
    engine_add(argv, "-t%d", INPUT_SECONDS * 1000);
    if (engine_mutates_programs(setting)) {
        g_autofree char *library = cli_shipped("targets/mutator.so");
        engine_add(environment, "AFL_CUSTOM_MUTATOR_LIBRARY=%s", library);
        engine_add(environment, MUTATED_TARGET_VARIABLE "=%s", setting->target->name);
        g_strv_builder_add(environment, "AFL_CUSTOM_MUTATOR_ONLY=1");
    } else if (setting->seconds >= CMPLOG_SECONDS && setting->target->operation_size == 0) {
        g_strv_builder_add_many(argv, "-c", "0", NULL);
    }
    g_strv_builder_add_many(argv, "--", setting->program, NULL);
    /* It sleeps for two seconds over a variable that it does not know. */
    g_strv_builder_add_many(environment, "AFL_NO_UI=1", "AFL_NO_AFFINITY=1", "AFL_SKIP_CPUFREQ=1",
                            "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1", "AFL_DISABLE_TRIM=1", "AFL_FAST_CAL=1",
                            "AFL_DRIVER_STDERR_DUPLICATE_FILENAME=" TARGET_LOG, NULL);
    g_strv_builder_addv(environment, (const char **)sanitizer_options(SANITIZE_AFL));
}

static double read_stability(const char *folder) {
    g_autofree char *path = g_build_filename(folder, "out/default/fuzzer_stats", NULL);
    g_autofree char *figures = NULL;
    const char *line =
        g_file_get_contents(path, &figures, NULL, NULL) ? strstr(figures, "\nstability") : NULL;
    const char *colon = line ? strchr(line, ':') : NULL;
    return colon ? g_ascii_strtod(colon + 1, NULL) : 0;
}

/* All the failures of a time slice print to one file, so a report is an input's only if each is alone. */
static void read_report(const char *folder, Harvest *harvest) {
    g_autofree char *path = g_build_filename(folder, TARGET_LOG, NULL);
    g_autoptr(GMappedFile) log = harvest->failures->len == 1 ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    g_autoptr(GPtrArray) reports =
        log ? log_reports(g_mapped_file_get_contents(log), g_mapped_file_get_length(log)) : NULL;
    if (!reports || reports->len != 1) {
        g_string_assign(harvest->log, FINDING_MARK "crash: it dies under AFL++, with no report of its own\n");
        return;
    }
    g_string_assign(harvest->log, reports->pdata[0]);
    symbols_fill_in_modules(harvest->log);
}

static void harvest(const char *folder, Harvest *harvest) {
    /* SIGKILL and SIGTERM come from outside. */
    engine_collect(harvest->failures, folder, "out/default/crashes", "^id:\\d+,sig:(?!09|15)");
    engine_collect(harvest->suspects, folder, "out/default/hangs", "^id:");
    read_report(folder, harvest);
    harvest->stability = read_stability(folder);
}

const Engine afl_engine = {"afl", .runs_a_seed = 6, command, harvest};
