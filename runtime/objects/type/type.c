/* `type` itself: calling a class, its attributes, and its life cycle. */
#include "runtime/core/memory.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/long.h"
#include "runtime/objects/own_attributes.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/readonly.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/type/slots.h"

#include <string.h>

#define AS_TYPE(op) ((PyTypeObject *)(op))

static PyObject *generic_new(PyObject *type, const PyArg *args) {
    return PyType_Alloc(AS_TYPE(type), 0);
}

PyMethodDef PyType_GenericNew = {"__new__", generic_new, PY_KEYWORDS, "(*args: any) -> self"};

/* The constructors of an ordinary class take their arguments as they come, so there is nothing to bind. */
static PyObject *construct(PyMethodDef *step, PyObject *self, const PyArgs *args) {
    if (step == &PyBaseObject_New || step == &PySlot_Init || step == &PyBaseObject_Init ||
        step == &PyType_GenericNew)
        return step->ml_meth(self, &(PyArg){.rest = *args});
    return PyNative_Call(step, self, args);
}

static PyObject *type_call(PyObject *self, const PyArgs *args) {
    PyTypeObject *type = AS_TYPE(self);
    if (type == &PyType_Type && args->count == 1 && !(args->kwargs && PyDict_Size(args->kwargs)))
        return Py_NewRef(Py_TYPE(args->items[0]));
    if (!type->tp_new)
        return PyErr_Format(PyExc_TypeError, "cannot create '%.100s' instances", type->tp_name);
    Py_AUTO PyObject *instance = construct(type->tp_new, self, args);
    PyMethodDef *init = instance && PyObject_TypeCheck(instance, type) ? Py_TYPE(instance)->tp_init : NULL;
    /* object.__init__ accepts whatever a native constructor did. */
    if (!init || (init == &PyBaseObject_Init && !PyType_IsHeap(Py_TYPE(instance))))
        return take(instance);
    return Py_StatusStealing(construct(init, instance, args)) < 0 ? NULL : take(instance);
}

PyObject *PyType_LendPlainInit(PyTypeObject *type) {
    bool is_plain = type->tp_init == &PySlot_Init && type->tp_new == &PyBaseObject_New &&
                    Py_TYPE(type)->tp_call == type_call && !PyType_HasFlag(type, Py_TPFLAGS_IS_ABSTRACT);
    return is_plain ? PyType_LendAttribute(type, PY_ID(__init__)) : NULL;
}

static PyObject *type_init(PyObject *self, const PyArg *args) {
    const PyArgs *given = &args[0].rest;
    if (given->kwargs)
        return PyErr_Format(PyExc_TypeError, "type.__init__() takes no keyword arguments");
    if (given->count != 1 && given->count != 3)
        return PyErr_Format(PyExc_TypeError, "type.__init__() takes 1 or 3 arguments");
    Py_RETURN_NONE;
}

PyObject *PyType_LendClassAttribute(PyTypeObject *type, PyObject *name) {
    return PyType_LendAttribute(type->tp_getattro == PyObject_GetOwnAttr ? &PyBaseObject_Type : type, name);
}

/* As for any object, but the class's ancestors stand in for its dict, and what they hold is bound too. */
static PyObject *type_getattro(PyObject *self, PyObject *name) {
    PyObject *from_metaclass = PyType_LendAttribute(Py_TYPE(self), name);
    if (!from_metaclass || !Py_TYPE(from_metaclass)->tp_descr_set || !Py_TYPE(from_metaclass)->tp_descr_get) {
        PyObject *own = PyType_LendClassAttribute(AS_TYPE(self), name);
        if (own)
            return PyDescr_Bind(own, NULL, self);
    }
    if (from_metaclass)
        return PyDescr_Bind(from_metaclass, self, Py_TYPE(self));
    return PyErr_Format(PyExc_AttributeError, "type object '%.50s' has no attribute '%.400s'",
                        AS_TYPE(self)->tp_name, PyString_AS_STRING(name));
}

/* A function of its own, so that object.__setattr__ and the VM can tell a class from a plain object. */
static int type_setattro(PyObject *self, PyObject *name, PyObject *value) {
    return PyObject_GenericSetAttr(self, name, value);
}

const char *PyType_ShortName(PyTypeObject *type) {
    const char *dot = PyType_IsHeap(type) ? NULL : strrchr(type->tp_name, '.');
    return dot ? dot + 1 : type->tp_name;
}

