#include "fuzz/targets/refcount/graph.h"

#include "fuzz/targets/operations.h"
#include "fuzz/targets/prelude.h"
#include "fuzz/targets/refcount/shadow.h"
#include "fuzz/targets/support/watch.h"
#include "fuzz/targets/target.h"
#include "runtime/core/gc.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/weakref.h"

/* The codes below KIND_CODES each make one of these, with the prelude's function of that name. */
enum { KIND_CODES = 32 };
static const Kind kinds[] = {
    {"an_int"},
    {"a_float"},
    {"a_str"},
    {"a_tuple", 2},
    {"a_list", 2, LINKS_ITEMS},
    {"a_dict", 2, LINKS_KEYS},
    {"Instance", 2, LINKS_ATTRIBUTES},
    {"Slotted", 2, LINKS_ATTRIBUTES},
    {"Classic", 2, LINKS_ATTRIBUTES},
    {"Mortal", 2, LINKS_ATTRIBUTES, true},
    {"ClassicMortal", 2, LINKS_ATTRIBUTES, true},
    {"MortalList", 2, LINKS_ITEMS, true},
    {"a_closure", 2},
    {"with_defaults", 2},
    {"a_method", 1},
    {"a_generator", 2},
    {"a_guarded_generator", 2, LINKS_FIXED, true},
    {"an_iterator", 2},
    {"a_view", 2},
    {"a_slice", 2},
    {"an_exception", 2},
};

typedef struct Operands Operands;

typedef struct {
    const char *text; /* A, B and C are the variables, F the function, P a place, Z the last byte */
    void (*perform)(const Operands *operands);
    const char *function; /* of the prelude */
} Meaning;

/* The objects are held while the operation lasts, since a finaliser may assign to the variables. */
struct Operands {
    const uint8_t *bytes;
    const char *function;
    PyObject *a, *b, *c;
    Node *a_node, *b_node, *c_node;
};

Graph graph;
static PyObject *variables[ROOTS] PY_ROOT, *names PY_ROOT;

bool graph_is_over(void) {
    return Py_IsStopped() || py_flags & PY_FLAG_RECURSION;
}

void graph_expect(bool holds, const char *cause) {
    if (!holds && !graph_is_over())
        target_finding("shadow model", cause, NULL);
}

void graph_assign(uint8_t variable, PyObject *object) {
    graph.collected = false;
    shadow.roots[variable % ROOTS] = shadow_find(object);
    Py_STEAL_INTO(variables[variable % ROOTS], Py_NewRef(object));
}

static void assign_result(const Operands *operands, PyObject *object, const Node *expected,
                          const char *cause) {
    graph_expect(object && shadow_find(object) == expected && (expected || object == Py_None), cause);
    if (object)
        graph_assign(operands->bytes[1], object);
}

static PyObject *call_prelude(const char *function, const PyArgs *args) {
    Py_AUTO PyObject *name = PyString_FromString(function);
    Py_AUTO PyObject *callable = name ? Py_NewRef(PyDict_Lend(names, name)) : NULL;
    return callable ? PyObject_Call(callable, args) : NULL;
}

static void assign_new(const Operands *operands, Node *node, PyObject *object) {
    shadow_bind(node, object);
    node->places[0] = node->kind->holds > 0 ? operands->b_node : NULL;
    node->places[1] = node->kind->holds > 1 ? operands->c_node : NULL;
    graph_assign(operands->bytes[1], object);
}

static void create(const Operands *operands) {
    Node *node = shadow_add(&kinds[operation_code(operands->bytes)]);
    if (!node)
        return;
    Py_AUTO PyObject *number = PyInt_FromLong(node - shadow.nodes);
    Py_AUTO PyObject *object = call_prelude(node->kind->name, PY_ARGS(operands->b, operands->c, number));
    graph_expect(object, "a maker raised");
    if (object)
        assign_new(operands, node, object);
}

static void copy(const Operands *operands) {
    graph_assign(operands->bytes[1], operands->b);
}

static void drop(const Operands *operands) {
    graph_assign(operands->bytes[1], Py_None);
}

static int place_of(const Operands *operands) {
    return operands->bytes[3] % PLACES;
}

static PyObject *key_of(const Node *node, int place) {
    return node->kind->links == LINKS_ATTRIBUTES ? Py_NewRef(place ? PY_ID(b) : PY_ID(a))
                                                 : PyInt_FromLong(place);
}

