/* Lays a unit's instructions out as bytes, with their line table and the depth of their stack. */
#include "runtime/compiler/peephole.h"
#include "runtime/compiler/unit.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

#include <limits.h>

enum { UNREACHED = INT_MIN };

typedef struct {
    Compiler *compiler;
    Instruction *first, *end;
} Row;

static Instruction *target_of(const Row *row, const Instruction *jump) {
    return &row->compiler->instructions[row->compiler->labels[jump->operand]];
}

static int size_of(const Instruction *instruction) {
    return instruction->opcode < HAVE_ARGUMENT ? 1 : instruction->extended ? 6 : 3;
}

static int final_operand(const Row *row, const Instruction *instruction) {
    if (!PyOpcode_HasTarget(instruction->opcode))
        return instruction->operand;
    bool relative = py_opcodes[instruction->opcode].operand == PY_OPERAND_RELATIVE;
    return target_of(row, instruction)->offset - (relative ? instruction->offset + size_of(instruction) : 0);
}

/* Widening one jump can push another out of range, so it repeats until none grows. Returns the size. */
static int place_instructions(const Row *row) {
    for (;;) {
        int size = 0;
        for (Instruction *at = row->first; at < row->end; at++) {
            at->offset = size;
            size += size_of(at);
        }
        bool grew = false;
        for (Instruction *at = row->first; at < row->end; at++)
            if (at->opcode >= HAVE_ARGUMENT && !at->extended && final_operand(row, at) > UINT16_MAX)
                grew = at->extended = true;
        if (!grew)
            return size;
        if (Py_Charge(size / 16) < 0)
            return -1;
    }
}

/* CPython's estimate: the longest path that takes no jump backwards. It goes on past a return, and allows
 * generously for a `with`. */
static int estimate_stack(const Row *row) {
    enum { HANDLER_VALUES = 3, WITH_VALUES = 4 };
    for (Instruction *at = row->first; at < row->end; at++)
        at->depth = UNREACHED;
    int depth = 0, deepest = 0;
    for (Instruction *at = row->first; at < row->end; at++) {
        depth = Py_MAX(depth, at->depth);
        if (depth == UNREACHED)
            continue;
        PyStackUse use = PyOpcode_StackUse(at->opcode, at->operand);
        PyFlow flow = py_opcodes[at->opcode].flow;
        int before = depth;
        depth += at->opcode == SETUP_WITH ? WITH_VALUES : use.pushes - use.pops;
        deepest = Py_MAX(deepest, depth);
        if (!PyOpcode_HasTarget(at->opcode))
            continue;
        int jumped = flow == PY_FLOW_BRANCH_KEEPING ? before : flow == PY_FLOW_ITERATE ? before - 1 : depth;
        if (at->opcode == SETUP_EXCEPT || at->opcode == SETUP_FINALLY)
            jumped += HANDLER_VALUES;
        deepest = Py_MAX(deepest, jumped);
        Instruction *target = target_of(row, at);
        target->depth = Py_MAX(target->depth, jumped);
        if (flow == PY_FLOW_JUMP)
            depth = UNREACHED;
    }
    return deepest;
}

static void write_code(const Row *row, uint8_t *out) {
    for (const Instruction *at = row->first; at < row->end; at++) {
        int operand = final_operand(row, at);
        if (at->extended) {
            *out++ = EXTENDED_ARG;
            *out++ = operand >> 16;
            *out++ = operand >> 24;
        }
        *out++ = at->opcode;
        if (at->opcode >= HAVE_ARGUMENT) {
            *out++ = operand;
            *out++ = operand >> 8;
        }
    }
}

static void add_line_step(PyBuilder *table, long bytes, long lines) {
    PyBuilder_Append(table, (uint8_t[]){bytes, lines}, 2);
}

