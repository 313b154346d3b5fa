/* _codecs: the registry's functions, and each native codec as a pair of functions. */
#include "runtime/codecs/native.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/buffer_protocol.h"

static PyObject *codecs_register(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PyCodec_Register(args[0].o));
}

static PyObject *codecs_lookup(PyObject *self, const PyArg *args) {
    return PyCodec_Lookup(args[0].data);
}

static PyObject *codecs_encode(PyObject *self, const PyArg *args) {
    return PyCodec_Encode(args[0].o, args[1].data, args[2].data);
}

static PyObject *codecs_decode(PyObject *self, const PyArg *args) {
    return PyCodec_Decode(args[0].o, args[1].data, args[2].data);
}

static PyObject *codecs_register_error(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PyCodec_RegisterError(args[0].data, args[1].o));
}

static PyObject *codecs_lookup_error(PyObject *self, const PyArg *args) {
    return PyCodec_LookupError(args[0].data);
}

static PyObject *encode_with(PyCoder coder, PyObject *op) {
    Py_AUTO PyObject *text = PyUnicode_FromObject(op);
    return text ? Py_BuildValue("Nl", PyCoder_Encode(&coder, text), Py_SIZE(text)) : NULL;
}

static PyObject *decode_with(PyCoder coder, const PyArg *input, bool tells_order) {
    PyObject *text = PyCoder_Decode(&coder, input->data, input->size);
    return Py_BuildValue(tells_order ? "Nli" : "Nl", text, coder.position, coder.byte_order);
}

