#include "runtime/core/nondeterminism.h"

#include "runtime/core/pool.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

unsigned py_flags;
PyPerturbation py_perturbation;
void (*py_event_log)(const char *line);

/* The events so far, each between two newlines. Once it is full, further ones may be logged repeatedly. */
static char logged[8192] = "\n";
static size_t logged_size = 1;

void PyFlags_Clear(void) {
    py_flags = 0;
    logged[logged_size = 1] = '\0';
}

void Py_LogEvent(const char *kind, const char *detail) {
    if (!py_event_log)
        return;
    char line[PATH_MAX];
    size_t size = snprintf(line, sizeof line, "\n%s %.*s\n", kind,
                           (int)Py_MIN(strcspn(detail, "\n"), sizeof line / 2), detail);
    if (strstr(logged, line))
        return;
    if (logged_size + size <= sizeof logged) {
        memcpy(logged + logged_size, line + 1, size);
        logged_size += size - 1;
    }
    py_event_log(line + 1);
}

void Py_RaiseNewFlag(PyFlag flag) {
    py_flags |= flag;
    if (flag == PY_FLAG_ADDRESS)
        PyPool_HeedQuarantine();
    if (!py_event_log)
        return;
    char number[16];
    snprintf(number, sizeof number, "%d", flag);
    Py_LogEvent("flag", number);
    if (py_perturbation.cut & flag)
        Py_LogEvent("cut", "");
}

uint64_t Py_Scramble(uint64_t value) {
    value += (py_perturbation.variant + 1) * 0x9e3779b97f4a7c15;
    for (int round = 0; round < 2; round++)
        value = (value ^ value >> 31) * 0xd1342543de82ef95;
    return value ^ value >> 31;
}

void Py_FlagKnownDifference(const char *program) {
    Py_LogEvent("diverged", program);
    Py_Flag(PY_FLAG_INTERNALS);
    Py_Flag(PY_FLAG_DIVERGED);
}

bool Py_FlagKnownValue(const char *event, const char *program) {
    Py_LogEvent(event, program);
    return Py_FlagAndPerturb(PY_FLAG_INTERNALS);
}
