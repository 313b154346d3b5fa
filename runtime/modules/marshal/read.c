/* No size in the data is trusted: memory is taken only as the items or bytes arrive. */
#include "runtime/core/errors.h"
#include "runtime/core/memory.h"
#include "runtime/modules/marshal/format.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/byte_order.h"
#include "runtime/objects/complex.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/float.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/set.h"
#include "runtime/objects/text/text.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"

#include <string.h>

typedef struct {
    const char *at, *end;
    PyObject *file;     /* read in place of those, if there is one */
    PyBuilder scratch;  /* the last bytes taken from the file */
    PyObject *interned; /* a list */
    PyObject **parts;   /* owned: the items of all unfinished containers */
    Py_ssize_t part_count, part_capacity;
    int depth;
} Reader;

/* TAG_NULL gives NULL with no exception set. */
static PyObject *read_value(Reader *r);

static void *cut_short(void) {
    return PyErr_Format(PyExc_EOFError, "EOF read where object expected");
}

static void *bad_data(const char *fault) {
    return PyErr_Format(PyExc_ValueError, "bad marshal data (%s)", fault);
}

/* Comparing keys can warn, and so run code that closes the file. Its data then ends. */
static inline int read_byte(Reader *r) {
    if (!r->file)
        return r->at < r->end ? (uint8_t)*r->at++ : EOF;
    FILE *stream = PyFile_LendStream(r->file);
    return stream ? getc(stream) : EOF;
}

/* Signed. Beyond the end of the data all bits are set, and it is no error yet. */
PY_INLINED static inline long read_signed(Reader *r, int size) {
    uint64_t bits = 0;
    if (!r->file && size <= r->end - r->at) {
        bits = Py_LoadBits(r->at, size, true);
        r->at += size;
    } else {
        for (int i = 0; i < size; i++)
            bits |= (uint64_t)(int64_t)read_byte(r) << 8 * i;
    }
    return (long)(bits << (64 - 8 * size)) >> (64 - 8 * size);
}

static long decode(const char *bytes, int size) {
    return read_signed(&(Reader){bytes, bytes + size}, size);
}

static Py_ssize_t read_size(Reader *r, const char *what) {
    long size = read_signed(r, 4);
    return size >= 0 ? size : PyErr_Fail(PyExc_ValueError, "bad marshal data (%s size out of range)", what);
}

/* Valid until the next read. */
static const char *lend_bytes(Reader *r, Py_ssize_t size) {
    if (!r->file)
        return size <= r->end - r->at ? (r->at += size) - size : cut_short();
    FILE *stream = PyFile_LendStream(r->file);
    for (r->scratch.size = 0; r->scratch.size < size;) {
        size_t chunk = Py_MIN(size - r->scratch.size, BUFSIZ);
        char *room = PyBuilder_Extend(&r->scratch, chunk);
        if (!room)
            return NULL;
        if (!stream || fread(room, 1, chunk, stream) < chunk)
            return cut_short();
    }
    return size > 0 ? r->scratch.data : "";
}

static PyObject *read_long(Reader *r) {
    long count = read_signed(r, 4), digit = 1;
    if (count == INT32_MIN)
        return bad_data("long size out of range");
    Py_AUTO_BUILDER bytes = {0};
    uint64_t pending = 0;
    int pending_bits = 0;
    for (long left = count < 0 ? -count : count; left > 0 && !bytes.failed; left--) {
        if ((digit = read_signed(r, 2)) < 0)
            return bad_data("digit out of range in long");
        pending |= (uint64_t)digit << pending_bits;
        if ((pending_bits += MARSHAL_DIGIT_BITS) >= 32) {
            PyBuilder_Append(&bytes, &(uint32_t){(uint32_t)pending}, sizeof(uint32_t));
            pending_bits -= 32;
            pending >>= 32;
        }
    }
    if (PyBuilder_Append(&bytes, &pending, sizeof(uint32_t)) < 0)
        return NULL;
    if (digit == 0)
        return bad_data("unnormalized long data");
    Py_AUTO PyObject *magnitude = PyLong_FromByteArray((unsigned char *)bytes.data, bytes.size, true, false);
    return magnitude && count < 0 ? PyNumber_Negative(magnitude) : take(magnitude);
}

