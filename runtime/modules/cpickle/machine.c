/* The stack machine that a pickle is a program for. */
#include "runtime/modules/cpickle/unpickler.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"

#define STACK(loading) ((PyObject **)(loading)->stack.data)
#define HEIGHT(loading) ((loading)->stack.size / (Py_ssize_t)sizeof(PyObject *))
#define LAST_MARK(loading) (((Py_ssize_t *)((loading)->marks.data + (loading)->marks.size))[-1])

/* NULL passes an exception on. */
static int push_stealing(Loading *loading, PyObject *op) {
    if (op && PyBuilder_Append(&loading->stack, &op, sizeof(PyObject *)) == 0)
        return 0;
    Py_XDECREF(op);
    return -1;
}

static void cut(Loading *loading, Py_ssize_t height) {
    while (HEIGHT(loading) > height) {
        loading->stack.size -= sizeof(PyObject *);
        Py_DECREF(STACK(loading)[HEIGHT(loading)]);
    }
}

static void *underflow(void) {
    return PyErr_Format(pickle_loading_error, "unpickling stack underflow");
}

static PyObject *lend_top(Loading *loading) {
    return HEIGHT(loading) ? STACK(loading)[HEIGHT(loading) - 1] : underflow();
}

/* For the `count` of pop(): all that is above the last mark, which goes too. */
enum { MARKED = -1 };

/* Moves the top of the stack into a tuple. */
static PyObject *pop(Loading *loading, Py_ssize_t count) {
    if (count == MARKED) {
        if (loading->marks.size == 0)
            return PyErr_Format(pickle_loading_error, "could not find MARK");
        count = HEIGHT(loading) - LAST_MARK(loading);
        loading->marks.size -= sizeof(Py_ssize_t);
    }
    if (count < 0 || count > HEIGHT(loading))
        return underflow();
    PyObject *items =
        count ? PyTuple_FromArray(STACK(loading) + HEIGHT(loading) - count, count) : PyTuple_New(0);
    cut(loading, HEIGHT(loading) - count);
    return items;
}

static int discard(Loading *loading, Py_ssize_t count) {
    if (count == 1 && loading->marks.size && LAST_MARK(loading) == HEIGHT(loading))
        count = MARKED;
    Py_AUTO PyObject *items = pop(loading, count);
    return items ? 0 : -1;
}

static PyObject *read_memo_key(Loading *loading, PickleOpcode opcode) {
    long number;
    if (opcode == GET || opcode == PUT)
        return loading_read_word(loading);
    int size = opcode == BINGET || opcode == BINPUT ? 1 : 4;
    return loading_read_number(loading, size, &number) < 0 ? NULL : PyInt_FromLong((uint32_t)number);
}

static int use_memo(Loading *loading, PickleOpcode opcode, bool put) {
    Py_AUTO PyObject *key = read_memo_key(loading, opcode);
    Py_AUTO PyObject *memo = Py_NewRef(loading->owner->memo);
    PyObject *value = !key ? NULL : put ? lend_top(loading) : PyDict_Lend(memo, key);
    if (value)
        return put ? PyDict_SetItem(memo, key, value) : push_stealing(loading, Py_NewRef(value));
    if (!PyErr_Occurred())
        PyErr_SetObject(pickle_bad_get, key);
    return -1;
}

static int append_items(PyObject *target, PyObject *items) {
    if (PyList_Check(target))
        return PyList_Extend(target, items);
    for (Py_ssize_t i = 0; i < Py_SIZE(items); i++) {
        Py_AUTO PyObject *result =
            PyObject_CallMethod(target, PY_ID(append), PY_ARGS(PyTuple_ITEMS(items)[i]));
        if (!result)
            return -1;
    }
    return 0;
}

static int set_pairs(PyObject *target, PyObject *items) {
    for (Py_ssize_t i = 0; i + 1 < Py_SIZE(items); i += 2) {
        if (PyObject_SetItem(target, PyTuple_ITEMS(items)[i], PyTuple_ITEMS(items)[i + 1]) < 0)
            return -1;
    }
    return 0;
}

/* The opcodes that change the object below their operands. */
static int fill(Loading *loading, PickleOpcode opcode, Py_ssize_t count) {
    Py_AUTO PyObject *items = pop(loading, count);
    PyObject *target = items ? lend_top(loading) : NULL;
    if (!target || loading->dry)
        return target ? 0 : -1;
    if (opcode == BUILD)
        return loading_set_state(target, PyTuple_ITEMS(items)[0]);
    if (opcode == APPEND || opcode == APPENDS)
        return append_items(target, items);
    return Py_SIZE(items) % 2 ? PyErr_Fail(pickle_loading_error, "odd number of items for SETITEMS")
                              : set_pairs(target, items);
}

