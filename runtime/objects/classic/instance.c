/* instance: the life, attributes and basic special methods of an old-style class's instance. */
#include "runtime/objects/classic/instance.h"
#include "runtime/objects/perturb_details.h"

#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/function.h"
#include "runtime/objects/number.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/objects/weakref.h"

#include <string.h>

#define DICT(self) (((PyInstanceObject *)(self))->in_dict)
#define CLASS(self) (((PyInstanceObject *)(self))->in_class)

PyObject *PyInstance_NewRaw(PyObject *cls, PyObject *dict) {
    Py_AUTO PyObject *namespace = dict ? Py_NewRef(dict) : PyDict_New();
    PyObject *self = namespace ? PyType_Alloc(&PyInstance_Type, 0) : NULL;
    if (self) {
        CLASS(self) = (PyClassObject *)Py_NewRef(cls);
        DICT(self) = take(namespace);
    }
    return self;
}

PyObject *PyInstance_LendAttribute(PyObject *instance, PyObject *name) {
    PyObject *own = PyNamespace_Lend(DICT(instance), name);
    return own ? own : PyClass_LendAttribute(PyInstance_CLASS(instance), name);
}

/* Without __getattr__; NULL with no exception set if there is none. With `unbound`, a function of the class
 * is left for the caller to call with the instance, and that says so. */
static PyObject *find_plainly(PyObject *self, PyObject *name, bool *unbound) {
    PyObject *value = PyNamespace_Lend(DICT(self), name);
    if (value)
        return Py_NewRef(value);
    Py_AUTO PyObject *cls = Py_NewRef(CLASS(self));
    value = PyClass_LendAttribute(cls, name);
    if (!value || (unbound && (*unbound = PyFunction_Check(value))))
        return Py_XNewRef(value);
    return PyDescr_Bind(value, self, cls);
}

static int no_attribute(PyObject *self, PyObject *name) {
    return PyErr_Fail(PyExc_AttributeError, "%.50s instance has no attribute '%.400s'",
                      PyInstance_CLASS_NAME(self), PyString_AS_STRING(name));
}

/* The same, with __getattr__. */
static PyObject *find(PyObject *self, PyObject *name, bool *unbound) {
    PyObject *value = find_plainly(self, name, unbound);
    if (value || !CLASS(self)->cl_getattr ||
        (PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_AttributeError)))
        return value;
    Py_AUTO PyObject *hook = Py_NewRef(CLASS(self)->cl_getattr);
    PyErr_Clear();
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && PyDetail_AsksTwice(self) &&
        strncmp(PyString_AS_STRING(name), "__", 2) == 0) {
        Py_XDECREF(PyObject_Call(hook, PY_ARGS(self, name)));
        if (PyErr_Occurred() && !PyErr_Catch(PyExc_AttributeError))
            return NULL;
    }
    return PyObject_Call(hook, PY_ARGS(self, name));
}

static PyObject *require(PyObject *self, PyObject *name, bool *unbound) {
    PyObject *value = find(self, name, unbound);
    if (PyInstance_Lacked(value))
        no_attribute(self, name);
    return value;
}

static PyObject *call_found(PyObject *method, bool unbound, PyObject *self, const PyArgs *args) {
    return unbound ? PyFunction_Call(method, self, args) : PyObject_Call(method, args);
}

PyObject *PyInstance_Call(PyObject *self, PyObject *name, const PyArgs *args) {
    bool unbound = false;
    Py_AUTO PyObject *method = require(self, name, &unbound);
    return method ? call_found(method, unbound, self, args) : NULL;
}

static PyObject *find_optional(PyObject *self, PyObject *name, bool *unbound) {
    PyObject *value = find(self, name, unbound);
    if (!value && PyErr_Occurred())
        PyErr_Catch(PyExc_AttributeError);
    return value;
}

PyObject *PyInstance_TryCall(PyObject *self, PyObject *name, const PyArgs *args) {
    bool unbound = false;
    Py_AUTO PyObject *method = find_optional(self, name, &unbound);
    return method ? call_found(method, unbound, self, args) : NULL;
}

PyObject *PyInstance_New(PyObject *cls, const PyArgs *args) {
    Py_AUTO PyObject *self = PyInstance_NewRaw(cls, NULL);
    bool unbound = false;
    Py_AUTO PyObject *init = self ? find_plainly(self, PY_ID(__init__), &unbound) : NULL;
    if (!init) {
        if (!PyErr_Occurred() && (args->count || (args->kwargs && PyDict_Size(args->kwargs))))
            return PyErr_Format(PyExc_TypeError, "this constructor takes no arguments");
        return PyErr_Occurred() ? NULL : take(self);
    }
    Py_AUTO PyObject *result = call_found(init, unbound, self, args);
    if (PyObject_CheckInit(self, result) < 0)
        Py_CLEAR(self);
    return take(self);
}

static PyObject *instance_new(PyObject *type, const PyArg *args) {
    PyObject *dict = args[1].o == Py_None ? NULL : args[1].o;
    if (dict && !PyDict_Check(dict))
        return PyErr_Format(PyExc_TypeError, "instance() second arg must be dictionary or None");
    return PyInstance_NewRaw(args[0].o, dict);
}

/* The field that stands for an attribute, or NULL. */
static PyObject **field_named(PyObject *self, PyObject *name) {
    if (PyString_AS_STRING(name)[0] != '_')
        return NULL;
    if (PyString_Equal(name, PY_ID(__dict__)))
        return &DICT(self);
    return PyString_Equal(name, PY_ID(__class__)) ? (PyObject **)&CLASS(self) : NULL;
}

