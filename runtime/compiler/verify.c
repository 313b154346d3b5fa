/* One pass checks each instruction by itself. A second follows the flow, and visits each reachable
 * instruction once: all paths to it must agree on the depth of the stack and on the regions that are open. */
#include "runtime/compiler/verify.h"

#include "runtime/compiler/opcode.h"
#include "runtime/core/errors.h"
#include "runtime/core/memory.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

#include <limits.h>

typedef enum {
    OUTERMOST,
    LOOP_BLOCK,
    TRY_BLOCK,
    WITH_BLOCK,
    EXCEPTION_REASON,
    FINALLY_REASON,
    WITH_REASON, /* becomes a FINALLY_REASON at WITH_CLEANUP */
} RegionKind;

enum { REASON_SIZE = 3 };

/* An open block, or a handler's reason while it is on the stack. Regions refer to each other by index. */
typedef struct {
    RegionKind kind;
    int parent;
    int level;          /* the depth of the stack below it */
    int blocks;         /* how many are open, itself included */
    int loop;           /* the innermost loop, or 0 */
    int continue_depth; /* what CONTINUE_LOOP leaves on the stack, or -1 if it cannot be used */
} Region;

/* The depth of an offset that has no state. */
enum { INSIDE_INSTRUCTION = -2, UNREACHED = -1 };

typedef struct {
    int depth, region;
} State;

typedef struct {
    PyCodeObject *code;
    const uint8_t *bytes;
    int size;
    int at; /* the instruction being checked */
    State *states;
    Region *regions;
    int *pending;
    Py_ssize_t region_count, region_capacity, pending_count, pending_capacity;
} Verifier;

static void verifier_free(Verifier *v) {
    PyMem_Free(v->states);
    PyMem_Free(v->regions);
    PyMem_Free(v->pending);
}

static int reject(Verifier *v, const char *fault) {
    return PyErr_Fail(PyExc_SystemError, "invalid bytecode in %.100s at offset %d: %s",
                      PyString_AS_STRING(v->code->co_name), v->at, fault);
}

static bool count_fits(PyOpcode opcode, uint32_t count) {
    switch (opcode) {
    case RAISE_VARARGS:
        return count <= 3;
    case BUILD_SLICE:
    case DUP_TOPX:
        return count == 2 || count == 3;
    case LIST_APPEND:
    case SET_ADD:
    case MAP_ADD:
        return count >= 1;
    default:
        return true;
    }
}

static bool operand_fits(Verifier *v, PyInstruction instruction) {
    PyCodeObject *code = v->code;
    long operand = instruction.operand;
    switch (py_opcodes[instruction.opcode].operand) {
    case PY_OPERAND_COMPARE:
        return operand <= PyCmp_EXC_MATCH;
    case PY_OPERAND_CONST:
        return operand < Py_SIZE(code->co_consts);
    case PY_OPERAND_NAME:
        return operand < Py_SIZE(code->co_names);
    case PY_OPERAND_LOCAL:
        return operand < code->co_nlocals;
    case PY_OPERAND_CELL:
        return operand < Py_SIZE(code->co_cellvars) + Py_SIZE(code->co_freevars);
    case PY_OPERAND_RELATIVE:
    case PY_OPERAND_ABSOLUTE: {
        Py_ssize_t target = PyInstruction_Target(instruction);
        return target < v->size && v->states[target].depth != INSIDE_INSTRUCTION;
    }
    default:
        return operand <= INT_MAX && count_fits(instruction.opcode, operand);
    }
}

static int find_instructions(Verifier *v) {
    for (int i = 0; i < v->size; i++)
        v->states[i].depth = INSIDE_INSTRUCTION;
    for (v->at = 0; v->at < v->size;) {
        v->states[v->at].depth = UNREACHED;
        bool extended = v->bytes[v->at] == EXTENDED_ARG;
        int length = extended ? 6 : v->bytes[v->at] < HAVE_ARGUMENT ? 1 : 3;
        if (length > v->size - v->at)
            return reject(v, "the last instruction is cut short");
        if (extended && (v->bytes[v->at + 3] < HAVE_ARGUMENT || v->bytes[v->at + 3] == EXTENDED_ARG))
            return reject(v, "EXTENDED_ARG has no operand to extend");
        v->at += length;
    }
    return 0;
}

static int check_operands(Verifier *v) {
    for (v->at = 0; v->at < v->size;) {
        PyInstruction instruction = PyInstruction_At(v->bytes, v->at);
        if (!operand_fits(v, instruction))
            return reject(v, "operand out of range");
        v->at = instruction.next;
    }
    return 0;
}

