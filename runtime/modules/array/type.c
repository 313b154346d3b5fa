/* The methods of array, its iterator and its module. */
#include "runtime/core/memory.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/array/array.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/byte_order.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/file.h"
#include "runtime/objects/int.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/module.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"
#include "runtime/objects/weakref.h"

static int append_items(Array *self, const void *items, Py_ssize_t count) {
    return Array_Splice(self, Py_SIZE(self), Py_SIZE(self), items, count);
}

static int append_bytes(Array *self, const char *bytes, Py_ssize_t size) {
    if (size % self->kind->size)
        return PyErr_Fail(PyExc_ValueError, "string length not a multiple of item size");
    return append_items(self, bytes, size / self->kind->size);
}

/* Appends the first `count` items of a sequence, or none of them. `is_list` asks for its own items, and that
 * its size stays the same. */
static int append_sequence(Array *self, PyObject *sequence, Py_ssize_t count, bool is_list) {
    Py_AUTO Array *added = Array_New(&PyArray_Type, self->kind, 0);
    ssizeargfunc item_at = is_list ? PyList_Type.tp_as_sequence->sq_item : PySequence_GetItem;
    for (Py_ssize_t i = 0; added && i < count; i++) {
        Py_AUTO PyObject *value = Py_Charge(1) < 0 ? NULL : item_at(sequence, i);
        Item item;
        if (!value || Item_Unbox(self->kind, value, &item) < 0 || Array_Splice(added, i, i, &item, 1) < 0)
            return -1;
        if (is_list && Py_SIZE(sequence) != count) {
            Py_Flag(PY_FLAG_RELEASE); /* earlier releases of CPython do not notice */
            return PyErr_Fail(PyExc_RuntimeError, "list changed size during iteration");
        }
    }
    return added ? append_items(self, added->items, count) : -1;
}

/* From a str, a unicode, a list or a tuple. */
static int fill_new(Array *self, PyObject *initial) {
    if (PyString_Check(initial))
        return append_bytes(self, PyString_AS_STRING(initial), Py_SIZE(initial));
    if (PyUnicode_Check(initial))
        return append_items(self, PyUnicode_AS_UNICODE(initial), Py_SIZE(initial));
    Py_ssize_t count = PySequence_Size(initial);
    if (count >= 0)
        return append_sequence(self, initial, count, false);
    Py_KNOWN_DIFFERENCE(array_length_error);
    return -1;
}

static PyObject *array_new(PyObject *type, const PyArg *args) {
    PyObject *code = args[0].o, *initial = args[1].o;
    if (!PyBaseString_Check(code) || Py_SIZE(code) != 1)
        return PyErr_Format(
            PyExc_TypeError,
            "array() argument 1 or typecode must be char (string or ascii-unicode with length 1), not %s",
            Py_TYPE_NAME(code));
    long letter = PyString_Check(code) ? (long)PyString_AS_STRING(code)[0] : PyUnicode_AS_UNICODE(code)[0];
    bool iterated = initial && !PyString_Check(initial) && !PyList_Check(initial) &&
                    !PyTuple_Check(initial) && !(PyUnicode_Check(initial) && letter == 'u');
    Py_AUTO PyObject *iterator = NULL;
    if (iterated && !(iterator = PyObject_GetIter(initial)))
        return NULL;
    const ItemKind *kind = ItemKind_Find(letter);
    if (!kind)
        return PyErr_Format(PyExc_ValueError, "bad typecode (must be c, b, B, u, h, H, i, I, l, L, f or d)");
    Py_AUTO Array *self = Array_New((PyTypeObject *)type, kind, 0);
    if (self && initial && (iterated ? Array_AppendEach(self, iterator) : fill_new(self, initial)) < 0)
        return NULL;
    return (PyObject *)take(self);
}

static void array_dealloc(PyObject *op) {
    Array *self = (Array *)op;
    if (self->weakreflist)
        PyObject_ClearWeakRefs(op);
    PyMem_Free(self->items);
    PyObject_Free(op);
}

