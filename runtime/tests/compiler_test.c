#include "runtime/compiler/compile.h"
#include "runtime/compiler/opcode.h"
#include "runtime/compiler/verify.h"
#include "runtime/core/errors.h"
#include "runtime/core/memory.h"
#include "runtime/modules/marshal.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/tests/unit.h"

#include <stdlib.h>
#include <string.h>

static const char sample[] = "import a.b as c\n"
                             "class A(c):\n"
                             "    def f(self, (x, y), z=(1.5, 'a' * 2, 7L)):\n"
                             "        for self.__i in x:\n"
                             "            try:\n"
                             "                with y as z: continue\n"
                             "            except c: break\n"
                             "            finally: yield lambda: {k: z for k in u'y' if 0 < k < 2}\n";

static PyObject *compile_text(const char *text) {
    return PyCompile_Source(&(PySource){text, (Py_ssize_t)strlen(text), "test"}, &(int){0});
}

static int verify_all(PyObject *constant) {
    if (!PyCode_Check(constant))
        return 0;
    PyCodeObject *code = (PyCodeObject *)constant;
    int status = PyCode_Verify(code);
    for (Py_ssize_t i = 0; i < Py_SIZE(code->co_consts) && status == 0; i++)
        status = verify_all(PyTuple_ITEMS(code->co_consts)[i]);
    return status;
}

PY_TEST(compiler_takes_chains_of_any_length) {
    static const char *const chains[][2] = {{"a", "+a"}, {"a", ".b(c)[d]"}, {"if a: b", "\nelif a: b"}};
    for (int i = 0; i < Py_COUNT(chains); i++) {
        Py_AUTO_BUILDER text = {0};
        for (int link = 0; link <= 100000; link++)
            PyBuilder_AppendText(&text, chains[i][link > 0]);
        PyBuilder_AppendChar(&text, '\0');
        Py_AUTO PyObject *code = compile_text(text.data);
        assert_non_null(code);
        assert_int_equal(verify_all(code), 0);
    }
}

PY_TEST(compiler_fails_when_folding_stops_the_run) {
    PyBudget_Set(&(PyLimits){.steps = 100000, .memory = 1 << 24});
    assert_null(compile_text("9 ** 999999999"));
    assert_true(Py_IsStopped());
    PyErr_Clear();
}

PY_TEST(compiler_does_not_build_what_it_would_not_fold) {
    PyBudget_Set(&(PyLimits){.steps = 100000, .memory = 1 << 20});
    Py_AUTO PyObject *code = compile_text("'a' * 10 ** 12");
    assert_non_null(code);
}

static PyObject *compile_and_reload(void) {
    Py_AUTO PyObject *code = compile_text(sample);
    Py_AUTO PyObject *file = code ? PyPyc_Write(code, 7) : NULL;
    Py_AUTO PyObject *copy = file ? PyPyc_Read(PyString_AS_STRING(file), Py_SIZE(file)) : NULL;
    return copy && verify_all(copy) == 0 ? take(copy) : NULL;
}

PY_TEST(compiler_marshal_and_verifier_survive_each_failed_allocation) {
    Py_AUTO PyObject *expected = compile_text(sample);
    for (long nth = 1;; nth++) {
        PyMem_FailAt(nth, false);
        Py_AUTO PyObject *code = compile_and_reload();
        bool reached = PyMem_AllocationCount() >= nth;
        PyMem_FailAt(0, false);
        if (!reached) {
            assert_int_equal(PyObject_RichCompareBool(code, expected, Py_EQ), 1);
            return;
        }
        assert_null(code);
        assert_true(PyErr_Catch(PyExc_MemoryError));
    }
}

PY_TEST(pyc_header_tells_magic_and_time) {
    Py_AUTO PyObject *file = PyPyc_Write(Py_None, 0xfedcba98);
    const char *bytes = PyString_AS_STRING(file);
    assert_true(PyPyc_IsCurrent(bytes, Py_SIZE(file), 0xfedcba98));
    assert_false(PyPyc_IsCurrent(bytes, Py_SIZE(file), 0xfedcba99));
    assert_false(PyPyc_IsCurrent(bytes, PYC_HEADER_SIZE - 1, 0xfedcba98));
    assert_false(PyPyc_HasMagic(bytes + 1, PYC_HEADER_SIZE));
}

PY_TEST(damaged_marshal_data_is_refused_or_verified) {
    Py_AUTO PyObject *code = compile_text(sample);
    Py_AUTO PyObject *data = PyMarshal_WriteObjectToString(code, Py_MARSHAL_VERSION);
    int unreadable = 0, unverifiable = 0;
    for (unsigned seed = 1, round = 0; round < 5000; round++) {
        Py_AUTO PyObject *damaged = PyString_FromStringAndSize(PyString_AS_STRING(data), Py_SIZE(data));
        PyString_AS_STRING(damaged)[rand_r(&seed) % Py_SIZE(data)] = (char)rand_r(&seed);
        Py_AUTO PyObject *value =
            PyMarshal_ReadObjectFromString(PyString_AS_STRING(damaged), Py_SIZE(damaged));
        bool refused = !value || verify_all(value) < 0;
        assert_int_equal(refused, PyErr_Occurred());
        assert_false(PyErr_ExceptionMatches(PyExc_MemoryError));
        *(value ? &unverifiable : &unreadable) += refused;
        PyErr_Clear();
    }
    assert_true(unreadable > 0 && unverifiable > 0);
}

