/* Any bytes give a tree, or the error that CPython raises for bad source. */
#include "runtime/parser/parser.h"
#include "fuzz/targets/target.h"
#include "runtime/core/errors.h"
#include "runtime/core/lifecycle.h"

extern const char fuzz_targets_support_compiling_py[];

/* Deep nesting is a MemoryError, a bad escape a ValueError, and a coding line can bring any codec's error. */
static bool is_verdict_on_source(void) {
    PyObject *const allowed[] = {PyExc_SyntaxError, PyExc_MemoryError, PyExc_ValueError, PyExc_OverflowError,
                                 PyExc_RuntimeError};
    for (int i = 0; i < Py_COUNT(allowed); i++) {
        if (PyErr_ExceptionMatches(allowed[i]))
            return true;
    }
    return Py_IsStopped();
}

static void parse(Span input, PyParseMode mode, PySourceOrigin origin) {
    Py_AUTO_TREE tree = {0};
    PySource source = {input.data, input.size, PROGRAM_NAME,
                       mode,       origin,     .encoding = input.size % 8 ? "utf-8" : NULL};
    int status = PyParser_Parse(&source, &(int){0}, &tree);
    if (status < 0 && !is_verdict_on_source())
        target_finding("wrong error",
                       PyErr_Occurred() ? ((PyTypeObject *)py_thread.raised.type)->tp_name : "none is raised",
                       NULL);
    if (status >= 0 && (PyErr_Occurred() || (status == 0 && !tree.root)))
        target_finding("wrong result", "success with no tree, or with an error raised", NULL);
    PyErr_Clear();
}

/* The oracle asks compile() in exec mode. The other ways in have no one to compare with, but must be as
 * sound. */
static void parse_other_ways(Span input) {
    parse(input, PY_MODE_EXEC, PY_FROM_FILE);
    parse(input, input.size % 2 ? PY_MODE_EVAL : PY_MODE_SINGLE,
          input.size % 4 ? PY_FROM_STRING : PY_FROM_PROMPT);
}

static void run(Span input) {
    PyCore_BeginRun(TARGET_LIMITS);
    parse_other_ways(input);
    PyCore_Reset();
    target_judge(PHASE_SYNTAX, input);
}

static void run_quickly(Span input) {
    quick_begin();
    parse_other_ways(input);
    bytes_clear(&quick_output);
    Py_AUTO PyObject *code = quick_call("try_compiling", input);
    target_counters->valid += code && code != Py_None;
}

FUZZ_TARGET("parser", run, .quick = {run_quickly, fuzz_targets_support_compiling_py});
