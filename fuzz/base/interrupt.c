#include "fuzz/base/interrupt.h"

#include <signal.h>

static volatile sig_atomic_t interrupted;

static void interrupt(int number) {
    interrupted = true;
    signal(number, SIG_DFL);
}

void cli_catch_interrupts(void) {
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    if (signal(SIGHUP, interrupt) == SIG_IGN)
        signal(SIGHUP, SIG_IGN); /* under nohup */
}

bool cli_is_interrupted(void) {
    return interrupted;
}
