/* object.__reduce__ and __reduce_ex__: taking an instance apart for pickle and copy. Protocols 0 and 1 are
 * the business of the module copy_reg. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/vm/import.h"

static PyObject *call_copy_reg(PyObject *name, const PyArgs *args) {
    Py_AUTO PyObject *function = PyImport_ImportAttribute("copy_reg", name);
    return function ? PyObject_Call(function, args) : NULL;
}

static PyObject *new_arguments(PyObject *self) {
    Py_AUTO PyObject *method = PyObject_FindAttr(self, PY_ID(__getnewargs__));
    if (!method)
        return PyErr_Occurred() ? NULL : PyTuple_New(0);
    Py_AUTO PyObject *args = PyObject_Call(method, PY_NO_ARGS);
    if (args && !PyTuple_Check(args))
        return PyErr_Format(PyExc_TypeError, "__getnewargs__ should return a tuple, not '%.200s'",
                            Py_TYPE_NAME(args));
    return take(args);
}

/* A list, or None. */
static PyObject *slot_names(PyObject *cls) {
    if (!PyType_Check(cls))
        Py_RETURN_NONE;
    PyObject *known = PyNamespace_Lend(((PyTypeObject *)cls)->tp_dict, PY_ID(__slotnames__));
    if (known && PyList_Check(known))
        return Py_NewRef(known);
    Py_AUTO PyObject *names = call_copy_reg(PY_ID(_slotnames), PY_ARGS(cls));
    if (names && names != Py_None && !PyList_Check(names))
        return PyErr_Format(PyExc_TypeError, "copy_reg._slotnames didn't return a list or None");
    return take(names);
}

/* A dict of those that are set. */
static PyObject *slot_values(PyObject *self, PyObject *cls) {
    Py_AUTO PyObject *names = slot_names(cls);
    Py_AUTO PyObject *values = names ? PyDict_New() : NULL;
    for (Py_ssize_t i = 0; values && names != Py_None && i < Py_SIZE(names); i++) {
        Py_AUTO PyObject *name = Py_NewRef(PyList_ITEMS(names)[i]);
        Py_AUTO PyObject *value = Py_Charge(1) < 0 ? NULL : PyObject_FindAttr(self, name);
        if (value ? PyDict_SetItem(values, name, value) < 0 : PyErr_Occurred())
            return NULL;
    }
    return take(values);
}

static PyObject *state_of(PyObject *self, PyObject *cls) {
    Py_AUTO PyObject *method = PyObject_FindAttr(self, PY_ID(__getstate__));
    if (method || PyErr_Occurred())
        return method ? PyObject_Call(method, PY_NO_ARGS) : NULL;
    Py_AUTO PyObject *dict = PyObject_FindAttr(self, PY_ID(__dict__));
    Py_AUTO PyObject *slots = PyErr_Occurred() ? NULL : slot_values(self, cls);
    if (!slots)
        return NULL;
    PyObject *state = dict ? dict : Py_None;
    return PyDict_Size(slots) ? PyTuple_Of(state, slots) : Py_NewRef(state);
}

/* (cls,) + its arguments */
static PyObject *constructor_arguments(PyObject *self, PyObject *cls) {
    Py_AUTO PyObject *args = new_arguments(self);
    Py_AUTO PyObject *head = args ? PyTuple_Of(cls) : NULL;
    return head ? PyTuple_Type.tp_as_sequence->sq_concat(head, args) : NULL;
}

static PyObject *reduce_with_new(PyObject *self) {
    Py_AUTO PyObject *cls = PyObject_GetAttr(self, PY_ID(__class__));
    if (cls && PyType_Check(cls) && !((PyTypeObject *)cls)->tp_new)
        return PyErr_Format(PyExc_TypeError, "can't pickle %s objects", ((PyTypeObject *)cls)->tp_name);
    Py_AUTO PyObject *args = cls ? constructor_arguments(self, cls) : NULL;
    Py_AUTO PyObject *state = args ? state_of(self, cls) : NULL;
    if (!state)
        return NULL;
    Py_AUTO PyObject *items = PyList_Check(self) ? PyObject_GetIter(self) : Py_NewRef(Py_None);
    if (!items)
        return NULL;
    Py_AUTO PyObject *pairs =
        PyDict_Check(self) ? PyObject_CallMethod(self, PY_ID(iteritems), PY_NO_ARGS) : Py_NewRef(Py_None);
    Py_AUTO PyObject *constructor = pairs ? PyImport_ImportAttribute("copy_reg", PY_ID(__newobj__)) : NULL;
    return constructor ? PyTuple_Of(constructor, args, state, items, pairs) : NULL;
}

PyObject *PyBaseObject_Reduce(PyObject *self, const PyArg *args) {
    if (args[0].i >= 2)
        return reduce_with_new(self);
    Py_AUTO PyObject *protocol = PyInt_FromLong(args[0].i);
    return protocol ? call_copy_reg(PY_ID(_reduce_ex), PY_ARGS(self, protocol)) : NULL;
}

/* A class's own __reduce__ goes first. */
PyObject *PyBaseObject_ReduceEx(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *method = PyObject_FindAttr(self, PY_ID(__reduce__));
    if (!method)
        return PyErr_Occurred() ? NULL : PyBaseObject_Reduce(self, args);
    Py_AUTO PyObject *cls = PyObject_GetAttr(self, PY_ID(__class__));
    Py_AUTO PyObject *unbound = cls ? PyObject_GetAttr(cls, PY_ID(__reduce__)) : NULL;
    if (!unbound)
        return NULL;
    bool inherited = unbound == PyType_LendAttribute(&PyBaseObject_Type, PY_ID(__reduce__));
    return inherited ? PyBaseObject_Reduce(self, args) : PyObject_Call(method, PY_NO_ARGS);
}
