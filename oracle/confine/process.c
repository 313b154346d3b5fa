#include "oracle/confine/internal.h"
#include "oracle/files.h"
#include "oracle/interpreter.h"
#include "oracle/readable.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* In the supervisor, the program's descriptors are followed by these. */
enum { COMPLAINT_FD = CONFINED_FDS, LIFELINE_FD, FD_COUNT };

static void lower_limit(int resource, rlim_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && value < limit.rlim_max)
        setrlimit(resource, &(struct rlimit){value, value});
}

/* Root keeps only the right to read the files of other users. In Docker it has that through CAP_DAC_OVERRIDE
 * alone. Landlock applies all the same. */
static bool drop_privileges(Problem *problem) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[2] = {0}, kept[2] = {0};
    syscall(SYS_capget, &header, held);
    int reading =
        held[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH) ? CAP_DAC_READ_SEARCH : CAP_DAC_OVERRIDE;
    kept[0].permitted = kept[0].effective = held[0].permitted & CAP_TO_MASK(reading);
    /* Otherwise root's exec would count as one that gains rights, which makes its addresses random again. */
    for (int right = 0; prctl(PR_CAPBSET_READ, right) >= 0; right++)
        if (right != reading || !kept[0].permitted)
            prctl(PR_CAPBSET_DROP, right);
    return (syscall(SYS_capset, &header, kept) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0) ||
           problem_set(problem, CANNOT_CONFINE ": dropping privileges failed (%m)");
}

/* The user's options that reach fuzzers, and no program. */
#define FUZZER_VARIABLES                                                                                     \
    ALLOW_READ_VARIABLE, MODULES_VARIABLE, MODULE_PATH_VARIABLE, STRICT_VARIABLE, FOCUS_VARIABLE

static void set_environment(const Confinement *how, const char *scratch) {
    if (how->clean_environment) {
        static const char *const names[] = {"PATH",
                                            "HOME",
                                            "LD_LIBRARY_PATH",
                                            "JAVA_HOME",
                                            "PYENV_ROOT",
                                            "PYENV_VERSION",
                                            "ASAN_SYMBOLIZER_PATH",
                                            "PY27_MUTANTS",
                                            "PY27_NO_BORROW_CHECK",
                                            FUZZER_VARIABLES};
        enum { COUNT = sizeof names / sizeof *names };
        const char *values[COUNT];
        for (int i = 0; i < COUNT; i++)
            values[i] = getenv(names[i]);
        clearenv();
        for (int i = 0; i < COUNT; i++)
            if (values[i])
                setenv(names[i], values[i], true);
    }
    setenv("TMPDIR", scratch, true);
    for (const char *const *setting = how->settings; setting && *setting; setting++)
        putenv((char *)*setting);
    for (const char *const *name = (const char *[]){FUZZER_VARIABLES, NULL}; !how->is_fuzzer && *name; name++)
        unsetenv(*name);
}

/* Returns only on failure. */
static bool become_program(const Confinement *how, const char *scratch, Problem *problem) {
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    lower_limit(RLIMIT_CORE, 0);
    lower_limit(RLIMIT_FSIZE, (rlim_t)CONFINED_FILE_MEGABYTES << 20);
    set_environment(how, scratch);
    const char *program = how->argv[0];
    AUTO_FREE char *here = getcwd(NULL, 0);
    AUTO_FREE char *path =
        here && program[0] != '/' && strchr(program, '/') ? format_text("%s/%s", here, program) : NULL;
    const char *start = how->start_folder ?: how->enter_scratch ? scratch : NULL;
    if (start && chdir(start) != 0)
        return problem_set(problem, "cannot enter %s (%m)", start);
    char **argv = (char **)how->argv;
    if (path && start)
        argv[0] = path;
    choose_addresses(argv[0], how->is_fuzzer);
    int landlock_version;
    if (!drop_privileges(problem) || !restrict_files(how, scratch, &landlock_version, problem) ||
        !restrict_calls(landlock_version, how->is_fuzzer, problem))
        return false;
    if (how->trace_fd && !trace_reads(how->trace_fd, problem))
        return false;
    /* Last, because this process may be a sanitized one. */
    if (how->allocation_megabytes)
        lower_limit(RLIMIT_DATA, (rlim_t)how->allocation_megabytes << 20);
    execvp(argv[0], argv);
    return problem_set(problem, "cannot run %s (%m)", program);
}

/* Gives descriptor i the file of wanted[i], and closes all others. */
static void arrange_descriptors(int wanted[FD_COUNT], int inherited) {
    int nothing = open("/dev/null", O_RDWR);
    for (int i = 0; i < FD_COUNT; i++)
        wanted[i] = fcntl(wanted[i] < 0 ? nothing : wanted[i], F_DUPFD, FD_COUNT);
    for (int i = 0; i < FD_COUNT; i++)
        if (dup3(wanted[i], i, i < inherited ? 0 : O_CLOEXEC) < 0)
            close(i);
    closefrom(FD_COUNT);
}

static _Noreturn void complain(const Problem *problem) {
    _exit(write(COMPLAINT_FD, problem->text, strlen(problem->text)) < 0 ? 126 : 127);
}

static bool removes_scratch(const Confinement *how) {
    return !how->scratch || how->removes_scratch;
}

