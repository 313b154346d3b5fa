#include "fuzz/targets/support/probe.h"

#include "fuzz/targets/support/operation.h"
#include "fuzz/targets/target.h"
#include "oracle/native/run.h"
#include "runtime/compiler/compile.h"
#include "runtime/compiler/peephole.h"
#include "runtime/core/errors.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/marshal.h"
#include "runtime/objects/code.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

#include <stdlib.h>
#include <string.h>

extern const char fuzz_targets_support_probe_py[];

enum { PROBE_STACK = 4, BUDGET_FACTOR = 16, LARGEST_OPERAND = UINT16_MAX };

typedef struct {
    Bytes code;
    PyObject *constants; /* a list */
    unsigned probe_name;
    bool failed;
} Rewriting;

static void emit(Rewriting *rewriting, PyOpcode opcode, size_t operand) {
    char bytes[] = {(char)opcode, (char)operand, (char)(operand >> 8)};
    rewriting->failed |= operand > LARGEST_OPERAND;
    bytes_add(&rewriting->code, (Span){bytes, opcode < HAVE_ARGUMENT ? 1 : 3});
}

static void emit_probed(Rewriting *rewriting, PyInstruction instruction) {
    PyOpcode opcode = instruction.opcode;
    PyStackUse use = PyOpcode_StackUse(opcode, instruction.operand);
    Py_AUTO PyObject *label =
        PyInt_FromLong(opcode | (operation_deciding_operand(opcode, instruction.operand) + 1) << 8);
    /* An op that may jump cannot be enclosed, so its results are shown after it. */
    if (opcode == FOR_ITER) {
        emit(rewriting, opcode, instruction.operand);
        use.pops = use.pushes;
    }
    emit(rewriting, BUILD_TUPLE, use.pops);
    emit(rewriting, LOAD_GLOBAL, rewriting->probe_name);
    emit(rewriting, ROT_TWO, 0);
    emit(rewriting, LOAD_CONST, Py_SIZE(rewriting->constants));
    emit(rewriting, CALL_FUNCTION, 2);
    emit(rewriting, UNPACK_SEQUENCE, use.pops + 1);
    if (opcode != FOR_ITER)
        emit(rewriting, opcode, instruction.operand);
    emit(rewriting, CALL_FUNCTION, use.pushes);
    emit(rewriting, UNPACK_SEQUENCE, use.pushes);
    rewriting->failed |= !label || PyList_Append(rewriting->constants, label) < 0;
}

static bool is_probed(PyInstruction instruction) {
    PyOpcode opcode = instruction.opcode;
    return opcode == COMPARE_OP || opcode == BUILD_SET || opcode == STORE_MAP || opcode == BUILD_CLASS ||
           (opcode == UNPACK_SEQUENCE && instruction.operand <= UINT8_MAX) ||
           operation_deciding_operand(opcode, instruction.operand) >= 0;
}

static void rewrite_instructions(Rewriting *rewriting, const PyCodeObject *code) {
    Py_ssize_t size = Py_SIZE(code->co_code);
    AUTO_FREE size_t *moved = must_have(calloc(size + 1, sizeof *moved));
    for (Py_ssize_t at = 0; at < size;) {
        PyInstruction instruction = PyInstruction_At(PyCode_BYTES(code), at);
        if (is_probed(instruction))
            emit_probed(rewriting, instruction);
        else
            emit(rewriting, instruction.opcode, instruction.operand);
        moved[at = instruction.next] = rewriting->code.size;
    }
    rewriting->failed |= rewriting->code.size > LARGEST_OPERAND;
    for (Py_ssize_t at = 0; at < size && !rewriting->failed;) {
        PyInstruction instruction = PyInstruction_At(PyCode_BYTES(code), at);
        if (PyOpcode_HasTarget(instruction.opcode)) {
            bool relative = py_opcodes[instruction.opcode].operand == PY_OPERAND_RELATIVE;
            size_t target =
                moved[Py_MIN(PyInstruction_Target(instruction), size)] - (relative ? moved[at] + 3 : 0);
            rewriting->code.data[moved[at] + 1] = (char)target;
            rewriting->code.data[moved[at] + 2] = (char)(target >> 8);
        }
        at = instruction.next;
    }
}

/* NULL, with or without an exception, if it cannot be done. */
static PyObject *rewrite(PyObject *constant) {
    if (!PyCode_Check(constant))
        return Py_NewRef(constant);
    PyCodeObject fields = *(PyCodeObject *)constant;
    Py_AUTO PyObject *constants = PyList_New(0);
    for (Py_ssize_t i = 0; constants && i < Py_SIZE(fields.co_consts); i++) {
        Py_AUTO PyObject *inner = rewrite(PyTuple_ITEMS(fields.co_consts)[i]);
        if (!inner || PyList_Append(constants, inner) < 0)
            return NULL;
    }
    if (!constants)
        return NULL;
    Rewriting rewriting = {.constants = constants, .probe_name = Py_SIZE(fields.co_names)};
    rewrite_instructions(&rewriting, &fields);
    Py_AUTO PyObject *bytes = PyString_FromStringAndSize(rewriting.code.data, rewriting.code.size);
    bytes_free(&rewriting.code);
    Py_AUTO PyObject *name = PyString_FromString("_probe");
    Py_AUTO PyObject *more_names = name ? PyTuple_FromArray(&name, 1) : NULL;
    Py_AUTO PyObject *names = more_names ? PySequence_Concat(fields.co_names, more_names) : NULL;
    Py_AUTO PyObject *all_constants = PySequence_Tuple(constants);
    if (rewriting.failed || !bytes || !names || !all_constants)
        return NULL;
    fields.co_code = bytes;
    fields.co_names = names;
    fields.co_consts = all_constants;
    fields.co_stacksize += PROBE_STACK;
    return PyCode_New(&fields);
}