static PyObject *instance_getattro(PyObject *self, PyObject *name) {
    PyObject **field = field_named(self, name);
    return field ? Py_NewRef(*field) : require(self, name, NULL);
}

static int set_field(PyObject *self, PyObject **field, PyObject *value) {
    if (field == &DICT(self) && (!value || !PyDict_Check(value)))
        return PyErr_Fail(PyExc_TypeError, "__dict__ must be set to a dictionary");
    if (field != &DICT(self) && (!value || !PyClass_Check(value)))
        return PyErr_Fail(PyExc_TypeError, "__class__ must be set to a class");
    Py_STEAL_INTO(*field, Py_NewRef(value));
    return 0;
}

static int instance_setattro(PyObject *self, PyObject *name, PyObject *value) {
    PyObject **field = field_named(self, name);
    if (field)
        return set_field(self, field, value);
    Py_AUTO PyObject *hook = Py_XNewRef(value ? CLASS(self)->cl_setattr : CLASS(self)->cl_delattr);
    if (hook)
        return Py_StatusStealing(
            PyObject_Call(hook, value ? PY_ARGS(self, name, value) : PY_ARGS(self, name)));
    Py_AUTO PyObject *dict = Py_NewRef(DICT(self));
    if (value)
        return PyDict_SetItem(dict, name, value);
    return PyDict_DelItem(dict, name) < 0 ? no_attribute(self, name) : 0;
}

static PyObject *instance_repr(PyObject *self) {
    PyObject *text = PyInstance_TryCall(self, PY_ID(__repr__), PY_NO_ARGS);
    if (!PyInstance_Lacked(text))
        return text;
    const char *module = PyClass_LendModuleName(PyInstance_CLASS(self));
    return PyString_FromFormat("<%s.%s instance at %p>", module ? module : "?", PyInstance_CLASS_NAME(self),
                               Py_ShowAddress(self));
}

static PyObject *instance_str(PyObject *self) {
    PyObject *text = PyInstance_TryCall(self, PY_ID(__str__), PY_NO_ARGS);
    return PyInstance_Lacked(text) ? instance_repr(self) : text;
}

static long default_hash(PyObject *self) {
    Py_AUTO PyObject *comparison = find_optional(self, PY_ID(__eq__), NULL);
    if (PyInstance_Lacked(comparison))
        comparison = find_optional(self, PY_ID(__cmp__), NULL);
    if (comparison)
        return PyErr_Fail(PyExc_TypeError, "unhashable instance");
    return PyErr_Occurred() ? -1 : Py_HashPointer(self);
}

static long instance_hash(PyObject *self) {
    Py_AUTO PyObject *result = PyInstance_TryCall(self, PY_ID(__hash__), PY_NO_ARGS);
    if (!result)
        return PyErr_Occurred() ? -1 : default_hash(self);
    return PyInteger_Check(result) ? PyObject_Hash(result)
                                   : PyErr_Fail(PyExc_TypeError, "__hash__() should return an int");
}

static PyObject *instance_call(PyObject *self, const PyArgs *args) {
    if (Py_EnterRecursiveCall(" in __call__") < 0)
        return NULL;
    PyObject *result = PyInstance_TryCall(self, PY_ID(__call__), args);
    Py_LeaveRecursiveCall();
    if (PyInstance_Lacked(result))
        return PyErr_Format(PyExc_AttributeError, "%.200s instance has no __call__ method",
                            PyInstance_CLASS_NAME(self));
    return result;
}

static bool instance_has_finalizer(PyObject *self) {
    return PyInstance_LendAttribute(self, PY_ID(__del__));
}

static PyObject *find_del(PyObject *self) {
    return find_plainly(self, PY_ID(__del__), NULL);
}

static void instance_dealloc(PyObject *self) {
    if (*PyWeakref_ListOf(self))
        PyObject_ClearWeakRefs(self);
    if (instance_has_finalizer(self) && PyObject_RunDel(self, find_del))
        return;
    Py_DECREF(CLASS(self));
    Py_DECREF(DICT(self));
    PyObject_Free(self);
}

/* There is no tp_clear: a cycle through an instance goes through a dict or a class too. */
static void instance_traverse(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(CLASS(self));
    Py_VISIT(DICT(self));
}

static void instance_check(PyObject *self) {
    Py_ASSERT(PyClass_Check(CLASS(self)) && PyDict_Check(DICT(self)));
}

PY_TYPE(PyInstance_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "instance",
    .tp_doc = "instance(class[, dict]) makes an instance of an old-style class without calling __init__.",
    .tp_basicsize = sizeof(PyInstanceObject),
    .tp_flags = Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_CHECKTYPES,
    .tp_dealloc = instance_dealloc,
    .tp_traverse = instance_traverse,
    .tp_has_finalizer = instance_has_finalizer,
    .tp_check = instance_check,
    .tp_new = PY_NATIVE("instance", instance_new, PY_PARSE | PY_IGNORES_KEYWORDS,
                        "(cls: classobj!, dict: mapping = _) -> instance"),
    .tp_repr = instance_repr,
    .tp_str = instance_str,
    .tp_hash = instance_hash,
    .tp_compare = PyInstance_Compare,
    .tp_richcompare = PyInstance_RichCompare,
    .tp_call = instance_call,
    .tp_getattro = instance_getattro,
    .tp_setattro = instance_setattro,
    .tp_iter = PyInstance_Iter,
    .tp_iternext = PyInstance_Next,
    .tp_as_number = &PyInstance_AsNumber,
    .tp_as_sequence = &PyInstance_AsSequence,
    .tp_as_mapping = &PyInstance_AsMapping,
    .tp_weaklistoffset = offsetof(PyInstanceObject, in_weakreflist),
};
