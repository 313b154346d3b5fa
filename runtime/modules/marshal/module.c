#include "runtime/objects/module.h"
#include "runtime/core/errors.h"
#include "runtime/modules/marshal/format.h"
#include "runtime/objects/file.h"
#include "runtime/objects/str.h"

static FILE *lend_stream(PyObject *file, const char *role) {
    if (!PyFile_Check(file))
        return PyErr_Format(PyExc_TypeError, "%s must be file", role);
    if (Py_RequireHost() < 0)
        return NULL;
    FILE *stream = PyFile_LendStream(file);
    return stream ? stream : PyErr_Format(PyExc_ValueError, "I/O operation on closed file");
}

static PyObject *marshal_dump(PyObject *self, const PyArg *args) {
    FILE *stream = lend_stream(args[1].o, "marshal.dump() 2nd arg");
    Py_AUTO PyObject *bytes = stream ? PyMarshal_WriteObjectToString(args[0].o, args[2].i) : NULL;
    if (!bytes)
        return NULL;
    if (fwrite(PyString_AS_STRING(bytes), Py_SIZE(bytes), 1, stream) < 1)
        return PyErr_SetFromErrno(PyExc_IOError, NULL);
    Py_RETURN_NONE;
}

static PyObject *marshal_load(PyObject *self, const PyArg *args) {
    FILE *stream = lend_stream(args[0].o, "marshal.load() arg");
    return stream ? PyMarshal_ReadObjectFromFile(args[0].o) : NULL;
}

static PyObject *marshal_dumps(PyObject *self, const PyArg *args) {
    Py_Flag(PY_FLAG_RELEASE); /* which strings are written as interned */
    return PyMarshal_WriteObjectToString(args[0].o, args[1].i);
}

static PyObject *marshal_loads(PyObject *self, const PyArg *args) {
    return PyMarshal_ReadObjectFromString(args[0].data, args[0].size);
}

static PyMethodDef functions[] = {
    {"dump", marshal_dump, PY_PARSE, "(value: any, file: any, version: int = 2) -> None"},
    {"load", marshal_load, PY_FIXED, "(file: any) -> any"},
    {"dumps", marshal_dumps, PY_PARSE, "(value: any, version: int = 2) -> str"},
    {"loads", marshal_loads, PY_PARSE, "(data: readonly) -> any"},
    {0},
};

static int populate(PyObject *module) {
    return PyModule_AddInt(module, "version", Py_MARSHAL_VERSION);
}

PY_MODULE(marshal) = {"marshal", "The serial form of constants and code objects.", functions, populate};
