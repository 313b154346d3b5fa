#include "fuzz/base/judging.h"

#include "oracle/files.h"

#include <errno.h>
#include <glib/gstdio.h>

OracleConfig cli_oracle_config(const Interpreter *reference, const Interpreter *subject, double seconds) {
    static Interpreter native;
    OracleConfig config = {
        .reference = reference,
        .subject = subject,
        .budget = oracle_budget(seconds),
        .seconds = seconds,
    };
    AUTO_FREE char *py27 = shipped_path("py27");
    Problem problem;
    if (subject && py27 && (config.native_worker = shipped_path("py27-worker")) &&
        interpreter_probe(&native, py27, reference, &problem))
        config.native = &native;
    return config;
}

Bytes cli_read_file(const char *path) {
    GStatBuf status;
    if (g_stat(path, &status) == 0 && status.st_size > CLI_LARGEST_PROGRAM)
        cli_fail("%s is larger than %d MB: leave it out", path, CLI_LARGEST_PROGRAM >> 20);
    Bytes bytes = {0};
    if (!read_whole_file(path, &bytes))
        cli_fail("cannot read %s (%s): check its permissions", path, g_strerror(errno));
    return bytes;
}

UserScript cli_read_script(const char *path) {
    UserScript script = {cli_read_file(path), realpath(path, NULL)};
    script.folder = script.file ? g_path_get_dirname(script.file) : NULL;
    script.program = (Program){span_of(&script.source), script.folder, script.file};
    return script;
}

void user_script_clear(UserScript *script) {
    bytes_free(&script->source);
    free(script->file);
    g_free(script->folder);
}

char *cli_record_path(const char *program) {
    int stem = strlen(program) - (g_str_has_suffix(program, ".py") ? strlen(".py") : 0);
    return g_strdup_printf("%.*s.expected", stem, program);
}

/* A record or a cache of compiled code belongs to the script beside it. */
static bool belongs_to_script(const char *path) {
    const char *suffix = strrchr(path, '.');
    if (!suffix || !g_strv_contains((const char *[]){".expected", ".pyc", ".pyo", NULL}, suffix))
        return false;
    g_autofree char *script = g_strdup_printf("%.*s.py", (int)(suffix - path), path);
    return g_file_test(script, G_FILE_TEST_EXISTS);
}

GPtrArray *cli_collect_programs(char **paths, json_t *passed_over) {
    enum { MOST_NAMED = 20 };
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
    GPtrArray *programs = cli_collect_files_and_rest(paths, ".py", others);
    if (programs->len == 0)
        cli_fail("there is no *.py file in %s: name programs, or folders that hold some", *paths);
    guint count = 0;
    for (guint i = 0; i < others->len; i++) {
        if (belongs_to_script(others->pdata[i]))
            continue;
        if (count++ < MOST_NAMED)
            cli_note("%s is passed over, since its name does not end in .py", (char *)others->pdata[i]);
        json_array_append_new(passed_over, cli_json_text(others->pdata[i], -1));
    }
    if (count > MOST_NAMED)
        cli_note("so are %u more files", count - MOST_NAMED);
    return programs;
}
