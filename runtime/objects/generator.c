#include "runtime/objects/generator.h"

#include "runtime/core/gc.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/native.h"
#include "runtime/objects/str.h"
#include "runtime/objects/traceback.h"
#include "runtime/objects/type.h"
#include "runtime/objects/weakref.h"
#include "runtime/vm/call.h"
#include "runtime/vm/trace.h"

#define AS_GENERATOR(op) ((PyGenObject *)(op))

PY_POOL(pool) = {"generator", sizeof(PyGenObject), .gc = true, .keep = 16};

PyObject *PyGen_NewStealing(PyFrameObject *frame) {
    PyGenObject *self = PyPool_Alloc(&pool, &PyGen_Type);
    if (!self) {
        Py_DECREF(frame);
        return NULL;
    }
    self->gi_frame = frame;
    self->gi_code = Py_NewRef(frame->f_code);
    self->gi_weakreflist = NULL;
    self->gi_running = false;
    PyGC_Track(self);
    PyGC_Track(frame);
    return (PyObject *)self;
}

static bool is_suspended(PyGenObject *self) {
    return self->gi_frame && self->gi_frame->f_stacktop;
}

/* Sends `value` in, or for NULL throws the raised exception. If the generator returns, or has ended before,
 * that is NULL with no new exception. */
static PyObject *resume(PyGenObject *self, PyObject *value) {
    PyFrameObject *frame = self->gi_frame;
    if (self->gi_running)
        return PyErr_Format(PyExc_ValueError, "generator already executing");
    if (!is_suspended(self))
        return NULL;
    if (frame->f_op)
        *frame->f_stacktop++ = Py_NewRef(value ? value : Py_None);
    else if (value && value != Py_None)
        return PyErr_Format(PyExc_TypeError, "can't send non-None value to a just-started generator");
    self->gi_running = true;
    return PyGen_PauseStealing(self, PyFrame_Run(frame, !value));
}

PY_INLINED PyObject *PyGen_PauseStealing(PyGenObject *self, PyObject *result) {
    self->gi_running = false;
    PyFrameObject *back = take(self->gi_frame->f_back);
    if (Py_UNLIKELY(!result || !self->gi_frame->f_stacktop)) {
        Py_CLEAR(self->gi_frame);
        Py_CLEAR(result);
    }
    Py_XDECREF(back);
    return result;
}

static PyObject *generator_next(PyObject *self) {
    return resume(AS_GENERATOR(self), Py_None);
}

static PyObject *resume_or_stop(PyObject *self, PyObject *value) {
    PyObject *result = resume(AS_GENERATOR(self), value);
    return result || PyErr_Occurred() ? result : PyErr_SetObject(PyExc_StopIteration, NULL);
}

static PyObject *generator_send(PyObject *self, const PyArg *args) {
    return resume_or_stop(self, args[0].o);
}

static PyObject *generator_throw(PyObject *self, const PyArg *args) {
    PyObject *type = args[0].o, *value = args[1].o, *traceback = args[2].o == Py_None ? NULL : args[2].o;
    if (traceback && !PyTraceBack_Check(traceback))
        return PyErr_Format(PyExc_TypeError, "throw() third argument must be a traceback object");
    if (!PyExceptionClass_Check(type)) {
        if (!PyExceptionInstance_Check(type))
            return PyErr_Format(PyExc_TypeError, "exceptions must be classes, or instances, not %s",
                                Py_TYPE_NAME(type));
        if (value && value != Py_None)
            return PyErr_Format(PyExc_TypeError, "instance exception may not have a separate value");
        value = type;
        type = PyExceptionInstance_LendClass(value);
    }
    PyErrState error = {Py_NewRef(type), Py_XNewRef(value), Py_XNewRef(traceback)};
    if (type == args[0].o)
        PyErr_Normalize(&error);
    PyErr_RestoreStealing(&error);
    return resume_or_stop(self, NULL);
}

static PyObject *generator_close(PyObject *self, const PyArg *args) {
    PyErr_SetObject(PyExc_GeneratorExit, NULL);
    PyObject *yielded = resume(AS_GENERATOR(self), NULL);
    if (yielded) {
        Py_DECREF(yielded);
        return PyErr_Format(PyExc_RuntimeError, "generator ignored GeneratorExit");
    }
    if (PyErr_Occurred() && !PyErr_Catch(PyExc_StopIteration) && !PyErr_Catch(PyExc_GeneratorExit))
        return NULL;
    Py_RETURN_NONE;
}

