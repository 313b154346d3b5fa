#include "runtime/compiler/compile.h"
#include "runtime/compiler/scope.h"
#include "runtime/objects/str.h"

#include <string.h>

static bool is_private(PyObject *name) {
    const char *text = PyString_AS_STRING(name);
    if (text[0] != '_' || text[1] != '_')
        return false;
    return strcmp(text + strlen(text) - 2, "__") != 0 && !strchr(text, '.');
}

PyObject *Py_Mangle(PyObject *class_name, PyObject *name) {
    if (!class_name || !PyString_Check(class_name) || !is_private(name))
        return Py_NewRef(name);
    const char *prefix = PyString_AS_STRING(class_name);
    prefix += strspn(prefix, "_");
    return *prefix ? PyString_FromFormat("_%s%s", prefix, PyString_AS_STRING(name)) : Py_NewRef(name);
}

static PyObject *steal_and_lend_interned(PyTree *tree, PyObject *fresh) {
    Py_AUTO PyObject *name = fresh;
    return !name || PyString_InternInPlace(&name) < 0 ? NULL : PyTree_StealAndLend(tree, take(name));
}

PyObject *Name_LendMangled(PyTree *tree, PyObject *class_name, PyObject *name) {
    return class_name && is_private(name) ? steal_and_lend_interned(tree, Py_Mangle(class_name, name)) : name;
}

PyObject *Name_LendPart(PyTree *tree, const char *text, Py_ssize_t size) {
    return steal_and_lend_interned(tree, PyString_FromStringAndSize(text, size));
}

PyObject *Name_LendImported(PyTree *tree, const PyAst *alias) {
    PyObject *name = alias->alias.asname ? alias->alias.asname : alias->alias.name;
    const char *text = PyString_AS_STRING(name), *dot = strchr(text, '.');
    return dot ? Name_LendPart(tree, text, dot - text) : name;
}

PyObject *Name_LendHidden(PyTree *tree, Py_ssize_t position) {
    return position == 0 ? PY_STR(".0")
                         : steal_and_lend_interned(tree, PyString_FromFormat(".%zd", position));
}