/* The code has the constant None, one name, one local and room for four values. NULL expects no fault. */
static void expect_fault(const char *fault, const uint8_t *bytes, Py_ssize_t size) {
    Py_AUTO PyObject *string = PyString_FromStringAndSize((const char *)bytes, size);
    Py_AUTO PyObject *constants = PyTuple_Of(Py_None);
    Py_AUTO PyObject *names = PyTuple_Of(PY_ID(a));
    Py_AUTO PyObject *code = PyCode_New(&(PyCodeObject){.co_nlocals = 1,
                                                        .co_stacksize = 4,
                                                        .co_code = string,
                                                        .co_consts = constants,
                                                        .co_names = names,
                                                        .co_varnames = names,
                                                        .co_freevars = PyTuple_LendEmpty(),
                                                        .co_cellvars = PyTuple_LendEmpty(),
                                                        .co_filename = PY_ID(f),
                                                        .co_name = PY_ID(f),
                                                        .co_lnotab = PY_STR("")});
    assert_int_equal(verify_all(code), fault ? -1 : 0);
    Py_AUTO_ERROR error = PyErr_Fetch();
    Py_AUTO PyObject *message = fault ? PyObject_Str(error.value) : NULL;
    if (fault)
        assert_string_equal(strchr(PyString_AS_STRING(message), ':') + 2, fault);
}

#define EXPECT(fault, ...) expect_fault(fault, (uint8_t[]){__VA_ARGS__}, sizeof(uint8_t[]){__VA_ARGS__})
#define PUSH LOAD_CONST, 0, 0
#define END PUSH, RETURN_VALUE

PY_TEST(verifier_checks_operands) {
    EXPECT(NULL, LOAD_FAST, 0, 0, LOAD_ATTR, 0, 0, EXTENDED_ARG, 0, 0, END, STOP_CODE);
    EXPECT("operand out of range", END, LOAD_CONST, 1, 0);
    EXPECT("operand out of range", LOAD_NAME, 1, 0, END);
    EXPECT("operand out of range", LOAD_FAST, 1, 0, END);
    EXPECT("operand out of range", LOAD_DEREF, 0, 0, END);
    EXPECT("operand out of range", EXTENDED_ARG, 1, 0, END);
    EXPECT("operand out of range", PUSH, PUSH, COMPARE_OP, 11, 0, END);
    EXPECT("operand out of range", PUSH, LIST_APPEND, 0, 0, END);
    EXPECT("operand out of range", JUMP_ABSOLUTE, 4, 0, END);
    EXPECT("operand out of range", JUMP_FORWARD, 4, 0, END);
    EXPECT("the last instruction is cut short", END, LOAD_CONST, 0);
    EXPECT("EXTENDED_ARG has no operand to extend", EXTENDED_ARG, 0, 0, NOP, END);
    EXPECT("unknown opcode", 6, END);
}

PY_TEST(verifier_checks_the_stack) {
    EXPECT(NULL, PUSH, PUSH, PUSH, END);
    EXPECT("stack overflow", PUSH, PUSH, PUSH, PUSH, END);
    EXPECT("stack underflow", RETURN_VALUE);
    EXPECT("stack underflow", PUSH, SETUP_LOOP, 1, 0, POP_TOP, END);
    EXPECT("paths join with different stacks", PUSH, JUMP_ABSOLUTE, 0, 0);
    EXPECT("runs off the end", PUSH);
    EXPECT("yield outside a generator", PUSH, YIELD_VALUE, END);
}

PY_TEST(verifier_checks_blocks_and_reasons) {
    EXPECT(NULL, SETUP_FINALLY, 4, 0, POP_BLOCK, PUSH, END_FINALLY, END);
    EXPECT("paths join with different stacks", SETUP_FINALLY, 4, 0, POP_BLOCK, LOAD_FAST, 0, 0, END_FINALLY,
           END);
    EXPECT("stack underflow", SETUP_FINALLY, 4, 0, POP_BLOCK, PUSH, POP_TOP, END);
    EXPECT("stack underflow", SETUP_EXCEPT, 4, 0, END, ROT_TWO, END_FINALLY, END);
    EXPECT("END_FINALLY outside a handler", PUSH, END_FINALLY, END);
    EXPECT("END_FINALLY outside a handler", PUSH, SETUP_WITH, 1, 0, RETURN_VALUE, END_FINALLY, END);
    EXPECT("WITH_CLEANUP outside a handler", PUSH, PUSH, WITH_CLEANUP, END);
    EXPECT("no block to close", POP_BLOCK, END);
    EXPECT("no loop to leave", BREAK_LOOP);
    EXPECT("no loop to continue", CONTINUE_LOOP, 0, 0);
}

PY_TEST(verifier_limits_nested_blocks) {
    for (int depth = CO_MAXBLOCKS; depth <= CO_MAXBLOCKS + 1; depth++) {
        Py_AUTO_BUILDER bytes = {0};
        for (int i = 0; i < depth; i++)
            PyBuilder_Append(&bytes, (uint8_t[]){SETUP_LOOP, 3, 0, JUMP_FORWARD, 4, 0, END}, 10);
        PyBuilder_Append(&bytes, (uint8_t[]){END}, 4);
        expect_fault(depth > CO_MAXBLOCKS ? "too many nested blocks" : NULL, (uint8_t *)bytes.data,
                     bytes.size);
    }
}

PY_TEST(a_debugger_may_jump_out_of_a_loop_but_not_into_it) {
    Py_AUTO PyCodeObject *code = (PyCodeObject *)compile_text("for a in b:\n c\nd\n");
    int body = PyCode_LineSpan(code, 0).end, after = PyCode_LineSpan(code, body).end;
    PyJumpPlan plan;
    assert_int_equal(PyCode_PlanJump(code, after, body, &plan), 0);
    assert_int_equal(PyCode_PlanJump(code, body, after, &plan), 1);
    assert_int_equal(plan.blocks, 1);
    assert_int_equal(plan.values, 0);
}
