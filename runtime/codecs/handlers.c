/* The built-in error handlers, and the registry of handlers. */
#include "runtime/codecs/native.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/text/escape.h"

#include <string.h>

/* The part of its object that a UnicodeError is about. */
typedef struct {
    const Py_UNICODE *chars; /* NULL for bytes */
    Py_ssize_t start, end;
} Span;

static bool is_a(PyObject *error, PyObject *type) {
    return PyObject_TypeCheck(error, (PyTypeObject *)type);
}

static int refuse_exception(PyObject *error) {
    Py_AUTO PyObject *class = PyObject_GetAttr(error, PY_ID(__class__));
    Py_AUTO PyObject *name = class ? PyObject_GetAttr(class, PY_ID(__name__)) : NULL;
    Py_AUTO PyObject *text = name ? PyObject_Str(name) : NULL;
    return text ? PyErr_Fail(PyExc_TypeError, "don't know how to handle %.400s in error callback",
                             PyString_AS_STRING(text))
                : -1;
}

static int read_span(PyObject *op, bool only_encoding, Span *span) {
    bool decoding = is_a(op, PyExc_UnicodeDecodeError);
    if (!is_a(op, PyExc_UnicodeEncodeError) &&
        (only_encoding || (!decoding && !is_a(op, PyExc_UnicodeTranslateError))))
        return refuse_exception(op);
    const PyUnicodeErrorObject *error = (PyUnicodeErrorObject *)op;
    if (!error->object)
        return PyErr_Fail(PyExc_TypeError, "object attribute not set");
    decoding &= !is_a(op, PyExc_UnicodeEncodeError);
    if (decoding ? !PyString_Check(error->object) : !PyUnicode_Check(error->object))
        return PyErr_Fail(PyExc_TypeError, "object attribute must be %s", decoding ? "str" : "unicode");
    Py_ssize_t size = Py_SIZE(error->object);
    span->chars = decoding ? NULL : PyUnicode_AS_UNICODE(error->object);
    span->start = Py_MAX(Py_MIN(error->start, size - 1), 0);
    span->end = Py_MIN(Py_MAX(error->end, 1), size);
    return 0;
}

/* For a handler that puts something in the place of each character. */
static int read_span_to_replace(PyObject *op, bool only_encoding, Span *span) {
    if (read_span(op, only_encoding, span) < 0)
        return -1;
    if (span->chars && span->end == 0)
        Py_KNOWN_DIFFERENCE(error_handler_empty_object);
    return 0;
}

static PyObject *strict_errors(PyObject *self, const PyArg *args) {
    if (!PyExceptionInstance_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "codec must pass exception instance");
    return PyErr_SetObject(PyExceptionInstance_LendClass(args[0].o), args[0].o);
}

static PyObject *ignore_errors(PyObject *self, const PyArg *args) {
    Span span;
    return read_span(args[0].o, false, &span) < 0
               ? NULL
               : Py_BuildValue("Nl", PyUnicode_FromLatin1("", 0), span.end);
}

static PyObject *replace_errors(PyObject *self, const PyArg *args) {
    Span span;
    if (read_span_to_replace(args[0].o, false, &span) < 0)
        return NULL;
    /* CPython asks for a string of negative length. */
    if (span.chars && span.end < span.start)
        return PyErr_NoMemory();
    Py_UNICODE mark = is_a(args[0].o, PyExc_UnicodeEncodeError) ? '?' : 0xfffd;
    PyObject *marks = PyUnicode_FromUnicode(NULL, span.chars ? span.end - span.start : 1);
    for (Py_ssize_t i = 0; marks && i < Py_SIZE(marks); i++)
        PyUnicode_AS_UNICODE(marks)[i] = mark;
    return Py_BuildValue("Nl", marks, span.end);
}