static bool is_reason(RegionKind kind) {
    return kind >= EXCEPTION_REASON;
}

/* Returns the new region's index. */
static int open_region(Verifier *v, RegionKind kind, int parent, int level) {
    if (PyMem_Reserve(v->regions, v->region_capacity, v->region_count + 1) < 0)
        return -1;
    int index = v->region_count++;
    Region outer = kind == OUTERMOST ? (Region){.blocks = -1, .continue_depth = -1} : v->regions[parent];
    Region region = {kind, parent, level, outer.blocks + !is_reason(kind), outer.loop, outer.continue_depth};
    if (kind == LOOP_BLOCK) {
        region.loop = index;
        region.continue_depth = -1;
    } else if (outer.kind == LOOP_BLOCK && !is_reason(kind)) {
        region.continue_depth = level - (kind == WITH_BLOCK);
    }
    v->regions[index] = region;
    return region.blocks > CO_MAXBLOCKS ? reject(v, "too many nested blocks") : index;
}

static int flow_to(Verifier *v, Py_ssize_t target, long depth, int region) {
    if (region < 0)
        return -1;
    if (target >= v->size)
        return reject(v, "runs off the end");
    if (depth > v->code->co_stacksize)
        return reject(v, "stack overflow");
    State *known = &v->states[target];
    if (known->depth != UNREACHED)
        return known->depth == depth && known->region == region
                   ? 0
                   : reject(v, "paths join with different stacks");
    if (PyMem_Reserve(v->pending, v->pending_capacity, v->pending_count + 1) < 0)
        return -1;
    *known = (State){depth, region};
    v->pending[v->pending_count++] = target;
    return 0;
}

static int flow_into_block(Verifier *v, PyInstruction setup, State state, long depth_after) {
    PyOpcode opcode = setup.opcode;
    Py_ssize_t handler = PyInstruction_Target(setup);
    RegionKind block = opcode == SETUP_LOOP ? LOOP_BLOCK : opcode == SETUP_WITH ? WITH_BLOCK : TRY_BLOCK;
    RegionKind reason = opcode == SETUP_EXCEPT ? EXCEPTION_REASON
                        : opcode == SETUP_WITH ? WITH_REASON
                                               : FINALLY_REASON;
    int status = opcode == SETUP_LOOP ? flow_to(v, handler, state.depth, state.region)
                                      : flow_to(v, handler, (long)state.depth + REASON_SIZE,
                                                open_region(v, reason, state.region, state.depth));
    return status < 0 ? -1
                      : flow_to(v, setup.next, depth_after, open_region(v, block, state.region, state.depth));
}

/* Whether this is the None with which a `finally` or `with` handler is entered when its block ends normally.
 */
static bool is_normal_reason(Verifier *v, PyInstruction load, State state) {
    if (load.next >= v->size || v->states[load.next].depth < 0 ||
        PyTuple_ITEMS(v->code->co_consts)[load.operand] != Py_None)
        return false;
    State handler = v->states[load.next];
    const Region *reason = &v->regions[handler.region];
    return reason->kind >= FINALLY_REASON && reason->parent == state.region && reason->level == state.depth &&
           handler.depth == state.depth + REASON_SIZE;
}

enum { ORDINARY = 1 };

/* The instructions that act on regions. Returns ORDINARY for one that the opcode table describes. */
static int follow_special(Verifier *v, PyInstruction instruction, State state) {
    Region region = v->regions[state.region];
    bool reason_on_top = is_reason(region.kind) && state.depth == region.level + REASON_SIZE;
    bool exception_on_top = reason_on_top && region.kind == EXCEPTION_REASON;
    switch (instruction.opcode) {
    case LOAD_CONST:
        return is_normal_reason(v, instruction, state) ? 0 : ORDINARY;
    case DUP_TOP:
        return exception_on_top ? flow_to(v, instruction.next, state.depth + 1L, state.region) : ORDINARY;
    case POP_TOP:
        return exception_on_top ? flow_to(v, instruction.next, state.depth - 1, region.parent) : ORDINARY;
    case POP_BLOCK:
        if (region.kind == OUTERMOST || is_reason(region.kind))
            return reject(v, "no block to close");
        return flow_to(v, instruction.next, region.level, region.parent);
    case END_FINALLY:
        if (!reason_on_top || region.kind == WITH_REASON)
            return reject(v, "END_FINALLY outside a handler");
        return flow_to(v, instruction.next, region.level, region.parent);
    case WITH_CLEANUP:
        if (!reason_on_top || region.kind != WITH_REASON)
            return reject(v, "WITH_CLEANUP outside a handler");
        return flow_to(v, instruction.next, state.depth - 1,
                       open_region(v, FINALLY_REASON, region.parent, region.level - 1));
    case BREAK_LOOP:
        return region.loop ? 0 : reject(v, "no loop to leave");
    case CONTINUE_LOOP:
        if (region.kind == LOOP_BLOCK)
            return flow_to(v, instruction.operand, state.depth, region.loop);
        if (region.continue_depth < 0)
            return reject(v, "no loop to continue");
        return flow_to(v, instruction.operand, region.continue_depth, region.loop);
    case YIELD_VALUE:
        return v->code->co_flags & CO_GENERATOR ? ORDINARY : reject(v, "yield outside a generator");
    default:
        return ORDINARY;
    }
}

