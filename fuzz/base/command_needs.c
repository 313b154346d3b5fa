#include "fuzz/base/command_needs.h"

#include "oracle/files.h"
#include "oracle/readable.h"

static bool matches_any(const char *text, const char *const *patterns) {
    while (*patterns && !g_pattern_match_simple(*patterns, text))
        patterns++;
    return *patterns;
}

static bool is_script(const char *path) {
    return matches_any(path, (const char *[]){"*.py", "*.pyc", "*.pyo", NULL});
}

/* A probe may read everything, and its answer is believed. So it is only for what is named like Python. */
static bool is_named_like_python(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    return matches_any(name, (const char *[]){"python*", "pypy*", "jython*", NULL}) && !is_script(name);
}

/* A program in PREFIX/bin may need PREFIX/lib. */
static void add_program_libraries(Bytes *list, const char *executable) {
    g_autofree char *folder = parent_of(executable);
    g_autofree char *prefix = parent_of(folder);
    if (g_str_has_suffix(folder, "/bin") && g_file_test(executable, G_FILE_TEST_IS_EXECUTABLE))
        readable_add_libraries(list, prefix);
}

static void add_argument(Bytes *list, const char *argument) {
    g_autofree char *path = realpath(argument, NULL);
    if (!path)
        return;
    g_autofree char *folder = parent_of(path);
    readable_add_guarded(list, path);
    if (is_script(path))
        readable_add_guarded(list, folder);
    else
        add_program_libraries(list, path);
}

Bytes command_readable(char **argv, bool starts_in_scratch, const Interpreter *reference) {
    Bytes list = {0};
    if (reference)
        bytes_add(&list, interpreter_files(reference));
    g_autofree char *executable = program_resolve(argv[0]);
    g_autofree char *reference_executable = reference ? program_resolve(reference->path) : NULL;
    if (executable && g_strcmp0(executable, reference_executable) != 0) {
        add_argument(&list, executable);
        if (is_named_like_python(argv[0]))
            interpreter_add_files(&list, argv[0], reference);
    }
    for (char **argument = argv + 1; *argument; argument++)
        if (!starts_in_scratch || g_path_is_absolute(*argument))
            add_argument(&list, *argument);
    readable_add_search_path(&list, g_getenv("PYTHONPATH"), NULL);
    readable_add_search_path(&list, g_getenv("JYTHONPATH"), NULL);
    readable_add_search_path(&list, g_getenv("PY27_LIBRARY"), NULL);
    readable_add_libraries(&list, g_getenv("PYTHONHOME") ?: "");
    return list;
}

GStrv command_environment(char **kept_names, const Interpreter *reference) {
    static const char *const needed[] = {"LANG",    "LANGUAGE",   "LC_*",  "TZ",           "TERM",
                                         "PYTHON*", "JYTHONPATH", "PY27*", "*SAN_OPTIONS", NULL};
    GStrv settings = g_new0(char *, 1);
    if (reference)
        settings = g_environ_setenv(settings, "PY27_LIBRARY", reference->library, TRUE);
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (matches_any(*name, needed) ||
            (kept_names && g_strv_contains((const char *const *)kept_names, *name)))
            settings = g_environ_setenv(settings, *name, g_getenv(*name), TRUE);
    return settings;
}