static void array_check(PyObject *op) {
    Array *self = (Array *)op;
    Py_ASSERT(Py_SIZE(self) >= 0 && Py_SIZE(self) <= self->allocated && self->exports >= 0);
    Py_ASSERT((self->items != NULL) == (self->allocated > 0) &&
              self->kind == ItemKind_Find(self->kind->code));
}

static PyObject *array_append(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(Array_Insert((Array *)self, PY_SSIZE_T_MAX, args[0].o));
}

static PyObject *array_insert(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(Array_Insert((Array *)self, args[0].i, args[1].o));
}

static PyObject *array_extend(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(Array_Extend((Array *)self, args[0].o));
}

static PyObject *array_pop(PyObject *self, const PyArg *args) {
    Py_ssize_t size = Py_SIZE(self), index = args[0].i < 0 ? args[0].i + size : args[0].i;
    if (index < 0 || index >= size)
        return PyErr_Format(PyExc_IndexError, size ? "pop index out of range" : "pop from empty array");
    Py_AUTO PyObject *item = Array_GetItem(self, index);
    return item && Array_Splice((Array *)self, index, index + 1, NULL, 0) == 0 ? take(item) : NULL;
}

static PyObject *array_index(PyObject *self, const PyArg *args) {
    Py_ssize_t index = Array_Find(self, args[0].o);
    return index == -1 ? PyErr_Format(PyExc_ValueError, "array.index(x): x not in list")
                       : PyInt_UnlessFailed(index);
}

static PyObject *array_remove(PyObject *self, const PyArg *args) {
    Py_ssize_t index = Array_Find(self, args[0].o);
    if (index == -1)
        return PyErr_Format(PyExc_ValueError, "array.remove(x): x not in list");
    return index < 0 ? NULL
                     : Py_NoneUnlessFailed(Array_AsSequence.sq_ass_slice(self, index, index + 1, NULL));
}

static PyObject *array_count(PyObject *self, const PyArg *args) {
    Py_ssize_t count = 0;
    for (Py_ssize_t i = 0; i < Py_SIZE(self); i++) {
        int equal = Array_ItemEquals(self, i, args[0].o);
        if (equal < 0)
            return NULL;
        count += equal;
    }
    return PyInt_FromLong(count);
}

typedef uint16_t Halves __attribute__((vector_size(16), aligned(1)));

/* `rearrange` compiles these two for each width. */
PY_INLINED static inline void swap_items(char *items, Py_ssize_t count, int width) {
    size_t at = 0, size = (size_t)count * width;
    for (; width > 1 && at + sizeof(Halves) <= size; at += sizeof(Halves)) {
        Halves *block = (Halves *)(items + at), halves = *block << 8 | *block >> 8;
        *block = width == 2   ? halves
                 : width == 4 ? __builtin_shufflevector(halves, halves, 1, 0, 3, 2, 5, 4, 7, 6)
                              : __builtin_shufflevector(halves, halves, 3, 2, 1, 0, 7, 6, 5, 4);
    }
    for (; at < size; at += width)
        Py_StoreBits(items + at, Py_LoadBits(items + at, width, true), width, false);
}

PY_INLINED static inline void reverse_items(char *items, Py_ssize_t count, int width) {
    for (Py_ssize_t low = 0, high = count - 1; low < high; low++, high--) {
        uint64_t bits = Py_LoadBits(items + low * width, width, true);
        Py_CopyWord(items + low * width, items + high * width, width);
        Py_StoreBits(items + high * width, bits, width, true);
    }
}

