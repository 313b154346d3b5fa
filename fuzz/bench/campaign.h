/* Runs one campaign for a section, with any build of py27fuzz. */
#pragma once

#include "fuzz/bench/bench.h"

typedef struct {
    const char *build;  /* the folder of its py27fuzz */
    const char *target; /* NULL for all, under all engines */
    const char *time;
    const char *engine; /* of the target; NULL for libFuzzer */
    int jobs;           /* 0 for one */
    const char *subject;
    bool has_no_seeds;
} Order;

/* The folder of the last campaign. */
char *campaign_folder(void);
/* Empties that folder, and gives the command line. */
GStrv campaign_prepare(const Order *order);

typedef struct {
    json_t *summary;
    double cpu, wall;
} Measured;

/* If it runs nothing, or finds a fault of py27, the item is refused and there is no summary. */
Measured campaign_measure(const Order *order, const char *item);
double measured_figure(const Measured *campaign, const char *target, const char *name);

static inline void measured_clear(Measured *measured) {
    json_decref(measured->summary);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Measured, measured_clear)
