#include "runtime/objects/module.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/readonly.h"

#include "runtime/core/errors.h"
#include "runtime/core/ignore.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/vm/sys.h"

#define DICT(self) (((PyModuleObject *)(self))->md_dict)

/* A module made by __new__ alone has none yet. */
PyObject *PyModule_LendDict(PyObject *module) {
    return DICT(module) ? DICT(module) : (DICT(module) = PyDict_New());
}

static int set_name_and_doc(PyObject *self, PyObject *name, PyObject *doc) {
    PyObject *dict = PyModule_LendDict(self);
    return dict && PyDict_SetItem(dict, PY_ID(__name__), name) == 0
               ? PyDict_SetItem(dict, PY_ID(__doc__), doc)
               : -1;
}

PyObject *PyModule_New(const char *name) {
    Py_AUTO PyObject *text = PyString_FromString(name);
    Py_AUTO PyObject *self = text ? PyType_Alloc(&PyModule_Type, 0) : NULL;
    if (!self || set_name_and_doc(self, text, Py_None) < 0)
        return NULL;
    return PyDict_SetItem(DICT(self), PY_ID(__package__), Py_None) < 0 ? NULL : take(self);
}

int PyModule_Add(PyObject *module, const char *name, void *value) {
    return PyModule_LendDict(module) ? PyDict_SetItemString(DICT(module), name, value) : -1;
}

int PyModule_AddStealing(PyObject *module, const char *name, PyObject *value) {
    Py_AUTO PyObject *owned = value;
    return owned ? PyModule_Add(module, name, owned) : -1;
}

int PyModule_AddInt(PyObject *module, const char *name, long value) {
    return PyModule_AddStealing(module, name, PyInt_FromLong(value));
}

int PyModule_AddString(PyObject *module, const char *name, const char *value) {
    return PyModule_AddStealing(module, name, PyString_FromString(value));
}

int PyModule_AddType(PyObject *module, PyTypeObject *type) {
    return PyModule_Add(module, PyType_ShortName(type), type);
}

int PyModule_Populate(PyObject *module, const PyModuleDef *def) {
    Py_AUTO PyObject *name = PyString_FromString(def->name);
    if (!name)
        return -1;
    for (PyMethodDef *function = def->functions; function && function->ml_name; function++) {
        if (PyModule_AddStealing(module, function->ml_name, PyCFunction_New(function, NULL, name)) < 0)
            return -1;
    }
    if (def->doc && PyModule_AddString(module, "__doc__", def->doc) < 0)
        return -1;
    return def->populate && def->populate(module) < 0 ? -1 : PyPerturb_NativeModule(module);
}

static bool is_private(const char *name) {
    return name[0] == '_' && name[1] != '_';
}

static void clear_names(PyObject *dict, bool only_private) {
    PyObject *key, *value;
    for (Py_ssize_t position = 0; PyDict_LendNext(dict, &position, &key, &value);) {
        if (value == Py_None || !PyString_Check(key) || PyString_EqualsText(key, "__builtins__") ||
            (only_private && !is_private(PyString_AS_STRING(key))))
            continue;
        Py_AUTO PyObject *held = Py_NewRef(key);
        if (PyDict_SetItem(dict, held, Py_None) < 0)
            PyErr_Drop();
    }
}

/* __builtins__ stays, for the finalisers that this sets off. */
void PyModule_Clear(PyObject *module) {
    Py_AUTO PyObject *dict = Py_XNewRef(DICT(module));
    if (!dict)
        return;
    PyErrState raised = PyErr_Fetch();
    clear_names(dict, true);
    clear_names(dict, false);
    PyErr_RestoreStealing(&raised);
}

static void module_dealloc(PyObject *self) {
    /* Whoever else holds its dict sees when it dies. */
    if (!(DICT(self) && Py_REFCNT(DICT(self)) > 1 && Py_FlagAndPerturb(PY_FLAG_FINALISER)))
        PyModule_Clear(self);
    PyObject_GenericDealloc(self);
}

static PyObject *module_init(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(set_name_and_doc(self, args[0].o, args[1].o ? args[1].o : Py_None));
}

static const char *text_of(PyObject *self, PyObject *name) {
    PyObject *value = DICT(self) ? PyNamespace_Lend(DICT(self), name) : NULL;
    return value && PyString_Check(value) ? PyString_AS_STRING(value) : NULL;
}

static PyObject *module_repr(PyObject *self) {
    const char *name = text_of(self, PY_ID(__name__)), *file = text_of(self, PY_ID(__file__));
    if (!name)
        name = "?";
    if (!file)
        Py_KNOWN_VALUE(module_repr);
    return file ? PyString_FromFormat("<module '%s' from '%s'>", name, file)
                : PyString_FromFormat("<module '%s' (built-in)>", name);
}

static PyObject *module_get_dict(PyObject *self, void *closure) {
    PyObject *dict = ((PyModuleObject *)self)->md_dict;
    if (!text_of(self, PY_ID(__file__)))
        Py_KNOWN_VALUE(module_dict);
    if (dict && dict == PySys_LendDict())
        Py_Flag(PY_FLAG_INSTALLATION);
    return Py_NewRef(dict ? dict : Py_None);
}

PY_TYPE(PyModule_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "module",
    .tp_doc = "module(name[, doc]) makes an empty namespace with a name.",
    .tp_basicsize = sizeof(PyModuleObject),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(PyModuleObject, md_dict)),
    .tp_dealloc = module_dealloc,
    .tp_new = &PyType_GenericNew,
    .tp_init = PY_NATIVE("module.__init__", module_init, PY_KEYWORDS, "(name: str!, doc: text = _) -> None"),
    .tp_repr = module_repr,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_setattro = PyObject_GenericSetAttr,
    .tp_getset = (const PyGetSetDef[]){{"__dict__", module_get_dict, PyMember_Refuse}, {0}},
    .tp_dictoffset = offsetof(PyModuleObject, md_dict),
};
