/* UnicodeEncodeError, UnicodeDecodeError and UnicodeTranslateError */
#include "runtime/objects/unicode.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/exceptions/layouts.h"
#include "runtime/objects/str.h"

static bool is_a(PyObject *self, PyObject *cls) {
    return PyObject_TypeCheck(self, (PyTypeObject *)cls);
}

static PyObject *store_span(PyObject *op, const PyArg *args) {
    PyUnicodeErrorObject *self = (PyUnicodeErrorObject *)op;
    self->start = args[1].i;
    self->end = args[2].i;
    Py_STEAL_INTO(self->object, Py_NewRef(args[0].o));
    Py_STEAL_INTO(self->reason, Py_NewRef(args[3].o));
    Py_RETURN_NONE;
}

static PyObject *store_with_encoding(PyObject *self, const PyArg *args) {
    Py_STEAL_INTO(((PyUnicodeErrorObject *)self)->encoding, Py_NewRef(args[0].o));
    return store_span(self, args + 1);
}

PyObject *unicode_error_init(PyObject *op, const PyArg *args) {
    static PyMethodDef encode = {
        "__init__", store_with_encoding, PY_PARSE,
        "?(encoding: bytes!, object: unicode!, start: ssize, end: ssize, reason: bytes!)"};
    static PyMethodDef decode = {
        "__init__", store_with_encoding, PY_PARSE,
        "?(encoding: bytes!, object: bytes!, start: ssize, end: ssize, reason: bytes!)"};
    static PyMethodDef translate = {"__init__", store_span, PY_PARSE,
                                    "?(object: unicode!, start: ssize, end: ssize, reason: bytes!)"};
    PyUnicodeErrorObject *self = (PyUnicodeErrorObject *)op;
    if (exception_store_args(op, &args[0].rest) < 0)
        return NULL;
    Py_CLEAR(self->encoding);
    Py_CLEAR(self->object);
    Py_CLEAR(self->reason);
    PyMethodDef *def = is_a(op, PyExc_UnicodeEncodeError)   ? &encode
                       : is_a(op, PyExc_UnicodeDecodeError) ? &decode
                                                            : &translate;
    return PyNative_Call(def, op, &args[0].rest);
}

static PyObject *field_text(PyObject *field) {
    Py_AUTO PyObject *kept = Py_NewRef(field ? field : PY_STR("<NULL>"));
    return PyObject_Str(kept);
}

static void append_span(PyBuilder *text, PyUnicodeErrorObject *self, bool decoding) {
    PyObject *object = self->object;
    bool is_text = object && (decoding ? PyString_Check(object) : PyUnicode_Check(object));
    if (!is_text || (self->start < 0 && self->end == self->start + 1))
        Py_KNOWN_DIFFERENCE(unicode_error_span);
    bool single =
        is_text && self->start >= 0 && self->start < Py_SIZE(object) && self->end == self->start + 1;
    if (!single) {
        PyBuilder_AppendFormat(text, "%s in position %zd-%zd", decoding ? "bytes" : "characters", self->start,
                               (Py_ssize_t)((size_t)self->end - 1));
        return;
    }
    if (decoding) {
        PyBuilder_AppendFormat(text, "byte 0x%02x", (unsigned char)PyString_AS_STRING(object)[self->start]);
    } else {
        Py_UNICODE c = PyUnicode_AS_UNICODE(object)[self->start];
        PyBuilder_AppendFormat(text,
                               c < 0x100     ? "character u'\\x%02x'"
                               : c < 0x10000 ? "character u'\\u%04x'"
                                             : "character u'\\U%08x'",
                               c);
    }
    PyBuilder_AppendFormat(text, " in position %zd", self->start);
}

PyObject *unicode_error_str(PyObject *op) {
    PyUnicodeErrorObject *self = (PyUnicodeErrorObject *)op;
    if (!self->object)
        return PyUnicode_FromUnicode(NULL, 0);
    bool decoding = is_a(op, PyExc_UnicodeDecodeError);
    Py_AUTO PyObject *reason = field_text(self->reason);
    if (!reason)
        return NULL;
    Py_AUTO_BUILDER text = {0};
    if (decoding || is_a(op, PyExc_UnicodeEncodeError)) {
        Py_AUTO PyObject *encoding = field_text(self->encoding);
        if (!encoding)
            return NULL;
        PyBuilder_AppendFormat(&text, "'%.400s' codec can't %s ", PyString_AS_STRING(encoding),
                               decoding ? "decode" : "encode");
    } else {
        PyBuilder_AppendText(&text, "can't translate ");
    }
    append_span(&text, self, decoding);
    PyBuilder_AppendFormat(&text, ": %.400s", PyString_AS_STRING(reason));
    return PyBuilder_Finish(&text);
}

const PyMemberDef unicode_error_members[] = {
    {"encoding", T_OBJECT, offsetof(PyUnicodeErrorObject, encoding)},
    {"object", T_OBJECT, offsetof(PyUnicodeErrorObject, object)},
    {"start", T_LONG, offsetof(PyUnicodeErrorObject, start)},
    {"end", T_LONG, offsetof(PyUnicodeErrorObject, end)},
    {"reason", T_OBJECT, offsetof(PyUnicodeErrorObject, reason)},
    {0},
};
