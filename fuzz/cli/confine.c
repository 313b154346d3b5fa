#include "oracle/confine.h"
#include "fuzz/cli/cli.h"

#include <sys/wait.h>

/* As timeout(1) and the shell have them. */
enum { STATUS_TIMED_OUT = 124, STATUS_SIGNALLED = 128 };

static char *scratch, *time_limit;
static gboolean enter, is_fuzzer;
static int megabytes = CONFINED_DEFAULT_MEGABYTES;

static const GOptionEntry options[] = {
    {"scratch", 0, 0, G_OPTION_ARG_FILENAME, &scratch,
     "The folder it may write to (default: a temporary one)", "DIR"},
    {"enter", 0, 0, G_OPTION_ARG_NONE, &enter, "Start it in that folder"},
    {"time", 0, 0, G_OPTION_ARG_STRING, &time_limit, "End it after this long, with status 124", "10s"},
    {"memory", 0, 0, G_OPTION_ARG_INT, &megabytes, "End it when it holds more megabytes (default: 2560)",
     "N"},
    {"fuzzer", 0, 0, G_OPTION_ARG_NONE, &is_fuzzer,
     "Also allow what an engine, a target or the oracle needs"},
    {0},
};

static CliStatus run(char **arguments) {
    double seconds = time_limit ? cli_parse_seconds("--time", time_limit) : -1;
    if (megabytes < 1)
        cli_fail("--memory cannot be %d: give a number of megabytes", megabytes);
    if (scratch && !g_file_test(scratch, G_FILE_TEST_IS_DIR))
        cli_fail("%s is not a folder: make it first", scratch);
    Confinement how = {
        .argv = (const char *const *)arguments,
        .scratch = scratch,
        .enter_scratch = enter,
        .fds = {0, 1, 2},
        .fd_count = 3,
        .megabytes = megabytes,
        .is_fuzzer = is_fuzzer,
    };
    Confined process;
    Problem problem;
    if (!confined_start(&process, &how, &problem))
        cli_fail("%s", problem.text);
    Ending ending = confined_finish(&process, seconds);
    if (ending.cause == ENDED_BY_ITSELF && WIFEXITED(ending.status))
        exit(WEXITSTATUS(ending.status));
    AUTO_FREE char *words = ending_describe(ending);
    cli_note("%s %s", arguments[0], words);
    exit(ending.cause == ENDED_BY_CALLER ? STATUS_TIMED_OUT : STATUS_SIGNALLED + WTERMSIG(ending.status));
}

CLI_COMMAND(
        .name = "confine", .arguments = "-- COMMAND...", .summary = "Run an untrusted program, confined",
        .details =
            "It writes only to the scratch folder, which is its TMPDIR, has no network, and signals no one\n"
            "else. Its children inherit that, and end with it. The exit status is the program's.",
        .options = options, .wraps_command = true, .run = run);
