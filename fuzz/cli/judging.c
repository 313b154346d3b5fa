#include "fuzz/cli/judging.h"

#include "oracle/files.h"

#include <glib/gstdio.h>

OracleConfig cli_oracle_config(const Interpreter *reference, const Interpreter *subject, double seconds) {
    /* A step takes some nanoseconds, so the budget runs out well before the time does. */
    const double steps_a_second = 1e7;
    static Interpreter native;
    OracleConfig config = {
        .reference = reference,
        .subject = subject,
        .budget = {.steps = (long)(seconds * steps_a_second) + 1,
                   .memory = 1L << 30,
                   .output = CHILD_OUTPUT_LIMIT},
        .seconds = seconds,
    };
    AUTO_FREE char *py27 = shipped_path("py27");
    Problem problem;
    if (subject && py27 && (config.native_worker = shipped_path("py27-worker")) &&
        interpreter_probe(&native, py27, reference, &problem))
        config.native = &native;
    return config;
}

Bytes cli_read_program(const char *path) {
    GStatBuf status;
    if (g_stat(path, &status) == 0 && status.st_size > CLI_LARGEST_PROGRAM)
        cli_fail("%s is larger than %d MB: leave it out", path, CLI_LARGEST_PROGRAM >> 20);
    Bytes bytes;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &bytes.data, &bytes.size, &error))
        cli_fail("%s", error->message);
    bytes.capacity = bytes.size + 1;
    return bytes;
}

char *cli_record_path(const char *program) {
    int stem = strlen(program) - (g_str_has_suffix(program, ".py") ? strlen(".py") : 0);
    return g_strdup_printf("%.*s.expected", stem, program);
}

GPtrArray *cli_collect_programs(char **paths) {
    GPtrArray *programs = cli_collect_files(paths, ".py");
    if (programs->len == 0)
        cli_fail("there is no *.py file in %s: name programs, or folders that hold some", *paths);
    return programs;
}
