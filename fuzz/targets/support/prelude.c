#include "fuzz/targets/prelude.h"

#include "oracle/bytes.h"
#include "runtime/compiler/compile.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/marshal.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/module.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/str.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/sys.h"

#include <string.h>

static Bytes marshalled;

static void compile(const char *source) {
    Py_AUTO PyObject *code = PyCompile_Source(
        &(PySource){source, strlen(source), "prelude.py", PY_MODE_EXEC, PY_FROM_STRING}, &(int){0});
    Py_AUTO PyObject *bytes = code ? PyMarshal_WriteObjectToString(code, Py_MARSHAL_VERSION) : NULL;
    if (!bytes)
        Py_Fatal("the target's prelude does not compile");
    bytes_set(&marshalled, (Span){PyString_AS_STRING(bytes), Py_SIZE(bytes)});
}

void prelude_compile(const char *source) {
    PyCore_BeginRun(&(PyLimits){0});
    compile(source);
    PyCore_Reset();
}

int prelude_run_in(PyObject *globals) {
    Py_AUTO PyObject *code = PyMarshal_ReadObjectFromString(marshalled.data, marshalled.size);
    Py_AUTO PyObject *result = code ? PyEval_EvalCode(code, globals, globals) : NULL;
    return result ? 0 : -1;
}

PyObject *prelude_run(PyMethodDef *natives) {
    Py_AUTO PyObject *builtins = PyBuiltins_Create();
    Py_AUTO PyObject *globals = builtins ? PyDict_Copy(PyModule_LendDict(builtins)) : NULL;
    if (!globals)
        return NULL;
    for (; natives->ml_name; natives++) {
        Py_AUTO PyObject *function = PyCFunction_New(natives, NULL, NULL);
        if (!function || PyDict_SetItemString(globals, natives->ml_name, function) < 0)
            return NULL;
    }
    return prelude_run_in(globals) == 0 ? take(globals) : NULL;
}
