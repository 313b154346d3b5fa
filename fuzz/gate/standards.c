/* The steps that fail on a fall from the base commit: three of conformance, and coverage. */
#include "fuzz/base/store.h"
#include "fuzz/campaign/coverage.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/gate/gate.h"
#include "reports/report.h"

/* So many more lines may go unrun, for the sake of error paths, and of lines that depend on addresses. */
enum { COVERAGE_ALLOWANCE = 20 };

#define INTERPRETERS "build/py27fuzz build/py27 build/py27-worker"
#define PY27FUZZ(command) "\"$1/py27fuzz\" " command " --json --jobs \"$JOBS\" "

typedef struct {
    Measure measure;
    const char *file;               /* where the report looks for the result, or NULL */
    const char *passed, *all, *are; /* two of its counts, and what they count */
    json_t *(*failures)(const json_t *result);
} Standard;

/* These two give an object with an entry for each that did not pass, by its name: the reason as "text", and
 * whether it is "wrong", as opposed to not checked or tolerated. */
static json_t *programs_that_differ(const json_t *result) {
    static const char *const wrong[] = {"different", "no_longer_differs", NULL};
    json_t *failures = json_object(), *program;
    size_t index;
    json_array_foreach(json_object_get(result, "results"), index, program) {
        const char *verdict = text_at(program, "verdict");
        bool is_wrong =
            g_strv_contains(wrong, verdict) || g_str_equal(text_at(program, "outcome"), OUTCOME_FAILED);
        if (!g_str_equal(verdict, "match"))
            json_object_set_new(failures, text_at(program, "path"),
                                json_pack("{ss sb}", "text", text_at(program, "summary"), "wrong", is_wrong));
    }
    return failures;
}

static json_t *tests_that_fail(const json_t *result) {
    json_t *failures = json_object(), *module, *remark;
    const char *name;
    size_t index;
    json_object_foreach(json_object_get(result, "modules"), name, module) {
        json_array_foreach(json_object_get(module, "remarks"), index, remark) {
            g_autofree char *test = g_strjoin(" ", name, text_at(remark, "test"), NULL);
            if (!strstr(text_at(remark, "result"), "expected"))
                json_object_set_new(failures, test,
                                    json_pack("{ss sb}", "text", text_at(remark, "result"), "wrong",
                                              !g_str_equal(text_at(remark, "result"), "not run")));
        }
    }
    return failures;
}

/* The base is asked only if something fails. */
static void hold_to(Gate *gate, json_t *entry, const Standard *standard) {
    json_auto_t *result = measure_take(&standard->measure, gate->change.root, gate->base.build);
    if (!result)
        cli_fail("the step %s cannot be run: fix what it reports", text_at(entry, "name"));
    if (standard->file)
        store_write_json(gate->folder, standard->file, result);
    json_auto_t *failures = standard->failures(result);
    size_t count = json_object_size(failures), old = 0, wrong = 0;
    json_auto_t *baseline = count ? base_measure(&gate->base, &standard->measure, gate->reference) : NULL;
    json_auto_t *earlier = standard->failures(baseline), *items = json_array();
    const char *name;
    json_t *failure;
    json_object_foreach(failures, name, failure) {
        /* What the base could not check does not suppress a wrong result. */
        const json_t *before = json_object_get(earlier, name);
        bool is_old = before && (flag_at(before, "wrong") || !flag_at(failure, "wrong"));
        wrong += flag_at(failure, "wrong");
        old += is_old;
        json_array_insert_new(
            items, is_old ? json_array_size(items) : json_array_size(items) - old,
            json_pack("{ss ss sb}", "name", name, "text", text_at(failure, "text"), "fails", !is_old));
    }
    json_object_set(entry, "items", items);
    double all = number_at(result, standard->all),
           passed = number_at(result, json_object_get(result, "passed") ? "passed" : standard->passed);
    step_counts(entry, passed, (double)wrong, MAX(all - passed - (double)wrong, 0));
    if (old == count && passed == 0 && wrong == 0)
        return step_ends(entry, STEP_SKIPPED, "none of its %.0f %s could be judged", all, standard->all);
    g_autofree char *rest =
        g_strdup_printf("; failures that are new: %zu; that the base has too: %zu", count - old, old);
    step_ends(entry, old < count ? STEP_FAILED : STEP_PASSED, "%.0f of %.0f %s%s",
              number_at(result, standard->passed), number_at(result, standard->all), standard->are,
              count ? rest : "");
}

