/* Runs a trusted program, such as git or make, to its end or beside this process. Anything else runs in the
 * sandbox (launch.h). */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    const char *folder;        /* NULL for the current one */
    char **environment;        /* NULL for this process's */
    bool shows_errors;         /* its standard error is this process's, so `errors` is empty */
    bool leaves_terminal;      /* it gets a session of its own, so Ctrl-C does not end it half-way */
    bool inherits_descriptors; /* lets GLib use posix_spawn, whose cost does not grow with this process */
} SpawnOptions;

typedef struct {
    bool started, succeeded;
    char *out, *errors; /* never NULL */
    char *problem;      /* why it did not start, or how it ended; NULL if it succeeded */
} Spawned;

/* A program without a slash in its name is looked up in PATH. */
Spawned spawn_with(const SpawnOptions *options, const char *const *argv);
/* Fails if it cannot be started. */
Spawned spawn(const char *folder, const char *const *argv);
#define SPAWN(folder, ...) spawn(folder, (const char *[]){__VA_ARGS__, NULL})

/* Starts a program that answers questions, and leaves it running until `*questions` is closed. Writing to one
 * that has died raises no SIGPIPE. Its standard error is dropped. Returns whether it started. */
bool spawn_server(const SpawnOptions *options, const char *const *argv, FILE **questions, FILE **answers);

void spawned_clear(Spawned *spawned);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spawned, spawned_clear)
