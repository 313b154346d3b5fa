/* CALL_FUNCTION, and the calls that go straight into Python code: of functions, methods and plain classes. */
#include "runtime/objects/classic.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/list.h"
#include "runtime/objects/method.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/type.h"
#include "runtime/vm/enter.h"
#include "runtime/vm/operands.h"
#include "runtime/vm/sys.h"

__attribute__((noinline)) PY_HANDLER(finish_call_slowly) {
    PyObject *result = *sp;
    sp = PyStack_Cut(sp, sp - op->values);
    if (Py_UNLIKELY(!result))
        PY_FAIL();
    PY_PUSH_STEALING(result);
}

PY_HANDLER(finish_call) {
    op = frame->f_op;
    PyObject *result = *sp;
    if (Py_UNLIKELY(!result))
        PY_GO(finish_call_slowly);
    PY_END_CALL(result);
}

PY_INLINE PyFrameObject *frame_for(const PyOp *op, PyObject **sp, PyObject *function, PyObject *first) {
    PyCallArgs args = PyOp_Arguments(op, sp);
    args.first = first;
    return PyFrame_ForCall((PyFunctionObject *)function, args);
}

/* For a Python function, or a method of one that needs no check. */
PY_SLOW_HANDLER(call_python) {
    PyObject *callable = *(sp - op->values), *first = NULL;
    if (PyMethod_Check(callable)) {
        first = ((PyMethodObject *)callable)->im_self;
        callable = ((PyMethodObject *)callable)->im_func;
    }
    PY_START(frame_for(op, sp, callable, first), finish_call);
}

/* An unbound method of a Python function, with no keyword. A metaclass might answer otherwise. */
PY_SLOW_HANDLER(call_unbound) {
    PyObject *cls = ((PyMethodObject *)*(sp - op->values))->im_class;
    PyCallArgs args = PyOp_Arguments(op, sp);
    if (!cls || !args.count)
        PY_GO(call_other);
    PyObject *self = args.items[0];
    if (PyClass_Check(cls) ? PyInstance_Check(self) && PyClass_IsSubclass(PyInstance_CLASS(self), cls)
                           : PyType_CheckExact(cls) && PyObject_TypeCheck(self, (PyTypeObject *)cls))
        PY_GO(call_python);
    PY_GO(call_other);
}

/* The new instance and its __init__ lie between the call's values and the result. After a failure, an
 * old-style instance dies before the result, and a new-style one after it. */
static PY_HANDLER(finish_init) {
    bool failed = PyObject_CheckInit(sp[-2], *sp) < 0;
    if (Py_UNLIKELY(failed) && PyInstance_Check(sp[-2]))
        Py_CLEAR(sp[-2]);
    Py_XDECREF(*sp);
    Py_DECREF(sp[-1]);
    sp -= 2;
    if (Py_UNLIKELY(failed))
        Py_CLEAR(*sp);
    PY_GO(finish_call);
}

/* A class of either style, with no keyword. */
PY_SLOW_HANDLER(call_class) {
    PyObject *cls = *(sp - op->values);
    bool is_classic = PyClass_Check(cls);
    PyObject *init =
        is_classic ? PyClass_LendAttribute(cls, PY_ID(__init__)) : PyType_LendPlainInit((PyTypeObject *)cls);
    if (!init || !PyFunction_Check(init))
        PY_GO(call_native);
    PyObject *self = is_classic ? PyInstance_NewRaw(cls, NULL) : PyType_Alloc((PyTypeObject *)cls, 0);
    if (Py_UNLIKELY(!self))
        PY_FINISH_CALL(NULL);
    *sp++ = self;
    *sp++ = Py_NewRef(init);
    PY_START(frame_for(op, sp - 2, init, self), finish_init);
}

