/* The shadow of an object graph: who should hold whom, in plain numbers.
 *
 * It does not predict when objects die, which would repeat the runtime's own rules for finalisers. It learns
 * the deaths from the ledger, and then demands that every count is the number of holders that are left. */
#pragma once

#include "runtime/core/object.h"

enum { ROOTS = 8, PLACES = 2, MOST_NODES = 96 };

typedef enum { LINKS_FIXED, LINKS_ITEMS, LINKS_KEYS, LINKS_ATTRIBUTES } Links;

typedef struct {
    const char *name;
    int holds; /* how many of its maker's two operands */
    Links links;
    bool has_finaliser;
} Kind;

typedef struct Node {
    const Kind *kind;
    PyObject *object; /* not counted; NULL until it is made, and once it is known to be dead */
    const void *address;
    long serial;
    struct Node *places[PLACES];
    struct Node *referent; /* of a weak reference */
    bool calls_back, interned;
    int finaliser_calls,
        resurrections;   /* calls of its finaliser or callback, and those that brought it back */
    const uint8_t *plan; /* the operation that says what the next of them does, or NULL */
} Node;

/* None has no node, so NULL stands for it. */
typedef struct {
    Node nodes[MOST_NODES];
    int count;
    Node *roots[ROOTS];
} Shadow;

extern Shadow shadow;

/* Every node must be made after this. Returns false if memory ran out. */
bool shadow_begin(void);
/* A node for an object that is about to be made. NULL if there is no room. */
Node *shadow_add(const Kind *kind);
void shadow_bind(Node *node, PyObject *object);
Node *shadow_find(PyObject *object);

/* Between operations: reports a count that is not the model's, an object that was freed too soon, and a
 * finaliser or weak reference that misbehaved. `collected` says that no garbage may be left. */
void shadow_verify(bool collected);
