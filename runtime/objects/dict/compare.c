/* Equality and order of dicts. Like CPython, both hash each key anew and take a failed lookup for absence. */
#include "runtime/core/ignore.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict/private.h"

static int holds_item(PyObject *self, PyObject *key, PyObject *value) {
    Py_AUTO PyObject *own = Py_XNewRef(PyDict_Lend(self, key));
    return own ? PyObject_RichCompareBool(value, own, Py_EQ) : PyErr_Ignore();
}

static int dicts_equal(PyObject *self, PyObject *other) {
    if (PyDict_Size(self) != PyDict_Size(other))
        return 0;
    PY_WALK_TABLE(walk, self) {
        int same = holds_item(other, walk.key.object, walk.value);
        if (same <= 0)
            return same;
    }
    return PyErr_Occurred() ? -1 : 1;
}

PyObject *PyDict_RichCompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if (!PyDict_Check(self) || !PyDict_Check(other) || (op != Py_EQ && op != Py_NE))
        Py_RETURN_NOTIMPLEMENTED;
    int equal = dicts_equal(self, other);
    return equal < 0 ? NULL : PyBool_FromLong(equal == (op == Py_EQ));
}

/* Finds the item with the least key that `other` lacks. Both results stay NULL if there is none. */
static int least_difference(PyObject *self, PyObject *other, PyObject **key, PyObject **value) {
    PY_WALK_TABLE(walk, self) {
        int skip = *key ? PyObject_RichCompareBool(*key, walk.key.object, Py_LT) : 0;
        if (skip == 0)
            skip = holds_item(other, walk.key.object, walk.value);
        if (skip < 0)
            return -1;
        if (!skip) {
            Py_STEAL_INTO(*key, take(walk.key.object));
            Py_STEAL_INTO(*value, take(walk.value));
        }
    }
    return PyErr_Occurred() ? -1 : 0;
}

int PyDict_Compare(PyObject *self, PyObject *other) {
    if (PyDict_Size(self) != PyDict_Size(other))
        return PyDict_Size(self) < PyDict_Size(other) ? -1 : 1;
    /* Keys need not be totally ordered, so which is least can depend on the order of the walk. */
    PyTable_ShowOrder((PyTable *)self);
    PyTable_ShowOrder((PyTable *)other);
    Py_AUTO PyObject *key = NULL;
    Py_AUTO PyObject *value = NULL;
    Py_AUTO PyObject *other_key = NULL;
    Py_AUTO PyObject *other_value = NULL;
    if (least_difference(self, other, &key, &value) < 0)
        return -1;
    if (key && least_difference(other, self, &other_key, &other_value) < 0)
        return -1;
    if (!other_key)
        return 0;
    int order = PyObject_Compare(key, other_key);
    return order || PyErr_Occurred() ? order : PyObject_Compare(value, other_value);
}