PY_INLINED static inline PyObject *rearrange(Array *self, void (*loop)(char *, Py_ssize_t, int)) {
    if (Py_Charge(Array_Bytes(self) / 8) < 0)
        return NULL;
    if (self->kind->size == 8)
        loop(self->items, Py_SIZE(self), 8);
    else if (self->kind->size == 4)
        loop(self->items, Py_SIZE(self), 4);
    else if (self->kind->size == 2)
        loop(self->items, Py_SIZE(self), 2);
    else
        loop(self->items, Py_SIZE(self), 1);
    Py_RETURN_NONE;
}

static PyObject *array_byteswap(PyObject *self, const PyArg *args) {
    return rearrange((Array *)self, swap_items);
}

static PyObject *array_reverse(PyObject *self, const PyArg *args) {
    return rearrange((Array *)self, reverse_items);
}

static PyObject *array_fromlist(PyObject *self, const PyArg *args) {
    if (!PyList_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "arg must be list");
    return Py_NoneUnlessFailed(append_sequence((Array *)self, args[0].o, Py_SIZE(args[0].o), true));
}

static PyObject *array_tolist(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *list = PyList_New(Py_SIZE(self));
    for (Py_ssize_t i = 0; list && i < Py_SIZE(self); i++) {
        if (!(PyList_ITEMS(list)[i] = Array_GetItem(self, i)))
            return NULL;
    }
    return take(list);
}

/* A str with the object's bytes. A copy, because a buffer may show the very array that is about to grow. */
static PyObject *bytes_of(PyObject *op) {
    if (PyBaseString_Check(op))
        return Py_XNewRef(PyString_Check(op) ? op : PyUnicode_LendDefaultEncoded(op));
    if (!PyObject_HasBuffer(op, PY_BUFFER_READ) || PyByteArray_Check(op))
        return PyErr_Format(PyExc_TypeError,
                            "fromstring() argument 1 must be string or read-only buffer, not %.50s",
                            PyArg_KindOf(op));
    Py_AUTO_BUFFER buffer = {0};
    return PyObject_GetBuffer(op, &buffer, PY_BUFFER_READ) < 0
               ? NULL
               : PyString_FromStringAndSize(buffer.data, buffer.size);
}

static PyObject *array_fromstring(PyObject *self, const PyArg *args) {
    if (args[0].o == self && Py_SIZE(self) > 0)
        return PyErr_Format(PyExc_ValueError, "array.fromstring(x): x cannot be self");
    Py_AUTO PyObject *bytes = bytes_of(args[0].o);
    return bytes ? Py_NoneUnlessFailed(append_bytes((Array *)self, PyString_AS_STRING(bytes), Py_SIZE(bytes)))
                 : NULL;
}

static PyObject *array_tostring(PyObject *self, const PyArg *args) {
    return PyString_FromStringAndSize(((Array *)self)->items, Array_Bytes((Array *)self));
}

static int require_unicode_kind(PyObject *self, const char *method) {
    return ((Array *)self)->kind->code == 'u'
               ? 0
               : PyErr_Fail(PyExc_ValueError, "%s() may only be called on type 'u' arrays", method);
}

static PyObject *array_fromunicode(PyObject *self, const PyArg *args) {
    PyObject *text = args[0].o;
    if (!PyUnicode_Check(text))
        return PyErr_Format(PyExc_TypeError,
                            "fromunicode() argument 1 must be cannot convert raw buffers, not %.50s",
                            PyArg_KindOf(text));
    if (require_unicode_kind(self, "fromunicode") < 0)
        return NULL;
    return Py_NoneUnlessFailed(append_items((Array *)self, PyUnicode_AS_UNICODE(text), Py_SIZE(text)));
}

static PyObject *array_tounicode(PyObject *self, const PyArg *args) {
    if (require_unicode_kind(self, "tounicode") < 0)
        return NULL;
    return PyUnicode_FromUnicode((Py_UNICODE *)((Array *)self)->items, Py_SIZE(self));
}

static PyObject *raise_stream_error(FILE *stream) {
    PyErr_SetFromErrno(PyExc_IOError, NULL);
    clearerr(stream);
    return NULL;
}

