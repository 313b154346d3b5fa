#include "fuzz/score/tree.h"

#include "fuzz/base/spawn.h"
#include "fuzz/base/store.h"

#include <string.h>

enum { BATCH_SECONDS = 180 };

char *tree_path(const Tree *tree, const char *name) {
    return g_build_filename(tree->folder, "tree", name, NULL);
}

void tree_run(const Tree *tree, const char *const *argv, const Interpreter *reference, double seconds) {
    Confined process;
    target_start(&process,
                 &(TargetLaunch){argv, tree->folder, reference, sanitizer_options(SANITIZE_REPLAY)});
    confined_finish(&process, seconds);
}

/* However a mutant ends, that may be its own doing, so the replay is not tried again. */
GString *tree_replay(const Tree *tree, InputBatch batch, const char *program, const Interpreter *reference) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)sanitizer_options(SANITIZE_REPLAY));
    if (tree->settings)
        g_strv_builder_addv(builder, (const char **)tree->settings);
    g_auto(GStrv) settings = g_strv_builder_end(builder);
    Ending ending = batch_replay(
        batch, &(BatchRun){program, tree->folder, reference, (const char *const *)settings, BATCH_SECONDS});
    if (ending.cause == ENDED_BY_ITSELF && ending.status == 0)
        return NULL;
    GString *log = target_read_log(tree->folder);
    AUTO_FREE char *words = ending_describe(ending);
    g_string_append_printf(log, "\n" ENDING_MARK "%s\n", words);
    for (gsize i = 0; i < log->len; i++)
        log->str[i] = log->str[i] ?: ' ';
    return log;
}

/* Copying and compiling are not sandboxed: they run nothing of a mutant, and must set the times of files. */
Tree tree_plant(const char *root, const char *build, const char *diff) {
    Problem problem;
    Tree tree = {0};
    if (!confined_start(&tree.keeper, &(Confinement){(const char *[]){"sleep", "infinity", NULL}}, &problem))
        cli_fail("%s", problem.text);
    tree.folder = tree.keeper.scratch;
    g_autofree char *script = g_build_filename(root, "ci", "plant.sh", NULL);
    g_autoptr(GBytes) patch = g_bytes_new(diff, strlen(diff));
    store_write(tree.folder, "patch", patch);
    /* Nothing is made yet: a mutant needs only the builds that it gets as far as. */
    g_auto(Spawned) copy = SPAWN(tree.folder, script, build, "tree", "patch", "--", "Makefile");
    if (!copy.succeeded)
        cli_fail("cannot copy the sources: make room in %s (%.300s)", g_get_tmp_dir(), copy.errors);
    return tree;
}

bool tree_make(const Tree *tree, const char *goal, const char *setting) {
    g_autofree char *jobs = g_strdup_printf("JOBS=%d", cli_jobs);
    /* Warnings stop no mutant, and the generator keeps the rules that it learnt from the sound runtime. */
    g_auto(Spawned) make =
        SPAWN(tree->folder, "env", "-u", "MAKEFLAGS", "-u", "MAKELEVEL", "make", "-C", "tree", "BUILD=build",
              jobs, "WARNINGS=-w", "--old-file=build/generated/natives.stamp", goal, setting);
    return make.succeeded;
}

bool tree_build(const Tree *tree, const char *build) {
    g_autofree char *goal = g_strconcat("targets-", build, NULL);
    return tree_make(tree, goal, NULL);
}

void tree_write(const Tree *tree, const char *file, const char *text) {
    g_autofree char *path = tree_path(tree, file);
    if (!g_file_set_contents(path, text, -1, NULL))
        cli_fail("cannot write a copy of %s: make room in %s", file, g_get_tmp_dir());
}

char *tree_program(const Tree *tree, const TargetInfo *target, const char *build) {
    return g_strdup_printf("%s/tree/build/targets/%s-%s", tree->folder, target->name, build);
}

void tree_remove(Tree *tree) {
    confined_finish(&tree->keeper, 0);
}
