/* _ast: the classes of syntax trees. */
#include "runtime/objects/module.h"
#include "runtime/parser/ast_classes.h"
#include "runtime/parser/parser.h"

static int ast_populate(PyObject *module) {
    if (PyAST_MakeClasses() < 0 || PyModule_AddType(module, &PyAST_Type) < 0 ||
        PyModule_AddInt(module, "PyCF_ONLY_AST", PyCF_ONLY_AST) < 0 ||
        PyModule_AddString(module, "__version__", "82160") < 0)
        return -1;
    for (PyAstKind kind = 0; kind < AST_KIND_COUNT; kind++) {
        PyAstFamily family = py_ast_kinds[kind].family;
        if (PyModule_Add(module, py_ast_families[family].name, PyAST_LendFamilyClass(family)) < 0 ||
            PyModule_Add(module, py_ast_kinds[kind].name, PyAST_LendClass(kind)) < 0)
            return -1;
    }
    return 0;
}

PY_MODULE(_ast) = {"_ast", "The classes of syntax trees.", .populate = ast_populate};
