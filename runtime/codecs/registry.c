/* Finding a codec by its name, and encoding and decoding through it. */
#include "runtime/codecs/native.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/import.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/trace.h"

#include <string.h>

const char *py_filesystem_encoding;
static PyObject *search_functions PY_ROOT;
static PyObject *found_codecs PY_ROOT;
static PyObject *default_encoding PY_ROOT;
static bool imported_encodings;
static bool lacks_frame; /* a decoder has failed that CPython reaches through a function of its library */

PY_HOOK(PY_AT_RESET, forget_encodings) {
    imported_encodings = lacks_frame = false;
    py_filesystem_encoding = NULL;
}

static char lower(char c) {
    return c >= 'A' && c <= 'Z' ? (char)(c | 0x20) : c;
}

enum { NAME_ROOM = 32 };

/* Lower case, with one "_" for whatever stands between words, and then all zeros. Too long a name is
 * cut, and matches nothing. */
static void normalize(const char *encoding, char name[NAME_ROOM]) {
    int size = 0;
    memset(name, 0, NAME_ROOM);
    for (bool gap = false; *encoding && size < NAME_ROOM - 5; encoding++) {
        char c = lower(*encoding);
        bool in_word = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '.';
        if (in_word && gap && size > 0)
            name[size++] = '_';
        if (in_word)
            name[size++] = c;
        gap = !in_word;
    }
    name[size] = *encoding ? '?' : '\0';
}

bool PyCodec_IsNamed(const char *encoding, const char *names) {
    char name[1 + NAME_ROOM] = " ";
    normalize(encoding, name + 1);
    name[strlen(name)] = ' ';
    return strstr(names, name);
}

enum { LONGEST_NATIVE = 24 };

typedef struct {
    const PyNativeCodec *codec;     /* NULL for string_escape, which goes from str to str */
    const char *stem;               /* of its functions in _codecs */
    char names[10][LONGEST_NATIVE]; /* normalised, and then an empty one */
} Native;

#define NATIVE(stem, ...)                                                                                    \
    {                                                                                                        \
        &py_##stem, #stem, {                                                                                 \
#stem, __VA_ARGS__                                                                               \
        }                                                                                                    \
    }
static const Native natives[] = {
    NATIVE(ascii, "us_ascii", "us", "646", "ansi_x3.4_1968", "cp367"),
    NATIVE(utf_8, "utf8", "utf", "u8"),
    NATIVE(latin_1, "latin1", "latin", "l1", "iso_8859_1", "iso8859_1", "iso8859", "8859", "cp819"),
    NATIVE(utf_16, "utf16", "u16"),
    NATIVE(utf_16_le, "utf_16le"),
    NATIVE(utf_16_be, "utf_16be"),
    NATIVE(utf_32, "utf32", "u32"),
    NATIVE(utf_32_le, "utf_32le"),
    NATIVE(utf_32_be, "utf_32be"),
    NATIVE(utf_7, "utf7", "u7"),
    NATIVE(unicode_escape, ""),
    NATIVE(raw_unicode_escape, ""),
    NATIVE(unicode_internal, ""),
    NATIVE(charmap, ""),
    {NULL, "escape", {"string_escape"}},
};

static const Native *search_natives(const char name[NAME_ROOM]) {
    for (int i = 0; i < Py_COUNT(natives); i++)
        for (const char(*known)[LONGEST_NATIVE] = natives[i].names; **known; known++)
            if (memcmp(*known, name, LONGEST_NATIVE) == 0)
                return &natives[i];
    return NULL;
}

/* CPython looks the codec up in Python code, unless it converts implicitly and by default. */
static void flag_if_traced(void) {
    if (py_tracing.active)
        Py_KNOWN_DIFFERENCE(codec_lookup_traced);
}

static const Native *find_native(const char *encoding) {
    if (!encoding && !default_encoding)
        return &natives[0];
    flag_if_traced();
    char name[NAME_ROOM];
    normalize(encoding ? encoding : PyUnicode_GetDefaultEncoding(), name);
    return search_natives(name);
}

/* The package registers the first search function. Without a library there is none. A program that has no
 * host can put a stand-in in sys.modules, and so reach what uses the registry, but CPython has the real one
 * by then. */
