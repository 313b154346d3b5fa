#include "runtime/objects/function.h"

#include "runtime/objects/abstract.h"
#include "runtime/objects/cell.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/method.h"
#include "runtime/objects/native.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/objects/weakref.h"
#include "runtime/vm/call.h"

#define AS_FUNCTION(op) ((PyFunctionObject *)(op))

PY_POOL(pool) = {"function", sizeof(PyFunctionObject), .gc = true, .keep = 16};

PyObject *PyFunction_New(PyObject *code, PyObject *globals) {
    PyFunctionObject *self = PyPool_Alloc(&pool, &PyFunction_Type);
    if (!self)
        return NULL;
    PyObject *constants = ((PyCodeObject *)code)->co_consts;
    bool documented = Py_SIZE(constants) > 0 && PyBaseString_Check(PyTuple_ITEMS(constants)[0]);
    self->func_code = Py_NewRef(code);
    self->func_globals = Py_NewRef(globals);
    self->func_name = Py_NewRef(((PyCodeObject *)code)->co_name);
    self->func_doc = Py_NewRef(documented ? PyTuple_ITEMS(constants)[0] : Py_None);
    self->func_defaults = self->func_closure = self->func_dict = self->func_module = self->func_weakreflist =
        NULL;
    PyGC_Track(self);
    Py_STEAL_INTO(self->func_module, Py_XNewRef(PyDict_LendQuietly(globals, PY_ID(__name__))));
    return (PyObject *)self;
}

/* Names and values in turn. They are copied, since binding them can run code that changes the dict. */
static PyObject *flatten(PyObject *kwargs) {
    PyObject *pairs = PyTuple_New(2 * PyDict_Size(kwargs)), *name, *value;
    for (Py_ssize_t position = 0, i = 0; pairs && PyDict_LendNext(kwargs, &position, &name, &value);) {
        PyTuple_ITEMS(pairs)[i++] = Py_NewRef(name);
        PyTuple_ITEMS(pairs)[i++] = Py_NewRef(value);
    }
    return pairs;
}

PyObject *PyFunction_Call(PyObject *function, PyObject *first, const PyArgs *args) {
    PyCallArgs given = {first, args->items, args->count};
    Py_AUTO PyObject *pairs = NULL;
    if (args->kwargs && PyDict_Size(args->kwargs)) {
        if (!(pairs = flatten(args->kwargs)))
            return NULL;
        given.keywords = PyTuple_ITEMS(pairs);
        given.keyword_count = Py_SIZE(pairs) / 2;
    }
    return PyFrame_StartStealing(PyFrame_ForCall(AS_FUNCTION(function), given));
}

static PyObject *function_call(PyObject *self, const PyArgs *args) {
    return PyFunction_Call(self, NULL, args);
}

static int check_closure(PyCodeObject *code, PyObject *closure) {
    Py_ssize_t wanted = Py_SIZE(code->co_freevars);
    if (closure && !PyTuple_Check(closure))
        return PyErr_Fail(PyExc_TypeError, "arg 5 (closure) must be None or tuple");
    if (!closure)
        return wanted ? PyErr_Fail(PyExc_TypeError, "arg 5 (closure) must be tuple") : 0;
    if (Py_SIZE(closure) != wanted)
        return PyErr_Fail(PyExc_ValueError, "%s requires closure of length %zd, not %zd",
                          PyString_AS_STRING(code->co_name), wanted, Py_SIZE(closure));
    for (Py_ssize_t i = 0; i < wanted; i++) {
        if (!PyCell_Check(PyTuple_ITEMS(closure)[i]))
            return PyErr_Fail(PyExc_TypeError, "arg 5 (closure) expected cell, found %s",
                              Py_TYPE_NAME(PyTuple_ITEMS(closure)[i]));
    }
    return 0;
}

static PyObject *unless_none(PyObject *value) {
    return value == Py_None ? NULL : value;
}

static PyObject *function_new(PyObject *type, const PyArg *args) {
    PyObject *name = unless_none(args[2].o), *defaults = unless_none(args[3].o),
             *closure = unless_none(args[4].o);
    if (name && !PyString_Check(name))
        return PyErr_Format(PyExc_TypeError, "arg 3 (name) must be None or string");
    if (defaults && !PyTuple_Check(defaults))
        return PyErr_Format(PyExc_TypeError, "arg 4 (defaults) must be None or tuple");
    if (check_closure((PyCodeObject *)args[0].o, closure) < 0)
        return NULL;
    PyFunctionObject *self = AS_FUNCTION(PyFunction_New(args[0].o, args[1].o));
    if (!self)
        return NULL;
    Py_STEAL_INTO(self->func_defaults, Py_XNewRef(defaults));
    Py_STEAL_INTO(self->func_closure, Py_XNewRef(closure));
    if (name)
        Py_STEAL_INTO(self->func_name, Py_NewRef(name));
    return (PyObject *)self;
}

/* The function stays callable: a cycle through its other fields passes a dict or a cell, which give way. */
static void function_clear(PyObject *op) {
    PyFunctionObject *self = AS_FUNCTION(op);
    Py_CLEAR(self->func_module);
    Py_CLEAR(self->func_defaults);
    Py_CLEAR(self->func_doc);
}

static Py_ssize_t closure_size(PyFunctionObject *self) {
    return self->func_closure ? Py_SIZE(self->func_closure) : 0;
}

