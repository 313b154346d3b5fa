#include "runtime/vm/program.h"

#include "runtime/compiler/verify.h"
#include "runtime/core/memory.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/operands.h"
#include "runtime/vm/watch.h"

/* Method calls that are nested more deeply than this make bound methods. */
enum { MAX_OPEN_CALLS = 32 };
/* Above the stack: for a frame's result, and for the reason of a transfer. */
enum { SPARE_SLOTS = 2 };

PyHandler py_watcher;

static const PyHandler handlers[256] = {
#define PY_OPCODE(name, number, operand, pops, pushes, flow) [name] = PyOp_##name,
#include "runtime/compiler/opcodes.def"
#undef PY_OPCODE
};

PyHandler PyOp_OwnHandler(const PyOp *op) {
    return op->opcode == LOAD_ATTR && op->is_method ? PyOp_load_method : handlers[op->opcode];
}

#define LENDING(name)                                                                                        \
    { PyOp_##name##_lent_1, PyOp_##name##_lent_2 }
#define OPERATOR(name) [BINARY_##name] = LENDING(BINARY_##name), [INPLACE_##name] = LENDING(BINARY_##name),
static const PyHandler lending[256][2] = {[BINARY_SUBSCR] = LENDING(BINARY_SUBSCR),
                                          [COMPARE_OP] = LENDING(compare_and_jump),
                                          PY_DIRECT_OPERATORS(OPERATOR)};

static bool is_branch(const PyOp *op) {
    return op->opcode == POP_JUMP_IF_FALSE || op->opcode == POP_JUMP_IF_TRUE;
}

/* The function that does a load together with the op that uses the value, or NULL. */
static PyHandler lending_handler(const PyOp *op) {
    if (op->opcode == LOAD_FAST && op[1].opcode == LOAD_ATTR)
        return op[1].is_method ? PyOp_load_fast_method : PyOp_load_fast_attr;
    int lent = 0;
    while (lent < 2 && (op[lent].opcode == LOAD_FAST || op[lent].opcode == LOAD_CONST))
        lent++;
    const PyOp *user = op + lent;
    return lent && (user->opcode != COMPARE_OP || is_branch(user + 1)) ? lending[user->opcode][lent - 1]
                                                                       : NULL;
}

PyHandler PyOp_FastestHandler(const PyOp *op) {
    PyHandler lender = lending_handler(op);
    if (lender)
        return lender;
    if (op->opcode == COMPARE_OP && is_branch(op + 1))
        return PyOp_compare_and_jump;
    if (op->opcode == JUMP_ABSOLUTE && op->steps && op->target->opcode == FOR_ITER)
        return PyOp_jump_to_for;
    bool load_follows = (op[1].opcode == LOAD_FAST || op[1].opcode == LOAD_CONST) && !lending_handler(op + 1);
    if (op->opcode == LOAD_FAST && load_follows)
        return PyOp_load_two;
    if (op->opcode == STORE_FAST && op[1].opcode == STORE_FAST)
        return PyOp_store_two;
    return PyOp_OwnHandler(op);
}

void PyProgram_Trace(PyProgram *program) {
    for (int i = 0; !program->traced && i < program->count; i++) {
        program->ops[i].run = PyOp_trace;
        program->ops[i].is_stored = false;
    }
    program->traced = true;
}

PyOp *PyProgram_OpAt(PyProgram *program, Py_ssize_t offset) {
    int low = 0, high = program->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (program->ops[middle].offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return &program->ops[low];
}

int PyOp_BadOperand(const PyOp *op, PyObject *value) {
    return PyErr_Fail(PyExc_SystemError, "bad bytecode: %s cannot use this '%.200s' object",
                      py_opcodes[op->opcode].name, Py_TYPE_NAME(value));
}

static bool has_cache(PyOpcode opcode) {
    return opcode == LOAD_ATTR || opcode == STORE_ATTR;
}

/* Leaves in `arg` a jump's target as an offset. */
static void read_ops(PyProgram *program, PyCodeObject *code, PyAttributeCache *caches) {
    Py_ssize_t offset = 0;
    for (PyOp *op = program->ops; op < program->ops + program->count; op++) {
        PyInstruction instruction = PyInstruction_At(PyCode_BYTES(code), offset);
        *op = (PyOp){.opcode = instruction.opcode, .arg = instruction.operand, .offset = offset};
        PyOperand operand = py_opcodes[op->opcode].operand;
        if (operand == PY_OPERAND_CONST)
            op->object = PyTuple_ITEMS(code->co_consts)[op->arg];
        else if (operand == PY_OPERAND_NAME)
            op->object = PyTuple_ITEMS(code->co_names)[op->arg];
        else if (operand == PY_OPERAND_CELL)
            op->arg += code->co_nlocals;
        else if (operand == PY_OPERAND_CALL)
            op->values = PyOpcode_StackUse(op->opcode, op->arg).pops;
        else if (PyOpcode_HasTarget(op->opcode))
            op->arg = PyInstruction_Target(instruction);
        if (has_cache(op->opcode)) {
            caches->name = op->object;
            for (int i = 0; i < Py_COUNT(caches->ways); i++)
                caches->ways[i] = (PyAttributeWay){PY_NO_VERSION};
            op->cache = caches++;
        }
        offset = instruction.next;
    }
    program->ops[program->count] = (PyOp){.opcode = STOP_CODE, .offset = offset};
}

/* Turns that offset into an index. A backward jump pays for all that it may run again. */
static void link_jumps(PyProgram *program) {
    for (PyOp *op = program->ops; op < program->ops + program->count; op++) {
        if (!PyOpcode_HasTarget(op->opcode))
            continue;
        op->target = PyProgram_OpAt(program, op->arg);
        op->target->is_target = true;
        op->arg = op->target - program->ops;
        op->steps = op->target <= op ? op - op->target + 1 : 0;
    }
}

static bool is_straight(PyOpcode opcode) {
    return py_opcodes[opcode].flow == PY_FLOW_NEXT && opcode != POP_BLOCK && opcode != END_FINALLY &&
           opcode != WITH_CLEANUP;
}

/* Pairs a LOAD_ATTR with the call of its result, if only straight code that leaves it alone lies between. */
static void find_method_calls(PyProgram *program) {
    struct {
        PyOp *load;
        long depth;
    } open[MAX_OPEN_CALLS];
    int count = 0;
    long depth = 0;
    for (PyOp *op = program->ops; op < program->ops + program->count; op++) {
        if (op->is_target || !is_straight(op->opcode))
            count = 0;
        PyStackUse use = PyOpcode_StackUse(op->opcode, op->arg);
        depth -= use.pops;
        for (; count > 0 && open[count - 1].depth >= depth; count--) {
            if (op->opcode == CALL_FUNCTION && open[count - 1].depth == depth) {
                op->is_method = open[count - 1].load->is_method = true;
                op->values++;
            }
        }
        if (op->opcode == LOAD_ATTR && count < MAX_OPEN_CALLS) {
            open[count].load = op;
            open[count++].depth = depth;
        }
        depth += use.pushes;
    }
}

/* Returns the most method calls that are open at once. */
static int choose_handlers(PyProgram *program) {
    int open = 0, most = 0;
    for (PyOp *op = program->ops; op < program->ops + program->count; op++) {
        op->run = PY_IS_CHECKED && py_watcher ? py_watcher : PyOp_FastestHandler(op);
        op->open_calls = open;
        op->is_stored = op[1].opcode == STORE_FAST;
        if (op->is_method)
            open += op->opcode == LOAD_ATTR ? 1 : -1;
        most = Py_MAX(most, open);
    }
    return most;
}

static int find_cell_arguments(PyProgram *program, PyCodeObject *code) {
    int arguments = code->co_argcount + !!(code->co_flags & CO_VARARGS) + !!(code->co_flags & CO_VARKEYWORDS);
    if (Py_Charge(Py_SIZE(code->co_cellvars) * arguments / 16) < 0)
        return -1;
    for (Py_ssize_t cell = 0; cell < Py_SIZE(code->co_cellvars); cell++) {
        int i = 0;
        while (i < arguments && PyTuple_ITEMS(code->co_varnames)[i] != PyTuple_ITEMS(code->co_cellvars)[cell])
            i++;
        program->cell_arguments[cell] = i < arguments ? i : -1;
    }
    return 0;
}

PyProgram *PyProgram_Decode(PyCodeObject *code) {
    if (PyCode_Verify(code) < 0)
        return NULL;
    size_t count = 0, cache_count = 0, cell_count = Py_SIZE(code->co_cellvars);
    for (Py_ssize_t offset = 0; offset < Py_SIZE(code->co_code); count++) {
        PyInstruction instruction = PyInstruction_At(PyCode_BYTES(code), offset);
        cache_count += has_cache(instruction.opcode);
        offset = instruction.next;
    }
    Py_AUTO_MEM PyProgram *program =
        PyMem_Malloc(sizeof(PyProgram) + (count + 1) * sizeof(PyOp) + cache_count * sizeof(PyAttributeCache) +
                     cell_count * sizeof(int));
    if (!program)
        return NULL;
    PyAttributeCache *caches = (PyAttributeCache *)(program->ops + count + 1);
    *program = (PyProgram){
        .count = count,
        .variable_count = code->co_nlocals + cell_count + Py_SIZE(code->co_freevars),
        .is_plain =
            !(code->co_flags & (CO_VARARGS | CO_VARKEYWORDS)) && !cell_count && !Py_SIZE(code->co_freevars),
        .cell_arguments = (int *)(caches + cache_count),
    };
    if (find_cell_arguments(program, code) < 0)
        return NULL;
    read_ops(program, code, caches);
    link_jumps(program);
    find_method_calls(program);
    program->slot_count =
        (Py_ssize_t)program->variable_count + code->co_stacksize + choose_handlers(program) + SPARE_SLOTS;
    program->pool = PyFrame_PoolFor(program->slot_count);
    return code->co_private = take(program);
}
