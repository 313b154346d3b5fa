/* Any bytes give marshal a value or a fitting error. A value equals the reference's, and code is verified and
 * run. Only what py27 accepts goes to the reference, which trusts the sizes and types in its input. */
#include "runtime/modules/marshal.h"
#include "fuzz/targets/support/watch.h"
#include "fuzz/targets/target.h"
#include "runtime/core/errors.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/code.h"
#include "runtime/objects/str.h"

#include <ctype.h>

typedef enum { REFUSED, VALUE, CODE } Content;

static bool is_verdict_on_data(void) {
    return PyErr_ExceptionMatches(PyExc_EOFError) || PyErr_ExceptionMatches(PyExc_ValueError) ||
           PyErr_ExceptionMatches(PyExc_TypeError) || PyErr_ExceptionMatches(PyExc_SystemError) ||
           Py_IsStopped();
}

/* What was read can be written, and read again. */
static void check_round_trip(PyObject *value, int version) {
    Py_AUTO PyObject *written =
        watch_call(NULL, "dumps") ? PyMarshal_WriteObjectToString(value, version) : NULL;
    Py_AUTO PyObject *again =
        written ? PyMarshal_ReadObjectFromString(PyString_AS_STRING(written), Py_SIZE(written)) : NULL;
    if (again ? Py_TYPE(again) != Py_TYPE(value) : !Py_IsStopped())
        target_finding("marshal", "a value does not survive a round trip", NULL);
}

static Content load(Span input) {
    Py_AUTO PyObject *value =
        watch_call(NULL, "loads") ? PyMarshal_ReadObjectFromString(input.data, input.size) : NULL;
    if (value ? PyErr_Occurred() : !is_verdict_on_data())
        target_finding("wrong error", "marshal ends with no value and no fitting error", NULL);
    for (int version = 0; value && version <= Py_MARSHAL_VERSION; version++)
        check_round_trip(value, version);
    return !value ? REFUSED : PyCode_Check(value) ? CODE : VALUE;
}

static void describe(Span input, Bytes *program) {
    bytes_format(program, "import marshal\nvalue = marshal.loads('");
    for (size_t i = 0; i < input.size; i++) {
        uint8_t byte = input.data[i];
        bytes_format(program, isalnum(byte) ? "%c" : "\\x%02x", byte);
    }
    bytes_format(program, "')\n"
                          "if hasattr(value, 'co_code'):\n"
                          "    exec value\n"
                          "else:\n"
                          "    print repr(value), [marshal.dumps(value, version) for version in 0, 2]\n");
}

static void run(Span input) {
    PyCore_BeginRun(TARGET_LIMITS);
    Content content = load(input);
    PyCore_Reset();
    if (content == VALUE) {
        AUTO_BYTES program = {0};
        describe(input, &program);
        target_judge(PHASE_RUN, span_of(&program));
    } else if (content == CODE) {
        target_run_alone(ACTION_RUN_CODE, input);
    }
}

static const char quick_prelude[] = "import marshal\n"
                                    "def show(data):\n"
                                    "    value = marshal.loads(data)\n"
                                    "    print repr(value), repr(marshal.dumps(value, 0))\n";

static void run_quickly(Span input) {
    quick_begin();
    Content content = load(input);
    PyErr_Clear();
    Py_AUTO PyObject *result = content == VALUE ? quick_call("show", input) : NULL;
    target_counters->valid += result != NULL;
    Py_AUTO PyObject *code = content == CODE ? PyMarshal_ReadObjectFromString(input.data, input.size) : NULL;
    if (code)
        quick_run_code(code);
}

FUZZ_TARGET("marshal", run, describe, .quick = {run_quickly, quick_prelude});