static bool read_double(Reader *r, bool as_text, double *value) {
    int size = as_text ? read_byte(r) : (int)sizeof *value;
    const char *bytes = size == EOF ? cut_short() : lend_bytes(r, size);
    if (!bytes)
        return false;
    if (!as_text) {
        memcpy(value, &(long){decode(bytes, size)}, sizeof *value);
        return true;
    }
    int length = strnlen(bytes, size);
    if (length > 0 && PyFloat_Scan(bytes, bytes + length, value) == bytes + length)
        return true;
    return PyErr_Format(PyExc_ValueError, "could not convert string to float: %.*s", Py_MIN(length, 200),
                        bytes);
}

static PyObject *read_float(Reader *r, int tag) {
    bool as_text = tag == TAG_TEXT_FLOAT || tag == TAG_TEXT_COMPLEX;
    Py_complex value;
    if (!read_double(r, as_text, &value.real))
        return NULL;
    if (tag == TAG_FLOAT || tag == TAG_TEXT_FLOAT)
        return PyFloat_FromDouble(value.real);
    return read_double(r, as_text, &value.imag) ? PyComplex_FromCComplex(value) : NULL;
}

static PyObject *read_text(Reader *r, int tag) {
    Py_ssize_t size = read_size(r, tag == TAG_UNICODE ? "unicode" : "string");
    const char *bytes = size < 0 ? NULL : lend_bytes(r, size);
    if (!bytes)
        return NULL;
    if (tag == TAG_UNICODE)
        return PyUnicode_Decode(bytes, size, "utf-8", NULL);
    /* Not one of the shared characters, which are interned and would be written back so. */
    Py_AUTO PyObject *string = PyString_FromStringAndSize(NULL, size);
    if (!string)
        return NULL;
    text_copy_bytes(PyString_AS_STRING(string), bytes, size);
    if (tag == TAG_INTERNED &&
        (PyString_InternInPlace(&string) < 0 || PyList_Append(r->interned, string) < 0))
        return NULL;
    return take(string);
}

static PyObject *read_string_ref(Reader *r) {
    long number = read_signed(r, 4);
    if (number < 0 || number >= Py_SIZE(r->interned))
        return bad_data("string ref out of range");
    return Py_NewRef(PyList_ITEMS(r->interned)[number]);
}

static PyObject *read_required(Reader *r, const char *container) {
    PyObject *value = read_value(r);
    return value || PyErr_Occurred()
               ? value
               : PyErr_Format(PyExc_TypeError, "NULL object in marshal data for %s", container);
}

/* Reads a value onto the stack of parts. */
static PyObject *lend_part(Reader *r, const char *container) {
    Py_AUTO PyObject *value = read_required(r, container);
    if (!value || PyMem_Reserve(r->parts, r->part_capacity, r->part_count + 1) < 0)
        return NULL;
    return r->parts[r->part_count++] = take(value);
}

static void drop_parts(Reader *r, Py_ssize_t base) {
    while (r->part_count > base)
        Py_DECREF(r->parts[--r->part_count]);
}

static PyObject *read_items(Reader *r, const char *what, PyObject *(*make)(PyObject *const *, Py_ssize_t)) {
    Py_ssize_t base = r->part_count, count = read_size(r, what);
    for (Py_ssize_t i = 0; i < count; i++)
        if (!lend_part(r, what))
            return NULL;
    return count < 0 ? NULL : make(count > 0 ? r->parts + base : NULL, count);
}

static PyObject *read_set(Reader *r, PyObject *(*make)(PyObject *)) {
    Py_ssize_t count = read_size(r, "set");
    Py_AUTO PyObject *set = count < 0 ? NULL : make(NULL);
    for (Py_ssize_t i = 0; set && i < count; i++) {
        Py_AUTO PyObject *key = read_required(r, "set");
        if (!key || PySet_Add(set, key) < 0)
            return NULL;
    }
    return take(set);
}

static PyObject *read_dict(Reader *r) {
    Py_AUTO PyObject *dict = PyDict_New();
    while (!PyErr_Occurred()) {
        Py_AUTO PyObject *key = read_value(r);
        if (!key)
            break;
        Py_AUTO PyObject *value = read_value(r);
        if (value)
            PyDict_SetItem(dict, key, value);
    }
    return PyErr_Occurred() ? NULL : take(dict);
}

