#include "runtime/objects/perturb_details.h"

#include "runtime/core/errors.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type/heap_type.h"

#include <string.h>

/* The list has a space on each side of every word. */
static bool is_listed(const char *list, const char *word) {
    size_t size = strlen(word);
    for (const char *at = list; size && (at = strstr(at + 1, word));) {
        if (at[-1] == ' ' && at[size] == ' ')
            return true;
    }
    return false;
}

/* A missing function would hide the next one in its statement, so each later variant takes away only some. */
static bool is_chosen(const char *name) {
    enum { WHOLE_VARIANTS = 3 };
    uint64_t hash = 0;
    while (*name)
        hash = hash * 31 + (unsigned char)*name++;
    return py_perturbation.variant < WHOLE_VARIANTS || Py_Scramble(hash) % 2;
}

bool PyDetail_IsInternalType(PyTypeObject *type) {
    static const char named[] =
        " NoneType NotImplementedType basestring bool buffer bytearray classmethod classobj code complex "
        "dict "
        "dict_items dict_keys dict_values ellipsis enumerate file float frame frozenset function generator "
        "instance int list long memoryview module object property set slice staticmethod str super traceback "
        "tuple type unicode xrange ";
    if (PyType_IsHeap(type) || is_listed(named, type->tp_name))
        return false;
    return !strchr(type->tp_name, '.') || type->tp_name[0] == '_' ||
           strncmp(type->tp_name, "cStringIO", 9) == 0;
}

bool PyDetail_IsDescription(PyObject *op, PyObject *repr) {
    return !PyType_IsHeap(Py_TYPE(op)) && !PyType_Check(op) && strcmp(Py_TYPE_NAME(op), "instance") != 0 &&
           PyString_Check(repr) && PyString_AS_STRING(repr)[0] == '<';
}

bool PyDetail_IsOptionalFunction(const char *name) {
    static const char optional[] =
        " __getformat__ __getnewargs__ __length_hint__ __reduce__ __setformat__ "
        "__sizeof__ call_tracing get_frozen_object get_debug get_threshold set_debug set_threshold ";
    return ((name[0] == '_' && name[1] != '_' && name[1]) || is_listed(optional, name)) && is_chosen(name);
}

/* The language says what operators do with built-in types, and not through which of these methods. */
bool PyDetail_IsOptionalSlot(const char *name) {
    return is_listed(" __cmp__ __coerce__ __radd__ __rand__ __rdiv__ __rdivmod__ __rfloordiv__ __rlshift__ "
                     "__rmod__ __rmul__ __ror__ __rpow__ __rrshift__ __rsub__ __rtruediv__ __rxor__ ",
                     name) &&
           is_chosen(name);
}

PyObject *PyDetail_PerturbSlotResultStealing(const char *name, PyObject *receiver, PyObject *result) {
    /* Where it declines or refuses, another implementation may have no such method, or one that answers. */
    if (result ? result == Py_NotImplemented : PyErr_ExceptionMatches(PyExc_TypeError)) {
        Py_XDECREF(result);
        return PyDetail_Lack(name);
    }
    return PyPerturb_ValueStealing(
        result && is_listed(" __repr__ __str__ ", name) && PyDetail_IsDescription(receiver, result), result);
}

PyObject *PyDetail_Lack(const char *name) {
    return PyErr_Format(PyExc_AttributeError, "%s", name);
}
