#include "fuzz/triage/replay.h"

#include "fuzz/triage/symbols.h"
#include "oracle/files.h"

#include <string.h>
#include <sys/wait.h>

enum { SERVER_MEGABYTES = 6144, LOG_BYTES = 256 * 1024, IDLE_SERVERS_A_JOB = 3 };
/* The server counts CPU time. This is for an input that waits for ever, on however busy a machine. */
enum { PATIENCE_SECONDS = 120 };

const char *sanitizer_name(Sanitizer sanitizer) {
    return sanitizer == SANITIZER_MEMORY ? "memory" : "address";
}

const char *sanitizer_build(Sanitizer sanitizer) {
    return sanitizer == SANITIZER_MEMORY ? "msan-replay" : "replay";
}

bool sanitizer_is_built(Sanitizer sanitizer, const TargetInfo *target) {
    g_autofree char *name = g_strdup_printf("targets/%s-%s", target->name, sanitizer_build(sanitizer));
    AUTO_FREE char *path = shipped_path(name);
    return path;
}

Span span_of_bytes(GBytes *bytes) {
    return (Span){g_bytes_get_data(bytes, NULL) ?: "", g_bytes_get_size(bytes)};
}

typedef struct {
    char *purpose; /* equal for servers that can stand in for each other */
    char *program;
    Child child;
} Server;

static GMutex lock;
static GQueue idle; /* the latest first */

static void server_free(Server *server) {
    child_free(&server->child);
    g_free(server->purpose);
    g_free(server->program);
    g_free(server);
}

/* A server would end by itself, but only after this process. */
__attribute__((destructor)) static void end_idle_servers(void) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    g_queue_clear_full(&idle, (GDestroyNotify)server_free);
}

static void server_start(Server *server, const Testbed *testbed, Method method) {
    server->program = target_program(testbed->target, sanitizer_build(method.sanitizer));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) common = testbed_settings(testbed);
    g_strv_builder_addv(builder, (const char **)common);
    g_strv_builder_addv(builder, (const char **)sanitizer_options(method.request.keep_history
                                                                      ? SANITIZE_REPLAY_SYMBOLIZED
                                                                      : SANITIZE_REPLAY));
    g_auto(GStrv) settings = g_strv_builder_end(builder);
    Confinement how = {.argv = (const char *[]){server->program, "--serve", NULL},
                       .settings = (const char *const *)settings,
                       .clean_environment = true,
                       .enter_scratch = true,
                       .megabytes = SERVER_MEGABYTES,
                       .is_fuzzer = true};
    Problem problem;
    if (!child_start(&server->child, how, true, &problem))
        cli_fail("%s", problem.text);
}

static int compare_purpose(gconstpointer server, gconstpointer purpose) {
    return strcmp(((const Server *)server)->purpose, purpose);
}

static Server *server_take(const Testbed *testbed, Method method) {
    g_auto(GStrv) settings = testbed_settings(testbed);
    g_autofree char *environment = g_strjoinv("\n", settings);
    g_autofree char *purpose = g_strdup_printf(
        "%s %d %d %d %s", testbed->target->name, method.request.keep_history, method.sanitizer,
        request_keeps_process(&method.request) * (1 + method.request.mode), environment);
    g_mutex_lock(&lock);
    GList *link = g_queue_find_custom(&idle, purpose, compare_purpose);
    Server *server = link ? link->data : g_new0(Server, 1);
    if (link)
        g_queue_delete_link(&idle, link);
    g_mutex_unlock(&lock);
    if (!link) {
        server->purpose = g_steal_pointer(&purpose);
        server_start(server, testbed, method);
    }
    return server;
}

static void server_give_back(Server *server) {
    for (int i = 0; i < CHILD_STREAMS; i++)
        bytes_free(&server->child.received[i]);
    g_mutex_lock(&lock);
    g_queue_push_head(&idle, server);
    Server *spare = idle.length > (guint)cli_jobs * IDLE_SERVERS_A_JOB + 1 ? g_queue_pop_tail(&idle) : NULL;
    g_mutex_unlock(&lock);
    if (spare)
        server_free(spare);
}

