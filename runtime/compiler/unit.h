/* The code generator's state. A unit is a module, class or function on its way to a code object: a flat row
 * of instructions whose jumps name labels. Inner units finish before outer ones go on, so all share one row.
 *
 * Failure is sticky: once an exception is raised, emitting does nothing and Unit_Finish gives NULL. So the
 * generator reads as the bytecode does, without a check after each line. */
#pragma once

#include "runtime/compiler/chain.h"
#include "runtime/compiler/opcode.h"
#include "runtime/compiler/scope.h"
#include "runtime/core/errors.h"
#include "runtime/objects/code.h"
#include "runtime/parser/parser.h"

/* An index into the compiler's labels. */
typedef int Label;

typedef struct {
    uint8_t opcode;
    bool extended; /* needs an EXTENDED_ARG */
    int operand;   /* a jump's Label */
    int lineno;    /* 0 unless it starts a line or a statement */
    int offset;    /* for the assembler, as is the next */
    int depth;     /* the deepest stack that a jump brings here */
} Instruction;

typedef enum { BLOCK_LOOP, BLOCK_TRY, BLOCK_FINALLY } BlockKind;

typedef struct {
    BlockKind kind;
    Label start; /* a loop's */
} Block;

typedef struct Unit {
    struct Unit *outer;
    Scope *scope;
    PyObject *name, *class_name;
    Roster constants, names, cells, frees;
    Py_ssize_t first_instruction;
    int argcount, firstlineno, lineno;
    bool line_is_new;  /* the next instruction starts a line */
    bool has_returned; /* since the last label */
    int block_count;
    Block blocks[CO_MAXBLOCKS];
} Unit;

typedef struct {
    PyTree *tree;
    PyObject *filename;
    PyFuture future;
    Scopes scopes;
    int optimize;
    bool interactive;
    Unit *unit;
    Instruction *instructions;
    int *labels; /* the index of the instruction that each stands before */
    Py_ssize_t instruction_count, instruction_capacity, label_count, label_capacity;
    Chain chain;
} Compiler;

static inline bool failed(void) {
    return Py_UNLIKELY(PyErr_Occurred());
}

/* `name` is borrowed until Unit_Finish, which must follow whatever happens. */
void Unit_Enter(Compiler *c, Unit *unit, const PyAst *node, PyObject *name);
PyObject *Unit_Finish(Compiler *c);
PyObject *Unit_Assemble(Compiler *c);
/* Raises SyntaxError at the current line, unless something has failed already. */
void Unit_Error(Compiler *c, const char *message);

void Unit_Emit(Compiler *c, PyOpcode opcode, int operand);
Label Unit_NewLabel(Compiler *c);
void Unit_Bind(Compiler *c, Label label);
/* In these NULL passes an exception on. The constant must last as long as the tree. */
int Unit_AddConstant(Compiler *c, PyObject *constant);
void Unit_EmitConstant(Compiler *c, PyObject *constant);
void Unit_EmitConstantStealing(Compiler *c, PyObject *constant);
/* For an operand in co_names. The second mangles a private name. */
void Unit_EmitExactName(Compiler *c, PyOpcode opcode, PyObject *name);
void Unit_EmitName(Compiler *c, PyOpcode opcode, PyObject *name);
/* `context` is AST_Load, AST_Store or AST_Del. */
void Unit_EmitVariable(Compiler *c, PyObject *name, PyAstKind context);
/* The operand for the cell of a mangled name, which is a cell or a free variable here. */
int Unit_CellIndex(const Unit *unit, PyObject *name);

/* Statements always start a line; expressions only if they reach a later one. */
static inline void Unit_StartLine(Compiler *c, int lineno) {
    c->unit->lineno = lineno;
    c->unit->line_is_new = true;
}

static inline void Unit_ReachLine(Compiler *c, int lineno) {
    if (lineno > c->unit->lineno)
        Unit_StartLine(c, lineno);
}

void Compile_Statement(Compiler *c, PyAst *node);
void Compile_Statements(Compiler *c, const PyAstList *nodes);
/* A statement that holds others or jumps (control.c), or that imports (import.c). */
void Compile_Control(Compiler *c, PyAst *node);
void Compile_Import(Compiler *c, const PyAst *node);
void Compile_ImportFrom(Compiler *c, const PyAst *node);

void Compile_Expression(Compiler *c, PyAst *node);
/* `node` may be NULL. Returns whether it was there. */
bool Compile_Maybe(Compiler *c, PyAst *node);
void Compile_Expressions(Compiler *c, const PyAstList *nodes);
void Compile_AugmentedAssignment(Compiler *c, const PyAst *node);

/* A module's or a class's, whose docstring goes to __doc__. */
void Compile_DocumentedBody(Compiler *c, const PyAstList *body);
void Compile_Function(Compiler *c, const PyAst *node);
void Compile_Lambda(Compiler *c, const PyAst *node);
void Compile_Class(Compiler *c, const PyAst *node);
void Compile_Comprehension(Compiler *c, const PyAst *node);
