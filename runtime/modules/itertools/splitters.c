/* groupby and tee. */
#include "runtime/modules/itertools/itertools.h"
#include "runtime/objects/tuple.h"

typedef struct {
    PyObject_HEAD
    PyObject *source, *function;
    PyObject *group_key;   /* of the latest group */
    PyObject *key, *value; /* the item that was read ahead, or NULL */
} GroupBy;

typedef struct {
    PyObject_HEAD
    GroupBy *parent;
    PyObject *key;
} Group;

static int read_ahead(GroupBy *self) {
    Py_AUTO PyObject *value = PyIter_Forward(self->source);
    if (!value) {
        PyIter_Ended();
        return -1;
    }
    Py_AUTO PyObject *key =
        self->function == Py_None ? Py_NewRef(value) : PyObject_Call(self->function, PY_ARGS(value));
    if (!key)
        return -1;
    PyObject *old_key = Py_Exchange(&self->key, take(key));
    value = Py_Exchange(&self->value, value);
    Py_XDECREF(old_key);
    return 0;
}

/* Whether the item that was read ahead, if there still is one, has this key. */
static int next_has_key(GroupBy *self, PyObject *key) {
    Py_AUTO PyObject *wanted = Py_NewRef(key);
    Py_AUTO PyObject *actual = Py_XNewRef(self->key);
    return actual ? PyObject_RichCompareBool(wanted, actual, Py_EQ) : 0;
}

static PyObject *group_next(PyObject *op) {
    Group *self = (Group *)op;
    GroupBy *parent = self->parent;
    if ((!parent->value && read_ahead(parent) < 0) || next_has_key(parent, self->key) <= 0)
        return NULL;
    Py_AUTO PyObject *key = take(parent->key);
    return take(parent->value);
}

PY_TYPE(itertools_grouper) = {
    PY_ITERATOR_SLOTS("itertools._grouper", Group, group_next),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(Group, parent), offsetof(Group, key)),
};

static PyObject *groupby_new(PyObject *type, const PyArg *args) {
    Py_AUTO GroupBy *self = PyType_Alloc((PyTypeObject *)type, 0);
    if (!self)
        return NULL;
    self->function = Py_NewRef(args[1].o ? args[1].o : Py_None);
    return (self->source = PyObject_GetIter(args[0].o)) ? (PyObject *)take(self) : NULL;
}

static PyObject *groupby_next(PyObject *op) {
    GroupBy *self = (GroupBy *)op;
    for (;;) {
        int same = self->group_key ? next_has_key(self, self->group_key) : 0;
        if (!same && self->key)
            break;
        if (same < 0 || read_ahead(self) < 0)
            return NULL;
    }
    Py_AUTO Group *group = PyType_Alloc(&itertools_grouper, 0);
    if (!group)
        return NULL;
    *group = (Group){group->ob_base, (GroupBy *)Py_NewRef(self), Py_NewRef(self->key)};
    Py_STEAL_INTO(self->group_key, Py_NewRef(group->key));
    return PyTuple_Of(group->key, (PyObject *)group);
}

PY_TYPE(itertools_groupby) = {
    ITERTOOL(groupby, GroupBy, PY_KEYWORDS, "(iterable: iterable, key: callable = _)",
             "Pairs each run of items that have equal keys with its key."),
    .tp_fields = PY_FIELDS(offsetof(GroupBy, source), offsetof(GroupBy, function),
                           offsetof(GroupBy, group_key), offsetof(GroupBy, key), offsetof(GroupBy, value)),
};

/* The items that a family of tees has read lie in a chain of blocks, each of which dies when the slowest tee
 * leaves it. The size decides when finalisers run, so it is CPython's. */
enum { BLOCK_ITEMS = 57 };

typedef struct Block {
    PyObject_HEAD
    PyObject *source;
    struct Block *next;
    int count;
    bool reading;
    PyObject *items[BLOCK_ITEMS];
} Block;

static void block_traverse(PyObject *op, visitproc visit, void *arg) {
    Block *self = (Block *)op;
    Py_VISIT(self->source);
    for (int i = 0; i < self->count; i++)
        Py_VISIT(self->items[i]);
    Py_VISIT(self->next);
}

static void block_clear(PyObject *op) {
    Block *self = (Block *)op;
    Py_CLEAR(self->source);
    for (int i = 0; i < self->count; i++)
        Py_CLEAR(self->items[i]);
    Py_CLEAR(self->next);
}