/* Pairs of steps in bytes and in lines. A step backwards wraps around, as it does in CPython. */
static void write_lines(const Row *row, int firstlineno, PyBuilder *table) {
    long offset = 0, line = firstlineno;
    for (const Instruction *at = row->first; at < row->end && !table->failed; at++) {
        long bytes = at->offset - offset, lines = at->lineno - line;
        if (at->lineno == 0 || (bytes == 0 && lines == 0))
            continue;
        for (long full = bytes > UINT8_MAX ? bytes / UINT8_MAX : 0; full > 0; full--, bytes -= UINT8_MAX)
            add_line_step(table, UINT8_MAX, 0);
        for (long full = lines > UINT8_MAX ? lines / UINT8_MAX : 0; full > 0;
             full--, lines -= UINT8_MAX, bytes = 0)
            add_line_step(table, bytes, UINT8_MAX);
        add_line_step(table, bytes, lines);
        offset = at->offset;
        line = at->lineno;
    }
}

static int code_flags(const Compiler *c) {
    const Scope *scope = c->unit->scope;
    int flags = c->future.features | (scope->type != TYPE_MODULE ? CO_NEWLOCALS : 0);
    if (c->unit->cells.count + c->unit->frees.count == 0)
        flags |= CO_NOFREE;
    if (scope->type == TYPE_FUNCTION)
        flags |= (scope->unoptimized ? 0 : CO_OPTIMIZED) | (scope->nested ? CO_NESTED : 0) |
                 (scope->generator ? CO_GENERATOR : 0) | (scope->varargs ? CO_VARARGS : 0) |
                 (scope->varkeywords ? CO_VARKEYWORDS : 0);
    return flags;
}

PyObject *Unit_Assemble(Compiler *c) {
    Unit *unit = c->unit;
    Row row = {c, c->instructions + unit->first_instruction, c->instructions + c->instruction_count};
    int firstlineno = unit->firstlineno ? unit->firstlineno : row.first->lineno;
    int size = place_instructions(&row);
    Py_AUTO_BUILDER bytes = {0};
    Py_AUTO_BUILDER lines = {0};
    if (size < 0 || !PyBuilder_Extend(&bytes, size))
        return NULL;
    write_code(&row, (uint8_t *)bytes.data);
    write_lines(&row, firstlineno, &lines);
    Py_AUTO PyObject *pool = lines.failed ? NULL : Roster_Collect(&unit->constants, PyList_New);
    Py_AUTO PyObject *names = pool ? Roster_Collect(&unit->names, PyTuple_New) : NULL;
    if (!names || PyPeephole_Optimize(&bytes, &lines, pool, names) < 0)
        return NULL;
    Py_AUTO PyObject *code = PyBuilder_Finish(&bytes);
    Py_AUTO PyObject *lnotab = code ? PyBuilder_Finish(&lines) : NULL;
    Py_AUTO PyObject *constants = lnotab ? PyList_AsTuple(pool) : NULL;
    Py_AUTO PyObject *locals = constants ? Roster_Collect(&unit->scope->locals, PyTuple_New) : NULL;
    Py_AUTO PyObject *frees = locals ? Roster_Collect(&unit->frees, PyTuple_New) : NULL;
    Py_AUTO PyObject *cells = frees ? Roster_Collect(&unit->cells, PyTuple_New) : NULL;
    if (!cells)
        return NULL;
    return PyCode_New(&(PyCodeObject){.co_argcount = unit->argcount,
                                      .co_nlocals = Py_SIZE(locals),
                                      .co_stacksize = estimate_stack(&row),
                                      .co_flags = code_flags(c),
                                      .co_code = code,
                                      .co_consts = constants,
                                      .co_names = names,
                                      .co_varnames = locals,
                                      .co_freevars = frees,
                                      .co_cellvars = cells,
                                      .co_filename = c->filename,
                                      .co_name = unit->name,
                                      .co_firstlineno = firstlineno,
                                      .co_lnotab = lnotab});
}