static PyObject *type_get_name(PyObject *self, void *closure) {
    if (PyType_IsHeap(AS_TYPE(self)))
        return Py_NewRef(PyType_AsHeap(self)->ht_name);
    return PyPerturb_ValueStealing(Py_IsPerturbed(PY_FLAG_DETAIL) && PyDetail_IsInternalType(AS_TYPE(self)),
                                   PyString_FromString(PyType_ShortName(AS_TYPE(self))));
}

int PyType_CheckAssignment(PyTypeObject *type, PyObject *value, const char *attribute) {
    if (PyType_IsHeap(type) && value)
        return 0;
    return PyErr_Fail(PyExc_TypeError, "can't %s %s.%s", PyType_IsHeap(type) ? "delete" : "set",
                      type->tp_name, attribute);
}

int PyType_CheckName(PyObject *name) {
    if (memchr(PyString_AS_STRING(name), 0, Py_SIZE(name)))
        return PyErr_Fail(PyExc_ValueError, "type name must not contain null characters");
    return 0;
}

static int type_set_name(PyObject *self, PyObject *name, void *closure) {
    PyTypeObject *type = AS_TYPE(self);
    if (PyType_CheckAssignment(type, name, "__name__") < 0)
        return -1;
    if (!PyString_Check(name))
        return PyErr_Fail(PyExc_TypeError, "can only assign string to %s.__name__, not '%s'", type->tp_name,
                          Py_TYPE_NAME(name));
    if (PyType_CheckName(name) < 0)
        return -1;
    type->tp_name = PyString_AS_STRING(name);
    Py_STEAL_INTO(PyType_AsHeap(type)->ht_name, Py_NewRef(name));
    return 0;
}

static PyObject *own_attribute(PyObject *self, PyObject *name) {
    PyObject *value = PyType_IsHeap(AS_TYPE(self)) ? PyNamespace_Lend(AS_TYPE(self)->tp_dict, name) : NULL;
    return value ? Py_NewRef(value) : PyErr_SetObject(PyExc_AttributeError, name);
}

static PyObject *type_get_module(PyObject *self, void *closure) {
    PyTypeObject *type = AS_TYPE(self);
    if (PyType_IsHeap(type))
        return own_attribute(self, PY_ID(__module__));
    Py_ssize_t prefix = PyType_ShortName(type) - type->tp_name;
    return prefix ? PyString_FromStringAndSize(type->tp_name, prefix - 1) : Py_NewRef(PY_ID(__builtin__));
}

static int type_set_module(PyObject *self, PyObject *module, void *closure) {
    if (PyType_CheckAssignment(AS_TYPE(self), module, "__module__") < 0)
        return -1;
    return PyType_Store(AS_TYPE(self), PY_ID(__module__), module);
}

static PyObject *type_get_abstract_methods(PyObject *self, void *closure) {
    return own_attribute(self, PY_ID(__abstractmethods__));
}

static int type_set_abstract_methods(PyObject *self, PyObject *names, void *closure) {
    PyTypeObject *type = AS_TYPE(self);
    if (!PyType_IsHeap(type))
        return PyType_CheckAssignment(type, names, "__abstractmethods__");
    int abstract = names ? PyObject_IsTrue(names) : 0;
    if (abstract < 0 || PyType_Store(type, PY_ID(__abstractmethods__), names) < 0)
        return -1;
    type->tp_flags = (type->tp_flags & ~Py_TPFLAGS_IS_ABSTRACT) | (abstract ? Py_TPFLAGS_IS_ABSTRACT : 0);
    return 0;
}

static PyObject *type_get_bases(PyObject *self, void *closure) {
    return Py_NewRef(AS_TYPE(self)->tp_bases);
}

static PyObject *type_get_dict(PyObject *self, void *closure) {
    if (PyType_IsHeap(AS_TYPE(self)) || !Py_KNOWN_VALUE(type_dict))
        return PyDictProxy_New(AS_TYPE(self)->tp_dict);
    Py_AUTO PyObject *copy = PyDict_Copy(AS_TYPE(self)->tp_dict);
    Py_AUTO PyObject *doc = copy ? PyPerturb_DocStealing(true, Py_NewRef(Py_None)) : NULL;
    if (!doc || PyDict_SetItem(copy, PY_ID(__doc__), doc) < 0)
        return NULL;
    ((PyDictObject *)copy)->ma_address_keys = true;
    return PyDictProxy_New(copy);
}

