/* The default attribute protocol: data descriptors, then the instance's dict, then the rest of the class. */
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/library_version.h"
#include "runtime/objects/module.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/type/slots.h"
#include "runtime/vm/sys.h"

#include <stdlib.h>

PyObject **PyObject_DictSlot(PyObject *op) {
    PyTypeObject *type = Py_TYPE(op);
    Py_ssize_t offset = type->tp_dictoffset;
    if (offset < 0) {
        Py_ssize_t size = type->tp_basicsize + labs(Py_SIZE(op)) * type->tp_itemsize;
        offset += (size + sizeof(void *) - 1) & -sizeof(void *);
    }
    return offset ? (PyObject **)((char *)op + offset) : NULL;
}

static PyObject **required_dict_slot(PyObject *op) {
    PyObject **slot = PyObject_DictSlot(op);
    return slot ? slot : PyErr_Format(PyExc_AttributeError, "This object has no __dict__");
}

PyObject *PyObject_GenericGetDict(PyObject *op, void *closure) {
    PyObject **slot = required_dict_slot(op);
    if (slot && !*slot)
        *slot = PyDict_New();
    return slot ? Py_XNewRef(*slot) : NULL;
}

int PyObject_GenericSetDict(PyObject *op, PyObject *value, void *closure) {
    PyObject **slot = required_dict_slot(op);
    if (!slot)
        return -1;
    if (value && !PyDict_Check(value))
        return PyErr_Fail(PyExc_TypeError, "__dict__ must be set to a dictionary, not a '%.200s'",
                          Py_TYPE_NAME(value));
    Py_STEAL_INTO(*slot, Py_XNewRef(value));
    return 0;
}

PyObject *PyObject_GenericFindAttr(PyObject *op, PyObject *name) {
    Py_AUTO PyObject *inherited = Py_XNewRef(PyType_LendAttribute(Py_TYPE(op), name));
    bool perturbs = inherited && !Py_TYPE(inherited)->tp_descr_get && !PyType_IsHeap(Py_TYPE(op)) &&
                    PyString_Equal(name, PY_ID(__doc__)) && Py_KNOWN_VALUE(instance_doc);
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && inherited && name == PY_ID(__objclass__))
        return NULL; /* the manual does not mention it */
    bool is_data = inherited && Py_TYPE(inherited)->tp_descr_set && Py_TYPE(inherited)->tp_descr_get;
    PyObject **slot = is_data ? NULL : PyObject_DictSlot(op);
    if (slot && *slot) {
        Py_AUTO PyObject *dict = Py_NewRef(*slot);
        if (Py_UNLIKELY(dict == PySys_LendDict()) && PySys_ShowsInstallation(name))
            Py_Flag(PY_FLAG_INSTALLATION);
        PyObject *value = PyDict_LendQuietly(dict, name);
        if (value && Py_TYPE(op) == &PyModule_Type)
            PyModule_FlagIfLibraryVersion(value);
        if (value)
            return Py_NewRef(value);
    }
    if (Py_UNLIKELY(name == PY_ID(__file__)) && PyModule_Check(op))
        Py_KNOWN_VALUE(module_file);
    return inherited ? PyPerturb_DocStealing(perturbs, PyDescr_Bind(inherited, op, Py_TYPE(op))) : NULL;
}

PyObject *PyObject_NoAttribute(PyObject *op, PyObject *name) {
    return PyErr_Format(PyExc_AttributeError, "'%.50s' object has no attribute '%.400s'", Py_TYPE_NAME(op),
                        PyString_AS_STRING(name));
}

PyObject *PyObject_GenericGetAttr(PyObject *op, PyObject *name) {
    PyObject *value = PyObject_GenericFindAttr(op, name);
    if (Py_IsPerturbed(PY_FLAG_DETAIL))
        value = PyDetail_PerturbAttributeStealing(op, name, value);
    return value || PyErr_Occurred() ? value : PyObject_NoAttribute(op, name);
}

int PyNamespace_Store(PyObject *dict, PyObject *name, PyObject *value) {
    Py_AUTO PyObject *held = Py_NewRef(dict);
    int status = value ? PyDict_SetItem(dict, name, value) : PyDict_DelItem(dict, name);
    if (status < 0 && PyErr_ExceptionMatches(PyExc_KeyError))
        PyErr_SetObject(PyExc_AttributeError, name);
    return status;
}

/* Caches and slots must learn of the change before the old value's finaliser can look. */
int PyType_Store(PyTypeObject *type, PyObject *name, PyObject *value) {
    Py_AUTO PyObject *key = PyString_CheckExact(name)
                                ? Py_NewRef(name)
                                : PyString_FromStringAndSize(PyString_AS_STRING(name), Py_SIZE(name));
    if (!key || PyString_InternInPlace(&key) < 0)
        return -1;
    Py_AUTO PyObject *old = Py_XNewRef(PyNamespace_Lend(type->tp_dict, key));
    int status = PyNamespace_Store(type->tp_dict, key, value);
    PyType_Modified(type);
    PyType_UpdateSlotsNamed(type, key);
    return status;
}

int PyObject_GenericSetAttr(PyObject *op, PyObject *name, PyObject *value) {
    PyTypeObject *as_type = PyType_Check(op) ? (PyTypeObject *)op : NULL;
    if (as_type && !PyType_IsHeap(as_type))
        return PyErr_Fail(PyExc_TypeError, "can't set attributes of built-in/extension type '%s'",
                          as_type->tp_name);
    PyObject *inherited = PyType_LendAttribute(Py_TYPE(op), name);
    if (inherited && Py_TYPE(inherited)->tp_descr_set) {
        Py_AUTO PyObject *descriptor = Py_NewRef(inherited);
        return Py_TYPE(descriptor)->tp_descr_set(descriptor, op, value);
    }
    if (as_type)
        return PyType_Store(as_type, name, value);
    PyObject **slot = PyObject_DictSlot(op);
    if (slot && !*slot && value && !(*slot = PyDict_New()))
        return -1;
    if (slot && *slot)
        return PyNamespace_Store(*slot, name, value);
    if (inherited)
        return PyErr_Fail(PyExc_AttributeError, "'%.50s' object attribute '%.400s' is read-only",
                          Py_TYPE_NAME(op), PyString_AS_STRING(name));
    return PyErr_Fail(PyExc_AttributeError, "'%.100s' object has no attribute '%.200s'", Py_TYPE_NAME(op),
                      PyString_AS_STRING(name));
}
