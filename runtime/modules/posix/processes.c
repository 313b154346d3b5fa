/* The functions of posix about this process and others. */
#include "runtime/core/memory.h"
#include "runtime/core/threads.h"
#include "runtime/modules/posix/posix.h"
#include "runtime/modules/resource.h"
#include "runtime/modules/signal.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/import.h"
#include "runtime/vm/interpreter.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/times.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t PyPosix_AfterFork(pid_t child) {
    int saved = errno;
    if (child == 0) {
        PyThreads_AfterFork();
        PySignal_AfterFork();
    }
    PyImport_Unlock();
    if (child == 0)
        PyInterpreter_TellThreading(PY_ID(_after_fork));
    errno = saved;
    return child;
}

POSIX_CALL(fork, PyImport_Lock() < 0 ? NULL : posix_number(PyPosix_AfterFork(fork())))
POSIX_CALL(getpid, PyInt_FromLong(getpid()))
POSIX_CALL(getppid, PyInt_FromLong(getppid()))
POSIX_CALL(kill, posix_done((Py_Flag(PY_FLAG_SIGNALLED), kill((pid_t)args[0].i, (int)args[1].i)), NULL))
POSIX_CALL(killpg, posix_done((Py_Flag(PY_FLAG_SIGNALLED), killpg((pid_t)args[0].i, (int)args[1].i)), NULL))
POSIX_CALL(strerror, PyString_FromString(strerror((int)args[0].i)))
POSIX_CALL(system, PyInt_FromLong(Py_BLOCKING(system(args[0].data))))
POSIX_CALL(unsetenv, posix_done(unsetenv(args[0].data), NULL))
POSIX_CALL(coredump, PyBool_FromLong(WCOREDUMP(args[0].i)))
POSIX_CALL(continued, PyBool_FromLong(WIFCONTINUED(args[0].i)))
POSIX_CALL(exited, PyBool_FromLong(WIFEXITED(args[0].i)))
POSIX_CALL(signaled, PyBool_FromLong(WIFSIGNALED(args[0].i)))
POSIX_CALL(stopped, PyBool_FromLong(WIFSTOPPED(args[0].i)))
POSIX_CALL(exit_status, PyInt_FromLong(WEXITSTATUS(args[0].i)))
POSIX_CALL(end_signal, PyInt_FromLong(WTERMSIG(args[0].i)))

static PyObject *posix_abort(PyObject *self, const PyArg *args) {
    Py_Flag(PY_FLAG_SIGNALLED);
    abort();
}

static PyObject *posix_exit(PyObject *self, const PyArg *args) {
    _exit((int)args[0].i);
}

static PyObject *wait_for(long which, long options, bool with_usage) {
    int status = 0;
    struct rusage usage = {0};
    pid_t child = Py_BLOCKING(wait4((pid_t)which, &status, (int)options, &usage));
    if (child < 0)
        return posix_done(-1, NULL);
    if (with_usage && PyImport_Incidentally(PY_ID(resource)) < 0)
        return NULL;
    return with_usage ? Py_BuildValue("iiN", child, status, PyResource_FromUsage(&usage))
                      : Py_BuildValue("ii", child, status);
}

POSIX_CALL(wait, wait_for(-1, 0, false))
POSIX_CALL(waitpid, wait_for(args[0].i, args[1].i, false))
POSIX_CALL(wait3, wait_for(-1, args[0].i, true))
POSIX_CALL(wait4, wait_for(args[0].i, args[1].i, true))

/* Of a tuple of strs: their bytes, which last as long as it does, and NULL after them. */
static char **string_array(PyObject *tuple) {
    char **array = PyMem_Calloc((size_t)Py_SIZE(tuple) + 1, sizeof *array);
    for (Py_ssize_t i = 0; array && i < Py_SIZE(tuple); i++)
        array[i] = PyString_AS_STRING(PyTuple_ITEMS(tuple)[i]);
    return array;
}

