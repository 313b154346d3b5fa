/* Pickling any object: persistent ids, the memo, and the built-in containers. */
#include "runtime/modules/cpickle/pickler.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/function.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/tuple.h"

/* How many items the reader's stack takes at once. */
enum { BATCH = 1000 };

static PyObject *id_of(PyObject *op) {
    return PyInt_FromLong((long)op);
}

static int emit_memo_number(Pickler *self, bool put, long number) {
    if (!self->binary)
        return pickler_emit_decimal(self, put ? PUT : GET, number, 1);
    return number <= UINT8_MAX ? pickler_emit_number(self, put ? BINPUT : BINGET, number, 1)
                               : pickler_emit_number(self, put ? LONG_BINPUT : LONG_BINGET, number, 4);
}

int pickler_remember(Pickler *self, PyObject *op) {
    if (self->fast)
        return 0;
    Py_AUTO PyObject *memo = Py_NewRef(self->memo);
    long number = PyDict_Size(memo) + 1;
    Py_AUTO PyObject *id = id_of(op);
    Py_AUTO PyObject *entry = id ? Py_BuildValue("lO", number, op) : NULL;
    return !entry || PyDict_SetItem(memo, id, entry) < 0 ? -1 : emit_memo_number(self, true, number);
}

int pickler_try_recall(Pickler *self, PyObject *op, const char *before) {
    Py_AUTO PyObject *memo = Py_NewRef(self->memo);
    Py_AUTO PyObject *id = id_of(op);
    PyObject *entry = id ? PyDict_Lend(memo, id) : NULL;
    if (!entry)
        return PyErr_Occurred() ? -1 : 0;
    if (!PyTuple_Check(entry) || Py_SIZE(entry) == 0 || !PyInt_Check(PyTuple_ITEMS(entry)[0]))
        return PyErr_Fail(pickle_saving_error, "no int where int expected in memo");
    PyBuilder_AppendText(&self->out, before);
    return emit_memo_number(self, false, PyInt_AS_LONG(PyTuple_ITEMS(entry)[0])) < 0 ? -1 : 1;
}

/* A tuple that holds itself was made while its items were saved, so these are dropped again. */
static int recall_tuple(Pickler *self, PyObject *op, bool marked) {
    Py_AUTO_BUILDER pops = {0};
    for (Py_ssize_t i = 0; i < (marked && self->binary ? 1 : Py_SIZE(op) + marked); i++)
        PyBuilder_AppendChar(&pops, marked && self->binary ? POP_MARK : POP);
    return PyBuilder_AppendChar(&pops, 0) < 0 ? -1 : pickler_try_recall(self, op, pops.data);
}

static int save_tuple(Pickler *self, PyObject *op, bool shared) {
    Py_ssize_t size = Py_SIZE(op);
    if (size == 0)
        return self->protocol ? pickler_emit(self, EMPTY_TUPLE) : pickler_emit_number(self, MARK, TUPLE, 1);
    bool marked = size > 3 || self->protocol < 2;
    if (marked)
        pickler_emit(self, MARK);
    for (Py_ssize_t i = 0; i < size; i++) {
        if (pickler_save(self, PyTuple_ITEMS(op)[i], 0) < 0)
            return -1;
    }
    int recalled = shared ? recall_tuple(self, op, marked) : 0;
    if (recalled || pickler_emit(self, marked ? TUPLE : TUPLE1 + size - 1) < 0)
        return recalled > 0 ? 0 : -1;
    return shared ? pickler_remember(self, op) : 0;
}

static int save_entry(Pickler *self, PyObject *entry, bool is_pair) {
    if (!is_pair)
        return pickler_save(self, entry, 0);
    if (!PyTuple_Check(entry) || Py_SIZE(entry) != 2)
        return PyErr_Fail(PyExc_TypeError, "dict items iterator must return 2-tuples");
    return pickler_save(self, PyTuple_ITEMS(entry)[0], 0) < 0
               ? -1
               : pickler_save(self, PyTuple_ITEMS(entry)[1], 0);
}

/* It reads one entry ahead, since a batch of one needs no mark. */
int pickler_fill(Pickler *self, PyObject *iterator, bool pairs) {
    Py_AUTO PyObject *next = PyIter_Next(iterator);
    for (int in_batch = 0; next;) {
        Py_AUTO PyObject *entry = take(next);
        bool peeks = self->protocol && in_batch == 0;
        if (peeks && (next = PyIter_Next(iterator)))
            pickler_emit(self, MARK);
        bool batched = in_batch > 0 || next;
        if (PyErr_Occurred() || save_entry(self, entry, pairs) < 0)
            return -1;
        Py_CLEAR(entry);
        if (!peeks && !(next = PyIter_Next(iterator)) && PyErr_Occurred())
            return -1;
        if (batched && ++in_batch < BATCH && next)
            continue;
        pickler_emit(self, batched ? (pairs ? SETITEMS : APPENDS) : (pairs ? SETITEM : APPEND));
        in_batch = 0;
    }
    return PyErr_Occurred() ? -1 : 0;
}

/* With no iterator to hold its keys and values, fewer of them count as shared. */
static int fill_dict(Pickler *self, PyObject *dict) {
    Py_ssize_t size = PyDict_Size(dict), position = 0;
    for (int count = BATCH; count == BATCH;) {
        if (size > 1)
            pickler_emit(self, MARK);
        PyObject *key, *value;
        for (count = 0; count < BATCH && PyDict_LendNext(dict, &position, &key, &value); count++) {
            Py_AUTO PyObject *held = Py_NewRef(value);
            if (pickler_save(self, key, key == value) < 0 || pickler_save(self, value, 1) < 0)
                return -1;
            if (PyDict_Size(dict) != size)
                return PyErr_Fail(PyExc_RuntimeError, "dictionary changed size during iteration");
        }
        if (pickler_emit(self, size > 1 ? SETITEMS : SETITEM) < 0)
            return -1;
    }
    return 0;
}

