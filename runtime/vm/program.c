#include "runtime/vm/program.h"

#include "runtime/compiler/verify.h"
#include "runtime/core/memory.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/operands.h"
#include "runtime/vm/watch.h"

/* Method calls that are nested more deeply than this make bound methods. */
enum { MAX_OPEN_CALLS = 32 };
/* Above the stack: for the reason of a transfer, or for a new instance, its __init__ and a result. */
enum { SPARE_SLOTS = 3 };

PyHandler py_watcher;

static const PyHandler handlers[256] = {
#define PY_OPCODE(name, number, operand, pops, pushes, flow) [name] = PyOp_##name,
#include "runtime/compiler/opcodes.def"
#undef PY_OPCODE
};

PyHandler PyOp_OwnHandler(const PyOp *op) {
    return op->opcode == LOAD_ATTR && op->is_method ? PyOp_load_method : handlers[op->opcode];
}

/* An op's functions, by how many operands are lent. */
typedef PyHandler Lending[3];

#define LENDING(name)                                                                                        \
    { PyOp_##name, PyOp_##name##_lent_1, PyOp_##name##_lent_2 }
#define OPERATOR(name) [BINARY_##name] = LENDING(BINARY_##name), [INPLACE_##name] = LENDING(BINARY_##name),

static bool is_branch(const PyOp *op) {
    return op->opcode == POP_JUMP_IF_FALSE || op->opcode == POP_JUMP_IF_TRUE;
}

static bool is_load(const PyOp *op) {
    return op->opcode == LOAD_FAST || op->opcode == LOAD_CONST;
}

static PyHandler handler_with_lent(const PyOp *op, int lent) {
    static const Lending by_opcode[256] = {[BINARY_SUBSCR] = LENDING(BINARY_SUBSCR),
                                           [STORE_SUBSCR] = LENDING(STORE_SUBSCR),
                                           [STORE_ATTR] = LENDING(STORE_ATTR),
                                           [POP_JUMP_IF_FALSE] = {NULL, PyOp_load_and_jump_if_false},
                                           [POP_JUMP_IF_TRUE] = {NULL, PyOp_load_and_jump_if_true},
                                           [RETURN_VALUE] = {NULL, PyOp_load_and_return},
                                           [YIELD_VALUE] = {NULL, PyOp_load_and_yield},
                                           PY_DIRECT_OPERATORS(OPERATOR)};
    static const Lending order = LENDING(compare_and_jump), identity = LENDING(identify_and_jump);
    if (op->opcode != COMPARE_OP || !is_branch(op + 1))
        return by_opcode[op->opcode][lent];
    if (op->arg == PyCmp_IS || op->arg == PyCmp_IS_NOT)
        return identity[lent];
    return op->arg <= Py_GE ? order[lent] : lent ? NULL : PyOp_compare_any_and_jump;
}

/* The function that does up to two loads together with the op that uses the values, or NULL. */
static PyHandler lending_handler(const PyOp *op) {
    if (op->opcode == LOAD_FAST && op[1].opcode == LOAD_ATTR)
        return op[1].is_method ? PyOp_load_fast_method : PyOp_load_fast_attr;
    int lent = is_load(op) ? 1 + is_load(op + 1) : 0;
    return handler_with_lent(op + lent, lent);
}

/* The function that does an op together with those after it, or NULL. */
static PyHandler fused_handler(const PyOp *op) {
    switch (op->opcode) {
    case LOAD_FAST:
    case LOAD_CONST:
        return is_load(op + 1) && !lending_handler(op + 1) ? PyOp_load_two : NULL;
    case STORE_FAST:
        return op[1].opcode == STORE_FAST ? PyOp_store_two : NULL;
    case JUMP_ABSOLUTE:
        return op->steps && op->target->opcode == FOR_ITER ? PyOp_jump_to_for : NULL;
    case DUP_TOP:
        if (op[1].opcode == LOAD_ATTR && !op[1].is_method)
            return PyOp_load_attr_keeping;
        return op[1].opcode == ROT_THREE && op[2].opcode == COMPARE_OP && op[2].arg <= Py_GE &&
                       op[3].opcode == JUMP_IF_FALSE_OR_POP
                   ? PyOp_compare_in_chain
                   : NULL;
    case DUP_TOPX:
        return op->arg == 2 && op[1].opcode == BINARY_SUBSCR ? PyOp_subscript_keeping : NULL;
    case CALL_FUNCTION:
        return op->arg >> 8 ? NULL : op->is_method ? PyOp_call_method : PyOp_call_positional;
    default:
        return NULL;
    }
}

PyHandler PyOp_FastestHandler(const PyOp *op) {
    return lending_handler(op) ?: fused_handler(op) ?: PyOp_OwnHandler(op);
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

static uint8_t relations_for(uint32_t comparison) {
    enum { LT = 1 << PY_LESS, EQ = 1 << PY_EQUAL, GT = 1 << PY_GREATER, NE = LT | GT | 1 << PY_UNORDERED };
    static const uint8_t masks[PyCmp_EXC_MATCH + 1] = {
        [Py_LT] = LT, [Py_LE] = LT | EQ, [Py_EQ] = EQ,    [Py_NE] = NE,
        [Py_GT] = GT, [Py_GE] = GT | EQ, [PyCmp_IS] = EQ, [PyCmp_IS_NOT] = NE};
    return masks[comparison];
}

/* Leaves in `arg` a jump's target as an offset. */
static void read_ops(PyProgram *program, PyCodeObject *code, PyAttributeCache *caches) {
    Py_ssize_t offset = 0;
    for (PyOp *op = program->ops; op < program->ops + program->count; op++) {
        PyInstruction instruction = PyInstruction_At(PyCode_BYTES(code), offset);
        *op = (PyOp){.opcode = instruction.opcode, .arg = instruction.operand, .offset = offset};
        PyOperand operand = py_opcodes[op->opcode].operand;
        if (operand == PY_OPERAND_CONST) {
            op->object = PyTuple_ITEMS(code->co_consts)[op->arg];
            op->arg = program->variable_count;
        } else if (operand == PY_OPERAND_COMPARE)
            op->holds_if = relations_for(op->arg);
        else if (operand == PY_OPERAND_NAME)
            op->object = PyTuple_ITEMS(code->co_names)[op->arg];
        else if (operand == PY_OPERAND_CELL)
            op->arg += code->co_nlocals;
        else if (operand == PY_OPERAND_CALL)
            op->values = PyOpcode_StackUse(op->opcode, op->arg).pops;
        else if (PyOpcode_HasTarget(op->opcode))
            op->arg = PyInstruction_Target(instruction);
        if (op->opcode == LOAD_ATTR || op->opcode == BINARY_SUBSCR)
            op->values = op->opcode == LOAD_ATTR ? 1 : 2;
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
        if (count == 0 && op->opcode != LOAD_ATTR)
            continue; /* only differences of depth matter */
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
        if (op->opcode == COMPARE_OP)
            op->jumps_if = op[1].opcode == POP_JUMP_IF_TRUE ? op->holds_if : (uint8_t)~op->holds_if;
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

static void classify_calls(PyProgram *program, PyCodeObject *code) {
    program->is_plain =
        program->pool && PyCode_IsFunction(code) && !(code->co_flags & (CO_VARARGS | CO_VARKEYWORDS));
    bool is_exact =
        program->is_plain && !PyProgram_HasCells(program, code) && !(code->co_flags & CO_GENERATOR);
    program->exact_arguments = is_exact ? code->co_argcount * (Py_ssize_t)sizeof(PyObject *) : -1;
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
        .cell_arguments = (int *)(caches + cache_count),
    };
    if (find_cell_arguments(program, code) < 0)
        return NULL;
    read_ops(program, code, caches);
    link_jumps(program);
    find_method_calls(program);
    program->slot_count =
        (Py_ssize_t)program->variable_count + 1 + code->co_stacksize + choose_handlers(program) + SPARE_SLOTS;
    program->pool = PyFrame_PoolFor(program->slot_count);
    classify_calls(program, code);
    return code->co_private = take(program);
}
