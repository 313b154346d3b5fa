/* Runs an untrusted program in a sandbox. It reads only the system's folders and what it is given, writes
 * only to a scratch folder, has no network, and signals only itself and its children, which inherit all this.
 *
 * Its parent is a supervisor process that it cannot signal. The supervisor watches the memory and the number
 * of the program's processes. When the program ends, or the caller dies, it kills them all and removes the
 * scratch folder. */
#pragma once

#include "oracle/bytes.h"

#include <sys/types.h>

/* How a Problem starts if the fault lies with this machine, and not with the program. */
#define CANNOT_CONFINE "cannot confine programs"

enum {
    CONFINED_FDS = 6,
    CONFINED_MAX_PROCESSES = 128,
    CONFINED_DEFAULT_MEGABYTES = 2560,
    CONFINED_FILE_MEGABYTES = 256
};

typedef struct {
    const char *const *argv;     /* argv[0] is looked up in PATH */
    const char *const *settings; /* NULL, or changes to the environment: "NAME=value" sets, "NAME" removes */
    bool clean_environment;      /* start from nothing but PATH and the like, not from the caller's */
    const char *scratch;         /* an existing folder, or NULL for a temporary one; becomes TMPDIR */
    bool enter_scratch;          /* start there, and not in the caller's folder */
    const char *start_folder;    /* NULL, or a folder to start in instead */
    bool removes_scratch; /* the supervisor removes a given scratch folder, as it does a temporary one */
    /* A list of readable.h. It may also read its executable, its scratch folder, the folders of
     * LD_LIBRARY_PATH and extra_readable_paths(). */
    Span readable;
    bool reads_everything; /* for our own code; implied by is_fuzzer */
    int trace_fd; /* 0, or the one of its descriptors that receives a list of the files that it reads */
    /* What becomes its descriptors 0, 1, ...; -1 is /dev/null. It inherits no others. */
    int fds[CONFINED_FDS];
    int fd_count;
    long megabytes; /* it is killed when its processes hold more; 0 for the default */
    /* Allocations beyond this fail; 0 for no limit, which sanitized programs need. */
    long allocation_megabytes;
    /* For an engine or a target, whose own code is trusted. It may also read everything, share memory, start
     * sessions and make sandboxes of its own. Its addresses are fixed, but those of the programs in its
     * sandboxes are random. Before Linux 6.12, its signals are not restricted. */
    bool is_fuzzer;
} Confinement;

typedef struct {
    pid_t supervisor; /* 0 if nothing is running */
    int lifeline;     /* readable once the program has ended; closing it ends the program */
    char *scratch;
    bool removes_scratch;
} Confined;

typedef enum {
    ENDED_BY_ITSELF,
    ENDED_BY_CALLER,
    ENDED_BY_MEMORY,
    ENDED_BY_PROCESSES,
    ENDED_BY_LOST_SUPERVISOR
} EndCause;

typedef struct {
    EndCause cause;
    int status; /* as from waitpid */
} Ending;

/* Fails if the program cannot be sandboxed or started. Safe to call from any thread. */
bool confined_start(Confined *process, const Confinement *how, Problem *problem);
/* Sends the program SIGINT, so that it may end in order. */
void confined_interrupt(const Confined *process);
/* Gives the program `seconds` more (negative for no limit), ends what is left of it, and frees `process`. */
Ending confined_finish(Confined *process, double seconds);
/* Whether an executable is built with ASan or MSan. */
bool is_sanitized(const char *program);
/* Words such as "was killed by SIGSEGV", to be freed. */
char *ending_describe(Ending ending);
