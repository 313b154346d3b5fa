/* The layout of instances: choosing the base to extend, __slots__, and which classes are interchangeable. */
#include "runtime/compiler/compile.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/unicode.h"

#include <string.h>

enum { POINTER = sizeof(PyObject *) };

static bool extends_layout(PyTypeObject *type) {
    if (PyType_IsHeap(type) && !type->tp_itemsize)
        return PyType_AsHeap(type)->ht_slots;
    return type->tp_basicsize != type->tp_base->tp_basicsize ||
           type->tp_itemsize != type->tp_base->tp_itemsize;
}

PyTypeObject *PyType_SolidBase(PyTypeObject *type) {
    while (type->tp_base && !extends_layout(type))
        type = type->tp_base;
    return type;
}

/* By tp_base alone, since a custom mro() can say anything. */
static bool is_laid_out_as(PyTypeObject *type, PyTypeObject *solid) {
    while (type && type != solid)
        type = type->tp_base;
    return type;
}

PyTypeObject *PyType_LendBestBase(PyObject *bases) {
    PyTypeObject *best = NULL, *widest = NULL;
    for (Py_ssize_t i = 0; i < Py_SIZE(bases); i++) {
        PyTypeObject *base = (PyTypeObject *)PyTuple_ITEMS(bases)[i];
        if (PyClass_Check(base))
            continue;
        if (!PyType_Check(base))
            return PyErr_Format(PyExc_TypeError, "bases must be types");
        if (!PyType_HasFlag(base, Py_TPFLAGS_BASETYPE))
            return PyErr_Format(PyExc_TypeError, "type '%.100s' is not an acceptable base type",
                                base->tp_name);
        PyTypeObject *solid = PyType_SolidBase(base);
        if (best && is_laid_out_as(widest, solid))
            continue;
        if (best && !is_laid_out_as(solid, widest))
            return PyErr_Format(PyExc_TypeError, "multiple bases have instance lay-out conflict");
        best = base;
        widest = solid;
    }
    return best ? best : PyErr_Format(PyExc_TypeError, "a new-style class can't have only classic bases");
}

/* What a class adds besides its named slots. */
typedef struct {
    bool dict, weaklist;
} Extras;

/* CPython keeps the descriptions of __slots__ as a type's items, so a metaclass can have none. */
static bool has_items(PyTypeObject *type) {
    return type->tp_itemsize || PyType_HasFlag(type, Py_TPFLAGS_TYPE_SUBCLASS);
}

static Extras possible_extras(PyTypeObject *base) {
    return (Extras){!base->tp_dictoffset, !base->tp_weaklistoffset && !has_items(base)};
}

