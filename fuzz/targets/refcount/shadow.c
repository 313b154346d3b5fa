#include "fuzz/targets/refcount/shadow.h"

#include "fuzz/targets/target.h"
#include "runtime/core/gc.h"
#include "runtime/core/history.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/float.h"
#include "runtime/objects/list.h"
#include "runtime/objects/weakref.h"

Shadow shadow;
/* The ledger's records from this object's on include every live node's. */
static PyObject *landmark PY_ROOT;

#define FOR_EACH_NODE(node) for (Node *node = shadow.nodes; node < shadow.nodes + shadow.count; node++)
#define NUMBER(node) ((node)-shadow.nodes)

bool shadow_begin(void) {
    shadow = (Shadow){0};
    return PyGC_LendGarbage() && (landmark = PyFloat_FromDouble(0));
}

Node *shadow_add(const Kind *kind) {
    if (shadow.count == MOST_NODES)
        return NULL;
    shadow.nodes[shadow.count].kind = kind;
    return &shadow.nodes[shadow.count++];
}

void shadow_bind(Node *node, PyObject *object) {
    node->address = node->object = object;
    node->serial = PyRecord_Of(object)->serial;
}

/* An address may be used again, but not a serial number. */
Node *shadow_find(PyObject *object) {
    FOR_EACH_NODE(node) {
        if (node->object == object && node->serial == PyRecord_Of(object)->serial)
            return node;
    }
    return NULL;
}

static void demand(bool holds, const Node *node, const char *complaint) {
    if (holds)
        return;
    PyHistory_Print(node->address, stderr);
    Bytes cause = {0};
    bytes_format(&cause, "%s %s", node->kind->name, complaint);
    target_finding("shadow model", cause.data, NULL);
}

typedef struct {
    Py_ssize_t holders;
    bool reached;
} Tally;

static void reach(Tally *tallies, const Node *node) {
    if (!node || tallies[NUMBER(node)].reached)
        return;
    tallies[NUMBER(node)].reached = true;
    for (int i = 0; i < PLACES; i++)
        reach(tallies, node->places[i]);
}

/* A collection spares all that an object with a finaliser reaches. If it then frees that object, by breaking
 * a cycle that held it, the rest is left for the next collection, as in CPython. */
static void learn_deaths(Tally *tallies) {
    bool alive[MOST_NODES] = {0};
    for (PyRecord *record = PyRecord_Of(landmark); record->serial; record = record->next) {
        Node *node = shadow_find((PyObject *)(record + 1));
        if (node)
            alive[NUMBER(node)] = true;
    }
    FOR_EACH_NODE(node) {
        if (!node->object || alive[NUMBER(node)])
            continue;
        demand(!node->kind->has_finaliser || node->finaliser_calls, node, "was freed without its finaliser");
        node->object = NULL;
        if (node->kind->has_finaliser)
            reach(tallies, node);
    }
}

static void hold(Tally *tallies, const Node *node) {
    if (!node)
        return;
    demand(node->object, node, "was freed while something held it");
    tallies[NUMBER(node)].holders++;
}

static void count_holders(Tally *tallies) {
    for (int i = 0; i < ROOTS; i++) {
        hold(tallies, shadow.roots[i]);
        reach(tallies, shadow.roots[i]);
    }
    PyObject *garbage = PyGC_LendGarbage();
    for (Py_ssize_t i = 0; i < Py_SIZE(garbage); i++) {
        const Node *node = shadow_find(PyList_ITEMS(garbage)[i]);
        if (!node || !node->kind->has_finaliser)
            target_finding("shadow model", "gc.garbage holds an object with no finaliser", NULL);
        hold(tallies, node);
        reach(tallies, node);
    }
    FOR_EACH_NODE(node) {
        for (int i = 0; node->object && i < PLACES; i++)
            hold(tallies, node->places[i]);
    }
}

/* An object that its finaliser brought back may have lost its weak references, some without a callback. */
static void verify_weak_reference(const Node *node) {
    bool dead = PyWeakref_LendObject(node->object) == Py_None, is_resurrected = node->referent->resurrections;
    demand(dead || node->referent->object, node, "outlives its object");
    demand(!dead || !node->referent->object || is_resurrected, node, "died before its object");
    int due = dead && node->calls_back;
    demand(node->finaliser_calls == due || (is_resurrected && node->finaliser_calls < due), node,
           "calls back too often or too seldom");
}

void shadow_verify(bool collected) {
    Tally tallies[MOST_NODES] = {0};
    learn_deaths(tallies);
    count_holders(tallies);
    FOR_EACH_NODE(node) {
        if (!node->object)
            continue;
        const Tally *tally = &tallies[NUMBER(node)];
        demand(Py_REFCNT(node->object) >= tally->holders, node, "has fewer references than holders");
        demand(Py_REFCNT(node->object) <= tally->holders, node, "has more references than holders");
        demand(tally->holders > 0, node, "has no references, but was not freed");
        demand(tally->reached || !collected, node, "is garbage that a full collection left");
        if (node->referent)
            verify_weak_reference(node);
        else
            demand(node->finaliser_calls <= node->resurrections, node, "was finalised, but lives on");
        PyObject_Check(node->object);
    }
}
