/* Unpickling None, numbers, strings and empty containers. */
#include "runtime/codecs/codecs.h"
#include "runtime/modules/cpickle/unpickler.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"

#include <ctype.h>
#include <math.h>

/* Each of these gets a whole line, with its newline. */

static PyObject *parse_int(const char *line, Py_ssize_t size) {
    Py_AUTO PyObject *number = PyInt_FromString(line, size, 0);
    if (!number)
        return PyErr_Catch(PyExc_ValueError)
                   ? PyErr_Format(PyExc_ValueError, "could not convert string to int")
                   : NULL;
    bool is_bool = size == 3 && isdigit((unsigned char)line[1]) && PyInt_Check(number) &&
                   (unsigned long)PyInt_AS_LONG(number) <= 1;
    return is_bool ? PyBool_FromLong(PyInt_AS_LONG(number)) : take(number);
}

static PyObject *parse_long(const char *line, Py_ssize_t size) {
    return PyLong_FromString(line, size, 0);
}

static PyObject *parse_float(const char *line, Py_ssize_t size) {
    double value = 0;
    const char *end = PyFloat_Scan(line, line + size, &value);
    if (end == line)
        return PyErr_Format(PyExc_ValueError, "could not convert string to float: %.*s",
                            (int)Py_MIN(size, 200), line);
    if (isinf(value) && !isalpha((unsigned char)end[-1]))
        return PyErr_Format(PyExc_OverflowError, "value too large to convert to float: %.*s",
                            (int)Py_MIN(size, 200), line);
    if (end == line + size || *end != '\n')
        return PyErr_Format(PyExc_ValueError, "could not convert string to float");
    return PyFloat_FromDouble(value);
}

static PyObject *parse_str(const char *line, Py_ssize_t size) {
    while (size > 0 && (signed char)line[size - 1] <= ' ')
        size--;
    if (size < 2 || line[0] != line[size - 1] || (line[0] != '"' && line[0] != '\''))
        return PyErr_Format(PyExc_ValueError, "insecure string pickle");
    return PyString_DecodeEscape(line + 1, size - 2, NULL);
}

static PyObject *parse_unicode(const char *line, Py_ssize_t size) {
    return PyUnicode_Decode(line, size - 1, "raw_unicode_escape", NULL);
}

typedef PyObject *(*Parse)(const char *, Py_ssize_t);

static PyObject *from_line(Loading *loading, Parse parse) {
    Py_ssize_t size;
    const char *line = loading_read_line(loading, parse != parse_unicode, &size);
    return line ? parse(line, size) : NULL;
}

static PyObject *parse_binary_long(const char *bytes, Py_ssize_t size) {
    return PyLong_FromByteArray((const unsigned char *)bytes, (size_t)size, true, true);
}

static PyObject *parse_utf8(const char *bytes, Py_ssize_t size) {
    return PyUnicode_DecodeUTF8(bytes, size, NULL);
}

/* The bytes follow a count that is `width` bytes long. */
static PyObject *from_counted(Loading *loading, int width, const char *what, Parse parse) {
    long size;
    if (loading_read_number(loading, width, &size) < 0)
        return NULL;
    if (size < 0)
        return PyErr_Format(pickle_loading_error, "%s pickle has negative byte count", what);
    const char *bytes = loading_read(loading, size);
    return bytes ? parse(bytes, size) : NULL;
}

static PyObject *binary_int(Loading *loading, int size) {
    long number;
    return loading_read_number(loading, size, &number) < 0 ? NULL : PyInt_FromLong(number);
}

static PyObject *binary_float(Loading *loading) {
    const char *bytes = loading_read(loading, sizeof(double));
    return bytes ? PyFloat_FromDouble(PyFloat_Unpack((const unsigned char *)bytes, sizeof(double), false))
                 : NULL;
}

PyObject *loading_literal(Loading *loading, PickleOpcode opcode) {
    switch (opcode) {
    case NONE:
        Py_RETURN_NONE;
    case NEWTRUE:
    case NEWFALSE:
        return PyBool_FromLong(opcode == NEWTRUE);
    case INT:
        return from_line(loading, parse_int);
    case BININT:
    case BININT1:
    case BININT2:
        return binary_int(loading, opcode == BININT ? 4 : opcode == BININT2 ? 2 : 1);
    case LONG:
        return from_line(loading, parse_long);
    case LONG1:
    case LONG4:
        return from_counted(loading, opcode == LONG4 ? 4 : 1, "LONG", parse_binary_long);
    case FLOAT:
        return from_line(loading, parse_float);
    case BINFLOAT:
        return binary_float(loading);
    case STRING:
        return from_line(loading, parse_str);
    case BINSTRING:
    case SHORT_BINSTRING:
        return from_counted(loading, opcode == BINSTRING ? 4 : 1, "BINSTRING", PyString_FromStringAndSize);
    case UNICODE:
        return from_line(loading, parse_unicode);
    case BINUNICODE:
        return from_counted(loading, 4, "BINUNICODE", parse_utf8);
    case EMPTY_TUPLE:
        return PyTuple_New(0);
    case EMPTY_LIST:
        return PyList_New(0);
    case EMPTY_DICT:
        return PyDict_New();
    default:
        return NULL;
    }
}
