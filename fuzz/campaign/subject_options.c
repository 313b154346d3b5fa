#include "fuzz/campaign/subject_options.h"

#include "fuzz/base/smoke_test.h"
#include "fuzz/campaign/engine.h"

char **module_options, **path_options;
gboolean strict_option;

static void export_list(const char *variable, const char *separator, char **items) {
    g_autofree char *value = items ? g_strjoinv(separator, items) : NULL;
    if (value)
        g_setenv(variable, value, TRUE);
    else
        g_unsetenv(variable);
}

void subject_options_apply(void) {
    for (char **name = module_options; name && *name; name++)
        if (!g_regex_match_simple("^[A-Za-z_]\\w*(\\.[A-Za-z_]\\w*)*$", *name,
                                  G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0))
            cli_fail("--module takes a name as import does, not '%s': give its folder with --path", *name);
    for (char **path = path_options; path && *path; path++) {
        char *resolved = realpath(*path, NULL);
        if (!resolved || !g_file_test(resolved, G_FILE_TEST_IS_DIR) || strchr(resolved, ':'))
            cli_fail("--path takes a folder with no colon in its path, and %s is not one", *path);
        g_free(*path);
        *path = resolved;
    }
    export_list(MODULES_VARIABLE, ",", module_options);
    export_list(MODULE_PATH_VARIABLE, ":", path_options);
    export_list(STRICT_VARIABLE, "", strict_option ? (char *[]){"1", NULL} : NULL);
}

void subject_options_check(const Interpreter *subject) {
    Problem problem;
    if (!smoke_test(subject, "print 1\n", NULL, &problem))
        cli_fail("the subject cannot run 'print 1': %s: run py27fuzz doctor --subject", problem.text);
    for (char **name = module_options; name && *name; name++) {
        g_autofree char *program = g_strdup_printf("import %s\n", *name);
        if (!smoke_test(subject, program, NULL, &problem))
            cli_fail("the subject cannot import %s: %s: give its folder with --path", *name, problem.text);
    }
}

static json_t *list_json(char **items) {
    json_t *list = json_array();
    for (; items && *items; items++)
        json_array_append_new(list, cli_json_text(*items, -1));
    return list;
}

json_t *subject_options_json(void) {
    return json_pack("{so so sb}", "modules", list_json(module_options), "module_path",
                     list_json(path_options), "strict", strict_option);
}

void subject_options_spell(GStrvBuilder *words) {
    for (char **name = module_options; name && *name; name++)
        engine_add(words, "--module=%s", *name);
    for (char **path = path_options; path && *path; path++)
        engine_add(words, "--path=%s", *path);
    if (strict_option)
        g_strv_builder_add(words, "--strict");
}
