/* dictproxy: how a class shows its dict. The dict itself must never reach Python code, which could then
 * change it behind the attribute cache. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"

typedef struct {
    PyObject_HEAD
    PyObject *dict;
} DictProxy;

#define DICT(self) (((DictProxy *)(self))->dict)

PyObject *PyDictProxy_New(PyObject *dict) {
    PyObject *self = PyType_Alloc(&PyDictProxy_Type, 0);
    if (self)
        DICT(self) = Py_NewRef(dict);
    return self;
}

static Py_ssize_t proxy_length(PyObject *self) {
    return PyDict_Size(DICT(self));
}

static PyObject *proxy_subscript(PyObject *self, PyObject *key) {
    return PyObject_GetItem(DICT(self), key);
}

static int proxy_contains(PyObject *self, PyObject *key) {
    return PyDict_Contains(DICT(self), key);
}

static PyObject *proxy_iter(PyObject *self) {
    return PyObject_GetIter(DICT(self));
}

static PyObject *proxy_str(PyObject *self) {
    return PyObject_Str(DICT(self));
}

static PyObject *proxy_repr(PyObject *self) {
    Py_AUTO PyObject *text = PyObject_Repr(DICT(self));
    return text ? PyString_FromFormat("dict_proxy(%s)", PyString_AS_STRING(text)) : NULL;
}

/* The other proxy stays one, so rich comparisons decide, and each compares the values again. */
static int proxy_compare(PyObject *self, PyObject *other) {
    return PyObject_Compare(DICT(self), other);
}

static bool has_same_entries(PyObject *copy, const PyDictObject *dict) {
    bool same = PyDict_Size(copy) == dict->ma_used;
    for (const PyDictEntry *entry = dict->ma_table; same && entry <= dict->ma_table + dict->ma_mask;
         entry++) {
        if (entry->me_value && PyString_CheckExact(entry->me_key))
            same = PyNamespace_Lend(copy, entry->me_key) == entry->me_value;
    }
    return same;
}

/* The other operand's reflected method gets a copy, which shows only if it is kept or changed. */
static PyObject *proxy_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    Py_AUTO PyObject *copy = PyDict_Copy(DICT(self));
    PyObject *result = copy ? PyObject_RichCompare(copy, other, op) : NULL;
    if (copy && (Py_REFCNT(copy) > 1 || !has_same_entries(copy, (PyDictObject *)DICT(self))))
        Py_KNOWN_DIFFERENCE(class_dict_by_comparison);
    return result;
}

static PyObject *proxy_has_key(PyObject *self, const PyArg *args) {
    return PyBool_UnlessFailed(proxy_contains(self, args[0].o));
}

static PyObject *proxy_get(PyObject *self, const PyArg *args) {
    return PyObject_CallMethod(DICT(self), PY_ID(get), PY_ARGS(args[0].o, args[1].o ? args[1].o : Py_None));
}

/* X(method, result): the methods of dict that take no arguments and change nothing. */
#define READERS(X)                                                                                           \
    X(keys, "list")                                                                                          \
    X(values, "list")                                                                                        \
    X(items, "list")                                                                                         \
    X(iterkeys, "iterator") X(itervalues, "iterator") X(iteritems, "iterator") X(copy, "dict")
#define DEFINE_READER(method, result)                                                                        \
    static PyObject *proxy_##method(PyObject *self, const PyArg *args) {                                     \
        return PyObject_CallMethod(DICT(self), PY_ID(method), PY_NO_ARGS);                                   \
    }
#define LIST_READER(method, result) {#method, proxy_##method, PY_FIXED, "() -> " result},
READERS(DEFINE_READER)

static PyMethodDef proxy_methods[] = {
    {"has_key", proxy_has_key, PY_FIXED, "(key: name) -> bool"},
    {"get", proxy_get, PY_UNPACK, "(key: name, default: any = _) -> any"},
    READERS(LIST_READER){0},
};

PY_TYPE(PyDictProxy_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "dictproxy",
    .tp_basicsize = sizeof(DictProxy),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(DictProxy, dict)),
    .tp_repr = proxy_repr,
    .tp_str = proxy_str,
    .tp_compare = proxy_compare,
    .tp_richcompare = proxy_richcompare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_iter = proxy_iter,
    .tp_as_sequence = &(PySequenceMethods){.sq_contains = proxy_contains},
    .tp_as_mapping = &(PyMappingMethods){.mp_length = proxy_length, .mp_subscript = proxy_subscript},
    .tp_methods = proxy_methods,
};
