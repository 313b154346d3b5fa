/* The instruction set, all of it drawn from opcodes.def. An instruction is one byte, and from HAVE_ARGUMENT
 * on a 16-bit operand too, which an EXTENDED_ARG in front widens to 32 bits. */
#pragma once

#include "runtime/core/base.h"

typedef enum {
#define PY_OPCODE(name, number, operand, pops, pushes, flow) name = number,
#include "runtime/compiler/opcodes.def"
#undef PY_OPCODE
} PyOpcode;

enum { HAVE_ARGUMENT = 90 };

typedef enum {
    PY_OPERAND_NONE,
    PY_OPERAND_COUNT,
    PY_OPERAND_CALL,     /* positional arguments in the low byte, keyword pairs in the next */
    PY_OPERAND_COMPARE,  /* a PyCompareOp or a PyCmp_ value */
    PY_OPERAND_CONST,    /* an index into co_consts */
    PY_OPERAND_NAME,     /* into co_names */
    PY_OPERAND_LOCAL,    /* into co_varnames */
    PY_OPERAND_CELL,     /* into co_cellvars followed by co_freevars */
    PY_OPERAND_RELATIVE, /* a jump, counted from the next instruction */
    PY_OPERAND_ABSOLUTE,
} PyOperand;

typedef enum {
    PY_FLOW_INVALID,        /* may not be run */
    PY_FLOW_NEXT,           /* goes on to the next instruction */
    PY_FLOW_JUMP,           /* always jumps */
    PY_FLOW_BRANCH,         /* may jump, having popped either way */
    PY_FLOW_BRANCH_KEEPING, /* may jump, and then pops nothing */
    PY_FLOW_ITERATE,        /* may jump, and then pushes nothing */
    PY_FLOW_SETUP,          /* opens a block whose handler is the target */
    PY_FLOW_LEAVE,          /* unwinds blocks */
} PyFlow;

/* The operands of COMPARE_OP that follow Py_LT to Py_GE. */
enum { PyCmp_IN = 6, PyCmp_NOT_IN, PyCmp_IS, PyCmp_IS_NOT, PyCmp_EXC_MATCH };

#define PY_CALL_VALUES(n) (((n)&0xff) + 2 * ((n) >> 8 & 0xff))

typedef struct {
    const char *name; /* NULL for a number that is no opcode */
    PyOperand operand;
    PyFlow flow;
} PyOpcodeInfo;

extern const PyOpcodeInfo py_opcodes[256];

typedef struct {
    long pops, pushes;
} PyStackUse;

PyStackUse PyOpcode_StackUse(PyOpcode opcode, long n);

static inline bool PyOpcode_HasTarget(PyOpcode opcode) {
    return py_opcodes[opcode].operand >= PY_OPERAND_RELATIVE;
}

typedef struct {
    PyOpcode opcode;
    uint32_t operand;
    Py_ssize_t next; /* the offset of the following instruction */
} PyInstruction;

/* Reads the whole instruction at `offset`, with its EXTENDED_ARG. For verified code. */
static inline PyInstruction PyInstruction_At(const uint8_t *code, Py_ssize_t offset) {
    uint32_t high = 0;
    if (code[offset] == EXTENDED_ARG) {
        high = (uint32_t)(code[offset + 1] | code[offset + 2] << 8) << 16;
        offset += 3;
    }
    if (code[offset] < HAVE_ARGUMENT)
        return (PyInstruction){code[offset], 0, offset + 1};
    return (PyInstruction){code[offset], high | code[offset + 1] | code[offset + 2] << 8, offset + 3};
}

static inline Py_ssize_t PyInstruction_Target(PyInstruction instruction) {
    bool relative = py_opcodes[instruction.opcode].operand == PY_OPERAND_RELATIVE;
    return instruction.operand + (relative ? instruction.next : 0);
}