/* A tuple of what `convert` makes of each item. */
static PyObject *convert_each(PyObject *sequence, PyObject *(*convert)(PyObject *, const char *),
                              const char *function) {
    Py_AUTO PyObject *items = PySequence_Tuple(sequence);
    Py_AUTO PyObject *results = items ? PyTuple_New(Py_SIZE(items)) : NULL;
    for (Py_ssize_t i = 0; results && i < Py_SIZE(items); i++) {
        if (!(PyTuple_ITEMS(results)[i] = convert(PyTuple_ITEMS(items)[i], function)))
            return NULL;
    }
    return take(results);
}

/* One argument of the new program, as a str. */
static PyObject *word(PyObject *given, const char *function) {
    Py_AUTO PyObject *bytes = PyUnicode_Check(given) ? PyUnicode_EncodeFileSystem(given) : Py_NewRef(given);
    if (!bytes || !PyString_Check(bytes) || !PyString_LendBytes(bytes, NULL))
        return PyErr_Format(PyExc_TypeError, "%s() arg 2 must contain only strings", function);
    return take(bytes);
}

static int check_words(PyObject *given, const char *function) {
    return PyList_Check(given) || PyTuple_Check(given)
               ? 0
               : PyErr_Fail(PyExc_TypeError, "%s() arg 2 must be a tuple or list", function);
}

static PyObject *execute(const char *path, PyObject *words, char **variables) {
    Py_AUTO_MEM char **argv = string_array(words);
    return argv ? posix_done(execve(path, argv, variables), NULL) : NULL;
}

static PyObject *posix_execv(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *words =
        check_words(args[1].o, "execv") < 0 ? NULL : convert_each(args[1].o, word, "execv");
    if (words && Py_SIZE(words) == 0)
        return PyErr_Format(PyExc_ValueError, "execv() arg 2 must not be empty");
    return words ? execute(args[0].data, words, environ) : NULL;
}

static int check_variable(const char *name) {
    return *name && !strchr(name, '=') ? 0
                                       : PyErr_Fail(PyExc_ValueError, "illegal environment variable name");
}

/* "NAME=VALUE" from a pair. */
static PyObject *assignment(PyObject *pair, const char *function) {
    static const char *const parts[] = {"key", "value"};
    const char *texts[2];
    if (!PyTuple_Check(pair) || Py_SIZE(pair) != 2)
        return PyErr_Format(PyExc_TypeError, "%s() arg 3 must be a mapping object", function);
    for (int i = 0; i < 2; i++) {
        if (!(texts[i] = PyString_LendBytes(PyTuple_ITEMS(pair)[i], NULL)))
            return PyErr_Catch(PyExc_TypeError)
                       ? PyErr_Format(PyExc_TypeError, "%s() arg 3 contains a non-string %s", function,
                                      parts[i])
                       : NULL;
    }
    return check_variable(texts[0]) < 0 ? NULL : PyString_FromFormat("%s=%s", texts[0], texts[1]);
}

static PyObject *posix_execve(PyObject *self, const PyArg *args) {
    if (check_words(args[1].o, "execve") < 0)
        return NULL;
    if (!PyMapping_Check(args[2].o))
        return PyErr_Format(PyExc_TypeError, "execve() arg 3 must be a mapping object");
    Py_AUTO PyObject *words = convert_each(args[1].o, word, "execve");
    Py_AUTO PyObject *items = words ? PyObject_CallMethod(args[2].o, PY_ID(items), PY_NO_ARGS) : NULL;
    Py_AUTO PyObject *entries = items ? convert_each(items, assignment, "execve") : NULL;
    Py_AUTO_MEM char **variables = entries ? string_array(entries) : NULL;
    return variables ? execute(args[0].data, words, variables) : NULL;
}

static PyObject *posix_putenv(PyObject *self, const PyArg *args) {
    return check_variable(args[0].data) < 0 ? NULL
                                            : posix_done(setenv(args[0].data, args[1].data, true), NULL);
}

