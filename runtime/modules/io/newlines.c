/* Line ends in text streams, and IncrementalNewlineDecoder. */
#include "runtime/modules/io/io.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/text/block.h"
#include "runtime/objects/tuple.h"

#include <stdio.h>
#include <string.h>

int line_ends_choose(LineEnds *ends, const char *newline) {
    if (newline && *newline && strcmp(newline, "\n") != 0 && strcmp(newline, "\r") != 0 &&
        strcmp(newline, "\r\n") != 0)
        return PyErr_Fail(PyExc_ValueError, "illegal newline value: %s", newline);
    *ends = (LineEnds){.universal = !newline || !*newline, .translate = !newline};
    snprintf(ends->terminator, sizeof ends->terminator, "%s", ends->universal ? "\n" : newline);
    return 0;
}

Py_ssize_t line_ends_find(const LineEnds *ends, const Py_UNICODE *text, Py_ssize_t size) {
    Py_UNICODE first = (Py_UNICODE)ends->terminator[0], other = ends->universal ? '\r' : first;
    for (Py_ssize_t i = 0; (i = text_find_either(text_of_chars(text, size), i, first, other)) < size; i++) {
        bool crlf = text[i] == '\r' && i + 1 < size && text[i + 1] == '\n';
        if (ends->universal && !ends->translate && text[i] == '\r')
            return i + 1 + crlf;
        if (ends->terminator[1] ? crlf : text[i] == (Py_UNICODE)ends->terminator[0])
            return i + 1 + (ends->terminator[1] != 0);
    }
    return -1;
}

PyObject *line_ends_expand(const LineEnds *ends, PyObject *text) {
    if (ends->terminator[0] == '\n')
        return Py_NewRef(text);
    Py_AUTO PyObject *terminator = PyString_FromString(ends->terminator);
    return terminator ? PyObject_CallMethod((PyObject *)&PyUnicode_Type, PY_ID(replace),
                                            PY_ARGS(text, PY_STR("\n"), terminator))
                      : NULL;
}

enum { SEEN_CR = 1, SEEN_LF = 2, SEEN_CRLF = 4 };

typedef struct {
    PyObject_HEAD
    PyObject *decoder; /* None if the input is text already; NULL until initialised */
    bool translate, pending_cr;
    int seen;
} NewlineDecoder;

#define AS_DECODER(op) ((NewlineDecoder *)(op))

static PyObject *decoder_init(PyObject *op, const PyArg *args) {
    NewlineDecoder *self = AS_DECODER(op);
    if (args[1].i && args[1].i % 2 == 0)
        Py_Flag(PY_FLAG_RELEASE); /* earlier releases of CPython keep only the lowest bit */
    self->translate = args[1].i;
    self->seen = self->pending_cr = 0;
    Py_STEAL_INTO(self->decoder, Py_NewRef(args[0].o));
    Py_RETURN_NONE;
}

/* The index of the next carriage return, or the size. It notes any line feed before that. */
static Py_ssize_t end_of_plain_run(NewlineDecoder *self, Text text, Py_ssize_t start) {
    Py_ssize_t found = text_find_char(text, '\r', start), end = found < 0 ? text.size : found;
    if (!(self->seen & SEEN_LF) && text_find_char(text_range(text, 0, end), '\n', start) >= 0)
        self->seen |= SEEN_LF;
    return end;
}

/* A carriage return at the end is held back, until it is known whether a line feed follows. */
static PyObject *decoder_decode(PyObject *op, const PyArg *args) {
    NewlineDecoder *self = AS_DECODER(op);
    if (!self->decoder)
        return PyErr_Format(PyExc_ValueError, "IncrementalNewlineDecoder.__init__ not called");
    Py_AUTO PyObject *text =
        self->decoder == Py_None
            ? Py_NewRef(args[0].o)
            : io_call(self->decoder, PY_ID(decode), PY_ARGS(args[0].o, args[1].i ? Py_True : Py_False));
    if (!text || !PyUnicode_Check(text))
        return text ? PyErr_Format(PyExc_TypeError, "decoder should return a string result, not '%.200s'",
                                   Py_TYPE_NAME(text))
                    : NULL;
    Text all = text_of(text);
    if (!self->pending_cr && end_of_plain_run(self, all, 0) == all.size)
        return take(text);
    Py_AUTO_BUILDER out = {0};
    bool changed = self->pending_cr;
    for (Py_ssize_t i = 0; i < Py_SIZE(text) || (self->pending_cr && args[1].i); i++) {
        if (!self->pending_cr) {
            Py_ssize_t start = i;
            i = end_of_plain_run(self, all, start);
            text_append(&out, TEXT_UNICODE, text_range(all, start, i));
        }
        Py_UNICODE c = PyUnicode_AS_UNICODE(text)[i];
        if (self->pending_cr && (!self->translate || c != '\n'))
            PyUnicodeBuilder_AppendChar(&out, self->translate ? '\n' : '\r');
        self->seen |= self->pending_cr ? (c == '\n' ? SEEN_CRLF : SEEN_CR) : c == '\n' ? SEEN_LF : 0;
        self->pending_cr = c == '\r';
        changed |= self->pending_cr && self->translate;
        if (i < Py_SIZE(text) && c != '\r')
            PyUnicodeBuilder_AppendChar(&out, c);
    }
    return changed || self->pending_cr || out.failed ? PyUnicodeBuilder_Finish(&out) : take(text);
}

