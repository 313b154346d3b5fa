/* The module resource: what a process has used, and may use. */
#include "runtime/modules/resource.h"

#include "runtime/modules/constants.h"
#include "runtime/modules/timeval.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/structseq.h"
#include "runtime/objects/tuple.h"

#include <errno.h>
#include <unistd.h>

static PyObject *resource_error PY_ROOT;

PY_STRUCT_SEQUENCE(PyUsage_Type, "resource.struct_rusage", "What a process has used.", 16, "ru_utime",
                   "ru_stime", "ru_maxrss", "ru_ixrss", "ru_idrss", "ru_isrss", "ru_minflt", "ru_majflt",
                   "ru_nswap", "ru_inblock", "ru_oublock", "ru_msgsnd", "ru_msgrcv", "ru_nsignals",
                   "ru_nvcsw", "ru_nivcsw");

PyObject *PyResource_FromUsage(const struct rusage *u) {
    return PyStructSequence_NewStealing(
        &PyUsage_Type, Py_BuildValue("ddllllllllllllll", Py_SecondsOf(u->ru_utime), Py_SecondsOf(u->ru_stime),
                                     u->ru_maxrss, u->ru_ixrss, u->ru_idrss, u->ru_isrss, u->ru_minflt,
                                     u->ru_majflt, u->ru_nswap, u->ru_inblock, u->ru_oublock, u->ru_msgsnd,
                                     u->ru_msgrcv, u->ru_nsignals, u->ru_nvcsw, u->ru_nivcsw));
}

static PyObject *resource_getrusage(PyObject *self, const PyArg *args) {
    struct rusage usage;
    return getrusage((int)args[0].i, &usage) < 0 ? PyErr_Format(PyExc_ValueError, "invalid who parameter")
                                                 : PyResource_FromUsage(&usage);
}

static int check_resource(long which) {
    return which >= 0 && which < RLIM_NLIMITS ? 0
                                              : PyErr_Fail(PyExc_ValueError, "invalid resource specified");
}

static PyObject *resource_getrlimit(PyObject *self, const PyArg *args) {
    struct rlimit limit;
    if (check_resource(args[0].i) < 0)
        return NULL;
    return getrlimit((int)args[0].i, &limit) < 0
               ? PyErr_SetFromErrno(resource_error, NULL)
               : Py_BuildValue("ll", (long)limit.rlim_cur, (long)limit.rlim_max);
}

static PyObject *resource_setrlimit(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *pair = check_resource(args[0].i) < 0 ? NULL : PySequence_Tuple(args[1].o);
    if (!pair || Py_SIZE(pair) != 2)
        return pair ? PyErr_Format(PyExc_ValueError, "expected a tuple of 2 integers") : NULL;
    long soft = PyInt_AsLong(PyTuple_ITEMS(pair)[0]);
    long hard = PyErr_Occurred() ? -1 : PyInt_AsLong(PyTuple_ITEMS(pair)[1]);
    if (PyErr_Occurred())
        return NULL;
    if (setrlimit((int)args[0].i, &(struct rlimit){(rlim_t)soft, (rlim_t)hard}) == 0)
        Py_RETURN_NONE;
    if (errno != EINVAL && errno != EPERM)
        return PyErr_SetFromErrno(resource_error, NULL);
    return PyErr_Format(PyExc_ValueError, errno == EINVAL ? "current limit exceeds maximum limit"
                                                          : "not allowed to raise maximum limit");
}

static PyObject *resource_getpagesize(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(getpagesize());
}

static PyMethodDef functions[] = {
    {"getpagesize", resource_getpagesize, PY_FIXED, "() -> int"},
    {"getrlimit", resource_getrlimit, PY_PARSE, "(resource: int) -> tuple"},
    {"getrusage", resource_getrusage, PY_PARSE, "(who: int) -> any"},
    {"setrlimit", resource_setrlimit, PY_PARSE, "(resource: int, limits: sequence) -> None"},
    {0},
};

#define C PY_C_CONSTANT
static const PyIntConstant constants[] = {
    C(RLIMIT_AS),
    C(RLIMIT_CORE),
    C(RLIMIT_CPU),
    C(RLIMIT_DATA),
    C(RLIMIT_FSIZE),
    C(RLIMIT_MEMLOCK),
    C(RLIMIT_NOFILE),
    C(RLIMIT_NPROC),
    C(RLIMIT_OFILE),
    C(RLIMIT_RSS),
    C(RLIMIT_STACK),
    C(RUSAGE_CHILDREN),
    C(RUSAGE_SELF),
    {"RLIM_INFINITY", (long)RLIM_INFINITY},
    {0},
};

static int populate(PyObject *module) {
    if (PyModule_AddException(module, &resource_error, "resource.error", PyExc_Exception) < 0 ||
        PyModule_AddType(module, &PyUsage_Type) < 0)
        return -1;
    return PyModule_AddConstants(module, constants);
}

PY_MODULE(resource) = {"resource", "A process's use of resources, and its limits.", functions, populate,
                       .host = true};