static PyObject *posix_nice(PyObject *self, const PyArg *args) {
    errno = 0;
    int level = nice((int)args[0].i);
    return level == -1 && errno ? posix_done(-1, NULL) : PyInt_FromLong(level);
}

static PyObject *posix_getloadavg(PyObject *self, const PyArg *args) {
    double loads[3];
    if (getloadavg(loads, Py_COUNT(loads)) != Py_COUNT(loads))
        return PyErr_Format(PyExc_OSError, "Load averages are unobtainable");
    return Py_BuildValue("ddd", loads[0], loads[1], loads[2]);
}

static PyObject *posix_times(PyObject *self, const PyArg *args) {
    struct tms used;
    double elapsed = (double)times(&used), tick = (double)sysconf(_SC_CLK_TCK);
    return Py_BuildValue("ddddd", (double)used.tms_utime / tick, (double)used.tms_stime / tick,
                         (double)used.tms_cutime / tick, (double)used.tms_cstime / tick, elapsed / tick);
}

static PyObject *posix_uname(PyObject *self, const PyArg *args) {
    struct utsname names;
    if (uname(&names) < 0)
        return posix_done(-1, NULL);
    return Py_BuildValue("sssss", names.sysname, names.nodename, names.release, names.version, names.machine);
}

PyMethodDef posix_of_processes[] = {
    {"_exit", posix_exit, PY_PARSE, "(status: int)"},
    {"abort", posix_abort, PY_FIXED, "()"},
    {"execv", posix_execv, PY_PARSE, "(path: path, arguments: sequence)"},
    {"execve", posix_execve, PY_PARSE, "(path: path, arguments: sequence, environment: mapping)"},
    {"fork", posix_fork, PY_FIXED, "() -> int"},
    {"getloadavg", posix_getloadavg, PY_FIXED, "() -> tuple"},
    {"getpid", posix_getpid, PY_FIXED, "() -> int"},
    {"getppid", posix_getppid, PY_FIXED, "() -> int"},
    {"kill", posix_kill, PY_PARSE, "(process: int, signal: int) -> None"},
    {"killpg", posix_killpg, PY_PARSE, "(group: int, signal: int) -> None"},
    {"nice", posix_nice, PY_PARSE, "(increment: int) -> int"},
    {"putenv", posix_putenv, PY_PARSE, "(name: cstr, value: cstr) -> None"},
    {"strerror", posix_strerror, PY_PARSE, "(code: int) -> str"},
    {"system", posix_system, PY_PARSE, "(command: cstr) -> int"},
    {"times", posix_times, PY_FIXED, "() -> tuple"},
    {"uname", posix_uname, PY_FIXED, "() -> tuple"},
    {"unsetenv", posix_unsetenv, PY_PARSE, "(name: cstr) -> None"},
    {"wait", posix_wait, PY_FIXED, "() -> tuple"},
    {"wait3", posix_wait3, PY_PARSE, "(options: int) -> tuple"},
    {"wait4", posix_wait4, PY_PARSE, "(process: int, options: int) -> tuple"},
    {"waitpid", posix_waitpid, PY_PARSE, "(process: int, options: int) -> tuple"},
    {"WCOREDUMP", posix_coredump, PY_PARSE, "(status: int) -> bool"},
    {"WIFCONTINUED", posix_continued, PY_PARSE, "(status: int) -> bool"},
    {"WIFEXITED", posix_exited, PY_PARSE, "(status: int) -> bool"},
    {"WIFSIGNALED", posix_signaled, PY_PARSE, "(status: int) -> bool"},
    {"WIFSTOPPED", posix_stopped, PY_PARSE, "(status: int) -> bool"},
    {"WEXITSTATUS", posix_exit_status, PY_PARSE, "(status: int) -> int"},
    {"WSTOPSIG", posix_exit_status, PY_PARSE, "(status: int) -> int"},
    {"WTERMSIG", posix_end_signal, PY_PARSE, "(status: int) -> int"},
    {0},
};