static PyObject *array_fromfile(PyObject *op, const PyArg *args) {
    Array *self = (Array *)op;
    FILE *stream = PyFile_LendStream(args[0].o);
    if (!stream)
        return PyErr_Format(PyExc_TypeError, "arg1 must be open file");
    if (args[1].i <= 0)
        Py_RETURN_NONE;
    Py_AUTO_MEM char *items =
        Py_RequireHost() < 0 ? NULL : PyMem_ReallocArray(NULL, args[1].i, self->kind->size);
    if (!items)
        return NULL;
    Py_ssize_t count = (Py_ssize_t)fread(items, self->kind->size, args[1].i, stream);
    if (append_items(self, items, count) < 0)
        return NULL;
    if (count == args[1].i)
        Py_RETURN_NONE;
    return ferror(stream) ? raise_stream_error(stream)
                          : PyErr_Format(PyExc_EOFError, "not enough items in file");
}

static PyObject *array_tofile(PyObject *op, const PyArg *args) {
    Array *self = (Array *)op;
    FILE *stream = PyFile_LendStream(args[0].o);
    if (!stream)
        return PyErr_Format(PyExc_TypeError, "arg must be open file");
    if (Py_RequireHost() < 0)
        return NULL;
    if (Py_SIZE(self) > 0 && fwrite(self->items, Array_Bytes(self), 1, stream) != 1)
        return raise_stream_error(stream);
    Py_RETURN_NONE;
}

static PyObject *array_buffer_info(PyObject *self, const PyArg *args) {
    PyObject *address = PyInt_FromLong((long)Py_ShowAddress(((Array *)self)->items));
    return Py_BuildValue("Nl", address, Py_SIZE(self));
}

static PyObject *array_copy(PyObject *self, const PyArg *args) {
    return Array_GetSlice(self, 0, Py_SIZE(self));
}

static PyObject *array_typecode(PyObject *self, void *closure) {
    return Py_NewRef(PyString_LendChar(((Array *)self)->kind->code));
}

static PyObject *array_itemsize(PyObject *self, void *closure) {
    return PyInt_FromLong(((Array *)self)->kind->size);
}

static PyObject *array_reduce(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *state = PyObject_FindAttr(self, PY_ID(__dict__));
    Py_AUTO PyObject *items = PyErr_Occurred() ? NULL : array_tolist(self, args);
    return items ? Py_BuildValue("O(NO)O", Py_TYPE(self), array_typecode(self, NULL), items,
                                 state ? state : Py_None)
                 : NULL;
}

static PyObject *array_sizeof(PyObject *op, const PyArg *args) {
    Array *self = (Array *)op;
    return PyLong_FromLong(Py_TYPE(op)->tp_basicsize + self->allocated * self->kind->size);
}

static PyObject *array_repr(PyObject *self) {
    char code = ((Array *)self)->kind->code;
    if (Py_SIZE(self) == 0)
        return PyString_FromFormat("array('%c')", code);
    Py_AUTO PyObject *items = (code == 'c'   ? array_tostring
                               : code == 'u' ? array_tounicode
                                             : array_tolist)(self, NULL);
    Py_AUTO PyObject *shown = items ? PyObject_Repr(items) : NULL;
    return shown ? PyString_FromFormat("array('%c', %s)", code, PyString_AS_STRING(shown)) : NULL;
}

static int array_get_buffer(PyObject *op, PyBuffer *buffer, PyBufferUse use) {
    static char nothing;
    Array *self = (Array *)op;
    buffer->data = self->items ? self->items : &nothing;
    buffer->size = Array_Bytes(self);
    buffer->readonly = false;
    self->exports++;
    return 0;
}

static void array_release_buffer(PyObject *self) {
    ((Array *)self)->exports--;
}

static PyObject *iterator_next(PyObject *op) {
    PyIndexIterator *self = (PyIndexIterator *)op;
    return self->it_seq && self->it_index < Py_SIZE(self->it_seq)
               ? Array_GetItem(self->it_seq, self->it_index++)
               : NULL;
}

