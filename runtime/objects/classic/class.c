/* classobj: an old-style class. */
#include "runtime/objects/classic/instance.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

#include <string.h>

#define AS_CLASS(op) ((PyClassObject *)(op))

/* A search can be deep, or exponential in a lattice of classes, but has no way to raise. */
static bool may_branch(void) {
    PyErrState raised = PyErr_Fetch();
    bool allowed = Py_CheckStack() == 0 && Py_Charge(1) == 0;
    PyErr_RestoreStealing(&raised);
    return allowed;
}

/* Gives the value of `name` if that is not NULL, else `ancestor` if it is one. The last base is a loop. */
static PyObject *search(PyObject *cls, PyObject *name, PyObject *ancestor) {
    for (;;) {
        PyObject *found = name              ? PyNamespace_Lend(AS_CLASS(cls)->cl_dict, name)
                          : cls == ancestor ? cls
                                            : NULL;
        PyObject *bases = AS_CLASS(cls)->cl_bases;
        if (found || Py_SIZE(bases) == 0)
            return found;
        for (Py_ssize_t i = 0; i < Py_SIZE(bases) - 1; i++) {
            if (!may_branch())
                return NULL;
            if ((found = search(PyTuple_ITEMS(bases)[i], name, ancestor)))
                return found;
        }
        Py_ChargeLater(1);
        cls = PyTuple_ITEMS(bases)[Py_SIZE(bases) - 1];
    }
}

PyObject *PyClass_LendAttribute(PyObject *cls, PyObject *name) {
    return search(cls, name, NULL);
}

bool PyClass_IsSubclass(PyObject *derived, PyObject *base) {
    return search(derived, NULL, base);
}

static void find_hooks(PyObject *self) {
    Py_STEAL_INTO(AS_CLASS(self)->cl_getattr, Py_XNewRef(PyClass_LendAttribute(self, PY_ID(__getattr__))));
    Py_STEAL_INTO(AS_CLASS(self)->cl_setattr, Py_XNewRef(PyClass_LendAttribute(self, PY_ID(__setattr__))));
    Py_STEAL_INTO(AS_CLASS(self)->cl_delattr, Py_XNewRef(PyClass_LendAttribute(self, PY_ID(__delattr__))));
}

static PyObject *class_new(PyObject *type, const PyArg *args) {
    PyObject *name = args[0].o, *bases = args[1].o, *dict = args[2].o;
    if (!PyDict_Check(dict))
        return PyErr_Format(PyExc_TypeError, "PyClass_New: dict must be a dictionary");
    if (!PyNamespace_Lend(dict, PY_ID(__doc__)) && PyDict_SetItem(dict, PY_ID(__doc__), Py_None) < 0)
        return NULL;
    if (PyNamespace_AddModule(dict) < 0)
        return NULL;
    if (!PyTuple_Check(bases))
        return PyErr_Format(PyExc_TypeError, "PyClass_New: bases must be a tuple");
    /* A base of another kind decides what kind of class this becomes. */
    for (Py_ssize_t i = 0; i < Py_SIZE(bases); i++) {
        Py_AUTO PyObject *metaclass = Py_NewRef(Py_TYPE(PyTuple_ITEMS(bases)[i]));
        if (metaclass != (PyObject *)&PyClass_Type)
            return PyObject_Call(metaclass, PY_ARGS(name, bases, dict));
    }
    PyClassObject *self = PyType_Alloc(&PyClass_Type, 0);
    if (!self)
        return NULL;
    self->cl_name = Py_NewRef(name);
    self->cl_bases = Py_NewRef(bases);
    self->cl_dict = Py_NewRef(dict);
    find_hooks((PyObject *)self);
    return (PyObject *)self;
}

/* The field that stands for an attribute, or NULL. */
static PyObject **field_named(PyClassObject *self, PyObject *name) {
    if (PyString_AS_STRING(name)[0] != '_')
        return NULL;
    if (PyString_Equal(name, PY_ID(__dict__)))
        return &self->cl_dict;
    if (PyString_Equal(name, PY_ID(__bases__)))
        return &self->cl_bases;
    return PyString_Equal(name, PY_ID(__name__)) ? &self->cl_name : NULL;
}

static PyObject **hook_named(PyClassObject *self, PyObject *name) {
    if (PyString_Equal(name, PY_ID(__getattr__)))
        return &self->cl_getattr;
    if (PyString_Equal(name, PY_ID(__setattr__)))
        return &self->cl_setattr;
    return PyString_Equal(name, PY_ID(__delattr__)) ? &self->cl_delattr : NULL;
}

static int no_attribute(PyObject *self, PyObject *name) {
    return PyErr_Fail(PyExc_AttributeError, "class %.50s has no attribute '%.400s'",
                      PyString_AS_STRING(PyClass_NAME(self)), PyString_AS_STRING(name));
}

static PyObject *class_getattro(PyObject *self, PyObject *name) {
    PyObject **field = field_named(AS_CLASS(self), name);
    if (field)
        return Py_NewRef(*field);
    PyObject *value = PyClass_LendAttribute(self, name);
    if (!value)
        no_attribute(self, name);
    return value ? PyDescr_Bind(value, NULL, self) : NULL;
}

