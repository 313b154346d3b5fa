/* Pickling what is found by its name, old-style instances, and objects that reduce themselves. */
#include "runtime/core/ignore.h"
#include "runtime/modules/cpickle/pickler.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/vm/import.h"

/* Raises PicklingError. The format has a %s for each of the tuple's items. */
static int refuse(const char *format, PyObject *stolen) {
    Py_AUTO PyObject *values = stolen;
    Py_AUTO PyObject *text = values ? PyString_FromString(format) : NULL;
    Py_AUTO PyObject *message = text ? PyString_Format(text, values) : NULL;
    if (message)
        PyErr_SetObject(pickle_saving_error, message);
    return -1;
}

/* Its __module__, or else that of the first module that has it under this name. */
static PyObject *home_of(PyObject *op, PyObject *name) {
    PyObject *home = PyObject_FindAttr(op, PY_ID(__module__)), *modules = PyImport_LendModules(), *key,
             *module;
    if (home || PyErr_Occurred())
        return home;
    for (Py_ssize_t position = 0; modules && PyDict_LendNext(modules, &position, &key, &module);) {
        if (!PyString_Check(key) || PyString_Equal(key, PY_ID(__main__)))
            continue;
        Py_AUTO PyObject *entry = PyTuple_Of(key, module);
        Py_AUTO PyObject *found = entry ? PyObject_FindAttr(module, name) : NULL;
        if (found == op || PyErr_Occurred())
            return found ? Py_NewRef(key) : NULL;
    }
    return Py_NewRef(PY_ID(__main__));
}

static int emit_name(Pickler *self, PickleOpcode opcode, PyObject *home, PyObject *name) {
    const char *first = PyString_LendBytes(home, NULL),
               *second = first ? PyString_LendBytes(name, NULL) : NULL;
    return second ? PyBuilder_AppendFormat(&self->out, "%c%s\n%s\n", opcode, first, second) : -1;
}

static int check_name(PyObject *op, PyObject *home, PyObject *name) {
    if (!PyBaseString_Check(home))
        return PyErr_Fail(PyExc_TypeError, "expected string or Unicode object, %s found", Py_TYPE_NAME(home));
    const char *text = PyString_LendBytes(home, NULL);
    Py_AUTO PyObject *module = text ? PyImport_ImportModule(text) : NULL;
    Py_AUTO PyObject *found = module ? PyObject_GetAttr(module, name) : NULL;
    if (found == op || !text || PyErr_Ignore() < 0)
        return found == op ? 0 : -1;
    if (!module)
        return refuse("Can't pickle %s: import of module %s failed", PyTuple_Of(op, home));
    return refuse(found ? "Can't pickle %s: it's not the same object as %s.%s"
                        : "Can't pickle %s: attribute lookup %s.%s failed",
                  PyTuple_Of(op, home, name));
}

int pickler_save_global(Pickler *self, PyObject *op, PyObject *given) {
    Py_AUTO PyObject *name = given ? Py_NewRef(given) : PyObject_GetAttr(op, PY_ID(__name__));
    Py_AUTO PyObject *home = name ? home_of(op, name) : NULL;
    Py_AUTO PyObject *key = home && check_name(op, home, name) == 0 ? PyTuple_Of(home, name) : NULL;
    PyObject *registered = key && self->protocol >= 2 ? PyDict_Lend(pickle_extension_codes, key) : NULL;
    if (!registered)
        return PyErr_Occurred() || emit_name(self, GLOBAL, home, name) < 0 ? -1 : pickler_remember(self, op);
    long code = PyInt_Check(registered) ? PyInt_AS_LONG(registered) : 0;
    if (code <= 0 || code > INT32_MAX)
        return refuse("Can't pickle %s: extension code %s is out of range", PyTuple_Of(op, registered));
    return code <= UINT8_MAX    ? pickler_emit_number(self, EXT1, code, 1)
           : code <= UINT16_MAX ? pickler_emit_number(self, EXT2, code, 2)
                                : pickler_emit_number(self, EXT4, code, 4);
}

/* The result of a method; NULL with no exception set if there is none. */
static PyObject *call_optional(PyObject *op, PyObject *name) {
    Py_AUTO PyObject *method = PyObject_FindAttr(op, name);
    return method ? PyObject_Call(method, PY_NO_ARGS) : NULL;
}

static int save_initial_arguments(Pickler *self, PyObject *op) {
    Py_AUTO PyObject *arguments = call_optional(op, PY_ID(__getinitargs__));
    Py_ssize_t count = arguments ? PyObject_Size(arguments) : 0;
    for (Py_ssize_t i = 0; i < count; i++) {
        Py_AUTO PyObject *argument = PySequence_GetItem(arguments, i);
        if (!argument || pickler_save(self, argument, 0) < 0)
            return -1;
    }
    return PyErr_Occurred() ? -1 : 0;
}

static int save_state(Pickler *self, PyObject *state) {
    return pickler_save(self, state, 0) < 0 ? -1 : pickler_emit(self, BUILD);
}

