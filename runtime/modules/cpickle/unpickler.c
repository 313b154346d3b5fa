/* cPickle.Unpickler, load() and loads(), and their input. */
#include "runtime/modules/cpickle/unpickler.h"

#include "runtime/modules/cstringio.h"
#include "runtime/objects/byte_order.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/file/unread.h"
#include "runtime/objects/int.h"

#include <string.h>

/* Makes what the method returns the chunk. */
static const char *fetch(Loading *loading, PyObject *method, const PyArgs *args, Py_ssize_t *size) {
    Py_STEAL_INTO(loading->chunk, PyObject_Call(method, args));
    return loading->chunk ? PyString_LendBytes(loading->chunk, size) : NULL;
}

static const char *advance(Loading *loading, Py_ssize_t wanted, Py_ssize_t *size) {
    const char *bytes = PyString_AS_STRING(loading->chunk) + loading->position;
    *size = Py_MIN(wanted, Py_SIZE(loading->chunk) - loading->position);
    loading->position += *size;
    return bytes;
}

/* Takes `*size` bytes or a line straight from a file or a cStringIO, if it has them at hand. Else NULL. */
static inline const char *read_in_place(PyObject *file, Py_ssize_t *size, bool is_line) {
    if (!file)
        return NULL;
    bool is_file = Py_TYPE(file) == &PyFile_Type;
    Text ready = is_file ? PyFile_Unread(file) : PycStringIO_Unread(file);
    if (is_line)
        *size = text_find_char(ready, '\n', 0) + 1;
    if (*size == 0 || *size > ready.size)
        return NULL;
    (is_file ? PyFile_Skip : PycStringIO_Skip)(file, *size);
    return ready.data;
}

__attribute__((noinline)) static const char *read_slowly(Loading *loading, Py_ssize_t size) {
    PyObject *read = loading->owner->read;
    Py_AUTO PyObject *count = read ? PyInt_FromLong(size) : NULL;
    Py_ssize_t got = 0;
    const char *bytes = !read   ? advance(loading, size, &got)
                        : count ? fetch(loading, read, PY_ARGS(count), &got)
                                : NULL;
    return bytes && got != size ? PyErr_SetObject(PyExc_EOFError, NULL) : bytes;
}

const char *loading_read(Loading *loading, Py_ssize_t size) {
    bool is_at_hand = !loading->owner->read && size <= Py_SIZE(loading->chunk) - loading->position;
    return is_at_hand ? advance(loading, size, &size) : read_in_place(loading->owner->file, &size, false) ?: read_slowly(loading, size);
}

const char *loading_read_line(Loading *loading, Py_ssize_t least, Py_ssize_t *size) {
    const char *line;
    if (loading->owner->readline) {
        line = read_in_place(loading->owner->file, size, true)
                   ?: fetch(loading, loading->owner->readline, PY_NO_ARGS, size);
    } else {
        line = PyString_AS_STRING(loading->chunk) + loading->position;
        const char *end = memchr(line, '\n', Py_SIZE(loading->chunk) - loading->position);
        advance(loading, end ? end + 1 - line : PY_SSIZE_T_MAX, size);
    }
    return line && *size <= least ? PyErr_Format(pickle_loading_error, "pickle data was truncated") : line;
}

PY_INLINED int loading_read_number(Loading *loading, int size, long *number) {
    const char *bytes = loading_read(loading, size);
    *number = bytes ? (int32_t)Py_LoadBits(bytes, size, true) : 0;
    return bytes ? 0 : -1;
}

static PyObject *unpickler_load(PyObject *self, const PyArg *args) {
    return loading_run(&(Loading){(Unpickler *)self});
}

static PyObject *unpickler_noload(PyObject *self, const PyArg *args) {
    return loading_run(&(Loading){(Unpickler *)self, .dry = true});
}

static PyObject *unpickler_get_memo(PyObject *self, void *closure) {
    return Py_NewRef(((Unpickler *)self)->memo);
}

static PyObject *unpickler_get_error(PyObject *self, void *closure) {
    return Py_NewRef(pickle_loading_error);
}

static PyMethodDef unpickler_methods[] = {
    {"load", unpickler_load, PY_FIXED, "() -> any"},
    {"noload", unpickler_noload, PY_FIXED, "() -> any"},
    {0},
};

static const PyMemberDef unpickler_members[] = {
    {"persistent_load", T_OBJECT_EX, offsetof(Unpickler, persistent_load)},
    {"find_global", T_OBJECT_EX, offsetof(Unpickler, find_global)},
    {0},
};

static const PyGetSetDef unpickler_getset[] = {
    {"memo", unpickler_get_memo, pickle_set_memo, (void *)offsetof(Unpickler, memo)},
    {"UnpicklingError", unpickler_get_error},
    {0},
};

PY_TYPE(PyUnpickler_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "cPickle.Unpickler",
    .tp_basicsize = sizeof(Unpickler),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(Unpickler, read), offsetof(Unpickler, readline),
                           offsetof(Unpickler, file), offsetof(Unpickler, memo),
                           offsetof(Unpickler, persistent_load), offsetof(Unpickler, find_global)),
    .tp_methods = unpickler_methods,
    .tp_members = unpickler_members,
    .tp_getset = unpickler_getset,
};

/* `file` may be NULL. */
static Unpickler *unpickler_make(PyObject *file) {
    Py_AUTO Unpickler *self = PyType_Alloc(&PyUnpickler_Type, 0);
    if (!self || !(self->memo = PyDict_New()))
        return NULL;
    self->file = file && !PyType_HasFlag(Py_TYPE(file), Py_TPFLAGS_HEAPTYPE) && !PyInstance_Check(file)
                     ? Py_NewRef(file)
                     : NULL;
    if (!file || ((self->readline = PyObject_FindAttr(file, PY_ID(readline))) &&
                  (self->read = PyObject_FindAttr(file, PY_ID(read)))))
        return take(self);
    return PyErr_Occurred()
               ? NULL
               : PyErr_Format(PyExc_TypeError, "argument must have 'read' and 'readline' attributes");
}

static PyObject *cpickle_unpickler(PyObject *self, const PyArg *args) {
    return (PyObject *)unpickler_make(args[0].o);
}

static PyObject *cpickle_load(PyObject *self, const PyArg *args) {
    Py_AUTO Unpickler *unpickler = unpickler_make(args[0].o);
    return unpickler ? loading_run(&(Loading){unpickler}) : NULL;
}

static PyObject *cpickle_loads(PyObject *self, const PyArg *args) {
    Py_AUTO Unpickler *unpickler = unpickler_make(NULL);
    return unpickler ? loading_run(&(Loading){unpickler, Py_NewRef(args[0].o)}) : NULL;
}

PyMethodDef pickle_loading_functions[] = {
    {"Unpickler", cpickle_unpickler, PY_FIXED, "(file: any) -> any"},
    {"load", cpickle_load, PY_FIXED, "(file: any) -> any"},
    {"loads", cpickle_loads, PY_PARSE, "(pickle: str!) -> any"},
    {0},
};
