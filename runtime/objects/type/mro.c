/* The method resolution order. */
#include "runtime/core/ignore.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/type/slots.h"

/* What is left of one of the orders being merged. */
typedef struct {
    PyObject **items;
    Py_ssize_t count;
} Order;

static Order order_of(PyObject *list_or_tuple) {
    return (Order){PySequence_LendItems(list_or_tuple), Py_SIZE(list_or_tuple)};
}

static bool holds(Order order, Py_ssize_t from, PyObject *cls) {
    for (Py_ssize_t i = from; i < order.count; i++) {
        if (order.items[i] == cls)
            return true;
    }
    return false;
}

/* The __name__ of any kind of class, for a message. Swallows exceptions, and then gives NULL. */
static PyObject *name_of_class(PyObject *cls) {
    Py_AUTO PyObject *name = PyObject_GetAttr(cls, PY_ID(__name__));
    if (!name) {
        PyErr_Drop();
        name = PyObject_Repr(cls);
    }
    PyErr_Drop();
    return name && PyString_Check(name) ? take(name) : NULL;
}

/* Depth first, keeping only the first visit to each class. */
static int add_classic_order(PyObject *list, PyObject *cls) {
    if (Py_CheckStack() < 0 || Py_Charge(Py_SIZE(list)) < 0)
        return -1;
    if (holds(order_of(list), 0, cls))
        return 0;
    if (PyList_Append(list, cls) < 0)
        return -1;
    PyObject *bases = ((PyClassObject *)cls)->cl_bases;
    for (Py_ssize_t i = 0; i < Py_SIZE(bases); i++) {
        if (add_classic_order(list, PyTuple_ITEMS(bases)[i]) < 0)
            return -1;
    }
    return 0;
}

static PyObject *order_of_base(PyObject *base) {
    if (PyType_Check(base)) {
        PyTypeObject *type = (PyTypeObject *)base;
        return type->tp_mro ? Py_NewRef(type->tp_mro)
                            : PyErr_Format(PyExc_TypeError, "Cannot extend an incomplete type '%.100s'",
                                           type->tp_name);
    }
    Py_AUTO PyObject *list = PyList_New(0);
    return list && add_classic_order(list, base) == 0 ? take(list) : NULL;
}

static int refuse_duplicates(PyObject *bases) {
    for (Py_ssize_t i = 0; i < Py_SIZE(bases); i++) {
        PyObject *base = PyTuple_ITEMS(bases)[i];
        if (Py_Charge(Py_SIZE(bases)) < 0)
            return -1;
        if (holds(order_of(bases), i + 1, base)) {
            Py_AUTO PyObject *name = name_of_class(base);
            return PyErr_Fail(PyExc_TypeError, "duplicate base class %s",
                              name ? PyString_AS_STRING(name) : "?");
        }
    }
    return 0;
}

/* CPython names the classes in the order of their addresses' hashes. */
static int refuse_inconsistent(const Order *orders, Py_ssize_t count) {
    Py_AUTO PyObject *heads = PyList_New(0);
    for (Py_ssize_t i = 0; heads && i < count; i++) {
        if (orders[i].count && !holds(order_of(heads), 0, orders[i].items[0]) &&
            PyList_Append(heads, orders[i].items[0]) < 0)
            return -1;
    }
    if (heads && Py_FlagAndPerturb(PY_FLAG_ADDRESS))
        PyList_Reverse(heads);
    Py_AUTO_BUILDER names = {0};
    for (Py_ssize_t i = 0; heads && i < Py_SIZE(heads); i++) {
        Py_AUTO PyObject *name = name_of_class(PyList_ITEMS(heads)[i]);
        if (PyBuilder_AppendFormat(&names, "%s %s", i ? "," : "", name ? PyString_AS_STRING(name) : "?") < 0)
            return -1;
    }
    Py_AUTO PyObject *text = heads ? PyBuilder_Finish(&names) : NULL;
    return text ? PyErr_Fail(PyExc_TypeError,
                             "Cannot create a consistent method resolution\norder (MRO) for bases%s",
                             PyString_AS_STRING(text))
                : -1;
}

/* The first head that is in no tail. NULL if there is none, or the run was stopped. */
static PyObject *lend_next_class(const Order *orders, Py_ssize_t count) {
    for (Py_ssize_t i = 0; i < count; i++) {
        PyObject *head = orders[i].count ? orders[i].items[0] : NULL;
        for (Py_ssize_t j = 0; head && j < count; j++) {
            if (Py_Charge(1 + orders[j].count / 16) < 0)
                return NULL;
            if (holds(orders[j], 1, head))
                head = NULL;
        }
        if (head)
            return head;
    }
    return NULL;
}