/* The opcodes that make one object of their operands. */
static PyObject *combine(Loading *loading, PickleOpcode opcode, Py_ssize_t count) {
    Py_AUTO PyObject *items = pop(loading, count);
    if (!items)
        return NULL;
    PyObject **operands = PyTuple_ITEMS(items);
    if (opcode == LIST)
        return PySequence_List(items);
    if (opcode == DICT) {
        Py_AUTO PyObject *dict = PyDict_New();
        return dict && set_pairs(dict, items) == 0 ? take(dict) : NULL;
    }
    if (opcode == BINPERSID)
        return loading_persistent(loading, operands[0]);
    if (opcode == OBJ && Py_SIZE(items) == 0)
        return underflow();
    Py_AUTO PyObject *callable = opcode == INST ? loading_read_global(loading) : Py_NewRef(operands[0]);
    Py_AUTO PyObject *arguments = !callable         ? NULL
                                  : count == MARKED ? PyTuple_GetSlice(items, opcode == OBJ, Py_SIZE(items))
                                                    : Py_NewRef(operands[1]);
    return !arguments ? NULL : loading->dry ? Py_NewRef(Py_None) : loading_make(opcode, callable, arguments);
}

/* The result of an opcode that pushes one. */
static PyObject *produce(Loading *loading, PickleOpcode opcode) {
    switch (opcode) {
    case DUP:
        return Py_XNewRef(lend_top(loading));
    case TUPLE:
        return pop(loading, MARKED);
    case TUPLE1 ... TUPLE3:
        return pop(loading, opcode - TUPLE1 + 1);
    case LIST:
    case DICT:
    case INST:
    case OBJ:
        return combine(loading, opcode, MARKED);
    case REDUCE:
    case NEWOBJ:
        return combine(loading, opcode, 2);
    case BINPERSID:
        return combine(loading, opcode, 1);
    case PERSID: {
        Py_AUTO PyObject *id = loading_read_word(loading);
        return id ? loading_persistent(loading, id) : NULL;
    }
    case GLOBAL:
        return loading_read_global(loading);
    case EXT1 ... EXT4:
        return loading_read_extension(loading, 1 << (opcode - EXT1));
    default: {
        PyObject *literal = loading_literal(loading, opcode);
        return literal || PyErr_Occurred() ? literal
               : opcode ? PyErr_Format(pickle_loading_error, "invalid load key, '%c'.", opcode)
                        : PyErr_SetObject(PyExc_EOFError, NULL);
    }
    }
}

static int check_protocol(Loading *loading) {
    long protocol;
    if (loading_read_number(loading, 1, &protocol) < 0)
        return -1;
    return protocol <= HIGHEST_PROTOCOL
               ? 0
               : PyErr_Fail(PyExc_ValueError, "unsupported pickle protocol: %ld", protocol);
}

static int step(Loading *loading, PickleOpcode opcode) {
    switch (opcode) {
    case PROTO:
        return check_protocol(loading);
    case MARK:
        return PyBuilder_Append(&loading->marks, &(Py_ssize_t){HEIGHT(loading)}, sizeof(Py_ssize_t));
    case POP:
    case POP_MARK:
        return discard(loading, opcode == POP ? 1 : MARKED);
    case GET:
    case BINGET:
    case LONG_BINGET:
        return use_memo(loading, opcode, false);
    case PUT:
    case BINPUT:
    case LONG_BINPUT:
        return use_memo(loading, opcode, true);
    case APPEND:
    case BUILD:
        return fill(loading, opcode, 1);
    case SETITEM:
        return fill(loading, opcode, 2);
    case APPENDS:
    case SETITEMS:
        return fill(loading, opcode, MARKED);
    default:
        return push_stealing(loading, produce(loading, opcode));
    }
}

PyObject *loading_run(Loading *loading) {
    long opcode;
    while (Py_Charge(1) == 0 && loading_read_number(loading, 1, &opcode) == 0 && opcode != STOP &&
           step(loading, opcode) == 0)
        continue;
    PyObject *result = PyErr_Occurred()  ? NULL
                       : HEIGHT(loading) ? Py_NewRef(lend_top(loading))
                                         : PyErr_Format(pickle_loading_error, "bad pickle data");
    cut(loading, 0);
    PyBuilder_Discard(&loading->stack);
    PyBuilder_Discard(&loading->marks);
    Py_CLEAR(loading->chunk);
    return result;
}
