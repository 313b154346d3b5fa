/* Finds the place that a warning is about, and lets the runtime issue its own. */
#include "runtime/modules/warnings/warnings.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/vm/frame.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/sys.h"

#include <strings.h>

static PyObject *registry_of(PyObject *globals) {
    PyObject *existing = PyDict_LendQuietly(globals, PY_ID(__warningregistry__));
    Py_AUTO PyObject *registry = existing ? Py_NewRef(existing) : PyDict_New();
    if (!existing && registry && PyDict_SetItem(globals, PY_ID(__warningregistry__), registry) < 0)
        return NULL;
    return take(registry);
}

static PyObject *filename_of(PyObject *globals, PyObject *module) {
    PyObject *file = PyDict_LendQuietly(globals, PY_ID(__file__));
    if (file && PyString_Check(file)) {
        const char *end = PyString_AS_STRING(file) + Py_SIZE(file);
        bool compiled =
            Py_SIZE(file) >= 4 && (strcasecmp(end - 4, ".pyc") == 0 || strcasecmp(end - 4, ".pyo") == 0);
        return PyString_FromStringAndSize(PyString_AS_STRING(file), Py_SIZE(file) - compiled);
    }
    PyObject *argv = PySys_Lend(PY_ID(argv));
    if (!PyString_Check(module) || !PyString_EqualsText(module, "__main__") || !argv || !PyList_Check(argv) ||
        !Py_SIZE(argv))
        return Py_NewRef(module);
    Py_AUTO PyObject *script = Py_NewRef(PyList_ITEMS(argv)[0]);
    int named = PyObject_IsTrue(script);
    return named < 0 ? NULL : Py_NewRef(named ? script : module);
}

int PyWarning_IssueFromFrame(PyObject *message, PyObject *category, Py_ssize_t stack_level) {
    PyFrameObject *frame = py_thread.frame;
    /* CPython counts down first, so the least level wraps around. */
    for (size_t left = (size_t)stack_level - 1; frame && (Py_ssize_t)left > 0; left--)
        frame = frame->f_back;
    int line = frame ? PyFrame_GetLineNumber(frame) : 1;
    Py_AUTO PyObject *globals = Py_XNewRef(frame ? frame->f_globals : PySys_LendDict());
    if (!globals)
        return 0;
    Py_AUTO PyObject *registry = registry_of(globals);
    PyObject *name = PyDict_LendQuietly(globals, PY_ID(__name__));
    Py_AUTO PyObject *module = Py_NewRef(name ? name : PY_STR("<string>"));
    Py_AUTO PyObject *filename = registry ? filename_of(globals, module) : NULL;
    return filename ? PyWarning_Issue(&(PyWarning){message, category, filename, line, module, registry}) : -1;
}

int PyErr_Warn(PyObject *category, int stack_level, const char *format, ...) {
    if (!PyInterpreter_IsOpen() || Py_IsPerturbed(PY_FLAG_WORDING))
        return 0;
    va_list arguments;
    va_start(arguments, format);
    Py_AUTO PyObject *message = PyString_FromFormatV(format, arguments);
    va_end(arguments);
    return message ? PyWarning_IssueFromFrame(message, category, stack_level) : -1;
}

int PyErr_WarnExplicit(PyObject *category, const char *message, const char *filename, int line) {
    if (!PyInterpreter_IsOpen() || Py_IsPerturbed(PY_FLAG_WORDING))
        return 0;
    Py_AUTO PyObject *text = PyString_FromString(message);
    Py_AUTO PyObject *path = text ? PyString_FromString(filename) : NULL;
    return path ? PyWarning_Issue(&(PyWarning){text, category, path, line}) : -1;
}