/* Whether closing it would run a handler. */
static bool generator_has_finalizer(PyObject *op) {
    PyGenObject *self = AS_GENERATOR(op);
    for (int i = 0; is_suspended(self) && i < self->gi_frame->f_iblock; i++) {
        if (self->gi_frame->f_blockstack[i].b_type != SETUP_LOOP)
            return true;
    }
    return false;
}

/* Whether no one could tell a close from only dropping the frame's stack. */
static bool closes_unseen(PyObject *self) {
    return !generator_has_finalizer(self) && Py_REFCNT(AS_GENERATOR(self)->gi_frame) == 1 &&
           !py_tracing.active && py_thread.recursion_depth < py_thread.recursion_limit;
}

static void finalize(PyObject *self) {
    if (closes_unseen(self)) {
        PyFrameObject *frame = AS_GENERATOR(self)->gi_frame;
        PyStack_Cut(take(frame->f_stacktop), frame->f_valuestack);
        Py_CLEAR(AS_GENERATOR(self)->gi_frame);
        return;
    }
    PyErrState raised = PyErr_Fetch();
    PyObject *result = generator_close(self, NULL);
    if (!result)
        PyErr_WriteUnraisable(self);
    Py_XDECREF(result);
    PyErr_RestoreStealing(&raised);
}

/* What a collection frees may be half cleared, and is kept from a trace function's eyes. */
static void generator_dealloc(PyObject *op) {
    if (AS_GENERATOR(op)->gi_weakreflist)
        PyObject_ClearWeakRefs(op);
    if (is_suspended(AS_GENERATOR(op)) && !Py_IsStopped() &&
        (!py_gc.collecting || generator_has_finalizer(op))) {
        PyObject_BeginFinalizer(op);
        if (!generator_has_finalizer(op) || !PyPerturb_PutOffDeath(op))
            finalize(op);
        if (PyObject_EndFinalizer(op))
            return;
    }
    if (AS_GENERATOR(op)->gi_weakreflist)
        PyObject_ClearWeakRefs(op);
    Py_CLEAR(AS_GENERATOR(op)->gi_frame);
    Py_CLEAR(AS_GENERATOR(op)->gi_code);
    PyPool_Free(&pool, op);
}

static void generator_clear(PyObject *self) {
    Py_CLEAR(AS_GENERATOR(self)->gi_frame);
}

static void generator_check(PyObject *op) {
    PyGenObject *self = AS_GENERATOR(op);
    Py_ASSERT(!self->gi_frame || (PyObject *)self->gi_frame->f_code == self->gi_code);
    Py_ASSERT(!self->gi_frame || self->gi_running || !self->gi_frame->f_back);
}

static PyObject *generator_get_name(PyObject *self, void *closure) {
    return Py_NewRef(((PyCodeObject *)AS_GENERATOR(self)->gi_code)->co_name);
}

static PyObject *generator_repr(PyObject *self) {
    Py_AUTO PyObject *name = generator_get_name(self, NULL);
    return PyString_FromFormat("<generator object %.200s at %p>", PyString_AS_STRING(name),
                               Py_ShowAddress(self));
}

#define AT(field) offsetof(PyGenObject, field)

static PyMethodDef generator_methods[] = {
    {"send", generator_send, PY_FIXED, "(value: any) -> any"},
    {"throw", generator_throw, PY_UNPACK, "(type: class, value: any = _, traceback: any = _) -> any"},
    {"close", generator_close, PY_FIXED, "() -> None"},
    {0},
};

static const PyMemberDef generator_members[] = {
    {"gi_frame", T_OBJECT, AT(gi_frame), READONLY},
    {"gi_running", T_INT, AT(gi_running), READONLY},
    {"gi_code", T_OBJECT, AT(gi_code), READONLY},
    {0},
};

static const PyGetSetDef generator_getset[] = {{"__name__", generator_get_name}, {0}};

PY_TYPE(PyGen_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "generator",
    .tp_basicsize = sizeof(PyGenObject),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(AT(gi_frame), AT(gi_code)),
    .tp_dealloc = generator_dealloc,
    .tp_clear = generator_clear,
    .tp_has_finalizer = generator_has_finalizer,
    .tp_check = generator_check,
    .tp_repr = generator_repr,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_iter = PyObject_SelfIter,
    .tp_iternext = generator_next,
    .tp_methods = generator_methods,
    .tp_members = generator_members,
    .tp_getset = generator_getset,
    .tp_weaklistoffset = AT(gi_weakreflist),
};