PY_SLOW_HANDLER(call_any) {
    PyObject **base = sp - op->values, *callable = base[0];
    PyMethodObject *method = (PyMethodObject *)callable;
    bool has_function = PyMethod_Check(callable) && PyFunction_Check(method->im_func);
    if (PyFunction_Check(callable) || (has_function && method->im_self))
        PY_GO(call_python);
    if (op->arg >> 8)
        PY_GO(call_other);
    if (has_function)
        PY_GO(call_unbound);
    if (PyType_Check(callable) || PyClass_Check(callable))
        PY_GO(call_class);
    if (op->is_method && base[1] && Py_TYPE(callable) == &PyMethodDescr_Type)
        PY_GO(call_native_method);
    PY_GO(call_native);
}

PY_HANDLER(CALL_FUNCTION) {
    Py_Feedback(CALL_FUNCTION, *(sp - op->values), NULL);
    PY_GO(call_any);
}

/* Gives `program` back. Having it from the op lets the processor start on the callee before it has followed
 * the pointers from the stack, and check later. */
PY_INLINE PyProgram *predict(PyOp *op, PyProgram *program) {
    PyProgram *volatile *last = &op->callee;
    if (PY_IS_CHECKED)
        return program;
    if (Py_UNLIKELY(*last != program))
        *last = program;
    return *last;
}

/* Calls the Python function with the arguments from `items` up. If they fit exactly, that takes no call in C.
 */
#define CALL_EXACTLY(callable, items)                                                                        \
    do {                                                                                                     \
        PyCodeObject *code = (PyCodeObject *)((PyFunctionObject *)(callable))->func_code;                    \
        PyObject *globals = ((PyFunctionObject *)(callable))->func_globals;                                  \
        PyProgram *program = predict(op, code->co_private);                                                  \
        if (Py_UNLIKELY(!program) ||                                                                         \
            Py_UNLIKELY(program->exact_arguments != (char *)sp - (char *)(items)) ||                         \
            !PyFrame_MayEnterDirectly() || !PyFrame_IsAtHand(program, globals, frame))                       \
            PY_GO(call_python);                                                                              \
        PyFrameObject *callee = PyFrame_ForExactCall(code, program, globals, items, sp, frame);              \
        if (PY_IS_CHECKED && !callee)                                                                        \
            PY_FINISH_CALL(NULL);                                                                            \
        PY_ENTER(callee, program, finish_call);                                                              \
    } while (0)

PY_HANDLER(call_positional) {
    PyObject **base = sp - op->values, *callable = base[0];
    Py_Feedback(CALL_FUNCTION, callable, NULL);
    if (PyFunction_Check(callable))
        CALL_EXACTLY(callable, base + 1);
    if (PyType_CheckExact(callable))
        PY_GO(call_class);
    if (!PyCFunction_Check(callable))
        PY_GO(call_any);
    PyNativeFunction function = ((PyCFunctionObject *)callable)->m_ml->ml_meth;
    if (function == py_builtin_len)
        PY_GO(call_len);
    if (function == py_builtin_isinstance)
        PY_GO(call_isinstance);
    PY_GO(call_native);
}

PY_HANDLER(call_method) {
    PyObject **base = sp - op->values, *callable = base[0], **items = base + (base[1] ? 1 : 2);
    Py_Feedback(CALL_FUNCTION, callable, NULL);
    if (PyFunction_Check(callable))
        CALL_EXACTLY(callable, items);
    if (!base[1] && PyCFunction_Check(callable))
        PY_GO(call_native);
    if (!base[1])
        PY_GO(call_any);
    if (((PyMethodDescrObject *)callable)->d_method->ml_meth == py_list_append)
        PY_GO(call_append);
    PY_GO(call_native_method);
}

/* The function lies between the operands and the result. */
static PY_HANDLER(finish_operator) {
    op = frame->f_op;
    PyObject *result = *sp;
    Py_DECREF(*--sp);
    PY_PRODUCE(op->values, result);
}

PY_HANDLER(call_on_operands) {
    PyCallArgs args = {NULL, sp - 1 - op->values, op->values};
    PY_START(PyFrame_ForCall((PyFunctionObject *)sp[-1], args), finish_operator);
}
