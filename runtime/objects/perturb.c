#include "runtime/objects/perturb.h"

#include "runtime/core/errors.h"
#include "runtime/core/gc.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/module.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

#include <string.h>

/* A list of the objects whose death is put off. */
static PyObject *kept PY_ROOT;
static PyObject *retired PY_ROOT;
static bool allows_deaths;
static uint64_t numbers_perturbed;

PY_HOOK(PY_AT_RESET, forget_perturbed_numbers) {
    numbers_perturbed = 0;
}

/* One more, one less, and then by another amount each time, so that differences of two results change too.
 * One variant also doubles it, for a program that looks only at its magnitude. */
static PyObject *other_number(PyObject *number) {
    unsigned variant = py_perturbation.variant;
    long change = variant < 2 ? 1 - 2 * (long)variant : 1 + (long)(Py_Scramble(numbers_perturbed++) % 4096);
    unsigned long low_bits = PyInt_AsUnsignedLongMask(number);
    return PyErr_Occurred() ? NULL : PyInt_FromLong((long)(low_bits * (variant == 3 ? 2 : 1) + change));
}

/* The texts share no token with each other, so that none is taken for a stable part of the line. */
static PyObject *other_text(void) {
    static const char *const texts[] = {"Otherwise", "it's", ""};
    return PyString_FromString(texts[py_perturbation.variant % Py_COUNT(texts)]);
}

static PyObject *other_doc(void) {
    unsigned variant = py_perturbation.variant;
    /* A program may cut a long one short. */
    char long_text[2000] = "Put\nanother\nway";
    memset(long_text + strlen(long_text), 'y', sizeof long_text - strlen(long_text) - 1);
    return variant == 2 ? PyString_FromString(long_text) : variant == 3 ? Py_NewRef(Py_None) : other_text();
}

static PyObject *other_items(PyObject *value) {
    bool is_longer = py_perturbation.variant % 2;
    Py_AUTO PyObject *list = is_longer ? PySequence_List(value) : PyList_New(0);
    if (!list || (is_longer && PyList_Append(list, Py_SIZE(list) ? PyList_ITEMS(list)[0] : Py_None) < 0))
        return NULL;
    return PyList_Check(value) ? take(list) : PyList_AsTuple(list);
}

static PyObject *other_fields(PyObject *tuple) {
    Py_AUTO PyObject *list = Py_CheckStack() < 0 ? NULL : PyList_New(0);
    for (Py_ssize_t i = 0; list && i < Py_SIZE(tuple); i++) {
        if (PyList_AppendStealing(list, PyPerturb_ValueStealing(true, Py_NewRef(PyTuple_ITEMS(tuple)[i]))) <
            0)
            return NULL;
    }
    return list ? PyList_AsTuple(list) : NULL;
}

PyObject *PyPerturb_ValueStealing(bool perturbs, PyObject *given) {
    if (!perturbs || !given)
        return given;
    Py_AUTO PyObject *value = given;
    if (PyBool_Check(value))
        return PyBool_FromLong(value == Py_False);
    if (PyInt_CheckExact(value) || PyLong_CheckExact(value))
        return other_number(value);
    if (PyList_CheckExact(value) || (PyTuple_CheckExact(value) && py_perturbation.variant % 4 >= 2))
        return other_items(value);
    if (PyTuple_CheckExact(value))
        return other_fields(value);
    return PyDict_CheckExact(value) ? PyDict_New() : other_text();
}

PyObject *PyPerturb_DocStealing(bool perturbs, PyObject *doc) {
    if (!perturbs || !doc)
        return doc;
    Py_DECREF(doc);
    return other_doc();
}

PyObject *PyPerturb_MessageStealing(PyObject *message) {
    if (!message || !Py_IsPerturbed(PY_FLAG_WORDING))
        return message;
    Py_DECREF(message);
    return other_text();
}

static bool holds_data(PyObject *type, PyObject *value) {
    if (type == PyExc_MemoryError || type == PyExc_SystemExit || !PyType_Check(type) || Py_IsStopped() ||
        (value && PyExceptionInstance_Check(value)))
        return true;
    PyObject *const with_fields[] = {PyExc_KeyError, PyExc_EnvironmentError, PyExc_SyntaxError,
                                     PyExc_UnicodeError};
    for (int i = 0; i < Py_COUNT(with_fields); i++) {
        if (value && PyTuple_Check(value) &&
            PyType_IsSubtype((PyTypeObject *)type, (PyTypeObject *)with_fields[i]))
            return true;
    }
    return false;
}

/* The last two variants have no argument, and two. */
void PyPerturb_RaisedMessage(void) {
    enum { NO_ARGUMENT = 2, TWO_ARGUMENTS = 3 };
    Py_AUTO_ERROR raised = PyErr_Fetch();
    if (raised.type && !holds_data(raised.type, raised.value)) {
        unsigned variant = py_perturbation.variant;
        Py_STEAL_INTO(raised.value, variant == NO_ARGUMENT ? NULL
                                    : variant == TWO_ARGUMENTS
                                        ? Py_BuildValue("ii", 0, 1)
                                        : PyPerturb_MessageStealing(Py_NewRef(Py_None)));
    }
    if (!PyErr_Occurred())
        PyErr_RestoreStealing(&raised);
}

int PyPerturb_NativeModule(PyObject *module) {
    /* The first and the last of these sort around every real name. */
    static const char *const names[] = {"0other", "__doc__", "__file__", "~other"};
    if (!Py_IsPerturbed(PY_FLAG_INTERNALS))
        return 0;
    ((PyDictObject *)PyModule_LendDict(module))->ma_address_keys = true;
    for (int i = 0; i < Py_COUNT(names); i++) {
        if (PyModule_AddStealing(module, names[i],
                                 strcmp(names[i], "__doc__") == 0 ? other_doc() : other_text()) < 0)
            return -1;
    }
    return 0;
}

bool PyPerturb_PutOffDeath(PyObject *op) {
    if (!Py_FlagAndPerturb(PY_FLAG_FINALISER) || allows_deaths)
        return false;
    PyErrState raised = PyErr_Fetch();
    bool is_kept = (kept || (kept = PyList_New(0))) && PyList_Append(kept, op) == 0;
    PyErr_RestoreStealing(&raised);
    return is_kept;
}

void PyPerturb_AllowDeaths(void) {
    if (!kept || allows_deaths || py_perturbation.variant % 2 == 0)
        return;
    allows_deaths = true;
    for (Py_ssize_t i = Py_SIZE(kept) - 1; i >= 0; i--) {
        if (Py_REFCNT(PyList_ITEMS(kept)[i]) == 1)
            Py_STEAL_INTO(PyList_ITEMS(kept)[i], Py_NewRef(Py_None));
    }
    allows_deaths = false;
}

bool PyPerturb_Traces(void) {
    enum { FIRST_TRACING_VARIANT = 2 };
    return Py_IsPerturbed(PY_FLAG_FINALISER) && py_perturbation.variant >= FIRST_TRACING_VARIANT;
}

/* The list becomes a cycle, and so garbage, with all that only it holds. */
Py_ssize_t PyPerturb_Trace(void) {
    if (allows_deaths)
        return 0;
    if (kept && PyList_Append(kept, kept) < 0)
        return -1;
    Py_CLEAR(kept);
    allows_deaths = true;
    Py_ssize_t found = PyGC_Collect(PY_GC_GENERATIONS - 1);
    allows_deaths = false;
    return found;
}

int PyPerturb_Retire(PyObject *op) {
    return retired || (retired = PyList_New(0)) ? PyList_Append(retired, op) : -1;
}
