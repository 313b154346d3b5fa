/* A step: one call of a table, with the bytes that give its operands. The letters of a call's form are:
 *
 *     D S L T I   the first variable, among the dicts, sets, lists, strs or iterators
 *     d s l t i   the second variable
 *     k v         the element (kind, x), and the element (z, y)
 *     K P         a list of y elements, from x on by z; the same as (element, index) pairs
 *     x y z       that byte as a signed int; 127 and -128 are the largest and the smallest
 *     :           slice(x, y, z), where 126 is None
 *     w           the str of the first kind % 4 of the bytes x, y and z
 *     b c         the lowest bit of z; the kind's byte over 4, less 1
 *     N           None */
#pragma once

#include "fuzz/targets/calls/calls.h"

/* The kinds of variable, and how many there are of each. */
#define BANKS "dslti"
enum { BANK_COUNT = sizeof BANKS - 1, BANK_SIZE = 4 };

typedef struct {
    const Call *call;
    uint8_t variables, kind, x, y, z;
    bool later; /* whether it waits, for `delay` callbacks, to run inside the next */
    uint8_t delay;
    int failing; /* 0, or which of its allocations fails */
    bool failing_on;
} Step;

enum { MOST_STEPS = 400 };

typedef struct {
    Step steps[MOST_STEPS];
    int count;
    unsigned modes; /* PyHostileMode bits */
} Steps;

void steps_read(Steps *script, CallTable table, Span input);

typedef struct {
    char kept; /* the variable that takes the result, or 0 */
    bool is_method;
    Span name;
    char operands[CALL_OPERANDS + 1];
} Form;

Form form_parse(const char *text);

/* For a variable's letter. Its bank is -1 for any other. */
typedef struct {
    int bank, index;
} Variable;

Variable step_variable(const Step *step, char letter);
/* Adds the step as a Python expression, for driver.py. */
void step_spell(const Step *step, Bytes *text);

/* These two are for the letters that are no variable. The second gives NULL if it fails. */
void operand_spell(const Step *step, char letter, Bytes *text);
PyObject *operand_make(const Step *step, char letter);

/* A built-in, or a name of keys.py. NULL if it cannot be had. */
PyObject *calls_lend_name(PyObject *name);
