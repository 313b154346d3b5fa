/* property: an attribute that functions compute. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/special_methods.h"
#include "runtime/objects/type.h"

enum { GETTER, SETTER, DELETER, ACCESSORS };

typedef struct {
    PyObject_HEAD
    PyObject *accessors[ACCESSORS]; /* each may be NULL */
    PyObject *doc;
    bool doc_from_getter;
} Property;

#define ACCESSOR_AT(role) (offsetof(Property, accessors) + (role) * sizeof(PyObject *))

PyObject *PyProperty_LendGetter(PyObject *self) {
    return ((Property *)self)->accessors[GETTER];
}

static PyObject *call_accessor(PyObject *self, int role, const PyArgs *args) {
    static const char *const refusals[] = {"unreadable attribute", "can't set attribute",
                                           "can't delete attribute"};
    Py_AUTO PyObject *accessor = Py_XNewRef(((Property *)self)->accessors[role]);
    return accessor ? PyObject_Call(accessor, args)
                    : PyErr_Format(PyExc_AttributeError, "%s", refusals[role]);
}

static PyObject *property_get(PyObject *self, PyObject *instance, PyObject *owner) {
    return instance && instance != Py_None ? call_accessor(self, GETTER, PY_ARGS(instance)) : Py_NewRef(self);
}

static int property_set(PyObject *self, PyObject *instance, PyObject *value) {
    return Py_StatusStealing(value ? call_accessor(self, SETTER, PY_ARGS(instance, value))
                                   : call_accessor(self, DELETER, PY_ARGS(instance)));
}

static int adopt_doc(Property *self, PyObject *getter) {
    Py_AUTO PyObject *doc = PyObject_GetAttr(getter, PY_ID(__doc__));
    if (!doc)
        return !PyErr_ExceptionMatches(PyExc_MemoryError) && PyErr_Catch(PyExc_Exception) ? 0 : -1;
    /* A subclass's own __doc__ would hide the field, so its instances keep theirs in their dict. */
    if (Py_TYPE(self) == &PyProperty_Type)
        Py_STEAL_INTO(self->doc, take(doc));
    else if (PyObject_SetAttr((PyObject *)self, PY_ID(__doc__), doc) < 0)
        return -1;
    self->doc_from_getter = true;
    return 0;
}

static bool is_given(PyObject *argument) {
    return argument && argument != Py_None;
}

static PyObject *property_init(PyObject *op, const PyArg *args) {
    Property *self = (Property *)op;
    for (int role = 0; role < ACCESSORS; role++)
        Py_STEAL_INTO(self->accessors[role], is_given(args[role].o) ? Py_NewRef(args[role].o) : NULL);
    Py_STEAL_INTO(self->doc, Py_XNewRef(args[ACCESSORS].o));
    self->doc_from_getter = false;
    bool adopts = !is_given(args[ACCESSORS].o) && is_given(args[GETTER].o);
    return Py_NoneUnlessFailed(adopts ? adopt_doc(self, args[GETTER].o) : 0);
}

static PyObject *choose_accessor(Property *self, int role, int replaced, PyObject *replacement) {
    if (role == replaced && is_given(replacement))
        return Py_NewRef(replacement);
    return Py_NewRef(self->accessors[role] ? self->accessors[role] : Py_None);
}

static PyObject *copy_with(PyObject *op, int role, PyObject *replacement) {
    Property *self = (Property *)op;
    Py_AUTO PyObject *type = Py_NewRef(Py_TYPE(self));
    Py_AUTO PyObject *getter = choose_accessor(self, GETTER, role, replacement);
    Py_AUTO PyObject *setter = choose_accessor(self, SETTER, role, replacement);
    Py_AUTO PyObject *deleter = choose_accessor(self, DELETER, role, replacement);
    bool keeps_doc = self->doc && !(self->doc_from_getter && getter != Py_None);
    Py_AUTO PyObject *doc = Py_NewRef(keeps_doc ? self->doc : Py_None);
    return PyObject_Call(type, PY_ARGS(getter, setter, deleter, doc));
}

static PyObject *property_getter(PyObject *self, const PyArg *args) {
    return copy_with(self, GETTER, args[0].o);
}

static PyObject *property_setter(PyObject *self, const PyArg *args) {
    return copy_with(self, SETTER, args[0].o);
}

static PyObject *property_deleter(PyObject *self, const PyArg *args) {
    return copy_with(self, DELETER, args[0].o);
}

static PyMethodDef property_methods[] = {
    {"getter", property_getter, PY_FIXED, "(function: callable) -> property"},
    {"setter", property_setter, PY_FIXED, "(function: callable) -> property"},
    {"deleter", property_deleter, PY_FIXED, "(function: callable) -> property"},
    {0},
};

static const PyMemberDef property_members[] = {
    {"fget", T_OBJECT, ACCESSOR_AT(GETTER), READONLY},
    {"fset", T_OBJECT, ACCESSOR_AT(SETTER), READONLY},
    {"fdel", T_OBJECT, ACCESSOR_AT(DELETER), READONLY},
    {"__doc__", T_OBJECT, offsetof(Property, doc), READONLY},
    {0},
};

PY_TYPE(PyProperty_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "property",
    .tp_doc = "An attribute that is read, set and deleted by calling functions.",
    .tp_basicsize = sizeof(Property),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(ACCESSOR_AT(GETTER), ACCESSOR_AT(SETTER), ACCESSOR_AT(DELETER),
                           offsetof(Property, doc)),
    .tp_new = &PyType_GenericNew,
    .tp_init =
        PY_NATIVE("property", property_init, PY_KEYWORDS,
                  "(fget: callable = _, fset: callable = _, fdel: callable = _, doc: text = _) -> None"),
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_descr_get = property_get,
    .tp_descr_set = property_set,
    .tp_methods = property_methods,
    .tp_members = property_members,
};
