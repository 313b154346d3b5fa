#include "runtime/core/lifecycle.h"
#include "runtime/tests/unit.h"

enum { MOST_TESTS = 1024 };

static int begin_run(void **state) {
    PyCore_BeginRun(&(PyLimits){0});
    return 0;
}

static int end_run(void **state) {
    PyCore_Reset();
    return 0;
}

/* An argument is a pattern for the names of the tests to run. */
int main(int argc, char **argv) {
    static struct CMUnitTest tests[MOST_TESTS];
    size_t count = 0;
    PY_FOR_TABLE(PyTest, test, py_tests) {
        tests[count++] = (struct CMUnitTest){test->name, test->run, begin_run, end_run};
    }
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    PyCore_Start();
    return _cmocka_run_group_tests("runtime", tests, count, NULL, NULL) != 0;
}