/* Returns whether the reply came. */
static bool exchange(Child *child, ReplayRequest request, Span input, Span script, ReplayReply *reply) {
    double deadline = clock_now() + PATIENCE_SECONDS;
    const Bytes *replies = &child->received[CHILD_REPLIES];
    request.size = input.size;
    request.script_size = script.size;
    if (child_send(child, (Span){(const char *)&request, sizeof request}, deadline) &&
        child_send(child, input, deadline))
        child_send(child, script, deadline);
    while (replies->size < sizeof *reply && child_listen(child, deadline) == CHILD_SPOKE)
        continue;
    if (replies->size != sizeof *reply)
        return false;
    memcpy(reply, replies->data, sizeof *reply);
    reply->operation[OPERATION_NAME_SIZE - 1] = '\0';
    reply->check.reason[sizeof reply->check.reason - 1] = '\0';
    return true;
}

GString *replay_log_of(Span text) {
    size_t kept = MIN(text.size, LOG_BYTES);
    GString *log = g_string_new_len(text.data + text.size - kept, (gssize)kept);
    for (size_t i = 0; i < kept; i++)
        log->str[i] = log->str[i] ?: '?';
    return log;
}

/* A server that is lost, or a run that someone has killed, says nothing about the input. */
static bool is_accident(bool replied, Ending ending, double seconds) {
    if (ending.cause == ENDED_BY_LOST_SUPERVISOR)
        return true;
    /* A real hang uses up all of its time. */
    if (ending.cause == ENDED_BY_CALLER)
        return seconds < PATIENCE_SECONDS;
    return ending.cause == ENDED_BY_ITSELF &&
           (!replied || ending.status == W_EXITCODE(0, SIGKILL) || ending.status == W_EXITCODE(0, SIGTERM) ||
            ending.status == W_EXITCODE(CLI_BROKEN, 0));
}

Replay replay(const Testbed *testbed, Method method, Span input) {
    enum { TRIES = 3 };
    Server *server;
    Replay result = {0};
    bool replied, by_accident;
    Ending ending;
    for (int left = TRIES;; server_free(server)) {
        server = server_take(testbed, method);
        double start = clock_now();
        replied = exchange(&server->child, method.request, input, span_of_text(testbed->script ?: ""),
                           &result.reply);
        ending = replied ? (Ending){ENDED_BY_ITSELF, result.reply.status} : child_stop(&server->child);
        by_accident = is_accident(replied, ending, clock_now() - start);
        if (--left == 0 || !by_accident)
            break;
    }
    Span out = span_of(&server->child.received[CHILD_OUT]);
    result.out = g_string_new_len(out.data, (gssize)out.size);
    result.log = replay_log_of(span_of(&server->child.received[CHILD_ERR]));
    AUTO_FREE char *words = ending_describe(ending);
    if (by_accident)
        cli_fail("%s %s: %s", server->program, words, g_strstrip(result.log->str));
    if (!replied)
        g_string_append_printf(result.log, "\n" FINDING_MARK "%s: it %s\n",
                               ending.cause == ENDED_BY_CALLER ? "hang" : "out of memory", words);
    else if (ending.status)
        g_string_append_printf(result.log, "py27fuzz: the target %s\n", words);
    result.failed = ending.status != 0 || strstr(result.log->str, FINDING_MARK);
    if (strstr(result.log->str, INTERPRETER_LOG_MARK))
        symbols_fill_in_modules(result.log);
    else if (!method.request.keep_history)
        symbols_fill_in(result.log, server->program);
    (replied ? server_give_back : server_free)(server);
    return result;
}

void replay_clear(Replay *replay) {
    if (replay->log) {
        g_string_free(replay->log, TRUE);
        g_string_free(replay->out, TRUE);
    }
    *replay = (Replay){0};
}

char *replay_describe(const Testbed *testbed, Span input) {
    g_auto(Replay) described = replay(testbed, (Method){.request.mode = REPLAY_DESCRIBE}, input);
    return g_utf8_make_valid(described.out->str, (gssize)described.out->len);
}