static void append_substitute(PyBuilder *builder, PyHandlerKind kind, Py_UNICODE c) {
    char escape[TEXT_LONGEST_ESCAPE];
    if (kind == PY_REPLACE) {
        PyBuilder_AppendChar(builder, '?');
    } else if (kind == PY_XMLCHARREF) {
        PyBuilder_Append(builder, "&#", 2);
        PyBuilder_AppendDecimal(builder, c, 1);
        PyBuilder_AppendChar(builder, ';');
    } else {
        PyBuilder_Append(builder, escape, text_write_shortest_escape(escape, c) - escape);
    }
}

int PyCodec_AppendSubstitute(PyBuilder *builder, PyHandlerKind kind, const Py_UNICODE *chars,
                             Py_ssize_t count) {
    for (Py_ssize_t i = 0; kind != PY_IGNORE && i < count; i++)
        append_substitute(builder, kind, chars[i]);
    return builder->failed ? -1 : 0;
}

static PyObject *replace_each(PyObject *error, PyHandlerKind kind) {
    Span span;
    Py_AUTO_BUILDER text = {0};
    if (read_span_to_replace(error, true, &span) < 0 ||
        PyCodec_AppendSubstitute(&text, kind, span.chars + span.start, span.end - span.start) < 0)
        return NULL;
    return Py_BuildValue("Nl", PyUnicode_FromLatin1(text.size ? text.data : "", text.size), span.end);
}

static PyObject *xmlcharrefreplace_errors(PyObject *self, const PyArg *args) {
    return replace_each(args[0].o, PY_XMLCHARREF);
}

static PyObject *backslashreplace_errors(PyObject *self, const PyArg *args) {
    return replace_each(args[0].o, PY_BACKSLASH);
}

#define HANDLER(name)                                                                                        \
    {                                                                                                        \
#name, {                                                                                             \
#name "_errors", name##_errors, PY_FIXED, "(error: any) -> tuple"                                \
        }                                                                                                    \
    }
/* In the order of PyHandlerKind. */
static struct {
    const char *name;
    PyMethodDef function;
} built_in[] = {
    HANDLER(strict), HANDLER(ignore), HANDLER(replace), HANDLER(xmlcharrefreplace), HANDLER(backslashreplace),
};
/* Encoders know this many of them by name. */
enum { FIXED_HANDLERS = 4 };

PyObject *PyCodec_FixedErrorHandler(const char *name) {
    for (int i = 0; i < FIXED_HANDLERS; i++)
        if (strcmp(name ? name : "strict", built_in[i].name) == 0)
            return PyCFunction_New(&built_in[i].function, NULL, NULL);
    return NULL;
}

PyHandlerKind PyCodec_KindOfHandler(PyObject *handler) {
    for (int i = 0; PyCFunction_Check(handler) && i < Py_COUNT(built_in); i++)
        if (((PyCFunctionObject *)handler)->m_ml == &built_in[i].function)
            return i;
    return PY_OTHER_HANDLER;
}

static PyObject *handlers PY_ROOT;

static PyObject *lend_handlers(void) {
    if (handlers)
        return handlers;
    Py_AUTO PyObject *table = PyDict_New();
    for (int i = 0; table && i < Py_COUNT(built_in); i++) {
        Py_AUTO PyObject *handler = PyCFunction_New(&built_in[i].function, NULL, NULL);
        if (!handler || PyDict_SetItemString(table, built_in[i].name, handler) < 0)
            return NULL;
    }
    return handlers = take(table);
}

int PyCodec_RegisterError(const char *name, PyObject *handler) {
    if (!PyCallable_Check(handler))
        return PyErr_Fail(PyExc_TypeError, "handler must be callable");
    return lend_handlers() ? PyDict_SetItemString(handlers, name, handler) : -1;
}

PyObject *PyCodec_LookupError(const char *name) {
    Py_AUTO PyObject *key = lend_handlers() ? PyString_FromString(name ? name : "strict") : NULL;
    if (!key)
        return NULL;
    PyObject *handler = PyDict_LendQuietly(handlers, key);
    return handler ? Py_NewRef(handler)
                   : PyErr_Format(PyExc_LookupError, "unknown error handler name '%.400s'", name);
}