static PyObject *type_get_doc(PyObject *self, void *closure) {
    if (!PyType_IsHeap(AS_TYPE(self)) && Py_KNOWN_VALUE(type_doc))
        return PyPerturb_DocStealing(true, Py_NewRef(Py_None));
    if (AS_TYPE(self)->tp_doc)
        return PyString_FromString(AS_TYPE(self)->tp_doc);
    PyObject *doc = PyNamespace_Lend(AS_TYPE(self)->tp_dict, PY_ID(__doc__));
    return doc ? PyDescr_Bind(doc, NULL, self) : Py_NewRef(Py_None);
}

/* The numbers that describe the C side of a type. The closure is the field's offset. */
static PyObject *type_get_internal(PyObject *self, void *offset) {
    long value = *(long *)((char *)self + (size_t)offset);
    bool is_long = (size_t)offset == offsetof(PyTypeObject, tp_flags);
    return PyPerturb_ValueStealing(Py_KNOWN_VALUE(type_layout),
                                   is_long ? PyLong_FromLong(value) : PyInt_FromLong(value));
}

PyObject *PyType_QualifiedName(PyTypeObject *type) {
    PyObject *module = PyType_IsHeap(type) ? PyNamespace_Lend(type->tp_dict, PY_ID(__module__)) : NULL;
    if (!module || !PyString_Check(module) || PyString_EqualsText(module, "__builtin__"))
        return PyString_FromString(type->tp_name);
    return PyString_FromFormat("%s.%s", PyString_AS_STRING(module), type->tp_name);
}

static PyObject *type_repr(PyObject *self) {
    PyTypeObject *type = AS_TYPE(self);
    bool perturbs = Py_IsPerturbed(PY_FLAG_DETAIL);
    Py_AUTO PyObject *name =
        PyPerturb_ValueStealing(perturbs && PyDetail_IsInternalType(type), PyType_QualifiedName(type));
    /* Another implementation may write a module's types in Python. */
    bool is_class =
        PyType_IsHeap(type) || (perturbs && (strchr(type->tp_name, '.') || PyDetail_IsInternalType(type)));
    return name ? PyString_FromFormat("<%s '%s'>", is_class ? "class" : "type", PyString_AS_STRING(name))
                : NULL;
}

static long type_hash(PyObject *self) {
    return Py_HashPointer(self);
}

/* Gives way to a metaclass's __cmp__. */
static PyObject *type_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if (!PyType_Check(self) || !PyType_Check(other) || Py_TYPE(self)->tp_compare ||
        Py_TYPE(other)->tp_compare)
        Py_RETURN_NOTIMPLEMENTED;
    int order = op == Py_EQ || op == Py_NE ? self != other : Py_CompareAddresses(self, other);
    return PyBool_FromLong(Py_OrderSatisfies(order, op));
}

static PyObject *type_subclasses(PyObject *self, const PyArg *args) {
    /* Which native types exist is this implementation's own matter. */
    return PyPerturb_ValueStealing(!PyType_IsHeap(AS_TYPE(self)) && Py_KNOWN_VALUE(native_subclasses),
                                   PyType_Subclasses(AS_TYPE(self)));
}

static PyObject *type_instancecheck(PyObject *self, const PyArg *args) {
    return PyBool_UnlessFailed(PyObject_RealIsInstance(args[0].o, self));
}

static PyObject *type_subclasscheck(PyObject *self, const PyArg *args) {
    return PyBool_UnlessFailed(PyObject_RealIsSubclass(args[0].o, self));
}

static bool type_is_gc(PyObject *self) {
    return PyType_IsHeap(AS_TYPE(self));
}

/* Keeps the name, the bases and the layout, which the release of its instances needs. The other cycles go
 * through its order, its dict, or a metaclass that was made its own __class__. */
static void type_clear(PyObject *self) {
    PyTypeObject *type = AS_TYPE(self);
    PyType_UnlinkFromBases(PyType_AsHeap(type));
    type->tp_version = 0;
    PyDict_Clear(type->tp_dict);
    Py_CLEAR(type->tp_mro);
    /* The name may be an instance of this very class. */
    if (!PyString_CheckExact(PyType_AsHeap(type)->ht_name)) {
        type->tp_name = "?";
        Py_STEAL_INTO(PyType_AsHeap(type)->ht_name, Py_NewRef(PY_STR("?")));
    }
    if (PyType_IsHeap(Py_TYPE(type)))
        Py_STEAL_INTO(Py_TYPE(type), &PyType_Type);
}

