#include "fuzz/cluster/slurm.h"

#include "fuzz/base/spawn.h"

#include <string.h>

void slurm_require(const char *folder) {
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    if (strchr(absolute, '\\'))
        cli_fail("Slurm cannot write a log to a path with a backslash: choose another folder with --out");
    for (const char *const *program = (const char *[]){"sbatch", "squeue", "scancel", NULL}; *program;
         program++) {
        g_autofree char *path = g_find_program_in_path(*program);
        if (!path)
            cli_fail("%s is not on PATH: run this on a machine that submits to Slurm", *program);
    }
}

/* Without the user's settings that would hide a task from squeue or scancel, or hold sbatch up. Those two
 * do not know SBATCH_CLUSTERS, and would ask another cluster than the one that has the job. */
static GStrv environment(void) {
    GStrv settings = g_environ_unsetenv(g_get_environ(), "SBATCH_WAIT");
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++) {
        if (g_str_has_prefix(*name, "SQUEUE_") || g_str_has_prefix(*name, "SCANCEL_"))
            settings = g_environ_unsetenv(settings, *name);
    }
    const char *clusters = g_getenv("SBATCH_CLUSTERS");
    return clusters && *clusters ? g_environ_setenv(settings, "SLURM_CLUSTERS", clusters, TRUE) : settings;
}

/* Its output, or NULL. */
static char *call(const char *const *argv, char **complaint) {
    g_auto(GStrv) settings = environment();
    g_auto(Spawned) run = spawn_with(&(SpawnOptions){.environment = settings, .leaves_terminal = true}, argv);
    if (run.succeeded)
        return g_strstrip(g_steal_pointer(&run.out));
    *complaint = g_strdelimit(g_strdup(*run.errors ? run.errors : run.problem), "\n", ' ');
    return NULL;
}

char *slurm_submit(const char *name, int tasks, const char *folder, const char *script, char **complaint) {
    g_autofree char *array = g_strdup_printf("0-%d", tasks - 1),
                    *path = g_build_filename(folder, script, NULL);
    g_autoptr(GString) log = g_string_new(folder);
    g_string_replace(log, "%", "%%", 0);
    g_string_append(log, "/%a.log");
    return call((const char *[]){"sbatch", "--parsable", "--job-name", name, "--array", array, "--chdir",
                                 folder, "--output", log->str, "--error", log->str, "--open-mode=append",
                                 path, NULL},
                complaint);
}

char *slurm_queue(const char *name, char **complaint) {
    g_autofree char *output = call(
        (const char *[]){"squeue", "--noheader", "--all", "--array", "--name", name, "--format=%T %r", NULL},
        complaint);
    if (!output)
        return NULL;
    json_auto_t *counts = json_object();
    g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, " ", 2);
        if (g_strv_length(fields) < 2 || g_str_equal(fields[0], "CLUSTER:"))
            continue;
        g_autofree char *state = g_ascii_strdown(fields[0], -1);
        gboolean has_reason = g_str_equal(state, "pending") && !g_str_equal(fields[1], "None");
        g_autofree char *words = has_reason ? g_strdup_printf("%s (%s)", state, fields[1]) : g_strdup(state),
                        *key = cli_escape(words, -1);
        json_object_set_new(counts, key, json_integer(json_integer_value(json_object_get(counts, key)) + 1));
    }
    GString *text = g_string_new(NULL);
    const char *words;
    json_t *count;
    json_object_foreach(counts, words, count) {
        g_string_append_printf(text, "%s%lld %s", text->len ? ", " : "", json_integer_value(count), words);
    }
    return g_string_free(text, FALSE);
}

gboolean slurm_cancel(const char *name, char **complaint) {
    g_autofree char *output = call((const char *[]){"scancel", "--name", name, NULL}, complaint);
    return output != NULL;
}