void step_programs(Gate *gate, json_t *entry) {
    static const Standard programs = {
        {"conformance", INTERPRETERS " build/py27-asan",
         PY27FUZZ("diff") "--recorded --time 2m --subject \"$1/py27-asan\" corpus/conformance"},
        "conformance.json",
        "match",
        "programs",
        "conformance programs give their recorded output",
        programs_that_differ};
    hold_to(gate, entry, &programs);
}

void step_library(Gate *gate, json_t *entry) {
    static const Standard library = {
        {"library", INTERPRETERS,
         "find \"$(\"$1/py27fuzz\" reference --library)/\" -mindepth 1 -maxdepth 1 ! -name site-packages "
         "\\( -type d -o -name '*.py' \\) -exec " PY27FUZZ("diff") "--stage compile --time 2m {} +"},
        NULL,
        "match",
        "programs",
        "files of the reference's library compile to its code",
        programs_that_differ};
    if (!gate->reference)
        return step_ends(entry, STEP_SKIPPED, "there is no reference");
    hold_to(gate, entry, &library);
}

void step_suite(Gate *gate, json_t *entry) {
    static const Standard suite = {{"suite", INTERPRETERS, PY27FUZZ("suite")},
                                   "suite.json",
                                   "passed",
                                   "tests",
                                   "of CPython's tests pass",
                                   tests_that_fail};
    if (!gate->reference)
        return step_ends(entry, STEP_SKIPPED, "there is no reference");
    if (!store_holds(gate->reference->library, "test/test_grammar.py"))
        return step_ends(entry, STEP_SKIPPED, "the reference has no Lib/test");
    hold_to(gate, entry, &suite);
}

static double lines_missed(const json_t *tally) {
    const json_t *lines = json_object_get(tally, "lines");
    return number_at(lines, "total") - number_at(lines, "hit");
}

/* The parts of the runtime in which more lines go unrun, the worst first. */
static json_t *parts_that_fell(const json_t *now, const json_t *before) {
    json_t *items = json_array(), *part;
    const char *name;
    json_object_foreach(json_object_get(now, "parts"), name, part) {
        double more =
            lines_missed(part) - lines_missed(json_object_get(json_object_get(before, "parts"), name));
        if (more <= 0 || flag_at(part, "host"))
            continue;
        size_t place = 0;
        while (number_at(json_array_get(items, place), "lines") >= more)
            place++;
        json_array_insert_new(items, place,
                              json_pack("{ss so sb si}", "name", name, "text",
                                        json_sprintf("lines that no input runs: %+.0f", more), "fails", true,
                                        "lines", (int)more));
    }
    return items;
}

void step_coverage(Gate *gate, json_t *entry) {
    static const Measure measure = {"coverage", "build/py27fuzz targets-coverage",
                                    PY27FUZZ("coverage") "--out measured"};
    coverage_measure(gate->folder, true);
    json_auto_t *summary = summary_load(gate->folder), *baseline = base_measure(&gate->base, &measure, NULL);
    const json_t *now = json_object_get(summary, "coverage"), *before = json_object_get(baseline, "coverage");
    double share = report_percent(now, "lines"), earlier_share = report_percent(before, "lines");
    if (!before)
        return step_ends(entry, STEP_SKIPPED,
                         "the corpus runs %.2f%% of the lines, but the base could not be measured", share);
    bool fell = share < earlier_share && lines_missed(now) > lines_missed(before) + COVERAGE_ALLOWANCE;
    if (fell)
        json_object_set_new(entry, "items", parts_that_fell(now, before));
    step_ends(entry, fell ? STEP_FAILED : STEP_PASSED,
              "the corpus runs %.2f%% of the lines and misses %.0f; at the base, %.2f%% and %.0f", share,
              lines_missed(now), earlier_share, lines_missed(before));
}
