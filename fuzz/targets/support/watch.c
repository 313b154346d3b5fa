#include "fuzz/targets/support/watch.h"

#include "fuzz/targets/support/operation.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/native_function.h"
#include "runtime/vm/handler.h"
#include "runtime/vm/watch.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

enum { MAX_FRAMES = 4096 };

/* An operand may have been freed. It is for the op to run into that, with its own stack. */
#define UNCHECKED __attribute__((no_sanitize("address", "memory", "undefined")))

/* Its texts are static, so they mean the same in the parent process. */
typedef struct {
    PyFrameObject *frame;
    PyOpcode opcode;
    const char *decider, *next, *callee;
    const char *step; /* what a target does from C, which counts as an op */
} Operation;

static struct {
    long ops;
    Operation last;
} * record;

static long limit;
/* The op that each frame is in, outermost first. */
static Operation open[MAX_FRAMES];
static int depth;

UNCHECKED static const char *builtin_name(PyTypeObject *type) {
    while (!type->tp_index)
        type = type->tp_base;
    return type->tp_name;
}

UNCHECKED static const char *kind_of(PyObject *value) {
    return value ? builtin_name(value->ob_type) : NULL;
}

UNCHECKED static void note_callee(Operation *operation, PyObject *callable) {
    if (callable->ob_type == &PyCFunction_Type) {
        operation->decider = kind_of(((PyCFunctionObject *)callable)->m_self);
        operation->callee = ((PyCFunctionObject *)callable)->m_ml->ml_name;
    } else if (callable->ob_type == &PyMethodDescr_Type) {
        operation->decider = builtin_name(((PyDescrObject *)callable)->d_type);
        operation->callee = ((PyMethodDescrObject *)callable)->d_method->ml_name;
    } else if (callable->ob_type == &PyType_Type && ((PyTypeObject *)callable)->tp_index) {
        operation->decider = NULL;
        operation->callee = ((PyTypeObject *)callable)->tp_name;
    }
}

UNCHECKED static Operation operation_at(const PyOp *op, PyObject **sp, PyFrameObject *frame) {
    if (op->opcode == LOAD_FAST && op[1].opcode == LOAD_ATTR)
        return (Operation){frame, LOAD_ATTR, kind_of(frame->f_localsplus[op->arg])};
    if (PyOp_FastestHandler(op) == PyOp_jump_to_for)
        op = op->target;
    Operation operation = {frame, op->opcode};
    int index = operation_deciding_operand(op->opcode, op->arg);
    if (index < 0)
        return operation;
    bool is_call = py_opcodes[op->opcode].operand == PY_OPERAND_CALL;
    PyObject **decider = sp - (is_call ? op->values : PyOpcode_StackUse(op->opcode, op->arg).pops) + index;
    operation.decider = kind_of(*decider);
    if (is_call)
        note_callee(&operation, *decider);
    else if (decider + 1 < sp)
        operation.next = kind_of(decider[1]);
    return operation;
}

static void note(const PyOp *op, PyObject **sp, PyFrameObject *frame) {
    while (depth > 0 && (depth == MAX_FRAMES || open[depth - 1].frame != frame->f_back))
        depth--;
    open[depth++] = operation_at(op, sp, frame);
    /* What runs after a return is the rest of the caller's op. */
    int running = depth - 1 - (op->opcode == RETURN_VALUE || op->opcode == YIELD_VALUE);
    record->last = running < 0 ? (Operation){0} : open[running];
}

static bool may_begin(void) {
    if (record->ops + 1 >= limit) {
        Py_Stop(PY_STOP_STEPS);
        return false;
    }
    record->ops++;
    return true;
}

/* A step lies on top of the op that called the target back, if one did. */
static bool begin_step(Operation step) {
    if (!may_begin())
        return false;
    step.frame = py_thread.frame;
    while (depth > 0 && (depth == MAX_FRAMES || open[depth - 1].step || open[depth - 1].frame != step.frame))
        depth--;
    record->last = open[depth++] = step;
    return true;
}

bool watch_step(const char *name, const char *kind) {
    return !limit || begin_step((Operation){.step = name, .decider = kind});
}

bool watch_call(PyObject *self, const char *name) {
    return !limit || begin_step((Operation){.opcode = CALL_FUNCTION, kind_of(self), .callee = name, name});
}

static PY_HANDLER(watch) {
    if (!may_begin()) {
        frame->f_op = op;
        PY_FAIL();
    }
    note(op, sp, frame);
    __attribute__((musttail)) return PyOp_FastestHandler(op)(op, sp, frame);
}

void watch_prepare(void) {
    record = mmap(NULL, sizeof *record, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    must_have(record == MAP_FAILED ? NULL : record);
}

void watch_start(long stop_at) {
    memset(record, 0, sizeof *record);
    limit = stop_at;
    py_watcher = stop_at ? PyOp_watch : NULL;
}

void watch_report(ReplayReply *reply) {
    const Operation *last = &record->last;
    reply->ops = record->ops;
    if (last->step && !last->callee)
        snprintf(reply->operation, sizeof reply->operation, last->decider ? "%s on %s" : "%s", last->step,
                 last->decider);
    if (!last->callee && (last->step || !last->frame))
        return;
    AUTO_BYTES decider = {0};
    bytes_format(&decider, "%s", last->decider ?: "");
    if (last->callee)
        bytes_format(&decider, "%s%.*s()", last->decider ? "." : "", (int)strcspn(last->callee, "("),
                     last->callee);
    AUTO_BYTES name = {0};
    operation_add_name(&name, last->opcode, span_of(&decider).data, last->next ?: "");
    snprintf(reply->operation, sizeof reply->operation, "%s", name.data);
}
