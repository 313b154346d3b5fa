/* Writing runs no Python code, so containers stay as they are meanwhile. */
#include "runtime/core/errors.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/marshal/format.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/byte_order.h"
#include "runtime/objects/complex.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/set.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"

#include <string.h>

typedef struct {
    PyBuilder *out;
    PyObject *interned; /* the number of each interned string so far; NULL in version 0 */
    int version, depth;
} Writer;

static int write_object(Writer *w, PyObject *value);

static int unmarshallable(void) {
    return PyErr_Fail(PyExc_ValueError, "unmarshallable object");
}

static int write_tag(Writer *w, char tag) {
    return PyBuilder_AppendChar(w->out, tag);
}

static inline int write_bits(Writer *w, uint64_t bits, int size) {
    char *out = PyBuilder_Extend(w->out, size);
    if (out)
        Py_StoreBits(out, bits, size, true);
    return out ? 0 : -1;
}

static int write_number(Writer *w, long value) {
    return value == (int32_t)value ? write_bits(w, value, 4) : unmarshallable();
}

static int write_head(Writer *w, char tag, long number) {
    return write_tag(w, tag) < 0 ? -1 : write_number(w, number);
}

static int write_bytes(Writer *w, char tag, const char *bytes, Py_ssize_t size) {
    return write_head(w, tag, size) < 0 ? -1 : PyBuilder_Append(w->out, bytes, size);
}

static int write_int(Writer *w, long value) {
    bool is_small = value == (int32_t)value;
    return write_tag(w, is_small ? TAG_INT : TAG_INT64) < 0 ? -1 : write_bits(w, value, is_small ? 4 : 8);
}

static int write_long(Writer *w, PyObject *value) {
    Py_ssize_t digits = (PyLong_BitLength(value) + MARSHAL_DIGIT_BITS - 1) / MARSHAL_DIGIT_BITS;
    char *out = write_head(w, TAG_LONG, digits * PyLong_Sign(value)) < 0
                    ? NULL
                    : PyBuilder_Extend(w->out, 2 * digits);
    for (Py_ssize_t i = 0, bits = 0; out && i < digits; i++, bits >>= MARSHAL_DIGIT_BITS) {
        if (i % 4 == 0)
            bits = (Py_ssize_t)PyLong_Bits(value, i * MARSHAL_DIGIT_BITS, 4 * MARSHAL_DIGIT_BITS);
        Py_StoreBits(out + 2 * i, bits % (1 << MARSHAL_DIGIT_BITS), 2, true);
    }
    return out ? 0 : -1;
}

static int write_double(Writer *w, double value) {
    if (w->version > 1) {
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        return write_bits(w, bits, sizeof bits);
    }
    Py_AUTO PyObject *text = PyFloat_Format(value, 'g', 17, 0);
    if (!text || write_bits(w, Py_SIZE(text), 1) < 0)
        return -1;
    return PyBuilder_AppendText(w->out, PyString_AS_STRING(text));
}

static int write_complex(Writer *w, Py_complex value) {
    if (write_tag(w, w->version > 1 ? TAG_COMPLEX : TAG_TEXT_COMPLEX) < 0 || write_double(w, value.real) < 0)
        return -1;
    return write_double(w, value.imag);
}

/* In CPython a single character can be interned only if no equal string was before, by anything at all. */
static bool counts_as_interned(PyObject *string) {
    return ((PyStringObject *)string)->ob_sstate != SSTATE_NOT_INTERNED ||
           (Py_SIZE(string) == 1 && Py_KNOWN_VALUE(interned_character));
}

static int write_string(Writer *w, PyObject *value) {
    if (!w->interned || !counts_as_interned(value))
        return write_bytes(w, TAG_STRING, PyString_AS_STRING(value), Py_SIZE(value));
    PyObject *known = PyDict_Lend(w->interned, value);
    if (known)
        return write_head(w, TAG_STRING_REF, PyInt_AS_LONG(known));
    Py_AUTO PyObject *number = PyErr_Occurred() ? NULL : PyInt_FromLong(PyDict_Size(w->interned));
    if (!number || PyDict_SetItem(w->interned, value, number) < 0)
        return -1;
    return write_bytes(w, TAG_INTERNED, PyString_AS_STRING(value), Py_SIZE(value));
}

static int write_unicode(Writer *w, PyObject *value) {
    Py_AUTO PyObject *bytes = PyUnicode_AsEncodedString(value, "utf-8", NULL);
    return bytes ? write_bytes(w, TAG_UNICODE, PyString_AS_STRING(bytes), Py_SIZE(bytes)) : -1;
}