int pickler_save_instance(Pickler *self, PyObject *op, bool shared) {
    Py_AUTO PyObject *cls = pickler_emit(self, MARK) < 0 ? NULL : PyObject_GetAttr(op, PY_ID(__class__));
    if (!cls || (self->binary && pickler_save(self, cls, 0) < 0) || save_initial_arguments(self, op) < 0)
        return -1;
    Py_AUTO PyObject *name = self->binary ? NULL : PyObject_GetAttr(cls, PY_ID(__name__));
    Py_AUTO PyObject *home = name ? home_of(cls, name) : NULL;
    if (PyErr_Occurred() || (home ? emit_name(self, INST, home, name) : pickler_emit(self, OBJ)) < 0)
        return -1;
    Py_AUTO PyObject *getter = PyObject_FindAttr(op, PY_ID(__getstate__));
    Py_AUTO PyObject *state = getter             ? PyObject_Call(getter, PY_NO_ARGS)
                              : PyErr_Occurred() ? NULL
                                                 : PyObject_GetAttr(op, PY_ID(__dict__));
    if (!state || ((shared || getter) && pickler_remember(self, op) < 0))
        return -1;
    return save_state(self, state);
}

enum { CALLABLE, ARGUMENTS, STATE, ITEMS, PAIRS, PARTS };

/* Parts that are None or absent are left NULL, from STATE on. */
static int split_reduction(PyObject *reduction, PyObject *reducer, PyObject **parts) {
    if (!PyTuple_Check(reduction))
        return refuse("Value returned by %s must be string or tuple", PyTuple_Of(reducer));
    if (Py_SIZE(reduction) < STATE || Py_SIZE(reduction) > PARTS)
        return refuse("tuple returned by %s must contain 2 through 5 elements", PyTuple_Of(reducer));
    for (int i = 0; i < Py_SIZE(reduction); i++) {
        PyObject *part = PyTuple_ITEMS(reduction)[i];
        parts[i] = i >= STATE && part == Py_None ? NULL : part;
        if (i == ARGUMENTS && !PyTuple_Check(part))
            return refuse("Second element of tuple returned by %s must be a tuple", PyTuple_Of(reducer));
        if (i >= ITEMS && parts[i] && !PyIter_Check(part))
            return refuse("%s element of tuple returned by %s must be an iterator, not %s",
                          Py_BuildValue("sOs", i == ITEMS ? "Fourth" : "Fifth", reducer, Py_TYPE_NAME(part)));
    }
    return 0;
}

static int save_new(Pickler *self, PyObject *op, PyObject *arguments) {
    if (Py_SIZE(arguments) == 0)
        return PyErr_Fail(pickle_saving_error, "__newobj__ arglist is empty");
    PyObject *cls = PyTuple_ITEMS(arguments)[0];
    if (!PyObject_HasAttr(cls, PY_ID(__new__)))
        return PyErr_Fail(pickle_saving_error, "args[0] from __newobj__ args has no __new__");
    Py_AUTO PyObject *actual = PyObject_FindAttr(op, PY_ID(__class__));
    if (actual != cls)
        return PyErr_Occurred()
                   ? -1
                   : PyErr_Fail(pickle_saving_error, "args[0] from __newobj__ args has the wrong class");
    Py_AUTO PyObject *rest =
        pickler_save(self, cls, 0) < 0 ? NULL : PyTuple_GetSlice(arguments, 1, Py_SIZE(arguments));
    return !rest || pickler_save(self, rest, 0) < 0 ? -1 : pickler_emit(self, NEWOBJ);
}

static int save_call(Pickler *self, PyObject *op, PyObject *callable, PyObject *arguments) {
    Py_AUTO PyObject *name = self->protocol >= 2 ? PyObject_FindAttr(callable, PY_ID(__name__)) : NULL;
    if (name && PyString_Check(name) && PyString_Equal(name, PY_ID(__newobj__)))
        return save_new(self, op, arguments);
    if (PyErr_Occurred() || pickler_save(self, callable, 0) < 0 || pickler_save(self, arguments, 0) < 0)
        return -1;
    return pickler_emit(self, REDUCE);
}

static int save_reduction(Pickler *self, PyObject *op, PyObject *reduction, PyObject *reducer, bool shared) {
    if (PyString_Check(reduction))
        return pickler_save_global(self, op, reduction);
    PyObject *parts[PARTS] = {0};
    if (split_reduction(reduction, reducer, parts) < 0 ||
        save_call(self, op, parts[CALLABLE], parts[ARGUMENTS]) < 0)
        return -1;
    /* If its arguments led back to it, the object that was made then takes the place of this one. */
    int recalled = pickler_try_recall(self, op, (char[]){POP, 0});
    if (recalled < 0 || (!recalled && shared && pickler_remember(self, op) < 0) ||
        (parts[ITEMS] && pickler_fill(self, parts[ITEMS], false) < 0) ||
        (parts[PAIRS] && pickler_fill(self, parts[PAIRS], true) < 0))
        return -1;
    return parts[STATE] ? save_state(self, parts[STATE]) : 0;
}

int pickler_save_reduced(Pickler *self, PyObject *op, bool shared) {
    Py_AUTO PyObject *reducer = Py_XNewRef(PyDict_LendQuietly(pickle_reducers, (PyObject *)Py_TYPE(op)));
    if (!reducer && PyType_Check(op))
        return pickler_save_global(self, op, NULL);
    Py_AUTO PyObject *argument = reducer ? Py_NewRef(op) : PyInt_FromLong(self->protocol);
    if (!reducer) {
        shared = true; /* by its bound method */
        reducer = argument ? PyObject_FindAttr(op, PY_ID(__reduce_ex__)) : NULL;
    }
    if (!reducer && !PyErr_Occurred()) {
        Py_CLEAR(argument);
        reducer = PyObject_GetAttr(op, PY_ID(__reduce__));
    }
    Py_AUTO PyObject *reduction =
        reducer ? PyObject_Call(reducer, &(PyArgs){&argument, argument != NULL}) : NULL;
    return reduction ? save_reduction(self, op, reduction, reducer, shared) : -1;
}