PY_TYPE(PyArrayIter_Type) = {PY_INDEX_ITERATOR_SLOTS, .tp_name = "arrayiterator",
                             .tp_iternext = iterator_next};

static PyObject *array_iter(PyObject *self) {
    return PyIndexIterator_New(&PyArrayIter_Type, self, 0);
}

static PyMethodDef array_methods[] = {
    {"append", array_append, PY_FIXED, "(item: number) -> None"},
    {"buffer_info", array_buffer_info, PY_FIXED, "() -> tuple"},
    {"byteswap", array_byteswap, PY_FIXED, "() -> None"},
    {"__copy__", array_copy, PY_FIXED, "() -> self"},
    {"count", array_count, PY_FIXED, "(value: number) -> int"},
    {"__deepcopy__", array_copy, PY_FIXED, "(memo: any) -> self"},
    {"extend", array_extend, PY_FIXED, "(items: iterable) -> None"},
    {"fromfile", array_fromfile, PY_PARSE, "(file: any, count: ssize) -> None"},
    {"fromlist", array_fromlist, PY_FIXED, "(items: sequence) -> None"},
    {"fromstring", array_fromstring, PY_PARSE, "(bytes: text) -> None"},
    {"fromunicode", array_fromunicode, PY_PARSE, "(text: text) -> None"},
    {"index", array_index, PY_FIXED, "(value: number) -> int"},
    {"insert", array_insert, PY_PARSE, "(index: ssize, item: number) -> None"},
    {"pop", array_pop, PY_PARSE, "(index: ssize = -1) -> any"},
    {"read", array_fromfile, PY_PARSE, "fromfile(file: any, count: ssize) -> None"},
    {"__reduce__", array_reduce, PY_FIXED, "() -> tuple"},
    {"remove", array_remove, PY_FIXED, "(value: number) -> None"},
    {"reverse", array_reverse, PY_FIXED, "() -> None"},
    {"__sizeof__", array_sizeof, PY_FIXED | PY_INTERNALS, "() -> long"},
    {"tofile", array_tofile, PY_FIXED, "(file: any) -> None"},
    {"tolist", array_tolist, PY_FIXED, "() -> list"},
    {"tostring", array_tostring, PY_FIXED, "() -> str"},
    {"tounicode", array_tounicode, PY_FIXED, "() -> unicode"},
    {"write", array_tofile, PY_FIXED, "(file: any) -> None"},
    {0},
};

PY_TYPE(PyArray_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "array.array",
    .tp_doc = "A mutable sequence of C values of one kind.",
    .tp_basicsize = sizeof(Array),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_dealloc = array_dealloc,
    .tp_check = array_check,
    .tp_new = PY_NATIVE("array.array", array_new, PY_PARSE | PY_SUBCLASS_KEYWORDS,
                        "array(typecode: text, initial: iterable = _) -> self"),
    .tp_repr = array_repr,
    .tp_richcompare = Array_RichCompare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_iter = array_iter,
    .tp_as_sequence = &Array_AsSequence,
    .tp_as_mapping = &Array_AsMapping,
    .tp_as_buffer = &(const PyBufferProcs){PY_BUFFER_READ | PY_BUFFER_WRITE, array_get_buffer,
                                           array_release_buffer},
    .tp_methods = array_methods,
    .tp_getset = (const PyGetSetDef[]){{"typecode", array_typecode}, {"itemsize", array_itemsize}, {0}},
    .tp_weaklistoffset = offsetof(Array, weakreflist),
};

static int populate(PyObject *module) {
    return PyModule_Add(module, "ArrayType", &PyArray_Type) < 0 ? -1
                                                                : PyModule_AddType(module, &PyArray_Type);
}

PY_MODULE(array) = {"array", "Compact sequences of numbers or characters.", NULL, populate};
