/* reach SEED COUNT NAME...: runs generated programs until each name has been reached, and prints those that
 * COUNT programs did not reach. A name is an opcode's, a builtin's, or TYPE.METHOD. Run it confined. */
#include "fuzz/generator/generator.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/code.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/objects/type/slots.h"
#include "runtime/vm/import.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/watch.h"

#include <stdlib.h>
#include <string.h>

/* What stands for a name in the runtime: an opcode's entry, a PyMethodDef, or a slot's wrapper. */
typedef struct {
    const void *key;
    const char *name;
} Goal;

static Goal *goals;
static int goal_count;

static void reach(const void *key) {
    for (int i = goal_count - 1; i >= 0; i--) {
        if (goals[i].key == key)
            goals[i] = goals[--goal_count];
    }
}

static PyObject *watch(PyOp *op, PyObject **sp, PyFrameObject *frame) {
    reach(&py_opcodes[op->opcode]);
    reach(&py_opcodes[PyCode_BYTES(frame->f_code)[op->offset]]); /* EXTENDED_ARG is part of its op */
    __attribute__((musttail)) return PyOp_OwnHandler(op)(op, sp, frame);
}

PyObject *__real_PyNative_Call(PyMethodDef *def, PyObject *self, const PyArgs *args);
PyObject *__wrap_PyNative_Call(PyMethodDef *def, PyObject *self, const PyArgs *args) {
    reach(def);
    return __real_PyNative_Call(def, self, args);
}

static PyObject *(*call_wrapper)(PyObject *, const PyArgs *);

/* A method-wrapper's first field is its descriptor. */
static PyObject *watch_wrapper(PyObject *self, const PyArgs *args) {
    reach(*(PyObject **)(self + 1));
    return call_wrapper(self, args);
}

/* NULL if the runtime has no such thing. */
static const void *key_of_member(PyObject *value) {
    if (value && Py_TYPE(value) == &PyStaticMethod_Type)
        value = ((PyDecoratorObject *)value)->callable;
    if (!value || Py_TYPE(value) == &PyWrapperDescr_Type)
        return value;
    /* Many types share that constructor, and it is called directly. */
    if (PyType_Check(value) && ((PyTypeObject *)value)->tp_new == &PyType_GenericNew)
        return ((PyTypeObject *)value)->tp_init;
    if (PyType_Check(value))
        return ((PyTypeObject *)value)->tp_new;
    return PyCFunction_Check(value) ? ((PyCFunctionObject *)value)->m_ml
                                    : ((PyMethodDescrObject *)value)->d_method;
}

static const void *key_of(const char *name) {
    for (int i = 0; i < Py_COUNT(py_opcodes); i++) {
        if (py_opcodes[i].name && strcmp(py_opcodes[i].name, name) == 0)
            return &py_opcodes[i];
    }
    const char *dot = strrchr(name, '.');
    Py_AUTO PyObject *member = PyString_InternFromString(dot ? dot + 1 : name);
    if (!dot)
        return key_of_member(PyDict_Lend(PyImport_LendBuiltins(), member));
    for (Py_ssize_t i = 0; PyCore_StaticType(i); i++) {
        PyTypeObject *type = PyCore_StaticType(i);
        if (strlen(type->tp_name) == (size_t)(dot - name) && strncmp(type->tp_name, name, dot - name) == 0)
            return key_of_member(PyType_LendAttribute(type, member));
    }
    return NULL;
}

static void discard(void *context, int stream, const char *bytes, size_t size) {
}

static void begin(void) {
    PyCore_BeginRun(&(PyLimits){200000, 32 << 20, 1 << 20});
    if (PyInterpreter_Open(&(PyConfig){.sink = discard}) < 0)
        abort();
}

static void end(void) {
    PyInterpreter_Close();
    PyCore_Reset();
}

int main(int argc, char **argv) {
    if (argc < 4)
        return 2;
    PyCore_Start();
    goals = must_have(calloc(argc, sizeof *goals));
    begin();
    for (int i = 3; i < argc; i++)
        goals[goal_count++] = (Goal){key_of(argv[i]), argv[i]};
    end();
    py_watcher = watch;
    call_wrapper = PyMethodWrapper_Type.tp_call;
    PyMethodWrapper_Type.tp_call = watch_wrapper;
    long seed = strtol(argv[1], NULL, 10), count = 0;
    for (; goal_count > 0 && count < strtol(argv[2], NULL, 10); count++) {
        Span program = generate_program((seed << 32) + count, 16384);
        begin();
        PyInterpreter_RunSource(program.data, (Py_ssize_t)program.size, "program.py");
        end();
    }
    for (int i = 0; i < goal_count; i++)
        printf("missed %s\n", goals[i].name);
    printf("%d of %d names reached in %ld programs\n", argc - 3 - goal_count, argc - 3, count);
    return goal_count > 0;
}
