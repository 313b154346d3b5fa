/* py27fuzz score: how many planted faults the harness catches. */
#include "fuzz/base/parallel.h"
#include "fuzz/base/sides.h"
#include "fuzz/score/hunt.h"
#include "fuzz/score/tally.h"
#include "fuzz/score/together.h"
#include "oracle/files.h"
#include "reports/fields.h"

#include <stdio.h>

enum { LONGEST_FUZZING = 24 * 60 * 60 };

static int seed = 1, count = 20;
static char *time_limit, *kind, *engine, **targets;
static gboolean no_oracle, only_list, together;

static const GOptionEntry options[] = {
    {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Which mutants to draw (default: 1)", "N"},
    {"count", 0, 0, G_OPTION_ARG_INT, &count, "How many (default: 20)", "N"},
    {"time", 0, 0, G_OPTION_ARG_STRING, &time_limit,
     "How long to fuzz one that the corpus misses (default: 10s), or all together (10m)", "10s"},
    {"no-oracle", 0, 0, G_OPTION_ARG_NONE, &no_oracle, "Compare nothing with CPython"},
    {"kind", 0, 0, G_OPTION_ARG_STRING, &kind, "Draw only this kind of fault", "KIND"},
    {"target", 0, 0, G_OPTION_ARG_STRING_ARRAY, &targets, "Use only this target; may be repeated", "NAME"},
    {"together", 0, 0, G_OPTION_ARG_NONE, &together,
     "Plant dropped guards in one build, and fuzz it from no seeds"},
    {"engine", 0, 0, G_OPTION_ARG_STRING, &engine, "With --together, use only this engine",
     "libfuzzer|afl|msan"},
    {"list", 0, 0, G_OPTION_ARG_NONE, &only_list, "Print what would be drawn, and build nothing"},
    CLI_REFERENCE_OPTION,
    {0},
};

typedef struct {
    Hunt hunt;
    GArray *sites;
    int spare; /* the next site for a mutant that does not compile */
    json_t **results;
    json_t *score;
} Scoring;

static void print_result(const json_t *result) {
    g_autofree char *place = cli_escape(text_at(result, "file"), -1);
    printf("%s:%.0f: %s", place, number_at(result, "line"), text_at(result, "kind"));
    if (flag_at(result, "caught")) {
        printf(": caught by %s in %s (%s, %.1f s)\n", text_at(result, "detector"), text_at(result, "target"),
               text_at(result, "stage"), number_at(result, "seconds"));
    } else {
        puts(only_list ? "" : flag_at(result, "covered") ? ": survived, on a covered line" : ": survived");
        cli_print_lines("    ", text_at(result, "diff"), -1);
    }
    fflush(stdout);
}

static void work(void *context, guint item, int job) {
    Scoring *scoring = context;
    scoring->results[item] = hunt_mutant(&scoring->hunt, &g_array_index(scoring->sites, Site, item));
}

/* Redrawing here, in order, makes the mutants the same for any number of jobs. */
static void report(void *context, guint item) {
    Scoring *scoring = context;
    json_t *result = scoring->results[item], *score = scoring->score;
    for (; !result && scoring->spare < (int)scoring->sites->len; scoring->spare++) {
        tally_add(score, "redrawn", true);
        result = hunt_mutant(&scoring->hunt, &g_array_index(scoring->sites, Site, scoring->spare));
    }
    if (!result)
        cli_fail("too few of those mutants compile: lower --count");
    bool caught = flag_at(result, "caught");
    json_t *tallies[] = {score, tally_within(json_object_get(score, "kinds"), text_at(result, "kind"))};
    for (size_t i = 0; i < G_N_ELEMENTS(tallies); i++) {
        tally_add(tallies[i], "mutants", true);
        tally_add(tallies[i], "caught", caught);
        tally_add(tallies[i], "survived", !caught);
        tally_add(tallies[i], "caught_without_oracle", flag_at(result, "caught_without_oracle"));
    }
    if (caught)
        tally_add(json_object_get(score, "detectors"), text_at(result, "detector"), true);
    json_array_append_new(json_object_get(score, "results"), result);
    if (cli_json)
        cli_note("mutant %u of %d: %.0f caught so far", item + 1, count, number_at(score, "caught"));
    else
        print_result(result);
}

static void print_totals(const json_t *score) {
    const char *name;
    json_t *entry;
    putchar('\n');
    json_object_foreach(json_object_get(score, "kinds"), name, entry)
        printf("%-18s %.0f of %.0f\n", name, number_at(entry, "caught"), number_at(entry, "mutants"));
    json_object_foreach(json_object_get(score, "detectors"), name, entry)
        printf("by %-15s %.0f\n", name, json_number_value(entry));
    printf("Caught %.0f of %.0f mutants, %s the oracle.\n", number_at(score, "caught"),
           number_at(score, "mutants"), no_oracle ? "without" : "with");
    if (!no_oracle)
        printf("Without it, %.0f.\n", number_at(score, "caught_without_oracle"));
}

static void list(const GArray *sites) {
    json_t *results = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(results, site_json(&g_array_index(sites, Site, i)));
        if (!cli_json)
            print_result(json_array_get(results, i));
    }
    json_auto_t *listing = json_pack("{si si so}", "format", 1, "sites", sites->len, "results", results);
    if (cli_json)
        cli_print_json(json_incref(listing));
}

