/* Going between objects and views of them. */
#include "runtime/objects/text/text.h"

#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/hash_secret.h"

#include <wchar.h>

const uint16_t text_byte_flags[256] = {
    ['0' ... '9'] = PY_CHAR_DECIMAL | PY_CHAR_DIGIT | PY_CHAR_NUMERIC,
    ['a' ... 'z'] = PY_CHAR_ALPHA | PY_CHAR_LOWER,
    ['A' ... 'Z'] = PY_CHAR_ALPHA | PY_CHAR_UPPER,
    ['\n'] = PY_CHAR_SPACE | PY_CHAR_LINEBREAK,
    ['\r'] = PY_CHAR_SPACE | PY_CHAR_LINEBREAK,
    [' '] = PY_CHAR_SPACE,
    ['\t'] = PY_CHAR_SPACE,
    ['\v'] = PY_CHAR_SPACE,
    ['\f'] = PY_CHAR_SPACE,
};

/* clang-format off */
#define PAIRS(high) high "0", high "1", high "2", high "3", high "4", high "5", high "6", high "7", \
                    high "8", high "9", high "a", high "b", high "c", high "d", high "e", high "f"
const char text_hex_pairs[256][2] = {
    PAIRS("0"), PAIRS("1"), PAIRS("2"), PAIRS("3"), PAIRS("4"), PAIRS("5"), PAIRS("6"), PAIRS("7"),
    PAIRS("8"), PAIRS("9"), PAIRS("a"), PAIRS("b"), PAIRS("c"), PAIRS("d"), PAIRS("e"), PAIRS("f")};
/* clang-format on */

const int8_t text_hex_values[256] = {['0'] = 1, 2,  3,  4,  5,  6,          7,  8,  9,  10, ['A'] = 11,
                                     12,        13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16};

Text text_of_bytearray(PyObject *op) {
    return (Text){PyByteArray_AS_STRING(op), Py_SIZE(op), TEXT_BYTEARRAY};
}

void text_fill(Text text, Py_ssize_t at, Py_ssize_t count, Py_UNICODE c) {
    if (count == 0)
        return;
    if (TEXT_IS_WIDE(text))
        wmemset((wchar_t *)text.data + at, (wchar_t)c, count);
    else
        memset(text.data + at, (int)c, count);
}

static PyObject *make(TextKind kind, const void *data, Py_ssize_t size) {
    if (kind == TEXT_STR)
        return PyString_FromStringAndSize(data, size);
    return kind == TEXT_UNICODE ? PyUnicode_FromUnicode(data, size)
                                : PyByteArray_FromStringAndSize(data, size);
}

PyObject *text_alloc(TextKind kind, Py_ssize_t size, Text *view) {
    PyObject *result = make(kind, NULL, size);
    if (result)
        *view = text_of(result);
    return result;
}

PY_INLINED PyObject *text_to_object(Text text) {
    return make(text.kind, text.data, text.size);
}

PyObject *text_part(PyObject *self, Text part) {
    if (part.size == Py_SIZE(self) && (PyString_CheckExact(self) || PyUnicode_CheckExact(self)))
        return Py_NewRef(self);
    return text_to_object(part);
}

PyObject *text_concat(Text left, Text right) {
    Text view;
    PyObject *result = text_alloc(left.kind, (Py_ssize_t)left.size + right.size, &view);
    if (result)
        text_copy(view, text_copy(view, 0, left), right);
    return result;
}

PyHashSecret py_hash_secret;

/* The constants decide the order of dicts and sets, so they are CPython's. Hashes are cached, so the string's
 * allocation has paid for this. */
PY_UNTRACED long text_hash(Text text) {
    const unsigned char *bytes = (unsigned char *)text.data;
    const Py_UNICODE *chars = (void *)text.data;
    Py_ssize_t size = text.size;
    if (size == 0)
        return 0;
    unsigned long hash = py_hash_secret.prefix ^ (unsigned long)(TEXT_IS_WIDE(text) ? chars[0] : bytes[0])
                                                     << 7;
    for (Py_ssize_t i = 0; i < size; i++)
        hash = hash * 1000003 ^ (TEXT_IS_WIDE(text) ? chars[i] : bytes[i]);
    hash ^= (unsigned long)size ^ py_hash_secret.suffix;
    return (long)hash == -1 ? -2 : (long)hash;
}

