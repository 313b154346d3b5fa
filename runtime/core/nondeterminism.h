/* Flags that say what a run's result may depend on besides the program's text, and the perturbations that
 * show which output does.
 *
 * The runtime raises a flag wherever a program sees something that the language leaves open, or in which py27
 * knowingly differs from CPython. To learn what follows from that, the oracle runs the program again with the
 * same thing perturbed: other addresses, another order of dicts, other words in messages. Output that stays
 * the same does not depend on it. Where no perturbation can stand for what CPython does, the run is cut at
 * the flag instead, and only the output up to there is compared. */
#pragma once

#include "runtime/core/base.h"

/* Programs see these values, through _internals.take_marks(). */
typedef enum {
    PY_FLAG_ADDRESS = 1 << 0,      /* the program saw where an object lies in memory */
    PY_FLAG_UNSUPPORTED = 1 << 1,  /* it met a stated limit of py27 */
    PY_FLAG_INTERNALS = 1 << 2,    /* it met a known difference of either kind */
    PY_FLAG_RECURSION = 1 << 3,    /* it reached the recursion limit */
    PY_FLAG_COLLECTOR = 1 << 4,    /* an automatic collection freed something */
    PY_FLAG_ORDER = 1 << 5,        /* the order of dicts and sets, and hashes; perturbed, but never raised */
    PY_FLAG_FINALISER = 1 << 6,    /* an object's death ran code, closed a file or cleared a weak reference */
    PY_FLAG_BYTECODE = 1 << 7,     /* it looked at compiled code */
    PY_FLAG_RELEASE = 1 << 8,      /* it saw something that changed between the releases of CPython 2.7 */
    PY_FLAG_INSTALLATION = 1 << 9, /* it looked at where or how the interpreter is installed */
    PY_FLAG_IMPORTED = 1 << 10,    /* with no host, it looked for a module in files */
    PY_FLAG_DIVERGED = 1 << 11,    /* it met a known difference after which CPython may do anything */
    PY_FLAG_MEMORY = 1 << 12,      /* it asked for so much memory that the limit matters */
    PY_FLAG_WORDING = 1 << 13,     /* of messages and warnings; perturbed, but never raised */
    PY_FLAG_TRACEBACK = 1 << 14,   /* how an uncaught exception is shown; likewise */
    PY_FLAG_DETAIL = 1 << 15,      /* details of CPython's, such as the names of internal types; likewise */
    PY_FLAG_SIGNALLED = 1 << 16,   /* it sent a signal, perhaps to itself */
    PY_FLAG_SCHEDULE = 1 << 17,    /* it started a thread */
} PyFlag;

/* Those that make a run's result more than a function of the program's text, even on CPython. */
enum {
    PY_FLAGS_NONDETERMINISTIC = PY_FLAG_ADDRESS | PY_FLAG_UNSUPPORTED | PY_FLAG_INTERNALS |
                                PY_FLAG_RECURSION | PY_FLAG_COLLECTOR | PY_FLAG_SCHEDULE,
};

typedef struct {
    unsigned flags;   /* what is perturbed */
    unsigned variant; /* in which way: 0 does the most obvious thing, such as reversing an order */
    unsigned cut;     /* the first of these flags to be raised logs the event "cut" */
} PyPerturbation;

/* Those that the run has raised. */
extern unsigned py_flags;
/* Set both before a run begins. The reset clears them. */
extern PyPerturbation py_perturbation;
/* May be NULL. It gets each distinct event of a run as a line: "flag N", "cut", "known NAME" (a known
 * difference in a value), "diverged NAME" (any other), "import NAME", "denied PATH", "forbidden PATH" and
 * "missing PATH" for EACCES, EPERM and ENOENT, or "sought PATH" for a module, without its suffix, outside
 * the library. */
extern void (*py_event_log)(const char *line);

/* Forgets the last run's flags and events. */
void PyFlags_Clear(void);
void Py_LogEvent(const char *kind, const char *detail);
void Py_RaiseNewFlag(PyFlag flag);

static inline void Py_Flag(PyFlag flag) {
    if (Py_UNLIKELY(!(py_flags & flag)))
        Py_RaiseNewFlag(flag);
}

static inline bool Py_IsPerturbed(unsigned flags) {
    return Py_UNLIKELY(py_perturbation.flags & flags);
}

/* Raises the flag, and says whether the caller should perturb what it stands for. */
static inline bool Py_FlagAndPerturb(PyFlag flag) {
    Py_Flag(flag);
    return Py_IsPerturbed(flag);
}

/* Scrambles a number, one to one, in a way that depends on the variant. */
uint64_t Py_Scramble(uint64_t value);

/* Each place where py27 knowingly departs from CPython has one of these. `program` names the file in
 * corpus/known/ that shows the difference and gives its reason. */
/* CPython takes another path, or its behaviour is undefined. Nothing after it is compared. */
#define Py_KNOWN_DIFFERENCE(program) Py_FlagKnownDifference(#program)
/* CPython only gives another value. It is true if that value is to be perturbed. */
#define Py_KNOWN_VALUE(program) Py_FlagKnownValue("known", #program)
/* The same where the value is garbage, so that CPython may also crash. */
#define Py_KNOWN_GARBAGE(program) Py_FlagKnownValue("diverged", #program)
void Py_FlagKnownDifference(const char *program);
bool Py_FlagKnownValue(const char *event, const char *program);
