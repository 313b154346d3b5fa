/* The statements that bring in new code: def, lambda, class, import and exec. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/cell.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/function.h"
#include "runtime/objects/int.h"
#include "runtime/objects/module.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/handler.h"

static bool is_closure(PyObject *closure, PyCodeObject *code) {
    bool fits = PyTuple_Check(closure) && Py_SIZE(closure) == Py_SIZE(code->co_freevars);
    for (Py_ssize_t i = 0; fits && i < Py_SIZE(closure); i++)
        fits = PyCell_Check(PyTuple_ITEMS(closure)[i]);
    return fits;
}

static PyObject *make_function(const PyOp *op, PyObject **sp, PyObject *globals) {
    PyObject *code = *--sp, *closure = op->opcode == MAKE_CLOSURE ? *--sp : NULL;
    if (!PyCode_Check(code) || (closure && !is_closure(closure, (PyCodeObject *)code))) {
        PyOp_BadOperand(op, PyCode_Check(code) ? closure : code);
        return NULL;
    }
    Py_AUTO PyFunctionObject *function = (PyFunctionObject *)PyFunction_New(code, globals);
    if (!function || (op->arg && !(function->func_defaults = PyTuple_FromArray(sp - op->arg, op->arg))))
        return NULL;
    function->func_closure = Py_XNewRef(closure);
    return (PyObject *)take(function);
}

PY_HANDLER(MAKE_FUNCTION) {
    PY_PRODUCE(op->arg + 1 + (op->opcode == MAKE_CLOSURE), make_function(op, sp, frame->f_globals));
}

PY_SAME_HANDLER(MAKE_CLOSURE, MAKE_FUNCTION);

static PyObject *find_metaclass(PyObject *bases, PyObject *namespace, PyObject *globals) {
    PyObject *named = PyDict_Check(namespace) ? PyDict_LendQuietly(namespace, PY_ID(__metaclass__)) : NULL;
    if (named)
        return Py_NewRef(named);
    if (!PyTuple_Check(bases) || Py_SIZE(bases) == 0) {
        named = PyDict_LendQuietly(globals, PY_ID(__metaclass__));
        return Py_NewRef(named ? named : (PyObject *)&PyClass_Type);
    }
    PyObject *base = PyTuple_ITEMS(bases)[0], *metaclass = PyObject_GetAttr(base, PY_ID(__class__));
    if (metaclass || PyErr_ExceptionMatches(PyExc_MemoryError))
        return metaclass;
    PyErr_Clear();
    return Py_NewRef(Py_TYPE(base));
}

/* A TypeError from native code most likely means that a base is no class, and CPython says so. */
static PyObject *build_class(PyObject *name, PyObject *bases, PyObject *namespace, PyObject *globals) {
    Py_AUTO PyObject *metaclass = find_metaclass(bases, namespace, globals);
    PyObject *cls = metaclass ? PyObject_Call(metaclass, PY_ARGS(name, bases, namespace)) : NULL;
    PyErrState *raised = &py_thread.raised;
    if (cls || !PyErr_ExceptionMatches(PyExc_TypeError) || !raised->value || !PyString_Check(raised->value))
        return cls;
    PyObject *message = PyPerturb_MessageStealing(PyString_FromFormat(
        "Error when calling the metaclass bases\n    %s", PyString_AS_STRING(raised->value)));
    if (message)
        Py_STEAL_INTO(raised->value, message);
    return NULL;
}

PY_HANDLER(BUILD_CLASS) {
    Py_Feedback(BUILD_CLASS, sp[-2], sp[-1]);
    PyObject *cls = build_class(sp[-3], sp[-2], sp[-1], frame->f_globals);
    Py_DECREF(*--sp);
    PY_PRODUCE(2, cls);
}

static PyObject *import_name(PyFrameObject *frame, PyObject *name, PyObject *level, PyObject *fromlist) {
    Py_AUTO PyObject *import = Py_XNewRef(PyDict_LendQuietly(frame->f_builtins, PY_ID(__import__)));
    if (!import)
        return PyErr_Format(PyExc_ImportError, "__import__ not found");
    PyObject *items[] = {name, frame->f_globals, frame->f_locals ? frame->f_locals : Py_None, fromlist,
                         level};
    bool default_level = PyInt_Check(level) && PyInt_AS_LONG(level) == -1;
    return PyObject_Call(import, &(PyArgs){items, Py_COUNT(items) - default_level});
}

PY_HANDLER(IMPORT_NAME) {
    PY_PRODUCE(2, import_name(frame, op->object, sp[-2], sp[-1]));
}

PY_HANDLER(IMPORT_FROM) {
    PyObject *value = PyObject_GetAttr(sp[-1], op->object);
    if (!value && PyErr_Catch(PyExc_AttributeError))
        PyErr_Format(PyExc_ImportError, "cannot import name %.230s", PyString_AS_STRING(op->object));
    PY_PRODUCE(0, value);
}

static PyObject *names_in_dict(PyObject *module) {
    Py_AUTO PyObject *dict = PyObject_FindAttr(module, PY_ID(__dict__));
    if (dict)
        return PyObject_CallMethod(dict, PY_ID(keys), PY_NO_ARGS);
    return PyErr_Occurred()
               ? NULL
               : PyErr_Format(PyExc_ImportError, "from-import-* object has no __dict__ and no __all__");
}

/* The names of a native module come in another order than CPython's, which shows where they collide in the
 * dict that takes them. A module's own dict is spared, since every exit walks it. */
static void flag_order(PyObject *module, PyObject *locals) {
    PyObject *names = PyModule_Check(module) ? PyModule_LendDict(module) : NULL;
    if (names && !PyNamespace_Lend(names, PY_ID(__file__)) && PyDict_Check(locals) &&
        !PyNamespace_Lend(locals, PY_ID(__name__)))
        ((PyDictObject *)locals)->ma_address_keys = true;
}

static int copy_public_names(PyObject *module, PyObject *locals) {
    Py_AUTO PyObject *names = PyObject_FindAttr(module, PY_ID(__all__));
    bool listed = names;
    if (!listed && (PyErr_Occurred() || !(names = names_in_dict(module))))
        return -1;
    if (!listed)
        flag_order(module, locals);
    for (Py_ssize_t i = 0; Py_Charge(1) == 0; i++) {
        Py_AUTO PyObject *name = PySequence_GetItem(names, i);
        if (!name)
            return PyErr_Catch(PyExc_IndexError) ? 0 : -1;
        if (!listed && PyString_Check(name) && PyString_AS_STRING(name)[0] == '_')
            continue;
        Py_AUTO PyObject *value = PyObject_GetAttr(module, name);
        if (!value || PyObject_SetItem(locals, name, value) < 0)
            return -1;
    }
    return -1;
}

static int import_star(PyFrameObject *frame, PyObject *module) {
    if (PyFrame_FastToLocals(frame) < 0)
        return -1;
    int status = copy_public_names(module, frame->f_locals);
    PyFrame_LocalsToFast(frame, false);
    return status;
}

PY_HANDLER(IMPORT_STAR) {
    PY_CONSUME(1, import_star(frame, sp[-1]));
}

PY_HANDLER(EXEC_STMT) {
    Py_Feedback(EXEC_STMT, sp[-3], sp[-1]);
    int status = PyEval_Exec(sp[-3], sp[-2], sp[-1]);
    sp = PyStack_Cut(sp, sp - 3);
    PY_CONSUME(0, status);
}
