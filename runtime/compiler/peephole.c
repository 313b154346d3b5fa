/* One pass overwrites what it removes with NOPs, and a second squeezes them out. */
#include "runtime/compiler/peephole.h"

#include "runtime/compiler/opcode.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

#include <string.h>

/* CPython leaves longer code alone. */
enum { MAX_SIZE = 32700 };

typedef struct {
    uint8_t *code;
    int size;
    PyObject *constants, *names;
    uint16_t *marks; /* for each offset: first the number of jump targets up to it, then its new offset */
    int at;          /* the instruction in hand */
    int loads;       /* how many LOAD_CONSTs come straight before it */
    int none;        /* where None is among the constants, or -1 until it is needed */
} Peephole;

/* What a rule leaves at `at`. */
typedef enum { FAILED = -1, OTHER, LOADED, FOLDED, LOOK_AGAIN } Outcome;

static int size_of(uint8_t opcode) {
    return opcode < HAVE_ARGUMENT ? 1 : 3;
}

/* STOP_CODE beyond the end. */
static PyOpcode opcode_at(const Peephole *p, int at) {
    return at < p->size ? p->code[at] : STOP_CODE;
}

static int operand_at(const Peephole *p, int at) {
    return p->code[at + 1] | p->code[at + 2] << 8;
}

static int target_at(const Peephole *p, int at) {
    return PyInstruction_Target(PyInstruction_At(p->code, at));
}

static PyObject *lend_constant_at(const Peephole *p, int at) {
    return PyList_ITEMS(p->constants)[operand_at(p, at)];
}

static void put(Peephole *p, int at, PyOpcode opcode, int operand) {
    memcpy(p->code + at, (uint8_t[]){opcode, operand, operand >> 8}, 3);
}

static void erase(Peephole *p, int start, int end) {
    memset(p->code + start, NOP, end - start);
}

/* Whether no jump lands inside the span. */
static bool is_straight(const Peephole *p, int start, int end) {
    return p->marks[start] == p->marks[end - 1];
}

static bool is_plain_jump(PyOpcode opcode) {
    return py_opcodes[opcode].flow == PY_FLOW_JUMP;
}

/* Replaces the span by a load of `value`. NULL declines, or passes an exception on. */
static Outcome fold_stealing(Peephole *p, int start, int end, PyObject *value) {
    if (!value)
        return PyErr_Occurred() ? FAILED : OTHER;
    if (PyList_AppendStealing(p->constants, value) < 0)
        return FAILED;
    p->at = end - 3;
    erase(p, start, p->at);
    put(p, p->at, LOAD_CONST, Py_SIZE(p->constants) - 1);
    return FOLDED;
}

static Outcome rewrite_negated_branch(Peephole *p, int at) {
    if (opcode_at(p, at + 1) != POP_JUMP_IF_FALSE || !is_straight(p, at, at + 4))
        return OTHER;
    put(p, at, POP_JUMP_IF_TRUE, operand_at(p, at + 1));
    erase(p, at + 3, at + 4);
    return LOOK_AGAIN;
}

static Outcome rewrite_negated_comparison(Peephole *p, int at) {
    int comparison = operand_at(p, at);
    if (comparison >= PyCmp_IN && comparison <= PyCmp_IS_NOT && opcode_at(p, at + 3) == UNARY_NOT &&
        is_straight(p, at, at + 4)) {
        put(p, at, COMPARE_OP, comparison ^ 1);
        erase(p, at + 3, at + 4);
    }
    return OTHER;
}

static Outcome rewrite_none(Peephole *p, int at) {
    if (PyTuple_ITEMS(p->names)[operand_at(p, at)] != PY_ID(None))
        return OTHER;
    if (p->none < 0) {
        for (p->none = 0; p->none < Py_SIZE(p->constants) && PyList_ITEMS(p->constants)[p->none] != Py_None;)
            p->none++;
        if (p->none == Py_SIZE(p->constants) && PyList_Append(p->constants, Py_None) < 0)
            return FAILED;
    }
    put(p, at, LOAD_CONST, p->none);
    return LOADED;
}

static Outcome rewrite_constant_branch(Peephole *p, int at) {
    if (opcode_at(p, at + 3) != POP_JUMP_IF_FALSE || !is_straight(p, at, at + 6))
        return LOADED;
    int truth = PyObject_IsTrue(lend_constant_at(p, at));
    if (truth <= 0)
        return truth < 0 ? FAILED : LOADED;
    erase(p, at, at + 6);
    return OTHER;
}