/* Returns the pending bytes of a decoder's state, which is any pair of those and flags. */
static PyObject *split_state(PyObject *state, unsigned long *flags) {
    if (!PySequence_Check(state) || PyString_Check(state))
        return PyErr_Format(PyExc_TypeError, "argument must be 2-item sequence, not %.50s",
                            PyArg_KindOf(state));
    Py_ssize_t size = PySequence_Size(state);
    if (size != 2)
        return size < 0
                   ? NULL
                   : PyErr_Format(PyExc_TypeError, "argument must be sequence of length 2, not %zd", size);
    Py_AUTO PyObject *pending = PySequence_GetItem(state, 0);
    Py_AUTO PyObject *number = pending ? PySequence_GetItem(state, 1) : NULL;
    if (!number)
        return NULL;
    if (!PyInteger_Check(number))
        return PyErr_Format(PyExc_TypeError, "argument 2 must be an integer, not %.50s",
                            PyArg_KindOf(number));
    *flags = PyInt_AsUnsignedLongMask(number);
    return take(pending);
}

static PyObject *decoder_getstate(PyObject *op, const PyArg *args) {
    NewlineDecoder *self = AS_DECODER(op);
    Py_AUTO PyObject *state = self->decoder == Py_None ? Py_BuildValue("si", "", 0)
                                                       : io_call(self->decoder, PY_ID(getstate), PY_NO_ARGS);
    unsigned long flags = 0;
    Py_AUTO PyObject *pending = state ? split_state(state, &flags) : NULL;
    return pending ? Py_BuildValue("ON", pending, PyLong_FromUnsignedLong(flags << 1 | self->pending_cr))
                   : NULL;
}

static PyObject *decoder_setstate(PyObject *op, const PyArg *args) {
    NewlineDecoder *self = AS_DECODER(op);
    unsigned long flags = 0;
    Py_AUTO PyObject *pending = split_state(args[0].o, &flags);
    if (!pending)
        return NULL;
    self->pending_cr = flags & 1;
    if (self->decoder == Py_None)
        Py_RETURN_NONE;
    Py_AUTO PyObject *state = Py_BuildValue("ON", pending, PyLong_FromUnsignedLong(flags >> 1));
    return state ? io_call(self->decoder, PY_ID(setstate), PY_ARGS(state)) : NULL;
}

static PyObject *decoder_reset(PyObject *op, const PyArg *args) {
    NewlineDecoder *self = AS_DECODER(op);
    self->seen = self->pending_cr = 0;
    return self->decoder == Py_None ? Py_NewRef(Py_None) : io_call(self->decoder, PY_ID(reset), PY_NO_ARGS);
}

static PyObject *get_newlines(PyObject *self, void *closure) {
    static const char *const kinds[] = {"\r", "\n", "\r\n"};
    Py_AUTO PyObject *seen = PyTuple_New(__builtin_popcount((unsigned)AS_DECODER(self)->seen));
    for (int i = 0, count = 0; seen && i < Py_COUNT(kinds); i++) {
        if (AS_DECODER(self)->seen & 1 << i &&
            !(PyTuple_ITEMS(seen)[count++] = PyString_FromString(kinds[i])))
            return NULL;
    }
    if (!seen || Py_SIZE(seen) > 1)
        return take(seen);
    /* Only one that stands alone is unicode. */
    return Py_SIZE(seen) ? PyUnicode_FromObject(PyTuple_ITEMS(seen)[0]) : Py_NewRef(Py_None);
}

static PyMethodDef methods[] = {
    {"decode", decoder_decode, PY_KEYWORDS,
     "IncrementalNewlineDecoder(input: text, final: int = 0) -> unicode"},
    {"getstate", decoder_getstate, PY_FIXED, "() -> tuple"},
    {"setstate", decoder_setstate, PY_FIXED, "(state: sequence) -> None"},
    {"reset", decoder_reset, PY_FIXED, "() -> None"},
    {0},
};

PY_TYPE(PyNewlineDecoder_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "_io.IncrementalNewlineDecoder",
    .tp_doc = "A decoder that notes, and may translate, the line ends in what another one gives.",
    .tp_basicsize = sizeof(NewlineDecoder),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(NewlineDecoder, decoder)),
    .tp_new = &PyType_GenericNew,
    .tp_init = PY_NATIVE("IncrementalNewlineDecoder", decoder_init, PY_KEYWORDS,
                         "(decoder: any, translate: int, errors: errors = _)"),
    .tp_methods = methods,
    .tp_getset = (const PyGetSetDef[]){{"newlines", get_newlines}, {0}},
};
