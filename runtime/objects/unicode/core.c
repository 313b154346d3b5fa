/* Making and converting unicode strings. */
#include "runtime/core/lifecycle.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/text/block.h"
#include "runtime/objects/unicode/private.h"

/* The Latin-1 characters, and then the empty string. */
enum { EMPTY = 256 };
static PyUnicodeObject *shared[EMPTY + 1];

/* The block has room for a NUL after the characters. */
static inline PyObject *seal(PyUnicodeObject *self, Py_UNICODE *block, Py_ssize_t size) {
    block[size] = 0;
    self->str = block;
    self->hash = -1;
    self->defenc = NULL;
    Py_SIZE(self) = size;
    return (PyObject *)self;
}

/* NULL passes an exception on. */
static PyObject *wrap_block_stealing(PyTypeObject *type, Py_UNICODE *stolen, Py_ssize_t size) {
    Py_AUTO_MEM Py_UNICODE *block = stolen;
    PyUnicodeObject *self = block ? PyType_Alloc(type, 0) : NULL;
    return self ? seal(self, take(block), size) : NULL;
}

PyObject *unicode_alloc(PyTypeObject *type, const Py_UNICODE *chars, Py_ssize_t size) {
    PyObject *self;
    if (Py_LIKELY(unicode_is_compact(type, size))) {
        PyUnicodeObject *compact = PyType_AllocWithTail(type, (size + 1) * sizeof *chars);
        self = compact ? seal(compact, (Py_UNICODE *)(compact + 1), size) : NULL;
    } else {
        self = wrap_block_stealing(
            type, size < 0 ? PyErr_NoMemory() : PyMem_New(Py_UNICODE, (size_t)size + 1), size);
    }
    if (self && chars)
        text_copy(text_of_chars(PyUnicode_AS_UNICODE(self), size), 0, text_of_chars(chars, size));
    return self;
}

PY_HOOK(PY_AT_START_SHARED, unicode_start) {
    for (Py_UNICODE c = 0; c <= EMPTY; c++) {
        if ((shared[c] = (PyUnicodeObject *)unicode_alloc(&PyUnicode_Type, &c, c != EMPTY)))
            shared[c]->hash = text_hash(text_of((PyObject *)shared[c]));
    }
}

/* The default encoding belongs to a run, and so do the bytes that it gave. */
PY_HOOK(PY_AT_RESET, unicode_forget_encoded) {
    for (int i = 0; i <= EMPTY; i++) {
        if (shared[i]->defenc)
            Py_CLEAR(shared[i]->defenc);
    }
}

PyObject *PyUnicode_FromUnicode(const Py_UNICODE *chars, Py_ssize_t size) {
    if (size == 0)
        return Py_NewRef(shared[EMPTY]);
    if (size == 1 && chars && *chars < EMPTY)
        return Py_NewRef(shared[*chars]);
    return unicode_alloc(&PyUnicode_Type, chars, size);
}

PyObject *PyUnicode_FromOrdinal(long ordinal) {
    if (ordinal < 0 || ordinal > PY_UNICODE_MAX)
        return PyErr_Format(PyExc_ValueError, "unichr() arg not in range(0x110000) (wide Python build)");
    return PyUnicode_FromUnicode(&(Py_UNICODE){(Py_UNICODE)ordinal}, 1);
}

static void widen(Py_UNICODE *chars, const char *bytes, Py_ssize_t size) {
    text_copy_run(text_of_chars(chars, size), text_of_bytes(bytes, size), UINT8_MAX);
}

PyObject *PyUnicode_FromLatin1(const char *bytes, Py_ssize_t size) {
    if (size == 1)
        return Py_NewRef(shared[(unsigned char)*bytes]);
    PyObject *self = PyUnicode_FromUnicode(NULL, size);
    if (self)
        widen(PyUnicode_AS_UNICODE(self), bytes, size);
    return self;
}

PyObject *unicode_decode_object(PyObject *op, const char *encoding, const char *errors) {
    if (PyUnicode_Check(op))
        return PyErr_Format(PyExc_TypeError, "decoding Unicode is not supported");
    if (!PyString_Check(op) && PyByteArray_Check(op))
        return PyErr_Format(PyExc_TypeError, "decoding bytearray is not supported");
    TEXT_OPERAND(source);
    if (text_convert(&source, TEXT_STR, op) < 0) {
        if (PyErr_Catch(PyExc_TypeError))
            PyErr_Format(PyExc_TypeError, "coercing to Unicode: need string or buffer, %.80s found",
                         Py_TYPE_NAME(op));
        return NULL;
    }
    if (source.text.size == 0)
        return Py_NewRef(shared[EMPTY]);
    /* A codec's Python code could change what a buffer looks into. */
    Py_AUTO PyObject *bytes = PyString_Check(op) ? Py_NewRef(op) : text_to_object(source.text);
    return bytes ? PyUnicode_Decode(PyString_AS_STRING(bytes), Py_SIZE(bytes), encoding, errors) : NULL;
}

PyObject *PyUnicode_FromObject(PyObject *op) {
    return PyUnicode_Check(op) ? text_part(op, text_of(op)) : unicode_decode_object(op, NULL, NULL);
}

