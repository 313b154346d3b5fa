#include "runtime/objects/native_function.h"

#include "runtime/core/lifecycle.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/core/pool.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

#include <string.h>

#define AS_FUNCTION(op) ((PyCFunctionObject *)(op))

PY_POOL(pool) = {"builtin_function_or_method", sizeof(PyCFunctionObject), .gc = true, .keep = 256};

PyObject *PyCFunction_New(PyMethodDef *def, PyObject *self, PyObject *module) {
    PyCFunctionObject *function = PyPool_Alloc(&pool, &PyCFunction_Type);
    if (!function)
        return NULL;
    function->m_ml = def;
    function->m_self = Py_XNewRef(self);
    function->m_module = Py_XNewRef(module);
    PyGC_Track(function);
    return (PyObject *)function;
}

static void function_dealloc(PyObject *self) {
    Py_XDECREF(AS_FUNCTION(self)->m_self);
    Py_XDECREF(AS_FUNCTION(self)->m_module);
    PyPool_Free(&pool, self);
}

static PyObject *call_native(PyObject *self, const PyArgs *args) {
    return PyNative_Call(AS_FUNCTION(self)->m_ml, AS_FUNCTION(self)->m_self, args);
}

static PyObject *function_repr(PyObject *op) {
    PyCFunctionObject *self = AS_FUNCTION(op);
    if (!self->m_self)
        return PyString_FromFormat("<built-in function %s>", self->m_ml->ml_name);
    return PyString_FromFormat("<built-in method %s of %s object at %p>", self->m_ml->ml_name,
                               Py_TYPE_NAME(self->m_self), Py_ShowAddress(self->m_self));
}

static bool are_equal(PyCFunctionObject *a, PyCFunctionObject *b) {
    return a->m_self == b->m_self && a->m_ml->ml_meth == b->m_ml->ml_meth;
}

static int function_compare(PyObject *left, PyObject *right) {
    PyCFunctionObject *a = AS_FUNCTION(left), *b = AS_FUNCTION(right);
    if (a->m_self != b->m_self)
        return Py_CompareAddresses(a->m_self, b->m_self);
    if (are_equal(a, b))
        return 0;
    return strcmp(a->m_ml->ml_name, b->m_ml->ml_name) < 0 ? -1 : 1;
}

static PyObject *function_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if ((op != Py_EQ && op != Py_NE) || !PyCFunction_Check(other))
        Py_RETURN_NOTIMPLEMENTED;
    return PyBool_FromLong(are_equal(AS_FUNCTION(self), AS_FUNCTION(other)) == (op == Py_EQ));
}

static long function_hash(PyObject *op) {
    PyCFunctionObject *self = AS_FUNCTION(op);
    if (Py_CheckStack() < 0)
        return -1;
    long hash = self->m_self ? PyObject_Hash(self->m_self) : 0;
    if (hash == -1)
        return -1;
    hash ^= Py_HashPointer(self->m_ml->ml_meth);
    return hash == -1 ? -2 : hash;
}

PyObject *PyMethodDef_Doc(const PyMethodDef *def) {
    return PyPerturb_DocStealing(Py_KNOWN_VALUE(function_doc),
                                 PyString_FromFormat("%s%s", def->ml_name, strchr(def->ml_signature, '(')));
}

static PyObject *function_get_doc(PyObject *self, void *closure) {
    return PyMethodDef_Doc(AS_FUNCTION(self)->m_ml);
}

static PyObject *function_get_name(PyObject *self, void *closure) {
    return PyString_FromString(AS_FUNCTION(self)->m_ml->ml_name);
}

static PyObject *function_get_self(PyObject *self, void *closure) {
    return Py_NewRef(AS_FUNCTION(self)->m_self ? AS_FUNCTION(self)->m_self : Py_None);
}

static PyObject *function_get_module(PyObject *self, void *closure) {
    return Py_NewRef(AS_FUNCTION(self)->m_module ? AS_FUNCTION(self)->m_module : Py_None);
}

/* The builtins outlast a run, so a run's changes to them are undone: pairs of a function and its first
 * module. */
static PyObject *first_modules PY_ROOT;

PY_HOOK(PY_AT_RESET, restore_modules) {
    for (Py_ssize_t i = 0; first_modules && i < Py_SIZE(first_modules); i++) {
        PyObject **pair = PyTuple_ITEMS(PyList_ITEMS(first_modules)[i]);
        Py_STEAL_INTO(AS_FUNCTION(pair[0])->m_module, pair[1] == Py_None ? NULL : Py_NewRef(pair[1]));
    }
}

static int remember_module(PyObject *self) {
    if (!first_modules && !(first_modules = PyList_New(0)))
        return -1;
    for (Py_ssize_t i = 0; i < Py_SIZE(first_modules); i++) {
        if (PyTuple_ITEMS(PyList_ITEMS(first_modules)[i])[0] == self)
            return 0;
    }
    return PyList_AppendStealing(first_modules, Py_BuildValue("ON", self, function_get_module(self, NULL)));
}

static int function_set_module(PyObject *self, PyObject *value, void *closure) {
    if (PyGC_IsFrozen(self) && remember_module(self) < 0)
        return -1;
    Py_STEAL_INTO(AS_FUNCTION(self)->m_module, Py_XNewRef(value));
    return 0;
}

static const PyGetSetDef function_getset[] = {
    {"__doc__", function_get_doc},
    {"__module__", function_get_module, function_set_module},
    {"__name__", function_get_name},
    {"__self__", function_get_self},
    {0},
};

PY_TYPE(PyCFunction_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "builtin_function_or_method",
    .tp_basicsize = sizeof(PyCFunctionObject),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(PyCFunctionObject, m_self), offsetof(PyCFunctionObject, m_module)),
    .tp_dealloc = function_dealloc,
    .tp_repr = function_repr,
    .tp_hash = function_hash,
    .tp_compare = function_compare,
    .tp_richcompare = function_richcompare,
    .tp_call = call_native,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_getset = function_getset,
};
