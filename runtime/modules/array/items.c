/* Between objects and the items of an array. */
#include "runtime/modules/array/array.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/long.h"
#include "runtime/objects/native.h"
#include "runtime/objects/unicode.h"

#include <limits.h>

const ItemKind *ItemKind_Find(long code) {
    static const ItemKind kinds[] = {
        {'c', 1},
        {'b', 1},
        {'B', 1},
        {'u', sizeof(Py_UNICODE)},
        {'h', sizeof(short)},
        {'H', sizeof(short)},
        {'i', sizeof(int)},
        {'I', sizeof(int)},
        {'l', sizeof(long)},
        {'L', sizeof(long)},
        {'f', sizeof(float)},
        {'d', sizeof(double)},
    };
    for (int i = 0; i < Py_COUNT(kinds); i++) {
        if (kinds[i].code == code)
            return &kinds[i];
    }
    return NULL;
}

PyObject *Item_Box(const ItemKind *kind, const void *item) {
    switch (kind->code) {
    case 'c':
        return PyString_FromStringAndSize(item, 1);
    case 'u':
        return PyUnicode_FromUnicode(item, 1);
    case 'b':
        return PyInt_FromLong(*(const signed char *)item);
    case 'B':
        return PyInt_FromLong(*(const unsigned char *)item);
    case 'h':
        return PyInt_FromLong(*(const short *)item);
    case 'H':
        return PyInt_FromLong(*(const unsigned short *)item);
    case 'i':
        return PyInt_FromLong(*(const int *)item);
    case 'I':
        return PyLong_FromUnsignedLong(*(const unsigned *)item);
    case 'l':
        return PyInt_FromLong(*(const long *)item);
    case 'L':
        return PyLong_FromUnsignedLong(*(const unsigned long *)item);
    case 'f':
        return PyFloat_FromDouble(*(const float *)item);
    default:
        return PyFloat_FromDouble(*(const double *)item);
    }
}

static int out_of_range(const char *name, bool below) {
    return PyErr_Fail(PyExc_OverflowError, "%s is %s", name,
                      below ? "less than minimum" : "greater than maximum");
}

/* A value out of range is first converted as a parameter of the kind `through`, whose error takes precedence.
 */
static int unbox_integer(char code, PyObject *value, long *number) {
    static const struct {
        const char *through, *name;
        long low, high;
    } ranges[] = {
        ['b' - 'B'] = {"short", "signed char", SCHAR_MIN, SCHAR_MAX},
        ['B' - 'B'] = {"byte", NULL, 0, UCHAR_MAX},
        ['h' - 'B'] = {"short", NULL, SHRT_MIN, SHRT_MAX},
        ['H' - 'B'] = {"int", "unsigned short", 0, USHRT_MAX},
        ['i' - 'B'] = {"int", NULL, INT_MIN, INT_MAX},
        ['I' - 'B'] = {"long", "unsigned int", 0, UINT_MAX},
        ['l' - 'B'] = {"long", NULL, LONG_MIN, LONG_MAX},
        ['L' - 'B'] = {"long", "unsigned long", 0, LONG_MAX},
    };
    __typeof__(ranges[0]) *range = &ranges[code - 'B'];
    if (PyLong_Check(value) && (code == 'I' || code == 'L')) {
        *number = (long)PyLong_AsUnsignedLong(value);
        if (PyErr_Occurred())
            return -1;
        return code == 'I' && (unsigned long)*number > UINT_MAX ? out_of_range(range->name, false) : 0;
    }
    PyArg arg = {.i = PyInt_Check(value) ? PyInt_AS_LONG(value) : 0};
    if ((!PyInt_Check(value) || arg.i < range->low || arg.i > range->high) &&
        PyNative_Convert(range->through, value, &arg) < 0)
        return -1;
    *number = arg.i;
    return arg.i < range->low || arg.i > range->high ? out_of_range(range->name, arg.i < 0) : 0;
}

int Item_Unbox(const ItemKind *kind, PyObject *value, Item *item) {
    long number = 0;
    switch (kind->code) {
    case 'f':
    case 'd':
        item->d = PyFloat_AsDouble(value);
        if (kind->code == 'f')
            item->f = (float)item->d;
        return PyErr_Occurred() ? -1 : 0;
    case 'c':
        if (!PyString_Check(value) || Py_SIZE(value) != 1)
            return PyErr_Fail(PyExc_TypeError, "array item must be char");
        number = (unsigned char)PyString_AS_STRING(value)[0];
        break;
    case 'u':
        if (!PyUnicode_Check(value) || Py_SIZE(value) != 1)
            return PyErr_Fail(PyExc_TypeError, "array item must be unicode character");
        number = PyUnicode_AS_UNICODE(value)[0];
        break;
    default:
        if (unbox_integer(kind->code, value, &number) < 0)
            return -1;
    }
    *item = kind->size == 1   ? (Item){.b1 = number}
            : kind->size == 2 ? (Item){.b2 = number}
            : kind->size == 4 ? (Item){.b4 = number}
                              : (Item){.b8 = number};
    return 0;
}
