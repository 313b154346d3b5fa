#include "runtime/compiler/unit.h"

#include "runtime/objects/str.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Keeps every offset within an int. */
enum { MAX_INSTRUCTIONS = INT_MAX / 8 };

static int compare_names(const void *left, const void *right) {
    return strcmp(PyString_AS_STRING(*(PyObject *const *)left),
                  PyString_AS_STRING(*(PyObject *const *)right));
}

/* Fills `roster`, in alphabetical order, with the symbols that have this home or this flag. */
static void gather_symbols(Compiler *c, Roster *roster, Home home, int flag) {
    const Roster *symbols = &c->unit->scope->symbols;
    Py_AUTO_MEM PyObject **names = NULL;
    Py_ssize_t count = 0, capacity = 0;
    for (int i = 0; i < symbols->count && !failed(); i++) {
        const RosterEntry *symbol = &symbols->entries[i];
        if ((Symbol_Home(symbol->data) == home || symbol->data & flag) &&
            PyMem_Reserve(names, capacity, count + 1) == 0)
            names[count++] = symbol->object;
    }
    if (count > 1)
        qsort(names, count, sizeof *names, compare_names);
    for (Py_ssize_t i = 0; i < count && !failed(); i++)
        Roster_AddName(roster, c->tree, names[i]);
}

void Unit_Enter(Compiler *c, Unit *unit, const PyAst *node, PyObject *name) {
    *unit = (Unit){
        .outer = c->unit,
        .scope = Scopes_Find(&c->scopes, node),
        .name = name,
        .class_name = c->unit ? c->unit->class_name : NULL,
        .first_instruction = c->instruction_count,
        .firstlineno = c->unit ? node->lineno : 0,
    };
    c->unit = unit;
    gather_symbols(c, &unit->cells, CELL, 0);
    gather_symbols(c, &unit->frees, FREE, DEF_FREE_CLASS);
}

PyObject *Unit_Finish(Compiler *c) {
    Unit *unit = c->unit;
    if (!unit->has_returned) {
        Unit_Bind(c, Unit_NewLabel(c));
        Unit_EmitConstant(c, Py_None);
        Unit_Emit(c, RETURN_VALUE, 0);
    }
    PyObject *code = failed() ? NULL : Unit_Assemble(c);
    c->instruction_count = unit->first_instruction;
    c->unit = unit->outer;
    return code;
}

void Unit_Error(Compiler *c, const char *message) {
    if (!failed())
        PyTree_SyntaxError(c->tree, c->unit->lineno, "%s", message);
}

void Unit_Emit(Compiler *c, PyOpcode opcode, int operand) {
    if (Py_UNLIKELY(c->instruction_count == MAX_INSTRUCTIONS))
        Unit_Error(c, "program too long");
    if (failed() || PyMem_Reserve(c->instructions, c->instruction_capacity, c->instruction_count + 1) < 0)
        return;
    Unit *unit = c->unit;
    c->instructions[c->instruction_count++] =
        (Instruction){opcode, .operand = operand, .lineno = unit->line_is_new ? unit->lineno : 0};
    unit->line_is_new = false;
    unit->has_returned |= opcode == RETURN_VALUE;
}

Label Unit_NewLabel(Compiler *c) {
    if (failed() || PyMem_Reserve(c->labels, c->label_capacity, c->label_count + 1) < 0)
        return -1;
    return c->label_count++;
}

void Unit_Bind(Compiler *c, Label label) {
    Unit *unit = c->unit;
    if (failed())
        return;
    c->labels[label] = c->instruction_count;
    unit->has_returned = false;
    /* A module takes the line of its first instruction, but not from beyond a label. */
    if (unit->firstlineno == 0 && c->instruction_count == unit->first_instruction)
        unit->firstlineno = 1;
}

int Unit_AddConstant(Compiler *c, PyObject *constant) {
    return failed() ? -1 : Roster_AddConstant(&c->unit->constants, c->tree, constant);
}

void Unit_EmitConstant(Compiler *c, PyObject *constant) {
    Unit_Emit(c, LOAD_CONST, Unit_AddConstant(c, constant));
}

void Unit_EmitConstantStealing(Compiler *c, PyObject *constant) {
    Unit_EmitConstant(c, PyTree_StealAndLend(c->tree, constant));
}

void Unit_EmitExactName(Compiler *c, PyOpcode opcode, PyObject *name) {
    if (!failed())
        Unit_Emit(c, opcode, Roster_AddName(&c->unit->names, c->tree, name));
}

void Unit_EmitName(Compiler *c, PyOpcode opcode, PyObject *name) {
    if (!failed())
        Unit_EmitExactName(c, opcode, Name_LendMangled(c->tree, c->unit->class_name, name));
}

int Unit_CellIndex(const Unit *unit, PyObject *name) {
    int index = Roster_FindName(&unit->cells, name);
    return index >= 0 ? index : unit->cells.count + Roster_FindName(&unit->frees, name);
}

void Unit_EmitVariable(Compiler *c, PyObject *name, PyAstKind context) {
    /* In the order of AST_Load, AST_Store and AST_Del. */
    static const uint8_t fast[] = {LOAD_FAST, STORE_FAST, DELETE_FAST},
                         global[] = {LOAD_GLOBAL, STORE_GLOBAL, DELETE_GLOBAL},
                         by_name[] = {LOAD_NAME, STORE_NAME, DELETE_NAME};
    Scope *scope = c->unit->scope;
    PyObject *mangled = failed() ? NULL : Name_LendMangled(c->tree, c->unit->class_name, name);
    if (!mangled)
        return;
    Home home = Symbol_Home(Scope_Flags(scope, mangled));
    bool in_cell = home == CELL || home == FREE, is_fast = home == LOCAL && scope->type == TYPE_FUNCTION;
    bool is_global = home == GLOBAL_EXPLICIT ||
                     (home == GLOBAL_IMPLICIT && scope->type == TYPE_FUNCTION && !scope->unoptimized);
    if (in_cell && context == AST_Del)
        PyErr_Format(PyExc_SyntaxError, "can not delete variable '%s' referenced in nested scope",
                     PyString_AS_STRING(name));
    else if (in_cell)
        Unit_Emit(c, context == AST_Load ? LOAD_DEREF : STORE_DEREF, Unit_CellIndex(c->unit, mangled));
    else if (is_fast)
        Unit_Emit(c, fast[context - AST_Load], Roster_AddName(&scope->locals, c->tree, mangled));
    else
        Unit_EmitExactName(c, (is_global ? global : by_name)[context - AST_Load], mangled);
}
