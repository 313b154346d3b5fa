/* Resource limits cannot do this job: root ignores the limit on processes, and a limit on address space kills
 * a sanitized program or a JVM as it starts. */
#include "oracle/confine/internal.h"

#include <glob.h>
#include <linux/kcmp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/shm.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { WATCH_MILLISECONDS = 100 };

typedef struct {
    long processes, pages;
} Usage;

/* Returns the first line of a file, to be freed, or NULL. */
static char *read_line(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file)
        return NULL;
    char *line = NULL;
    size_t capacity;
    if (getline(&line, &capacity, file) < 0) {
        free(line);
        line = NULL;
    }
    fclose(file);
    return line;
}

static long resident_pages(long process) {
    AUTO_FREE char *path = format_text("/proc/%ld/statm", process);
    AUTO_FREE char *line = read_line(path);
    char *second = line;
    return line && strtol(line, &second, 10) ? strtol(second, NULL, 10) : 0;
}

/* True for LeakSanitizer's helper process, and for the child of a vfork. */
static bool shares_memory(long parent, long child) {
    return syscall(SYS_kcmp, parent, child, KCMP_VM, 0, 0) == 0;
}

static void add_descendants(long parent, Usage *usage) {
    AUTO_FREE char *pattern = format_text("/proc/%ld/task/*/children", parent);
    glob_t lists;
    if (glob(pattern, GLOB_NOSORT, NULL, &lists) != 0)
        return;
    for (size_t i = 0; i < lists.gl_pathc; i++) {
        AUTO_FREE char *line = read_line(lists.gl_pathv[i]);
        char *rest = line;
        for (long child;
             rest && usage->processes <= CONFINED_MAX_PROCESSES && (child = strtol(rest, &rest, 10));) {
            usage->processes++;
            usage->pages += shares_memory(parent, child) ? 0 : resident_pages(child);
            add_descendants(child, usage);
        }
    }
    globfree(&lists);
}

/* Reaps orphans, but not the program: until that is reaped, no other group can get its number. */
static bool has_ended(pid_t program) {
    for (;;) {
        siginfo_t child = {0};
        if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid == program)
            return true;
        if (child.si_pid == 0)
            return false;
        waitpid(child.si_pid, NULL, 0);
    }
}

static EndCause wait_for_cause(pid_t program, int lifeline, long megabytes) {
    struct pollfd events[] = {{lifeline, POLLIN}, {syscall(SYS_pidfd_open, program, 0), POLLIN}};
    for (;;) {
        poll(events, 2, WATCH_MILLISECONDS);
        /* A byte on the lifeline asks for an interrupt. */
        bool interrupt = events[0].revents && read(lifeline, &(char){0}, 1) == 1;
        if (has_ended(program))
            return ENDED_BY_ITSELF;
        if (interrupt)
            kill(program, SIGINT);
        else if (events[0].revents)
            return ENDED_BY_CALLER;
        Usage usage = {0};
        add_descendants(getpid(), &usage);
        if (usage.processes > CONFINED_MAX_PROCESSES)
            return ENDED_BY_PROCESSES;
        if (usage.pages * getpagesize() >> 20 > megabytes)
            return ENDED_BY_MEMORY;
    }
}

/* A fuzzer's descendants can leave its group, but each is reparented to the supervisor when its parent dies.
 */
static void kill_orphans(void) {
    AUTO_FREE char *line = read_line("/proc/thread-self/children");
    char *rest = line;
    for (long child; rest && (child = strtol(rest, &rest, 10));)
        kill((pid_t)child, SIGKILL);
}

/* A fuzzer that is killed leaves its private segments of shared memory, which no one else can use. */
static void remove_shared_memory(pid_t program, time_t started) {
    struct shm_info all;
    for (int index = shmctl(0, SHM_INFO, (struct shmid_ds *)&all); index >= 0; index--) {
        struct shmid_ds segment;
        int id = shmctl(index, SHM_STAT, &segment);
        if (id >= 0 && segment.shm_cpid == program && segment.shm_perm.__key == IPC_PRIVATE &&
            segment.shm_ctime >= started)
            shmctl(id, IPC_RMID, NULL);
    }
}

Ending supervisor_watch(pid_t program, int lifeline, long megabytes) {
    time_t started = time(NULL) - 1;
    Ending ending = {.cause = wait_for_cause(program, lifeline, megabytes)};
    kill(-program, SIGKILL);
    kill(program, SIGKILL); /* in case it has not made its group yet */
    waitpid(program, &ending.status, 0);
    do
        kill_orphans();
    while (wait(NULL) > 0);
    remove_shared_memory(program, started);
    return ending;
}
