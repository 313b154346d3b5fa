#include "runtime/core/errors.h"
#include "runtime/modules/sre/engine.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/tests/unit.h"

#include <stdlib.h>
#include <string.h>

/* sre_compile's code for ab(?:(c)|[d-f\d]+?)*(?<!x)(?(1)\1|y*)$ */
static const SreCode varied[] = {17, 10, 1, 2,          0,  2,   2,   97,  98,  0,  0,  19, 97, 19, 98,
                                 28, 30, 0, 4294967295, 7,  9,   21,  0,   19,  99, 21, 1,  18, 18, 16,
                                 31, 12, 1, 4294967295, 15, 7,   27,  100, 102, 9,  0,  0,  1,  18, 2,
                                 0,  22, 5, 5,          1,  19,  120, 1,   13,  0,  6,  12, 0,  18, 8,
                                 29, 6,  0, 4294967295, 19, 121, 1,   6,   5,   1};
/* and for (a*)*b */
static const SreCode explosive[] = {17, 4, 0,          1,  0,  28, 14, 0, 4294967295, 21, 0,  29,
                                    6,  0, 4294967295, 19, 97, 1,  21, 1, 22,         19, 98, 1};

/* Both patterns have one group. */
static int search(const SreCode *code, Py_ssize_t size, PyObject *text) {
    Py_AUTO PyObject *words = PyList_New(0);
    for (Py_ssize_t i = 0; i < size; i++)
        PyList_AppendStealing(words, PyInt_FromLong(code[i]));
    __attribute__((cleanup(SreProgram_Free))) SreProgram program = {.groups = 1};
    SreSubject subject;
    if (SreProgram_Load(&program, words) < 0 || SreSubject_Init(&subject, text, 0, PY_SSIZE_T_MAX) < 0)
        return -1;
    SRE_MATCHER(m, &program, &subject);
    return SreMatcher_Run(&m, SRE_SEARCH, 0);
}

PY_TEST(sre_backtracking_is_charged) {
    PyBudget_Set(&(PyLimits){.steps = 100000});
    assert_int_equal(search(explosive, Py_COUNT(explosive), PY_STR("aaaaaaaa")), 0);
    assert_int_equal(
        search(explosive, Py_COUNT(explosive), PY_STR("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa")), -1);
    assert_int_equal(py_budget.stop, PY_STOP_STEPS);
    PyErr_Clear();
}

PY_TEST(sre_refuses_or_runs_damaged_code) {
    int refused = 0, missed = 0, found = 0;
    for (unsigned seed = 1, round = 0; round < 20000; round++) {
        SreCode code[Py_COUNT(varied)];
        memcpy(code, varied, sizeof code);
        for (unsigned i = 0; i <= round % 2; i++)
            code[rand_r(&seed) % Py_COUNT(code)] = rand_r(&seed) % 40;
        int result = search(code, Py_COUNT(code), PY_STR("xaabcd1ecc"));
        assert_int_equal(result < 0, PyErr_Catch(PyExc_RuntimeError));
        ++*(result < 0 ? &refused : result ? &found : &missed);
    }
    assert_true(refused > 0 && missed > 0 && found > 0);
}
