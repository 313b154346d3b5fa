/* Builtins that compile, run or import code, or look at the running frame. */
#include "runtime/objects/code.h"
#include "runtime/codecs/codecs.h"
#include "runtime/compiler/compile.h"
#include "runtime/modules/builtins/tables.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"
#include "runtime/parser/ast_objects.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/import.h"

#include <string.h>

static PyObject *builtin_import(PyObject *self, const PyArg *args) {
    return PyImport_ImportModuleLevel(args[0].data, args[1].o, args[3].o, (int)args[4].i);
}

static PyObject *builtin_reload(PyObject *self, const PyArg *args) {
    return PyImport_ReloadModule(args[0].o);
}

static PyObject *builtin_apply(PyObject *self, const PyArg *args) {
    PyObject *positional = args[1].o ? args[1].o : PyTuple_LendEmpty(), *keywords = args[2].o;
    if (!PySequence_Check(positional))
        return PyErr_Format(PyExc_TypeError, "apply() arg 2 expected sequence, found %s",
                            Py_TYPE_NAME(positional));
    Py_AUTO PyObject *tuple =
        PyTuple_Check(positional) ? Py_NewRef(positional) : PySequence_Tuple(positional);
    if (tuple && keywords && !PyDict_Check(keywords))
        return PyErr_Format(PyExc_TypeError, "apply() arg 3 expected dictionary, found %s",
                            Py_TYPE_NAME(keywords));
    return tuple ? PyObject_CallTuple(args[0].o, tuple, keywords) : NULL;
}

/* The bytes of a program as a str, which nothing can change while it is being read. */
static PyObject *source_bytes(PyObject *program, int *flags) {
    if (PyUnicode_Check(program)) {
        *flags |= PyCF_SOURCE_IS_UTF8;
        return PyUnicode_AsUTF8String(program);
    }
    if (PyString_Check(program))
        return Py_NewRef(program);
    Py_AUTO_BUFFER buffer = {0};
    if (PyObject_GetBuffer(program, &buffer, PY_BUFFER_READ) < 0)
        return NULL;
    return PyString_FromStringAndSize(buffer.data, buffer.size);
}

static PyObject *compile_tree(PyObject *root, const char *filename, PyParseMode mode, int flags) {
    if (flags & PyCF_ONLY_AST)
        return Py_NewRef(root);
    Py_AUTO_TREE tree = {0};
    return PyAST_ToTree(root, mode, filename, &tree) < 0 ? NULL : PyCompile_Tree(&tree, &flags);
}

static PyObject *builtin_compile(PyObject *self, const PyArg *args) {
    static const char *const modes[] = {
        [PY_MODE_EXEC] = "exec", [PY_MODE_EVAL] = "eval", [PY_MODE_SINGLE] = "single"};
    int flags = (int)args[3].i, mode = 0;
    if (flags & ~(PyCF_MASK | PyCF_MASK_OBSOLETE | PyCF_DONT_IMPLY_DEDENT | PyCF_ONLY_AST))
        return PyErr_Format(PyExc_ValueError, "compile(): unrecognised flags");
    if (!args[4].i)
        flags |= PyEval_FutureFlags();
    while (mode < Py_COUNT(modes) && strcmp(args[2].data, modes[mode]) != 0)
        mode++;
    if (mode == Py_COUNT(modes))
        return PyErr_Format(PyExc_ValueError, "compile() arg 3 must be 'exec', 'eval' or 'single'");
    if (PyAST_Check(args[0].o))
        return compile_tree(args[0].o, args[1].data, mode, flags);
    Py_AUTO PyObject *text = source_bytes(args[0].o, &flags);
    if (!text)
        return NULL;
    PySource source = {PyString_AS_STRING(text), Py_SIZE(text), args[1].data, mode, PY_FROM_STRING};
    if (memchr(source.bytes, 0, (size_t)source.size))
        return PyErr_Format(PyExc_TypeError, "compile() expected string without null bytes");
    if (!(flags & PyCF_ONLY_AST))
        return PyCompile_Source(&source, &flags);
    Py_AUTO_TREE tree = {0};
    return PyParser_Parse(&source, &flags, &tree) < 0 ? NULL : PyAST_FromTree(&tree);
}

