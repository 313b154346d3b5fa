#include "fuzz/triage/testbed.h"

#include "fuzz/protocol/replay.h"

static const char *lasting(const char *text) {
    return text && *text ? g_intern_string(text) : NULL;
}

SubjectOptions subject_options_current(void) {
    return (SubjectOptions){lasting(g_getenv(MODULES_VARIABLE)), lasting(g_getenv(MODULE_PATH_VARIABLE)),
                            g_getenv(STRICT_VARIABLE) != NULL};
}

static void set_variable(const char *name, const char *value) {
    if (g_strcmp0(g_getenv(name), value) == 0)
        return;
    if (value)
        g_setenv(name, value, TRUE);
    else
        g_unsetenv(name);
}

void subject_options_make_current(SubjectOptions options) {
    set_variable(MODULES_VARIABLE, options.modules);
    set_variable(MODULE_PATH_VARIABLE, options.module_path);
    set_variable(STRICT_VARIABLE, options.strict ? "1" : NULL);
}

static const char *joined(const GPtrArray *parts, const char *separator) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < parts->len; i++)
        g_string_append_printf(text, "%s%s", i ? separator : "", (char *)parts->pdata[i]);
    return lasting(text->str);
}

SubjectOptions subject_options_of(const Finding *finding) {
    return (SubjectOptions){joined(finding->modules, ","), joined(finding->module_path, ":"),
                            finding->strict};
}

static void set_parts(GPtrArray *list, const char *text, const char *separator) {
    g_auto(GStrv) parts = g_strsplit(text ?: "", separator, -1);
    g_ptr_array_set_size(list, 0);
    for (char **part = parts; *part; part++)
        g_ptr_array_add(list, g_utf8_make_valid(*part, -1));
}

void subject_options_store(Finding *finding, SubjectOptions options) {
    set_parts(finding->modules, options.modules, ",");
    set_parts(finding->module_path, options.module_path, ":");
    finding->strict = options.strict;
}

SubjectOptions subject_options_read(const json_t *object) {
    g_autoptr(Finding) finding = schema_read(&finding_schema, object);
    return subject_options_of(finding);
}

void subject_options_write(json_t *object, SubjectOptions options) {
    g_autoptr(Finding) finding = schema_read(&finding_schema, NULL);
    subject_options_store(finding, options);
    schema_write_some(finding, (const char *[]){"modules", "module_path", "strict", NULL}, object);
}

GStrv testbed_settings(const Testbed *testbed) {
    const char *const variables[][2] = {
        {"PYTHON27", testbed->reference ? testbed->reference->path : NULL},
        {NO_REFERENCE_VARIABLE, testbed->reference ? NULL : "1"},
        {SUBJECT_VARIABLE, testbed->subject},
        {MODULES_VARIABLE, testbed->options.modules},
        {MODULE_PATH_VARIABLE, testbed->options.module_path},
        {STRICT_VARIABLE, testbed->options.strict ? "1" : NULL},
        {SWEEP_VARIABLE, testbed->sweep},
    };
    GStrv settings = g_new0(char *, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        if (variables[i][1])
            settings = g_environ_setenv(settings, variables[i][0], variables[i][1], TRUE);
    }
    return settings;
}

const Interpreter *testbed_interpreter(const Testbed *testbed) {
    static GMutex lock;
    static GHashTable *probed;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    probed = probed ?: g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *key = g_strjoin("\n", testbed->subject, testbed->options.module_path, NULL);
    Interpreter *interpreter = g_hash_table_lookup(probed, key);
    if (interpreter)
        return interpreter;
    interpreter = g_new0(Interpreter, 1);
    const char *current = subject_options_current().module_path;
    set_variable(MODULE_PATH_VARIABLE, testbed->options.module_path);
    Problem problem;
    if (!subject_probe(interpreter, testbed->subject, testbed->reference, &problem))
        cli_fail("%s: restore that subject, or name another with --subject", problem.text);
    set_variable(MODULE_PATH_VARIABLE, current);
    g_hash_table_insert(probed, g_steal_pointer(&key), interpreter);
    return interpreter;
}

Testbed testbed_for_programs(const Testbed *testbed) {
    Testbed for_programs = *testbed;
    for_programs.target = target_named("diff");
    return for_programs;
}