static void type_dealloc(PyObject *self) {
    PyHeapTypeObject *heap = PyType_AsHeap(self);
    PyType_UnlinkFromBases(heap);
    PyMem_Free(take(heap->ht_links));
    PyObject_GenericDealloc(self);
}

static void type_check(PyObject *self) {
    PyTypeObject *type = AS_TYPE(self);
    Py_ASSERT(PyTuple_Check(type->tp_bases) && PyDict_CheckExact(type->tp_dict));
    Py_ASSERT(!type->tp_base || type->tp_basicsize >= type->tp_base->tp_basicsize);
    Py_ASSERT(type->tp_dictoffset < type->tp_basicsize && type->tp_weaklistoffset < type->tp_basicsize);
    for (Py_ssize_t i = 0; type->tp_version && i < Py_SIZE(type->tp_mro); i++) {
        PyObject *ancestor = PyTuple_ITEMS(type->tp_mro)[i];
        Py_ASSERT(PyType_Check(ancestor) && AS_TYPE(ancestor)->tp_version);
    }
}

static PyMethodDef type_methods[] = {
    {"mro", PyType_Linearize, PY_FIXED, "() -> list"},
    {"__subclasses__", type_subclasses, PY_FIXED, "() -> list"},
    {"__instancecheck__", type_instancecheck, PY_FIXED, "(instance: any) -> bool"},
    {"__subclasscheck__", type_subclasscheck, PY_FIXED, "(subclass: class) -> bool"},
    {0},
};

static const PyMemberDef type_members[] = {
    {"__base__", T_OBJECT, offsetof(PyTypeObject, tp_base), READONLY},
    {"__mro__", T_OBJECT, offsetof(PyTypeObject, tp_mro), READONLY},
    {0},
};

#define INTERNAL(name, field)                                                                                \
    { name, type_get_internal, PyMember_Refuse, (void *)offsetof(PyTypeObject, field) }

static const PyGetSetDef type_getset[] = {
    INTERNAL("__basicsize__", tp_basicsize),
    INTERNAL("__itemsize__", tp_itemsize),
    INTERNAL("__flags__", tp_flags),
    INTERNAL("__weakrefoffset__", tp_weaklistoffset),
    INTERNAL("__dictoffset__", tp_dictoffset),
    {"__name__", type_get_name, type_set_name},
    {"__bases__", type_get_bases, PyType_SetBases},
    {"__module__", type_get_module, type_set_module},
    {"__abstractmethods__", type_get_abstract_methods, type_set_abstract_methods},
    {"__dict__", type_get_dict},
    {"__doc__", type_get_doc},
    {0},
};

PY_TYPE(PyType_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "type",
    .tp_doc = "type(object) gives the object's type; type(name, bases, dict) makes a class.",
    .tp_basicsize = sizeof(PyHeapTypeObject),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_TYPE_SUBCLASS,
    .tp_fields = PY_FIELDS(offsetof(PyTypeObject, tp_base), offsetof(PyTypeObject, tp_dict),
                           offsetof(PyTypeObject, tp_bases), offsetof(PyTypeObject, tp_mro),
                           offsetof(PyHeapTypeObject, ht_name), offsetof(PyHeapTypeObject, ht_slots)),
    .tp_dealloc = type_dealloc,
    .tp_clear = type_clear,
    .tp_is_gc = type_is_gc,
    .tp_check = type_check,
    .tp_new = &PyType_New,
    .tp_init = PY_NATIVE("type", type_init, PY_KEYWORDS, "(*args: any) -> None"),
    .tp_repr = type_repr,
    .tp_hash = type_hash,
    .tp_richcompare = type_richcompare,
    .tp_call = type_call,
    .tp_getattro = type_getattro,
    .tp_setattro = type_setattro,
    .tp_methods = type_methods,
    .tp_members = type_members,
    .tp_getset = type_getset,
    .tp_dictoffset = offsetof(PyTypeObject, tp_dict),
    .tp_weaklistoffset = offsetof(PyTypeObject, tp_weaklist),
};
