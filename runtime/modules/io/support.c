/* What the streams of _io share. */
#include "runtime/core/ignore.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/io/io.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/number.h"

#include <errno.h>
#include <string.h>

static bool catch_interruption(void) {
    if (!PyErr_ExceptionMatches(PyExc_EnvironmentError))
        return false;
    Py_AUTO_ERROR error = PyErr_Fetch();
    PyErr_Normalize(&error);
    PyObject *number = error.value && PyObject_TypeCheck(error.value, (PyTypeObject *)PyExc_EnvironmentError)
                           ? ((PyEnvironmentErrorObject *)error.value)->myerrno
                           : NULL;
    if (number && PyInt_Check(number) && PyInt_AS_LONG(number) == EINTR)
        return true;
    PyErr_RestoreStealing(&error);
    return false;
}

PyObject *io_call(PyObject *stream, PyObject *method, const PyArgs *args) {
    if (!stream)
        return PyErr_Format(PyExc_ValueError, "I/O operation on uninitialized object");
    Py_AUTO PyObject *kept = Py_NewRef(stream);
    PyObject *result;
    do
        result = PyObject_CallMethod(stream, method, args);
    while (!result && catch_interruption());
    return result;
}

PyObject *io_call_on_bytes(PyObject *file, PyNativeFunction method, const char *data, Py_ssize_t size) {
    PyObject *result;
    do
        result = method(file, &(PyArg){.data = (char *)data, .size = size});
    while (!result && catch_interruption());
    return result;
}

int io_do(PyObject *stream, PyObject *method, const PyArgs *args) {
    Py_AUTO PyObject *result = io_call(stream, method, args);
    return result ? 0 : -1;
}

int io_ask(PyObject *stream, PyObject *method) {
    Py_AUTO PyObject *result = io_call(stream, method, PY_NO_ARGS);
    return result ? PyObject_IsTrue(result) : -1;
}

static bool is_exactly_buffered(PyObject *stream) {
    PyTypeObject *type = Py_TYPE(stream);
    return type == &PyBufferedReader_Type || type == &PyBufferedWriter_Type || type == &PyBufferedRandom_Type;
}

static int ask_if_closed(PyObject *stream) {
    Py_AUTO PyObject *kept = Py_NewRef(stream);
    Py_AUTO PyObject *closed = Py_CheckStack() < 0 ? NULL : PyObject_GetAttr(stream, PY_ID(closed));
    return closed ? PyObject_IsTrue(closed) : -1;
}

/* An instance cannot replace that attribute, so the usual stack of native streams need not be asked. */
int io_is_closed(PyObject *stream) {
    PyObject *raw = is_exactly_buffered(stream) ? ((IOLayer *)stream)->below : stream;
    return raw && Py_TYPE(raw) == &PyFileIO_Type ? io_file_is_closed(raw) : ask_if_closed(stream);
}

int io_require_open(PyObject *stream) {
    int closed = io_is_closed(stream);
    if (closed < 0)
        Py_KNOWN_DIFFERENCE(closed_error);
    return closed > 0 ? PyErr_Fail(PyExc_ValueError, "I/O operation on closed file.") : closed;
}

int io_require(PyObject *stream, PyObject *ability) {
    Py_AUTO PyObject *able = io_call(stream, ability, PY_NO_ARGS);
    if (able && able != Py_True)
        return PyErr_Fail(PyExc_IOError, "File or stream is not %s.", PyString_AS_STRING(ability));
    return able ? 0 : -1;
}

int io_size(PyObject *given, Py_ssize_t *size) {
    *size = -1;
    if (!given || given == Py_None)
        return 0;
    if (!PyNumber_Check(given))
        return PyErr_Fail(PyExc_TypeError, "integer argument expected, got '%.200s'", Py_TYPE_NAME(given));
    *size = PyNumber_AsSsize_t(given, PyExc_OverflowError);
    return PyErr_Occurred() ? -1 : 0;
}

PyObject *io_repr(PyObject *self, const char *more) {
    Py_AUTO PyObject *name = PyObject_GetAttr(self, PY_ID(name));
    if (!name && !PyErr_Catch(PyExc_Exception))
        return NULL;
    Py_AUTO PyObject *shown = name ? PyObject_Repr(name) : Py_NewRef(PY_STR(""));
    if (!shown)
        return NULL;
    return PyString_FromFormat("<%s%s%s%s>", Py_TYPE_NAME(self), name ? " name=" : "",
                               PyString_AS_STRING(shown), more);
}

static void close_quietly(PyObject *self) {
    PyErrState raised = PyErr_Fetch();
    if (!Py_IsStopped() && io_is_closed(self) == 0)
        io_do(self, PY_ID(close), PY_NO_ARGS);
    PyErr_Drop();
    PyErr_RestoreStealing(&raised);
}

bool io_finalize(PyObject *self) {
    PyObject_BeginFinalizer(self);
    close_quietly(self);
    return PyObject_EndFinalizer(self);
}

void io_dealloc(PyObject *self) {
    if (!io_finalize(self))
        PyObject_GenericDealloc(self);
}

/* A stream in a cycle is closed too, so that nothing written to it is lost. */
void io_clear(PyObject *self) {
    close_quietly(self);
    PyObject_ClearFields(self);
}

/* What a new room holds. It is rare in data, and no UTF-8 has it. */
enum { UNWRITTEN = 0xF7 };

PyObject *io_new_room(Py_ssize_t size) {
    PyObject *room = PyByteArray_FromStringAndSize(NULL, size);
    if (room)
        memset(PyByteArray_AS_STRING(room), UNWRITTEN, (size_t)size);
    return room;
}

bool io_has_native_method(PyObject *stream, const PyTypeObject *type, PyObject *name) {
    if (Py_TYPE(stream) != type)
        return false;
    PyObject *dict = ((IOBase *)stream)->dict;
    return !dict || PyDict_SlotOfStr(dict, name) == -1;
}

static bool has_native_readinto(PyObject *raw) {
    return io_has_native_method(raw, &PyFileIO_Type, PY_ID(readinto)) ||
           io_has_native_method(raw, &PyBytesIO_Type, PY_ID(readinto));
}

void io_audit_room(PyObject *raw, PyObject *room, Py_ssize_t count) {
    if (count > 0 && !has_native_readinto(raw) &&
        memchr(PyByteArray_AS_STRING(room), UNWRITTEN, (size_t)count))
        Py_KNOWN_DIFFERENCE(readinto_unwritten_bytes);
}
