/* The module _warnings. */
#include "runtime/objects/module.h"
#include "runtime/modules/warnings/warnings.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"

static PyObject *warnings_warn(PyObject *self, const PyArg *args) {
    int is_instance = PyObject_IsInstance(args[0].o, PyExc_Warning);
    if (is_instance < 0)
        return NULL;
    Py_AUTO PyObject *category = Py_NewRef(is_instance ? (PyObject *)Py_TYPE(args[0].o)
                                           : args[1].o ? args[1].o
                                                       : PyExc_UserWarning);
    int fits = PyObject_IsSubclass(category, PyExc_Warning);
    if (fits <= 0)
        return fits < 0 ? NULL : PyErr_Format(PyExc_ValueError, "category is not a subclass of Warning");
    return Py_NoneUnlessFailed(PyWarning_IssueFromFrame(args[0].o, category, args[2].i));
}

/* The line as the module's loader has it. NULL with no exception set if there is no loader or no source. */
static PyObject *line_from_loader(PyObject *globals, long line) {
    if (!globals || !PyDict_Check(globals))
        return NULL;
    Py_AUTO PyObject *loader = Py_XNewRef(PyDict_LendQuietly(globals, PY_ID(__loader__)));
    Py_AUTO PyObject *name = Py_XNewRef(PyDict_LendQuietly(globals, PY_ID(__name__)));
    if (!loader || !name || !PyObject_HasAttr(loader, PY_ID(get_source)))
        return NULL;
    Py_AUTO PyObject *source = PyObject_CallMethod(loader, PY_ID(get_source), PY_ARGS(name));
    if (!source || source == Py_None)
        return NULL;
    Py_AUTO PyObject *lines =
        PyObject_CallMethod((PyObject *)&PyString_Type, PY_ID(splitlines), PY_ARGS(source));
    return lines ? PySequence_GetItem(lines, line - 1) : NULL;
}

static PyObject *warnings_warn_explicit(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *line = line_from_loader(args[6].o, args[3].i);
    if (PyErr_Occurred())
        return NULL;
    return Py_NoneUnlessFailed(PyWarning_Issue(
        &(PyWarning){args[0].o, args[1].o, args[2].o, (int)args[3].i, args[4].o, args[5].o, line}));
}

static PyMethodDef functions[] = {
    {"warn", warnings_warn, PY_KEYWORDS,
     "(message: text, category: class = _, stacklevel: ssize = 1) -> None"},
    {"warn_explicit", warnings_warn_explicit, PY_KEYWORDS,
     "(message: text, category: class, filename: text, lineno: int, module: name = _, registry: mapping = _, "
     "module_globals: mapping = _) -> None"},
    {0},
};

static int populate(PyObject *module) {
    if (PyModule_AddStealing(module, "filters", PyWarnings_Filters()) < 0 ||
        PyModule_AddStealing(module, "once_registry", PyWarnings_OnceRegistry()) < 0)
        return -1;
    return PyModule_AddStealing(module, "default_action", PyWarnings_DefaultAction());
}

PY_MODULE(warnings) = {"_warnings", "The native part of the warnings machinery.", functions, populate};
