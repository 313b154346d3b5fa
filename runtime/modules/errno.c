/* The module errno. */
#include "runtime/modules/constants.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"

#include <errno.h>
#include <string.h>

/* Second names of numbers. errorcode gives the preferred ones. */
static const PyIntConstant preferred[] = {PY_C_CONSTANT(EDEADLOCK), PY_C_CONSTANT(ENOTSUP), {0}};
static const PyIntConstant aliases[] = {PY_C_CONSTANT(EWOULDBLOCK), {0}};

static int add_error(PyObject *module, PyObject *names, const char *name, long number) {
    Py_AUTO PyObject *key = PyInt_FromLong(number);
    Py_AUTO PyObject *value = key ? PyString_FromString(name) : NULL;
    return !value || PyModule_Add(module, name, key) < 0 ? -1 : PyDict_SetItem(names, key, value);
}

static int populate(PyObject *module) {
    Py_AUTO PyObject *names = PyDict_New();
    if (!names || PyModule_Add(module, "errorcode", names) < 0)
        return -1;
    /* CPython 2.7 knows no error that Linux added after this one. */
    for (int number = 1; number <= EDQUOT; number++) {
        if (strerrorname_np(number) && add_error(module, names, strerrorname_np(number), number) < 0)
            return -1;
    }
    for (const PyIntConstant *error = preferred; error->name; error++) {
        if (add_error(module, names, error->name, error->value) < 0)
            return -1;
    }
    return PyModule_AddConstants(module, aliases);
}

PY_MODULE(error_numbers) = {"errno", "The numbers of the system's errors.", NULL, populate};
