/* What lists and tuples share. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

PyObject **PySequence_LendItems(PyObject *list_or_tuple) {
    return PyList_Check(list_or_tuple) ? PyList_ITEMS(list_or_tuple) : PyTuple_ITEMS(list_or_tuple);
}

static PyObject *item_at(PyObject *self, Py_ssize_t index) {
    return Py_NewRef(PySequence_LendItems(self)[index]);
}

PyObject *PyItems_RichCompare(PyObject *left, PyObject *right, PyCompareOp op) {
    bool equality = op == Py_EQ || op == Py_NE;
    if (equality && PyList_Check(left) && Py_SIZE(left) != Py_SIZE(right))
        return PyBool_FromLong(op == Py_NE);
    if (Py_Charge(Py_MIN(Py_SIZE(left), Py_SIZE(right)) / 8) < 0)
        return NULL;
    Py_ssize_t i = 0;
    for (int equal; i < Py_SIZE(left) && i < Py_SIZE(right); i++) {
        Py_AUTO PyObject *a = item_at(left, i);
        Py_AUTO PyObject *b = item_at(right, i);
        if ((equal = PyObject_RichCompareBool(a, b, Py_EQ)) < 0)
            return NULL;
        if (!equal)
            break;
    }
    if (i >= Py_SIZE(left) || i >= Py_SIZE(right))
        return PyBool_FromLong(
            Py_OrderSatisfies((Py_SIZE(left) > Py_SIZE(right)) - (Py_SIZE(left) < Py_SIZE(right)), op));
    if (equality)
        return PyBool_FromLong(op == Py_NE);
    Py_AUTO PyObject *a = item_at(left, i);
    Py_AUTO PyObject *b = item_at(right, i);
    return PyObject_RichCompare(a, b, op);
}

Py_ssize_t PyItems_Find(PyObject *self, PyObject *item, Py_ssize_t start, Py_ssize_t stop) {
    if (start < 0)
        start = Py_MAX(start + Py_SIZE(self), 0);
    if (stop < 0)
        stop += Py_SIZE(self);
    for (Py_ssize_t i = start; i < stop && i < Py_SIZE(self); i++) {
        Py_AUTO PyObject *candidate = item_at(self, i);
        int equal = PyObject_RichCompareBool(candidate, item, Py_EQ);
        if (equal)
            return equal < 0 ? -2 : i;
    }
    return -1;
}

/* Unlike index() and count(), `in` puts the wanted item on the left. */
int PyItems_Contains(PyObject *self, PyObject *item) {
    int equal = 0;
    for (Py_ssize_t i = 0; !equal && i < Py_SIZE(self); i++) {
        Py_AUTO PyObject *candidate = item_at(self, i);
        equal = PyObject_RichCompareBool(item, candidate, Py_EQ);
    }
    return equal;
}

PyObject *PyItems_Count(PyObject *self, PyObject *item) {
    Py_ssize_t count = 0, at = -1;
    if (Py_Charge(Py_SIZE(self) / 8) < 0)
        return NULL;
    while ((at = PyItems_Find(self, item, at + 1, PY_SSIZE_T_MAX)) >= 0)
        count++;
    return at == -1 ? PyInt_FromLong(count) : NULL;
}

PyObject *PyItems_Repr(PyObject *self, const char *open, const char *close, const char *again) {
    int entered = Py_ReprEnter(self);
    if (entered)
        return entered < 0 ? NULL : PyString_FromString(again);
    Py_AUTO_BUILDER text = {0};
    int status = PyBuilder_AppendText(&text, open);
    for (Py_ssize_t i = 0; status == 0 && i < Py_SIZE(self); i++) {
        Py_AUTO PyObject *item = item_at(self, i);
        if (i == 0 || (status = PyBuilder_Append(&text, ", ", 2)) == 0)
            status = PyBuilder_AppendRepr(&text, item);
    }
    Py_ReprLeave(self);
    PyBuilder_AppendText(&text, close);
    return PyBuilder_Finish(&text);
}
