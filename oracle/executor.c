#include "oracle/executor.h"

#include "oracle/protocol.h"
#include "runtime/cli/witness.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

extern const char oracle_worker_py[], oracle_hook_py[];

static bool is_broken(const Executor *executor) {
    return executor->problem->text[0];
}

static double time_limit(const Executor *executor, double seconds) {
    return (seconds ?: executor->seconds) + executor->interpreter->profile->start_seconds;
}

static double deadline(const Executor *executor) {
    return clock_now() + time_limit(executor, 0);
}

static void set_end(Outcome *outcome, End end, const char *note) {
    outcome->end = end;
    bytes_set(&outcome->note, span_of_text(note));
}

static bool is_fault(int signal) {
    return signal == SIGSEGV || signal == SIGBUS || signal == SIGILL || signal == SIGFPE ||
           signal == SIGABRT || signal == SIGTRAP || signal == SIGSYS;
}

/* A sanitizer has no option to keep quiet about an allocation that it refuses. */
static bool is_allocation_warning(Span line) {
    return span_starts(line, "==") && span_find(line, "==WARNING: ") &&
           span_find(line, "Sanitizer failed to allocate 0x");
}

static void add_output(Outcome *outcome, const Child *child) {
    bytes_add(&outcome->out, span_of(&child->received[CHILD_OUT]));
    for (Span rest = span_of(&child->received[CHILD_ERR]), line; (line = span_take_line(&rest)).size;)
        if (!is_allocation_warning(line))
            bytes_add(&outcome->err, line);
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
    else if (ending.cause == ENDED_BY_MEMORY || ending.cause == ENDED_BY_PROCESSES)
        set_end(outcome, END_STOPPED, words);
    else if (ending.cause != ENDED_BY_ITSELF)
        set_end(outcome, END_LOST, words);
    else if (wrapped_fault || (WIFSIGNALED(ending.status) && is_fault(WTERMSIG(ending.status))))
        set_end(outcome, END_CRASHED, words);
}

static bool start_worker(Executor *executor) {
    if (!executor->native_worker) {
        Launch launch = {(const char *[]){"-S", "-c", oracle_worker_py, NULL}, .is_worker = true,
                         .feedback_fd = executor->feedback_fd};
        return interpreter_start(executor->interpreter, &launch, &executor->worker, executor->problem);
    }
    Interpreter program = *executor->interpreter;
    snprintf(program.path, sizeof program.path, "%s", executor->native_worker);
    Launch launch = {(const char *[]){program.library, NULL}, .is_worker = true};
    return interpreter_start(&program, &launch, &executor->worker, executor->problem);
}

void executor_submit(Executor *executor, const Request *request) {
    executor->request = *request;
    if (executor->in_process || is_broken(executor) ||
        (!child_is_started(&executor->worker) && !start_worker(executor)))
        return;
    for (int i = 0; i < CHILD_STREAMS; i++)
        bytes_clear(&executor->worker.received[i]);
    AUTO_BYTES message = {0};
    request_encode(&message, ++executor->serial, request);
    executor->delivered = child_send(&executor->worker, span_of(&message), deadline(executor));
}

/* Keeps the worker if its health is no worse than `bearable`. */
static void await_reply(Executor *executor, double limit, WorkerHealth bearable, Outcome *outcome) {
    if (!child_is_started(&executor->worker))
        return set_end(outcome, END_LOST, "could not be started");
    ChildEvent event;
    MessageState state;
    WorkerHealth health = WORKER_SOUND;
    do {
        event = child_listen(&executor->worker, limit);
        state = reply_decode(span_of(&executor->worker.received[CHILD_REPLIES]), executor->serial, &health,
                             outcome);
    } while (state == MESSAGE_PARTIAL && event == CHILD_SPOKE);
    if (state != MESSAGE_WHOLE || event == CHILD_FLOODED) {
        conclude(&executor->worker, event, outcome);
        /* Only a fresh process can tell whether that was the program's own doing. */
        if (outcome->end == END_FINISHED || outcome->end == END_LOST || state == MESSAGE_GARBLED)
            set_end(outcome, END_NEEDS_HOST, "lost its worker");
        return;
    }
    add_output(outcome, &executor->worker);
    if (health > bearable || event != CHILD_SPOKE)
        executor_retire(executor);
}

void executor_collect(Executor *executor, Outcome *outcome) {
    outcome_clear(outcome);
    if (executor->in_process)
        executor->in_process(&executor->request, outcome);
    else
        await_reply(executor, executor->delivered ? deadline(executor) : 0, WORKER_EXPOSED, outcome);
    if (executor->filter && outcome->end == END_FINISHED)
        executor->filter(executor->filter_context, outcome);
}