static int import_encodings(void) {
    if (!PyImport_MayReadFiles() && PyInterpreter_IsOpen() &&
        PyDict_LendQuietly(PyImport_LendModules(), PY_ID(encodings))) {
        Py_Flag(PY_FLAG_INSTALLATION);
        return 0;
    }
    if (PyImport_RequireFiles() < 0)
        return -1;
    if (imported_encodings || !PyInterpreter_IsOpen())
        return 0;
    imported_encodings = true;
    Py_AUTO PyObject *package = PyImport_ImportModuleLevel("encodings", NULL, NULL, 0);
    return package || PyErr_Catch(PyExc_ImportError) ? 0 : -1;
}

int PyCodec_Register(PyObject *search_function) {
    if (PyImport_MayReadFiles() && import_encodings() < 0)
        return -1;
    if (!PyCallable_Check(search_function))
        return PyErr_Fail(PyExc_TypeError, "argument must be callable");
    if (!search_functions && !(search_functions = PyList_New(0)))
        return -1;
    return PyList_Append(search_functions, search_function);
}

static PyObject *search(PyObject *name, const char *encoding) {
    Py_AUTO PyObject *functions = search_functions ? PyList_AsTuple(search_functions) : PyTuple_New(0);
    if (!functions)
        return NULL;
    for (Py_ssize_t i = 0; i < Py_SIZE(functions); i++) {
        Py_AUTO PyObject *codec = PyObject_Call(PyTuple_ITEMS(functions)[i], PY_ARGS(name));
        if (codec == Py_None)
            continue;
        if (codec && (!PyTuple_Check(codec) || Py_SIZE(codec) != 4))
            return PyErr_Format(PyExc_TypeError, "codec search functions must return 4-tuples");
        return codec && PyDict_SetItem(found_codecs, name, codec) == 0 ? take(codec) : NULL;
    }
    return PyErr_Format(PyExc_LookupError, "unknown encoding: %s", encoding);
}

PyObject *PyCodec_Lookup(const char *encoding) {
    if (!encoding)
        encoding = PyUnicode_GetDefaultEncoding();
    /* A copy, because Python code may change the default encoding. */
    Py_AUTO PyObject *given = PyString_FromString(encoding);
    Py_AUTO PyObject *name = given ? PyString_FromStringAndSize(NULL, Py_SIZE(given)) : NULL;
    if (!name)
        return NULL;
    for (Py_ssize_t i = 0; i < Py_SIZE(name); i++)
        PyString_AS_STRING(name)[i] = encoding[i] == ' ' ? '-' : lower(encoding[i]);
    if (import_encodings() < 0 || (!found_codecs && !(found_codecs = PyDict_New())))
        return NULL;
    PyObject *known = PyDict_LendQuietly(found_codecs, name);
    return known ? Py_NewRef(known) : search(name, PyString_AS_STRING(given));
}

typedef enum { ENCODER, DECODER } Direction;

static PyObject *call_registered(Direction direction, PyObject *op, const char *encoding,
                                 const char *errors) {
    Py_AUTO PyObject *codec = PyCodec_Lookup(encoding);
    Py_AUTO PyObject *args = codec ? Py_BuildValue(errors ? "(Os)" : "(O)", op, errors) : NULL;
    Py_AUTO PyObject *result = args ? PyObject_CallTuple(PyTuple_ITEMS(codec)[direction], args, NULL) : NULL;
    if (!result)
        return NULL;
    if (!PyTuple_Check(result) || Py_SIZE(result) != 2)
        return PyErr_Format(PyExc_TypeError, "%s must return a tuple (object,integer)",
                            direction == ENCODER ? "encoder" : "decoder");
    return Py_NewRef(PyTuple_ITEMS(result)[0]);
}

static PyObject *encode_natively(const PyNativeCodec *codec, PyObject *unicode, const char *errors) {
    PyCoder coder = PyCoder_For(codec, errors);
    return PyCoder_Encode(&coder, unicode);
}

static bool is_utf(const Native *native) {
    return strncmp(native->stem, "utf", 3) == 0;
}

void PyCodec_ShowTraceback(void) {
    if (lacks_frame)
        Py_KNOWN_DIFFERENCE(codec_frames);
}

static PyObject *decode_natively(const Native *native, const char *bytes, Py_ssize_t size,
                                 const char *errors) {
    PyObject *result = native->codec ? PyNativeCodec_Decode(native->codec, bytes, size, errors)
                                     : PyString_DecodeEscape(bytes, size, errors);
    lacks_frame |= !result && is_utf(native);
    return result;
}