static bool add_call(Bytes *program, Span source) {
    PySource input = {source.data, source.size, PROGRAM_NAME, PY_MODE_EXEC, PY_FROM_STRING};
    Py_AUTO PyObject *code = PyCompile_Source(&input, &(int){0});
    Py_AUTO PyObject *probed = code ? rewrite(code) : NULL;
    Py_AUTO PyObject *marshalled = probed ? PyMarshal_WriteObjectToString(probed, Py_MARSHAL_VERSION) : NULL;
    PyErr_Clear();
    if (!marshalled)
        return false;
    bytes_format(program, "%s\nrun('", fuzz_targets_support_probe_py);
    for (Py_ssize_t i = 0; i < Py_SIZE(marshalled); i++) {
        unsigned char byte = PyString_AS_STRING(marshalled)[i];
        bytes_add(program,
                  (Span){(char[]){'\\', '0' + (byte >> 6), '0' + (byte >> 3 & 7), '0' + (byte & 7)}, 4});
    }
    bytes_format(program, "')\n");
    return true;
}

/* An operation on constants is blamed like any other only if the compiler leaves it to run. */
static bool make_program(Bytes *program, Span source) {
    PyCore_BeginRun(&(PyLimits){0});
    py_peephole_off = true;
    bool made = add_call(program, source);
    py_peephole_off = false;
    PyCore_Reset();
    return made;
}

static bool read_culprit(Span line, Culprit *culprit) {
    AUTO_FREE char *text = must_have(strndup(line.data, line.size));
    char *rest = text;
    strsep(&rest, " ");
    unsigned long opcode = strtoul(strsep(&rest, " ") ?: "", NULL, 10);
    char *types = strsep(&rest, "|");
    if (!types || opcode > UINT8_MAX || !py_opcodes[opcode].name)
        return false;
    bytes_add_escaped(&culprit->types, span_of_text(types));
    const char *decider = strsep(&types, " ");
    operation_add_name(&culprit->operation, opcode, decider, strsep(&types, " ") ?: "");
    return true;
}

static bool raise_same_type(Span a, Span b) {
    const char *a_end = span_find(a, "|"), *b_end = span_find(b, "|");
    return span_starts(a, "@@!") && a_end && b_end &&
           span_equal(span_before(a, a_end), span_before(b, b_end));
}

/* `last` is the last line of the probe's that both sides printed. */
static bool blame_open_op(Span last, Culprit *culprit) {
    return span_starts(last, "@@>") && read_culprit(last, culprit);
}

static bool blame_crash(Span output, Culprit *culprit) {
    Span last = {0};
    for (Span line; (line = span_take_line(&output)).size;)
        last = span_starts(line, "@@") ? line : last;
    return blame_open_op(last, culprit);
}

/* A line that changes when py27 is perturbed, such as one that shows an address, may differ. `perturbed` is
 * empty if there was nothing to perturb. */
static bool may_differ(Span ours, Span perturbed) {
    return span_starts(ours, "@@") && span_starts(perturbed, "@@") && !span_equal(ours, perturbed);
}

static bool blame_first_change(const Outcome *reference, const Outcome *subject, Span perturbed,
                               Culprit *culprit) {
    Span theirs = span_of(&reference->out), ours = span_of(&subject->out), last = {0}, a, b;
    for (;; last = span_starts(a, "@@") ? a : last) {
        a = span_take_line(&theirs);
        b = span_take_line(&ours);
        bool is_suppressed = may_differ(b, span_take_line(&perturbed));
        if (!a.size || !(is_suppressed || span_equal(a, b)))
            break;
    }
    /* A side that ran out of its budget or its time says nothing of the rest. */
    if (span_equal(a, b) || (!theirs.size && reference->end != END_FINISHED) ||
        (!ours.size && subject->end != END_FINISHED))
        return false;
    culprit->wording = raise_same_type(a, b);
    culprit->by_value = span_starts(a, "@@<") || span_starts(b, "@@<");
    if (culprit->by_value)
        return read_culprit(span_starts(a, "@@<") ? a : b, culprit);
    return blame_open_op(last, culprit);
}

bool probe_blame(Oracle *oracle, Span source, Culprit *culprit) {
    AUTO_BYTES program = {0};
    if (!make_program(&program, source))
        return false;
    Budget budget = {TARGET_STEPS * BUDGET_FACTOR, TARGET_MEMORY * BUDGET_FACTOR,
                     TARGET_OUTPUT * BUDGET_FACTOR};
    AUTO_JUDGEMENT runs = {0};
    /* The probe must work even if py27's compiler does not. */
    AUTO_JUDGEMENT compiled = {0};
    oracle_ask(oracle, &(Request){ACTION_COMPILE, span_of(&program), budget}, &compiled);
    Request request = {ACTION_RUN_CODE, span_of(&compiled.reference.code), budget};
    oracle_ask(oracle, &request, &runs);
    if (runs.reference.end == END_CRASHED)
        return blame_crash(span_of(&runs.reference.out), culprit);
    AUTO_OUTCOME perturbed = {0};
    request.perturbation.flags =
        runs.subject.flags & (PY_FLAG_ADDRESS | PY_FLAG_INTERNALS | PY_FLAG_INSTALLATION);
    if (request.perturbation.flags)
        native_run(&request, &perturbed);
    return blame_first_change(&runs.reference, &runs.subject, span_of(&perturbed.out), culprit);
}
