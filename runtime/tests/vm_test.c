#include "runtime/compiler/compile.h"
#include "runtime/compiler/opcode.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/tests/unit.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/import.h"
#include "runtime/vm/interpreter.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static PyObject *compile(const char *text, PyParseMode mode, int flags) {
    PyObject *code = PyCompile_Source(&(PySource){text, (Py_ssize_t)strlen(text), "<test>", mode}, &flags);
    assert_non_null(code);
    return code;
}

/* Ends the run, and begins one with an open interpreter. Lends the globals of __main__. */
static PyObject *restart(PyLimits limits) {
    PyCore_Reset();
    PyCore_BeginRun(&limits);
    assert_int_equal(PyInterpreter_Open(&(PyConfig){0}), 0);
    return PyInterpreter_LendMain();
}

static bool run(const char *text, PyObject *globals) {
    Py_AUTO PyObject *code = compile(text, PY_MODE_EXEC, 0);
    Py_AUTO PyObject *result = PyEval_EvalCode(code, globals, NULL);
    return result;
}

PY_TEST(vm_stopped_run_enters_no_handler) {
    static const char *const programs[] = {
        "try:\n  while 1: pass\nexcept: seen = 1\nfinally: seen = 1",
        "while 1:\n  try: continue\n  finally: pass",
        "class M:\n  def __enter__(s): pass\n  def __exit__(s, *a): global seen; seen = 1\n"
        "with M():\n  while 1: pass",
        "def g():\n  global seen\n  try: yield\n  finally: seen = 1\n"
        "def f():\n  for x in g():\n    while 1: pass\nf()",
        "def f(n): n and (f(n - 1), f(n - 1))\nf(100)",
    };
    for (Py_ssize_t i = 0; i < Py_COUNT(programs); i++) {
        PyObject *globals = restart((PyLimits){.steps = 100000});
        assert_false(run(programs[i], globals));
        assert_int_equal(py_budget.stop, PY_STOP_STEPS);
        assert_null(PyDict_LendQuietly(globals, PY_ID(seen)));
    }
}

PY_TEST(vm_recursion_ends_whatever_the_limit) {
    static const char *const programs[] = {
        "def f(): f()\nf()",
        "class C(object):\n  def __neg__(self): return -self\n-C()",
        "def g():\n  for x in g(): yield x\nlist(g())",
    };
    for (Py_ssize_t i = 0; i < Py_COUNT(programs); i++) {
        PyObject *globals = restart((PyLimits){0});
        py_thread.recursion_limit = INT_MAX;
        assert_false(run(programs[i], globals));
        assert_true(PyErr_Catch(PyExc_RuntimeError));
    }
}

PY_TEST(vm_default_recursion_limit_fits_the_stack) {
    PyObject *globals = restart((PyLimits){.steps = LONG_MAX});
    assert_false(run("class C(object):\n"
                     "  def __add__(self, n): return self.p\n"
                     "  p = property(lambda self: sorted([1], key=lambda n: '%s' % self))\n"
                     "  def __str__(self): return eval('self + 1')\n"
                     "C() + 1",
                     globals));
    assert_true(PyErr_Catch(PyExc_RuntimeError));
}

PY_TEST(vm_imports_only_native_modules_without_a_host) {
    PyObject *globals = restart((PyLimits){0});
    assert_true(run("from __future__ import division\nimport imp, sys", globals));
    assert_false(run("try: import os\nexcept ImportError: pass", globals));
    assert_int_equal(py_budget.stop, PY_STOP_HOST);
}

PY_TEST(vm_unwinds_from_every_failed_allocation) {
    const char *program = "import imp\n"
                          "class M(object):\n"
                          "  def __enter__(self): return self\n"
                          "  def __exit__(self, kind, *rest): return kind is KeyError\n"
                          "  def items(self, n, *rest, **named):\n"
                          "    for i in xrange(1000, 1000 + n): yield lambda k=i: (n, k * 1.5)\n"
                          "with M() as m:\n"
                          "  text = ''\n"
                          "  for f in m.items(2, k=[1], *'ab', **{'j': {2}}):\n"
                          "    a, b = iter(f())\n"
                          "    text += `a`[:1] + 'xy'\n"
                          "  exec 'raise KeyError, text'\n";
    for (long nth = 1, needed = 1; nth <= needed; nth++) {
        PyObject *globals = restart((PyLimits){0});
        Py_AUTO PyObject *code = compile(program, PY_MODE_EXEC, 0);
        PyMem_FailAt(nth, false);
        Py_AUTO PyObject *result = PyEval_EvalCode(code, globals, NULL);
        needed = PyMem_AllocationCount() < nth ? 0 : nth + 1;
        PyMem_FailAt(0, false);
        assert_true(result ? !PyErr_Occurred() : needed && PyErr_Catch(PyExc_MemoryError));
    }
}