static int write_items(Writer *w, char tag, PyObject *value) {
    int status = write_head(w, tag, Py_SIZE(value));
    for (Py_ssize_t i = 0; i < Py_SIZE(value) && status == 0; i++)
        status = write_object(w, PySequence_LendItems(value)[i]);
    return status;
}

static int write_dict(Writer *w, PyObject *dict) {
    PyObject *key, *value;
    if (write_tag(w, TAG_DICT) < 0)
        return -1;
    for (Py_ssize_t at = 0; PyDict_LendNext(dict, &at, &key, &value);)
        if (write_object(w, key) < 0 || write_object(w, value) < 0)
            return -1;
    return write_tag(w, TAG_NULL);
}

static int write_set(Writer *w, PyObject *set) {
    PyObject *key;
    int status = write_head(w, Py_TYPE(set) == &PySet_Type ? TAG_SET : TAG_FROZENSET, PySet_Size(set));
    for (Py_ssize_t at = 0; status == 0 && PySet_LendNext(set, &at, &key);)
        status = write_object(w, key);
    return status;
}

static int write_code(Writer *w, const PyCodeObject *code) {
#define WRITE_FIELD(kind, field) || write_##kind(w, code->field) < 0
    return write_tag(w, TAG_CODE) < 0 MARSHAL_CODE_FIELDS(WRITE_FIELD) ? -1 : 0;
}

/* Anything else that has bytes is written as a str. */
static int write_buffer(Writer *w, PyObject *value) {
    Py_AUTO_BUFFER buffer = {0};
    if (!PyObject_HasBuffer(value, PY_BUFFER_READ))
        return unmarshallable();
    return PyObject_GetBuffer(value, &buffer, PY_BUFFER_READ) < 0
               ? -1
               : write_bytes(w, TAG_STRING, buffer.data, buffer.size);
}

static int write_by_type(Writer *w, PyObject *value) {
    if (PyString_CheckExact(value))
        return write_string(w, value);
    if (PyInt_CheckExact(value))
        return write_int(w, PyInt_AS_LONG(value));
    if (PyTuple_CheckExact(value) || PyList_CheckExact(value))
        return write_items(w, PyTuple_CheckExact(value) ? TAG_TUPLE : TAG_LIST, value);
    if (value == Py_None)
        return write_tag(w, TAG_NONE);
    if (PyBool_Check(value))
        return write_tag(w, value == Py_True ? TAG_TRUE : TAG_FALSE);
    if (value == Py_Ellipsis || value == PyExc_StopIteration)
        return write_tag(w, value == Py_Ellipsis ? TAG_ELLIPSIS : TAG_STOP_ITERATION);
    if (PyCode_Check(value))
        return write_code(w, (PyCodeObject *)value);
    if (PyLong_CheckExact(value))
        return write_long(w, value);
    if (PyFloat_CheckExact(value))
        return write_tag(w, w->version > 1 ? TAG_FLOAT : TAG_TEXT_FLOAT) < 0
                   ? -1
                   : write_double(w, PyFloat_AS_DOUBLE(value));
    if (PyComplex_CheckExact(value))
        return write_complex(w, PyComplex_VALUE(value));
    if (PyUnicode_CheckExact(value))
        return write_unicode(w, value);
    if (PyDict_CheckExact(value))
        return write_dict(w, value);
    return PyAnySet_CheckExact(value) ? write_set(w, value) : write_buffer(w, value);
}

static int write_object(Writer *w, PyObject *value) {
    if (w->depth >= MARSHAL_MAX_DEPTH)
        return PyErr_Fail(PyExc_ValueError, "object too deeply nested to marshal");
    if (Py_CheckStack() < 0 || Py_Charge(1) < 0)
        return -1;
    w->depth++;
    int status = write_by_type(w, value);
    w->depth--;
    return status;
}

static PyObject *write_after(PyBuilder *out, PyObject *value, int version) {
    Py_AUTO PyObject *interned = version > 0 && !out->failed ? PyDict_New() : NULL;
    if (version > 0 && !interned)
        return NULL;
    return write_object(&(Writer){out, interned, version}, value) < 0 ? NULL : PyBuilder_Finish(out);
}

PyObject *PyMarshal_WriteObjectToString(PyObject *value, int version) {
    Py_AUTO_BUILDER out = {0};
    return write_after(&out, value, version);
}

PyObject *PyPyc_Write(PyObject *code, uint32_t mtime) {
    Py_AUTO_BUILDER out = {0};
    PyBuilder_Append(&out, PYC_MAGIC, PYC_MAGIC_SIZE);
    write_bits(&(Writer){&out}, mtime, sizeof mtime);
    return write_after(&out, code, Py_MARSHAL_VERSION);
}
