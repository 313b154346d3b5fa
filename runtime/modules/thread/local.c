/* thread._local: an object with other attributes in each thread. */
#include "runtime/core/gc.h"
#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/thread/thread.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/native.h"
#include "runtime/objects/special_methods.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

#include <sys/queue.h>

typedef struct Local {
    PyObject_HEAD
    PyObject *args, *kwargs; /* for __init__, which runs again in each thread */
    PyObject *dicts;         /* by each thread's serial number */
    PyObject *weak_references;
    LIST_ENTRY(Local) siblings;
} Local;

static LIST_HEAD(, Local) locals;

/* The collector's view lets a program put anything into the table. */
static PyObject *lend_dict(Local *self, PyObject *thread) {
    PyObject *dict = self->dicts ? PyDict_LendQuietly(self->dicts, thread) : NULL;
    return dict && PyDict_CheckExact(dict) ? dict : NULL;
}

static PyObject *add_dict(Local *self, PyObject *thread) {
    Py_AUTO PyObject *dict = self->dicts || (self->dicts = PyDict_New()) ? PyDict_New() : NULL;
    return !dict || PyDict_SetItem(self->dicts, thread, dict) < 0 ? NULL : take(dict);
}

static int initialize(Local *self) {
    PyMethodDef *init = Py_TYPE(self)->tp_init;
    if (init == PyBaseObject_Type.tp_init || !self->args)
        return 0;
    PyArgs args = {PyTuple_ITEMS(self->args), Py_SIZE(self->args), self->kwargs};
    return Py_StatusStealing(PyNative_Call(init, (PyObject *)self, &args));
}

/* The running thread's attributes. If __init__ fails, the next use tries it again. */
static PyObject *own_dict(PyObject *op) {
    Local *self = (Local *)op;
    Py_AUTO PyObject *thread = PyInt_FromLong(PyThread_Serial());
    Py_AUTO PyObject *dict = thread ? Py_XNewRef(lend_dict(self, thread)) : NULL;
    if (dict || !thread || !(dict = add_dict(self, thread)) || initialize(self) == 0)
        return take(dict);
    PyErrState raised = PyErr_Fetch();
    PyDict_DelItem(self->dicts, thread);
    PyErr_RestoreStealing(&raised);
    return NULL;
}

static PyObject *local_new(PyObject *type, const PyArg *args) {
    const PyArgs *given = &args[0].rest;
    if ((given->count || given->kwargs) && ((PyTypeObject *)type)->tp_init == PyBaseObject_Type.tp_init)
        return PyErr_Format(PyExc_TypeError, "Initialization arguments are not supported");
    Py_AUTO Local *self = PyType_Alloc((PyTypeObject *)type, 0);
    if (!self)
        return NULL;
    LIST_INSERT_HEAD(&locals, self, siblings);
    if (!(self->args = PyTuple_FromArray(given->items, given->count)) ||
        (given->kwargs && !(self->kwargs = PyDict_Copy(given->kwargs))))
        return NULL;
    Py_AUTO PyObject *thread = PyInt_FromLong(PyThread_Serial());
    Py_AUTO PyObject *dict = thread ? add_dict(self, thread) : NULL;
    return dict ? (PyObject *)take(self) : NULL;
}

static void local_dealloc(PyObject *self) {
    LIST_REMOVE((Local *)self, siblings);
    PyObject_GenericDealloc(self);
}

static int names_dict(PyObject *name) {
    return PyString_CheckExact(name) ? PyString_Equal(name, PY_ID(__dict__))
                                     : PyObject_RichCompareBool(name, PY_ID(__dict__), Py_EQ);
}

static PyObject *local_getattr(PyObject *self, PyObject *given) {
    Py_AUTO PyObject *dict = own_dict(self);
    int is_dict = dict ? names_dict(given) : -1;
    if (is_dict)
        return is_dict > 0 ? take(dict) : NULL;
    Py_AUTO PyObject *name = PyObject_AttributeName(given);
    if (!name)
        return NULL;
    PyObject *inherited = PyType_LendAttribute(Py_TYPE(self), name);
    bool is_data = inherited && Py_TYPE(inherited)->tp_descr_set && Py_TYPE(inherited)->tp_descr_get;
    PyObject *value = is_data ? NULL : PyDict_LendQuietly(dict, name);
    return value ? Py_NewRef(value) : PyObject_GenericGetAttr(self, name);
}

static int local_setattr(PyObject *self, PyObject *given, PyObject *value) {
    Py_AUTO PyObject *dict = own_dict(self);
    int is_dict = dict ? names_dict(given) : -1;
    if (is_dict > 0)
        return PyErr_Fail(PyExc_AttributeError, "'%.50s' object attribute '__dict__' is read-only",
                          Py_TYPE_NAME(self));
    Py_AUTO PyObject *name = is_dict == 0 ? PyObject_AttributeName(given) : NULL;
    if (!name)
        return -1;
    PyObject *inherited = PyType_LendAttribute(Py_TYPE(self), name);
    return inherited && Py_TYPE(inherited)->tp_descr_set ? PyObject_GenericSetAttr(self, name, value)
                                                         : PyNamespace_Store(dict, name, value);
}

/* Finalisers may change the list, so the objects are gathered first. What cannot be dropped now goes with its
 * object. */
PY_HOOK(PY_AT_THREAD_END, forget_thread) {
    Py_AUTO PyObject *thread = PyInt_FromLong(PyThread_Serial());
    Py_AUTO PyObject *tables = thread ? PyList_New(0) : NULL;
    if (tables)
        PyGC_Untrack(tables);
    Local *local;
    LIST_FOREACH(local, &locals, siblings) {
        if (PyErr_Occurred() || Py_Charge(1) < 0 || (local->dicts && PyList_Append(tables, local->dicts) < 0))
            break;
    }
    PyErr_Drop();
    for (Py_ssize_t i = tables ? Py_SIZE(tables) : 0; i-- > 0;) {
        if (PyDict_LendQuietly(PyList_ITEMS(tables)[i], thread))
            PyDict_DelItem(PyList_ITEMS(tables)[i], thread);
        PyErr_Drop();
    }
}

PY_TYPE(PyThreadLocal_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "thread._local",
    .tp_doc = "An object with other attributes in each thread.",
    .tp_basicsize = sizeof(Local),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(Local, args), offsetof(Local, kwargs), offsetof(Local, dicts)),
    .tp_dealloc = local_dealloc,
    .tp_new = PY_NATIVE("_local", local_new, PY_KEYWORDS, "(*args: any) -> _local"),
    .tp_getattro = local_getattr,
    .tp_setattro = local_setattr,
    .tp_checks_names = true,
    .tp_weaklistoffset = offsetof(Local, weak_references),
};
