#include "fuzz/targets/support/hang.h"

#include "fuzz/protocol/catalog.h"
#include "runtime/core/autopsy.h"

#include <execinfo.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

enum { SAMPLES = 100, SAMPLE_MICROSECONDS = 200, MAX_FRAMES = 8192, SHOWN_SITES = 3 };

/* The first stack, innermost first, and how many of its outer frames every later one has too. */
static void *first[MAX_FRAMES];
static int depth, shared, samples;

/* The input is past saving by now, and the process ends in the handler. NOLINTBEGIN(bugprone-signal-handler)
 */
static void set_timer(int timer, long microseconds) {
    setitimer(timer, &(struct itimerval){.it_value = {microseconds / 1000000, microseconds % 1000000}}, NULL);
}

/* The shared frames are return addresses. The loop is in the function that the innermost of them called. */
static _Noreturn void report(void) {
    fputs(FINDING_MARK "hang: \n", stderr);
    int start = Py_MAX(depth - shared - 1, 0);
    for (int i = 0; i < SHOWN_SITES && start < depth; i++, start += PY_SITE_DEPTH) {
        PySite site = {0};
        memcpy(site.callers, first + start, Py_MIN(depth - start, PY_SITE_DEPTH) * sizeof *first);
        PySite_Print(&site, stderr);
    }
    abort();
}

static void sample(int number) {
    static void *later[MAX_FRAMES];
    if (samples++ == 0) {
        shared = depth = backtrace(first, MAX_FRAMES);
    } else {
        int count = backtrace(later, MAX_FRAMES), same = 0;
        while (same < shared && same < count && later[count - 1 - same] == first[depth - 1 - same])
            same++;
        shared = same;
    }
    if (samples == SAMPLES)
        report();
    set_timer(ITIMER_REAL, SAMPLE_MICROSECONDS);
}

/* NOLINTEND(bugprone-signal-handler) */

void hang_after(int milliseconds) {
    /* Its first call loads a library, which a signal handler must not do. */
    backtrace(first, 1);
    samples = 0;
    signal(SIGPROF, sample);
    signal(SIGALRM, sample);
    set_timer(ITIMER_REAL, 0);
    set_timer(ITIMER_PROF, milliseconds * 1000L);
}
