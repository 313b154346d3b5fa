#include "runtime/objects/module.h"

#include "runtime/modules/collections/collections.h"

static int populate(PyObject *module) {
    return PyModule_AddType(module, &PyDeque_Type) < 0 ? -1 : PyModule_AddType(module, &PyDefaultDict_Type);
}

PY_MODULE(_collections) = {"_collections", "deque and defaultdict.", NULL, populate};