/* NULL deletes, where the place can be left empty. */
static void store(const Operands *operands, PyObject *value, Node *value_node) {
    Node *node = operands->a_node;
    if (!node || node->kind->links == LINKS_FIXED)
        return;
    Node *old = Py_Exchange(&node->places[place_of(operands)], value_node);
    if (!value && (!old || node->kind->links == LINKS_ITEMS))
        value = Py_None;
    graph.collected = false;
    Py_AUTO PyObject *key = key_of(node, place_of(operands));
    graph_expect((node->kind->links == LINKS_ATTRIBUTES ? PyObject_SetAttr
                                                        : PyObject_SetItem)(operands->a, key, value) == 0,
                 "a link could not be changed");
}

static void add_link(const Operands *operands) {
    store(operands, operands->b, operands->b_node);
}

static void remove_link(const Operands *operands) {
    store(operands, NULL, NULL);
}

static void follow(const Operands *operands) {
    const Node *node = operands->b_node;
    if (!node || node->kind->links == LINKS_FIXED || !node->places[place_of(operands)])
        return;
    Py_AUTO PyObject *key = key_of(node, place_of(operands));
    Py_AUTO PyObject *value =
        (node->kind->links == LINKS_ATTRIBUTES ? PyObject_GetAttr : PyObject_GetItem)(operands->b, key);
    assign_result(operands, value, node->places[place_of(operands)], "a link leads elsewhere");
}

static void call(const Operands *operands) {
    Py_AUTO PyObject *result = call_prelude(operands->function, PY_ARGS(operands->b, operands->c));
    assign_result(operands, result, operands->b_node, "a call gave the wrong object");
}

/* Inside a finaliser the traceback is not kept, since it would hold that frame too. */
static void call_failing(const Operands *operands) {
    static const Kind traceback = {"a_traceback", 2};
    Py_AUTO PyObject *result = call_prelude(operands->function, PY_ARGS(operands->b, operands->c));
    Py_AUTO_ERROR error = PyErr_Fetch();
    graph_expect(!result && error.traceback, "a call did not raise");
    Node *node = error.traceback && !graph.depth ? shadow_add(&traceback) : NULL;
    if (node)
        assign_new(operands, node, error.traceback);
}

static void intern(const Operands *operands) {
    if (!PyString_Check(operands->b))
        return;
    Py_AUTO PyObject *twin = Py_NewRef(operands->b);
    if (PyString_InternInPlace(&twin) < 0)
        return;
    Node *node = shadow_find(twin);
    graph_expect(node && (node == operands->b_node || node->interned) && PyString_Equal(twin, operands->b),
                 "intern gave a stranger");
    for (int i = 0; i < ROOTS; i++) {
        const Node *other = shadow.roots[i];
        graph_expect(!other || !other->interned || other == node || !PyString_Equal(other->object, twin),
                     "two equal strs are interned");
    }
    if (node)
        node->interned = true;
    graph_assign(operands->bytes[1], twin);
}

static void refer_weakly(const Operands *operands) {
    static const Kind weak = {"a_weak_reference"};
    if (!Py_TYPE(operands->b)->tp_weaklistoffset || shadow.count == MOST_NODES)
        return;
    PyObject *callback = operands->bytes[3] % 2 ? PyDict_Lend(names, PY_ID(on_finalise)) : NULL;
    Py_AUTO PyObject *reference =
        (operands->bytes[3] / 2 % 2 ? PyWeakref_NewProxy : PyWeakref_NewRef)(operands->b, callback);
    if (!reference)
        return;
    Node *node = shadow_find(reference);
    graph_expect(!node || (!callback && !node->calls_back && node->referent == operands->b_node),
                 "the wrong weak reference is shared");
    node = node ? node : shadow_add(&weak);
    node->referent = operands->b_node;
    node->calls_back = callback;
    assign_new(operands, node, reference);
}

static void follow_weakly(const Operands *operands) {
    PyObject *object =
        operands->b_node && operands->b_node->referent ? PyWeakref_LendObject(operands->b) : Py_None;
    if (object != Py_None)
        assign_result(operands, object, operands->b_node->referent, "a weak reference leads elsewhere");
}