int text_compare(Text left, Text right) {
    Py_ssize_t common = Py_MIN(left.size, right.size);
    if (common && !TEXT_IS_WIDE(left) && *left.data != *right.data)
        return text_at(left, 0) < text_at(right, 0) ? -1 : 1;
    long order = TEXT_IS_WIDE(left) ? wmemcmp((wchar_t *)left.data, (wchar_t *)right.data, common)
                                    : memcmp(left.data, right.data, common);
    if (order == 0)
        order = (long)left.size - right.size;
    return (order > 0) - (order < 0);
}

PyObject *text_richcompare(Text left, Text right, PyCompareOp op) {
    if ((op == Py_EQ || op == Py_NE) && left.size != right.size)
        return PyBool_FromLong(op == Py_NE);
    if (text_charge(Py_MIN(left.size, right.size)) < 0)
        return NULL;
    return PyBool_FromLong(Py_OrderSatisfies(text_compare(left, right), op));
}

__attribute__((noinline)) static int convert_other_type(TextOperand *operand, TextKind kind, PyObject *op) {
    if (kind == TEXT_UNICODE) {
        if (!(operand->object = operand->held.owner = PyUnicode_FromObject(op)))
            return -1;
        operand->text = text_of(operand->object);
        return 0;
    }
    if (kind == TEXT_BYTEARRAY && !PyObject_HasBuffer(op, PY_BUFFER_VIEW))
        return PyErr_Fail(PyExc_TypeError, "Type %.100s doesn't support the buffer API", Py_TYPE_NAME(op));
    if (PyObject_GetBuffer(op, &operand->held, kind == TEXT_STR ? PY_BUFFER_CHARS : PY_BUFFER_VIEW) < 0)
        return -1;
    operand->text = (Text){operand->held.data ? operand->held.data : "", operand->held.size, kind};
    return 0;
}

int text_convert(TextOperand *operand, TextKind kind, PyObject *op) {
    operand->object = op;
    if (kind == TEXT_UNICODE ? !PyUnicode_Check(op) : !PyString_Check(op))
        return convert_other_type(operand, kind, op);
    operand->text = (Text){text_of(op).data, Py_SIZE(op), kind};
    return 0;
}

PY_INLINED int text_convert_pair(TextOperand *subject, PyObject *self, TextOperand *operand,
                                 PyObject *argument) {
    subject->object = self;
    subject->text = text_of(self);
    if (PyString_Check(self) && PyUnicode_Check(argument) && text_convert(subject, TEXT_UNICODE, self) < 0)
        return -1;
    return text_convert(operand, subject->text.kind, argument);
}

int text_append(PyBuilder *builder, TextKind kind, Text piece) {
    if (kind == TEXT_UNICODE && !TEXT_IS_WIDE(piece))
        return PyUnicodeBuilder_AppendLatin1(builder, piece.data, piece.size);
    return PyBuilder_Append(builder, piece.data, (Py_ssize_t)TEXT_BYTES(piece, piece.size));
}

int text_append_fill(PyBuilder *builder, TextKind kind, Py_UNICODE c, Py_ssize_t count) {
    if (count <= 0)
        return builder->failed ? -1 : 0;
    char *room = kind == TEXT_UNICODE ? (char *)PyUnicodeBuilder_Extend(builder, count)
                                      : PyBuilder_Extend(builder, count);
    if (room)
        text_fill((Text){room, count, kind}, 0, count, c);
    return room ? 0 : -1;
}

PyObject *text_finish(PyBuilder *builder, TextKind kind) {
    if (kind == TEXT_UNICODE)
        return PyUnicodeBuilder_FinishUnshared(builder);
    Text view;
    PyObject *result = builder->failed ? NULL : text_alloc(kind, builder->size, &view);
    if (result)
        PyBuilder_MoveTo(builder, view.data);
    PyBuilder_Discard(builder);
    return result;
}