static _Noreturn void become_supervisor(const Confinement *how, const char *scratch, int complaint,
                                        int lifeline) {
    /* The supervisor must survive any signal to the caller or its group, in order to clean up. */
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    int fds[FD_COUNT] = {[COMPLAINT_FD] = complaint, [LIFELINE_FD] = lifeline};
    for (int i = 0; i < CONFINED_FDS; i++)
        fds[i] = i < how->fd_count ? how->fds[i] : -1;
    arrange_descriptors(fds, how->fd_count > 3 ? how->fd_count : 3);

    Problem problem;
    pid_t program = fork();
    if (program == 0)
        become_program(how, scratch, &problem);
    else if (program < 0)
        problem_set(&problem, "cannot start a process (%m)");
    if (program <= 0)
        complain(&problem);
    for (int i = 0; i < LIFELINE_FD; i++)
        close(i);
    Ending ending =
        supervisor_watch(program, LIFELINE_FD, how->megabytes ? how->megabytes : CONFINED_DEFAULT_MEGABYTES);
    if (removes_scratch(how))
        folder_remove(scratch);
    _exit(send(LIFELINE_FD, &ending, sizeof ending, MSG_NOSIGNAL) < 0);
}

static char *choose_scratch(const char *given, Problem *problem) {
    if (!given)
        return scratch_make(problem);
    char *path = realpath(given, NULL);
    if (!path)
        problem_set(problem, "cannot use %s as a scratch folder (%m)", given);
    return path;
}

/* Adds what any program needs in order to start. */
static Bytes list_readable(const Confinement *how) {
    Bytes list = {0};
    bytes_add(&list, how->readable);
    AUTO_FREE char *executable = program_resolve(how->argv[0]);
    if (executable)
        readable_add_guarded(&list, executable);
    readable_add_search_path(&list, getenv("LD_LIBRARY_PATH"), NULL);
    readable_add_search_path(&list, getenv("ASAN_SYMBOLIZER_PATH"), NULL);
    readable_add_libraries(&list, getenv("JAVA_HOME") ?: "");
    return list;
}

bool confined_start(Confined *process, const Confinement *how, Problem *problem) {
    *process =
        (Confined){.scratch = choose_scratch(how->scratch, problem), .removes_scratch = removes_scratch(how)};
    if (!process->scratch)
        return false;
    AUTO_BYTES readable = list_readable(how);
    Confinement complete = *how;
    complete.readable = span_of(&readable);
    /* Read the variable now, before the program's environment replaces it. */
    extra_readable_paths();
    prepare_calls(how->is_fuzzer);
    int complaint[2] = {-1, -1}, lifeline[2] = {-1, -1};
    bool connected =
        pipe2(complaint, O_CLOEXEC) == 0 && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, lifeline) == 0;
    process->supervisor = connected ? fork() : -1;
    if (process->supervisor == 0)
        become_supervisor(&complete, process->scratch, complaint[1], lifeline[1]);
    process->lifeline = lifeline[0];
    bool started = process->supervisor > 0 || problem_set(problem, "cannot start a process (%m)");
    close(complaint[1]);
    close(lifeline[1]);
    ssize_t size =
        started ? TEMP_FAILURE_RETRY(read(complaint[0], problem->text, sizeof problem->text - 1)) : 0;
    close(complaint[0]);
    if (size > 0)
        problem->text[size] = '\0';
    if (started && size <= 0)
        return true;
    confined_finish(process, 0);
    return false;
}

void confined_interrupt(const Confined *process) {
    send(process->lifeline, "", 1, MSG_NOSIGNAL);
}

Ending confined_finish(Confined *process, double seconds) {
    Ending ending = {ENDED_BY_CALLER, SIGKILL};
    if (process->supervisor > 0) {
        struct pollfd ended = {process->lifeline, POLLIN};
        struct timespec left = {(time_t)seconds, (long)((seconds - (time_t)seconds) * 1e9)};
        /* The system call, unlike its wrapper, counts `left` down across interruptions. */
        TEMP_FAILURE_RETRY(syscall(SYS_ppoll, &ended, 1, seconds < 0 ? NULL : &left, NULL, 0));
        shutdown(process->lifeline, SHUT_WR);
        if (TEMP_FAILURE_RETRY(recv(process->lifeline, &ending, sizeof ending, MSG_WAITALL)) != sizeof ending)
            ending = (Ending){ENDED_BY_LOST_SUPERVISOR, SIGKILL};
        TEMP_FAILURE_RETRY(waitpid(process->supervisor, NULL, 0));
    }
    if (process->supervisor != 0)
        close(process->lifeline);
    /* The supervisor has removed the folder already, unless it was killed. */
    if (process->removes_scratch)
        scratch_remove(process->scratch);
    else
        free(process->scratch);
    *process = (Confined){0};
    return ending;
}

char *ending_describe(Ending ending) {
    static const char *const causes[] = {
        [ENDED_BY_CALLER] = "ran out of time",
        [ENDED_BY_MEMORY] = "used too much memory",
        [ENDED_BY_PROCESSES] = "started too many processes",
        [ENDED_BY_LOST_SUPERVISOR] = "ended because its supervisor process was killed",
    };
    if (ending.cause != ENDED_BY_ITSELF)
        return must_have(strdup(causes[ending.cause]));
    if (WIFEXITED(ending.status))
        return format_text("exited with status %d", WEXITSTATUS(ending.status));
    const char *name = sigabbrev_np(WTERMSIG(ending.status));
    return name ? format_text("was killed by SIG%s", name)
                : format_text("was killed by signal %d", WTERMSIG(ending.status));
}
