#include "runtime/objects/structseq.h"

#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

#include <string.h>

#define ITEMS PyStructSequence_ITEMS

static const PyStructSequenceDef *definition_of(PyTypeObject *type) {
    PY_FOR_TABLE(PyStructSequenceDef, def, py_struct_sequences) {
        if (def->type == type)
            return def;
    }
    return NULL;
}

static Py_ssize_t structseq_length(PyObject *self) {
    return definition_of(Py_TYPE(self))->visible;
}

static PyObject *as_tuple(PyObject *self) {
    return PyTuple_FromArray(ITEMS(self), structseq_length(self));
}

PyObject *PyStructSequence_AsTuple(PyObject *op) {
    return definition_of(Py_TYPE(op)) ? as_tuple(op) : PySequence_Tuple(op);
}

PyObject *PyStructSequence_NewStealing(PyTypeObject *type, PyObject *fields) {
    Py_AUTO PyObject *tuple = fields;
    PyObject *self = tuple ? PyType_Alloc(type, Py_SIZE(tuple)) : NULL;
    Py_ASSERT(!self || Py_SIZE(self) == definition_of(type)->count);
    for (Py_ssize_t i = 0; self && i < Py_SIZE(self); i++)
        ITEMS(self)[i] = Py_NewRef(PyTuple_ITEMS(tuple)[i]);
    return self;
}

static void structseq_dealloc(PyObject *self) {
    for (Py_ssize_t i = 0; i < Py_SIZE(self); i++)
        Py_XDECREF(ITEMS(self)[i]);
    PyObject_Free(self);
}

static void structseq_traverse(PyObject *self, visitproc visit, void *arg) {
    for (Py_ssize_t i = 0; i < Py_SIZE(self); i++)
        Py_VISIT(ITEMS(self)[i]);
}

static int check_count(const PyStructSequenceDef *def, Py_ssize_t given) {
    bool few = given < def->visible;
    if (!few && given <= def->count)
        return 0;
    const char *words = def->visible == def->count ? "a" : few ? "an at least" : "an at most";
    return PyErr_Fail(PyExc_TypeError, "%s() takes %s %d-sequence (%zd-sequence given)", def->type->tp_name,
                      words, few ? def->visible : def->count, given);
}

static PyObject *structseq_new(PyObject *type, const PyArg *args) {
    const PyStructSequenceDef *def = definition_of((PyTypeObject *)type);
    Py_AUTO PyObject *sequence = PySequence_Fast(args[0].o, "constructor requires a sequence");
    Py_AUTO PyObject *given = sequence ? PySequence_Tuple(sequence) : NULL;
    PyObject *named = args[1].o;
    if (given && named && !PyDict_Check(named))
        return PyErr_Format(PyExc_TypeError, "%s() takes a dict as second arg, if any", def->type->tp_name);
    Py_AUTO PyObject *fields =
        given && check_count(def, Py_SIZE(given)) == 0 ? PyTuple_New(def->count) : NULL;
    for (int i = 0; fields && i < def->count; i++) {
        PyObject *value = i < Py_SIZE(given) ? PyTuple_ITEMS(given)[i] : NULL;
        if (!value && named) {
            Py_AUTO PyObject *name = PyString_FromString(def->names[i]);
            if (!name)
                return NULL;
            value = PyDict_LendQuietly(named, name);
        }
        PyTuple_ITEMS(fields)[i] = Py_NewRef(value ? value : Py_None);
    }
    /* The nameless fields are coarser forms of the first hidden ones, and stand in for them. */
    for (int i = 0, hidden = def->visible; fields && i < def->visible && hidden < def->count; i++) {
        PyObject **items = PyTuple_ITEMS(fields);
        if (!*def->names[i] && items[hidden++] == Py_None)
            Py_STEAL_INTO(items[hidden - 1], Py_NewRef(items[i]));
    }
    return PyStructSequence_NewStealing(def->type, take(fields));
}

static PyObject *structseq_refuse_new(PyObject *type, const PyArg *args) {
    return PyErr_Format(PyExc_TypeError, "cannot create '%s' instances", ((PyTypeObject *)type)->tp_name);
}

static PyObject *structseq_repr(PyObject *self) {
    enum { LONGEST = 507 };
    Py_AUTO_BUILDER text = {0};
    PyBuilder_AppendFormat(&text, "%s(", Py_TYPE_NAME(self));
    for (Py_ssize_t i = 0; i < structseq_length(self); i++) {
        PyBuilder_AppendText(&text, i > 0 ? ", " : "");
        Py_AUTO PyObject *shown = text.failed ? NULL : PyObject_Repr(ITEMS(self)[i]);
        if (!shown)
            return NULL;
        const char *name = Py_TYPE(self)->tp_members[i].name, *value = PyString_AS_STRING(shown);
        if (text.size + (Py_ssize_t)(strlen(name) + strlen(value) + strlen("=, ")) > LONGEST) {
            PyBuilder_AppendText(&text, "...");
            break;
        }
        PyBuilder_AppendFormat(&text, "%s=%s", name, value);
    }
    PyBuilder_AppendChar(&text, ')');
    return PyBuilder_Finish(&text);
}

