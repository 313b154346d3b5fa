#include "fuzz/triage/symbols.h"

#include "fuzz/base/cli.h"
#include "fuzz/base/spawn.h"
#include "fuzz/base/tools.h"
#include "fuzz/triage/pattern.h"

#include <stdio.h>
#include <string.h>

enum { TRIES = 3 };

static GMutex lock;
static FILE *questions, *answers;
static GHashTable *known; /* from a question to its "FUNCTION FILE:LINE:COLUMN"s, innermost first */

static void start(void) {
    g_autofree char *program = tool_require(TOOL_SYMBOLIZER);
    const char *argv[] = {program, NULL};
    /* It would otherwise ask a server for the debugging information that a library lacks. */
    g_auto(GStrv) environment = g_environ_unsetenv(g_get_environ(), "DEBUGINFOD_URLS");
    if (!spawn_server(&(SpawnOptions){.environment = environment}, argv, &questions, &answers))
        cli_fail("%s", tool_describe_failure(TOOL_SYMBOLIZER, "it cannot be started"));
}

char *symbols_try_tool(void) {
    g_autofree char *program = tool_find(TOOL_SYMBOLIZER), *self = g_file_read_link("/proc/self/exe", NULL);
    if (!program)
        return tool_describe_absence(TOOL_SYMBOLIZER);
    /* This program is not position-independent. */
    g_autofree char *address = g_strdup_printf("%p", (void *)symbols_try_tool);
    g_auto(GStrv) environment = g_environ_unsetenv(g_get_environ(), "DEBUGINFOD_URLS");
    g_auto(Spawned) run = spawn_with(&(SpawnOptions){.environment = environment},
                                     (const char *[]){program, "--obj", self, address, NULL});
    return strstr(run.out, __func__) ? NULL : tool_describe_failure(TOOL_SYMBOLIZER, run.errors);
}

void symbols_require_tool(void) {
    g_autofree char *complaint = symbols_try_tool();
    if (complaint)
        cli_fail("%s", complaint);
}

/* The answer is a line for the function and one for the place, for each inlined call, and an empty line. */
static GStrv ask(const char *question, int tries) {
    fprintf(questions, "%s\n", question);
    fflush(questions);
    g_autoptr(GStrvBuilder) frames = g_strv_builder_new();
    char function[BUFSIZ], place[BUFSIZ];
    while (fgets(function, sizeof function, answers) && *function != '\n' &&
           fgets(place, sizeof place, answers)) {
        g_autofree char *frame = g_strconcat(g_strchomp(function), " ", g_strchomp(place), NULL);
        g_strv_builder_add(frames, frame);
    }
    if (!feof(answers))
        return g_strv_builder_end(frames);
    if (tries == 1)
        cli_fail("llvm-symbolizer ended unasked: see py27fuzz doctor");
    fclose(questions);
    fclose(answers);
    start();
    return ask(question, tries - 1);
}

static char **look_up(const char *module, const char *address) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!known) {
        known = g_hash_table_new(g_str_hash, g_str_equal);
        start();
    }
    char quote = strchr(module, '"') ? '\'' : '"';
    g_autofree char *question = g_strdup_printf("%c%s%c %s", quote, module, quote, address);
    GStrv frames = g_hash_table_lookup(known, question);
    if (!frames)
        g_hash_table_insert(known, g_strdup(question), frames = ask(question, TRIES));
    return frames;
}

static gboolean name_by_address(const GMatchInfo *match, GString *log, gpointer executable) {
    g_autofree char *head = g_match_info_fetch(match, 1), *address = g_match_info_fetch(match, 2);
    for (char **frame = look_up(executable, address); *frame; frame++)
        g_string_append_printf(log, "%s in %s\n", head, *frame);
    return FALSE;
}

/* A frame with no source line keeps its module, as a sanitizer would print it. */
static gboolean name_by_module(const GMatchInfo *match, GString *log, gpointer unused) {
    g_autofree char *head = g_match_info_fetch(match, 1), *module = g_match_info_fetch(match, 2),
                    *offset = g_match_info_fetch(match, 3);
    char **frames = g_file_test(module, G_FILE_TEST_IS_REGULAR) ? look_up(module, offset) : (char *[]){NULL};
    if (!*frames || g_str_has_prefix(*frames, "?? ")) {
        g_string_append_printf(log, "%s  (%s+%s)\n", head, module, offset);
        return FALSE;
    }
    for (; *frames; frames++) {
        if (g_str_has_suffix(*frames, ":0:0") || pattern_is_in(SYSTEM_MODULE, module))
            g_string_append_printf(log, "%s in %.*s (%s+%s)\n", head, (int)strcspn(*frames, " "), *frames,
                                   module, offset);
        else
            g_string_append_printf(log, "%s in %s\n", head, *frames);
    }
    return FALSE;
}

void symbols_fill_in(GString *log, const char *executable) {
    pattern_rewrite("^( *#\\d+ (0x[0-9a-f]{1,16})) .*\n", log, name_by_address, (gpointer)executable);
}

void symbols_fill_in_modules(GString *log) {
    pattern_rewrite("^( *#\\d+ 0x[0-9a-f]{1,16}) +\\((/[^\"\r\n]{1,500})\\+(0x[0-9a-f]{1,16})\\).*\n", log,
                    name_by_module, NULL);
}
