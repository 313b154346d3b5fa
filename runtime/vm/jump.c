/* A debugger's jump: assigning f_lineno from a trace function. */
#include "runtime/compiler/verify.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/program.h"

static int refuse(const char *why) {
    return PyErr_Fail(PyExc_ValueError, "%s", why);
}

static int check_moment(PyFrameObject *frame) {
    if (!frame->f_op)
        return refuse("can't jump from the 'call' trace event of a new frame");
    if (!frame->f_trace)
        return refuse("f_lineno can only be set by a trace function");
    return frame->f_stacktop ? 0 : refuse("can only jump from a 'line' trace event");
}

/* The op that starts the line, or the next line that has code; `*line` becomes that one. */
static PyOp *find_line(PyFrameObject *frame, long *line) {
    PyCodeObject *code = frame->f_code;
    PyProgram *program = PyFrame_LendProgram(frame);
    if (*line < code->co_firstlineno)
        return PyErr_Format(PyExc_ValueError, "line %ld comes before the current code block", *line);
    const uint8_t *table = (const uint8_t *)PyString_AS_STRING(code->co_lnotab);
    long offset = 0, reached = code->co_firstlineno;
    for (Py_ssize_t i = 0; reached < *line && i + 1 < Py_SIZE(code->co_lnotab); i += 2) {
        offset += table[i];
        reached += table[i + 1];
    }
    PyOp *op = PyProgram_OpAt(program, offset);
    if (reached < *line || op == program->ops + program->count)
        return PyErr_Format(PyExc_ValueError, "line %ld comes after the current code block", *line);
    *line = reached;
    return op;
}

static bool opens_block(const PyOp *op) {
    return py_opcodes[op->opcode].flow == PY_FLOW_SETUP;
}

/* The op that set up the innermost `finally` clause that `place` lies in, or NULL. */
static const PyOp *enclosing_finally(const PyProgram *program, const PyOp *place) {
    struct {
        const PyOp *setup;
        bool in_clause;
    } blocks[CO_MAXBLOCKS];
    int depth = 0;
    for (const PyOp *op = program->ops; op <= place; op++) {
        PyOpcode innermost = depth ? blocks[depth - 1].setup->opcode : NOP;
        bool has_clause = innermost == SETUP_FINALLY || innermost == SETUP_WITH;
        if (opens_block(op) && depth < CO_MAXBLOCKS) {
            blocks[depth].setup = op;
            blocks[depth++].in_clause = false;
        } else if (op->opcode == POP_BLOCK && has_clause) {
            blocks[depth - 1].in_clause = true;
        } else if ((op->opcode == POP_BLOCK && depth) ||
                   (op->opcode == END_FINALLY && has_clause && blocks[depth - 1].in_clause)) {
            depth--;
        } else if (op->opcode == END_FINALLY && has_clause) {
            Py_KNOWN_DIFFERENCE(jump_past_nested_except);
        }
    }
    while (depth > 0 && !blocks[depth - 1].in_clause)
        depth--;
    return depth ? blocks[depth - 1].setup : NULL;
}

static int check_places(PyFrameObject *frame, const PyOp *from, const PyOp *to) {
    PyProgram *program = PyFrame_LendProgram(frame);
    if (from->opcode == YIELD_VALUE)
        return refuse("can't jump from a yield statement");
    if (to->opcode == DUP_TOP || to->opcode == POP_TOP)
        return refuse("can't jump to 'except' line as there's no exception");
    if (Py_Charge(program->count) < 0)
        return -1;
    if (enclosing_finally(program, from) != enclosing_finally(program, to))
        return refuse("can't jump into or out of a 'finally' block");
    return 0;
}

/* Nothing is released until the frame is whole again, since a finaliser may jump too. */
static int move(PyFrameObject *frame, PyOp *to, PyJumpPlan plan) {
    int depth = frame->f_iblock - plan.blocks;
    PyObject **top = plan.blocks ? frame->f_valuestack + frame->f_blockstack[depth].b_level
                                 : frame->f_stacktop - frame->f_op->open_calls;
    top -= plan.values;
    Py_AUTO PyObject *dropped = PyTuple_New(frame->f_stacktop - top);
    if (!dropped)
        return -1;
    /* The target is in no method call, so it must not find the NULL of one. */
    for (PyObject **slot = frame->f_valuestack; slot < frame->f_stacktop; slot++) {
        *slot = *slot ? *slot : Py_NewRef(Py_None);
        if (slot >= top)
            PyTuple_ITEMS(dropped)[slot - top] = *slot;
    }
    frame->f_stacktop = top;
    frame->f_iblock = depth;
    frame->f_op = to;
    return 0;
}

int PyFrame_SetLineNumber(PyFrameObject *frame, PyObject *value) {
    if (!value) {
        Py_Flag(PY_FLAG_RELEASE); /* earlier releases of CPython crash */
        return PyErr_Fail(PyExc_AttributeError, "cannot delete attribute");
    }
    if (!PyInt_Check(value))
        return refuse("lineno must be an integer");
    long line = (int)PyInt_AS_LONG(value); /* CPython keeps only these bits */
    PyOp *from = frame->f_op, *to = check_moment(frame) < 0 ? NULL : find_line(frame, &line);
    if (!to || check_places(frame, from, to) < 0)
        return -1;
    PyJumpPlan plan;
    int possible = to->open_calls ? 0 : PyCode_PlanJump(frame->f_code, from->offset, to->offset, &plan);
    if (possible <= 0)
        return possible < 0 ? -1 : refuse("can't jump into the middle of a block");
    frame->f_lineno = (int)line;
    return move(frame, to, plan);
}
