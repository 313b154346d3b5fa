#include "runtime/core/borrow.h"

#include "runtime/core/errors.h"
#include "runtime/core/gc.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/cell.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/enumerate.h"
#include "runtime/objects/function.h"
#include "runtime/objects/module.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"

#include <stdlib.h>
#include <string.h>

enum { CHAIN_BITS = 14, CHECKS_PER_CHAIN = 6 };
/* The objects that a run may walk. One with no limits has the library, and so far more of them. */
enum { LIMITED_WALK = 1000000, UNLIMITED_WALK = 10000000 };
/* An object with more lasting holders than this counts as held, and so do a call's later arguments. */
enum { MOST_HOLDERS = 16, CHECKED_ARGUMENTS = 4 };
/* How far a tuple is searched for an item that can run code. */
enum { TUPLE_DEPTH = 3, TUPLE_ITEMS = 4 };

extern PyTypeObject PySeqIter_Type, PyCallIter_Type;

bool (*py_borrow_handler)(uint64_t chain);
static bool is_on;
static uint64_t last_chain;
/* Indexed by a hash of the chain of callers. */
static uint8_t checks_made[1 << CHAIN_BITS];
static long objects_walked;

PY_UNTRACED void PyBorrow_Enable(bool wanted) {
    is_on = wanted && !getenv("PY27_NO_BORROW_CHECK");
}

PY_UNTRACED static void renew_budget(void);
PY_HOOK(PY_AT_RESET, renew_budget) {
    if (objects_walked)
        memset(checks_made, 0, sizeof checks_made);
    objects_walked = 0;
}

typedef struct {
    PyObject *wanted;
    Py_ssize_t count;
} Tally;

/* Most of the check's time goes on these. */
#define HOT PY_UNTRACED __attribute__((no_sanitize("address", "undefined")))

HOT static void add_up(PyObject *op, void *tally) {
    ((Tally *)tally)->count += op == ((Tally *)tally)->wanted;
}

/* The references from `holder` to `op`, among the fields that `type` knows of. Most fields are in dicts and
 * tuples, whose traversal is slow under sanitizers. */
HOT static Py_ssize_t count_references(PyTypeObject *type, PyObject *holder, PyObject *op) {
    Tally tally = {op};
    if (type == &PyDict_Type) {
        const PyDictObject *dict = (PyDictObject *)holder;
        for (Py_ssize_t i = 0; i <= dict->ma_mask; i++)
            tally.count += (dict->ma_table[i].me_key == op) + (dict->ma_table[i].me_value == op);
    } else if (type == &PyTuple_Type) {
        for (Py_ssize_t i = 0; i < Py_SIZE(holder); i++)
            tally.count += PyTuple_ITEMS(holder)[i] == op;
    } else if (type->tp_traverse) {
        type->tp_traverse(holder, add_up, &tally);
    }
    return tally.count;
}

/* __init__ can be called again, and the mutable containers all have one. The others here have fields that can
 * be assigned, or let go of their source when it ends. */
PY_UNTRACED static bool has_changing_fields(const PyTypeObject *type) {
    return (type->tp_init && type->tp_init != PyBaseObject_Type.tp_init) || type == &PyCell_Type ||
           type == &PyClass_Type || type == &PyInstance_Type || type == &PySeqIter_Type ||
           type == &PyCallIter_Type || type == &PyReversed_Type;
}

PY_UNTRACED static bool has_dict_setter(const PyTypeObject *type) {
    for (; type; type = type->tp_base) {
        for (const PyGetSetDef *getset = type->tp_getset; getset && getset->name; getset++) {
            if (strcmp(getset->name, "__dict__") == 0)
                return getset->set;
        }
    }
    return false;
}

/* Whether `holder`, which refers to `op`, does so for as long as it lives. What a class adds to an instance
 * can all be assigned: its __dict__, __slots__ and __class__. */
PY_UNTRACED static bool holds_for_life(PyObject *holder, PyObject *op) {
    PyTypeObject *type = PyType_StaticBase(Py_TYPE(holder));
    if (type == &PyFunction_Type) {
        const PyFunctionObject *function = (PyFunctionObject *)holder;
        return op == function->func_globals || op == function->func_closure;
    }
    if (type->tp_dictoffset > 0 && op == *(PyObject **)((char *)holder + type->tp_dictoffset))
        return type == &PyModule_Type || !has_dict_setter(type);
    return !has_changing_fields(type) && count_references(type, holder, op) > 0;
}

typedef struct {
    PyObject *lasting[MOST_HOLDERS]; /* the object, those that hold it for life, theirs, and so on */
    int count;
    PyObject *lender; /* one that refers to any of those, and can be made to let go */
} Holders;

/* Returns whether there was room. */
PY_UNTRACED static bool add_lasting(Holders *holders, PyObject *holder) {
    for (int i = 0; i < holders->count; i++) {
        if (holders->lasting[i] == holder)
            return true;
    }
    if (holders->count == MOST_HOLDERS)
        return false;
    holders->lasting[holders->count++] = holder;
    return true;
}

