#include "fuzz/cli/sides.h"

static gboolean library;

static const GOptionEntry options[] = {
    CLI_REFERENCE_OPTION,
    {"library", 0, 0, G_OPTION_ARG_NONE, &library, "Print the folder of its pure-Python library instead"},
    {0},
};

static CliStatus run(char **arguments) {
    const Interpreter *reference = cli_reference(true);
    if (cli_json)
        cli_print_json(cli_interpreter_json(reference));
    else
        cli_print_lines("", library ? reference->library : reference->path, -1);
    return CLI_CLEAN;
}

CLI_COMMAND(.name = "reference", .summary = "Print the path of the CPython 2.7 that answers for the language",
            .details = "It is PYTHON27, else the first that runs on PATH, under pyenv or in build/reference.",
            .options = options, .json = true, .run = run);
