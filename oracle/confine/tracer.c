/* Finds out which files a wrapper needs, by watching what it and its children open and execute. The tracer
 * runs inside the sandbox, as the parent of the program. */
#include "oracle/confine/internal.h"
#include "oracle/readable.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SYSCALL_STOP = SIGTRAP | 0x80, MAX_OPENING = 256, STATUS_SIGNALLED = 128 };

typedef struct {
    int report_fd;
    Bytes reported;
    pid_t opening[MAX_OPENING]; /* the threads that are inside open(); 0 for a free slot */
} Tracer;

/* `link` is an entry of /proc that leads to the file. */
static void report(Tracer *tracer, const char *link) {
    struct stat status;
    if (stat(link, &status) != 0 || !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)))
        return;
    size_t sent = tracer->reported.size;
    readable_add(&tracer->reported, S_ISDIR(status.st_mode) ? READ_LISTING : READ_ALL, link);
    size_t size = tracer->reported.size - sent;
    if (size && write(tracer->report_fd, tracer->reported.data + sent, size) < 0)
        _exit(EXIT_FAILURE);
}

static bool is_open_call(uint64_t number) {
#ifdef SYS_open
    if (number == SYS_open)
        return true;
#endif
    return number == SYS_openat;
}

static bool replace_opening(Tracer *tracer, pid_t old, pid_t new) {
    for (int i = 0; i < MAX_OPENING; i++) {
        if (tracer->opening[i] == old) {
            tracer->opening[i] = new;
            return true;
        }
    }
    return false;
}

static void on_syscall(Tracer *tracer, pid_t thread) {
    struct __ptrace_syscall_info call = {0};
    ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof call, &call);
    bool was_opening = replace_opening(tracer, thread, 0);
    if (call.op == PTRACE_SYSCALL_INFO_ENTRY && is_open_call(call.entry.nr)) {
        replace_opening(tracer, 0, thread);
    } else if (call.op == PTRACE_SYSCALL_INFO_EXIT && was_opening && !call.exit.is_error) {
        AUTO_FREE char *link = format_text("/proc/%d/fd/%d", thread, (int)call.exit.rval);
        report(tracer, link);
    }
}

/* Returns the signal to deliver to the thread, or 0. */
static long on_stop(Tracer *tracer, pid_t thread, int signal) {
    if (signal == SYSCALL_STOP) {
        on_syscall(tracer, thread);
    } else if (signal == SIGTRAP) { /* an exec, a fork or a new thread */
        ptrace(PTRACE_SETOPTIONS, thread, 0L,
               (long)(PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACEEXEC | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK |
                      PTRACE_O_TRACECLONE));
        AUTO_FREE char *link = format_text("/proc/%d/exe", thread);
        report(tracer, link);
    } else if (signal != SIGSTOP) { /* every new thread starts with a SIGSTOP */
        return signal;
    }
    return 0;
}

bool trace_reads(int report_fd, Problem *problem) {
    pid_t program = fork();
    if (program < 0)
        return problem_set(problem, "cannot start a process (%m)");
    if (program == 0) {
        close(report_fd);
        /* Where ptrace is forbidden, the program runs all the same and nothing is reported. */
        ptrace(PTRACE_TRACEME, 0, 0L, 0L);
        return true;
    }
    closefrom(CONFINED_FDS);
    Tracer tracer = {report_fd};
    int status;
    for (pid_t thread; (thread = waitpid(-1, &status, __WALL)) > 0;) {
        if (WIFSTOPPED(status))
            ptrace(PTRACE_SYSCALL, thread, 0L, on_stop(&tracer, thread, WSTOPSIG(status)));
        else if (thread == program)
            _exit(WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNALLED + WTERMSIG(status));
    }
    _exit(EXIT_FAILURE);
}
