/* Choosing the sections, and showing their figures. */
#include "fuzz/bench/bench.h"
#include "fuzz/base/store.h"
#include "oracle/files.h"

#include <stdio.h>

Bench bench = {.campaign_time = "6s",
               .steady_time = "60s",
               .reach_time = "3m",
               .fault_time = "2m",
               .subject_time = "4m"};
static int rounds;

static const GOptionEntry options[] = {
    {"rounds", 0, 0, G_OPTION_ARG_INT, &rounds, "How often to measure each figure (default: by section)",
     "N"},
    {"time", 0, 0, G_OPTION_ARG_STRING, &bench.campaign_time, "The length of a campaign in engines and jobs",
     "6s"},
    {"base", 0, 0, G_OPTION_ARG_FILENAME, &bench.base,
     "The build folder of an earlier version, within its sources", "BUILD"},
    {"steady-time", 0, 0, G_OPTION_ARG_STRING, &bench.steady_time, "The length of a campaign in rates",
     "60s"},
    {"reach-time", 0, 0, G_OPTION_ARG_STRING, &bench.reach_time, "The length of the base's campaign in reach",
     "3m"},
    {"fault-time", 0, 0, G_OPTION_ARG_STRING, &bench.fault_time,
     "The time after which a fault counts as missed", "2m"},
    {"subject-time", 0, 0, G_OPTION_ARG_STRING, &bench.subject_time, "The length of a campaign in subject",
     "4m"},
    {"pypy", 0, 0, G_OPTION_ARG_FILENAME, &bench.pypy, "PyPy 2.7 (default: pypy, if it is on PATH)", "EXE"},
    CLI_SUBJECT_OPTION,
    CLI_REFERENCE_OPTION,
    {0},
};

static const BenchSection *running;
static char **wanted;
static GHashTable *unmet; /* the wanted names that nothing has answered to */
static json_t *figures;
static bool has_refused;

static bool asks_for(const char *name) {
    g_hash_table_remove(unmet, name);
    return g_strv_contains((const char *const *)wanted, name);
}

bool bench_wants(const char *item) {
    g_autofree char *name = g_strconcat(running->name, "/", item, NULL);
    bool by_name = asks_for(name), by_section = asks_for(running->name);
    return by_name || by_section || !*wanted;
}

static bool is_in_section(const char *name, const BenchSection *section) {
    return strcspn(name, "/") == strlen(section->name) && g_str_has_prefix(name, section->name);
}

static char *describe_goal(Goal goal, double ratio) {
    if (!goal.at_least && !goal.at_most)
        return g_strdup("");
    bool met = goal.at_least ? ratio >= goal.at_least : ratio <= goal.at_most;
    return g_strdup_printf("%s %g%s", goal.at_least ? ">=" : "<=", goal.at_least ?: goal.at_most,
                           met ? "" : " MISSED");
}

void bench_report(const char *item, const char *measure, Series ratios, Goal goal, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *basis = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    double median = median_of(ratios.values, ratios.count);
    double least = ratios.values[0], greatest = ratios.values[ratios.count - 1];
    g_autofree char *name = g_strconcat(running->name, "/", item, NULL),
                    *verdict = describe_goal(goal, median);
    json_array_append_new(figures, json_pack("{ss ss sf sf sf ss ss}", "name", name, "measure", measure,
                                             "median", median, "least", least, "greatest", greatest, "goal",
                                             verdict, "basis", basis));
    if (!cli_json)
        printf("%-18s %-22s %6.2f %6.2f to %-6.2f %-14s %s\n", name, measure, median, least, greatest,
               verdict, basis);
    fflush(stdout);
}

void bench_refuse(const char *item, const char *reason) {
    cli_note("%s/%s has no figure: %s", running->name, item, reason);
    has_refused = true;
}

static int compare_sections(gconstpointer a, gconstpointer b) {
    return ((const BenchSection *)a)->place - ((const BenchSection *)b)->place;
}