static void function_check(PyObject *op) {
    PyFunctionObject *self = AS_FUNCTION(op);
    Py_ASSERT(PyCode_Check(self->func_code) && PyDict_Check(self->func_globals));
    Py_ASSERT(PyString_Check(self->func_name) &&
              (!self->func_defaults || PyTuple_Check(self->func_defaults)));
    for (Py_ssize_t i = 0; i < closure_size(self); i++)
        Py_ASSERT(PyCell_Check(PyTuple_ITEMS(self->func_closure)[i]));
}

static PyObject *function_repr(PyObject *self) {
    return PyString_FromFormat("<function %s at %p>", PyString_AS_STRING(AS_FUNCTION(self)->func_name),
                               Py_ShowAddress(self));
}

static PyObject *function_bind(PyObject *self, PyObject *instance, PyObject *owner) {
    return PyMethod_New(self, unless_none(instance), owner);
}

static PyObject *function_get_code(PyObject *self, void *closure) {
    return Py_NewRef(AS_FUNCTION(self)->func_code);
}

static int function_set_code(PyObject *op, PyObject *value, void *closure) {
    PyFunctionObject *self = AS_FUNCTION(op);
    if (!value || !PyCode_Check(value))
        return PyErr_Fail(PyExc_TypeError, "__code__ must be set to a code object");
    Py_ssize_t wanted = Py_SIZE(((PyCodeObject *)value)->co_freevars);
    if (wanted != closure_size(self))
        return PyErr_Fail(PyExc_ValueError, "%s() requires a code object with %zd free vars, not %zd",
                          PyString_AS_STRING(self->func_name), closure_size(self), wanted);
    Py_STEAL_INTO(self->func_code, Py_NewRef(value));
    return 0;
}

static PyObject *function_get_defaults(PyObject *self, void *closure) {
    PyObject *defaults = AS_FUNCTION(self)->func_defaults;
    return Py_NewRef(defaults ? defaults : Py_None);
}

static int function_set_defaults(PyObject *self, PyObject *value, void *closure) {
    if (unless_none(value) && !PyTuple_Check(value))
        return PyErr_Fail(PyExc_TypeError, "__defaults__ must be set to a tuple object");
    Py_STEAL_INTO(AS_FUNCTION(self)->func_defaults, Py_XNewRef(unless_none(value)));
    return 0;
}

static int function_set_dict(PyObject *self, PyObject *value, void *closure) {
    if (!value)
        return PyErr_Fail(PyExc_TypeError, "function's dictionary may not be deleted");
    if (!PyDict_Check(value))
        return PyErr_Fail(PyExc_TypeError, "setting function's dictionary to a non-dict");
    Py_STEAL_INTO(AS_FUNCTION(self)->func_dict, Py_NewRef(value));
    return 0;
}

static PyObject *function_get_name(PyObject *self, void *closure) {
    return Py_NewRef(AS_FUNCTION(self)->func_name);
}

static int function_set_name(PyObject *self, PyObject *value, void *closure) {
    if (!value || !PyString_Check(value))
        return PyErr_Fail(PyExc_TypeError, "__name__ must be set to a string object");
    Py_STEAL_INTO(AS_FUNCTION(self)->func_name, Py_NewRef(value));
    return 0;
}

#define AT(field) offsetof(PyFunctionObject, func_##field)
/* Most attributes have an old name and a new one. */
#define BOTH_NAMES(name, ...)                                                                                \
    {"func_" #name, __VA_ARGS__}, {                                                                          \
        "__" #name "__", __VA_ARGS__                                                                         \
    }

static const PyMemberDef function_members[] = {
    BOTH_NAMES(closure, T_OBJECT, AT(closure), READONLY),
    BOTH_NAMES(doc, T_OBJECT, AT(doc)),
    BOTH_NAMES(globals, T_OBJECT, AT(globals), READONLY),
    {"__module__", T_OBJECT, AT(module)},
    {0},
};

static const PyGetSetDef function_getset[] = {
    BOTH_NAMES(code, function_get_code, function_set_code),
    BOTH_NAMES(defaults, function_get_defaults, function_set_defaults),
    BOTH_NAMES(dict, PyObject_GenericGetDict, function_set_dict),
    BOTH_NAMES(name, function_get_name, function_set_name),
    {0},
};

static const uint16_t fields[] = {AT(code), AT(globals), AT(module),  AT(name), AT(defaults),
                                  AT(doc),  AT(dict),    AT(closure), 0};

static void function_dealloc(PyObject *self) {
    if (AS_FUNCTION(self)->func_weakreflist)
        PyObject_ClearWeakRefs(self);
    PyObject_ClearListed(self, fields);
    PyPool_Free(&pool, self);
}

PY_TYPE(PyFunction_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "function",
    .tp_doc = "A code object together with its globals, defaults and closure.",
    .tp_basicsize = sizeof(PyFunctionObject),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = fields,
    .tp_dealloc = function_dealloc,
    .tp_clear = function_clear,
    .tp_check = function_check,
    .tp_new =
        PY_NATIVE("function", function_new, PY_KEYWORDS,
                  "(code: code!, globals: dict!, name: name = _, argdefs: sequence = _, closure: any = _)"
                  " -> function"),
    .tp_repr = function_repr,
    .tp_call = function_call,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_setattro = PyObject_GenericSetAttr,
    .tp_descr_get = function_bind,
    .tp_members = function_members,
    .tp_getset = function_getset,
    .tp_dictoffset = AT(dict),
    .tp_weaklistoffset = AT(weakreflist),
};
