/* The module gc. */
#include "runtime/core/gc.h"
#include "runtime/core/ignore.h"
#include "runtime/modules/constants.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/generator.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type_cache.h"
#include "runtime/vm/import.h"

static PyObject *gc_enable(PyObject *self, const PyArg *args) {
    py_gc.enabled = true;
    Py_RETURN_NONE;
}

static PyObject *gc_disable(PyObject *self, const PyArg *args) {
    py_gc.enabled = false;
    Py_RETURN_NONE;
}

static PyObject *gc_isenabled(PyObject *self, const PyArg *args) {
    return PyBool_FromLong(py_gc.enabled);
}

/* A collector that does not count references finalises cycles too, and leaves gc.garbage empty. */
static PyObject *collect_perturbed(int generation) {
    bool traces = PyPerturb_Traces();
    if (!traces)
        PyPerturb_AllowDeaths();
    Py_ssize_t found = traces ? PyPerturb_Trace() : PyGC_Collect(generation);
    PyObject *garbage = found < 0 ? NULL : PyGC_LendGarbage();
    Py_AUTO PyObject *spared = garbage ? PySequence_List(garbage) : NULL;
    if (!spared || PyList_SetSlice(garbage, 0, Py_SIZE(garbage), NULL) < 0 ||
        (traces && PyPerturb_Retire(spared) < 0))
        return NULL;
    for (Py_ssize_t i = 0; i < Py_SIZE(spared) && (traces || py_perturbation.variant % 2); i++) {
        Py_AUTO PyObject *op = Py_NewRef(PyList_ITEMS(spared)[i]);
        Py_XDECREF(PyObject_CallMethod(op, PyGen_Check(op) ? PY_ID(close) : PY_ID(__del__), PY_NO_ARGS));
        PyErr_Clear();
    }
    return PyInt_FromLong(py_perturbation.variant % 2 ? found + 1 : 0);
}

static PyObject *gc_collect(PyObject *self, const PyArg *args) {
    if (args[0].i < 0 || args[0].i >= PY_GC_GENERATIONS)
        return PyErr_Format(PyExc_ValueError, "invalid generation");
    if (Py_FlagAndPerturb(PY_FLAG_FINALISER))
        return collect_perturbed((int)args[0].i);
    /* Only CPython's collector has these generations. */
    return PyInt_FromLong(
        PyGC_Collect(Py_IsPerturbed(PY_FLAG_DETAIL) ? PY_GC_GENERATIONS - 1 : (int)args[0].i));
}

static PyObject *gc_set_debug(PyObject *self, const PyArg *args) {
    if (args[0].i & ~PY_GC_DEBUG_SAVEALL)
        Py_KNOWN_DIFFERENCE(gc_debug_output);
    py_gc.debug = (int)args[0].i;
    Py_RETURN_NONE;
}

static PyObject *gc_get_debug(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(py_gc.debug);
}

static PyObject *gc_set_threshold(PyObject *self, const PyArg *args) {
    for (int i = 0; i < PY_GC_GENERATIONS && args[i].o; i++)
        py_gc.generations[i].threshold = (int)args[i].i;
    Py_RETURN_NONE;
}

static PyObject *gc_get_threshold(PyObject *self, const PyArg *args) {
    const PyGeneration *each = py_gc.generations;
    return Py_BuildValue("iii", each[0].threshold, each[1].threshold, each[2].threshold);
}

static PyObject *gc_get_count(PyObject *self, const PyArg *args) {
    const PyGeneration *each = py_gc.generations;
    return Py_BuildValue("iii", each[0].count, each[1].count, each[2].count);
}

static PyObject *gc_is_tracked(PyObject *self, const PyArg *args) {
    return PyBool_FromLong(PyObject_IsGC(args[0].o) && PyGC_IsTracked(args[0].o));
}

typedef struct {
    const PyArgs *wanted;
    bool found;
} Search;

static void look_for(PyObject *op, void *arg) {
    Search *search = arg;
    for (Py_ssize_t i = 0; i < search->wanted->count; i++)
        search->found |= op == search->wanted->items[i];
}

/* A list or tuple that native code is still filling must not reach Python code. */
static bool is_whole(PyObject *op) {
    bool sequence = PyList_Check(op) || PyTuple_Check(op);
    for (Py_ssize_t i = 0; sequence && i < Py_SIZE(op); i++) {
        if (!PySequence_LendItems(op)[i])
            return false;
    }
    return true;
}

