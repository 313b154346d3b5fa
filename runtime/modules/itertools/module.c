#include "runtime/objects/module.h"

#include "runtime/modules/itertools/itertools.h"

static int populate(PyObject *module) {
#define ADDRESS(name) &itertools_##name,
    PyTypeObject *types[] = {ITERTOOLS_TYPES(ADDRESS)};
    for (int i = 0; i < Py_COUNT(types); i++) {
        if (PyModule_AddType(module, types[i]) < 0)
            return -1;
    }
    return 0;
}

static PyMethodDef functions[] = {
    {"tee", itertools_tee, PY_PARSE, "?(iterable: iterable, n: ssize = 2) -> tuple"},
    {0},
};

PY_MODULE(itertools) = {"itertools", "Iterators that make, filter, join and arrange items.", functions,
                        populate};
