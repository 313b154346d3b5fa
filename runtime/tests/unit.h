/* The runtime's unit tests make one program. Each runs in a run of its own, with no limits and no host, and
 * the reset after it fails the program if it leaked.
 *
 *     PY_TEST(tuple_is_shared_when_empty) { assert_ptr_equal(...); } */
#pragma once

#include "runtime/core/base.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

typedef struct {
    const char *name;
    CMUnitTestFunction run;
} PyTest;

#define PY_TEST(name)                                                                                        \
    static void name(void **state);                                                                          \
    static PyTest name##_entry PY_IN_TABLE(py_tests) = {#name, name};                                        \
    static void name(void **state)
