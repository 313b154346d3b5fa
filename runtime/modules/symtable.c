/* _symtable: the compiler's scopes, copied into objects. */
#include "runtime/compiler/scope.h"
#include "runtime/modules/constants.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/parser/parser.h"

#include <string.h>

typedef struct {
    PyObject_HEAD
    PyObject *name, *symbols, *varnames, *children;
    int type, lineno, optimized, nested;
} Entry;

#define FIELD(name) offsetof(Entry, name)

static PyObject *entry_id(PyObject *self, void *closure) {
    return PyInt_FromLong((long)Py_UniqueAddress(self));
}

static PyObject *entry_repr(PyObject *self) {
    Entry *entry = (Entry *)self;
    return PyString_FromFormat("<symtable entry %.100s(%ld), line %d>", PyString_AS_STRING(entry->name),
                               (long)Py_UniqueAddress(self), entry->lineno);
}

PY_TYPE(PySTEntry_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "symtable entry",
    .tp_basicsize = sizeof(Entry),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(FIELD(symbols), FIELD(varnames), FIELD(children), FIELD(name)),
    .tp_repr = entry_repr,
    .tp_members =
        (const PyMemberDef[]){
            {"name", T_OBJECT, FIELD(name), READONLY},
            {"symbols", T_OBJECT, FIELD(symbols), READONLY},
            {"varnames", T_OBJECT, FIELD(varnames), READONLY},
            {"children", T_OBJECT, FIELD(children), READONLY},
            {"type", T_INT, FIELD(type), READONLY},
            {"lineno", T_INT, FIELD(lineno), READONLY},
            {"optimized", T_INT, FIELD(optimized), READONLY},
            {"nested", T_INT, FIELD(nested), READONLY},
            {0},
        },
    .tp_getset = (const PyGetSetDef[]){{"id", entry_id}, {0}},
};

static PyObject *entry_new(const Scope *scope) {
    Py_AUTO Entry *entry = Py_CheckStack() < 0 ? NULL : PyType_Alloc(&PySTEntry_Type, 0);
    if (!entry)
        return NULL;
    entry->name = Py_NewRef(scope->name);
    entry->type = scope->type;
    entry->lineno = scope->lineno;
    entry->optimized = scope->unoptimized;
    entry->nested = scope->nested;
    if (!(entry->symbols = Scope_SymbolDict(scope)) ||
        !(entry->varnames = Roster_Collect(&scope->locals, PyList_New)) || !(entry->children = PyList_New(0)))
        return NULL;
    for (const Scope *child = scope->first_child; child; child = child->sibling)
        if (PyList_AppendStealing(entry->children, entry_new(child)) < 0)
            return NULL;
    return (PyObject *)take(entry);
}

static PyObject *symtable_symtable(PyObject *self, const PyArg *args) {
    static const char *const modes[] = {
        [PY_MODE_EXEC] = "exec", [PY_MODE_EVAL] = "eval", [PY_MODE_SINGLE] = "single"};
    PySource source = {args[0].data, args[0].size, args[1].data};
    while (strcmp(modes[source.mode], args[2].data) != 0)
        if (++source.mode == Py_COUNT(modes))
            return PyErr_Format(PyExc_ValueError, "symtable() arg 3 must be 'exec' or 'eval' or 'single'");
    Py_AUTO_TREE tree = {0};
    Scopes scopes = {0};
    if (PyParser_Parse(&source, &(int){0}, &tree) < 0 || Scopes_Build(&scopes, &tree) < 0)
        return NULL;
    return entry_new(scopes.top);
}

static PyMethodDef functions[] = {
    {"symtable", symtable_symtable, PY_PARSE, "(source: cstr, filename: cstr, mode: cstr) -> any"},
    {0},
};

static int populate(PyObject *module) {
    static const PyIntConstant constants[] = {
        PY_C_CONSTANT(USE),
        PY_C_CONSTANT(DEF_GLOBAL),
        PY_C_CONSTANT(DEF_LOCAL),
        PY_C_CONSTANT(DEF_PARAM),
        PY_C_CONSTANT(DEF_FREE),
        PY_C_CONSTANT(DEF_FREE_CLASS),
        PY_C_CONSTANT(DEF_IMPORT),
        PY_C_CONSTANT(DEF_BOUND),
        PY_C_CONSTANT(TYPE_FUNCTION),
        PY_C_CONSTANT(TYPE_CLASS),
        PY_C_CONSTANT(TYPE_MODULE),
        PY_C_CONSTANT(OPT_IMPORT_STAR),
        PY_C_CONSTANT(OPT_EXEC),
        PY_C_CONSTANT(OPT_BARE_EXEC),
        PY_C_CONSTANT(LOCAL),
        PY_C_CONSTANT(GLOBAL_EXPLICIT),
        PY_C_CONSTANT(GLOBAL_IMPLICIT),
        PY_C_CONSTANT(FREE),
        PY_C_CONSTANT(CELL),
        PY_C_CONSTANT(SCOPE_OFF),
        PY_C_CONSTANT(SCOPE_MASK),
        {0},
    };
    return PyModule_AddConstants(module, constants);
}

PY_MODULE(symtable) = {"_symtable", "The compiler's scopes and their symbols.", functions, populate};
