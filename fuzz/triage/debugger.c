#include "fuzz/triage/debugger.h"

#include "fuzz/base/store.h"
#include "fuzz/triage/standalone.h"
#include "oracle/files.h"
#include "oracle/outcome.h"

enum { DEBUGGER_MEGABYTES = 8192 };

/* Each of these adds the command that gdb runs, all but its input, and returns its environment. */
static GStrv add_target(GStrvBuilder *command, const Testbed *testbed, Sanitizer sanitizer) {
    g_autofree char *sources = cli_shipped("runtime/core/../.."),
                    *program = target_program(testbed->target, sanitizer_build(sanitizer));
    g_strv_builder_add_many(command, "--directory", sources, "--args", program, NULL);
    return testbed_settings(testbed);
}

static GStrv add_subject(GStrvBuilder *command, const Testbed *testbed) {
    const Interpreter *subject = testbed_interpreter(testbed);
    g_strv_builder_add(command, "--args");
    if (*subject->launcher)
        g_strv_builder_add_many(command, subject->launcher, subject->libpython, NULL);
    else if (subject->is_wrapper)
        cli_fail("gdb cannot run the wrapper %s: name the interpreter that it starts, with --subject",
                 subject->path);
    g_strv_builder_add(command, subject->path);
    g_autofree char *folder = testbed->script ? g_path_get_dirname(testbed->script) : NULL;
    g_autofree char *path = g_strjoin(":", subject->module_path, folder, NULL);
    GStrv settings =
        g_strdupv((char *[]){"PYTHONDONTWRITEBYTECODE=1", "PYTHONNOUSERSITE=1", "PYTHONHOME", NULL});
    settings = g_environ_setenv(settings, "PY27_LIBRARY", subject->reference_library, TRUE);
    return g_environ_setenv(settings, "PYTHONPATH", path + (*path == ':'), TRUE);
}

void debugger_run(const Testbed *testbed, Sanitizer sanitizer, Span input) {
    g_autofree char *gdb = g_find_program_in_path("gdb");
    if (!gdb)
        cli_fail("there is no gdb on PATH: install the package gdb");
    g_autoptr(GStrvBuilder) command = g_strv_builder_new(), environment = g_strv_builder_new();
    /* The sandbox does not let it set the terminal's modes, so it cannot edit lines. */
    g_strv_builder_add_many(command, gdb, "--quiet", "-iex", "set debuginfod enabled off", "-ex",
                            "set editing off", "-ex", "run", NULL);
    g_auto(GStrv) own =
        testbed->subject ? add_subject(command, testbed) : add_target(command, testbed, sanitizer);
    g_strv_builder_addv(environment, (const char **)own);
    g_strv_builder_addv(environment, (const char **)sanitizer_options(SANITIZE_DEBUGGER));

    g_autoptr(GBytes) content =
        testbed->subject ? standalone_program(testbed, input) : g_bytes_new(input.data, input.size);
    Problem problem;
    char *scratch = scratch_make(&problem);
    if (!scratch)
        cli_fail("%s", problem.text);
    store_write(scratch, PROGRAM_NAME, content);
    g_autofree char *path = g_build_filename(scratch, PROGRAM_NAME, NULL);
    g_strv_builder_add(command, path);

    g_auto(GStrv) argv = g_strv_builder_end(command), settings = g_strv_builder_end(environment);
    Confinement how = {(const char *const *)argv,
                       (const char *const *)settings,
                       .scratch = scratch,
                       .removes_scratch = true,
                       .fds = {0, 1, 2},
                       .fd_count = 3,
                       .megabytes = DEBUGGER_MEGABYTES,
                       .is_fuzzer = true};
    Confined process;
    bool started = confined_start(&process, &how, &problem);
    if (started)
        confined_finish(&process, -1);
    scratch_remove(scratch);
    if (!started)
        cli_fail("%s", problem.text);
}
