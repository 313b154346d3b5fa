/* The module signal. */
#include "runtime/modules/signal.h"

#include "runtime/core/attention.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/threads.h"
#include "runtime/modules/constants.h"
#include "runtime/modules/timeval.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/vm/import.h"

#include <errno.h>
#include <fcntl.h>

#include <sys/time.h>
#include <unistd.h>

enum { DEFAULT = 0, IGNORE = 1 };

static PyObject *handlers[NSIG] PY_ROOT;
static PyObject *timer_error PY_ROOT;
static volatile sig_atomic_t arrived[NSIG], any_arrived;
static volatile sig_atomic_t wakeup_descriptor = -1;

static void note_signal(int number) {
    int saved = errno;
    arrived[number] = true;
    any_arrived = true;
    py_attention = true;
    if (wakeup_descriptor >= 0)
        (void)!write(wakeup_descriptor, "", 1);
    errno = saved;
}

static int run_handlers(void) {
    if (!any_arrived)
        return 0;
    any_arrived = false;
    for (int number = 1; number < NSIG; number++) {
        if (!arrived[number])
            continue;
        arrived[number] = false;
        Py_AUTO PyObject *handler = Py_XNewRef(handlers[number]);
        if (!handler || !PyCallable_Check(handler))
            continue;
        Py_AUTO PyObject *args =
            Py_BuildValue("iO", number, py_thread.frame ? (PyObject *)py_thread.frame : Py_None);
        Py_AUTO PyObject *result = args ? PyObject_CallTuple(handler, args, NULL) : NULL;
        if (!result) {
            any_arrived = py_attention = true;
            return -1;
        }
    }
    return 0;
}

void PySignal_Interrupt(void) {
    note_signal(SIGINT);
}

void PySignal_AfterFork(void) {
    for (int number = 1; number < NSIG; number++)
        arrived[number] = false;
}

static int require_main_thread(const char *function) {
    return PyThread_IsMain() ? 0 : PyErr_Fail(PyExc_ValueError, "%s only works in main thread", function);
}

static int install(long number, void (*function)(int)) {
    return sigaction((int)number, &(struct sigaction){.sa_handler = function}, NULL);
}

PY_HOOK(PY_AT_RESET, restore_signals) {
    for (int number = 1; handlers[SIGINT] && number < NSIG; number++) {
        if (handlers[number] && !PyInt_Check(handlers[number]) && handlers[number] != Py_None)
            install(number, SIG_DFL);
    }
    py_run_signal_handlers = NULL;
    wakeup_descriptor = -1;
}

static int check_number(long number) {
    return number >= 1 && number < NSIG ? 0 : PyErr_Fail(PyExc_ValueError, "signal number out of range");
}

static PyObject *signal_getsignal(PyObject *self, const PyArg *args) {
    return check_number(args[0].i) < 0 ? NULL
                                       : Py_NewRef(handlers[args[0].i] ? handlers[args[0].i] : Py_None);
}

static PyObject *signal_signal(PyObject *self, const PyArg *args) {
    PyObject *handler = args[1].o;
    long choice = PyInt_CheckExact(handler) ? PyInt_AS_LONG(handler) : -1;
    if (require_main_thread("signal") < 0 || check_number(args[0].i) < 0)
        return NULL;
    if (choice != DEFAULT && choice != IGNORE && !PyCallable_Check(handler))
        return PyErr_Format(PyExc_TypeError,
                            "signal handler must be signal.SIG_IGN, signal.SIG_DFL, or a callable object");
    if (PyErr_CheckSignals() < 0)
        return NULL;
    if (install(args[0].i, choice == DEFAULT ? SIG_DFL : choice == IGNORE ? SIG_IGN : note_signal) < 0)
        return PyErr_SetFromErrno(PyExc_RuntimeError, NULL);
    PyObject *old = Py_Exchange(&handlers[args[0].i], Py_NewRef(handler));
    return old ? old : Py_NewRef(Py_None);
}

static PyObject *signal_siginterrupt(PyObject *self, const PyArg *args) {
    struct sigaction action;
    if (check_number(args[0].i) < 0)
        return NULL;
    sigaction((int)args[0].i, NULL, &action);
    action.sa_flags = args[1].i ? action.sa_flags & ~SA_RESTART : action.sa_flags | SA_RESTART;
    return sigaction((int)args[0].i, &action, NULL) < 0 ? PyErr_SetFromErrno(PyExc_RuntimeError, NULL)
                                                        : Py_NewRef(Py_None);
}

static PyObject *signal_set_wakeup_fd(PyObject *self, const PyArg *args) {
    if (require_main_thread("set_wakeup_fd") < 0)
        return NULL;
    if (args[0].i != -1 && fcntl((int)args[0].i, F_GETFD) < 0)
        return PyErr_Format(PyExc_ValueError, "invalid fd");
    int old = wakeup_descriptor;
    wakeup_descriptor = (int)args[0].i;
    return PyInt_FromLong(old);
}

