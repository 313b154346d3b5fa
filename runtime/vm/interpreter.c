#include "runtime/vm/interpreter.h"

#include "runtime/compiler/compile.h"
#include "runtime/core/gc.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/threads.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/code.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/module.h"
#include "runtime/objects/special_methods.h"
#include "runtime/objects/str.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/import.h"
#include "runtime/vm/report.h"
#include "runtime/vm/sys.h"

PyConfig py_config;

PY_HOOK(PY_AT_RESET, forget_config) {
    py_config = (PyConfig){0};
}

bool PyInterpreter_IsOpen(void) {
    return PyImport_LendModules();
}

static int import(const char *name) {
    Py_AUTO PyObject *module = PyImport_ImportModule(name);
    return module ? 0 : -1;
}

int PyInterpreter_Open(const PyConfig *config) {
    py_config = *config;
    Py_AUTO PyObject *builtins = PyImport_Open() < 0 ? NULL : PyBuiltins_Create();
    if (!builtins || PyImport_Register("__builtin__", builtins) < 0)
        return -1;
    Py_AUTO PyObject *sys = PySys_Create(PyImport_LendModules());
    if (!sys || PyImport_Register("sys", sys) < 0 || PyImport_InstallHooks() < 0)
        return -1;
    PyObject *main = PyImport_LendModule("__main__");
    if (!main || PyModule_Add(main, "__builtins__", builtins) < 0)
        return -1;
    if (config->library && (config->warning_count || config->bytes_warning) && import("warnings") < 0)
        return -1;
    return config->library && !config->no_site ? import("site") : 0;
}

PyObject *PyInterpreter_LendMain(void) {
    PyObject *main = PyImport_LendModule("__main__");
    return main ? PyModule_LendDict(main) : NULL;
}

int PyInterpreter_Conclude(bool succeeded) {
    int status = 0;
    if (!succeeded)
        PyErr_Report(&status);
    else if (Py_FlushLine() < 0)
        PyErr_Clear();
    return status;
}

/* __file__ is there only while the script runs, unless it ends by SystemExit. */
int PyInterpreter_RunScript(PyObject *code, const char *filename) {
    Py_AUTO PyObject *globals = code ? Py_XNewRef(PyInterpreter_LendMain()) : NULL;
    Py_AUTO PyObject *name = globals ? PyString_FromString(filename) : NULL;
    if (!name || PyDict_SetItem(globals, PY_ID(__file__), name) < 0)
        return PyInterpreter_Conclude(false);
    Py_AUTO PyObject *result = PyEval_EvalCode(code, globals, globals);
    bool exiting = !result && PyErr_ExceptionMatches(PyExc_SystemExit);
    int status = PyInterpreter_Conclude(result);
    if (!exiting && PyDict_DelItem(globals, PY_ID(__file__)) < 0)
        PyErr_Clear();
    return status;
}

int PyInterpreter_RunSource(const char *source, Py_ssize_t size, const char *filename) {
    Py_AUTO PyObject *code =
        PyCompile_Source(&(PySource){source, size, filename, PY_MODE_EXEC, PY_FROM_FILE}, &(int){0});
    return PyInterpreter_RunScript(code, filename);
}

int PyInterpreter_RunCode(PyObject *code) {
    return PyInterpreter_RunScript(code, PyString_AS_STRING(((PyCodeObject *)code)->co_filename));
}

void PyInterpreter_TellThreading(PyObject *function) {
    PyObject *modules = PyImport_LendModules();
    Py_AUTO PyObject *threading = modules ? Py_XNewRef(PyDict_LendQuietly(modules, PY_ID(threading))) : NULL;
    if (threading && Py_StatusStealing(PyObject_CallMethod(threading, function, PY_NO_ARGS)) < 0)
        PyErr_WriteUnraisable(threading);
}

int PyInterpreter_Close(void) {
    int status = 0;
    PyErr_Clear();
    PyInterpreter_TellThreading(PY_ID(_shutdown));
    Py_AUTO PyObject *function = Py_XNewRef(PySys_Lend(PY_ID(exitfunc)));
    if (function && PySys_Set(PY_ID(exitfunc), NULL) == 0) {
        Py_AUTO PyObject *result = PyObject_Call(function, PY_NO_ARGS);
        if (!result && !PyErr_ExceptionMatches(PyExc_SystemExit))
            PySys_WriteStderr("Error in sys.exitfunc:\n");
        if (!result && !PyErr_Report(&status))
            status = 0;
    }
    Py_CLEAR(function);
    if (Py_FlushLine() < 0)
        PyErr_Clear();
    py_run_signal_handlers = NULL;
    /* CPython lets them run on among modules that are torn down, and then shows their exceptions. */
    if (py_other_threads && Py_IsPerturbed(PY_FLAG_SCHEDULE))
        PySys_WriteRealStderr("A thread outlives the program.\n");
    PyThreads_Close();
    PyGC_Collect(PY_GC_GENERATIONS - 1);
    /* Clearing the builtins shows no one their order. */
    if (PyImport_LendBuiltins())
        ((PyDictObject *)PyImport_LendBuiltins())->ma_address_keys = false;
    if (PyInterpreter_IsOpen())
        PyImport_Cleanup();
    PyErrState_Clear(&py_thread.handled);
    PySys_Close();
    PyErr_Clear();
    return status;
}