static int follow(Verifier *v) {
    PyInstruction instruction = PyInstruction_At(v->bytes, v->at);
    State state = v->states[v->at];
    int status = follow_special(v, instruction, state);
    if (status != ORDINARY)
        return status;
    const Region *region = &v->regions[state.region];
    PyStackUse use = PyOpcode_StackUse(instruction.opcode, instruction.operand);
    long popped = state.depth - use.pops, after = popped + use.pushes, jumped = popped;
    if (popped < region->level + (is_reason(region->kind) ? REASON_SIZE : 0))
        return reject(v, "stack underflow");
    switch (py_opcodes[instruction.opcode].flow) {
    case PY_FLOW_INVALID:
        return reject(v, "unknown opcode");
    case PY_FLOW_LEAVE:
        return 0;
    case PY_FLOW_NEXT:
        return flow_to(v, instruction.next, after, state.region);
    case PY_FLOW_JUMP:
        return flow_to(v, PyInstruction_Target(instruction), after, state.region);
    case PY_FLOW_SETUP:
        return flow_into_block(v, instruction, state, after);
    case PY_FLOW_BRANCH_KEEPING:
        jumped = state.depth;
        break;
    case PY_FLOW_BRANCH:
    case PY_FLOW_ITERATE:
        break;
    }
    if (flow_to(v, PyInstruction_Target(instruction), jumped, state.region) < 0)
        return -1;
    return flow_to(v, instruction.next, after, state.region);
}

static int analyse(Verifier *v) {
    PyCodeObject *code = v->code;
    long arguments =
        (long)code->co_argcount + !!(code->co_flags & CO_VARARGS) + !!(code->co_flags & CO_VARKEYWORDS);
    if (arguments > code->co_nlocals)
        return reject(v, "more arguments than locals");
    if (code->co_nlocals > Py_SIZE(code->co_varnames))
        return reject(v, "a local has no name");
    if (Py_SIZE(code->co_code) > INT_MAX)
        return reject(v, "too long");
    v->bytes = PyCode_BYTES(code);
    v->size = Py_SIZE(code->co_code);
    v->states = PyMem_New(State, v->size + 1L);
    if (!v->states || find_instructions(v) < 0 || check_operands(v) < 0)
        return -1;
    v->at = 0;
    if (flow_to(v, 0, 0, open_region(v, OUTERMOST, 0, 0)) < 0)
        return -1;
    while (v->pending_count > 0) {
        v->at = v->pending[--v->pending_count];
        if (follow(v) < 0)
            return -1;
    }
    return 0;
}

int PyCode_VerifySlowly(PyCodeObject *code) {
    __attribute__((cleanup(verifier_free))) Verifier v = {code};
    code->co_verified = analyse(&v) == 0;
    return code->co_verified ? 0 : -1;
}

int PyCode_PlanJump(PyCodeObject *code, int from, int to, PyJumpPlan *plan) {
    __attribute__((cleanup(verifier_free))) Verifier v = {code};
    if (analyse(&v) < 0)
        return -1;
    if (from < 0 || from >= v.size || to < 0 || to >= v.size || v.states[from].depth < 0)
        return 0;
    if (v.states[to].depth < 0) {
        Py_KNOWN_DIFFERENCE(jump_to_dead_code);
        return 0;
    }
    State state = v.states[from], goal = v.states[to];
    *plan = (PyJumpPlan){0};
    /* A reason of unknown size can only be dropped by closing a block around it. */
    bool depth_known = true;
    for (; state.region != goal.region; state.region = v.regions[state.region].parent) {
        const Region *region = &v.regions[state.region];
        if (region->kind == OUTERMOST)
            return 0;
        if (!is_reason(region->kind)) {
            plan->blocks++;
            state.depth = region->level;
            depth_known = true;
        } else if (region->kind != EXCEPTION_REASON) {
            depth_known = false;
        }
    }
    plan->values = state.depth - goal.depth;
    return depth_known && plan->values >= 0;
}
