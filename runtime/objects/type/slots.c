/* The table of slots, and filling dicts from slots and slots from dicts. */
#include "runtime/objects/type/slots.h"

#include "runtime/core/lifecycle.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type/heap_type.h"

#define AT(field) ((Py_ssize_t)offsetof(PyHeapTypeObject, field))
#define TP(field) AT(ht_type.tp_##field)
#define NB(field) AT(as_number.nb_##field)
#define SQ(field) AT(as_sequence.sq_##field)
#define MP(field) AT(as_mapping.mp_##field)

#define COMPARISON(text, op)                                                                                 \
    { text, TP(richcompare), PySlot_RichCompare, &PyWrap_RichCompare, op }
#define UNARY(Name, slot, stem) {"__" #stem "__", AT(as_number.nb_##slot), PySlot_##Name, &PyWrap_Unary},
#define OPERATOR(Name, slot, stem)                                                                           \
    {"__" #stem "__", AT(as_number.nb_##slot), PySlot_##Name, &PyWrap_Operator},                             \
        {"__r" #stem "__", AT(as_number.nb_##slot), PySlot_##Name, &PyWrap_Reflected},                       \
        {"__i" #stem "__", AT(as_number.nb_inplace_##slot), PySlot_InPlace##Name, &PyWrap_Binary},

/* The names of one slot stand together. Where slots share a name, the first that a type fills gets it. */
static PySlot slots[] = {
    {"__str__", TP(str), PySlot_Str, &PyWrap_Unary},
    {"__repr__", TP(repr), PySlot_Repr, &PyWrap_Unary},
    {"__cmp__", TP(compare), PyType_SlotCompare, &PyWrap_Compare},
    {"__hash__", TP(hash), PySlot_Hash, &PyWrap_Length},
    {"__call__", TP(call), PySlot_Call, &PyWrap_Call},
    {"__getattribute__", TP(getattro), PySlot_GetAttr, &PyWrap_GetAttr},
    {"__getattr__", TP(getattro), PySlot_GetAttr},
    {"__setattr__", TP(setattro), PySlot_SetAttr, &PyWrap_SetAttr},
    {"__delattr__", TP(setattro), PySlot_SetAttr, &PyWrap_DelAttr},
    COMPARISON("__lt__", Py_LT),
    COMPARISON("__le__", Py_LE),
    COMPARISON("__eq__", Py_EQ),
    COMPARISON("__ne__", Py_NE),
    COMPARISON("__gt__", Py_GT),
    COMPARISON("__ge__", Py_GE),
    {"__iter__", TP(iter), PySlot_Iter, &PyWrap_Unary},
    {"next", TP(iternext), PySlot_Next, &PyWrap_Next,
     .doc = "x.next() -> the next value, or raise StopIteration"},
    {"__get__", TP(descr_get), PySlot_Get, &PyWrap_Get},
    {"__set__", TP(descr_set), PySlot_Set, &PyWrap_Assign},
    {"__delete__", TP(descr_set), PySlot_Set, &PyWrap_Delete},
    {"__init__", TP(init), &PySlot_Init, &PyWrap_Init},
    {"__new__", TP(new), &PySlot_New},
    {"__del__", TP(has_finalizer), PySubtype_HasDel},
    // clang-format off
    PY_SPECIAL_OPERATORS(OPERATOR)
    PY_UNARY_SLOTS(UNARY)
    {"__divmod__", NB(divmod), PySlot_Divmod, &PyWrap_Operator},
    // clang-format on
    {"__rdivmod__", NB(divmod), PySlot_Divmod, &PyWrap_Reflected},
    {"__pow__", NB(power), PySlot_Power, &PyWrap_Power},
    {"__rpow__", NB(power), PySlot_Power, &PyWrap_ReflectedPower},
    {"__ipow__", NB(inplace_power), PySlot_InPlacePower, &PyWrap_InPlacePower},
    {"__nonzero__", NB(nonzero), PySlot_Nonzero, &PyWrap_Truth},
    {"__coerce__", NB(coerce), PySlot_Coerce, &PyWrap_Coerce},
    {"__len__", MP(length), PySlot_Length, &PyWrap_Length},
    {"__getitem__", MP(subscript), PySlot_Subscript, &PyWrap_Binary},
    {"__setitem__", MP(ass_subscript), PySlot_AssignSubscript, &PyWrap_Assign},
    {"__delitem__", MP(ass_subscript), PySlot_AssignSubscript, &PyWrap_Delete},
    {"__len__", SQ(length), PySlot_Length, &PyWrap_Length},
    {"__add__", SQ(concat), NULL, &PyWrap_Binary},
    {"__mul__", SQ(repeat), NULL, &PyWrap_Repeat},
    {"__rmul__", SQ(repeat), NULL, &PyWrap_Repeat},
    {"__getitem__", SQ(item), PySlot_Item, &PyWrap_Item},
    {"__getslice__", SQ(slice), PySlot_Slice, &PyWrap_Slice},
    {"__setitem__", SQ(ass_item), PySlot_AssignItem, &PyWrap_SetItem},
    {"__delitem__", SQ(ass_item), PySlot_AssignItem, &PyWrap_DelItem},
    {"__setslice__", SQ(ass_slice), PySlot_AssignSlice, &PyWrap_SetSlice},
    {"__delslice__", SQ(ass_slice), PySlot_AssignSlice, &PyWrap_DelSlice},
    {"__contains__", SQ(contains), PySlot_Contains, &PyWrap_Contains},
    {"__iadd__", SQ(inplace_concat), NULL, &PyWrap_Binary},
    {"__imul__", SQ(inplace_repeat), NULL, &PyWrap_Repeat},
    {0},
};

PY_HOOK(PY_AT_START_NAMES, intern_slot_names) {
    for (PySlot *slot = slots; slot->text; slot++)
        slot->name = PyString_LendImmortal(slot->text);
}

/* What any type has in the slot. */
static void *slot_value(PyTypeObject *type, Py_ssize_t offset) {
    char *suite = (char *)type;
    Py_ssize_t start = 0;
    if (offset >= AT(as_mapping)) {
        suite = (char *)type->tp_as_mapping;
        start = AT(as_mapping);
    } else if (offset >= AT(as_sequence)) {
        suite = (char *)type->tp_as_sequence;
        start = AT(as_sequence);
    } else if (offset >= AT(as_number)) {
        suite = (char *)type->tp_as_number;
        start = AT(as_number);
    }
    return suite ? *(void **)(suite + offset - start) : NULL;
}

int PyType_AddWrappers(PyTypeObject *type) {
    for (const PySlot *slot = slots; slot->text; slot++) {
        void *function = slot->wrapper ? slot_value(type, slot->offset) : NULL;
        if (!function)
            continue;
        int status = function == PyObject_HashNotImplemented
                         ? PyDict_SetItem(type->tp_dict, slot->name, Py_None)
                         : PyType_AddDescriptorStealing(type, PyDescr_NewWrapper(type, slot, function));
        if (status < 0)
            return -1;
    }
    if (!type->tp_new)
        return 0;
    Py_AUTO PyObject *constructor = PyCFunction_New(&PyWrap_New, (PyObject *)type, NULL);
    return constructor ? PyDict_SetItem(type->tp_dict, PY_ID(__new__), constructor) : -1;
}

/* What the names of one slot ask for: a native function, as long as they agree on one, or the dispatcher. */
typedef struct {
    void *native, *dispatcher;
    bool must_dispatch;
} Choice;

static void choose_native(Choice *choice, void *function) {
    choice->must_dispatch |= choice->native && choice->native != function;
    choice->native = function;
}

static void consider_wrapper(Choice *choice, PyTypeObject *type, const PySlot *slot,
                             PyWrapperDescrObject *found) {
    PyTypeObject *owner = found->d_common.d_type;
    bool inherited = PyType_IsSubtype(type, owner);
    /* list.__add__ is a concatenation, and must not make a subclass of list a number. */
    if (!inherited || slot_value(owner, slot->offset))
        choice->dispatcher = slot->dispatcher;
    if (inherited && found->d_slot->wrapper == slot->wrapper)
        choose_native(choice, found->d_wrapped);
    else if (found->d_slot->offset == slot->offset)
        choice->must_dispatch = true;
}

static bool is_native_constructor(PyObject *found) {
    return PyCFunction_Check(found) && ((PyCFunctionObject *)found)->m_ml == &PyWrap_New;
}

static void consider(Choice *choice, PyTypeObject *type, const PySlot *slot) {
    PyObject *found = PyType_LendUncached(type, slot->name);
    if (!found) {
        if (slot->offset == TP(iternext))
            choice->native = PyObject_NextNotImplemented;
        else if (slot->offset == TP(has_finalizer))
            choice->native = PyType_StaticBase(type)->tp_has_finalizer;
    } else if (Py_TYPE(found) == &PyWrapperDescr_Type &&
               ((PyWrapperDescrObject *)found)->d_slot->name == slot->name) {
        consider_wrapper(choice, type, slot, (PyWrapperDescrObject *)found);
    } else if (slot->offset == TP(new) && is_native_constructor(found)) {
        /* As in CPython, it does not matter whose it is, and a class that once had a __new__ of its own goes
         * on dispatching. */
        choice->native = type->tp_new;
    } else if (slot->offset == TP(hash) && found == Py_None) {
        choice->native = PyObject_HashNotImplemented;
    } else {
        choice->dispatcher = slot->dispatcher;
        choice->must_dispatch = true;
    }
}

/* Callers count on these slots being filled, even where a custom mro() leaves `object` out. */
static void *last_resort(Py_ssize_t offset) {
    switch (offset) {
    case TP(repr):
        return PySlot_Repr;
    case TP(str):
        return PySlot_Str;
    case TP(getattro):
        return PyObject_NoAttribute;
    case TP(setattro):
        return PySlot_RefuseSetAttr;
    default:
        return NULL;
    }
}

/* `slot` is the first of its slot's names. Returns the first of the next slot's. */
static const PySlot *update_slot(PyTypeObject *type, const PySlot *slot) {
    Py_ssize_t offset = slot->offset;
    Choice choice = {0};
    for (; slot->offset == offset; slot++)
        consider(&choice, type, slot);
    /* The VM stores straight into the dict of whatever has the generic function, which must not be a class.
     */
    if (choice.native == PyObject_GenericSetAttr && PyType_HasFlag(type, Py_TPFLAGS_TYPE_SUBCLASS))
        choice.native = PyType_Type.tp_setattro;
    void *function = choice.native && !choice.must_dispatch ? choice.native : choice.dispatcher;
    *(void **)((char *)type + offset) = function ? function : last_resort(offset);
    return slot;
}

void PyType_UpdateSlots(PyTypeObject *type) {
    for (const PySlot *slot = slots; slot->text;)
        slot = update_slot(type, slot);
}

void PyType_UpdateSlotsNamed(PyTypeObject *type, PyObject *name) {
    if (PyString_AS_STRING(name)[0] != '_' && name != PY_ID(next))
        return;
    for (const PySlot *slot = slots, *first = slots; slot->text; slot++) {
        if (slot->offset != first->offset)
            first = slot;
        if (slot->name != name)
            continue;
        PY_FOR_FAMILY(relative, type) {
            update_slot(relative, first);
        }
    }
}
