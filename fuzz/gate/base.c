#include "fuzz/gate/base.h"

#include "fuzz/base/spawn.h"
#include "fuzz/base/store.h"

enum { MEASURE_TRIES = 3 };

const char *base_sources(Base *base) {
    if (base->sources)
        return base->sources;
    const Change *change = base->change;
    base->tree = tree_plant(change->root, base->build, "");
    base->sources = tree_path(&base->tree, ".");
    g_auto(Spawned) rewound = SPAWN(change->root, "ci/check-base.sh", change->commit, base->sources);
    if (!rewound.succeeded)
        cli_fail("cannot copy the base commit: make room in %s (%.300s)", g_get_tmp_dir(), rewound.errors);
    return base->sources;
}

bool base_make(Base *base, const char *goals) {
    /* Twice, since make fails in the same way when a compiler is killed. */
    g_autofree char *command =
        g_strdup_printf("make BUILD=build %s 2>/dev/null || make BUILD=build %s", goals, goals);
    g_auto(Spawned) make = SPAWN(base_sources(base), "sh", "-c", command);
    if (!make.succeeded)
        cli_note("the base commit does not build: %.300s", make.errors);
    return make.succeeded;
}

void base_clear(Base *base) {
    if (base->sources)
        tree_remove(&base->tree);
    g_clear_pointer(&base->sources, g_free);
}

json_t *measure_take(const Measure *measure, const char *sources, const char *build) {
    /* It fails only if the command is killed, since any exit status may come with a result. */
    g_autofree char *script = g_strconcat(measure->command, "\n[ $? -lt 128 ]", NULL);
    for (int tries = 1;; tries++) {
        g_auto(Spawned) run = SPAWN(sources, "sh", "-c", script, "sh", build);
        json_t *result = run.succeeded ? json_loads(run.out, JSON_ALLOW_NUL, NULL) : NULL;
        if (result)
            return result;
        if (tries < MEASURE_TRIES)
            continue;
        if (!run.succeeded)
            cli_fail("the measuring of %s was killed in %s: free some memory, and try again", measure->name,
                     sources);
        cli_note("%s gave no result in %s: %.600s", measure->name, sources, run.errors);
        return NULL;
    }
}

json_t *base_measure(Base *base, const Measure *measure, const Interpreter *reference) {
    g_autofree char *cache = g_build_filename(base->build, "baselines", base->change->commit, NULL);
    g_autofree char *key = g_strjoin("\n", measure->command, reference ? reference->path : NULL,
                                     reference ? reference->version : NULL, NULL);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA1, key, -1);
    g_autofree char *name = g_strdup_printf("%s-%.8s.json", measure->name, hash);
    json_t *result = store_read_json(cache, name);
    if (result)
        return result;
    cli_note("building the base commit, to measure its %s", measure->name);
    if (base_make(base, measure->goals) && (result = measure_take(measure, base_sources(base), "build")))
        store_write_json(cache, name, result);
    return result;
}