static bool read_number_field(Reader *r, int *field) {
    *field = read_signed(r, 4);
    return true;
}

static bool read_object_field(Reader *r, PyObject **field) {
    return (*field = lend_part(r, "object"));
}

static PyObject *read_code(Reader *r) {
    PyCodeObject fields = {0};
#define READ_FIELD(kind, field) read_##kind##_field(r, &fields.field) &&
    return MARSHAL_CODE_FIELDS(READ_FIELD) true ? PyCode_New(&fields) : NULL;
}

static PyObject *read_tagged(Reader *r, int tag) {
    switch (tag) {
    case EOF:
        return cut_short();
    case TAG_NULL:
        return NULL;
    case TAG_NONE:
        Py_RETURN_NONE;
    case TAG_FALSE:
    case TAG_TRUE:
        return PyBool_FromLong(tag == TAG_TRUE);
    case TAG_STOP_ITERATION:
        return Py_NewRef(PyExc_StopIteration);
    case TAG_ELLIPSIS:
        return Py_NewRef(Py_Ellipsis);
    case TAG_INT:
    case TAG_INT64:
        return PyInt_FromLong(read_signed(r, tag == TAG_INT ? 4 : 8));
    case TAG_LONG:
        return read_long(r);
    case TAG_FLOAT:
    case TAG_TEXT_FLOAT:
    case TAG_COMPLEX:
    case TAG_TEXT_COMPLEX:
        return read_float(r, tag);
    case TAG_STRING:
    case TAG_INTERNED:
    case TAG_UNICODE:
        return read_text(r, tag);
    case TAG_STRING_REF:
        return read_string_ref(r);
    case TAG_TUPLE:
        return read_items(r, "tuple", PyTuple_FromArray);
    case TAG_LIST:
        return read_items(r, "list", PyList_FromArray);
    case TAG_DICT:
        return read_dict(r);
    case TAG_SET:
    case TAG_FROZENSET:
        return read_set(r, tag == TAG_SET ? PySet_New : PyFrozenSet_New);
    case TAG_CODE:
        return read_code(r);
    default:
        return bad_data("unknown type code");
    }
}

static PyObject *read_value(Reader *r) {
    if (r->depth >= MARSHAL_MAX_DEPTH)
        return PyErr_Format(PyExc_ValueError, "recursion limit exceeded");
    if (Py_CheckStack() < 0 || Py_Charge(1) < 0)
        return NULL;
    Py_ssize_t base = r->part_count;
    r->depth++;
    PyObject *value = read_tagged(r, read_byte(r));
    r->depth--;
    drop_parts(r, base);
    return value;
}

static PyObject *read_whole(Reader r) {
    Py_AUTO PyObject *interned = r.interned = PyList_New(0);
    PyObject *value = interned ? read_required(&r, "object") : NULL;
    PyMem_Free(r.parts);
    PyBuilder_Discard(&r.scratch);
    return value;
}

PyObject *PyMarshal_ReadObjectFromString(const char *bytes, Py_ssize_t size) {
    return size > 0 ? read_whole((Reader){bytes, bytes + size}) : cut_short();
}

PyObject *PyMarshal_ReadObjectFromFile(PyObject *file) {
    return read_whole((Reader){.file = file});
}

bool PyPyc_HasMagic(const char *bytes, Py_ssize_t size) {
    return size >= PYC_MAGIC_SIZE && memcmp(bytes, PYC_MAGIC, PYC_MAGIC_SIZE) == 0;
}

bool PyPyc_IsCurrent(const char *bytes, Py_ssize_t size, uint32_t mtime) {
    return size >= PYC_HEADER_SIZE && PyPyc_HasMagic(bytes, size) &&
           (uint32_t)decode(bytes + PYC_MAGIC_SIZE, sizeof mtime) == mtime;
}

PyObject *PyPyc_Read(const char *bytes, Py_ssize_t size) {
    return size > PYC_HEADER_SIZE
               ? PyMarshal_ReadObjectFromString(bytes + PYC_HEADER_SIZE, size - PYC_HEADER_SIZE)
               : cut_short();
}
