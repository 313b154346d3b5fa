/* The operands that a step's bytes stand for, each as Python text and as an object. */
#include "fuzz/targets/calls/step.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"

#include <limits.h>

static PyObject *make_str(long n) {
    return PyString_FromFormat("k%ld", n);
}

static PyObject *make_unicode(long n) {
    Py_AUTO PyObject *text = make_str(n);
    return text ? PyUnicode_FromObject(text) : NULL;
}

static PyObject *make_float(long n) {
    return PyFloat_FromDouble((double)n);
}

static PyObject *make_tuple(long n) {
    return Py_BuildValue("(l)", n);
}

static PyObject *make_unhashable(long n) {
    return Py_BuildValue("([l])", n);
}

/* An element is made from n = its byte * scale + offset. One with no maker is a Key. */
static const struct {
    const char *format;
    PyObject *(*make)(long n);
    long scale, offset;
    const char *fault;
} kinds[] = {
    {"%ld", PyInt_FromLong, 1},
    {"%ld", PyInt_FromLong, -1, -1},
    {"%ld", PyInt_FromLong, 1L << 10},
    {"%ld", PyInt_FromLong, 1L << 40},
    {"'k%ld'", make_str, 1},
    {"u'k%ld'", make_unicode, 1},
    {"%ldL", PyLong_FromLong, 1},
    {"%ld.0", make_float, 1},
    {"(%ld,)", make_tuple, 1},
    {"Key(%ld)", NULL, 1},
    {"Key(%ld, '%s')", NULL, 1, 0, "hash"},
    {"Key(%ld, '%s')", NULL, 1, 0, "compare"},
    {"Key(%ld, '%s')", NULL, 1, 0, "lie"},
    {"([%ld],)", make_unhashable, 1},
};

/* The low bits of a kind's byte. A spare kind is the first. */
enum { KIND_CODES = 16 };
/* Its higher bits shape a list: its kinds take turns, or its numbers go by squares. */
enum { MIXED = 16, SCATTERED = 32, MIXED_KINDS = 4 };

typedef struct {
    int kind;
    long n;
} Element;

static Element element(int kind_byte, uint8_t byte) {
    int kind = kind_byte % KIND_CODES < Py_COUNT(kinds) ? kind_byte % KIND_CODES : 0;
    return (Element){kind, byte * kinds[kind].scale + kinds[kind].offset};
}

static Element listed_element(const Step *step, int i) {
    return element(step->kind + (step->kind & MIXED ? i % MIXED_KINDS : 0),
                   step->x + step->z * (step->kind & SCATTERED ? i * i * i / 7 : i));
}

static void spell_element(Element element, Bytes *text) {
    bytes_format(text, kinds[element.kind].format, element.n, kinds[element.kind].fault);
}

static PyObject *make_element(Element element) {
    if (kinds[element.kind].make)
        return kinds[element.kind].make(element.n);
    Py_AUTO PyObject *key_class = Py_XNewRef(calls_lend_name(PY_ID(Key)));
    Py_AUTO PyObject *arguments =
        key_class ? Py_BuildValue("ls", element.n, kinds[element.kind].fault) : NULL;
    return arguments ? PyObject_CallTuple(key_class, arguments, NULL) : NULL;
}

enum { NO_BOUND = 126 };

static long integer(uint8_t byte) {
    return byte == INT8_MAX ? LONG_MAX : (int8_t)byte == INT8_MIN ? LONG_MIN : (int8_t)byte;
}

static void spell_bound(const char *before, uint8_t byte, Bytes *text) {
    bytes_format(text, byte == NO_BOUND ? "%sNone" : "%s%ld", before, integer(byte));
}

static PyObject *make_bound(uint8_t byte) {
    return byte == NO_BOUND ? Py_NewRef(Py_None) : PyInt_FromLong(integer(byte));
}

static PyObject *make_slice(const Step *step) {
    Py_AUTO PyObject *start = make_bound(step->x), *stop = make_bound(step->y), *stride = make_bound(step->z);
    return start && stop && stride ? PySlice_New(start, stop, stride) : NULL;
}

static void spell_elements(const Step *step, bool pairs, Bytes *text) {
    bytes_format(text, "[");
    for (int i = 0; i < step->y; i++) {
        bytes_format(text, "%s%s", i ? ", " : "", pairs ? "(" : "");
        spell_element(listed_element(step, i), text);
        if (pairs)
            bytes_format(text, ", %d)", i);
    }
    bytes_format(text, "]");
}

static PyObject *make_elements(const Step *step, bool pairs) {
    Py_AUTO PyObject *list = PyList_New(step->y);
    for (int i = 0; list && i < step->y; i++) {
        PyObject *item = make_element(listed_element(step, i));
        if (!(PyList_ITEMS(list)[i] = pairs ? Py_BuildValue("Ni", item, i) : item))
            return NULL;
    }
    return take(list);
}

enum { WORD_SIZES = 4 };

static uint8_t named_byte(const Step *step, char letter) {
    return letter == 'x' ? step->x : letter == 'y' ? step->y : step->z;
}

static long named_integer(const Step *step, char letter) {
    return letter == 'b'   ? step->z % 2
           : letter == 'c' ? step->kind / WORD_SIZES - 1
                           : integer(named_byte(step, letter));
}

void operand_spell(const Step *step, char letter, Bytes *text) {
    switch (letter) {
    case 'k':
    case 'v':
        spell_element(letter == 'k' ? element(step->kind, step->x) : element(step->z, step->y), text);
        break;
    case 'K':
    case 'P':
        spell_elements(step, letter == 'P', text);
        break;
    case ':':
        spell_bound("slice(", step->x, text);
        spell_bound(", ", step->y, text);
        spell_bound(", ", step->z, text);
        bytes_format(text, ")");
        break;
    case 'w':
        bytes_format(text, "'");
        for (int i = 0; i < step->kind % WORD_SIZES; i++) {
            uint8_t c = named_byte(step, "xyz"[i]);
            bytes_format(text, c >= ' ' && c <= '~' && c != '\'' && c != '\\' ? "%c" : "\\x%02x", c);
        }
        bytes_format(text, "'");
        break;
    default:
        bytes_format(text, letter == 'N' ? "None" : "%ld", named_integer(step, letter));
    }
}

PyObject *operand_make(const Step *step, char letter) {
    switch (letter) {
    case 'k':
        return make_element(element(step->kind, step->x));
    case 'v':
        return make_element(element(step->z, step->y));
    case 'K':
    case 'P':
        return make_elements(step, letter == 'P');
    case ':':
        return make_slice(step);
    case 'w':
        return PyString_FromStringAndSize((char[]){step->x, step->y, step->z}, step->kind % WORD_SIZES);
    default:
        return letter == 'N' ? Py_NewRef(Py_None) : PyInt_FromLong(named_integer(step, letter));
    }
}