static GList *choose_sections(void) {
    GList *chosen = NULL;
    guint known = 0;
    PY_FOR_TABLE(BenchSection, section, bench_sections) {
        guint before = known;
        for (char **name = wanted; *name; name++)
            known += is_in_section(*name, section);
        if (known > before && section->needs_base && !bench.base)
            cli_fail("the section %s compares with an earlier build: name one with --base", section->name);
        if (known > before || (!*wanted && (bench.base || !section->needs_base)))
            chosen = g_list_insert_sorted(chosen, section, compare_sections);
    }
    if (known < g_strv_length(wanted))
        cli_fail("not every name starts with a section: see py27fuzz bench --help");
    return chosen;
}

static void remove_scratch(void) {
    scratch_remove(bench.scratch);
}

static void find_programs(void) {
    bench.reference = cli_reference(true);
    bench.py27 = g_strdup(cli_subject(bench.reference)->path);
    bench.py27fuzz = g_file_read_link("/proc/self/exe", NULL);
    bench.build = g_path_get_dirname(bench.py27fuzz);
    if (bench.base && !store_holds(bench.base, "py27fuzz"))
        cli_fail("%s has no py27fuzz: give --base a build folder, or run make bench BASE=COMMIT", bench.base);
    bench.base = bench.base ? g_canonicalize_filename(bench.base, NULL) : NULL;
    bench.pypy = bench.pypy ? cli_find_program(bench.pypy) : g_find_program_in_path("pypy");
    /* Otherwise py27 looks for the library as it does for any user, and that is part of its time. */
    if (cli_reference_option)
        g_setenv("PYTHON27", bench.reference->path, TRUE);
    g_setenv("PYTHONDONTWRITEBYTECODE", "1", TRUE);
    Problem problem;
    if (!(bench.scratch = scratch_make(&problem)))
        cli_fail("%s", problem.text);
    atexit(remove_scratch);
}

static CliStatus run(char **arguments) {
    if (rounds < 0 || rounds > MAX_ROUNDS)
        cli_fail("--rounds cannot be %d: give a number from 1 to %d", rounds, MAX_ROUNDS);
    for (const GOptionEntry *option = options; option->long_name; option++) {
        g_autofree char *name = g_strconcat("--", option->long_name, NULL);
        if (g_str_has_suffix(name, "time"))
            cli_parse_seconds(name, *(char **)option->arg_data);
    }
    wanted = arguments;
    unmet = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **name = wanted; *name; name++)
        g_hash_table_add(unmet, *name);
    g_autoptr(GList) sections = choose_sections();
    find_programs();
    figures = json_array();
    for (GList *section = sections; section; section = section->next) {
        running = section->data;
        folder_empty(bench.scratch);
        running->run(rounds ?: running->rounds);
    }
    g_autoptr(GList) unknown = g_hash_table_get_keys(unmet);
    if (unknown)
        cli_fail("there is no item '%s': run its whole section to see them", (char *)unknown->data);
    if (cli_json)
        cli_print_json(json_pack("{si so so}", "format", 1, "reference",
                                 cli_interpreter_json(bench.reference), "figures", figures));
    return has_refused ? CLI_FOUND : CLI_CLEAN;
}

CLI_COMMAND(
        .name = "bench", .arguments = "[SECTION[/ITEM]...]",
        .summary = "Measure speed and memory, as ratios to a peer",
        .details =
            "It needs the source tree; `make bench` builds what it runs. A line gives the median ratio, the\n"
            "least and the greatest, and the goal. The sections:\n"
            "  vm: each workload's speed and peak memory, against the reference and PyPy\n"
            "  operations: small operations of each native type and module; the slowest, or all with "
            "--json.\n"
            "    An item is a name, or any word of one, as in operations/rfind\n"
            "  compile: compiling the reference's library\n"
            "  start: starting and ending, with and without site\n"
            "  scaling: dict, list, join and compile work at ten times the size\n"
            "  oracle: diff and the diff target, against starting both interpreters for each program\n"
            "  reset: the share of a run that the reset and the leak check take\n"
            "  engines: each target's runs a second under each engine\n"
            "  jobs: two jobs against one\n"
            "These run only with --base, and compare with that build:\n"
            "  rates: each target's runs a second under libFuzzer, and their geometric means\n"
            "  reach: the time from no seeds to as many branches as the base reaches\n"
            "  faults: the time from no seeds to catch each fault of fuzz/tests/faults/\n"
            "  subject: inputs judged a second with the reference as the subject, and triage's share\n"
            "The status is 1 if a program fails, or prints what the reference does not.",
        .options = options, .json = true, .run = run);