static int save_list_or_dict(Pickler *self, PyObject *op, bool shared) {
    bool is_dict = PyDict_Check(op), is_empty = (is_dict ? PyDict_Size(op) : Py_SIZE(op)) == 0;
    if (self->binary)
        pickler_emit(self, is_dict ? EMPTY_DICT : EMPTY_LIST);
    else
        pickler_emit_number(self, MARK, is_dict ? DICT : LIST, 1);
    if (PyErr_Occurred() || ((shared || !is_empty) && pickler_remember(self, op) < 0))
        return -1;
    if (is_empty)
        return 0;
    if (is_dict && self->protocol)
        return fill_dict(self, op);
    Py_AUTO PyObject *iterator =
        is_dict ? PyObject_CallMethod(op, PY_ID(iteritems), PY_NO_ARGS) : PyObject_GetIter(op);
    return iterator ? pickler_fill(self, iterator, is_dict) : -1;
}

/* With no memo, nothing else would notice a cycle. */
static int save_container(Pickler *self, PyObject *op, bool shared) {
    int (*save)(Pickler *, PyObject *, bool) =
        PyInstance_Check(op) ? pickler_save_instance : save_list_or_dict;
    if (!self->fast)
        return save(self, op, shared);
    Py_AUTO PyObject *id = self->open || (self->open = PyDict_New()) ? id_of(op) : NULL;
    if (id && PyDict_LendQuietly(self->open, id))
        return PyErr_Fail(PyExc_ValueError,
                          "fast mode: can't pickle cyclic objects including object type %s at %p",
                          Py_TYPE_NAME(op), Py_ShowAddress(op));
    if (!id || PyDict_SetItem(self->open, id, Py_None) < 0)
        return -1;
    int status = save(self, op, shared);
    PyErrState raised = PyErr_Fetch();
    PyDict_DelItem(self->open, id);
    PyErr_RestoreStealing(&raised);
    return status;
}

static int save_itself(Pickler *self, PyObject *op, bool shared);

/* 1 if the function, which may be NULL, gives an id to write in place of the object. Else 0, or -1. */
static int try_persistent(Pickler *self, PyObject *function, PyObject *op) {
    Py_AUTO PyObject *held = Py_XNewRef(function);
    Py_AUTO PyObject *id = held ? PyObject_Call(held, PY_ARGS(op)) : Py_NewRef(Py_None);
    if (!id || id == Py_None)
        return id ? 0 : -1;
    if (self->binary)
        return save_itself(self, id, Py_REFCNT(id) > 1) < 0 || pickler_emit(self, BINPERSID) < 0 ? -1 : 1;
    if (!PyString_Check(id))
        return PyErr_Fail(pickle_saving_error, "persistent id must be string");
    pickler_emit(self, PERSID);
    PyBuilder_Append(&self->out, PyString_AS_STRING(id), Py_SIZE(id));
    return PyBuilder_AppendChar(&self->out, '\n') < 0 ? -1 : 1;
}

static int save_by_type(Pickler *self, PyObject *op, bool shared) {
    bool is_long_text = PyBaseString_Check(op) && Py_SIZE(op) > 1;
    int done = is_long_text ? 0 : pickler_try_atom(self, op);
    if (!done && shared)
        done = pickler_try_recall(self, op, "");
    if (!done && is_long_text && (done = pickler_try_atom(self, op)) > 0 && shared)
        return pickler_remember(self, op);
    if (done)
        return Py_MIN(done, 0);
    if (PyTuple_CheckExact(op))
        return save_tuple(self, op, shared);
    if (PyList_CheckExact(op) || PyDict_CheckExact(op) || PyInstance_Check(op))
        return save_container(self, op, shared);
    if (PyClass_Check(op) || PyCFunction_Check(op) || Py_TYPE(op) == &PyType_Type)
        return pickler_save_global(self, op, NULL);
    /* A function with no name to be found by may still have a reducer. */
    if (PyFunction_Check(op) &&
        (pickler_save_global(self, op, NULL) == 0 || !PyErr_Catch(pickle_saving_error)))
        return PyErr_Occurred() ? -1 : 0;
    done = try_persistent(self, self->inst_persistent_id, op);
    Py_AUTO PyObject *type = Py_NewRef(Py_TYPE(op)); /* which the search for a reducer hashes */
    return done ? Py_MIN(done, 0) : pickler_save_reduced(self, op, shared);
}

static int save_itself(Pickler *self, PyObject *op, bool shared) {
    if (Py_Charge(1) < 0 || Py_EnterRecursiveCall(" while pickling an object") < 0)
        return -1;
    int status = save_by_type(self, op, shared);
    Py_LeaveRecursiveCall();
    return status;
}

int pickler_save(Pickler *self, PyObject *op, int held) {
    if (self->out.failed)
        return PyErr_Occurred() ? -1 : (PyErr_NoMemory(), -1);
    Py_AUTO PyObject *alive = Py_NewRef(op);
    int replaced = self->persistent_id ? try_persistent(self, self->persistent_id, op) : 0;
    return replaced ? Py_MIN(replaced, 0) : save_itself(self, op, Py_REFCNT(op) - 1 - held > 1);
}
