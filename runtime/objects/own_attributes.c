#include "runtime/objects/own_attributes.h"

#include "runtime/core/errors.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"

#include <string.h>

static PyObject *method_names(const PyTypeObject *type) {
    Py_AUTO PyObject *names = PyList_New(0);
    for (const PyMethodDef *method = type->tp_methods; names && method->ml_name; method++) {
        if (PyList_AppendStealing(names, PyString_FromString(method->ml_name)) < 0)
            return NULL;
    }
    return names && PyList_Sort(names, NULL, NULL, false) == 0 ? take(names) : NULL;
}

PyObject *PyObject_GetOwnAttr(PyObject *op, PyObject *name) {
    PyTypeObject *type = Py_TYPE(op);
    if (PyString_Equal(name, PY_ID(__methods__)))
        return method_names(type);
    PyObject *found = PyNamespace_Lend(type->tp_dict, name);
    if (found && found != Py_None && Py_TYPE(found) != &PyWrapperDescr_Type)
        return PyObject_GenericGetAttr(op, name);
    return PyErr_Format(PyExc_AttributeError, "%s", PyString_AS_STRING(name));
}
