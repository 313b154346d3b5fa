#include "fuzz/targets/explore/forked.h"

#include "fuzz/targets/target.h"
#include "oracle/files.h"
#include "oracle/native/run.h"
#include "runtime/core/borrow.h"
#include "runtime/core/sanitizer.h"

#include <alloca.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CPU_SECONDS = 2, SMALL_STACK = 256 << 10, LARGEST_PROGRAM = 256 << 10 };

void __sanitizer_set_death_callback(void (*callback)(void)) PY_WEAK;

/* A byte on the socket passes this from one side to the other. */
typedef struct {
    Request request;
    ForkedOptions options;
    char source[LARGEST_PROGRAM];
    End end;
    BorrowFaults borrow_faults;
    char note[80], syntax[80];
    uint8_t edges[];
} Shared;

static Shared *shared;
static pid_t child;
static int channel, output, log_file;

/* Counts would make nearly every scenario look new. */
__attribute__((no_sanitize("address", "memory", "undefined"))) static void
add_edges(uint8_t *restrict to, const uint8_t *restrict from) {
    for (size_t i = 0, size = target_edges.size; i < size; i++)
        to[i] = (to[i] | from[i]) != 0;
}

void run_on_py27(const Request *request, Outcome *outcome) {
    native_run(request, outcome);
    if (outcome->end != END_NEEDS_HOST || !target_reference())
        return;
    outcome_clear(outcome);
    native_library = target_reference()->library;
    native_run(request, outcome);
    native_library = NULL;
}

__attribute__((noinline, no_sanitize("address", "memory"))) static void run_below(size_t unused_stack,
                                                                                  Outcome *outcome) {
    volatile char *block = alloca(unused_stack + 1);
    run_on_py27(&shared->request, outcome);
    block[0] = 0;
}

static bool record_borrow_fault(uint64_t chain) {
    BorrowFaults *faults = &shared->borrow_faults;
    if (faults->count < Py_COUNT(faults->chains))
        faults->chains[faults->count++] = chain;
    return true;
}

static _Noreturn void serve(void) {
    py_borrow_handler = record_borrow_fault;
    /* These are how the engine would take a failure for its own. */
    if (__sanitizer_set_death_callback)
        __sanitizer_set_death_callback(NULL);
    signal(SIGABRT, SIG_DFL);
    signal(SIGPROF, SIG_DFL);
    signal(SIGINT, SIG_IGN);
    dup2(log_file, STDERR_FILENO);
    native_output_fd = output;
    size_t stack = (uintptr_t)__builtin_frame_address(0) - py_budget.stack_floor;
    Outcome outcome = {0};
    for (char token; read(channel, &token, 1) == 1; send(channel, &token, 1, MSG_NOSIGNAL)) {
        setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {CPU_SECONDS}}, NULL);
        if (target_edges.size)
            memset(target_edges.counters, 0, target_edges.size);
        outcome_clear(&outcome);
        PyBorrow_Enable(shared->options.checks_borrows);
        run_below(shared->options.has_small_stack && stack > SMALL_STACK ? stack - SMALL_STACK : 0, &outcome);
        shared->end = outcome.end;
        snprintf(shared->note, sizeof shared->note, "%s", span_of(&outcome.note).data);
        snprintf(shared->syntax, sizeof shared->syntax, "%s", span_of(&outcome.syntax).data);
        add_edges(shared->edges, target_edges.counters);
    }
    _exit(0);
}

static int count_running_threads(void) {
    glob_t threads = {0};
    int count = 0;
    glob("/proc/self/task/*/stat", 0, NULL, &threads);
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        AUTO_BYTES status = {0};
        count += read_whole_file(threads.gl_pathv[i], &status) && !span_find(span_of(&status), ") S ");
    }
    globfree(&threads);
    return count;
}

static bool start_child(void) {
    /* libFuzzer has a thread that sleeps once it has started. Until then it may hold a lock of the
     * sanitizer's, for which the child would wait for ever. */
    while (count_running_threads() > 1)
        usleep(1000);
    if (!shared) {
        shared = mmap(NULL, sizeof *shared + target_edges.size, PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        output = memfd_create("output", MFD_CLOEXEC);
        log_file = memfd_create("log", MFD_CLOEXEC);
    }
    int ends[2];
    if (shared == MAP_FAILED || output < 0 || log_file < 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    child = fork();
    channel = ends[child == 0];
    close(ends[child != 0]);
    if (child == 0)
        serve();
    return child > 0;
}

static void take_content(int file, Bytes *content) {
    char block[1 << 14];
    for (ssize_t size; (size = pread(file, block, sizeof block, (off_t)content->size)) > 0;)
        bytes_add(content, (Span){block, size});
    if (ftruncate(file, 0) == 0)
        lseek(file, 0, SEEK_SET);
}

static void reap_child(Outcome *outcome) {
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    close(channel);
    child = 0;
    int killer = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    outcome->end = killer == SIGPROF                        ? END_TIMED_OUT
                   : killer == SIGKILL || killer == SIGTERM ? END_LOST
                                                            : END_CRASHED;
    bytes_format(&outcome->note, outcome->end == END_TIMED_OUT ? "ran out of time" : "was killed");
}

void forked_run(const Request *request, ForkedOptions options, Outcome *outcome) {
    outcome_clear(outcome);
    if (!child && !start_child())
        target_give_up("cannot start a child process: free some memory or descriptors");
    shared->borrow_faults.count = 0;
    if (request->source.size > LARGEST_PROGRAM) {
        outcome->end = END_STOPPED;
        return bytes_format(&outcome->note, "takes no program of that size");
    }
    shared->request = *request;
    shared->request.source.data = memcpy(shared->source, request->source.data, request->source.size);
    shared->options = options;
    memset(shared->edges, 0, target_edges.size);
    char token = 0;
    if (send(channel, &token, 1, MSG_NOSIGNAL) == 1 && TEMP_FAILURE_RETRY(read(channel, &token, 1)) == 1) {
        outcome->end = shared->end;
        bytes_format(&outcome->note, "%s", shared->note);
        bytes_add(&outcome->syntax, span_of_text(shared->syntax));
    } else {
        reap_child(outcome);
    }
    take_content(output, &outcome->out);
    take_content(log_file, &outcome->err);
    add_edges(target_edges.counters, shared->edges);
}

const BorrowFaults *forked_borrow_faults(void) {
    return &shared->borrow_faults;
}
