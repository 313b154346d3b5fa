#include "fuzz/base/sides.h"
#include "fuzz/base/spawn.h"

static gboolean library, install;

static const GOptionEntry options[] = {
    CLI_REFERENCE_OPTION,
    {"library", 0, 0, G_OPTION_ARG_NONE, &library, "Print the folder of its pure-Python library instead"},
    {"install", 0, 0, G_OPTION_ARG_NONE, &install, "If there is none, install conda-forge's"},
    {0},
};

static void install_reference(void) {
    static const char *const installers[] = {"micromamba", "mamba", "conda"};
    AUTO_FREE char *home = reference_home();
    if (!home)
        cli_fail("there is nowhere to install CPython 2.7: set HOME or XDG_DATA_HOME");
    const char *failed = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(installers); i++) {
        g_autofree char *installer = g_find_program_in_path(installers[i]);
        if (!installer)
            continue;
        cli_note("installing CPython 2.7 from conda-forge into %s", home);
        const char *argv[] = {
            installer,   "create",      "--quiet",    "--yes", "--prefix", home, "--override-channels",
            "--channel", "conda-forge", "python=2.7", NULL};
        g_auto(Spawned) install = spawn_with(&(SpawnOptions){.shows_errors = true}, argv);
        if (install.succeeded)
            return;
        failed = installers[i];
    }
    if (failed)
        cli_fail("%s could not install CPython 2.7: fix what it reports, or set PYTHON27", failed);
    cli_fail("found no CPython 2.7, nor micromamba, mamba or conda to install it: set PYTHON27 to one, or "
             "put micromamba (https://mamba.readthedocs.io) on PATH and run py27fuzz reference --install");
}

static CliStatus run(char **arguments) {
    static Interpreter present;
    Problem problem;
    if (install && reference_find(&present, cli_reference_option, &problem) == REFERENCE_NONE)
        install_reference();
    const Interpreter *reference = cli_reference(true);
    if (cli_json)
        cli_print_json(cli_interpreter_json(reference));
    else
        cli_print_lines("", library ? reference->library : reference->path, -1);
    return CLI_CLEAN;
}

CLI_COMMAND(.name = "reference", .summary = "Print the path of the CPython 2.7 that answers for the language",
            .details =
                "It is PYTHON27, else the first that runs on PATH, under pyenv or where --install puts one:\n"
                "in build/reference or, for an installed copy, in ~/.local/share/py27fuzz/reference.",
            .options = options, .json = true, .run = run);