static long structseq_hash(PyObject *self) {
    Py_AUTO PyObject *tuple = as_tuple(self);
    return tuple ? PyObject_Hash(tuple) : -1;
}

static PyObject *structseq_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    Py_AUTO PyObject *tuple = as_tuple(self);
    return tuple ? PyObject_RichCompare(tuple, other, op) : NULL;
}

static PyObject *structseq_concat(PyObject *self, PyObject *other) {
    Py_AUTO PyObject *tuple = as_tuple(self);
    return tuple ? PySequence_Concat(tuple, other) : NULL;
}

static PyObject *structseq_repeat(PyObject *self, Py_ssize_t count) {
    Py_AUTO PyObject *tuple = as_tuple(self);
    return tuple ? PySequence_Repeat(tuple, count) : NULL;
}

static PyObject *structseq_item(PyObject *self, Py_ssize_t index) {
    if (index < 0 || index >= structseq_length(self))
        return PyErr_Format(PyExc_IndexError, "tuple index out of range");
    return Py_NewRef(ITEMS(self)[index]);
}

static PyObject *structseq_slice(PyObject *self, Py_ssize_t low, Py_ssize_t high) {
    PySlice_Clip(&low, &high, structseq_length(self));
    return PyTuple_FromArray(ITEMS(self) + low, high - low);
}

static int structseq_contains(PyObject *self, PyObject *item) {
    Py_AUTO PyObject *tuple = as_tuple(self);
    return tuple ? PySequence_Contains(tuple, item) : -1;
}

static PyObject *structseq_subscript(PyObject *self, PyObject *key) {
    if (!PyIndex_Check(key) && !PySlice_Check(key))
        return PyErr_Format(PyExc_TypeError, "structseq index must be integer");
    Py_AUTO PyObject *tuple = as_tuple(self);
    return tuple ? PyObject_GetItem(tuple, key) : NULL;
}

static PyObject *structseq_reduce(PyObject *self, const PyArg *args) {
    const PyStructSequenceDef *def = definition_of(Py_TYPE(self));
    Py_AUTO PyObject *hidden = PyDict_New();
    for (int i = def->visible; hidden && i < def->count; i++) {
        if (PyDict_SetItemString(hidden, def->names[i], ITEMS(self)[i]) < 0)
            return NULL;
    }
    return hidden ? Py_BuildValue("O(NO)", def->type, as_tuple(self), hidden) : NULL;
}

static PyMethodDef structseq_methods[] = {{"__reduce__", structseq_reduce, PY_FIXED, "() -> tuple"}, {0}};
static PyMethodDef open_new = {"structseq", structseq_new, PY_KEYWORDS,
                               "(sequence: iterable, dict: mapping = _)"};
static PyMethodDef sealed_new = {"structseq", structseq_refuse_new, PY_KEYWORDS, "(*args: any)"};
static PyMappingMethods structseq_as_mapping = {.mp_length = structseq_length,
                                                .mp_subscript = structseq_subscript};

static PySequenceMethods structseq_as_sequence = {
    .sq_length = structseq_length,
    .sq_concat = structseq_concat,
    .sq_repeat = structseq_repeat,
    .sq_item = structseq_item,
    .sq_slice = structseq_slice,
    .sq_contains = structseq_contains,
};

PY_HOOK(PY_AT_START_NAMES, fill_slots) {
    PY_FOR_TABLE(PyStructSequenceDef, def, py_struct_sequences) {
        PyMemberDef *member = def->members;
        for (int i = 0; i < def->count; i++) {
            if (*def->names[i])
                *member++ =
                    (PyMemberDef){def->names[i], T_OBJECT, offsetof(PyStructSequence, ob_item[i]), READONLY};
        }
        PyTypeObject *type = def->type;
        type->tp_basicsize = sizeof(PyStructSequence);
        type->tp_itemsize = sizeof(PyObject *);
        type->tp_flags = Py_TPFLAGS_HAVE_GC;
        type->tp_dealloc = structseq_dealloc;
        type->tp_traverse = structseq_traverse;
        type->tp_new = def->sealed ? &sealed_new : &open_new;
        type->tp_repr = structseq_repr;
        type->tp_hash = structseq_hash;
        type->tp_richcompare = structseq_richcompare;
        type->tp_as_sequence = &structseq_as_sequence;
        type->tp_as_mapping = &structseq_as_mapping;
        type->tp_methods = structseq_methods;
        type->tp_members = def->members;
    }
}

static void add_count(PyTypeObject *type, PyObject *name, int count) {
    Py_AUTO PyObject *value = PyInt_FromLong(count);
    PyDict_SetItem(type->tp_dict, name, value);
}

PY_HOOK(PY_AT_START_TYPES, add_counts) {
    PY_FOR_TABLE(PyStructSequenceDef, def, py_struct_sequences) {
        int nameless = 0;
        for (int i = 0; i < def->count; i++)
            nameless += !*def->names[i];
        add_count(def->type, PY_ID(n_sequence_fields), def->visible);
        add_count(def->type, PY_ID(n_fields), def->count);
        add_count(def->type, PY_ID(n_unnamed_fields), nameless);
        if (def->sealed)
            def->type->tp_init = NULL;
        PyType_Modified(def->type);
    }
}
