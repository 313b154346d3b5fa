/* Writing to a file. */
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/file/private.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdio_ext.h>

int file_require_writable(PyObject *self) {
    if (file_require_open(AS_FILE(self)) < 0)
        return -1;
    return AS_FILE(self)->writable ? 0 : PyErr_Fail(PyExc_IOError, "File not open for writing");
}

/* If every write let other threads run, the pieces of their print statements would always be mixed. */
static bool may_block(PyFileObject *self, size_t size) {
    if (self->captured || self->users)
        return !self->captured;
    size_t pending = __fpending(self->f_fp) + size;
    if (pending < __fbufsize(self->f_fp) && !__flbf(self->f_fp))
        return false;
    return pending > PIPE_BUF || poll(&(struct pollfd){fileno(self->f_fp), POLLOUT}, 1, 0) != 1;
}

static bool write_whole(FILE *stream, const char *bytes, size_t size) {
    errno = 0;
    return (size == 0 || fwrite_unlocked(bytes, 1, size, stream) == size) && !ferror_unlocked(stream);
}

int file_write_bytes(PyFileObject *self, const char *bytes, Py_ssize_t size) {
    if (file_require_open(self) < 0 || (self->captured && Py_ChargeOutput(size) < 0))
        return -1;
    bool is_written = Py_UNLIKELY(py_other_threads) && may_block(self, (size_t)size)
                          ? FILE_BLOCKING(self, write_whole(self->f_fp, bytes, (size_t)size))
                          : write_whole(self->f_fp, bytes, (size_t)size);
    return is_written ? 0 : file_fail(self);
}

static int store_text(PyObject **field, const char *text) {
    PyObject *value = text ? PyString_FromString(text) : NULL;
    Py_STEAL_INTO(*field, value);
    return text && !value ? -1 : 0;
}

int PyFile_SetEncoding(PyObject *self, const char *encoding, const char *errors) {
    return store_text(&AS_FILE(self)->f_encoding, encoding) < 0
               ? -1
               : store_text(&AS_FILE(self)->f_errors, errors);
}

PyObject *file_encode(PyFileObject *self, PyObject *text) {
    return PyUnicode_AsEncodedString(text, self->f_encoding ? PyString_AS_STRING(self->f_encoding) : NULL,
                                     self->f_errors ? PyString_AS_STRING(self->f_errors) : NULL);
}

static PyObject *write_converted(PyObject *self, const PyArg *args) {
    AS_FILE(self)->f_softspace = 0;
    return Py_NoneUnlessFailed(file_write_bytes(AS_FILE(self), args[0].data, args[0].size));
}

PyObject *file_write(PyObject *op, const PyArg *args) {
    static PyMethodDef binary = {"write", write_converted, PY_PARSE, "?(data: bytes)"};
    PyFileObject *self = AS_FILE(op);
    if (file_require_writable(op) < 0)
        return NULL;
    if (self->binary)
        return PyNative_Call(&binary, op, PY_ARGS(args[0].o));
    Py_AUTO PyObject *data = PyUnicode_Check(args[0].o) ? file_encode(self, args[0].o) : Py_NewRef(args[0].o);
    Py_AUTO_BUFFER buffer = {0};
    if (!data || PyObject_GetBuffer(data, &buffer, PY_BUFFER_CHARS) < 0)
        return NULL;
    return write_converted(op, &(PyArg){.data = buffer.data, .size = buffer.size});
}

static PyObject *line_as_str(PyFileObject *self, PyObject *line) {
    if (PyString_Check(line))
        return Py_NewRef(line);
    Py_AUTO_BUFFER buffer = {0};
    if (PyObject_GetBuffer(line, &buffer, self->binary ? PY_BUFFER_READ : PY_BUFFER_CHARS) < 0)
        return PyErr_Format(PyExc_TypeError, "writelines() argument must be a sequence of strings");
    return PyString_FromStringAndSize(buffer.data, buffer.size);
}

enum { BATCH = 1000 };

static PyObject *next_batch(PyObject *iterator) {
    Py_AUTO PyObject *items = PyList_New(0);
    while (items && Py_SIZE(items) < BATCH) {
        Py_AUTO PyObject *item = PyIter_Next(iterator);
        if (!item || PyList_Append(items, item) < 0)
            break;
    }
    return PyErr_Occurred() ? NULL : take(items);
}

/* Lines are taken a batch at a time, and a batch with a bad one is not written at all. */
PyObject *file_writelines(PyObject *op, const PyArg *args) {
    PyFileObject *self = AS_FILE(op);
    if (file_require_writable(op) < 0)
        return NULL;
    Py_AUTO PyObject *iterator = PyObject_GetIter(args[0].o);
    if (!iterator)
        return PyErr_Format(PyExc_TypeError, "writelines() requires an iterable argument");
    for (Py_ssize_t count = BATCH; count == BATCH;) {
        Py_AUTO PyObject *items = next_batch(iterator);
        if (!items)
            return NULL;
        Py_AUTO_BUILDER batch = {0};
        for (count = 0; count < Py_SIZE(items); count++) {
            Py_AUTO PyObject *line = line_as_str(self, PyList_ITEMS(items)[count]);
            if (!line || PyBuilder_Append(&batch, PyString_AS_STRING(line), Py_SIZE(line)) < 0)
                return NULL;
        }
        if (count > 0)
            self->f_softspace = 0;
        if (file_write_bytes(self, batch.data, batch.size) < 0)
            return NULL;
    }
    Py_RETURN_NONE;
}
