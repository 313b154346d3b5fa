#include "oracle/confine.h"
#include "fuzz/base/cli.h"
#include "fuzz/base/command_needs.h"
#include "oracle/interpreter.h"

#include <sys/wait.h>

/* As timeout(1) and the shell have them. */
enum { STATUS_TIMED_OUT = 124, STATUS_SIGNALLED = 128 };
/* A target may run the reference and py27-asan at once, each up to the default. */
enum { FUZZER_MEGABYTES = 6144, NOT_GIVEN = G_MININT };

static char *scratch, *time_limit, **kept_names;
static gboolean enter, is_fuzzer;
static int megabytes = NOT_GIVEN;

static const GOptionEntry options[] = {
    {"scratch", 0, 0, G_OPTION_ARG_FILENAME, &scratch,
     "The folder it may write to (default: a temporary one)", "DIR"},
    {"enter", 0, 0, G_OPTION_ARG_NONE, &enter, "Start it in that folder"},
    {"time", 0, 0, G_OPTION_ARG_STRING, &time_limit, "End it after this long, with status 124", "10s"},
    {"memory", 0, 0, G_OPTION_ARG_INT, &megabytes,
     "End it when it holds more megabytes (default: 2560, or 6144 with --fuzzer)", "N"},
    {"keep-env", 0, 0, G_OPTION_ARG_STRING_ARRAY, &kept_names,
     "Also pass on this environment variable (repeatable)", "NAME"},
    {"fuzzer", 0, 0, G_OPTION_ARG_NONE, &is_fuzzer,
     "For an engine or a target: keep all reads and variables, and allow more calls"},
    {0},
};

static CliStatus run(char **arguments) {
    double seconds = time_limit ? cli_parse_seconds("--time", time_limit) : -1;
    if (megabytes == NOT_GIVEN)
        megabytes = is_fuzzer ? FUZZER_MEGABYTES : CONFINED_DEFAULT_MEGABYTES;
    if (megabytes < 1)
        cli_fail("--memory cannot be %d: give a number of megabytes", megabytes);
    if (scratch && !g_file_test(scratch, G_FILE_TEST_IS_DIR))
        cli_fail("%s is not a folder: make it first", scratch);
    for (char **name = kept_names; name && *name; name++)
        if (!**name || strchr(*name, '='))
            cli_fail("--keep-env cannot be '%s': give only the name of a variable", *name);
    AUTO_BYTES readable = {0};
    g_auto(GStrv) settings = NULL;
    if (!is_fuzzer) {
        /* The command may be py27, or may start it, and py27 uses the reference's library. */
        static Interpreter found;
        const Interpreter *reference =
            reference_find(&found, NULL, &(Problem){0}) == REFERENCE_FOUND ? &found : NULL;
        readable = command_readable(arguments, enter, reference);
        settings = command_environment(kept_names, reference);
    }
    Confinement how = {
        .argv = (const char *const *)arguments,
        .settings = (const char *const *)settings,
        .clean_environment = !is_fuzzer,
        .readable = span_of(&readable),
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
    if (ending.cause == ENDED_BY_ITSELF && WIFEXITED(ending.status)) {
        if (ending.status != 0 && !is_fuzzer)
            cli_note("%s exited with status %d: if the sandbox refused a read, add --allow-read PATH",
                     arguments[0], WEXITSTATUS(ending.status));
        exit(WEXITSTATUS(ending.status));
    }
    AUTO_FREE char *words = ending_describe(ending);
    cli_note("%s %s", arguments[0], words);
    exit(ending.cause == ENDED_BY_CALLER ? STATUS_TIMED_OUT : STATUS_SIGNALLED + WTERMSIG(ending.status));
}

CLI_COMMAND(
        .name = "confine", .arguments = "-- COMMAND...", .summary = "Run an untrusted program in the sandbox",
        .details =
            "It writes only to the scratch folder, which is its TMPDIR, has no network, and signals no one\n"
            "else. Its children inherit that, and end with it. The exit status is the program's.\n\n"
            "It reads only the system's folders, its own installation and the reference's, the paths among "
            "its\n"
            "arguments, and the folder of a .py argument. Other reads fail with EACCES: add --allow-read.\n"
            "It sees only PATH, HOME, the locale, and the variables of Python and the sanitizers: add "
            "--keep-env.",
        .options = options, .wraps_command = true, .run = run);
