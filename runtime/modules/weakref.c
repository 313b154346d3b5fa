/* The module _weakref. */
#include "runtime/objects/weakref.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/type.h"

#include "runtime/core/errors.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/perturb.h"

static PyObject *weakref_getweakrefs(PyObject *module, const PyArg *args) {
    PyObject *op = args[0].o;
    /* In CPython, a class's bases refer to it weakly. */
    bool perturbs = PyType_Check(op) && Py_KNOWN_VALUE(class_weakrefs);
    Py_AUTO PyObject *list = PyList_New(0);
    PyWeakReference *ref = Py_TYPE(op)->tp_weaklistoffset ? *PyWeakref_ListOf(op) : NULL;
    for (; list && ref; ref = ref->wr_next) {
        if (Py_REFCNT(ref) > 0 && PyList_Append(list, (PyObject *)ref) < 0)
            return NULL;
    }
    return PyPerturb_ValueStealing(perturbs, take(list));
}

static PyObject *weakref_getweakrefcount(PyObject *module, const PyArg *args) {
    Py_AUTO PyObject *list = weakref_getweakrefs(module, args);
    return list ? PyInt_FromLong(Py_SIZE(list)) : NULL;
}

static PyObject *weakref_proxy(PyObject *module, const PyArg *args) {
    return PyWeakref_NewProxy(args[0].o, args[1].o);
}

/* For WeakValueDictionary, whose key may have got a live value since the callback became due. */
static PyObject *weakref_remove_dead(PyObject *module, const PyArg *args) {
    PyObject *dict = args[0].o, *key = args[1].o, *ref = PyDict_Lend(dict, key);
    if (ref && !PyWeakref_Check(ref))
        return PyErr_Format(PyExc_TypeError, "not a weakref");
    if (ref && PyWeakref_LendObject(ref) == Py_None && PyDict_DelItem(dict, key) < 0)
        PyErr_Catch(PyExc_KeyError);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyMethodDef functions[] = {
    {"getweakrefcount", weakref_getweakrefcount, PY_FIXED, "(object: any) -> int"},
    {"getweakrefs", weakref_getweakrefs, PY_FIXED, "(object: any) -> list"},
    {"proxy", weakref_proxy, PY_UNPACK, "(object: any, callback: callable = _) -> any"},
    {"_remove_dead_weakref", weakref_remove_dead, PY_PARSE, "(dict: dict!, key: any) -> None"},
    {0},
};

static int populate(PyObject *module) {
    if (PyModule_Add(module, "ref", &PyWeakref_RefType) < 0 ||
        PyModule_Add(module, "ReferenceType", &PyWeakref_RefType) < 0 ||
        PyModule_Add(module, "ProxyType", &PyWeakref_ProxyType) < 0)
        return -1;
    return PyModule_Add(module, "CallableProxyType", &PyWeakref_CallableProxyType);
}

PY_MODULE(_weakref) = {"_weakref", "References that do not keep their objects alive.", functions, populate};
