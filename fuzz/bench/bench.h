/* `py27fuzz bench`. A section is one file that defines a BENCH_SECTION.
 *
 * A figure is a ratio between two peers that take turns, round after round, so that both meet the same load.
 * It is shown as the median of its rounds, with the least and the greatest. */
#pragma once

#include "fuzz/base/sides.h"

typedef struct {
    const char *name;
    int place;  /* in the order of a whole run */
    int rounds; /* unless --rounds says otherwise */
    void (*run)(int rounds);
    bool needs_base;
} BenchSection;

#define BENCH_SECTION(variable, ...) static BenchSection variable PY_IN_TABLE(bench_sections) = {__VA_ARGS__}

typedef struct {
    const Interpreter *reference;
    char *py27, *py27fuzz, *pypy; /* the last may be NULL */
    char *scratch;                /* emptied before each section */
    char *build, *base;           /* the folders of this build and of an earlier one, which may be NULL */
    char *campaign_time, *steady_time, *reach_time, *fault_time, *subject_time;
} Bench;

extern Bench bench;

/* Whether the user has asked for this item of the running section. */
bool bench_wants(const char *item);

enum { MAX_ROUNDS = 99 };

typedef struct {
    double values[MAX_ROUNDS];
    int count;
} Series;

void series_add(Series *series, double value);
/* Sorts the values. */
double median_of(double *values, size_t count);
double series_median(Series series);

/* What a ratio should reach or keep within; 0 for no such bound. */
typedef struct {
    double at_least, at_most;
} Goal;

/* Prints a figure of the running section. The format says what it is made of. */
void bench_report(const char *item, const char *measure, Series ratios, Goal goal, const char *format, ...)
    G_GNUC_PRINTF(5, 6);
/* A geometric mean for each round: add the ratios of each of `count` things, and then report it. */
void add_logarithms(Series *sums, const Series *ratios);
void report_mean(const char *measure, Series sums, int count, const char *things, Goal goal);
/* Says why an item has no figure, which makes the exit status 1. */
void bench_refuse(const char *item, const char *reason);

typedef struct {
    bool succeeded;
    double cpu, wall; /* in seconds; the first includes the program's children */
    char *out, *err;
} Timed;

void timed_free(Timed *timed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Timed, timed_free)

/* Runs a program, unconfined. */
Timed bench_time(const char *const *argv);
#define TIME_COMMAND(...) bench_time((const char *const[]){__VA_ARGS__, NULL})
