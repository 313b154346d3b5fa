#include "fuzz/triage/replay.h"

#include "fuzz/campaign/store.h"
#include "oracle/files.h"

#include <sys/wait.h>

GString *replay(const TargetInfo *target, GBytes *input, const Interpreter *reference) {
    Problem problem;
    AUTO_FREE char *folder = scratch_make(&problem);
    if (!folder)
        cli_fail("%s", problem.text);
    g_autofree char *program = target_program(target, "replay");
    store_write(folder, "input", input);
    Confined process;
    target_start(&process, &(TargetLaunch){(const char *[]){program, "input", NULL}, folder, reference});
    Ending ending = confined_finish(&process, INPUT_SECONDS);
    g_autoptr(GString) log = target_read_log(folder);
    folder_remove(folder);
    if (ending.cause == ENDED_BY_ITSELF && ending.status == 0)
        return NULL;
    if (ending.cause == ENDED_BY_ITSELF && WIFEXITED(ending.status) &&
        WEXITSTATUS(ending.status) == CLI_BROKEN)
        cli_fail("the target %s cannot run: %s", target->name, g_strstrip(log->str));
    if (ending.cause != ENDED_BY_ITSELF) {
        AUTO_FREE char *words = ending_describe(ending);
        g_string_append_printf(log, "\n" FINDING_MARK "%s: it %s\n",
                               ending.cause == ENDED_BY_CALLER ? "hang" : "memory", words);
    }
    return g_steal_pointer(&log);
}
