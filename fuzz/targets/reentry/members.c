#include "fuzz/targets/reentry/members.h"

#include "oracle/problem.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/list.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/objects/type/slots.h"

#include <stdlib.h>
#include <string.h>

/* The constants are part of the stored format. */
static uint32_t mix(uint32_t value) {
    value *= 0x9e3779b1;
    return (value ^ value >> 15) * 0x85ebca6b;
}

static uint16_t code_of(const char *name) {
    uint32_t hash = 0;
    while (*name)
        hash = mix(hash + (uint8_t)*name++);
    return hash >> 16;
}

static PyMethodDef *definition_of(PyObject *op, PyObject *name, PyObject *value) {
    if (PyCFunction_Check(value))
        return ((PyCFunctionObject *)value)->m_ml;
    if (name == PY_ID(__init__))
        return Py_TYPE(op)->tp_init;
    if (!PyType_Check(value))
        return NULL;
    PyTypeObject *type = (PyTypeObject *)value;
    return type->tp_init == PyBaseObject_Type.tp_init ? type->tp_new : type->tp_init;
}

Members members_of(PyObject *op) {
    Py_AUTO PyObject *names = must_have(PyObject_Dir(op));
    Members members = {must_have(calloc(Py_SIZE(names), sizeof(Member)))};
    for (Py_ssize_t i = 0; i < Py_SIZE(names); i++) {
        PyObject *name = PyList_ITEMS(names)[i];
        Py_AUTO PyObject *value = PyObject_GetAttr(op, name);
        PyErr_Clear();
        PyMethodDef *def = value ? definition_of(op, name, value) : NULL;
        PyObject *inherited = PyType_LendAttribute(Py_TYPE(op), name);
        bool is_wrapper = inherited && Py_TYPE(inherited) == &PyWrapperDescr_Type;
        /* Plain values, such as a module's constants, would crowd out the rest. */
        if (def ? def->ml_flags & PY_HOST : !inherited)
            continue;
        members.items[members.count++] = (Member){
            .name = must_have(strdup(PyString_AS_STRING(name))),
            .code = code_of(PyString_AS_STRING(name)),
            .is_callable = def || is_wrapper,
            .signature = def ? PySignature_Of(def) : NULL,
            .operands = is_wrapper ? ((PyWrapperDescrObject *)inherited)->d_slot->wrapper->least : 0,
        };
    }
    return members;
}

const Member *members_choose(const Members *members, uint16_t code) {
    const Member *best = members->items;
    for (const Member *member = best; member < members->items + members->count; member++) {
        if (member->code == code)
            return member;
        if (mix(mix(code) ^ member->code) > mix(mix(code) ^ best->code))
            best = member;
    }
    return best;
}
