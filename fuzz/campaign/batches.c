#include "fuzz/campaign/batches.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/corpus.h"
#include "oracle/files.h"

#include <sys/wait.h>

enum { BATCH_TRIES = 3 };

Inputs inputs_of_regressions(void) {
    Inputs inputs;
    for (int i = 0; i < TARGET_COUNT; i++) {
        g_autofree char *name = g_strconcat("corpus/regressions/", target_catalog[i].name, NULL);
        AUTO_FREE char *folder = shipped_path(name);
        inputs.paths[i] = cli_collect_files((char *[]){folder, NULL}, NULL);
    }
    return inputs;
}

Inputs inputs_of_corpus(const char *campaign, const Inputs *known) {
    Inputs inputs;
    for (int i = 0; i < TARGET_COUNT; i++) {
        g_autofree char *corpus = corpus_folder(campaign, &target_catalog[i]);
        g_autoptr(GHashTable) left_out = g_hash_table_new(g_str_hash, g_str_equal);
        for (guint j = 0; known && j < known->paths[i]->len; j++)
            g_hash_table_add(left_out, known->paths[i]->pdata[j]);
        GPtrArray *paths = inputs.paths[i] = store_list(corpus);
        for (guint j = paths->len; j-- > 0;) {
            if (g_hash_table_contains(left_out, paths->pdata[j]))
                g_ptr_array_remove_index_fast(paths, j);
        }
    }
    return inputs;
}

guint inputs_count(const Inputs *inputs) {
    guint count = 0;
    for (int i = 0; i < TARGET_COUNT; i++)
        count += inputs->paths[i]->len;
    return count;
}

void inputs_clear(Inputs *inputs) {
    for (int i = 0; i < TARGET_COUNT; i++)
        g_ptr_array_unref(inputs->paths[i]);
}

GArray *batches_of(const Inputs *inputs) {
    GArray *batches = g_array_new(FALSE, FALSE, sizeof(InputBatch));
    for (guint start = 0; start < inputs_count(inputs); start += BATCH_INPUTS) {
        for (int i = 0; i < TARGET_COUNT; i++) {
            const GPtrArray *paths = inputs->paths[i];
            if (start < paths->len)
                g_array_append_val(batches, ((InputBatch){&target_catalog[i], (char **)paths->pdata + start,
                                                          MIN(paths->len - start, BATCH_INPUTS)}));
        }
    }
    return batches;
}

bool ending_is_kill(Ending ending) {
    int number = ending.cause == ENDED_BY_ITSELF && WIFSIGNALED(ending.status) ? WTERMSIG(ending.status) : 0;
    return ending.cause == ENDED_BY_CALLER || number == SIGKILL || number == SIGTERM || number == SIGINT ||
           number == SIGHUP;
}

Ending batch_replay(InputBatch batch, const BatchRun *run) {
    const char *argv[BATCH_INPUTS + 2] = {run->program};
    memcpy(argv + 1, batch.paths, batch.count * sizeof *argv);
    g_auto(GStrv) settings =
        g_environ_setenv(g_strdupv((char **)run->settings), "LLVM_PROFILE_FILE", PROFILE_PATTERN, TRUE);
    Confined process;
    target_start(&process, &(TargetLaunch){argv, run->folder, run->reference, (const char *const *)settings});
    return confined_finish(&process, run->seconds);
}

bool batch_passes(InputBatch batch, const BatchRun *run) {
    bool is_killed = false;
    for (int i = 0; i < BATCH_TRIES; i++) {
        g_autoptr(GTimer) timer = g_timer_new();
        Ending ending = batch_replay(batch, run);
        is_killed = ending_is_kill(ending) && g_timer_elapsed(timer, NULL) < run->seconds;
        if (!is_killed && ending.status != W_EXITCODE(CLI_BROKEN, 0))
            return ending.cause == ENDED_BY_ITSELF && ending.status == 0;
    }
    g_autoptr(GString) log = target_read_log(run->folder);
    const char *last_line = strrchr(g_strchomp(log->str), '\n');
    if (is_killed)
        cli_fail("%s was killed %d times, so its inputs are not checked: free some memory, and try again",
                 run->program, BATCH_TRIES);
    cli_fail("%s cannot replay its inputs: run py27fuzz doctor (%.300s)", run->program,
             last_line ? last_line + 1 : log->str);
}

/* The replay prints each path before it runs the input. The log's start may be cut off. */
guint batch_count_begun(InputBatch batch, const GString *log) {
    for (guint count = batch.count; count > 0; count--) {
        AUTO_BYTES path = {0};
        bytes_add_escaped(&path, span_of_text(batch.paths[count - 1]));
        g_autofree char *line = g_strconcat("Running ", path.data, "\n", NULL);
        if (memmem(log->str, log->len, line, strlen(line)))
            return count;
    }
    return 0;
}
