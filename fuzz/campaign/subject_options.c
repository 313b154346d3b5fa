#include "fuzz/campaign/subject_options.h"

#include "fuzz/base/smoke_test.h"
#include "fuzz/campaign/engine.h"
#include "fuzz/triage/testbed.h"

char **module_options, **path_options;
gboolean strict_option;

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
    g_autofree char *modules = module_options ? g_strjoinv(",", module_options) : NULL,
                    *module_path = path_options ? g_strjoinv(":", path_options) : NULL;
    subject_options_make_current((SubjectOptions){modules, module_path, strict_option});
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

json_t *subject_options_json(void) {
    json_t *fields = json_object();
    subject_options_write(fields, subject_options_current());
    return fields;
}

void subject_options_spell(GStrvBuilder *words) {
    for (char **name = module_options; name && *name; name++)
        engine_add(words, "--module=%s", *name);
    for (char **path = path_options; path && *path; path++)
        engine_add(words, "--path=%s", *path);
    if (strict_option)
        g_strv_builder_add(words, "--strict");
}