PY_TEST(vm_refuses_operands_of_the_wrong_type) {
    static const uint8_t uses[][3] = {{LIST_APPEND, 1},   {SET_ADD, 1},      {MAP_ADD, 1},
                                      {MAKE_FUNCTION, 0}, {MAKE_CLOSURE, 0}, {CALL_FUNCTION, 0, 1}};
    PyObject *globals = restart((PyLimits){0});
    Py_AUTO PyObject *model = compile("None", PY_MODE_EXEC, 0);
    for (Py_ssize_t i = 0; i < Py_COUNT(uses); i++) {
        uint8_t bytes[] = {LOAD_CONST, 0,          0,          DUP_TOP,     DUP_TOP,
                           uses[i][0], uses[i][1], uses[i][2], RETURN_VALUE};
        Py_AUTO PyObject *instructions = PyString_FromStringAndSize((char *)bytes, sizeof bytes);
        PyCodeObject fields = *(PyCodeObject *)model;
        fields.co_code = instructions;
        fields.co_stacksize = 3;
        Py_AUTO PyObject *code = PyCode_New(&fields);
        assert_null(PyEval_EvalCode(code, globals, NULL));
        assert_true(((PyCodeObject *)code)->co_verified);
        assert_true(PyErr_Catch(PyExc_SystemError));
    }
}

static PyObject *random_number(unsigned *seed) {
    static const double reals[] = {0.0, -0.0, 0.1, -3.0, 1e308, INFINITY, NAN};
    static const long centres[] = {0, 60, 256, 1L << 32, 1L << 53, LONG_MAX - 4, LONG_MIN + 4};
    if (rand_r(seed) % 3 == 0)
        return PyFloat_FromDouble(reals[rand_r(seed) % Py_COUNT(reals)]);
    return PyInt_FromLong(centres[rand_r(seed) % Py_COUNT(centres)] + (rand_r(seed) % 9 - 4));
}

/* The repr of the result, or of the class of the exception. */
static PyObject *outcome_stealing(PyObject *result) {
    Py_AUTO PyObject *held = result ? result : Py_NewRef(py_thread.raised.type);
    PyErr_Clear();
    return PyObject_Repr(held);
}

PY_TEST(vm_direct_arithmetic_agrees_with_the_number_types) {
#define OPERATOR(name, slot, symbol) {"lambda a, b: a " symbol " b", PyNumber_##name},
    static const struct {
        const char *text;
        binaryfunc apply;
    } operators[] = {PY_BINARY_OPERATORS(OPERATOR)};
    PyObject *globals = restart((PyLimits){0});
    unsigned seed = 27;
    for (Py_ssize_t i = 0; i < Py_COUNT(operators); i++) {
        binaryfunc apply = operators[i].apply;
        Py_AUTO PyObject *code =
            compile(operators[i].text, PY_MODE_EVAL, apply == PyNumber_TrueDivide ? PyCF_DIVISION : 0);
        Py_AUTO PyObject *function = PyEval_EvalCode(code, globals, NULL);
        for (int round = 0; round < 2000; round++) {
            Py_AUTO PyObject *a = random_number(&seed);
            Py_AUTO PyObject *b =
                apply == PyNumber_Lshift ? PyInt_FromLong(round % 70 - 2) : random_number(&seed);
            Py_AUTO PyObject *got = outcome_stealing(PyObject_Call(function, PY_ARGS(a, b)));
            Py_AUTO PyObject *wanted = outcome_stealing(apply(a, b));
            assert_string_equal(PyString_AS_STRING(got), PyString_AS_STRING(wanted));
        }
    }
}