PyObject *PyUnicode_LendDefaultEncoded(PyObject *self) {
    PyUnicodeObject *unicode = (PyUnicodeObject *)self;
    if (!unicode->defenc) {
        Py_AUTO PyObject *encoded = PyUnicode_AsEncodedString(self, NULL, NULL);
        /* An exact str cannot lead back here, and the codec may have asked for the bytes itself. */
        Py_AUTO PyObject *exact = encoded ? text_part(encoded, text_of(encoded)) : NULL;
        if (!exact)
            return NULL;
        if (!unicode->defenc)
            unicode->defenc = take(exact);
    }
    return unicode->defenc;
}

PyObject *PyUnicode_Concat(PyObject *left, PyObject *right) {
    TEXT_OPERAND(first);
    TEXT_OPERAND(second);
    if (text_convert(&first, TEXT_UNICODE, left) < 0 || text_convert(&second, TEXT_UNICODE, right) < 0)
        return NULL;
    if (first.text.size && second.text.size)
        return text_concat(first.text, second.text);
    return PyUnicode_FromObject(first.text.size ? first.object : second.object);
}

int PyUnicode_Compare(PyObject *left, PyObject *right) {
    TEXT_OPERAND(first);
    TEXT_OPERAND(second);
    if (text_convert(&first, TEXT_UNICODE, left) < 0 || text_convert(&second, TEXT_UNICODE, right) < 0 ||
        text_charge(Py_MIN(first.text.size, second.text.size)) < 0)
        return -1;
    return text_compare(first.text, second.text);
}

/* The byte that a number's parser should see, or 0 if there is none. */
static char decimal_form(Py_UNICODE c) {
    const PyCharRecord *record = PyUCD_Record(c);
    if (record->flags & PY_CHAR_SPACE)
        return ' ';
    return (char)(record->decimal >= 0 ? (Py_UNICODE)('0' + record->decimal) : c < 256 ? c : 0);
}

static PyObject *refuse_decimal(PyObject *self, Py_ssize_t start) {
    Py_ssize_t end = start + 1;
    while (end < Py_SIZE(self) && !decimal_form(PyUnicode_AS_UNICODE(self)[end]))
        end++;
    Py_AUTO PyObject *arguments = Py_BuildValue("(sNlls)", "decimal", PyUnicode_FromObject(self), start, end,
                                                "invalid decimal Unicode string");
    Py_AUTO PyObject *error =
        arguments ? PyObject_CallTuple(PyExc_UnicodeEncodeError, arguments, NULL) : NULL;
    return error ? PyErr_SetObject(PyExc_UnicodeEncodeError, error) : NULL;
}

PyObject *PyUnicode_EncodeDecimal(PyObject *self) {
    Py_AUTO PyObject *result = PyString_FromStringAndSize(NULL, Py_SIZE(self));
    for (Py_ssize_t i = 0; result && i < Py_SIZE(self); i++) {
        if (!(PyString_AS_STRING(result)[i] = decimal_form(PyUnicode_AS_UNICODE(self)[i])))
            return refuse_decimal(self, i);
    }
    return take(result);
}

Py_UNICODE *PyUnicodeBuilder_Extend(PyBuilder *builder, Py_ssize_t count) {
    const Py_ssize_t width = sizeof(Py_UNICODE);
    return (Py_UNICODE *)PyBuilder_Extend(builder, Py_MIN(count, PY_SSIZE_T_MAX / width) * width);
}

int PyUnicodeBuilder_Append(PyBuilder *builder, const Py_UNICODE *chars, Py_ssize_t count) {
    return PyBuilder_Append(builder, chars, count * (Py_ssize_t)sizeof *chars);
}

int PyUnicodeBuilder_AppendChar(PyBuilder *builder, Py_UNICODE c) {
    Py_UNICODE *room = PyUnicodeBuilder_Extend(builder, 1);
    if (room)
        *room = c;
    return room ? 0 : -1;
}

int PyUnicodeBuilder_AppendLatin1(PyBuilder *builder, const char *bytes, Py_ssize_t size) {
    Py_UNICODE *room = PyUnicodeBuilder_Extend(builder, size);
    if (room)
        widen(room, bytes, size);
    return room ? 0 : -1;
}

/* A long string takes over the builder's block. */
PyObject *PyUnicodeBuilder_FinishUnshared(PyBuilder *builder) {
    Py_AUTO_BUILDER taken = *builder;
    *builder = (PyBuilder){0};
    if (taken.failed || taken.size == 0)
        return taken.failed ? NULL : Py_NewRef(shared[EMPTY]);
    Py_ssize_t size = taken.size / (Py_ssize_t)sizeof(Py_UNICODE);
    if (unicode_is_compact(&PyUnicode_Type, size))
        return unicode_alloc(&PyUnicode_Type, (Py_UNICODE *)taken.data, size);
    Py_UNICODE *block = PyMem_ReallocArray(taken.data, (size_t)size + 1, sizeof *block);
    if (block)
        taken.data = NULL;
    return wrap_block_stealing(&PyUnicode_Type, block, size);
}

PyObject *PyUnicodeBuilder_Finish(PyBuilder *builder) {
    if (builder->failed || builder->size != sizeof(Py_UNICODE))
        return PyUnicodeBuilder_FinishUnshared(builder);
    PyObject *result = PyUnicode_FromUnicode((Py_UNICODE *)builder->data, 1);
    PyBuilder_Discard(builder);
    return result;
}