static PyObject *compile_expression(PyObject *program) {
    if (!PyBaseString_Check(program))
        return PyErr_Format(PyExc_TypeError, "eval() arg 1 must be a string or code object");
    int flags = PyEval_FutureFlags();
    Py_AUTO PyObject *text = source_bytes(program, &flags);
    const char *bytes = text ? PyString_LendBytes(text, NULL) : NULL;
    if (!bytes)
        return NULL;
    bytes += strspn(bytes, " \t");
    return PyCompile_Source(&(PySource){bytes, (Py_ssize_t)strlen(bytes), "<string>", PY_MODE_EVAL}, &flags);
}

PyObject *builtin_eval(PyObject *self, const PyArg *args) {
    PyObject *globals = args[1].o, *locals = args[2].o;
    if (locals && locals != Py_None && !PyMapping_Check(locals))
        return PyErr_Format(PyExc_TypeError, "locals must be a mapping");
    if (globals && globals != Py_None && !PyDict_Check(globals))
        return PyErr_Format(PyExc_TypeError, PyMapping_Check(globals)
                                                 ? "globals must be a real dict; try eval(expr, {}, mapping)"
                                                 : "globals must be a dict");
    if (PyEval_ResolveNamespaces(&globals, &locals) < 0)
        return NULL;
    Py_AUTO PyObject *code = PyCode_Check(args[0].o) ? Py_NewRef(args[0].o) : compile_expression(args[0].o);
    if (code && Py_SIZE(((PyCodeObject *)code)->co_freevars) > 0)
        return PyErr_Format(PyExc_TypeError, "code object passed to eval() may not contain free variables");
    return code ? PyEval_EvalCode(code, globals, locals) : NULL;
}

static PyObject *builtin_execfile(PyObject *self, const PyArg *args) {
    PyObject *globals = args[1].o, *locals = args[2].o;
    if (locals && locals != Py_None && !PyMapping_Check(locals))
        return PyErr_Format(PyExc_TypeError, "locals must be a mapping");
    if (PyEval_ResolveNamespaces(&globals, &locals) < 0)
        return NULL;
    Py_AUTO PyObject *text = PyFile_ReadPath(args[0].data);
    if (!text)
        return NULL;
    PySource source = {PyString_AS_STRING(text), Py_SIZE(text), args[0].data, PY_MODE_EXEC, PY_FROM_FILE};
    Py_AUTO PyObject *code = PyCompile_Source(&source, &(int){PyEval_FutureFlags()});
    return code ? PyEval_EvalCode(code, globals, locals) : NULL;
}

static PyObject *frame_namespace(PyObject *namespace) {
    if (!namespace && !PyErr_Occurred())
        return PyErr_Format(PyExc_SystemError, "frame does not exist");
    return Py_XNewRef(namespace);
}

static PyObject *builtin_globals(PyObject *self, const PyArg *args) {
    return frame_namespace(PyEval_LendGlobals());
}

static PyObject *builtin_locals(PyObject *self, const PyArg *args) {
    return frame_namespace(PyEval_LendLocals());
}

static PyObject *builtin_vars(PyObject *self, const PyArg *args) {
    if (!args[0].o)
        return builtin_locals(self, args);
    PyObject *dict = PyObject_GetAttr(args[0].o, PY_ID(__dict__));
    return dict ? dict : PyErr_Format(PyExc_TypeError, "vars() argument must have __dict__ attribute");
}

PyMethodDef builtins_of_code[] = {
    {"__import__", builtin_import, PY_KEYWORDS,
     "(name: cstr, globals: mapping = _, locals: mapping = _, fromlist: sequence = _, level: int = -1) -> "
     "module"},
    {"apply", builtin_apply, PY_UNPACK,
     "(function: callable, args: sequence = _, kwargs: mapping = _) -> any"},
    {"compile", builtin_compile, PY_KEYWORDS,
     "(source: text, filename: cstr, mode: cstr, flags: int = 0, dont_inherit: int = 0) -> code"},
    {"eval", builtin_eval, PY_UNPACK, "(source: text, globals: mapping = _, locals: mapping = _) -> any"},
    {"execfile", builtin_execfile, PY_PARSE | PY_HOST,
     "(filename: cstr, globals: dict! = _, locals: mapping = _) -> None"},
    {"globals", builtin_globals, PY_FIXED, "() -> dict"},
    {"locals", builtin_locals, PY_FIXED, "() -> dict"},
    {"reload", builtin_reload, PY_FIXED, "(module: any) -> module"},
    {"vars", builtin_vars, PY_UNPACK, "(object: any = _) -> dict"},
    {0},
};