static void block_dealloc(PyObject *self) {
    block_clear(self);
    PyObject_Free(self);
}

PY_TYPE(itertools_tee_block) = {
    PY_TYPE_HEAD,
    .tp_name = "itertools.tee_dataobject",
    .tp_basicsize = sizeof(Block),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_dealloc = block_dealloc,
    .tp_traverse = block_traverse,
    .tp_clear = block_clear,
};

static Block *block_new(PyObject *source) {
    Block *self = PyType_Alloc(&itertools_tee_block, 0);
    if (self)
        self->source = Py_XNewRef(source);
    return self;
}

static PyObject *block_item(Block *self, int index) {
    if (index == self->count) {
        if (self->reading)
            return PyErr_Format(PyExc_RuntimeError, "cannot re-enter the tee iterator");
        self->reading = true;
        self->items[index] = PyIter_Forward(self->source);
        self->reading = false;
        if (self->items[index])
            self->count++;
        else
            PyIter_Ended();
    }
    return Py_XNewRef(self->items[index]);
}

typedef struct {
    PyObject_HEAD
    Block *block;
    int index;
    PyObject *weakreflist;
} Tee;

extern PyTypeObject itertools_tee_type;

static PyObject *tee_at(Block *block, int index) {
    Tee *self = block ? PyType_Alloc(&itertools_tee_type, 0) : NULL;
    if (self)
        *self = (Tee){self->ob_base, (Block *)Py_NewRef(block), index};
    return (PyObject *)self;
}

static PyObject *tee_copy(PyObject *self, const PyArg *args) {
    return tee_at(((Tee *)self)->block, ((Tee *)self)->index);
}

static PyObject *tee_of(PyObject *iterable) {
    Py_AUTO PyObject *source = PyObject_GetIter(iterable);
    if (source && Py_TYPE(source) == &itertools_tee_type)
        return tee_copy(source, NULL);
    Py_AUTO Block *block = source ? block_new(source) : NULL;
    return tee_at(block, 0);
}

static PyObject *tee_new(PyObject *type, const PyArg *args) {
    return tee_of(args[0].o);
}

static PyObject *tee_next(PyObject *op) {
    Tee *self = (Tee *)op;
    while (Py_UNLIKELY(self->index == BLOCK_ITEMS)) {
        if (!self->block->next && !(self->block->next = block_new(self->block->source)))
            return NULL;
        self->index = 0;
        Py_STEAL_INTO(self->block, Py_NewRef(self->block->next));
    }
    PyObject *item = block_item(self->block, self->index);
    if (Py_UNLIKELY(!item))
        return NULL;
    self->index++;
    return item;
}

PY_TYPE(itertools_tee_type) = {
    PY_TYPE_HEAD,
    .tp_name = "itertools.tee",
    .tp_basicsize = sizeof(Tee),
    .tp_iter = PyObject_SelfIter,
    .tp_iternext = tee_next,
    .tp_doc = "An iterator that can be copied.",
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(Tee, block)),
    .tp_new = PY_NATIVE("tee", tee_new, PY_UNPACK | PY_IGNORES_KEYWORDS, "(iterable: iterable) -> iterator"),
    .tp_methods = (PyMethodDef[]){{"__copy__", tee_copy, PY_FIXED, "() -> self"}, {0}},
    .tp_weaklistoffset = offsetof(Tee, weakreflist),
};

PyObject *itertools_tee(PyObject *module, const PyArg *args) {
    if (args[1].i < 0)
        return PyErr_Format(PyExc_ValueError, "n must be >= 0");
    Py_AUTO PyObject *result = PyIter_BlankTuple(args[1].i);
    Py_AUTO PyObject *latest = NULL;
    for (Py_ssize_t i = 0; result && i < args[1].i; i++) {
        Py_STEAL_INTO(latest, i ? PyObject_CallMethod(latest, PY_ID(__copy__), PY_NO_ARGS)
                                : PyObject_GetIter(args[0].o));
        if (latest && i == 0 && !PyObject_HasAttr(latest, PY_ID(__copy__)))
            Py_STEAL_INTO(latest, tee_of(latest));
        if (!latest)
            return NULL;
        PyIter_SetResultStealing(result, i, Py_NewRef(latest));
    }
    return take(result);
}
