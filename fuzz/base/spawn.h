/* Runs a trusted program, such as git or make, to its end. */
#pragma once

#include <glib.h>

typedef struct {
    gboolean succeeded;
    char *out, *errors;
} Spawned;

/* Fails if it cannot be started. */
Spawned spawn(const char *folder, const char *const *argv);
#define SPAWN(folder, ...) spawn(folder, (const char *[]){__VA_ARGS__, NULL})

void spawned_clear(Spawned *spawned);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spawned, spawned_clear)