/* Visits each class once, so unlike a search it is never cut short and cannot miss a cycle. */
static int derives_from(PyObject *bases, PyObject *cls, PyObject *seen) {
    for (Py_ssize_t i = 0; i < Py_SIZE(bases); i++) {
        PyObject *base = PyTuple_ITEMS(bases)[i];
        if (!PyClass_Check(base))
            return PyErr_Fail(PyExc_TypeError, "__bases__ items must be classes");
        if (base == cls)
            return 1;
        if (Py_CheckStack() < 0 || Py_Charge(1) < 0)
            return -1;
        if (PyDict_Lend(seen, base))
            continue;
        int found =
            PyDict_SetItem(seen, base, base) < 0 ? -1 : derives_from(AS_CLASS(base)->cl_bases, cls, seen);
        if (found)
            return found;
    }
    return 0;
}

static int check_bases(PyObject *self, PyObject *bases) {
    if (!bases || !PyTuple_Check(bases))
        return PyErr_Fail(PyExc_TypeError, "__bases__ must be a tuple object");
    Py_AUTO PyObject *seen = PyDict_New();
    int cyclic = seen ? derives_from(bases, self, seen) : -1;
    return cyclic > 0 ? PyErr_Fail(PyExc_TypeError, "a __bases__ item causes an inheritance cycle") : cyclic;
}

static int check_name(PyObject *name) {
    if (!name || !PyString_Check(name))
        return PyErr_Fail(PyExc_TypeError, "__name__ must be a string object");
    if (memchr(PyString_AS_STRING(name), 0, Py_SIZE(name)))
        return PyErr_Fail(PyExc_TypeError, "__name__ must not contain null bytes");
    return 0;
}

static int set_field(PyObject *op, PyObject **field, PyObject *value) {
    PyClassObject *self = AS_CLASS(op);
    if (field == &self->cl_dict && (!value || !PyDict_Check(value)))
        return PyErr_Fail(PyExc_TypeError, "__dict__ must be a dictionary object");
    if ((field == &self->cl_bases && check_bases(op, value) < 0) ||
        (field == &self->cl_name && check_name(value) < 0))
        return -1;
    Py_STEAL_INTO(*field, Py_NewRef(value));
    if (field != &self->cl_name)
        find_hooks(op);
    return 0;
}

static int class_setattro(PyObject *self, PyObject *name, PyObject *value) {
    PyObject **field = field_named(AS_CLASS(self), name), **hook = hook_named(AS_CLASS(self), name);
    if (field)
        return set_field(self, field, value);
    if (hook)
        Py_STEAL_INTO(*hook, Py_XNewRef(value));
    Py_AUTO PyObject *dict = Py_NewRef(AS_CLASS(self)->cl_dict);
    if (value)
        return PyDict_SetItem(dict, name, value);
    return PyDict_DelItem(dict, name) < 0 ? no_attribute(self, name) : 0;
}

const char *PyClass_LendModuleName(PyObject *cls) {
    PyObject *module = PyNamespace_Lend(AS_CLASS(cls)->cl_dict, PY_ID(__module__));
    return module && PyString_Check(module) ? PyString_AS_STRING(module) : NULL;
}

static PyObject *class_repr(PyObject *self) {
    const char *module = PyClass_LendModuleName(self);
    return PyString_FromFormat("<class %s.%s at %p>", module ? module : "?",
                               PyString_AS_STRING(PyClass_NAME(self)), Py_ShowAddress(self));
}

static PyObject *class_str(PyObject *self) {
    const char *module = PyClass_LendModuleName(self);
    return module ? PyString_FromFormat("%s.%s", module, PyString_AS_STRING(PyClass_NAME(self)))
                  : Py_NewRef(PyClass_NAME(self));
}

/* The rest stays for the release of its instances. Any other cycle goes through a dict. */
static void class_clear(PyObject *self) {
    Py_CLEAR(AS_CLASS(self)->cl_getattr);
    Py_CLEAR(AS_CLASS(self)->cl_setattr);
    Py_CLEAR(AS_CLASS(self)->cl_delattr);
}

static void class_check(PyObject *op) {
    PyClassObject *self = AS_CLASS(op);
    Py_ASSERT(PyTuple_Check(self->cl_bases) && PyDict_Check(self->cl_dict) && PyString_Check(self->cl_name));
    for (Py_ssize_t i = 0; i < Py_SIZE(self->cl_bases); i++)
        Py_ASSERT(PyClass_Check(PyTuple_ITEMS(self->cl_bases)[i]));
}

#define AT(field) offsetof(PyClassObject, cl_##field)

PY_TYPE(PyClass_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "classobj",
    .tp_doc = "classobj(name, bases, dict) makes an old-style class.",
    .tp_basicsize = sizeof(PyClassObject),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(AT(bases), AT(dict), AT(name), AT(getattr), AT(setattr), AT(delattr)),
    .tp_clear = class_clear,
    .tp_check = class_check,
    .tp_new = PY_NATIVE("classobj", class_new, PY_KEYWORDS,
                        "?(name: str!, bases: sequence, dict: mapping) -> classobj"),
    .tp_repr = class_repr,
    .tp_str = class_str,
    .tp_call = PyInstance_New,
    .tp_getattro = class_getattro,
    .tp_setattro = class_setattro,
    .tp_weaklistoffset = AT(weakreflist),
};
