/* type(name, bases, dict): making a class. */
#include "runtime/core/gc.h"
#include "runtime/core/memory.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/function.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/type/slots.h"
#include "runtime/vm/eval.h"

static PyTypeObject *lend_most_derived_metaclass(PyTypeObject *metaclass, PyObject *bases) {
    for (Py_ssize_t i = 0; i < Py_SIZE(bases); i++) {
        PyTypeObject *candidate = Py_TYPE(PyTuple_ITEMS(bases)[i]);
        if (candidate == &PyClass_Type || PyType_IsSubtype(metaclass, candidate))
            continue;
        if (!PyType_IsSubtype(candidate, metaclass))
            return PyErr_Format(PyExc_TypeError,
                                "metaclass conflict: the metaclass of a derived class must be a (non-strict) "
                                "subclass of the metaclasses of all its bases");
        metaclass = candidate;
    }
    return metaclass;
}

/* Adds __module__, and makes __new__ static. */
static PyObject *copy_namespace(PyObject *namespace) {
    Py_AUTO PyObject *dict = PyDict_Copy(namespace);
    if (!dict || PyNamespace_AddModule(dict) < 0)
        return NULL;
    PyObject *constructor = PyNamespace_Lend(dict, PY_ID(__new__));
    if (!constructor || !PyFunction_Check(constructor))
        return take(dict);
    Py_AUTO PyObject *method = PyStaticMethod_New(constructor);
    return method && PyDict_SetItem(dict, PY_ID(__new__), method) == 0 ? take(dict) : NULL;
}

int PyNamespace_AddModule(PyObject *dict) {
    PyObject *globals = PyNamespace_Lend(dict, PY_ID(__module__)) ? NULL : PyEval_LendGlobals();
    Py_AUTO PyObject *module = globals ? Py_XNewRef(PyNamespace_Lend(globals, PY_ID(__name__))) : NULL;
    return module ? PyDict_SetItem(dict, PY_ID(__module__), module) : 0;
}

/* Until its layout is known, a class is kept from the collector, and so from Python code. */
static PyHeapTypeObject *allocate(PyTypeObject *metaclass, PyObject *name, PyObject *bases, PyObject *dict) {
    PyTypeObject *base = PyType_LendBestBase(bases);
    PyHeapTypeObject *heap = base ? PyType_Alloc(metaclass, 0) : NULL;
    if (!heap)
        return NULL;
    PyGC_Untrack(heap);
    PyTypeObject *type = &heap->ht_type;
    type->tp_flags = Py_TPFLAGS_HEAPTYPE | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC;
    if (!base->tp_as_number || PyType_HasFlag(base, Py_TPFLAGS_CHECKTYPES))
        type->tp_flags |= Py_TPFLAGS_CHECKTYPES;
    heap->ht_name = Py_NewRef(name);
    type->tp_name = PyString_AS_STRING(name);
    type->tp_base = (PyTypeObject *)Py_NewRef(base);
    type->tp_bases = Py_NewRef(bases);
    type->tp_dict = Py_NewRef(dict);
    type->tp_as_number = &heap->as_number;
    type->tp_as_sequence = &heap->as_sequence;
    type->tp_as_mapping = &heap->as_mapping;
    type->tp_dealloc = PySubtype_Dealloc;
    type->tp_traverse = PySubtype_Traverse;
    type->tp_clear = PySubtype_Clear;
    PyType_Inherit(type);
    return heap;
}

static int complete(PyHeapTypeObject *heap) {
    PyTypeObject *type = &heap->ht_type;
    int status = PyType_LayOut(heap) < 0 ? -1 : PyType_CheckName(heap->ht_name);
    /* A metaclass's __del__ sees even a class that failed, so no half of a layout may remain. */
    if (status < 0) {
        Py_CLEAR(heap->ht_slots);
        PyDict_Clear(type->tp_dict);
    }
    PyGC_Track(heap);
    if (status < 0 || !(heap->ht_links = PyMem_Calloc(Py_SIZE(type->tp_bases), sizeof(PySubclasses))))
        return -1;
    PyType_LinkToBases(type, heap->ht_links);
    if (!PyNamespace_Lend(type->tp_dict, PY_ID(__doc__)) &&
        PyDict_SetItem(type->tp_dict, PY_ID(__doc__), Py_None) < 0)
        return -1;
    if (PyType_UpdateMro(type) < 0)
        return -1;
    PyType_UpdateSlots(type);
    type->tp_flags |= Py_TPFLAGS_READY;
    return 0;
}

static PyObject *create_class(PyObject *self, const PyArg *args) {
    PyObject *name = args[0].o;
    PyTypeObject *winner = lend_most_derived_metaclass((PyTypeObject *)self, args[1].o);
    if (!winner)
        return NULL;
    Py_AUTO PyObject *metaclass = Py_NewRef(winner);
    if (metaclass != self && !winner->tp_new) {
        Py_KNOWN_DIFFERENCE(metaclass_without_new);
        return PyErr_Format(PyExc_TypeError, "cannot create '%.100s' instances", winner->tp_name);
    }
    if (metaclass != self && winner->tp_new != &PyType_New)
        return PyNative_Call(winner->tp_new, metaclass, PY_ARGS(name, args[1].o, args[2].o));
    Py_AUTO PyObject *bases =
        Py_SIZE(args[1].o) ? Py_NewRef(args[1].o) : PyTuple_Of((PyObject *)&PyBaseObject_Type);
    Py_AUTO PyObject *dict = bases ? copy_namespace(args[2].o) : NULL;
    Py_AUTO PyHeapTypeObject *type = dict ? allocate(winner, name, bases, dict) : NULL;
    return type && complete(type) == 0 ? (PyObject *)take(type) : NULL;
}

static PyObject *type_new(PyObject *metaclass, const PyArg *args) {
    static PyMethodDef three_arguments = {"type", create_class, PY_KEYWORDS,
                                          "(name: str!, bases: tuple!, dict: dict!) -> type"};
    const PyArgs *given = &args[0].rest;
    Py_ssize_t keywords = given->kwargs ? PyDict_Size(given->kwargs) : 0;
    if (PyType_CheckExact(metaclass) && given->count == 1 && keywords == 0)
        return Py_NewRef(Py_TYPE(given->items[0]));
    if (given->count + keywords != 3)
        return PyErr_Format(PyExc_TypeError, "type() takes 1 or 3 arguments");
    return PyNative_Call(&three_arguments, metaclass, given);
}

PyMethodDef PyType_New = {"type", type_new, PY_KEYWORDS, "(*args: any) -> type"};
