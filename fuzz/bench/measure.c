/* Timing a program, and summing up the rounds. */
#include "fuzz/base/spawn.h"
#include "fuzz/bench/bench.h"

#include <math.h>
#include <sys/resource.h>

void series_add(Series *series, double value) {
    series->values[series->count++] = value;
}

static int compare_values(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double median_of(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_values);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

double series_median(Series series) {
    return median_of(series.values, series.count);
}

void add_logarithms(Series *sums, const Series *ratios) {
    for (sums->count = 0; sums->count < ratios->count; sums->count++)
        sums->values[sums->count] += log(ratios->values[sums->count]);
}

void report_mean(const char *measure, Series sums, int count, const char *things, Goal goal) {
    for (int i = 0; i < sums.count; i++)
        sums.values[i] = exp(sums.values[i] / count);
    if (count > 1 && sums.count)
        bench_report("mean", measure, sums, goal, "geometric, of %d %s", count, things);
}

static double cpu_of_children(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

Timed bench_time(const char *const *argv) {
    Timed timed = {.cpu = -cpu_of_children(), .wall = -clock_now()};
    g_auto(Spawned) run = spawn_with(&(SpawnOptions){.inherits_descriptors = true}, argv);
    if (!run.started)
        cli_fail("%s: run make bench", run.problem);
    timed.wall += clock_now();
    timed.cpu += cpu_of_children();
    timed.succeeded = run.succeeded;
    timed.out = g_steal_pointer(&run.out);
    timed.err = g_steal_pointer(&run.errors);
    return timed;
}

void timed_free(Timed *timed) {
    g_free(timed->out);
    g_free(timed->err);
}
