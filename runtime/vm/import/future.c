/* A native __future__, so that its statements work in a run that has no library. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/code.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/parser/parser.h"
#include "runtime/vm/import/private.h"

typedef struct {
    int major, minor;
    const char *level;
    int serial;
} Release;

static const struct {
    const char *name, *flag_name;
    int flag;
    Release optional, mandatory;
} features[] = {
    {"nested_scopes", "CO_NESTED", CO_NESTED, {2, 1, "beta", 1}, {2, 2, "alpha"}},
    {"generators", "CO_GENERATOR_ALLOWED", 0, {2, 2, "alpha", 1}, {2, 3, "final"}},
    {"division", "CO_FUTURE_DIVISION", PyCF_DIVISION, {2, 2, "alpha", 2}, {3, 0, "alpha"}},
    {"absolute_import",
     "CO_FUTURE_ABSOLUTE_IMPORT",
     PyCF_ABSOLUTE_IMPORT,
     {2, 5, "alpha", 1},
     {3, 0, "alpha"}},
    {"with_statement", "CO_FUTURE_WITH_STATEMENT", PyCF_WITH_STATEMENT, {2, 5, "alpha", 1}, {2, 6, "alpha"}},
    {"print_function", "CO_FUTURE_PRINT_FUNCTION", PyCF_PRINT_FUNCTION, {2, 6, "alpha", 2}, {3, 0, "alpha"}},
    {"unicode_literals",
     "CO_FUTURE_UNICODE_LITERALS",
     PyCF_UNICODE_LITERALS,
     {2, 6, "alpha", 2},
     {3, 0, "alpha"}},
};

typedef struct {
    PyObject_HEAD
    int index, compiler_flag;
} Feature;

static PyObject *release_tuple(const Release *release) {
    return Py_BuildValue("iiisi", release->major, release->minor, 0, release->level, release->serial);
}

static PyObject *feature_get_optional(PyObject *self, void *closure) {
    return release_tuple(&features[((Feature *)self)->index].optional);
}

static PyObject *feature_get_mandatory(PyObject *self, void *closure) {
    return release_tuple(&features[((Feature *)self)->index].mandatory);
}

static PyObject *feature_optional_release(PyObject *self, const PyArg *args) {
    return feature_get_optional(self, NULL);
}

static PyObject *feature_mandatory_release(PyObject *self, const PyArg *args) {
    return feature_get_mandatory(self, NULL);
}

static PyObject *feature_repr(PyObject *self) {
    int index = ((Feature *)self)->index;
    Py_AUTO PyObject *optional = feature_get_optional(self, NULL);
    Py_AUTO PyObject *fields =
        optional ? Py_BuildValue("ONi", optional, feature_get_mandatory(self, NULL), features[index].flag)
                 : NULL;
    Py_AUTO PyObject *text = fields ? PyObject_Repr(fields) : NULL;
    return text ? PyString_Concat(PY_ID(_Feature), text) : NULL;
}

static PyMethodDef feature_methods[] = {
    {"getOptionalRelease", feature_optional_release, PY_FIXED, "() -> tuple"},
    {"getMandatoryRelease", feature_mandatory_release, PY_FIXED, "() -> tuple"},
    {0},
};

static const PyMemberDef feature_members[] = {
    {"compiler_flag", T_INT, offsetof(Feature, compiler_flag), READONLY}, {0}};

static const PyGetSetDef feature_getset[] = {
    {"optional", feature_get_optional},
    {"mandatory", feature_get_mandatory},
    {0},
};

PY_TYPE(PyFeature_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "__future__._Feature",
    .tp_basicsize = sizeof(Feature),
    .tp_repr = feature_repr,
    .tp_methods = feature_methods,
    .tp_members = feature_members,
    .tp_getset = feature_getset,
};

static int add_feature(PyObject *module, PyObject *names, int index) {
    Py_AUTO Feature *feature = PyType_Alloc(&PyFeature_Type, 0);
    if (!feature || PyList_AppendStealing(names, PyString_FromString(features[index].name)) < 0 ||
        PyModule_AddInt(module, features[index].flag_name, features[index].flag) < 0)
        return -1;
    feature->index = index;
    feature->compiler_flag = features[index].flag;
    return PyModule_Add(module, features[index].name, feature);
}

static int populate(PyObject *module) {
    Py_AUTO PyObject *all = Py_BuildValue("[s]", "all_feature_names");
    for (int i = 0; all && i < Py_COUNT(features); i++) {
        if (add_feature(module, all, i) < 0)
            return -1;
    }
    if (!all || PyModule_Add(module, "__all__", all) < 0 || PyModule_AddType(module, &PyFeature_Type) < 0)
        return -1;
    return PyModule_AddStealing(module, "all_feature_names", PyList_GetSlice(all, 1, Py_SIZE(all)));
}

const PyModuleDef py_future_stand_in = {"__future__", "The features that a module can ask for.",
                                        (PyMethodDef[]){{0}}, populate};
