/* The form in which the VM runs a code object: an array of ops, one for each instruction, decoded at its
 * first run.
 *
 * An op holds the function that carries it out, and its operand ready to use. Some functions do the work of
 * the next ops too and skip them. Those stay whole, so they can still be jumped to, and tracing can undo
 * every such shortcut by replacing the functions.
 *
 * Only method calls change the stack's shape. A LOAD_ATTR whose result is plainly called pushes two values in
 * place of a bound method: the function and its `self`, or else the attribute and NULL. */
#pragma once

#include "runtime/compiler/opcode.h"
#include "runtime/vm/frame.h"

#define PY_INLINE static inline __attribute__((always_inline))

/* From PY_ACCESS_PLAIN on, the instance dict goes first. */
typedef enum {
    PY_ACCESS_GENERIC,  /* there is no shortcut */
    PY_ACCESS_SLOT,     /* a field that holds a reference */
    PY_ACCESS_PROPERTY, /* `found` is a property */
    PY_ACCESS_CLASS,    /* the owner is a type, and its metaclass has no say */
    PY_ACCESS_PLAIN,    /* the instance dict, and then `found` */
    PY_ACCESS_METHOD,   /* the same, and `found` can be called without being bound */
    PY_ACCESS_CLASSIC,  /* an instance of an old-style class */
} PyAccess;

/* How one attribute is reached on instances of the type that had this tp_version. */
typedef struct {
    uint64_t version;
    PyObject *found; /* lent by the type, or NULL */
    union {
        uint32_t hint;        /* the slot of the instance dict where the name was last found */
        uint32_t slot_offset; /* for PY_ACCESS_SLOT */
    };
    uint16_t dict_offset; /* 0 if no instance dict is to be searched */
    uint8_t access;       /* a PyAccess */
} PyAttributeWay;

/* The ways for the last few types that an op met, the latest first. */
typedef struct {
    PyObject *name;
    PyAttributeWay ways[4];
} PyAttributeCache;

/* No type has this version. */
#define PY_NO_VERSION UINT64_MAX

/* Adds the way for that type in front, and drops the oldest. A type with no version is looked at each time.
 */
PyAttributeWay *PyAttributeCache_Learn(PyAttributeCache *cache, PyTypeObject *type, bool storing);

/* How two operands can compare. A set of these is a mask of bits. */
typedef enum { PY_LESS, PY_EQUAL, PY_GREATER, PY_UNORDERED } PyRelation;

struct PyOp {
    PyHandler run;
    union {
        PyObject *object; /* a constant or a name, lent by the code */
        PyOp *target;
        PyAttributeCache *cache;
        struct PyProgram *callee; /* the last that a call entered; it may have been freed since */
    };
    uint32_t arg; /* for a LOAD_CONST, the frame's slot that stays NULL */
    union {
        uint32_t hint;   /* the slot of a dict where the name was last found */
        uint32_t steps;  /* what a jump costs; 0 if it goes forward */
        uint32_t values; /* how many a call, a LOAD_ATTR or a BINARY_SUBSCR takes from the stack */
        struct {
            uint8_t holds_if; /* the relations that make a comparison true */
            uint8_t jumps_if; /* and those that make the branch after it jump */
        };
    };
    int offset; /* in co_code */
    uint8_t opcode;
    uint8_t open_calls; /* how many method calls have their extra value on the stack when this op begins */
    bool is_method;     /* either end of a method call */
    bool is_stored : 1; /* a STORE_FAST follows, and its work may be done early */
    bool is_target : 1;
};

typedef struct PyProgram {
    int count;
    int variable_count;    /* fast locals, cells and free variables */
    Py_ssize_t slot_count; /* those and the stack */
    bool is_plain;         /* a function's, with pooled frames, and no * or ** parameter */
    /* If it is plain, has no cells and is no generator: the size of its arguments in bytes. Else -1.
     */
    Py_ssize_t exact_arguments;
    bool traced;
    uint32_t builtins_hint; /* the slot of __builtins__ in the globals */
    struct PyPool *pool;    /* for its frames; NULL if they are too large */
    int *cell_arguments;    /* for each cell, the argument that it starts with, or -1 */
    PyOp ops[];             /* and a last one that never runs */
} PyProgram;

/* Whether its frames start with no f_locals. */
static inline bool PyCode_IsFunction(const PyCodeObject *code) {
    return (code->co_flags & (CO_OPTIMIZED | CO_NEWLOCALS)) == (CO_OPTIMIZED | CO_NEWLOCALS);
}

/* Verifies the code, and keeps the result in co_private. */
PyProgram *PyProgram_Decode(PyCodeObject *code);

static inline PyProgram *PyProgram_Lend(PyCodeObject *code) {
    return Py_LIKELY(code->co_private) ? code->co_private : PyProgram_Decode(code);
}

/* Of its own, or for free variables. */
static inline bool PyProgram_HasCells(const PyProgram *program, const PyCodeObject *code) {
    return program->variable_count > code->co_nlocals;
}

static inline PyProgram *PyFrame_LendProgram(PyFrameObject *frame) {
    return frame->f_code->co_private;
}

/* The first op at or after that offset in co_code. */
PyOp *PyProgram_OpAt(PyProgram *program, Py_ssize_t offset);
/* From now on every op reports to the trace function of its frame, if that has one. */
void PyProgram_Trace(PyProgram *program);
/* The function that does this op's work and no more. */
PyHandler PyOp_OwnHandler(const PyOp *op);
