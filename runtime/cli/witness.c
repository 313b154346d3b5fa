#include "runtime/cli/witness.h"

#include "runtime/core/nondeterminism.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Far above the descriptors that a program opens. */
enum { HIDDEN_FD = 900 };

static int events = -1;

static void log_event(const char *line) {
    if (write(events, line, strlen(line)) >= 0 && strcmp(line, "cut \n") == 0) {
        fflush(NULL);
        _exit(0);
    }
}

void witness_prepare(void) {
    char *setting = getenv(WITNESS_VARIABLE);
    if (!setting)
        return;
    py_perturbation.flags = strtoul(setting, &setting, 10);
    py_perturbation.variant = strtoul(setting, &setting, 10);
    py_perturbation.cut = strtoul(setting, &setting, 10);
    unsetenv(WITNESS_VARIABLE);
    events = fcntl(WITNESS_FD, F_DUPFD_CLOEXEC, HIDDEN_FD);
    for (int fd = STDERR_FILENO + 1; fd <= WITNESS_FD; fd++)
        close(fd);
    py_event_log = log_event;
}