/* `sources` is a tuple of lists and tuples. */
static int merge(PyObject *result, PyObject *sources) {
    Py_ssize_t count = Py_SIZE(sources), left = 0;
    Py_AUTO_MEM Order *orders = PyMem_New(Order, count);
    if (!orders)
        return -1;
    for (Py_ssize_t i = 0; i < count; i++) {
        orders[i] = order_of(PyTuple_ITEMS(sources)[i]);
        left += orders[i].count;
    }
    while (left > 0) {
        PyObject *next = lend_next_class(orders, count);
        if (!next)
            return PyErr_Occurred() ? -1 : refuse_inconsistent(orders, count);
        if (PyList_Append(result, next) < 0)
            return -1;
        for (Order *order = orders; order < orders + count; order++) {
            if (order->count && order->items[0] == next) {
                *order = (Order){order->items + 1, order->count - 1};
                left--;
            }
        }
    }
    return 0;
}

PyObject *PyType_Linearize(PyObject *type, const PyArg *unused) {
    Py_AUTO PyObject *bases = Py_NewRef(((PyTypeObject *)type)->tp_bases);
    Py_ssize_t count = Py_SIZE(bases);
    Py_AUTO PyObject *result = refuse_duplicates(bases) < 0 ? NULL : PyList_FromArray(&type, 1);
    if (!result)
        return NULL;
    Py_AUTO PyObject *sources = PyTuple_New(count + 1);
    for (Py_ssize_t i = 0; i < count; i++) {
        if (!sources || !(PyTuple_ITEMS(sources)[i] = order_of_base(PyTuple_ITEMS(bases)[i])))
            return NULL;
    }
    if (!sources)
        return NULL;
    PyTuple_ITEMS(sources)[count] = Py_NewRef(bases);
    int status = count == 1 ? PyList_Extend(result, PyTuple_ITEMS(sources)[0]) : merge(result, sources);
    return status < 0 ? NULL : take(result);
}

/* The native methods of each class will be handed instances of `type`. */
static int check_custom_order(PyTypeObject *type, PyObject *mro) {
    for (Py_ssize_t i = 0; i < Py_SIZE(mro); i++) {
        PyTypeObject *cls = (PyTypeObject *)PyTuple_ITEMS(mro)[i];
        if (PyClass_Check(cls))
            continue;
        if (!PyType_Check(cls))
            return PyErr_Fail(PyExc_TypeError, "mro() returned a non-class ('%.500s')", Py_TYPE_NAME(cls));
        if (!PyType_IsSubtype(PyType_SolidBase(type), PyType_SolidBase(cls)))
            return PyErr_Fail(PyExc_TypeError, "mro() returned base with unsuitable layout ('%.500s')",
                              cls->tp_name);
    }
    return 0;
}

/* A cached type must hear of every change along its order. An old-style class tells nobody, and storing next
 * to a key that is no str can run Python code between the change and the telling. */
static bool can_be_cached(PyTypeObject *type) {
    for (Py_ssize_t i = 0; i < Py_SIZE(type->tp_bases); i++) {
        PyTypeObject *base = (PyTypeObject *)PyTuple_ITEMS(type->tp_bases)[i];
        if (!PyType_Check(base) || !base->tp_version)
            return false;
    }
    return !PyType_AsHeap(type)->ht_exposed && !((PyDictObject *)type->tp_dict)->ma_general;
}

int PyType_UpdateMro(PyTypeObject *type) {
    PyObject *self = (PyObject *)type;
    bool custom =
        PyType_LendAttribute(Py_TYPE(type), PY_ID(mro)) != PyType_LendAttribute(&PyType_Type, PY_ID(mro));
    Py_AUTO PyObject *before = Py_XNewRef(type->tp_mro);
    Py_AUTO PyObject *order =
        custom ? PySlot_CallNamed(self, PY_ID(mro), PY_NO_ARGS) : PyType_Linearize(self, NULL);
    Py_AUTO PyObject *mro = order ? PySequence_Tuple(order) : NULL;
    if (!mro || (custom && check_custom_order(type, mro) < 0))
        return -1;
    /* If mro() assigned to __bases__, that set a newer order. */
    if (type->tp_mro != before)
        return 0;
    if (before) {
        PY_FOR_FAMILY(relative, type) {
            relative->tp_version = 0;
        }
    }
    Py_STEAL_INTO(type->tp_mro, take(mro));
    type->tp_version = !custom && can_be_cached(type) ? PyType_NextVersion() : 0;
    return 0;
}