static void score(const char *root, GArray *sites, int seconds) {
    static const char *const builds[] = {"coverage", "replay", "msan-replay", "libfuzzer"};
    const Interpreter *reference = no_oracle ? NULL : cli_reference(true);
    g_autofree char *command = cli_shipped("py27fuzz"), *build = g_path_get_dirname(command);
    cli_note("measuring which lines the corpus runs");
    g_auto(Tree) sound = tree_plant(root, build, "");
    for (size_t i = 0; i < G_N_ELEMENTS(builds); i++) {
        if (!tree_build(&sound, builds[i]))
            cli_fail("the sources do not build: run make, and fix what it reports");
    }
    g_autofree json_t **results = g_new0(json_t *, count);
    Scoring scoring = {
        {&sound, reach_measure(&sound, targets), reference, seconds, seed}, sites, count, results};
    scoring.score = json_pack("{si si sb si si si si si si s{} s{} s[]}", "format", 1, "seed", seed, "oracle",
                              !no_oracle, "fuzzing_seconds", seconds, "sites", sites->len, "mutants", 0,
                              "caught", 0, "survived", 0, "redrawn", 0, "kinds", "detectors", "results");
    cli_run_batch(&(CliBatch){count, &scoring, work, report});
    if (cli_json)
        cli_print_json(scoring.score);
    else
        print_totals(scoring.score);
}

static void score_together(const char *root, GArray *sites, int seconds) {
    g_autofree char *command = cli_shipped("py27fuzz"), *build = g_path_get_dirname(command);
    json_t *result = together_score(
        &(Together){root, build, (Site *)sites->data, count, targets, engine, cli_reference(true), seconds});
    json_object_update_new(result, json_pack("{si si}", "seed", seed, "sites", sites->len));
    if (cli_json)
        cli_print_json(result);
    else
        together_print(result);
}

static unsigned chosen_kinds(void) {
    if (!kind)
        return together ? KINDS_GUARDS : KINDS_SLIPS;
    for (int i = 0; i < FAULT_KIND_COUNT; i++) {
        if (g_str_equal(kind, fault_kind_names[i]))
            return 1U << i;
    }
    g_autofree char *known = g_strjoinv(", ", (char **)fault_kind_names);
    cli_fail("there is no kind of fault '%s': choose from %s", kind, known);
}

static void check_options(void) {
    if (count < 1 || seed < 0)
        cli_fail("--count must be 1 or more, and --seed 0 or more");
    for (char **target = targets; target && *target; target++)
        target_named(*target);
    if (engine && !(together && g_strv_contains((const char *[]){"libfuzzer", "afl", "msan", NULL}, engine)))
        cli_fail("--engine takes libfuzzer, afl or msan, and needs --together");
    if (together && chosen_kinds() & KINDS_SLIPS)
        cli_fail("%s cannot be planted with others: leave out --together", kind);
    if (together && no_oracle)
        cli_fail("a campaign always uses the oracle: leave out --no-oracle or --together");
    if (together && count > MOST_TOGETHER)
        cli_fail("at most %d faults can be planted together: lower --count", MOST_TOGETHER);
}

static CliStatus run(char **prefixes) {
    const char *time = time_limit ?: together ? "10m" : "10s";
    double seconds = g_str_equal(time, "0") ? 0 : cli_parse_seconds("--time", time);
    if (seconds > LONGEST_FUZZING)
        cli_fail("--time is for each mutant: give at most 24h");
    check_options();
    AUTO_FREE char *root = shipped_path("runtime/core/../../ci/..");
    if (!root)
        cli_fail("score builds from the sources: run build/py27fuzz in the source tree");
    GArray *sites = sites_draw(root, prefixes, chosen_kinds(), seed);
    if (together)
        switches_keep_compatible(sites);
    if (sites->len < (guint)count)
        cli_fail("there are only %u places for such a fault: lower --count, or name more of runtime/",
                 sites->len);
    if (only_list)
        list(sites);
    else
        (together ? score_together : score)(root, sites, (int)(seconds + 0.999));
    return CLI_CLEAN;
}

CLI_COMMAND(.name = "score", .arguments = "[PATH...]",
            .summary = "Plant faults in the runtime, and count those that are caught",
            .details = "Each PATH, such as runtime/objects/dict, is the start of the names of the files to "
                       "mutate. Mutants are\n"
                       "built in a temporary folder. A survivor is no finding, so the exit status is 0.",
            .options = options, .json = true, .jobs = true, .run = run);