static void collect(const Operands *operands) {
    int generation = operands->bytes[3] % PY_GC_GENERATIONS;
    graph.collected = generation == PY_GC_GENERATIONS - 1 && !graph.depth;
    PyGC_Collect(generation);
}

static void clear_garbage(const Operands *operands) {
    graph.collected = false;
    PyList_SetSlice(PyGC_LendGarbage(), 0, PY_SSIZE_T_MAX, NULL);
}

static void set_finaliser_plan(const Operands *operands) {
    if (operands->a_node)
        operands->a_node->plan = operands->bytes;
}

/* From KIND_CODES on. */
static const Meaning meanings[] = {
    {"A = B", copy},
    {"A = None", drop},
    {"A.P = B", add_link},
    {"del A.P", remove_link},
    {"A = B.P", follow},
    {"A = intern(B)", intern},
    {"A = weak(B, callback=Z & 1, proxy=Z & 2)", refer_weakly},
    {"A = B()  # if it is a weak reference", follow_weakly},
    {"gc.collect(Z % 3)", collect},
    {"del gc.garbage[:]", clear_garbage},
    {"will(A, return_to=B if Z & 1 else None, perform_next_line=Z & 2, then_raise=Z & 4)",
     set_finaliser_plan},
    {"A = F(B, C)", call, "by_keywords"},
    {"A = F(B, C)", call, "by_stars"},
    {"A = F(B, C)", call, "by_generator"},
    {"A = F(B, C)", call, "by_handler"},
    {"A = F(B, C)", call, "by_finally"},
    {"A = F(B, C)", call, "by_containers"},
    {"A = traceback_of(F, B, C)", call_failing, "in_raise"},
    {"A = traceback_of(F, B, C)", call_failing, "in_binding"},
    {"A = traceback_of(F, B, C)", call_failing, "in_unpacking"},
    {"A = traceback_of(F, B, C)", call_failing, "in_expression"},
};

static Meaning meaning_of(const uint8_t *bytes) {
    int code = operation_code(bytes);
    if (code < Py_COUNT(kinds))
        return (Meaning){"A = F(B, C)", create, kinds[code].name};
    return code >= KIND_CODES && code - KIND_CODES < Py_COUNT(meanings) ? meanings[code - KIND_CODES]
                                                                        : (Meaning){0};
}

void graph_perform(const uint8_t *bytes) {
    Meaning meaning = meaning_of(bytes);
    int i = bytes[1] % ROOTS, j = bytes[2] % ROOTS, k = bytes[3] % ROOTS;
    bool changes_a = meaning.perform == add_link || meaning.perform == remove_link;
    Py_AUTO PyObject *a = changes_a ? Py_NewRef(variables[i]) : NULL;
    Py_AUTO PyObject *b = Py_NewRef(variables[j]), *c = Py_NewRef(variables[k]);
    const char *kind = changes_a && shadow.roots[i] ? shadow.roots[i]->kind->name : NULL;
    if (meaning.perform &&
        (meaning.function ? watch_call(NULL, meaning.function) : watch_step(meaning.text, kind)))
        meaning.perform(
            &(Operands){bytes, meaning.function, a, b, c, shadow.roots[i], shadow.roots[j], shadow.roots[k]});
    PyErr_Clear();
}

bool graph_is_finaliser_plan(const uint8_t *bytes) {
    return meaning_of(bytes).perform == set_finaliser_plan;
}

void graph_spell(const uint8_t *bytes, Bytes *text) {
    Meaning meaning = meaning_of(bytes);
    for (const char *letter = meaning.text; letter && *letter; letter++) {
        if (*letter >= 'A' && *letter <= 'C')
            bytes_format(text, "v%d", bytes[1 + *letter - 'A'] % ROOTS);
        else if (*letter == 'F')
            bytes_format(text, "%s", meaning.function);
        else if (*letter == 'Z')
            bytes_format(text, "%d", bytes[3]);
        else
            bytes_format(text, "%c", *letter == 'P' ? 'a' + bytes[3] % PLACES : *letter);
    }
    bytes_format(text, "%s", meaning.text ? "\n" : "");
}

bool graph_load(PyMethodDef *natives) {
    return names || (names = prelude_run(natives));
}

bool graph_begin(void) {
    for (int i = 0; i < ROOTS; i++)
        variables[i] = Py_NewRef(Py_None);
    return shadow_begin();
}
