/* What the dict, list and str targets share: an input is a sequence of calls on a few variables.
 *
 * A target is a table of calls. Each call is made through the C interface, and then judged three ways: by the
 * invariants of its operands, by a model, and by what the reference prints for the same call. A model keeps
 * no state: it gets the operands as they were, and says what should have come of them.
 *
 * An input can also put a call off until a Key is next hashed, compared or freed, or fail an allocation. From
 * then on nothing says what is right, and only the invariants, the sanitizers and the leak check judge.
 * docs/targets.md has the format. */
#pragma once

#include "fuzz/targets/calls/contents.h"
#include "fuzz/targets/target.h"

/* A method's receiver counts. */
enum { CALL_OPERANDS = 4 };

typedef struct {
    Contents operands[CALL_OPERANDS]; /* the model changes the first as the call should */
    const Contents *actual;           /* the result, for a call that has several right ones */
    /* The model sets one of these three, or none for a call that returns None. */
    PyObject *error;
    Entry answer;   /* the result as a whole */
    Contents parts; /* what the result holds */
    bool any_order; /* of those parts, and of the first operand; a dict's or set's never counts */
} Model;

/* For a model's function. */
#define SELF (&model->operands[0])
#define OTHER (&model->operands[1])
#define ITEM(operand) (model->operands[operand].whole.key)
#define NUMBER(operand) (ITEM(operand).number)

typedef struct {
    /* "[VARIABLE = ][VARIABLE.]name(OPERAND, ...)", where each variable and operand is a letter: see step.h.
     */
    const char *form;
    void (*model)(Model *model); /* NULL leaves the call to the reference */
} Call;

/* A call's place in the table is its code, so a new one goes at the end. */
typedef struct {
    const Call *calls;
    int count;
} CallTable;

extern const char fuzz_targets_calls_keys_py[], fuzz_targets_calls_driver_py[];

void calls_run(CallTable table, Span input);
void calls_run_quickly(CallTable table, Span input);
bool calls_load_prelude(void);
/* Adds a Python program that makes the same calls. */
void calls_describe(CallTable table, Span input, Bytes *text);

/* The codes from here on mean the same in every table. */
enum { CALL_CODES = 56 };

#define CALLS_TARGET(name, calls)                                                                            \
    _Static_assert(Py_COUNT(calls) <= CALL_CODES, "the later codes are taken");                              \
    static void run(Span input) {                                                                            \
        calls_run((CallTable){calls, Py_COUNT(calls)}, input);                                               \
    }                                                                                                        \
    static void run_quickly(Span input) {                                                                    \
        calls_run_quickly((CallTable){calls, Py_COUNT(calls)}, input);                                       \
    }                                                                                                        \
    static void describe(Span input, Bytes *text) {                                                          \
        calls_describe((CallTable){calls, Py_COUNT(calls)}, input, text);                                    \
    }                                                                                                        \
    FUZZ_TARGET(name, run, describe, .prelude = fuzz_targets_calls_keys_py, .drives_py27 = true,             \
                .quick = {run_quickly, fuzz_targets_calls_keys_py, fuzz_targets_calls_driver_py,             \
                          calls_load_prelude})
