#include "fuzz/base/cli.h"

#include "fuzz/base/version.h"
#include "oracle/files.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

enum { MAX_JOBS = 1024 };

gboolean cli_json, cli_jobs_given;
int cli_jobs;

static int compare_commands(gconstpointer a, gconstpointer b) {
    return strcmp(((const CliCommand *)a)->name, ((const CliCommand *)b)->name);
}

static void print_commands(FILE *out) {
    g_autoptr(GList) commands = NULL;
    PY_FOR_TABLE(CliCommand, command, cli_commands) {
        commands = g_list_insert_sorted(commands, command, compare_commands);
    }
    fputs("Usage: py27fuzz COMMAND [OPTION...] [ARGUMENT...]\n\n"
          "Fuzzes py27, a Python 2.7 runtime, and checks it against CPython 2.7.\n\nCommands:\n",
          out);
    for (GList *item = commands; item; item = item->next) {
        const CliCommand *command = item->data;
        fprintf(out, "  %-10s %s\n", command->name, command->summary);
    }
    fputs(
        "\nEach command has --help. The exit status is 0 for nothing found, 1 for findings or differences,\n"
        "and 2 for a wrong call or a broken set-up. --version prints the version.\n",
        out);
}

static const CliCommand *find_command(const char *name) {
    PY_FOR_TABLE(CliCommand, command, cli_commands) {
        if (g_str_equal(command->name, name))
            return command;
    }
    cli_fail("there is no command '%s': see py27fuzz --help", name);
}

/* Adds to the variable that extra_readable_paths reads, which fuzzers and cluster tasks inherit. */
static void export_readable_paths(char **paths) {
    for (; paths && *paths; paths++) {
        g_autofree char *resolved = realpath(*paths, NULL);
        if (!resolved)
            cli_fail("cannot find %s (%s): give --allow-read a file or folder that exists", *paths,
                     g_strerror(errno));
        if (strchr(resolved, '\n'))
            cli_fail("the path %s has a newline in it: give --allow-read a folder above it", resolved);
        g_autofree char *lines = g_strconcat(g_getenv(ALLOW_READ_VARIABLE) ?: "", resolved, "\n", NULL);
        g_setenv(ALLOW_READ_VARIABLE, lines, TRUE);
    }
}

/* `argv` starts with the command's name. Returns the arguments that are not options. */
static char **parse_options(const CliCommand *command, int argc, char **argv) {
    static const GOptionEntry json[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &cli_json, "Print the results as JSON"}, {0}};
    static const GOptionEntry jobs[] = {
        {"jobs", 'j', 0, G_OPTION_ARG_INT, &cli_jobs, "How many to run at once (default: every core)", "N"},
        {0}};
    g_auto(GStrv) readable = NULL;
    const GOptionEntry sandbox[] = {{"allow-read", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &readable,
                                     "Let sandboxed programs also read this file or folder (repeatable)",
                                     "PATH"},
                                    {0}};
    g_autofree char *name = g_strconcat("py27fuzz ", command->name, NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(command->arguments);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, command->details);
    g_option_context_set_strict_posix(context, command->wraps_command);
    if (command->options)
        g_option_context_add_main_entries(context, command->options, NULL);
    g_option_context_add_main_entries(context, sandbox, NULL);
    if (command->jobs)
        g_option_context_add_main_entries(context, jobs, NULL);
    if (command->json)
        g_option_context_add_main_entries(context, json, NULL);
    cli_jobs = G_MININT;
    /* GLib does not know make's -j2. */
    for (int i = 1; command->jobs && i < argc; i++)
        if (g_str_has_prefix(argv[i], "-j") && g_ascii_isdigit(argv[i][2]))
            argv[i] = g_strconcat("--jobs=", argv[i] + 2, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error))
        cli_fail("%s: see %s --help", error->message, name);
    export_readable_paths(readable);
    cli_jobs_given = cli_jobs != G_MININT;
    cli_jobs = cli_jobs_given ? cli_jobs : (int)g_get_num_processors();
    if (cli_jobs < 1 || cli_jobs > MAX_JOBS)
        cli_fail("--jobs cannot be %d: give a number from 1 to %d", cli_jobs, MAX_JOBS);

    /* GLib leaves the separator in when something like an option follows it. */
    char **arguments = argv + 1;
    argv[argc] = NULL;
    if (*arguments && g_str_equal(*arguments, "--"))
        arguments++;
    if (!command->arguments && *arguments)
        cli_fail("%s takes no argument such as '%s': see %s --help", command->name, *arguments, name);
    if (command->arguments && command->arguments[0] != '[' && !*arguments)
        cli_fail("%s needs %s: see %s --help", command->name, command->arguments, name);
    return arguments;
}

int main(int argc, char **argv) {
    /* GLib words its help and errors in UTF-8. */
    setlocale(LC_CTYPE, "C.UTF-8");
    if (argc < 2) {
        print_commands(stderr);
        return CLI_BROKEN;
    }
    CliStatus status = CLI_CLEAN;
    if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h") || g_str_equal(argv[1], "help")) {
        print_commands(stdout);
    } else if (g_str_equal(argv[1], "--version")) {
        puts("py27fuzz " PY27FUZZ_VERSION);
    } else {
        const CliCommand *command = find_command(argv[1]);
        char **arguments = parse_options(command, argc - 1, argv + 1);
        scratch_sweep();
        status = command->run(arguments);
    }
    if (fflush(stdout) != 0 || ferror(stdout))
        cli_fail("cannot write to standard output: check where it leads");
    return status;
}
