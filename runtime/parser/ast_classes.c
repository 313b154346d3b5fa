#include "runtime/parser/ast_classes.h"

#include "runtime/core/lifecycle.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/native.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/parser/ast_objects.h"

#include <string.h>

#define FAMILY_INFO(name, located) {#name, located},
const PyAstFamilyInfo py_ast_families[] = {PY_AST_FAMILIES(FAMILY_INFO)};

static int set_positional_fields(PyObject *self, const PyArgs *args) {
    Py_AUTO PyObject *fields = PyObject_FindAttr((PyObject *)Py_TYPE(self), PY_ID(_fields));
    Py_ssize_t count = fields ? PySequence_Size(fields) : 0;
    if (PyErr_Occurred())
        return -1;
    if (args->count > 0 && args->count != count)
        return PyErr_Fail(PyExc_TypeError, "%.400s constructor takes %s%zd positional argument%s",
                          Py_TYPE_NAME(self), count ? "either 0 or " : "", count, count == 1 ? "" : "s");
    for (Py_ssize_t i = 0; i < args->count; i++) {
        Py_AUTO PyObject *name = PySequence_GetItem(fields, i);
        if (!name || PyObject_SetAttr(self, name, args->items[i]) < 0)
            return -1;
    }
    return 0;
}

static PyObject *ast_init(PyObject *self, const PyArg *args) {
    const PyArgs *given = &args[0].rest;
    if (set_positional_fields(self, given) < 0)
        return NULL;
    PyObject *key, *value;
    for (Py_ssize_t position = 0; given->kwargs && PyDict_LendNext(given->kwargs, &position, &key, &value);) {
        Py_AUTO PyObject *held_key = Py_NewRef(key);
        Py_AUTO PyObject *held_value = Py_NewRef(value);
        if (PyObject_SetAttr(self, key, value) < 0)
            return NULL;
    }
    Py_RETURN_NONE;
}

static PyObject *ast_reduce(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *dict = PyObject_FindAttr(self, PY_ID(__dict__));
    return PyErr_Occurred() ? NULL : Py_BuildValue(dict ? "O()O" : "O()", Py_TYPE(self), dict);
}

static PyMethodDef ast_methods[] = {
    {"__reduce__", ast_reduce, PY_FIXED, "() -> tuple"},
    {0},
};

PY_TYPE(PyAST_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "_ast.AST",
    .tp_basicsize = sizeof(PyObject),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_new = &PyType_GenericNew,
    .tp_init = PY_NATIVE("AST", ast_init, PY_KEYWORDS, "(*fields: any) -> None"),
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_setattro = PyObject_GenericSetAttr,
    .tp_methods = ast_methods,
};

PY_HOOK(PY_AT_START_TYPES, describe_ast) {
    if (PyDict_SetItem(PyAST_Type.tp_dict, PY_ID(_fields), PyTuple_LendEmpty()) == 0)
        PyDict_SetItem(PyAST_Type.tp_dict, PY_ID(_attributes), PyTuple_LendEmpty());
    PyType_Modified(&PyAST_Type);
}

bool PyAST_Check(PyObject *op) {
    return PyObject_TypeCheck(op, &PyAST_Type);
}

/* One tuple holds these rows, each indexed by kind, and then the class of each family. */
enum { CLASSES = 0, FIELD_NAMES = AST_KIND_COUNT, TAGS = 2 * AST_KIND_COUNT, FAMILIES = 3 * AST_KIND_COUNT };
static PyObject *table PY_ROOT;

PyObject *PyAST_LendClass(PyAstKind kind) {
    return PyTuple_ITEMS(table)[CLASSES + kind];
}

PyObject *PyAST_LendFamilyClass(PyAstFamily family) {
    return PyTuple_ITEMS(table)[FAMILIES + family];
}

PyObject *PyAST_LendFieldName(PyAstKind kind, int index) {
    return PyTuple_ITEMS(PyTuple_ITEMS(table)[FIELD_NAMES + kind])[index];
}

PyObject *PyAST_LendTag(PyAstKind kind) {
    return PyTuple_ITEMS(table)[TAGS + kind];
}

/* `attributes` may be NULL. */
static PyObject *make_class(const char *name, PyObject *base, PyObject *fields, PyObject *attributes) {
    Py_AUTO PyObject *dict = PyDict_New();
    if (!dict || PyDict_SetItem(dict, PY_ID(_fields), fields) < 0 ||
        PyDict_SetItem(dict, PY_ID(__module__), PY_ID(_ast)) < 0 ||
        (attributes && PyDict_SetItem(dict, PY_ID(_attributes), attributes) < 0))
        return NULL;
    Py_AUTO PyObject *args = Py_BuildValue("s(O)O", name, base, dict);
    return args ? PyObject_CallTuple((PyObject *)&PyType_Type, args, NULL) : NULL;
}

static PyObject *field_names(const PyAstField *fields) {
    int count = 0;
    while (fields[count].name)
        count++;
    Py_AUTO PyObject *names = PyTuple_New(count);
    for (int i = 0; names && i < count; i++)
        if (!(PyTuple_ITEMS(names)[i] = PyString_InternFromString(fields[i].name)))
            return NULL;
    return take(names);
}

static int make_kind(PyObject **rows, PyAstKind kind) {
    const PyAstKindInfo *info = &py_ast_kinds[kind];
    const PyAstFamilyInfo *family = &py_ast_families[info->family];
    PyObject *root = (PyObject *)&PyAST_Type, **base = &rows[FAMILIES + info->family];
    if (!(rows[FIELD_NAMES + kind] = field_names(info->fields)))
        return -1;
    /* A kind that bears its family's name is all of it. */
    bool alone = strcmp(info->name, family->name) == 0;
    if (!alone && !*base) {
        Py_AUTO PyObject *attributes =
            family->located ? PyTuple_Of(PY_ID(lineno), PY_ID(col_offset)) : PyTuple_New(0);
        if (!attributes || !(*base = make_class(family->name, root, PyTuple_LendEmpty(), attributes)))
            return -1;
    }
    PyObject *class = rows[CLASSES + kind] =
        make_class(info->name, alone ? root : *base, rows[FIELD_NAMES + kind], NULL);
    if (!class)
        return -1;
    if (alone)
        *base = Py_NewRef(class);
    bool is_tag = !info->fields[0].name && !family->located && info->family != AST_FAMILY_slice;
    return (rows[TAGS + kind] = is_tag ? PyType_Alloc((PyTypeObject *)class, 0) : Py_NewRef(Py_None)) ? 0
                                                                                                      : -1;
}

int PyAST_MakeClasses(void) {
    if (table)
        return 0;
    Py_AUTO PyObject *made = PyTuple_New(FAMILIES + AST_FAMILY_none);
    if (!made)
        return -1;
    for (PyAstKind kind = 0; kind < AST_KIND_COUNT; kind++)
        if (make_kind(PyTuple_ITEMS(made), kind) < 0)
            return -1;
    Py_STEAL_INTO(table, take(made));
    return 0;
}
