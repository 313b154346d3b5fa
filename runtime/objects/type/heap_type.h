/* What the files of `type` share.
 *
 * A class made at run time is a heap type. Its instances are laid out as those of its nearest static base,
 * followed by what each heap type in between adds: __slots__, a dict, a list of weak references. They are
 * always known to the collector, since each refers to its class.
 *
 * A type knows its subclasses through links that the subclasses own, so no weak reference is needed and
 * leaving a list takes constant time. */
#pragma once

#include "runtime/objects/native.h"
#include "runtime/objects/type.h"

/* One link in the ring of a base's subclasses. */
typedef struct PySubclasses {
    struct PySubclasses *next, *prev;
    PyTypeObject *base, *subclass; /* `base` is NULL while the link is in no ring */
} PySubclasses;

typedef struct PyHeapTypeObject {
    PyTypeObject ht_type;
    PyNumberMethods as_number;
    PySequenceMethods as_sequence;
    PyMappingMethods as_mapping;
    PyObject *ht_name;
    PyObject *ht_slots; /* the sorted names of the __slots__ that it adds, or NULL for none */
    Py_ssize_t ht_slots_offset;
    PySubclasses *ht_links; /* one for each of tp_bases */
    struct PyHeapTypeObject *ht_next_relative;
    bool ht_listed;
    bool ht_exposed; /* whether its dict may change without its knowledge */
} PyHeapTypeObject;

#define PyType_IsHeap(type) PyType_HasFlag(type, Py_TPFLAGS_HEAPTYPE)
#define PyType_AsHeap(type) ((PyHeapTypeObject *)(type))

static inline PyTypeObject *PyType_StaticBase(PyTypeObject *type) {
    while (PyType_IsHeap(type))
        type = type->tp_base;
    return type;
}

/* ready.c */

/* Takes over from tp_base the sizes, flags and functions that the type leaves empty. */
void PyType_Inherit(PyTypeObject *type);
/* Puts a descriptor, which it steals and which may be NULL, into the type's dict unless the name is taken. */
int PyType_AddDescriptorStealing(PyTypeObject *type, PyObject *descriptor);
int PyType_AddGetSets(PyTypeObject *type, const PyGetSetDef *getsets);

/* lookup.c */

uint64_t PyType_NextVersion(void);
/* PyType_LendAttribute without the cache. */
PyObject *PyType_LendUncached(PyTypeObject *type, PyObject *name);

/* subclasses.c */

/* Enters the type in the rings of its tp_bases. `links` is zeroed, with room for them all. */
void PyType_LinkToBases(PyTypeObject *type, PySubclasses *links);
void PyType_UnlinkFromBases(PyHeapTypeObject *type);
/* A list of the direct subclasses that are whole and alive. */
PyObject *PyType_Subclasses(PyTypeObject *type);
/* Chains a heap type and all its descendants, each once. The chain lasts until the next call. */
PyHeapTypeObject *PyType_ListFamily(PyTypeObject *type);
#define PY_FOR_FAMILY(relative, type)                                                                        \
    for (PyTypeObject *relative = (PyTypeObject *)PyType_ListFamily(type); relative;                         \
         relative = (PyTypeObject *)PyType_AsHeap(relative)->ht_next_relative)

/* mro.c */

/* type.mro(): the C3 order, as a list. */
PyObject *PyType_Linearize(PyObject *type, const PyArg *unused);
/* Sets tp_mro, through the metaclass's mro() if it has its own, and tp_version. */
int PyType_UpdateMro(PyTypeObject *type);

/* layout.c */

/* The nearest base, the type included, that adds to the layout more than a dict and weak references. */
PyTypeObject *PyType_SolidBase(PyTypeObject *type);
/* The one of `bases` whose layout includes those of the others. */
PyTypeObject *PyType_LendBestBase(PyObject *bases);
/* Lays out the instances of a new heap type from its bases and its __slots__, and adds the descriptors. */
int PyType_LayOut(PyHeapTypeObject *heap);
/* Fails unless an instance of `from` can become one of `to`. `attribute` is for the message. */
int PyType_CheckSameLayout(PyTypeObject *from, PyTypeObject *to, const char *attribute);

/* subtype.c: the instances of heap types */

void PySubtype_Dealloc(PyObject *self);
void PySubtype_Traverse(PyObject *self, visitproc visit, void *arg);
void PySubtype_Clear(PyObject *self);
/* tp_has_finalizer of a class with __del__. */
bool PySubtype_HasDel(PyObject *self);
extern const PyGetSetDef PySubtype_DictGetSet[], PySubtype_WeakrefGetSet[];

/* create.c, bases.c and type.c */

/* tp_new of `type`. */
extern PyMethodDef PyType_New;
int PyType_SetBases(PyObject *self, PyObject *bases, void *closure);
/* Fails unless `type.attribute = value` is an assignment to a heap type. */
int PyType_CheckAssignment(PyTypeObject *type, PyObject *value, const char *attribute);
/* Fails unless the str can name a class. */
int PyType_CheckName(PyObject *name);
/* With its module, as a repr shows it. */
PyObject *PyType_QualifiedName(PyTypeObject *type);

/* getattr.c */

/* PyObject_GenericGetAttr, but NULL with no exception set if nothing has that name. */
PyObject *PyObject_GenericFindAttr(PyObject *op, PyObject *name);
/* Raises the AttributeError for that case. */
PyObject *PyObject_NoAttribute(PyObject *op, PyObject *name);
/* Stores into the dict of a heap type, or deletes if `value` is NULL. */
int PyType_Store(PyTypeObject *type, PyObject *name, PyObject *value);

/* object.c and reduce.c */

extern PyMethodDef PyBaseObject_New, PyBaseObject_Init;
PyObject *PyBaseObject_Reduce(PyObject *self, const PyArg *args);
PyObject *PyBaseObject_ReduceEx(PyObject *self, const PyArg *args);