static PyObject *signal_default_int_handler(PyObject *self, const PyArg *args) {
    return PyErr_SetObject(PyExc_KeyboardInterrupt, NULL);
}

static PyObject *signal_alarm(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(alarm((unsigned)args[0].i));
}

static PyObject *signal_pause(PyObject *self, const PyArg *args) {
    Py_BLOCKING(pause());
    return Py_NoneUnlessFailed(PyErr_CheckSignals());
}

static PyObject *timer_result(int outcome, const struct itimerval *timer) {
    if (outcome < 0)
        return PyErr_SetFromErrno(timer_error, NULL);
    return Py_BuildValue("dd", Py_SecondsOf(timer->it_value), Py_SecondsOf(timer->it_interval));
}

static PyObject *signal_setitimer(PyObject *self, const PyArg *args) {
    struct itimerval timer = {Py_TimevalOf(args[2].d), Py_TimevalOf(args[1].d)}, old;
    return timer_result(setitimer((int)args[0].i, &timer, &old), &old);
}

static PyObject *signal_getitimer(PyObject *self, const PyArg *args) {
    struct itimerval timer;
    return timer_result(getitimer((int)args[0].i, &timer), &timer);
}

static PyMethodDef functions[] = {
    {"alarm", signal_alarm, PY_PARSE, "(seconds: int) -> int"},
    {"default_int_handler", signal_default_int_handler, PY_PARSE, "(*ignored: any)"},
    {"getitimer", signal_getitimer, PY_PARSE, "(which: int) -> tuple"},
    {"getsignal", signal_getsignal, PY_PARSE, "(number: int) -> any"},
    {"pause", signal_pause, PY_FIXED, "() -> None"},
    {"set_wakeup_fd", signal_set_wakeup_fd, PY_PARSE, "(descriptor: int) -> int"},
    {"setitimer", signal_setitimer, PY_PARSE, "(which: int, seconds: double, interval: double = 0) -> tuple"},
    {"siginterrupt", signal_siginterrupt, PY_PARSE, "(number: int, interrupts: int) -> None"},
    {"signal", signal_signal, PY_PARSE, "(number: int, handler: callable) -> any"},
    {0},
};

#define C PY_C_CONSTANT
static const PyIntConstant constants[] = {
    {"SIG_DFL", DEFAULT},
    {"SIG_IGN", IGNORE},
    C(NSIG),
    C(SIGHUP),
    C(SIGINT),
    C(SIGQUIT),
    C(SIGILL),
    C(SIGTRAP),
    C(SIGIOT),
    C(SIGABRT),
    C(SIGFPE),
    C(SIGKILL),
    C(SIGBUS),
    C(SIGSEGV),
    C(SIGSYS),
    C(SIGPIPE),
    C(SIGALRM),
    C(SIGTERM),
    C(SIGUSR1),
    C(SIGUSR2),
    C(SIGCLD),
    C(SIGCHLD),
    C(SIGPWR),
    C(SIGIO),
    C(SIGURG),
    C(SIGWINCH),
    C(SIGPOLL),
    C(SIGSTOP),
    C(SIGTSTP),
    C(SIGCONT),
    C(SIGTTIN),
    C(SIGTTOU),
    C(SIGVTALRM),
    C(SIGPROF),
    C(SIGXCPU),
    C(SIGXFSZ),
    C(ITIMER_REAL),
    C(ITIMER_VIRTUAL),
    C(ITIMER_PROF),
    {0},
};

static int learn_handlers(PyObject *module) {
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (handlers[number] || sigaction(number, NULL, &action) < 0)
            continue;
        if (number == SIGINT && action.sa_handler == SIG_DFL) {
            handlers[number] = Py_NewRef(PyDict_Lend(PyModule_LendDict(module), PY_ID(default_int_handler)));
            install(number, note_signal);
        } else if (action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN) {
            handlers[number] = Py_NewRef(Py_None);
        } else if (!(handlers[number] = PyInt_FromLong(action.sa_handler == SIG_DFL ? DEFAULT : IGNORE))) {
            return -1;
        }
    }
    py_run_signal_handlers = run_handlers;
    return 0;
}

static int populate(PyObject *module) {
    if (PyModule_AddException(module, &timer_error, "signal.ItimerError", PyExc_IOError) < 0 ||
        PyModule_AddConstants(module, constants) < 0 || PyModule_AddInt(module, "SIGRTMIN", SIGRTMIN) < 0 ||
        PyModule_AddInt(module, "SIGRTMAX", SIGRTMAX) < 0)
        return -1;
    return learn_handlers(module);
}

PY_MODULE(signal) = {"signal", "Handlers for signals, and timers.", functions, populate, .host = true};

int PySignal_Install(void) {
    install(SIGPIPE, SIG_IGN);
    install(SIGXFSZ, SIG_IGN);
    Py_AUTO PyObject *module = PyImport_ImportModule("signal");
    return module ? 0 : -1;
}
