#include "runtime/compiler/compile.h"

#include "runtime/compiler/unit.h"
#include "runtime/objects/str.h"
#include "runtime/vm/interpreter.h"

static void compiler_free(Compiler *c) {
    PyMem_Free(c->instructions);
    PyMem_Free(c->labels);
    PyMem_Free(c->chain.items);
    Py_XDECREF(c->filename);
}

PyObject *PyCompile_Tree(PyTree *tree, int *flags) {
    __attribute__((cleanup(compiler_free))) Compiler c = {.tree = tree, .optimize = py_config.optimize};
    PyAst *root = tree->root;
    if (PyFuture_Find(tree, &c.future) < 0)
        return NULL;
    *flags |= c.future.features;
    c.future.features = *flags & PyCF_MASK;
    if (Scopes_Build(&c.scopes, tree) < 0 || !(c.filename = PyString_FromString(tree->filename)))
        return NULL;
    Unit unit;
    Unit_Enter(&c, &unit, root, PY_STR("<module>"));
    c.interactive = root->kind == AST_Interactive;
    if (root->kind == AST_Module) {
        Compile_DocumentedBody(&c, root->Module.body);
    } else if (root->kind == AST_Interactive) {
        Compile_Statements(&c, root->Interactive.body);
    } else {
        Compile_Expression(&c, root->Expression.body);
        Unit_Emit(&c, RETURN_VALUE, 0);
    }
    return Unit_Finish(&c);
}

PyObject *PyCompile_Source(const PySource *source, int *flags) {
    Py_AUTO_TREE tree = {0};
    int status = PyParser_Parse(source, flags, &tree);
    Py_ASSERT(status != PY_PARSE_INCOMPLETE);
    return status < 0 ? NULL : PyCompile_Tree(&tree, flags);
}
