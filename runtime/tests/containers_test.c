/* What Python cannot see of dicts, sets and lists: slots, capacity, marks, charges and failed allocations. */
#include "runtime/core/gc.h"
#include "runtime/core/memory.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set.h"
#include "runtime/objects/table.h"
#include "runtime/objects/tuple.h"
#include "runtime/tests/unit.h"

#include <stdlib.h>

static int put(PyObject *dict, long number) {
    Py_AUTO PyObject *key = PyInt_FromLong(number);
    return key ? PyDict_SetItem(dict, key, key) : -1;
}

static int drop(PyObject *dict, long number) {
    Py_AUTO PyObject *key = PyInt_FromLong(number);
    return PyDict_DelItem(dict, key);
}

PY_TEST(dict_reuses_the_first_dummy) {
    Py_AUTO PyObject *dict = PyDict_New();
    PyDictObject *table = (PyDictObject *)dict;
    put(dict, 0);
    put(dict, 8);
    drop(dict, 0);
    assert_ptr_equal(table->ma_table[0].me_key, &PyTable_Dummy);
    put(dict, 16);
    assert_int_equal(table->ma_table[0].me_hash, 16);
    assert_int_equal(table->ma_fill, 2);
}

PY_TEST(dict_grows_at_two_thirds_and_may_shrink) {
    Py_AUTO PyObject *dict = PyDict_New();
    PyDictObject *table = (PyDictObject *)dict;
    for (long i = 0; i < 21; i++) {
        assert_int_equal(table->ma_mask, i < 6 ? 7 : 31);
        put(dict, i);
    }
    for (long i = 0; i < 21; i++)
        drop(dict, i);
    put(dict, 21);
    assert_ptr_equal(table->ma_table, table->ma_smalltable);
    assert_int_equal(table->ma_fill, 1);
}

PY_TEST(dict_tells_the_slot_of_a_str_until_it_is_general) {
    Py_AUTO PyObject *dict = PyDict_New();
    PyObject *name = PY_ID(name);
    assert_int_equal(PyDict_SlotOfStr(dict, name), -1);
    PyDict_SetItem(dict, name, Py_None);
    Py_ssize_t slot = PyDict_SlotOfStr(dict, name);
    assert_ptr_equal(PyDict_EntryAt(dict, slot, name)->me_value, Py_None);
    PyDict_DelItem(dict, name);
    assert_null(PyDict_EntryAt(dict, slot, name));
    put(dict, slot);
    assert_int_equal(PyDict_SlotOfStr(dict, name), -2);
}

PY_TEST(dict_is_tracked_only_while_it_could_be_in_a_cycle) {
    Py_AUTO PyObject *dict = PyDict_New();
    put(dict, 1);
    assert_false(PyGC_IsTracked(dict));
    PyDict_SetItem(dict, Py_None, dict);
    PyDict_MaybeUntrack(dict);
    assert_true(PyGC_IsTracked(dict));
    PyDict_DelItem(dict, Py_None);
    PyDict_MaybeUntrack(dict);
    assert_false(PyGC_IsTracked(dict));
}

PY_TEST(dict_and_set_follow_a_model_through_failed_allocations) {
    enum { KEYS = 200, STRIDE = 1 << 10 };
    bool present[KEYS] = {0};
    unsigned seed = 27;
    int failures = 0;
    for (int round = 0; round < 20; round++) {
        Py_AUTO PyObject *dict = PyDict_New();
        Py_AUTO PyObject *set = PySet_New(NULL);
        for (int step = 0; step < 500; step++) {
            int index = rand_r(&seed) % KEYS;
            Py_AUTO PyObject *key = PyInt_FromLong((long)index * STRIDE);
            assert_int_equal(PyDict_Contains(dict, key), present[index]);
            assert_int_equal(PySet_Discard(set, key), present[index]);
            PyMem_FailAt(rand_r(&seed) % 2, false);
            int status = present[index] ? PyDict_DelItem(dict, key) : PyDict_SetItem(dict, key, key);
            PyMem_FailAt(0, false);
            failures += PyErr_Catch(PyExc_MemoryError);
            present[index] ^= status == 0;
            if (present[index])
                PySet_Add(set, key);
            PyObject_Check(dict);
            PyObject_Check(set);
        }
        for (int i = 0; i < KEYS; i++)
            present[i] = false;
    }
    assert_true(failures > 0);
}

static bool listing_flags(PyObject *table) {
    py_flags = 0;
    Py_DECREF(PyTable_Column(table, offsetof(PyTableEntry, key)));
    return py_flags & PY_FLAG_ADDRESS;
}

PY_TEST(order_by_address_raises_the_flag_only_when_it_shows) {
    Py_AUTO PyObject *dict = PyDict_New();
    Py_AUTO PyObject *key = PyTuple_Of(Py_None);
    PyDict_SetItem(dict, key, key);
    assert_false(listing_flags(dict));
    put(dict, 1);
    assert_int_equal(py_flags, 0);
    Py_AUTO PyObject *copy = PyDict_Copy(dict);
    Py_AUTO PyObject *set = PySet_New(dict);
    assert_true(listing_flags(dict) && listing_flags(copy) && listing_flags(set));
    PyDict_Clear(dict);
    put(dict, 1);
    put(dict, 2);
    PyDict_Contains(dict, key);
    assert_false(listing_flags(dict));
}

PY_TEST(cached_frozenset_hash_still_counts_as_an_address) {
    Py_AUTO PyObject *items = PyTuple_Of(Py_None);
    Py_AUTO PyObject *frozen = PyFrozenSet_New(items);
    Py_AUTO PyObject *dict = PyDict_New();
    PyObject_Hash(frozen);
    put(dict, 1);
    PyDict_SetItem(dict, frozen, frozen);
    assert_true(listing_flags(dict));
}

PY_TEST(long_probe_chains_are_charged) {
    enum { KEYS = 400 };
    Py_AUTO PyObject *dict = PyDict_New();
    PyTable *table = (PyTable *)dict;
    long before = py_budget.steps;
    for (long i = 0; i < KEYS; i++) {
        Py_AUTO PyObject *object = PyInt_FromLong(i);
        PyKey key = {object, 0};
        PyDictEntry *entry = (PyDictEntry *)PyTable_Find(table, sizeof *entry, &key);
        entry->me_value = Py_NewRef(object);
        PyTable_Occupy(table, (PyTableEntry *)entry, &key, PY_GROW_AT_TWO_THIRDS);
    }
    assert_true(before - py_budget.steps > KEYS * KEYS / 8);
}

PY_TEST(list_over_allocates_and_keeps_its_block_while_half_full) {
    static const Py_ssize_t capacities[] = {4, 8, 16, 25, 35, 46, 58, 72, 88};
    Py_AUTO PyObject *list = PyList_New(0);
    const Py_ssize_t *allocated = &((PyListObject *)list)->allocated;
    for (int i = 0; i < Py_COUNT(capacities); i++) {
        while (Py_SIZE(list) < capacities[i]) {
            PyList_Append(list, Py_None);
            assert_int_equal(*allocated, capacities[i]);
        }
    }
    PyList_SetSlice(list, 44, 88, NULL);
    assert_int_equal(*allocated, 88);
    PyList_SetSlice(list, 0, 1, NULL);
    assert_int_equal(*allocated, 54);
}
