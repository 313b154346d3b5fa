/* What _functools shares with the builtins. */
#pragma once

#include "runtime/objects/native.h"

PyObject *PyFunctools_Reduce(PyObject *module, const PyArg *args);

#define PY_REDUCE_FUNCTION                                                                                   \
    {                                                                                                        \
        "reduce", PyFunctools_Reduce, PY_UNPACK,                                                             \
            "(function: callable, sequence: iterable, initial: any = _) -> any"                              \
    }
