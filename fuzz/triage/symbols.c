#include "fuzz/triage/symbols.h"

#include "fuzz/base/cli.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { TRIES = 3 };

typedef struct {
    char *executable;
    FILE *questions, *answers;
    GHashTable *known; /* from an address to its "FUNCTION FILE:LINE:COLUMN"s, innermost first */
} Symboliser;

/* Both ends of the pipe of questions stay open here, so asking a symboliser that has died raises no SIGPIPE.
 */
static void start(Symboliser *symboliser) {
    const char *argv[] = {g_getenv("ASAN_SYMBOLIZER_PATH") ?: "llvm-symbolizer", "--obj",
                          symboliser->executable, NULL};
    int in[2], out;
    if (pipe2(in, O_CLOEXEC) != 0 ||
        !g_spawn_async_with_pipes_and_fds(NULL, argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_CLOEXEC_PIPES, NULL,
                                          NULL, in[0], -1, -1, NULL, NULL, 0, NULL, NULL, &out, NULL, NULL))
        cli_fail("cannot run %s: install the package llvm, or set ASAN_SYMBOLIZER_PATH", argv[0]);
    symboliser->questions = fdopen(in[1], "w");
    symboliser->answers = fdopen(out, "r");
}

/* The answer is a line for the function and one for the place, for each inlined call, and an empty line. */
static GStrv ask(Symboliser *symboliser, const char *address, int tries) {
    fprintf(symboliser->questions, "%s\n", address);
    fflush(symboliser->questions);
    g_autoptr(GStrvBuilder) frames = g_strv_builder_new();
    char function[BUFSIZ], place[BUFSIZ];
    while (fgets(function, sizeof function, symboliser->answers) && *function != '\n' &&
           fgets(place, sizeof place, symboliser->answers)) {
        g_autofree char *frame = g_strconcat(g_strchomp(function), " ", g_strchomp(place), NULL);
        g_strv_builder_add(frames, frame);
    }
    if (!feof(symboliser->answers))
        return g_strv_builder_end(frames);
    if (tries == 1)
        cli_fail("llvm-symbolizer ended unasked: see py27fuzz doctor");
    fclose(symboliser->questions);
    fclose(symboliser->answers);
    start(symboliser);
    return ask(symboliser, address, tries - 1);
}

static gboolean fill_in(const GMatchInfo *match, GString *log, gpointer context) {
    Symboliser *symboliser = context;
    g_autofree char *head = g_match_info_fetch(match, 1), *address = g_match_info_fetch(match, 2);
    GStrv frames = g_hash_table_lookup(symboliser->known, address);
    if (!frames)
        g_hash_table_insert(symboliser->known, g_strdup(address), frames = ask(symboliser, address, TRIES));
    for (; *frames; frames++)
        g_string_append_printf(log, "%s in %s\n", head, *frames);
    return FALSE;
}

void symbols_fill_in(GString *log, const char *executable) {
    static GMutex lock;
    static GHashTable *symbolisers;
    static GRegex *frame;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!symbolisers) {
        symbolisers = g_hash_table_new(g_str_hash, g_str_equal);
        frame = g_regex_new("^( *#\\d+ (0x[0-9a-f]{1,16})) .*\n", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    }
    if (!g_regex_match(frame, log->str, 0, NULL))
        return;
    Symboliser *symboliser = g_hash_table_lookup(symbolisers, executable);
    if (!symboliser) {
        symboliser = g_new(Symboliser, 1);
        *symboliser = (Symboliser){g_strdup(executable), .known = g_hash_table_new(g_str_hash, g_str_equal)};
        start(symboliser);
        g_hash_table_insert(symbolisers, symboliser->executable, symboliser);
    }
    g_autofree char *filled = g_regex_replace_eval(frame, log->str, -1, 0, 0, fill_in, symboliser, NULL);
    g_string_assign(log, filled);
}
