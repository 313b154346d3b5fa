/* Running a native codec, and calling error handlers from it. */
#include "runtime/codecs/native.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/native.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/tuple.h"

static PyObject *run(PyCoder *coder, int (*loop)(PyCoder *), PyObject *(*finish)(PyBuilder *)) {
    PyObject *result = Py_Charge(coder->size / 16) < 0 || loop(coder) < 0 ? NULL : finish(&coder->out);
    PyBuilder_Discard(&coder->out);
    Py_CLEAR(coder->handler);
    Py_CLEAR(coder->exception);
    Py_CLEAR(coder->input);
    return result;
}

/* Whether each character of the text is one byte with the same value. */
TEXT_SPECIALIZED bool is_plain(const PyNativeCodec *codec, Text text) {
    if (codec != &py_ascii && codec != &py_utf_8 && codec != &py_latin_1)
        return false;
    if (codec == &py_latin_1 && !TEXT_IS_WIDE(text))
        return true;
    /* Text that is not plain mostly shows it early. */
    Py_UNICODE limit = codec == &py_latin_1 ? 0x100 : 0x80;
    Py_ssize_t head = Py_MIN(text.size, 256);
    return text_bits_used(text_range(text, 0, head)) < limit &&
           text_bits_used(text_range(text, head, text.size)) < limit;
}

PyObject *PyCoder_Decode(PyCoder *coder, const char *bytes, Py_ssize_t size) {
    coder->bytes = (const unsigned char *)(size ? bytes : "");
    coder->size = size;
    if (!is_plain(coder->codec, text_of_bytes(coder->bytes, size)))
        return run(coder, coder->codec->decode, PyUnicodeBuilder_Finish);
    coder->position = size;
    return PyUnicode_FromLatin1((const char *)coder->bytes, size);
}

PyObject *PyCoder_Encode(PyCoder *coder, PyObject *unicode) {
    Text text = text_of_chars(coder->chars = PyUnicode_AS_UNICODE(unicode), coder->size = Py_SIZE(unicode));
    if (coder->codec == &py_unicode_internal)
        return PyString_FromStringAndSize(text.data, (Py_ssize_t)TEXT_BYTES(text, text.size));
    if (!is_plain(coder->codec, text))
        return coder->codec == &py_utf_8 ? PyUTF8_Encode(text)
                                         : run(coder, coder->codec->encode, PyBuilder_Finish);
    if (text.size == 1)
        return Py_NewRef(PyString_LendChar(*coder->chars));
    PyObject *bytes = PyString_FromStringAndSize(NULL, text.size);
    if (bytes)
        text_copy_run(text_of_str(bytes), text, PY_UNICODE_MAX);
    return bytes;
}

PyObject *PyNativeCodec_Decode(const PyNativeCodec *codec, const char *bytes, Py_ssize_t size,
                               const char *errors) {
    PyCoder coder = PyCoder_For(codec, errors);
    return PyCoder_Decode(&coder, bytes, size);
}

int PyCoder_OwnInput(PyCoder *coder) {
    if (!coder->input)
        coder->input = coder->bytes ? PyString_FromStringAndSize((const char *)coder->bytes, coder->size)
                                    : PyUnicode_FromUnicode(coder->chars, coder->size);
    if (coder->input && coder->bytes)
        coder->bytes = (const unsigned char *)PyString_AS_STRING(coder->input);
    return coder->input ? 0 : -1;
}

