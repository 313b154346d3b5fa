#include "runtime/core/checkpoint.h"
#include "runtime/core/gc.h"
#include "runtime/core/hostility.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/float.h"
#include "runtime/objects/list.h"
#include "runtime/tests/unit.h"

static PyObject *kept PY_ROOT, *later PY_ROOT;

static void keep_a_list_of_a_float(void) {
    kept = PyList_New(1);
    PyList_ITEMS(kept)[0] = PyFloat_FromDouble(1);
    PyCore_SetCheckpoint();
    PyCore_BeginRun(&(PyLimits){0});
}

PY_TEST(rewinding_drops_later_roots_and_cycles) {
    keep_a_list_of_a_float();
    later = PyList_New(0);
    assert_int_equal(PyList_Append(later, later), 0);
    assert_int_equal(PyList_Append(later, kept), 0);
    assert_true(PyCore_Rewind());
    assert_null(later);
    assert_int_equal(Py_REFCNT(kept), 1);
}

PY_TEST(rewinding_notices_a_stray_reference) {
    keep_a_list_of_a_float();
    Py_INCREF(kept);
    assert_false(PyCore_Rewind());
    Py_DECREF(kept);
}

/* The totals are the same, and the old float must go back to its pool. */
PY_TEST(rewinding_notices_a_new_object_in_place_of_a_kept_one) {
    keep_a_list_of_a_float();
    py_hostility = PY_HOSTILE_POOLS_OFF;
    Py_STEAL_INTO(PyList_ITEMS(kept)[0], PyFloat_FromDouble(2));
    assert_false(PyCore_Rewind());
    PyCore_Reset();
    py_hostility = 0;
}
