/* Readying static types, and what any type inherits from its base. */
#include "runtime/core/memory.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/type/slots.h"

#define INHERITED_FLAGS                                                                                      \
    (Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_INT_SUBCLASS | Py_TPFLAGS_LONG_SUBCLASS | Py_TPFLAGS_LIST_SUBCLASS |    \
     Py_TPFLAGS_TUPLE_SUBCLASS | Py_TPFLAGS_STRING_SUBCLASS | Py_TPFLAGS_UNICODE_SUBCLASS |                  \
     Py_TPFLAGS_DICT_SUBCLASS | Py_TPFLAGS_BASE_EXC_SUBCLASS | Py_TPFLAGS_TYPE_SUBCLASS)

#define FILL(field, value) (type->field = type->field ? type->field : (value))
#define INHERIT(field) FILL(field, base->field)

/* A suite is an array of functions. Returns the one for the type to use. */
static void *inherit_suite(void *own, void *inherited, size_t size) {
    for (size_t i = 0; own && inherited && i < size / sizeof(void *); i++) {
        if (!((void **)own)[i])
            ((void **)own)[i] = ((void **)inherited)[i];
    }
    return own ? own : inherited;
}

#define INHERIT_SUITE(field) (type->field = inherit_suite(type->field, base->field, sizeof *type->field))

static void inherit_life_cycle(PyTypeObject *type, PyTypeObject *base) {
    if (type->tp_fields) {
        FILL(tp_dealloc, PyObject_GenericDealloc);
        FILL(tp_traverse, PyObject_TraverseFields);
        FILL(tp_clear, PyObject_ClearFields);
    }
    /* A type that finds its references in its own way is not for the base to clear. */
    if (!type->tp_traverse) {
        INHERIT(tp_traverse);
        INHERIT(tp_clear);
    }
    INHERIT(tp_dealloc);
    INHERIT(tp_is_gc);
    INHERIT(tp_has_finalizer);
    INHERIT(tp_check);
    /* object.__new__ knows nothing of a native type's invariants. */
    if (base != &PyBaseObject_Type || PyType_IsHeap(type))
        INHERIT(tp_new);
    INHERIT(tp_init);
}

void PyType_Inherit(PyTypeObject *type) {
    PyTypeObject *base = type->tp_base;
    type->tp_flags |= base->tp_flags & INHERITED_FLAGS;
    if (!type->tp_as_number)
        type->tp_flags |= base->tp_flags & Py_TPFLAGS_CHECKTYPES;
    INHERIT(tp_basicsize);
    INHERIT(tp_itemsize);
    INHERIT(tp_dictoffset);
    INHERIT(tp_weaklistoffset);
    inherit_life_cycle(type, base);
    /* Equal objects must hash alike, so these come together or not at all. */
    if (!type->tp_compare && !type->tp_richcompare && !type->tp_hash) {
        INHERIT(tp_compare);
        INHERIT(tp_richcompare);
        INHERIT(tp_hash);
    }
    INHERIT(tp_repr);
    INHERIT(tp_str);
    INHERIT(tp_call);
    INHERIT(tp_getattro);
    INHERIT(tp_setattro);
    INHERIT(tp_iter);
    INHERIT(tp_iternext);
    INHERIT(tp_descr_get);
    INHERIT(tp_descr_set);
    INHERIT(tp_as_buffer);
    INHERIT_SUITE(tp_as_number);
    INHERIT_SUITE(tp_as_sequence);
    INHERIT_SUITE(tp_as_mapping);
}

int PyType_AddDescriptorStealing(PyTypeObject *type, PyObject *descriptor) {
    Py_AUTO PyObject *owned = descriptor;
    if (!owned)
        return -1;
    PyObject *name = ((PyDescrObject *)owned)->d_name;
    return PyNamespace_Lend(type->tp_dict, name) ? 0 : PyDict_SetItem(type->tp_dict, name, owned);
}

int PyType_AddGetSets(PyTypeObject *type, const PyGetSetDef *getsets) {
    for (; getsets && getsets->name; getsets++) {
        if (PyType_AddDescriptorStealing(type, PyDescr_NewGetSet(type, getsets)) < 0)
            return -1;
    }
    return 0;
}

static int add_method(PyTypeObject *type, PyMethodDef *method) {
    Py_AUTO PyObject *entry = PyDescr_NewMethod(type, method);
    if (!(method->ml_flags & PY_COEXIST))
        return PyType_AddDescriptorStealing(type, take(entry));
    return entry ? PyDict_SetItemString(type->tp_dict, method->ml_name, entry) : -1;
}

static int build_dict(PyTypeObject *type) {
    if (!(type->tp_dict = PyDict_New()) || PyType_AddWrappers(type) < 0)
        return -1;
    for (PyMethodDef *method = type->tp_methods; method && method->ml_name; method++) {
        if (add_method(type, method) < 0)
            return -1;
    }
    for (const PyMemberDef *member = type->tp_members; member && member->name; member++) {
        if (PyType_AddDescriptorStealing(type, PyDescr_NewMember(type, member)) < 0)
            return -1;
    }
    if (PyType_AddGetSets(type, type->tp_getset) < 0)
        return -1;
    if (PyNamespace_Lend(type->tp_dict, PY_ID(__doc__)))
        return 0;
    Py_AUTO PyObject *doc = type->tp_doc ? PyString_FromString(type->tp_doc) : Py_NewRef(Py_None);
    return doc ? PyDict_SetItem(type->tp_dict, PY_ID(__doc__), doc) : -1;
}

/* A static type has one base at most, so its order is its chain of bases. */
static int set_ancestry(PyTypeObject *type) {
    PyTypeObject *base = type->tp_base;
    type->tp_bases = base ? PyTuple_Of((PyObject *)base) : PyTuple_New(0);
    type->tp_mro = PyTuple_New(base ? Py_SIZE(base->tp_mro) + 1 : 1);
    if (!type->tp_bases || !type->tp_mro)
        return -1;
    PyObject **item = PyTuple_ITEMS(type->tp_mro);
    for (PyTypeObject *ancestor = type; ancestor; ancestor = ancestor->tp_base)
        *item++ = Py_NewRef(ancestor);
    if (!base)
        return 0;
    PySubclasses *link = PyMem_Calloc(1, sizeof *link);
    if (!link)
        return -1;
    PyType_LinkToBases(type, link);
    return 0;
}

int PyType_Ready(PyTypeObject *type) {
    if (PyType_HasFlag(type, Py_TPFLAGS_READY))
        return 0;
    if (type != &PyBaseObject_Type) {
        FILL(tp_base, &PyBaseObject_Type);
        if (PyType_Ready(type->tp_base) < 0)
            return -1;
    }
    if (build_dict(type) < 0 || set_ancestry(type) < 0)
        return -1;
    if (type->tp_base)
        PyType_Inherit(type);
    Py_ASSERT(type->tp_traverse || !PyType_HasFlag(type, Py_TPFLAGS_HAVE_GC));
    type->tp_version = PyType_NextVersion();
    type->tp_flags |= Py_TPFLAGS_READY;
    return 0;
}
