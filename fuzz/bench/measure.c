/* Timing a program, and summing up the rounds. */
#include "fuzz/bench/bench.h"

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

static double cpu_of_children(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

Timed bench_time(const char *const *argv) {
    Timed timed = {.cpu = -cpu_of_children(), .wall = -clock_now()};
    g_autoptr(GError) error = NULL;
    int status;
    /* Leaving descriptors open lets GLib use posix_spawn, whose cost does not grow with this process. */
    if (!g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, &timed.out,
                      &timed.err, &status, &error))
        cli_fail("%s: run make bench", error->message);
    timed.wall += clock_now();
    timed.cpu += cpu_of_children();
    timed.succeeded = status == 0;
    return timed;
}

void timed_free(Timed *timed) {
    g_free(timed->out);
    g_free(timed->err);
}