/* For an operand of an unusual type: the function in _codecs converts it, or words the refusal. */
static PyObject *call_function(const Native *native, Direction direction, PyObject *op, const char *errors) {
    Py_AUTO PyObject *name =
        PyString_FromFormat("%s_%s", native->stem, direction == ENCODER ? "encode" : "decode");
    Py_AUTO PyObject *handler = name ? Py_BuildValue("s", errors) : NULL;
    if (!handler)
        return NULL;
    PyMethodDef *function = py_codec_functions;
    while (!PyString_EqualsText(name, function->ml_name))
        function++;
    bool takes_final = direction == DECODER && is_utf(native);
    PyArgs args = {(PyObject *[]){op, handler, Py_True}, takes_final ? 3 : 2};
    Py_AUTO PyObject *result = PyNative_Call(function, NULL, &args);
    lacks_frame |= !result && takes_final;
    return result ? Py_NewRef(PyTuple_ITEMS(result)[0]) : NULL;
}

static PyObject *encode(PyObject *op, const char *encoding, const char *errors) {
    const Native *native = find_native(encoding);
    if (!native)
        return call_registered(ENCODER, op, encoding, errors);
    if (native->codec && PyUnicode_Check(op))
        return encode_natively(native->codec, op, errors);
    if (native->codec && native->codec != &py_unicode_internal && PyString_Check(op)) {
        Py_AUTO PyObject *decoded = PyUnicode_FromObject(op);
        return decoded ? encode_natively(native->codec, decoded, errors) : NULL;
    }
    return call_function(native, ENCODER, op, errors);
}

PyObject *PyCodec_Encode(PyObject *op, const char *encoding, const char *errors) {
    flag_if_traced();
    return encode(op, encoding, errors);
}

PyObject *PyCodec_Decode(PyObject *op, const char *encoding, const char *errors) {
    flag_if_traced();
    const Native *native = find_native(encoding);
    if (!native)
        return call_registered(DECODER, op, encoding, errors);
    if (PyString_Check(op))
        return decode_natively(native, PyString_AS_STRING(op), Py_SIZE(op), errors);
    return call_function(native, DECODER, op, errors);
}

PyObject *PyUnicode_Decode(const char *bytes, Py_ssize_t size, const char *encoding, const char *errors) {
    const Native *native = find_native(encoding);
    Py_AUTO PyObject *string = native ? NULL : PyString_FromStringAndSize(bytes, size);
    Py_AUTO PyObject *result = native   ? decode_natively(native, bytes, size, errors)
                               : string ? call_registered(DECODER, string, encoding, errors)
                                        : NULL;
    if (result && !PyUnicode_Check(result))
        return PyErr_Format(PyExc_TypeError, "decoder did not return an unicode object (type=%.400s)",
                            Py_TYPE_NAME(result));
    return take(result);
}

PyObject *PyUnicode_AsEncodedString(PyObject *self, const char *encoding, const char *errors) {
    Py_AUTO PyObject *result = encode(self, encoding, errors);
    if (result && !PyString_Check(result))
        return PyErr_Format(PyExc_TypeError, "encoder did not return a string object (type=%.400s)",
                            Py_TYPE_NAME(result));
    return take(result);
}

PyObject *PyUnicode_AsUTF8String(PyObject *self) {
    return encode_natively(&py_utf_8, self, NULL);
}

PyObject *PyUnicode_DecodeUTF8(const char *bytes, Py_ssize_t size, const char *errors) {
    return PyNativeCodec_Decode(&py_utf_8, bytes, size, errors);
}

PyObject *PyUnicode_EncodeFileSystem(PyObject *self) {
    return PyUnicode_AsEncodedString(self, py_filesystem_encoding, NULL);
}

const char *PyUnicode_GetDefaultEncoding(void) {
    return default_encoding ? PyString_AS_STRING(default_encoding) : "ascii";
}

int PyUnicode_SetDefaultEncoding(const char *encoding) {
    Py_AUTO PyObject *codec = find_native(encoding) ? Py_NewRef(Py_None) : PyCodec_Lookup(encoding);
    PyObject *name = codec ? PyString_FromString(encoding) : NULL;
    if (!name)
        return -1;
    Py_STEAL_INTO(default_encoding, name);
    return 0;
}
