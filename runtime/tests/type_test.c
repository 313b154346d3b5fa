/* What Python cannot see of classes: versions, the cache, chosen slots, and failed allocations. */
#include "runtime/objects/type.h"

#include "runtime/core/gc.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type_cache.h"
#include "runtime/objects/weakref.h"
#include "runtime/tests/unit.h"

#include <stdlib.h>

/* `slots` may be NULL. */
static PyTypeObject *new_class(void *base, PyObject *slots) {
    Py_AUTO PyObject *bases = PyTuple_Of(base);
    Py_AUTO PyObject *dict = bases ? PyDict_New() : NULL;
    if (!dict || (slots && PyDict_SetItem(dict, PY_ID(__slots__), slots) < 0))
        return NULL;
    return (PyTypeObject *)PyObject_Call((PyObject *)&PyType_Type, PY_ARGS(PY_ID(C), bases, dict));
}

PY_TEST(every_static_type_is_whole) {
    PyTypeObject *type;
    for (Py_ssize_t i = 0; (type = PyCore_StaticType(i)); i++) {
        assert_true(type->tp_dealloc && type->tp_repr && type->tp_getattro && type->tp_version);
        assert_true(PyType_IsSubtype(type, &PyBaseObject_Type));
        PyObject_Check(type);
    }
}

PY_TEST(a_change_gives_new_versions_to_descendants_only) {
    Py_AUTO PyTypeObject *top = new_class(&PyBaseObject_Type, NULL);
    Py_AUTO PyTypeObject *middle = new_class(top, NULL);
    Py_AUTO PyTypeObject *bottom = new_class(middle, NULL);
    uint64_t above = top->tp_version, newest = bottom->tp_version;
    assert_int_equal(PyObject_SetAttr((PyObject *)middle, PY_ID(x), Py_None), 0);
    assert_true(top->tp_version == above && middle->tp_version > newest && bottom->tp_version > newest);
}

PY_TEST(a_subclass_calls_inherited_slots_directly) {
    Py_AUTO PyTypeObject *type = new_class(&PyList_Type, NULL);
    lenfunc native = PyList_Type.tp_as_sequence->sq_length;
    assert_ptr_equal(type->tp_as_sequence->sq_length, native);
    assert_null(type->tp_as_number->nb_add);
    assert_int_equal(PyObject_SetAttr((PyObject *)type, PY_ID(__len__), Py_None), 0);
    assert_ptr_not_equal(type->tp_as_sequence->sq_length, native);
    assert_int_equal(PyObject_SetAttr((PyObject *)type, PY_ID(__len__), NULL), 0);
    assert_ptr_equal(type->tp_as_sequence->sq_length, native);
}

/* The model: the first class along the chain of bases whose dict has the name. */
static PyObject *lend_by_walking(PyTypeObject *type, PyObject *name) {
    while (type && !PyDict_Lend(type->tp_dict, name))
        type = type->tp_base;
    return type ? PyDict_Lend(type->tp_dict, name) : NULL;
}

PY_TEST(the_cache_agrees_with_a_walk_under_random_changes) {
    enum { CLASSES = 8, ROUNDS = 4000 };
    PyObject *names[] = {PY_ID(x), PY_ID(y), PY_ID(__len__)};
    Py_AUTO PyObject *family = PyTuple_New(CLASSES);
    PyObject **classes = PyTuple_ITEMS(family);
    for (int i = 0; i < CLASSES; i++)
        classes[i] = (PyObject *)new_class(i ? classes[i / 2] : (PyObject *)&PyBaseObject_Type, NULL);
    unsigned seed = 27;
    for (int round = 0; round < ROUNDS; round++) {
        PyObject *cls = classes[rand_r(&seed) % CLASSES], *name = names[rand_r(&seed) % Py_COUNT(names)];
        int action = rand_r(&seed) % 3;
        Py_AUTO PyObject *value =
            action == 0 ? PyTuple_Of(classes[rand_r(&seed) % CLASSES]) : PyInt_FromLong(1000 + round);
        /* Cycles and deletions of what is absent are refused, which must change nothing. */
        if (PyObject_SetAttr(cls, action == 0 ? PY_ID(__bases__) : name, action == 2 ? NULL : value) < 0)
            PyErr_Clear();
        for (int i = 0; i < CLASSES; i++) {
            PyTypeObject *type = (PyTypeObject *)classes[i];
            assert_ptr_equal(PyType_LendAttribute(type, name), lend_by_walking(type, name));
            assert_int_equal(type->tp_as_mapping->mp_length != NULL,
                             lend_by_walking(type, PY_ID(__len__)) != NULL);
            assert_true(type->tp_version != 0);
        }
    }
}