/* The tracked objects, or those of them that refer to any of `wanted`. */
static PyObject *tracked_objects(const PyArgs *wanted) {
    PyType_StopAllCaching();
    Py_AUTO PyObject *found = PyList_New(0);
    for (int i = 0; found && i < PY_GC_GENERATIONS; i++) {
        PyGC_Head *list = &py_gc.generations[i].objects;
        for (PyGC_Head *head = list->gc_next; head != list; head = head->gc_next) {
            PyObject *op = PyGC_ObjectOf(head);
            Search search = {wanted, !wanted};
            if (wanted)
                Py_TYPE(op)->tp_traverse(op, look_for, &search);
            if (Py_Charge(1) < 0 ||
                (search.found && op != found && is_whole(op) && PyList_Append(found, op) < 0))
                return NULL;
        }
    }
    return take(found);
}

static PyObject *gc_get_objects(PyObject *self, const PyArg *args) {
    return tracked_objects(NULL);
}

static PyObject *gc_get_referrers(PyObject *self, const PyArg *args) {
    return tracked_objects(&args[0].rest);
}

/* A dict of the baseline, such as a built-in type's, is left out: changing it would outlast the run. */
static void collect_referent(PyObject *op, void *list) {
    if (!PyErr_Occurred() && is_whole(op) && !(PyDict_Check(op) && PyGC_IsFrozen(op)))
        PyList_Append(list, op);
}

static PyObject *gc_get_referents(PyObject *self, const PyArg *args) {
    PyType_StopAllCaching();
    Py_AUTO PyObject *found = PyList_New(0);
    for (Py_ssize_t i = 0; found && i < args[0].rest.count; i++) {
        PyObject *op = args[0].rest.items[i];
        if (PyObject_IsGC(op))
            Py_TYPE(op)->tp_traverse(op, collect_referent, found);
    }
    return PyErr_Occurred() ? NULL : take(found);
}

static PyMethodDef functions[] = {
    {"enable", gc_enable, PY_FIXED, "() -> None"},
    {"disable", gc_disable, PY_FIXED, "() -> None"},
    {"isenabled", gc_isenabled, PY_FIXED, "() -> bool"},
    {"set_debug", gc_set_debug, PY_PARSE, "(flags: int) -> None"},
    {"get_debug", gc_get_debug, PY_FIXED, "() -> int"},
    {"get_count", gc_get_count, PY_FIXED | PY_INTERNALS, "() -> tuple"},
    {"set_threshold", gc_set_threshold, PY_PARSE, "(young: int, middle: int = _, old: int = _) -> None"},
    {"get_threshold", gc_get_threshold, PY_FIXED, "() -> tuple"},
    {"collect", gc_collect, PY_KEYWORDS, "?(generation: int = 2) -> int"},
    {"get_objects", gc_get_objects, PY_FIXED | PY_INTERNALS, "() -> list"},
    {"is_tracked", gc_is_tracked, PY_FIXED | PY_INTERNALS, "(object: any) -> bool"},
    {"get_referrers", gc_get_referrers, PY_PARSE | PY_INTERNALS, "(*objects: any) -> list"},
    {"get_referents", gc_get_referents, PY_PARSE | PY_INTERNALS, "(*objects: any) -> list"},
    {0},
};

static int populate(PyObject *module) {
    static const PyIntConstant flags[] = {
        {"DEBUG_STATS", 1},
        {"DEBUG_COLLECTABLE", 2},
        {"DEBUG_UNCOLLECTABLE", 4},
        {"DEBUG_INSTANCES", 8},
        {"DEBUG_OBJECTS", 16},
        {"DEBUG_SAVEALL", PY_GC_DEBUG_SAVEALL},
        {"DEBUG_LEAK", 2 | 4 | 8 | 16 | PY_GC_DEBUG_SAVEALL},
        {0},
    };
    if (PyImport_IncidentallyUnlessLoaded(PY_ID(time)) < 0 && PyErr_Ignore() < 0)
        return -1;
    PyObject *garbage = PyGC_LendGarbage();
    return !garbage || PyModule_Add(module, "garbage", garbage) < 0 ? -1
                                                                    : PyModule_AddConstants(module, flags);
}

PY_MODULE(gc) = {"gc", "The cycle collector.", functions, populate};