/* Each defines a function whose coder has the given settings beyond the handler's name. */
#define ENCODER(name, codec, ...)                                                                            \
    static PyObject *name##_encode(PyObject *self, const PyArg *args) {                                      \
        return encode_with((PyCoder){&py_##codec, args[1].data, __VA_ARGS__}, args[0].o);                    \
    }
#define DECODER(name, codec, tells_order, ...)                                                               \
    static PyObject *name##_decode(PyObject *self, const PyArg *args) {                                      \
        return decode_with((PyCoder){&py_##codec, args[1].data, __VA_ARGS__}, &args[0], tells_order);        \
    }
#define STATELESS(name) ENCODER(name, name) DECODER(name, name, false)
#define STATEFUL(name)                                                                                       \
    ENCODER(name, name, .byte_order = py_##name.byte_order)                                                  \
    DECODER(name, name, false, .partial = !args[2].i, .byte_order = py_##name.byte_order)
#define ORDERED(name)                                                                                        \
    STATEFUL(name##_le)                                                                                      \
    STATEFUL(name##_be)                                                                                      \
    ENCODER(name, name, .byte_order = (int)args[2].i)                                                        \
    DECODER(name, name, false, .partial = !args[2].i)                                                        \
    DECODER(name##_ex, name, true, .partial = !args[3].i, .byte_order = (int)args[2].i)

/* clang-format off */
STATELESS(ascii)
STATELESS(latin_1)
STATELESS(unicode_escape)
STATELESS(raw_unicode_escape)
STATEFUL(utf_7)
STATEFUL(utf_8)
ORDERED(utf_16)
ORDERED(utf_32)
ENCODER(charmap, charmap, .mapping = args[2].o == Py_None ? NULL : args[2].o)
DECODER(charmap, charmap, false, .mapping = args[2].o == Py_None ? NULL : args[2].o)
/* clang-format on */

static PyObject *charmap_build(PyObject *self, const PyArg *args) {
    return PyCharmap_Build(args[0].o);
}

static PyObject *escape_encode(PyObject *self, const PyArg *args) {
    Py_AUTO_BUILDER text = {0};
    PyBuilder_AppendEscaped(&text, PyString_AS_STRING(args[0].o), Py_SIZE(args[0].o), '\'');
    return Py_BuildValue("Nl", PyBuilder_Finish(&text), Py_SIZE(args[0].o));
}

static PyObject *copy_bytes(const char *bytes, Py_ssize_t size) {
    return Py_BuildValue("Nl", PyString_FromStringAndSize(bytes, size), size);
}

static PyObject *escape_decode(PyObject *self, const PyArg *args) {
    return Py_BuildValue("Nl", PyString_DecodeEscape(args[0].data, args[0].size, args[1].data), args[0].size);
}

static PyObject *buffer_encode(PyObject *self, const PyArg *args) {
    return copy_bytes(args[0].data, args[0].size);
}

static PyObject *unicode_internal_encode(PyObject *self, const PyArg *args) {
    if (PyUnicode_Check(args[0].o))
        return encode_with(PyCoder_For(&py_unicode_internal, NULL), args[0].o);
    Py_AUTO_BUFFER buffer = {0};
    return PyObject_GetBuffer(args[0].o, &buffer, PY_BUFFER_READ) < 0 ? NULL
                                                                      : copy_bytes(buffer.data, buffer.size);
}

static PyObject *unicode_internal_decode(PyObject *self, const PyArg *args) {
    if (PyUnicode_Check(args[0].o))
        return Py_BuildValue("Ol", args[0].o, Py_SIZE(args[0].o));
    Py_AUTO_BUFFER buffer = {0};
    if (PyObject_GetBuffer(args[0].o, &buffer, PY_BUFFER_READ) < 0)
        return NULL;
    return decode_with(PyCoder_For(&py_unicode_internal, args[1].data),
                       &(PyArg){.data = buffer.data, .size = buffer.size}, false);
}

#define FUNCTION(name, input, more)                                                                          \
    { #name, name, PY_PARSE, "(input: " input ", errors: cstr|None = _" more ") -> tuple" }
#define PAIR(name, encoding, decoding)                                                                       \
    FUNCTION(name##_encode, "text", encoding), FUNCTION(name##_decode, "bytes", decoding)
#define FINAL ", final: int = 0"
#define ORDER ", byteorder: int = 0"
#define MAPPING ", mapping: mapping = _"

PyMethodDef py_codec_functions[] = {
    {"register", codecs_register, PY_FIXED, "(search_function: callable) -> None"},
    {"lookup", codecs_lookup, PY_PARSE, "(encoding: cstr) -> tuple"},
    {"encode", codecs_encode, PY_PARSE, "(input: text, encoding: cstr = _, errors: cstr = _) -> any"},
    {"decode", codecs_decode, PY_PARSE, "(input: text, encoding: cstr = _, errors: cstr = _) -> any"},
    {"register_error", codecs_register_error, PY_PARSE, "(errors: cstr, handler: callable) -> None"},
    {"lookup_error", codecs_lookup_error, PY_PARSE, "(errors: cstr) -> any"},
    PAIR(ascii, "", ""),
    PAIR(latin_1, "", ""),
    PAIR(unicode_escape, "", ""),
    PAIR(raw_unicode_escape, "", ""),
    PAIR(charmap, MAPPING, MAPPING),
    PAIR(utf_7, "", FINAL),
    PAIR(utf_8, "", FINAL),
    PAIR(utf_16, ORDER, FINAL),
    PAIR(utf_16_le, "", FINAL),
    PAIR(utf_16_be, "", FINAL),
    PAIR(utf_32, ORDER, FINAL),
    PAIR(utf_32_le, "", FINAL),
    PAIR(utf_32_be, "", FINAL),
    FUNCTION(utf_16_ex_decode, "bytes", ORDER FINAL),
    FUNCTION(utf_32_ex_decode, "bytes", ORDER FINAL),
    FUNCTION(escape_encode, "str!", ""),
    FUNCTION(escape_decode, "readonly", ""),
    FUNCTION(unicode_internal_encode, "text", ""),
    FUNCTION(unicode_internal_decode, "text", ""),
    {"readbuffer_encode", buffer_encode, PY_PARSE, "(input: readonly, errors: cstr|None = _) -> tuple"},
    {"charbuffer_encode", buffer_encode, PY_PARSE, "(input: chars, errors: cstr|None = _) -> tuple"},
    {"charmap_build", charmap_build, PY_PARSE, "(table: unicode!) -> any"},
    {0},
};

PY_MODULE(_codecs) = {"_codecs", "The codec registry and the native codecs.", py_codec_functions};
