#include "runtime/objects/module.h"
#include "runtime/modules/sre/objects.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/long.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/vm/import.h"

PyObject *Sre_CallLibrary(PyObject *name, const PyArgs *args) {
    Py_AUTO PyObject *function = PyImport_ImportAttribute("re", name);
    return function ? PyObject_Call(function, args) : NULL;
}

static PyObject *refuse(PyObject *self, const char *verb) {
    return PyErr_Format(PyExc_TypeError, "cannot %s this %s object", verb,
                        Py_TYPE(self) == &SrePattern_Type ? "pattern" : "match");
}

PyObject *Sre_RefuseCopy(PyObject *self, const PyArg *args) {
    return refuse(self, "copy");
}

PyObject *Sre_RefuseDeepCopy(PyObject *self, const PyArg *args) {
    return refuse(self, "deepcopy");
}

static PyObject *sre_compile(PyObject *self, const PyArg *args) {
    Py_AUTO SrePattern *pattern = PyType_Alloc(&SrePattern_Type, 0);
    if (!pattern)
        return NULL;
    pattern->source = Py_NewRef(args[0].o);
    pattern->program = (SreProgram){.flags = args[1].i, .groups = args[3].i};
    pattern->groupindex = Py_XNewRef(args[4].o);
    pattern->indexgroup = Py_XNewRef(args[5].o);
    if (SreProgram_Load(&pattern->program, args[2].o) == 0)
        return (PyObject *)take(pattern);
    return Py_IsPerturbed(PY_FLAG_DETAIL) ? PyDetail_PerturbRefusalStealing(NULL) : NULL;
}

static PyObject *sre_getcodesize(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(sizeof(SreCode));
}

static PyObject *sre_getlower(PyObject *self, const PyArg *args) {
    return PyInt_FromLong((int32_t)Sre_Lower(args[0].i, args[1].i));
}

static PyMethodDef functions[] = {
    {"compile", sre_compile, PY_PARSE,
     "?(pattern: text, flags: int, code: list!, groups: ssize = 0, groupindex: mapping = _, indexgroup: "
     "sequence = _) -> any"},
    {"getcodesize", sre_getcodesize, PY_FIXED, "() -> int"},
    {"getlower", sre_getlower, PY_PARSE, "?(character: int, flags: int) -> int"},
    {0},
};

static int populate(PyObject *module) {
    if (PyModule_AddInt(module, "MAGIC", SRE_MAGIC) < 0 ||
        PyModule_AddInt(module, "CODESIZE", sizeof(SreCode)) < 0 ||
        PyModule_AddString(module, "copyright", "The regular expression engine of py27") < 0)
        return -1;
    return PyModule_AddStealing(module, "MAXREPEAT", PyLong_FromLong(SRE_MAXREPEAT));
}

PY_MODULE(sre) = {"_sre", NULL, functions, populate};