static bool is_membership_test(const Peephole *p, int at) {
    return opcode_at(p, at) == COMPARE_OP &&
           (operand_at(p, at) == PyCmp_IN || operand_at(p, at) == PyCmp_NOT_IN);
}

/* A tuple of constants, or a list of them that is only searched; or a few values packed only to be unpacked.
 */
static Outcome rewrite_display(Peephole *p, int at) {
    int count = operand_at(p, at), start = at - 3 * count;
    bool is_tuple = p->code[at] == BUILD_TUPLE;
    if (count <= p->loads && (is_tuple || is_membership_test(p, at + 3)) &&
        is_straight(p, start, at + (is_tuple ? 3 : 6))) {
        PyObject *tuple = PyTuple_New(count);
        for (int i = 0; tuple && i < count; i++)
            PyTuple_ITEMS(tuple)[i] = Py_NewRef(lend_constant_at(p, start + 3 * i));
        return fold_stealing(p, start, at + 3, tuple);
    }
    if (count >= 1 && count <= 3 && opcode_at(p, at + 3) == UNPACK_SEQUENCE &&
        operand_at(p, at + 3) == count && is_straight(p, at, at + 6)) {
        static const uint8_t reversals[][2] = {{NOP, NOP}, {ROT_TWO, NOP}, {ROT_THREE, ROT_TWO}};
        erase(p, at, at + 6);
        memcpy(p->code + at, reversals[count - 1], 2);
    }
    return OTHER;
}

static Outcome rewrite_unary(Peephole *p, int at) {
    if (p->loads < 1 || !is_straight(p, at - 3, at + 1))
        return OTHER;
    return fold_stealing(p, at - 3, at + 1, PyFold_Unary(p->code[at], lend_constant_at(p, at - 3)));
}

static Outcome rewrite_binary(Peephole *p, int at) {
    if (p->loads < 2 || !is_straight(p, at - 6, at + 1))
        return OTHER;
    return fold_stealing(
        p, at - 6, at + 1,
        PyFold_Binary(p->code[at], lend_constant_at(p, at - 6), lend_constant_at(p, at - 3)));
}

static bool jumps_if_true(PyOpcode opcode) {
    return opcode == POP_JUMP_IF_TRUE || opcode == JUMP_IF_TRUE_OR_POP;
}

static Outcome rewrite_jump(Peephole *p, int at) {
    int target = target_at(p, at);
    PyOpcode opcode = p->code[at], next = p->code[target];
    PyFlow next_flow = py_opcodes[next].flow;
    if (py_opcodes[opcode].flow == PY_FLOW_BRANCH_KEEPING &&
        (next_flow == PY_FLOW_BRANCH || next_flow == PY_FLOW_BRANCH_KEEPING)) {
        /* The second branch tests the same value, so its way is known. */
        if (jumps_if_true(opcode) == jumps_if_true(next))
            put(p, at, next, target_at(p, target));
        else
            put(p, at, jumps_if_true(opcode) ? POP_JUMP_IF_TRUE : POP_JUMP_IF_FALSE, target + 3);
        return LOOK_AGAIN;
    }
    if (is_plain_jump(opcode) && next == RETURN_VALUE) {
        p->code[at] = RETURN_VALUE;
        erase(p, at + 1, at + 3);
    } else if (is_plain_jump(next)) {
        opcode = opcode == JUMP_FORWARD ? JUMP_ABSOLUTE : opcode;
        int operand = target_at(p, target) - (py_opcodes[opcode].operand == PY_OPERAND_RELATIVE ? at + 3 : 0);
        if (operand >= 0)
            put(p, at, opcode, operand);
    }
    return OTHER;
}

/* CPython takes any byte four on that looks like a return for one, even the first half of an operand. That is
 * harmless, and copied, unless the half left over would swallow the instructions after it. */
static bool is_return_after(const Peephole *p, int at) {
    int start = at + 1;
    while (start + size_of(p->code[start]) <= at + 4)
        start += size_of(p->code[start]);
    return p->code[at + 4] == RETURN_VALUE && (start != at + 3 || p->code[at + 5] < HAVE_ARGUMENT);
}

