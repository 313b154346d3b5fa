/* Pickling None, numbers and strings. */
#include "runtime/codecs/codecs.h"
#include "runtime/modules/cpickle/pickler.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/byte_order.h"
#include "runtime/objects/float.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/int.h"
#include "runtime/objects/long.h"
#include "runtime/objects/text/escape.h"
#include "runtime/objects/unicode.h"

int pickler_emit_number(Pickler *self, PickleOpcode opcode, long operand, int size) {
    char *room = PyBuilder_Extend(&self->out, 1 + size);
    if (!room)
        return -1;
    *room = (char)opcode;
    Py_StoreBits(room + 1, operand, size, true);
    return 0;
}

int pickler_emit_decimal(Pickler *self, PickleOpcode opcode, long operand, int least_digits) {
    pickler_emit(self, opcode);
    PyBuilder_AppendDecimal(&self->out, operand, least_digits);
    return PyBuilder_AppendChar(&self->out, '\n');
}

/* `brief` takes a count of one byte, and `full` of four; they are the same where there is no brief form. */
static int emit_counted(Pickler *self, PickleOpcode brief, PickleOpcode full, const char *bytes,
                        Py_ssize_t size) {
    if (size > INT32_MAX)
        return PyErr_Fail(PyExc_OverflowError, "cannot serialize a string larger than 2 GiB");
    bool is_brief = brief != full && size <= UINT8_MAX;
    pickler_emit_number(self, is_brief ? brief : full, size, is_brief ? 1 : 4);
    return PyBuilder_Append(&self->out, bytes, size);
}

static int emit_repr(Pickler *self, PickleOpcode opcode, PyObject *op) {
    pickler_emit(self, opcode);
    PyBuilder_AppendRepr(&self->out, op);
    return PyBuilder_AppendChar(&self->out, '\n');
}

static int save_int(Pickler *self, long value) {
    if (!self->binary || value != (int32_t)value)
        return pickler_emit_decimal(self, INT, value, 1);
    return value == (uint8_t)value    ? pickler_emit_number(self, BININT1, value, 1)
           : value == (uint16_t)value ? pickler_emit_number(self, BININT2, value, 2)
                                      : pickler_emit_number(self, BININT, value, 4);
}

static int save_long(Pickler *self, PyObject *op) {
    if (self->protocol < 2)
        return emit_repr(self, LONG, op);
    Py_ssize_t size = PyLong_Sign(op) ? PyLong_BitLength(op) / 8 + 1 : 0;
    Py_AUTO PyObject *room = PyString_FromStringAndSize(NULL, size + 1);
    unsigned char *bytes = room ? (unsigned char *)PyString_AS_STRING(room) : NULL;
    if (!bytes || PyLong_AsByteArray(op, bytes, (size_t)size, true, true) < 0)
        return -1;
    /* A negative power of two may need no byte for its sign. */
    if (size > 1 && bytes[size - 1] == UINT8_MAX && bytes[size - 2] > INT8_MAX)
        size--;
    return emit_counted(self, LONG1, LONG4, (char *)bytes, size);
}

static int save_float(Pickler *self, double value) {
    pickler_emit(self, self->binary ? BINFLOAT : FLOAT);
    if (self->binary) {
        char *room = PyBuilder_Extend(&self->out, sizeof value);
        return room ? PyFloat_Pack(value, (unsigned char *)room, sizeof value, false) : -1;
    }
    PyBuilder_AppendDouble(&self->out, value, 'g', 17, 0);
    return PyBuilder_AppendChar(&self->out, '\n');
}

TEXT_SPECIALIZED char *write_raw(char *out, Text text, Py_ssize_t at) {
    Py_UNICODE c = text_at(text, at);
    return c > UINT16_MAX ? text_write_escape(out, 'U', c, 8) : text_write_escape(out, 'u', c, 4);
}

static int save_unicode(Pickler *self, PyObject *op) {
    if (self->binary) {
        Py_AUTO PyObject *utf8 = PyUnicode_AsUTF8String(op);
        return utf8 ? emit_counted(self, BINUNICODE, BINUNICODE, PyString_AS_STRING(utf8), Py_SIZE(utf8))
                    : -1;
    }
    pickler_emit(self, UNICODE);
    text_append_escaped(&self->out, text_of_chars(PyUnicode_AS_UNICODE(op), Py_SIZE(op)),
                        (TextEscapes){0, 0xff, '\\', '\n', write_raw});
    return PyBuilder_AppendChar(&self->out, '\n');
}

int pickler_try_atom(Pickler *self, PyObject *op) {
    int status;
    if (op == Py_None)
        status = pickler_emit(self, NONE);
    else if (op == Py_True || op == Py_False)
        status = self->protocol >= 2 ? pickler_emit(self, op == Py_True ? NEWTRUE : NEWFALSE)
                                     : pickler_emit_decimal(self, INT, op == Py_True, 2);
    else if (PyInt_CheckExact(op))
        status = save_int(self, PyInt_AS_LONG(op));
    else if (PyLong_CheckExact(op))
        status = save_long(self, op);
    else if (PyFloat_CheckExact(op))
        status = save_float(self, PyFloat_AS_DOUBLE(op));
    else if (PyString_CheckExact(op))
        status = self->binary
                     ? emit_counted(self, SHORT_BINSTRING, BINSTRING, PyString_AS_STRING(op), Py_SIZE(op))
                     : emit_repr(self, STRING, op);
    else if (PyUnicode_CheckExact(op))
        status = save_unicode(self, op);
    else
        return 0;
    return status < 0 ? -1 : 1;
}
