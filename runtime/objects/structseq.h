/* Named tuples of static types, such as time.struct_time. As in CPython 2.7 they are not tuples, but act like
 * the tuple of their first fields; the rest are reached by name alone.
 *
 *     PY_STRUCT_SEQUENCE(PyStructTime_Type, "time.struct_time", "A time in parts.", 9, "tm_year", ...);
 *
 * The number says how many fields are in the sequence. A field named "" is there only by its position. */
#pragma once

#include "runtime/core/lifecycle.h"
#include "runtime/objects/native.h"

typedef struct {
    PyObject_VAR_HEAD /* ob_size counts all fields */
    PyObject *ob_item[];
} PyStructSequence;

typedef struct {
    PyTypeObject *type;
    int visible, count;
    const char *const *names;
    bool sealed;          /* Python code cannot make instances */
    PyMemberDef *members; /* room for one for each field, and the end */
} PyStructSequenceDef;

#define PY_DEFINE_STRUCT_SEQUENCE(variable, name, doc, is_sealed, visible, ...)                              \
    PY_TYPE(variable) = {PY_TYPE_HEAD, .tp_name = name, .tp_doc = doc};                                      \
    static const char *const variable##_names[] = {__VA_ARGS__};                                             \
    static PyMemberDef variable##_members[Py_COUNT(variable##_names) + 1];                                   \
    static PyStructSequenceDef variable##_def PY_IN_TABLE(py_struct_sequences) = {                           \
        &variable, visible, Py_COUNT(variable##_names), variable##_names, is_sealed, variable##_members}
#define PY_STRUCT_SEQUENCE(variable, name, doc, ...)                                                         \
    PY_DEFINE_STRUCT_SEQUENCE(variable, name, doc, false, __VA_ARGS__)
/* For sys.version_info and the like. */
#define PY_SEALED_STRUCT_SEQUENCE(variable, name, doc, ...)                                                  \
    PY_DEFINE_STRUCT_SEQUENCE(variable, name, doc, true, __VA_ARGS__)

#define PyStructSequence_ITEMS(op) (((PyStructSequence *)(op))->ob_item)

/* From a tuple of all its fields, as Py_BuildValue makes. NULL passes an exception on. */
PyObject *PyStructSequence_NewStealing(PyTypeObject *type, PyObject *fields);
/* PySequence_Tuple, for a sequence that is likely to be one of these. */
PyObject *PyStructSequence_AsTuple(PyObject *op);
