/* Working out how the instances of a type reach an attribute. */
#include "runtime/objects/classic.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/function.h"
#include "runtime/objects/module.h"
#include "runtime/objects/type.h"
#include "runtime/vm/program.h"
#include "runtime/vm/sys.h"

#include <string.h>

static bool applies_to(PyObject *descriptor, PyTypeObject *type) {
    return PyType_IsSubtype(type, ((PyDescrObject *)descriptor)->d_type);
}

static PyAccess classify_member(PyAttributeWay *way, bool storing) {
    const PyMemberDef *member = &((PyMemberDescrObject *)way->found)->d_member;
    if ((member->kind != T_OBJECT && member->kind != T_OBJECT_EX) || (storing && member->readonly))
        return PY_ACCESS_GENERIC;
    way->slot_offset = member->offset;
    return PY_ACCESS_SLOT;
}

static PyAccess classify(PyAttributeWay *way, PyObject *name, PyTypeObject *type, bool storing) {
    PyObject *found = way->found;
    if (type == &PyInstance_Type) {
        if (name == PY_ID(__dict__) || name == PY_ID(__class__))
            return PY_ACCESS_GENERIC;
        way->dict_offset = offsetof(PyInstanceObject, in_dict);
        return PY_ACCESS_CLASSIC;
    }
    /* These are marked where they are looked up. */
    if (name == PY_ID(__doc__) || (type == &PyModule_Type && PySys_ShowsInstallation(name)) ||
        type->tp_basicsize > UINT16_MAX || Py_IsPerturbed(PY_FLAG_DETAIL))
        return PY_ACCESS_GENERIC;
    if (!storing && !found && type->tp_getattro == PyType_Type.tp_getattro &&
        PyType_HasFlag(type, Py_TPFLAGS_TYPE_SUBCLASS))
        return PY_ACCESS_CLASS;
    if (storing ? type->tp_setattro != PyObject_GenericSetAttr : !PyType_SearchesGenerically(type))
        return PY_ACCESS_GENERIC;
    PyTypeObject *kind = found ? Py_TYPE(found) : &PyBaseObject_Type;
    if (kind == &PyMemberDescr_Type && applies_to(found, type))
        return classify_member(way, storing);
    /* A getter's AttributeError would be for __getattr__ to answer. */
    if (kind == &PyProperty_Type && !storing && type->tp_getattro == PyObject_GenericGetAttr)
        return PY_ACCESS_PROPERTY;
    /* An instance of a class can become a descriptor without this type's version changing. */
    if (PyType_HasFlag(kind, Py_TPFLAGS_HEAPTYPE) || kind->tp_descr_set || type->tp_dictoffset < 0)
        return PY_ACCESS_GENERIC;
    way->dict_offset = type->tp_dictoffset;
    bool method = kind == &PyFunction_Type || (kind == &PyMethodDescr_Type && applies_to(found, type));
    return method ? PY_ACCESS_METHOD : PY_ACCESS_PLAIN;
}

PyAttributeWay *PyAttributeCache_Learn(PyAttributeCache *cache, PyTypeObject *type, bool storing) {
    PyAttributeWay *way = cache->ways;
    memmove(way + 1, way, sizeof cache->ways - sizeof *way);
    *way = (PyAttributeWay){PY_NO_VERSION, .access = PY_ACCESS_GENERIC};
    if (type->tp_version) {
        way->version = type->tp_version;
        way->found = PyType_LendAttribute(type, cache->name);
        way->access = classify(way, cache->name, type, storing);
    }
    return way;
}
