/* cPickle.Pickler, dump() and dumps(). */
#include "runtime/modules/cpickle/pickler.h"

#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"

#define AS_PICKLER(op) ((Pickler *)(op))

extern PyTypeObject PyPickler_Type;

/* `file` may be NULL. */
static PyObject *pickler_make(PyObject *file, long protocol) {
    if (protocol > HIGHEST_PROTOCOL)
        return PyErr_Format(PyExc_ValueError,
                            "pickle protocol %ld asked for; the highest available protocol is %d", protocol,
                            HIGHEST_PROTOCOL);
    Py_AUTO Pickler *self = PyType_Alloc(&PyPickler_Type, 0);
    if (!self || !(self->memo = PyDict_New()))
        return NULL;
    self->protocol = protocol < 0 ? HIGHEST_PROTOCOL : (int)protocol;
    self->binary = protocol != 0;
    if (file && !(self->write = PyObject_FindAttr(file, PY_ID(write))))
        return PyErr_Occurred() ? NULL
                                : PyErr_Format(PyExc_TypeError, "argument must have 'write' attribute");
    return (PyObject *)take(self);
}

static int dump(Pickler *self, PyObject *value) {
    if ((self->protocol >= 2 && pickler_emit_number(self, PROTO, self->protocol, 1) < 0) ||
        pickler_save(self, value, 0) < 0 || pickler_emit(self, STOP) < 0) {
        /* With no file, earlier pickles still wait there. */
        if (self->write || self->out.failed)
            PyBuilder_Discard(&self->out);
        return -1;
    }
    if (!self->write)
        return 0;
    Py_AUTO PyObject *bytes = PyBuilder_Finish(&self->out);
    Py_AUTO PyObject *result = bytes ? PyObject_Call(self->write, PY_ARGS(bytes)) : NULL;
    return result ? 0 : -1;
}

static PyObject *pickler_clear_memo(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *memo = Py_NewRef(AS_PICKLER(self)->memo);
    PyDict_Clear(memo);
    Py_RETURN_NONE;
}

static PyObject *pickler_getvalue(PyObject *op, const PyArg *args) {
    Pickler *self = AS_PICKLER(op);
    if (self->write)
        return PyErr_Format(pickle_saving_error, "Attempt to getvalue() a non-list-based pickler");
    if (!args[0].i)
        return PyString_FromStringAndSize(self->out.data, self->out.size);
    Py_DECREF(pickler_clear_memo(op, NULL));
    return PyBuilder_Finish(&self->out);
}

static PyObject *pickler_dump(PyObject *self, const PyArg *args) {
    if (dump(AS_PICKLER(self), args[0].o) < 0)
        return NULL;
    return args[1].i ? pickler_getvalue(self, &args[1]) : Py_NewRef(self);
}

static void pickler_dealloc(PyObject *self) {
    PyBuilder_Discard(&AS_PICKLER(self)->out);
    PyObject_GenericDealloc(self);
}

static PyObject *pickler_get_memo(PyObject *self, void *closure) {
    return PyPerturb_ValueStealing(Py_FlagAndPerturb(PY_FLAG_ADDRESS), Py_NewRef(AS_PICKLER(self)->memo));
}

static PyObject *pickler_get_error(PyObject *self, void *closure) {
    return Py_NewRef(pickle_saving_error);
}

static PyMethodDef pickler_methods[] = {
    {"clear_memo", pickler_clear_memo, PY_FIXED, "() -> None"},
    {"dump", pickler_dump, PY_PARSE, "(object: any, get: int = 0) -> any"},
    {"getvalue", pickler_getvalue, PY_PARSE, "(clear: int = 1) -> str"},
    {0},
};

static const PyMemberDef pickler_members[] = {
    {"binary", T_INT, offsetof(Pickler, binary)},
    {"fast", T_INT, offsetof(Pickler, fast)},
    {"persistent_id", T_OBJECT_EX, offsetof(Pickler, persistent_id)},
    {"inst_persistent_id", T_OBJECT_EX, offsetof(Pickler, inst_persistent_id)},
    {0},
};

static const PyGetSetDef pickler_getset[] = {
    {"memo", pickler_get_memo, pickle_set_memo, (void *)offsetof(Pickler, memo)},
    {"PicklingError", pickler_get_error},
    {0},
};

PY_TYPE(PyPickler_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "cPickle.Pickler",
    .tp_basicsize = sizeof(Pickler),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(Pickler, write), offsetof(Pickler, memo),
                           offsetof(Pickler, persistent_id), offsetof(Pickler, inst_persistent_id),
                           offsetof(Pickler, open)),
    .tp_dealloc = pickler_dealloc,
    .tp_methods = pickler_methods,
    .tp_members = pickler_members,
    .tp_getset = pickler_getset,
};

/* A lone number is the protocol of a pickler with no file. */
static PyObject *cpickle_pickler(PyObject *self, const PyArg *args) {
    bool lone_number = args[0].o && !args[1].o && PyInt_Check(args[0].o);
    return lone_number ? pickler_make(NULL, PyInt_AS_LONG(args[0].o)) : pickler_make(args[0].o, args[1].i);
}

static PyObject *cpickle_dump(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *pickler = pickler_make(args[1].o, args[2].i);
    return Py_NoneUnlessFailed(pickler ? dump(AS_PICKLER(pickler), args[0].o) : -1);
}

static PyObject *cpickle_dumps(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *pickler = pickler_make(NULL, args[1].i);
    return pickler && dump(AS_PICKLER(pickler), args[0].o) == 0 ? PyBuilder_Finish(&AS_PICKLER(pickler)->out)
                                                                : NULL;
}

PyMethodDef pickle_saving_functions[] = {
    {"Pickler", cpickle_pickler, PY_KEYWORDS, "(file: any = _, protocol: int = 0) -> any"},
    {"dump", cpickle_dump, PY_KEYWORDS, "?(obj: any, file: any, protocol: int = 0) -> None"},
    {"dumps", cpickle_dumps, PY_KEYWORDS, "(obj: any, protocol: int = 0) -> str"},
    {0},
};
