/* dir() */
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/vm/eval.h"

static int add_class(PyObject *names, PyObject *cls) {
    if (Py_CheckStack() < 0 || Py_Charge(1) < 0)
        return -1;
    Py_AUTO PyObject *dict = PyObject_FindAttr(cls, PY_ID(__dict__));
    if (dict ? PyDict_Merge(names, dict) < 0 : PyErr_Occurred())
        return -1;
    Py_AUTO PyObject *bases = PyObject_FindAttr(cls, PY_ID(__bases__));
    if (!bases)
        return PyErr_Occurred() ? -1 : 0;
    Py_ssize_t count = PySequence_Size(bases);
    for (Py_ssize_t i = 0; i < count; i++) {
        Py_AUTO PyObject *base = PySequence_GetItem(bases, i);
        if (!base || add_class(names, base) < 0)
            return -1;
    }
    return count < 0 ? -1 : 0;
}

/* The strings in the list __members__ or __methods__, by which extension types once named their attributes.
 */
static int add_listed(PyObject *names, PyObject *op, PyObject *attribute) {
    Py_AUTO PyObject *list = PyObject_FindAttr(op, attribute);
    if (!list)
        return PyErr_Occurred() ? -1 : 0;
    for (Py_ssize_t i = 0; PyList_Check(list) && i < Py_SIZE(list); i++) {
        Py_AUTO PyObject *name = Py_NewRef(PyList_ITEMS(list)[i]);
        if (PyString_Check(name) && PyDict_SetItem(names, name, Py_None) < 0)
            return -1;
    }
    return 0;
}

static int add_instance(PyObject *names, PyObject *op) {
    Py_AUTO PyObject *dict = PyObject_FindAttr(op, PY_ID(__dict__));
    if (dict ? PyDict_Check(dict) && PyDict_Merge(names, dict) < 0 : PyErr_Occurred())
        return -1;
    if (add_listed(names, op, PY_ID(__members__)) < 0 || add_listed(names, op, PY_ID(__methods__)) < 0)
        return -1;
    Py_AUTO PyObject *cls = PyObject_FindAttr(op, PY_ID(__class__));
    return cls ? add_class(names, cls) : PyErr_Occurred() ? -1 : 0;
}

static PyObject *module_names(PyObject *module) {
    Py_AUTO PyObject *dict = PyObject_GetAttr(module, PY_ID(__dict__));
    if (!dict || PyDict_Check(dict))
        return dict ? PyDict_Keys(dict) : NULL;
    PyObject *own = ((PyModuleObject *)module)->md_dict;
    PyObject *name = own ? PyDict_LendQuietly(own, PY_ID(__name__)) : NULL;
    if (!name || !PyString_Check(name))
        return PyErr_Format(PyExc_SystemError, "nameless module");
    return PyErr_Format(PyExc_TypeError, "%.200s.__dict__ is not a dictionary", PyString_AS_STRING(name));
}

static PyObject *object_names(PyObject *op) {
    Py_AUTO PyObject *method = PyObject_FindSpecial(op, PY_ID(__dir__));
    if (method) {
        Py_AUTO PyObject *list = PyObject_Call(method, PY_NO_ARGS);
        if (list && !PyList_Check(list))
            return PyErr_Format(PyExc_TypeError, "__dir__() must return a list, not %.200s",
                                Py_TYPE_NAME(list));
        return take(list);
    }
    if (PyErr_Occurred())
        return NULL;
    if (PyModule_Check(op))
        return module_names(op);
    Py_AUTO PyObject *names = PyDict_New();
    if (!names ||
        (PyType_Check(op) || PyClass_Check(op) ? add_class(names, op) : add_instance(names, op)) < 0)
        return NULL;
    return PyDict_Keys(names);
}

static PyObject *local_names(void) {
    Py_AUTO PyObject *locals = Py_XNewRef(PyEval_LendLocals());
    if (!locals)
        return PyErr_Occurred() ? NULL : PyErr_Format(PyExc_SystemError, "frame does not exist");
    Py_AUTO PyObject *names = PyObject_CallMethod(locals, PY_ID(keys), PY_NO_ARGS);
    if (names && !PyList_Check(names))
        return PyErr_Format(PyExc_TypeError, "dir(): expected keys() of locals to be a list, not '%.200s'",
                            Py_TYPE_NAME(names));
    return take(names);
}

PyObject *PyObject_Dir(PyObject *op) {
    Py_AUTO PyObject *names = op ? object_names(op) : local_names();
    return !names || PyList_Sort(names, NULL, NULL, false) < 0 ? NULL : take(names);
}
