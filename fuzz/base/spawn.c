#include "fuzz/base/spawn.h"

#include "fuzz/base/cli.h"

Spawned spawn(const char *folder, const char *const *argv) {
    Spawned spawned = {0};
    g_autoptr(GError) error = NULL;
    int status;
    if (!g_spawn_sync(folder, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &spawned.out,
                      &spawned.errors, &status, &error))
        cli_fail("cannot run %s: install it, or put it on PATH (%s)", argv[0], error->message);
    spawned.succeeded = status == 0;
    g_strstrip(spawned.errors);
    return spawned;
}

void spawned_clear(Spawned *spawned) {
    g_free(spawned->out);
    g_free(spawned->errors);
}