void executor_abandon(Executor *executor, Outcome *outcome) {
    /* Most programs end within this, and a new worker would take several times as long to warm up. */
    const double grace_seconds = 0.004;
    outcome_clear(outcome);
    await_reply(executor, clock_now() + grace_seconds, WORKER_SOUND, outcome);
    if (outcome->end != END_FINISHED)
        set_end(outcome, END_LOST, "was not waited for");
}

void executor_ask(Executor *executor, const Request *request, Outcome *outcome) {
    executor_submit(executor, request);
    executor_collect(executor, outcome);
}

void executor_retire(Executor *executor) {
    child_stop(&executor->worker);
}

void executor_start_fresh(Executor *executor, const Script *script) {
    Workspace *workspace = &executor->workspace;
    executor->script = *script;
    executor->started = clock_now();
    if (is_broken(executor) || !workspace_open(workspace, &script->program, executor->problem) ||
        (script->hook && !workspace_write(workspace, "hook/sitecustomize.py", span_of_text(oracle_hook_py),
                                          executor->problem)))
        return;
    const char *module_path = executor->interpreter->module_path;
    const PyPerturbation *perturbation = &script->perturbation;
    AUTO_FREE char *witness = format_text(WITNESS_VARIABLE "=%u %u %u", perturbation->flags,
                                          perturbation->variant, perturbation->cut);
    AUTO_FREE char *hook = format_text("PY27FUZZ_HOOK=%u %s", perturbation->variant, script->hook ?: "");
    AUTO_FREE char *hook_path =
        format_text("PYTHONPATH=%s/hook%s%s", workspace->scratch, *module_path ? ":" : "", module_path);
    AUTO_FREE char *hash_seed = format_text("PYTHONHASHSEED=%u", script->hash_seed);
    const char *settings[5] = {0}, **next = settings;
    if (script->logs_events && executor->interpreter->profile == &py27_profile)
        *next++ = witness;
    if (script->hook)
        memcpy(next, (const char *[]){hook, hook_path, hash_seed}, 3 * sizeof *next);
    const char *arguments[] = {"-S", PROGRAM_NAME, NULL};
    Launch launch = {
        .arguments = script->imports_site || script->hook ? arguments + 1 : arguments,
        .scratch = workspace->scratch,
        .removes_scratch = true,
        .start_folder = workspace->start_folder,
        .readable = (const char *[]){script->program.folder, script->program.file, NULL},
        .settings = settings,
        .is_worker = script->logs_events,
    };
    interpreter_start(executor->interpreter, &launch, &executor->fresh, executor->problem);
}

static void finish_once(Executor *executor, Outcome *outcome) {
    Child *child = &executor->fresh;
    outcome_clear(outcome);
    if (child_is_started(child)) {
        double limit = executor->started + time_limit(executor, executor->script.seconds);
        conclude(child, child_listen_to_end(child, limit), outcome);
        bytes_set(&outcome->events, span_of(&child->received[CHILD_REPLIES]));
    } else {
        set_end(outcome, END_LOST, "could not be started");
    }
    outcome->seconds = clock_now() - executor->started;
    Span events = span_of(&outcome->events);
    for (char *flag; (flag = events_take(&events, "flag")); free(flag))
        outcome->flags |= strtoul(flag, NULL, 10);
    Bytes *texts[] = {&outcome->out, &outcome->err, &outcome->events};
    for (int i = 0; i < Py_COUNT(texts); i++)
        workspace_hide_path(&executor->workspace, texts[i]);
    workspace_close(&executor->workspace);
    if (executor->filter && outcome->end == END_FINISHED)
        executor->filter(executor->filter_context, outcome);
}

void executor_finish_fresh(Executor *executor, Outcome *outcome) {
    finish_once(executor, outcome);
    if (outcome->end == END_LOST || (outcome->end == END_FINISHED && (outcome->status == 128 + SIGKILL ||
                                                                      outcome->status == 128 + SIGTERM))) {
        Script script = executor->script;
        executor_start_fresh(executor, &script);
        finish_once(executor, outcome);
    }
}

void executor_run_fresh(Executor *executor, const Script *script, Outcome *outcome) {
    executor_start_fresh(executor, script);
    executor_finish_fresh(executor, outcome);
}

void executor_free(Executor *executor) {
    child_free(&executor->worker);
    child_free(&executor->fresh);
    workspace_free(&executor->workspace);
}