/* One exception serves all the errors of a run. */
static int describe_error(PyCoder *coder, Py_ssize_t start, Py_ssize_t end, const char *reason) {
    Py_AUTO PyObject *text = PyPerturb_MessageStealing(PyString_FromString(reason));
    if (!text)
        return -1;
    if (coder->exception) {
        PyUnicodeErrorObject *error = (PyUnicodeErrorObject *)coder->exception;
        error->start = start;
        error->end = end;
        Py_STEAL_INTO(error->reason, take(text));
        return 0;
    }
    if (PyCoder_OwnInput(coder) < 0)
        return -1;
    Py_AUTO PyObject *args = Py_BuildValue("sOllO", coder->codec->name, coder->input, start, end, text);
    PyObject *type = coder->bytes ? PyExc_UnicodeDecodeError : PyExc_UnicodeEncodeError;
    return args && (coder->exception = PyObject_CallTuple(type, args, NULL)) ? 0 : -1;
}

int PyCoder_FindHandler(PyCoder *coder) {
    if (coder->handler)
        return (int)coder->handler_kind;
    if (!coder->bytes && !(coder->handler = PyCodec_FixedErrorHandler(coder->errors)) && PyErr_Occurred())
        return -1;
    if (!coder->handler && !(coder->handler = PyCodec_LookupError(coder->errors)))
        return -1;
    return (int)(coder->handler_kind = PyCodec_KindOfHandler(coder->handler));
}

/* Gives the replacement, and moves to where the handler says. */
static PyObject *call_handler(PyCoder *coder, Py_ssize_t start, Py_ssize_t end, const char *reason) {
    if (Py_Charge(1) < 0 || describe_error(coder, start, end, reason) < 0)
        return NULL;
    Py_AUTO PyObject *answer = PyObject_Call(coder->handler, PY_ARGS(coder->exception));
    if (!answer)
        return NULL;
    if (!PyTuple_Check(answer) || Py_SIZE(answer) != 2 || !PyUnicode_Check(PyTuple_ITEMS(answer)[0]))
        return PyErr_Format(PyExc_TypeError, "%s error handler must return (unicode, int) tuple",
                            coder->bytes ? "decoding" : "encoding");
    PyArg position;
    if (PyNative_Convert("ssize", PyTuple_ITEMS(answer)[1], &position) < 0)
        return NULL;
    if (position.i < 0)
        position.i += coder->size;
    if (position.i < 0 || position.i > coder->size)
        return PyErr_Format(PyExc_IndexError, "position %ld from error handler out of bounds", position.i);
    if (position.i < end && Py_Charge((end - position.i) / 16) < 0)
        return NULL;
    coder->position = position.i;
    return Py_NewRef(PyTuple_ITEMS(answer)[0]);
}

int PyCoder_Undecodable(PyCoder *coder, Py_ssize_t start, Py_ssize_t end, const char *reason) {
    int kind = coder->out.failed ? -1 : PyCoder_FindHandler(coder);
    if (kind == PY_IGNORE || kind == PY_REPLACE) {
        coder->position = end;
        return Py_Charge(1) < 0     ? -1
               : kind == PY_REPLACE ? PyUnicodeBuilder_AppendChar(&coder->out, 0xfffd)
                                    : 0;
    }
    Py_AUTO PyObject *replacement = kind < 0 ? NULL : call_handler(coder, start, end, reason);
    if (!replacement)
        return -1;
    return PyUnicodeBuilder_Append(&coder->out, PyUnicode_AS_UNICODE(replacement), Py_SIZE(replacement));
}

PyObject *PyCoder_Unencodable(PyCoder *coder, Py_ssize_t end, const char *reason) {
    return call_handler(coder, coder->position, end, reason);
}

int PyCoder_Substitute(PyCoder *coder, Py_ssize_t end, PyBuilder *ascii) {
    Py_ssize_t start = coder->position;
    coder->position = end;
    return Py_Charge(1) < 0
               ? -1
               : PyCodec_AppendSubstitute(ascii, coder->handler_kind, coder->chars + start, end - start);
}

int PyCoder_RefuseChars(PyCoder *coder, Py_ssize_t start, Py_ssize_t end, const char *reason) {
    if (describe_error(coder, start, end, reason) == 0)
        PyErr_SetObject(PyExc_UnicodeEncodeError, coder->exception);
    return -1;
}
