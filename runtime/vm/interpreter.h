/* The interpreter of one run: sys, __builtin__ and __main__, and running a program as python2.7 would.
 *
 *     PyCore_Start();
 *     for each input:
 *         PyCore_BeginRun(&limits);
 *         if (PyInterpreter_Open(&config) == 0)
 *             status = PyInterpreter_RunSource(source, size, "program.py");
 *         PyInterpreter_Close();
 *         ... read py_budget.stop and py_flags ...
 *         PyCore_Reset();
 */
#pragma once

#include "runtime/core/object.h"

/* The CPython whose behaviour is the specification. */
#define PY_VERSION "2.7.18"

/* Receives what the program writes to its standard output (1) and standard error (2). */
typedef void (*PyOutputSink)(void *context, int stream, const char *bytes, size_t size);

/* Zero is the default of every field. The counts say how often the flag was given. */
typedef struct {
    int argc;
    char *const *argv;      /* sys.argv; [''] if there is none */
    const char *executable; /* sys.executable */
    const char *library;    /* the folder of the pure-Python library, or NULL to run without it */
    const char *path;       /* PYTHONPATH */
    int warning_count;
    char *const *warnings;                          /* -W */
    int inspect, interactive, optimize, verbose;    /* -i, -O, -v */
    int tabcheck, bytes_warning;                    /* -t, -b */
    int division_warning;                           /* -Qwarn is 1 and -Qwarnall 2 */
    bool division_new, unbuffered;                  /* -Qnew, -u */
    bool no_site, no_user_site, ignore_environment; /* -S, -s, -E */
    bool dont_write_bytecode;                       /* -B */
    /* With a sink, the standard streams are not the host's: output is charged and captured, and input is
     * empty. */
    PyOutputSink sink;
    void *sink_context;
} PyConfig;

/* The open interpreter's configuration; all zero while none is open. */
extern PyConfig py_config;

/* Makes the modules, and imports `site` if there is a library and no_site is not set. */
int PyInterpreter_Open(const PyConfig *config);
/* Whether modules exist. Without them, warnings are dropped and only native codecs are found. */
bool PyInterpreter_IsOpen(void);

/* Run a script in __main__: the bytes of a source file, or a code object. An uncaught exception is printed to
 * sys.stderr. They return the exit status, which means nothing if the run was stopped. */
int PyInterpreter_RunSource(const char *source, Py_ssize_t size, const char *filename);
int PyInterpreter_RunCode(PyObject *code);
/* The same with a __file__ of the caller's choice. NULL for `code` reports the exception that is raised. */
int PyInterpreter_RunScript(PyObject *code, const char *filename);
/* For other ways to run a program: the dict of __main__, and what follows the run. */
PyObject *PyInterpreter_LendMain(void);
int PyInterpreter_Conclude(bool succeeded);

/* Calls that function of the module threading, if it is loaded. Never raises. */
void PyInterpreter_TellThreading(PyObject *function);

/* What python2.7 does at exit: waiting for threads, sys.exitfunc, flushing, and tearing modules down in its
 * order, with finalisers. Returns 0, or the status that sys.exitfunc asked to exit with. */
int PyInterpreter_Close(void);