static PyObject *slot_name(PyObject *item) {
    if (!PyBaseString_Check(item))
        return PyErr_Format(PyExc_TypeError, "__slots__ items must be strings, not '%.200s'",
                            Py_TYPE_NAME(item));
    Py_ssize_t size;
    const char *text = PyString_LendBytes(item, &size);
    if (!text)
        return NULL;
    size_t valid = strspn(text, "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (size == 0 || valid != (size_t)size || text[0] <= '9')
        return PyErr_Format(PyExc_TypeError, "__slots__ must be identifiers");
    return PyString_InternFromString(text);
}

static int read_slot(PyHeapTypeObject *type, PyObject *item, PyObject *names, Extras *extras) {
    Extras possible = possible_extras(type->ht_type.tp_base);
    Py_AUTO PyObject *name = slot_name(item);
    if (!name)
        return -1;
    if (name == PY_ID(__dict__)) {
        if (!possible.dict || extras->dict)
            return PyErr_Fail(PyExc_TypeError, "__dict__ slot disallowed: we already got one");
        extras->dict = true;
    } else if (name == PY_ID(__weakref__)) {
        if (!possible.weaklist || extras->weaklist)
            return PyErr_Fail(PyExc_TypeError,
                              "__weakref__ slot disallowed: either we already got one, or __itemsize__ != 0");
        extras->weaklist = true;
    } else {
        return PyList_AppendStealing(names, Py_Mangle(type->ht_name, name));
    }
    return 0;
}

static int read_slots(PyHeapTypeObject *type, PyObject *declared, Extras *extras) {
    PyTypeObject *base = type->ht_type.tp_base;
    Py_AUTO PyObject *items =
        PyBaseString_Check(declared) ? PyTuple_Of(declared) : PySequence_Tuple(declared);
    Py_AUTO PyObject *names = items ? PyList_New(0) : NULL;
    if (!names)
        return -1;
    if (Py_SIZE(items) > 0 && has_items(base))
        return PyErr_Fail(PyExc_TypeError, "nonempty __slots__ not supported for subtype of '%s'",
                          base->tp_name);
    /* An error of encoding goes before any other. */
    for (Py_ssize_t i = 0, size; i < Py_SIZE(items); i++) {
        if (PyUnicode_Check(PyTuple_ITEMS(items)[i]) && !PyString_LendBytes(PyTuple_ITEMS(items)[i], &size))
            return -1;
    }
    for (Py_ssize_t i = 0; i < Py_SIZE(items); i++) {
        if (read_slot(type, PyTuple_ITEMS(items)[i], names, extras) < 0)
            return -1;
    }
    if (Py_SIZE(names) == 0)
        return 0;
    return PyList_Sort(names, NULL, NULL, false) == 0 && (type->ht_slots = PyList_AsTuple(names)) ? 0 : -1;
}

/* Whatever __slots__ says, instances have what those of any base have. */
static void add_extras_of_bases(PyTypeObject *type, Extras *extras) {
    Extras possible = possible_extras(type->tp_base);
    for (Py_ssize_t i = 0; i < Py_SIZE(type->tp_bases); i++) {
        PyTypeObject *base = (PyTypeObject *)PyTuple_ITEMS(type->tp_bases)[i];
        extras->dict |= possible.dict && (PyClass_Check(base) || base->tp_dictoffset);
        extras->weaklist |= possible.weaklist && (PyClass_Check(base) || base->tp_weaklistoffset);
    }
}

static Py_ssize_t add_field(PyTypeObject *type) {
    type->tp_basicsize += POINTER;
    return type->tp_basicsize - POINTER;
}

static int add_fields(PyHeapTypeObject *heap, Extras extras) {
    PyTypeObject *type = &heap->ht_type;
    heap->ht_slots_offset = type->tp_basicsize;
    for (Py_ssize_t i = 0; heap->ht_slots && i < Py_SIZE(heap->ht_slots); i++) {
        PyMemberDef member = {PyString_AS_STRING(PyTuple_ITEMS(heap->ht_slots)[i]), T_OBJECT_EX,
                              add_field(type)};
        if (PyType_AddDescriptorStealing(type, PyDescr_NewMember(type, &member)) < 0)
            return -1;
    }
    if (extras.dict) {
        Py_ssize_t offset = add_field(type);
        type->tp_dictoffset = type->tp_itemsize ? -POINTER : offset;
    }
    if (extras.weaklist)
        type->tp_weaklistoffset = add_field(type);
    if (extras.dict && PyType_AddGetSets(type, PySubtype_DictGetSet) < 0)
        return -1;
    return extras.weaklist ? PyType_AddGetSets(type, PySubtype_WeakrefGetSet) : 0;
}

int PyType_LayOut(PyHeapTypeObject *heap) {
    PyTypeObject *type = &heap->ht_type;
    Py_AUTO PyObject *declared = Py_XNewRef(PyNamespace_Lend(type->tp_dict, PY_ID(__slots__)));
    if (!declared)
        return add_fields(heap, possible_extras(type->tp_base));
    Extras extras = {0};
    if (read_slots(heap, declared, &extras) < 0)
        return -1;
    add_extras_of_bases(type, &extras);
    return add_fields(heap, extras);
}

static bool same_sizes(PyTypeObject *a, PyTypeObject *b) {
    return a->tp_basicsize == b->tp_basicsize && a->tp_itemsize == b->tp_itemsize &&
           a->tp_dictoffset == b->tp_dictoffset && a->tp_weaklistoffset == b->tp_weaklistoffset;
}

/* The farthest base whose instances look the same. */
static PyTypeObject *layout_origin(PyTypeObject *type) {
    while (type->tp_base && same_sizes(type, type->tp_base))
        type = type->tp_base;
    return type;
}

static bool add_the_same(PyTypeObject *a, PyTypeObject *b) {
    if (!PyType_IsHeap(a) || !PyType_IsHeap(b) || a->tp_base != b->tp_base || !same_sizes(a, b))
        return false;
    /* Each has put a dict after the items, which CPython does not take for the same addition. */
    if (a->tp_itemsize)
        return false;
    PyObject *ours = PyType_AsHeap(a)->ht_slots, *theirs = PyType_AsHeap(b)->ht_slots;
    for (Py_ssize_t i = 0; ours && i < Py_SIZE(ours); i++) {
        if (!PyString_Equal(PyTuple_ITEMS(ours)[i], PyTuple_ITEMS(theirs)[i]))
            return false;
    }
    return true;
}

static bool has_fields(PyTypeObject *type) {
    return layout_origin(type) != &PyBaseObject_Type;
}

int PyType_CheckSameLayout(PyTypeObject *from, PyTypeObject *to, const char *attribute) {
    PyTypeObject *ours = layout_origin(from), *theirs = layout_origin(to);
    /* In CPython each native layout has a deallocator of its own, and so have the classes whose objects have
     * no field.
     */
    if (from->tp_dealloc != to->tp_dealloc || (!PyType_IsHeap(from) && ours != theirs) ||
        has_fields(from) != has_fields(to))
        return PyErr_Fail(PyExc_TypeError, "%s assignment: '%s' deallocator differs from '%s'", attribute,
                          to->tp_name, from->tp_name);
    if (ours != theirs && !add_the_same(ours, theirs))
        return PyErr_Fail(PyExc_TypeError, "%s assignment: '%s' object layout differs from '%s'", attribute,
                          to->tp_name, from->tp_name);
    return 0;
}