static int make_and_rebase(void) {
    Py_AUTO PyTypeObject *first = new_class(&PyBaseObject_Type, PY_ID(x));
    Py_AUTO PyTypeObject *second = first ? new_class(&PyBaseObject_Type, PY_ID(x)) : NULL;
    Py_AUTO PyTypeObject *child = second ? new_class(first, NULL) : NULL;
    Py_AUTO PyTypeObject *grandchild = child ? new_class(child, NULL) : NULL;
    Py_AUTO PyObject *bases = grandchild ? PyTuple_Of((PyObject *)second) : NULL;
    if (!bases)
        return -1;
    int status = PyObject_SetAttr((PyObject *)child, PY_ID(__bases__), bases);
    assert_int_equal(PyType_IsSubtype(grandchild, second), status == 0);
    assert_int_equal(PyType_IsSubtype(grandchild, first), status < 0);
    return status;
}

PY_TEST(making_and_rebasing_classes_survives_each_failed_allocation) {
    long nth = 1;
    for (; PyMem_FailAt(nth, false), make_and_rebase() < 0; nth++)
        assert_true(PyErr_Catch(PyExc_MemoryError));
    assert_true(PyMem_AllocationCount() < nth);
    PyMem_FailAt(0, false);
}

PY_TEST(a_class_that_is_its_own_metaclass_is_collected) {
    Py_AUTO PyTypeObject *meta = new_class(&PyType_Type, NULL);
    Py_AUTO PyObject *parts = Py_BuildValue("(s(O)N)", "Own", &PyType_Type, PyDict_New());
    PyObject *own = PyObject_CallTuple((PyObject *)meta, parts, NULL);
    assert_int_equal(PyObject_SetAttr(own, PY_ID(__class__), own), 0);
    Py_DECREF(own);
    PyGC_Collect(PY_GC_GENERATIONS - 1);
    assert_int_equal(PyGC_Collect(PY_GC_GENERATIONS - 1), 0);
}

PY_TEST(weak_references_die_without_memory) {
    Py_AUTO PyTypeObject *type = new_class(&PyBaseObject_Type, NULL);
    PyObject *instance = PyObject_Call((PyObject *)type, PY_NO_ARGS);
    Py_AUTO PyObject *first = PyWeakref_NewRef(instance, (PyObject *)&PyType_Type);
    Py_AUTO PyObject *second = PyWeakref_NewRef(instance, (PyObject *)&PyType_Type);
    PyMem_FailAt(1, true);
    Py_DECREF(instance);
    assert_int_equal(PyMem_AllocationCount(), 0);
    PyMem_FailAt(0, false);
    assert_true(PyWeakref_LendObject(first) == Py_None && !((PyWeakReference *)first)->wr_callback);
    assert_true(PyWeakref_LendObject(second) == Py_None && !((PyWeakReference *)second)->wr_callback);
}

/* The VM stores straight into the dict of any object whose slot is the generic one. */
PY_TEST(a_metaclass_never_gets_the_generic_setattr) {
    Py_AUTO PyTypeObject *meta = new_class(&PyType_Type, NULL);
    PyObject *names[] = {PY_ID(__setattr__), PY_ID(__delattr__)};
    for (int i = 0; i < Py_COUNT(names); i++) {
        PyObject *generic = PyType_LendAttribute(&PyBaseObject_Type, names[i]);
        assert_int_equal(PyObject_SetAttr((PyObject *)meta, names[i], generic), 0);
    }
    assert_ptr_equal(meta->tp_setattro, PyType_Type.tp_setattro);
}

PY_TEST(an_exposed_class_dict_is_not_cached) {
    Py_AUTO PyTypeObject *base = new_class(&PyBaseObject_Type, NULL);
    Py_AUTO PyTypeObject *type = new_class(base, NULL);
    assert_null(PyType_LendAttribute(type, PY_ID(x)));
    PyType_StopAllCaching();
    assert_null(PyType_LendAttribute(type, PY_ID(x)));
    assert_int_equal(PyDict_SetItem(base->tp_dict, PY_ID(x), Py_None), 0);
    assert_ptr_equal(PyType_LendAttribute(type, PY_ID(x)), Py_None);
}