static Outcome rewrite_after_return(Peephole *p, int at) {
    if (at + 4 >= p->size)
        return OTHER;
    if (is_return_after(p, at) && is_straight(p, at, at + 5))
        erase(p, at + 1, at + 5);
    else if (is_plain_jump(p->code[at + 1]) && is_straight(p, at, at + 4))
        erase(p, at + 1, at + 4);
    return OTHER;
}

static Outcome rewrite(Peephole *p, int at) {
    PyOpcode opcode = p->code[at];
    switch (opcode) {
    case UNARY_NOT:
        return rewrite_negated_branch(p, at);
    case COMPARE_OP:
        return rewrite_negated_comparison(p, at);
    case LOAD_NAME:
    case LOAD_GLOBAL:
        return rewrite_none(p, at);
    case LOAD_CONST:
        return rewrite_constant_branch(p, at);
    case BUILD_TUPLE:
    case BUILD_LIST:
        return rewrite_display(p, at);
    case UNARY_NEGATIVE:
    case UNARY_CONVERT:
    case UNARY_INVERT:
        return rewrite_unary(p, at);
    case RETURN_VALUE:
        return rewrite_after_return(p, at);
    default:
        return PyOpcode_HasTarget(opcode) ? rewrite_jump(p, at)
               : opcode < HAVE_ARGUMENT   ? rewrite_binary(p, at)
                                          : OTHER;
    }
}

/* Returns false for code with wide operands, which the rules do not handle. */
static bool mark_targets(Peephole *p) {
    for (int at = 0; at < p->size; at += size_of(p->code[at])) {
        if (p->code[at] == EXTENDED_ARG)
            return false;
        if (PyOpcode_HasTarget(p->code[at]))
            p->marks[target_at(p, at)] = 1;
    }
    for (int at = 1; at < p->size; at++)
        p->marks[at] += p->marks[at - 1];
    return true;
}

/* Returns the new size. */
static int squeeze(Peephole *p, PyBuilder *lines) {
    int size = 0;
    for (int at = 0; at < p->size; at++) {
        p->marks[at] = size;
        if (p->code[at] == NOP)
            continue;
        size += size_of(p->code[at]);
        at += size_of(p->code[at]) - 1;
    }
    uint8_t *steps = (uint8_t *)lines->data;
    for (int i = 0, offset = 0; i < lines->size; i += 2) {
        int previous = offset;
        offset += steps[i];
        steps[i] = p->marks[offset] - p->marks[previous];
    }
    for (int at = 0, next; at < p->size; at = next) {
        PyOpcode opcode = p->code[at];
        int to = p->marks[at];
        next = at + size_of(opcode);
        if (PyOpcode_HasTarget(opcode))
            put(p, to, opcode,
                p->marks[target_at(p, at)] -
                    (py_opcodes[opcode].operand == PY_OPERAND_RELATIVE ? to + 3 : 0));
        else if (opcode >= HAVE_ARGUMENT)
            put(p, to, opcode, operand_at(p, at));
        else if (opcode != NOP)
            p->code[to] = opcode;
    }
    return size;
}

bool py_peephole_off;

int PyPeephole_Optimize(PyBuilder *code, PyBuilder *lines, PyObject *constants, PyObject *names) {
    /* A step of 255 may be part of a longer one, which could end inside an instruction. */
    if (py_peephole_off || code->size > MAX_SIZE || code->data[code->size - 1] != RETURN_VALUE ||
        (lines->size > 0 && memchr(lines->data, UINT8_MAX, lines->size)))
        return 0;
    Py_AUTO_MEM uint16_t *marks = PyMem_Calloc(code->size, sizeof *marks);
    if (!marks)
        return -1;
    Peephole p = {(uint8_t *)code->data, code->size, constants, names, marks, .none = -1};
    if (!mark_targets(&p))
        return 0;
    while (p.at < p.size) {
        Outcome outcome = rewrite(&p, p.at);
        if (outcome == FAILED || (outcome == LOOK_AGAIN && Py_Charge(1) < 0))
            return -1;
        p.loads = outcome == LOADED ? p.loads + 1 : outcome == FOLDED;
        if (outcome != LOOK_AGAIN)
            p.at += size_of(p.code[p.at]);
    }
    code->size = squeeze(&p, lines);
    return 0;
}
