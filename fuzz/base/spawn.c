#include "fuzz/base/spawn.h"

#include "fuzz/base/cli.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static void leave_terminal(void *unused) {
    setsid();
}

static GSpawnFlags flags_for(const SpawnOptions *options, const char *program) {
    return (strchr(program, '/') ? 0 : G_SPAWN_SEARCH_PATH) |
           (options->inherits_descriptors ? G_SPAWN_LEAVE_DESCRIPTORS_OPEN : 0);
}

Spawned spawn_with(const SpawnOptions *options, const char *const *argv) {
    Spawned spawned = {0};
    g_autoptr(GError) error = NULL;
    int status;
    spawned.started =
        g_spawn_sync(options->folder, (char **)argv, options->environment, flags_for(options, argv[0]),
                     options->leaves_terminal ? leave_terminal : NULL, NULL, &spawned.out,
                     options->shows_errors ? NULL : &spawned.errors, &status, &error);
    spawned.succeeded = spawned.started && g_spawn_check_wait_status(status, &error);
    spawned.problem = error ? g_strdup(error->message) : NULL;
    spawned.out = spawned.out ?: g_strdup("");
    spawned.errors = spawned.errors ? g_strstrip(spawned.errors) : g_strdup("");
    return spawned;
}

Spawned spawn(const char *folder, const char *const *argv) {
    Spawned spawned = spawn_with(&(SpawnOptions){folder}, argv);
    if (!spawned.started)
        cli_fail("cannot run %s: install it, or put it on PATH (%s)", argv[0], spawned.problem);
    return spawned;
}

/* Both ends of the pipe of questions stay open here, which is what prevents SIGPIPE. */
bool spawn_server(const SpawnOptions *options, const char *const *argv, FILE **questions, FILE **answers) {
    int in[2], out;
    if (pipe2(in, O_CLOEXEC) != 0 ||
        !g_spawn_async_with_pipes_and_fds(options->folder, argv, (const char *const *)options->environment,
                                          flags_for(options, argv[0]) | G_SPAWN_CLOEXEC_PIPES |
                                              G_SPAWN_STDERR_TO_DEV_NULL,
                                          options->leaves_terminal ? leave_terminal : NULL, NULL, in[0], -1,
                                          -1, NULL, NULL, 0, NULL, NULL, &out, NULL, NULL))
        return false;
    *questions = fdopen(in[1], "w");
    *answers = fdopen(out, "r");
    return true;
}

void spawned_clear(Spawned *spawned) {
    g_free(spawned->out);
    g_free(spawned->errors);
    g_free(spawned->problem);
}