/* Adds those that refer to `op`, and returns whether they account for all its references. The baseline and
 * the running frames are outside the collector's generations. Most objects are native functions, which are
 * skipped to save time. */
HOT static bool gather_holders(Holders *holders, PyObject *op) {
    Py_ssize_t unexplained = Py_REFCNT(op);
    for (int i = 0; i < PY_GC_GENERATIONS; i++) {
        PyGC_Head *list = &py_gc.generations[i].objects;
        for (PyGC_Head *head = list->gc_prev; head != list; head = head->gc_prev) {
            PyObject *holder = PyGC_ObjectOf(head);
            objects_walked++;
            Py_ssize_t count = PyCFunction_Check(holder) ? 0 : count_references(Py_TYPE(holder), holder, op);
            if (!count)
                continue;
            if (!holds_for_life(holder, op))
                holders->lender = holder;
            else if (!add_lasting(holders, holder))
                return false;
            if ((unexplained -= count) == 0)
                return true;
        }
    }
    return false;
}

/* The commonest operands of the baseline, which need no walk. */
PY_UNTRACED static bool is_immortal(PyObject *op) {
    if (PyString_CheckExact(op))
        return ((PyStringObject *)op)->ob_sstate == SSTATE_INTERNED_IMMORTAL;
    return op == Py_None || (PyType_Check(op) && !PyType_IsHeap((PyTypeObject *)op));
}

/* NULL if the object is held. */
PY_UNTRACED static PyObject *find_lender(PyObject *op) {
    Holders holders = {{op}, 1};
    for (int i = 0; i < holders.count; i++) {
        if (is_immortal(holders.lasting[i]) || !gather_holders(&holders, holders.lasting[i]))
            return NULL;
    }
    return holders.lender;
}

PY_UNTRACED bool PyBorrow_IsHeld(PyObject *op) {
    return !find_lender(op);
}

/* Whether this chain of callers is to be checked once more. */
PY_UNTRACED static bool takes_turn(void) {
    PySite site;
    PySite_Capture(&site);
    uint64_t hash = 0;
    for (int i = 0; i < PY_SITE_DEPTH; i++)
        hash = (hash ^ (uintptr_t)site.callers[i]) * 0x9e3779b97f4a7c15;
    last_chain = hash;
    uint8_t *made = &checks_made[hash >> (64 - CHAIN_BITS)];
    if (*made == CHECKS_PER_CHAIN || objects_walked > (py_budget.limited ? LIMITED_WALK : UNLIMITED_WALK))
        return false;
    ++*made;
    objects_walked++;
    return true;
}

PY_UNTRACED static bool is_compound(PyObject *op) {
    return PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_HEAPTYPE);
}

/* Numbers and strings of the exact built-in types call nothing, and nor do tuples of them. */
PY_UNTRACED static bool can_run_code(PyObject *op) {
    for (int depth = 0; op && PyTuple_CheckExact(op) && depth < TUPLE_DEPTH; depth++) {
        PyObject *container = NULL;
        for (Py_ssize_t i = Py_MIN(Py_SIZE(op), TUPLE_ITEMS); i-- > 0;) {
            PyObject *item = PyTuple_ITEMS(op)[i];
            container = item && is_compound(item) ? item : container;
        }
        op = container;
    }
    return op && !PyTuple_CheckExact(op) && is_compound(op);
}

PY_UNTRACED static void require_held(PyObject *op) {
    PyObject *lender = op ? find_lender(op) : NULL;
    if (lender && !(py_borrow_handler && py_borrow_handler(last_chain)))
        Py_Fatal("unheld reference: a '%.100s' is borrowed from a '%.100s' across a call that can free it",
                 PyType_StaticBase(Py_TYPE(op))->tp_name, PyType_StaticBase(Py_TYPE(lender))->tp_name);
}

PY_UNTRACED void PyBorrow_CheckOperands(PyObject *first, PyObject *second, PyObject *third) {
    if (is_on && (can_run_code(first) || can_run_code(second) || can_run_code(third)) && takes_turn()) {
        require_held(first);
        require_held(second);
        require_held(third);
    }
}

/* Even a plain key may be compared with a hostile one, which only a running program can have put there. It is
 * not checked itself, since the dict may be a private table of strings. An old-style class is a key by its
 * identity alone. */
PY_UNTRACED void PyBorrow_CheckLookup(PyObject *dict, PyObject *key, PyObject *value) {
    if (is_on && !PyClass_Check(key) && (py_thread.frame || can_run_code(key)))
        PyBorrow_CheckOperands(dict, can_run_code(key) ? key : NULL, value);
}

PY_UNTRACED void PyBorrow_CheckCall(PyObject *callable, const PyArgs *args) {
    if (!is_on || !takes_turn())
        return;
    require_held(callable);
    for (Py_ssize_t i = 0; i < Py_MIN(args->count, CHECKED_ARGUMENTS); i++)
        require_held(args->items[i]);
    require_held(args->kwargs);
}
