#include "fuzz/base/judging.h"
#include "fuzz/base/parallel.h"
#include "fuzz/base/spawn.h"

#include <stdio.h>
#include <string.h>

enum { SECONDS = 30 };

static gboolean check;

static const GOptionEntry options[] = {
    CLI_REFERENCE_OPTION,
    {"check", 0, 0, G_OPTION_ARG_NONE, &check,
     "Write nothing, but fail if a file is missing or would change"},
    {0},
};

typedef struct {
    OracleConfig config;
    GPtrArray *programs;
    char **complaints; /* for each program, or NULL */
    json_t *failures;
} Recording;

/* A module that the reference could not import and py27 has built in, or NULL. */
static char *find_own_module(Span record) {
    static const char missing[] = "No module named ";
    const char *at = record.data, *end = at + record.size;
    while (at && (at = memmem(at, end - at, missing, strlen(missing)))) {
        const char *start = at += strlen(missing);
        while (at < end && (g_ascii_isalnum(*at) || *at == '_'))
            at++;
        g_autofree char *name = g_strndup(start, at - start), *py27 = cli_shipped("py27");
        g_auto(Spawned) probe = SPAWN(
            NULL, py27, "-ESc", "import sys; sys.exit(sys.argv[1] not in sys.builtin_module_names)", name);
        if (probe.succeeded)
            return g_steal_pointer(&name);
    }
    return NULL;
}

/* Returns NULL, or what is wrong. */
static char *record(const OracleConfig *config, const char *program) {
    g_auto(UserScript) script = cli_read_script(program);
    AUTO_BYTES text = {0};
    Problem reason;
    Oracle *oracle = oracle_new(config);
    bool recorded = oracle_record(oracle, &script.program, &text, &reason);
    oracle_free(oracle);
    if (!recorded)
        return g_strdup(reason.text);
    g_autofree char *own = find_own_module(span_of(&text));
    if (own)
        return g_strdup_printf("CPython has no module %s, so it cannot say what is right: give the module a "
                               "unit test in runtime/tests/",
                               own);
    g_autofree char *path = cli_record_path(program), *old = NULL;
    gsize old_size;
    if (g_file_get_contents(path, &old, &old_size, NULL) && span_equal((Span){old, old_size}, span_of(&text)))
        return NULL;
    if (check)
        return g_strdup(old ? "its record is not what the reference does" : "it has no record");
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, text.data, text.size, &error))
        cli_fail("%s", error->message);
    return NULL;
}

static void work(void *context, guint item, int job) {
    Recording *recording = context;
    recording->complaints[item] = record(&recording->config, recording->programs->pdata[item]);
}

static void report(void *context, guint item) {
    Recording *recording = context;
    const char *program = recording->programs->pdata[item];
    g_autofree char *complaint = recording->complaints[item];
    if (!complaint)
        return;
    cli_note("%s: %s", program, complaint);
    json_array_append_new(recording->failures, json_pack("{so so}", "path", cli_json_text(program, -1),
                                                         "reason", cli_json_text(complaint, -1)));
}

static CliStatus run(char **arguments) {
    g_autoptr(GPtrArray) programs = cli_collect_programs(arguments, NULL);
    const Interpreter *reference = cli_reference(true);
    AUTO_FREE char *caveat = reference_caveat(reference);
    if (caveat)
        cli_fail("only the specified version may record: set PYTHON27 to a 64-bit, wide "
                 "CPython " SPECIFIED_VERSION);
    g_autofree char **complaints = g_new0(char *, programs->len);
    json_auto_t *failures = json_array();
    Recording recording = {cli_oracle_config(reference, cli_subject(reference), SECONDS), programs,
                           complaints, failures};
    cli_run_batch(&(CliBatch){programs->len, &recording, work, report});
    int recorded = programs->len - json_array_size(failures);
    if (cli_json)
        cli_print_json(
            json_pack("{si si sO}", "programs", programs->len, "recorded", recorded, "failures", failures));
    else
        printf("%d of %u programs %s\n", recorded, programs->len, check ? "have a true record" : "recorded");
    return json_array_size(failures) ? CLI_FOUND : CLI_CLEAN;
}

CLI_COMMAND(.name = "record", .arguments = "PATH...",
            .summary = "Write NAME.expected beside each NAME.py, from CPython 2.7.18",
            .details = "With these files, diff --recorded needs no reference. A program that does not always "
                       "do the same\n"
                       "is refused, with status 1.",
            .options = options, .json = true, .jobs = true, .run = run);
