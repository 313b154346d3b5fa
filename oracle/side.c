#include "oracle/side.h"

#include "oracle/files.h"
#include "oracle/protocol.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

extern const char oracle_worker_py[];

/* Added to the limit of an implementation that may need to start a JVM. */
enum { SLOW_START_SECONDS = 20 };

static bool is_broken(const Side *side) {
    return side->problem->text[0];
}

static double deadline(const Side *side) {
    return clock_now() + side->seconds +
           (side->interpreter->kind == INTERPRETER_OTHER ? SLOW_START_SECONDS : 0);
}

static void set_end(Outcome *outcome, End end, const char *note) {
    outcome->end = end;
    bytes_set(&outcome->note, span_of_text(note));
}

static bool is_fault(int signal) {
    return signal == SIGSEGV || signal == SIGBUS || signal == SIGILL || signal == SIGFPE ||
           signal == SIGABRT || signal == SIGTRAP || signal == SIGSYS;
}

static void add_output(Outcome *outcome, const Child *child) {
    bytes_add(&outcome->out, span_of(&child->received[CHILD_OUT]));
    bytes_add(&outcome->err, span_of(&child->received[CHILD_ERR]));
}

/* Stops a child whose last event was `event`, and makes an outcome of that. */
static void conclude(Child *child, ChildEvent event, Outcome *outcome) {
    Ending ending = child_stop(child);
    AUTO_FREE char *words = ending_describe(ending);
    add_output(outcome, child);
    outcome->status = WIFEXITED(ending.status) ? WEXITSTATUS(ending.status) : 128 + WTERMSIG(ending.status);
    /* A wrapper script turns its interpreter's signal into a status. */
    bool wrapped_fault = WIFEXITED(ending.status) && is_fault(outcome->status - 128) &&
                         span_find(span_of(&outcome->err), strsignal(outcome->status - 128));
    if (event == CHILD_FLOODED)
        set_end(outcome, END_STOPPED, "wrote too much");
    else if (event == CHILD_TIMED_OUT)
        set_end(outcome, END_TIMED_OUT, "ran out of time");
    else if (ending.cause != ENDED_BY_ITSELF)
        set_end(outcome, END_STOPPED, words);
    else if (wrapped_fault || (WIFSIGNALED(ending.status) && is_fault(WTERMSIG(ending.status))))
        set_end(outcome, END_CRASHED, words);
}

static bool start_worker(Side *side) {
    if (!side->native_worker) {
        Launch launch = {(const char *[]){"-S", "-c", oracle_worker_py, NULL}, .is_worker = true};
        return interpreter_start(side->interpreter, &launch, &side->worker, side->problem);
    }
    Interpreter program = *side->interpreter;
    snprintf(program.path, sizeof program.path, "%s", side->native_worker);
    Launch launch = {(const char *[]){program.library, NULL}, .is_worker = true};
    return interpreter_start(&program, &launch, &side->worker, side->problem);
}

void side_submit(Side *side, const Request *request) {
    side->request = *request;
    if (side->in_process || is_broken(side) || (!child_is_started(&side->worker) && !start_worker(side)))
        return;
    for (int i = 0; i < CHILD_STREAMS; i++)
        bytes_clear(&side->worker.received[i]);
    AUTO_BYTES message = {0};
    request_encode(&message, ++side->serial, request);
    side->delivered = child_send(&side->worker, span_of(&message), deadline(side));
}

/* Keeps the worker if its health is no worse than `bearable`. */
static void await_reply(Side *side, double limit, WorkerHealth bearable, Outcome *outcome) {
    if (!child_is_started(&side->worker))
        return set_end(outcome, END_STOPPED, "could not be started");
    ChildEvent event;
    MessageState state;
    WorkerHealth health = WORKER_SOUND;
    do {
        event = child_listen(&side->worker, limit);
        state = reply_decode(span_of(&side->worker.received[CHILD_REPLIES]), side->serial, &health, outcome);
    } while (state == MESSAGE_PARTIAL && event == CHILD_SPOKE);
    if (state != MESSAGE_WHOLE || event == CHILD_FLOODED) {
        conclude(&side->worker, event, outcome);
        /* Only a fresh process can tell whether that was the program's own doing. */
        if (outcome->end == END_FINISHED || state == MESSAGE_GARBLED)
            set_end(outcome, END_NEEDS_HOST, "lost its worker");
        return;
    }
    add_output(outcome, &side->worker);
    if (health > bearable || event != CHILD_SPOKE)
        side_retire(side);
}

void side_collect(Side *side, Outcome *outcome) {
    outcome_clear(outcome);
    if (side->in_process)
        side->in_process(&side->request, outcome);
    else
        await_reply(side, side->delivered ? deadline(side) : 0, WORKER_EXPOSED, outcome);
}

void side_abandon(Side *side) {
    AUTO_OUTCOME unwanted = {0};
    await_reply(side, 0, WORKER_SOUND, &unwanted);
}

void side_ask(Side *side, const Request *request, Outcome *outcome) {
    side_submit(side, request);
    side_collect(side, outcome);
}

void side_retire(Side *side) {
    child_stop(&side->worker);
}

static bool write_script(Side *side, Span source) {
    AUTO_FREE char *path = format_text("%s/" PROGRAM_NAME, side->scratch);
    FILE *file = fopen(path, "wxe");
    bool written = file && (source.size == 0 || fwrite(source.data, source.size, 1, file) == 1);
    if (file && fclose(file) != 0)
        written = false;
    return written ||
           problem_set(side->problem, "cannot write %s (%m): set TMPDIR to a folder with room", path);
}

void side_start_fresh(Side *side, const Script *script) {
    if (is_broken(side) || !(side->scratch = scratch_make(side->problem)) ||
        !write_script(side, script->source))
        return;
    const char *arguments[] = {"-S", PROGRAM_NAME, NULL};
    AUTO_FREE char *path =
        format_text("PYTHONPATH=%s:%s", side->interpreter->search_path, script->modules ?: "");
    Launch launch = {script->host ? arguments + 1 : arguments, side->scratch,
                     .readable = (const char *[]){script->modules, NULL},
                     .settings = (const char *[]){script->modules ? path : NULL, NULL}};
    interpreter_start(side->interpreter, &launch, &side->fresh, side->problem);
}

void side_finish_fresh(Side *side, Outcome *outcome) {
    outcome_clear(outcome);
    if (child_is_started(&side->fresh))
        conclude(&side->fresh, child_listen_to_end(&side->fresh, deadline(side)), outcome);
    else
        set_end(outcome, END_STOPPED, "could not be started");
    if (!side->scratch)
        return;
    /* Each run has a folder of its own, and may show its path. */
    bytes_replace(&outcome->out, side->scratch, "<scratch>");
    bytes_replace(&outcome->err, side->scratch, "<scratch>");
    scratch_remove(side->scratch);
    side->scratch = NULL;
}

void side_run_fresh(Side *side, const Script *script, Outcome *outcome) {
    side_start_fresh(side, script);
    side_finish_fresh(side, outcome);
}

void side_free(Side *side) {
    child_free(&side->worker);
    child_free(&side->fresh);
}
