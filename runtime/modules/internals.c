/* The module _internals, which shows the runtime's data structures to a person at the prompt. */
#include "runtime/core/nondeterminism.h"
#include "runtime/core/pool.h"
#include "runtime/modules/own.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/str.h"

static PyObject *internals_pools(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *rows = PyList_New(0);
    const PyPool *pool;
    for (Py_ssize_t i = 0; rows && (pool = PyPool_At(i)); i++) {
        if (PyList_AppendStealing(
                rows, Py_BuildValue("slll", pool->name, pool->size, pool->free_count, pool->block_count)) < 0)
            return NULL;
    }
    return take(rows);
}

static PyObject *internals_intern_state(PyObject *self, const PyArg *args) {
    static const char *const names[] = {
        [SSTATE_INTERNED_MORTAL] = "mortal", [SSTATE_INTERNED_IMMORTAL] = "immortal"};
    return Py_BuildValue("s", names[((PyStringObject *)args[0].o)->ob_sstate]);
}

static PyObject *internals_list_capacity(PyObject *self, const PyArg *args) {
    return Py_BuildValue("l", ((PyListObject *)args[0].o)->allocated);
}

static PyObject *internals_dict_slots(PyObject *self, const PyArg *args) {
    PyDictObject *dict = (PyDictObject *)args[0].o;
    Py_AUTO PyObject *slots = PyList_New(0);
    for (Py_ssize_t i = 0; slots && i <= dict->ma_mask; i++) {
        const PyDictEntry *entry = &dict->ma_table[i];
        PyObject *slot = entry->me_value
                             ? Py_BuildValue("lOO", entry->me_hash, entry->me_key, entry->me_value)
                             : Py_BuildValue("s", entry->me_key ? "dummy" : NULL);
        if (PyList_AppendStealing(slots, slot) < 0)
            return NULL;
    }
    return take(slots);
}

static PyObject *internals_dict_counts(PyObject *self, const PyArg *args) {
    PyDictObject *dict = (PyDictObject *)args[0].o;
    return Py_BuildValue("lll", dict->ma_used, dict->ma_fill, dict->ma_mask);
}

static PyObject *internals_totals(PyObject *self, const PyArg *args) {
    if (!PY_IS_CHECKED)
        return PyErr_Format(PyExc_RuntimeError, "only a checked build counts references: use py27-asan");
    return Py_BuildValue("ll", py_totals.objects, py_totals.references);
}

/* The oracle sets limits, and a program that it judges must not be able to hide its flags. */
static PyObject *internals_take_marks(PyObject *self, const PyArg *args) {
    long marks = py_flags;
    if (!py_budget.limited)
        py_flags = 0;
    return Py_BuildValue("l", marks);
}

static PyMethodDef functions[] = {
    {"pools", internals_pools, PY_FIXED | PY_INTERNALS, "() -> list"},
    {"intern_state", internals_intern_state, PY_PARSE | PY_INTERNALS, "(text: str!) -> any"},
    {"list_capacity", internals_list_capacity, PY_PARSE | PY_INTERNALS, "(items: list!) -> int"},
    {"dict_slots", internals_dict_slots, PY_PARSE | PY_INTERNALS, "(table: dict!) -> list"},
    {"dict_counts", internals_dict_counts, PY_PARSE | PY_INTERNALS, "(table: dict!) -> tuple"},
    {"totals", internals_totals, PY_FIXED | PY_INTERNALS, "() -> tuple"},
    {"take_marks", internals_take_marks, PY_FIXED, "() -> int"},
    {0},
};

/* The reference has no such module, so even importing it is a question about the implementation. */
int PyModule_FlagAsOwn(PyObject *module) {
    Py_KNOWN_DIFFERENCE(internals_module);
    return 0;
}

PY_MODULE(internals) = {"_internals", "Pools, interning, list capacity, dict slots and reference totals.",
                        functions, PyModule_FlagAsOwn};
