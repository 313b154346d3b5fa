/* From a special method to a slot: how each shape of wrapper turns objects into the slot's arguments. */
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/number.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/type/slots.h"
#include "runtime/objects/unicode.h"

/* Defines PyWrap_Name, and opens the function that makes its call. */
#define WRAPPER(Name, wording, least, most)                                                                  \
    static PyObject *wrap_##Name(const PyWrapperCall *call);                                                 \
    const PyWrapper PyWrap_##Name = {wrap_##Name, PY_WRAP_##wording, least, most};                           \
    static PyObject *wrap_##Name(const PyWrapperCall *call)
/* The wrapped function, which has the type of this slot. */
#define AS(suite, field) ((__typeof__(((suite *)0)->field))call->function)

static PyObject *argument(const PyWrapperCall *call, int index, PyObject *fallback) {
    return index < call->args->count ? call->args->items[index] : fallback;
}

static PyObject *first(const PyWrapperCall *call) {
    return call->args->items[0];
}

WRAPPER(Unary, EXACT, 0, 0) {
    return ((unaryfunc)call->function)(call->self);
}

WRAPPER(Next, EXACT, 0, 0) {
    PyObject *item = wrap_Unary(call);
    return item || PyErr_Occurred() ? item : PyErr_SetObject(PyExc_StopIteration, NULL);
}

/* Also for the hash, which may come from an address. */
WRAPPER(Length, EXACT, 0, 0) {
    unsigned long address_hashes = py_budget.address_hashes;
    Py_ssize_t value = ((lenfunc)call->function)(call->self);
    if (call->function == Py_TYPE(call->self)->tp_hash || py_budget.address_hashes != address_hashes)
        value = Py_ShowHash(value, address_hashes);
    return value == -1 && PyErr_Occurred() ? NULL : PyInt_FromLong(value);
}

WRAPPER(Truth, EXACT, 0, 0) {
    return PyBool_UnlessFailed(((inquiry)call->function)(call->self));
}

/* A number slot that counts on coercion must not see an operand of another type. */
static bool takes_operand(const PyWrapperCall *call, PyObject *operand) {
    return PyType_HasFlag(PyType_StaticBase(Py_TYPE(call->self)), Py_TPFLAGS_CHECKTYPES) ||
           PyObject_TypeCheck(operand, Py_TYPE(call->self));
}

WRAPPER(Binary, EXACT, 1, 1) {
    return ((binaryfunc)call->function)(call->self, first(call));
}

/* Unlike the plain shape, a function of this one takes its own object on either side. */
WRAPPER(Operator, EXACT, 1, 1) {
    return takes_operand(call, first(call)) ? wrap_Binary(call) : Py_NewRef(Py_NotImplemented);
}

WRAPPER(Reflected, EXACT, 1, 1) {
    if (!takes_operand(call, first(call)))
        Py_RETURN_NOTIMPLEMENTED;
    return ((binaryfunc)call->function)(first(call), call->self);
}

WRAPPER(Power, UNPACK, 1, 2) {
    return ((ternaryfunc)call->function)(call->self, first(call), argument(call, 1, Py_None));
}

/* CPython passes an uninitialised modulus here. */
WRAPPER(InPlacePower, EXACT, 1, 1) {
    if (!Py_KNOWN_GARBAGE(ipow_modulus))
        return wrap_Power(call);
    PyObject *modulus = py_perturbation.variant % 2 ? Py_True : call->self;
    return ((ternaryfunc)call->function)(call->self, first(call), modulus);
}

WRAPPER(ReflectedPower, UNPACK, 1, 2) {
    return ((ternaryfunc)call->function)(first(call), call->self, argument(call, 1, Py_None));
}

WRAPPER(Coerce, EXACT, 1, 1) {
    PyObject *left = call->self, *right = first(call);
    int status = AS(PyNumberMethods, nb_coerce)(&left, &right);
    if (status != 0)
        return status < 0 ? NULL : Py_NewRef(Py_NotImplemented);
    return Py_BuildValue("(NN)", left, right);
}

WRAPPER(Compare, EXACT, 1, 1) {
    PyObject *other = first(call);
    const char *name = Py_TYPE_NAME(call->self);
    if (Py_TYPE(other)->tp_compare != call->function && !PyObject_TypeCheck(other, Py_TYPE(call->self)))
        return PyErr_Format(PyExc_TypeError, "%s.__cmp__(x,y) requires y to be a '%s', not a '%s'", name,
                            name, Py_TYPE_NAME(other));
    int order = AS(PyTypeObject, tp_compare)(call->self, other);
    return PyErr_Occurred() ? NULL : PyInt_FromLong(order);
}

WRAPPER(RichCompare, EXACT, 1, 1) {
    return AS(PyTypeObject, tp_richcompare)(call->self, first(call), call->slot->op);
}

WRAPPER(Call, ANY, 0, 0) {
    return AS(PyTypeObject, tp_call)(call->self, call->args);
}

WRAPPER(Init, ANY, 0, 0) {
    return PyNative_Call(call->function, call->self, call->args);
}

/* Called in this way, the functions of old-style objects take no unicode. */
static PyObject *attribute_name(const PyWrapperCall *call) {
    bool is_generic = call->function == PyObject_GenericGetAttr || call->function == PyObject_GenericSetAttr;
    if (!is_generic && !PyString_Check(first(call)) &&
        (PyClass_Check(call->self) || PyInstance_Check(call->self)))
        return PyErr_Format(PyExc_TypeError, "attribute name must be a string");
    if (!is_generic && PyType_StaticBase(Py_TYPE(call->self))->tp_checks_names)
        return Py_NewRef(first(call));
    return PyObject_AttributeName(first(call));
}

WRAPPER(GetAttr, EXACT, 1, 1) {
    if (call->function == PyType_Type.tp_getattro && PyUnicode_Check(first(call)))
        return PyErr_Format(PyExc_TypeError, "attribute name must be string, not '%.200s'",
                            Py_TYPE_NAME(first(call)));
    Py_AUTO PyObject *name = attribute_name(call);
    return name ? ((binaryfunc)call->function)(call->self, name) : NULL;
}

/* object.__setattr__ must not get around a native type's own rules. */
static PyObject *assign_attribute(const PyWrapperCall *call) {
    PyTypeObject *native = PyType_StaticBase(Py_TYPE(call->self));
    if (native->tp_setattro != call->function)
        return PyErr_Format(PyExc_TypeError, "can't apply this %s to %s object", call->slot->text,
                            native->tp_name);
    Py_AUTO PyObject *name = attribute_name(call);
    return name ? Py_NoneUnlessFailed(native->tp_setattro(call->self, name, argument(call, 1, NULL))) : NULL;
}

const PyWrapper PyWrap_SetAttr = {assign_attribute, PY_WRAP_UNPACK, 2, 2};
const PyWrapper PyWrap_DelAttr = {assign_attribute, PY_WRAP_EXACT, 1, 1};

WRAPPER(Get, UNPACK, 1, 2) {
    PyObject *instance = first(call), *owner = argument(call, 1, Py_None);
    if (instance == Py_None && owner == Py_None) {
        PyErr_Format(PyExc_TypeError, "__get__(None, None) is invalid");
        return Py_IsPerturbed(PY_FLAG_DETAIL) ? PyDetail_PerturbRefusalStealing(NULL) : NULL;
    }
    return ((ternaryfunc)call->function)(call->self, instance == Py_None ? NULL : instance,
                                         owner == Py_None ? NULL : owner);
}

static PyObject *assign(const PyWrapperCall *call) {
    return Py_NoneUnlessFailed(
        ((objobjargproc)call->function)(call->self, first(call), argument(call, 1, NULL)));
}

const PyWrapper PyWrap_Assign = {assign, PY_WRAP_UNPACK, 2, 2};
const PyWrapper PyWrap_Delete = {assign, PY_WRAP_EXACT, 1, 1};

WRAPPER(Repeat, UNPACK, 1, 1) {
    Py_ssize_t count = PyNumber_AsSsize_t(first(call), PyExc_OverflowError);
    return count == -1 && PyErr_Occurred() ? NULL : ((ssizeargfunc)call->function)(call->self, count);
}

static int get_index(const PyWrapperCall *call, Py_ssize_t *index) {
    *index = PyNumber_AsSsize_t(first(call), PyExc_OverflowError);
    if (*index == -1 && PyErr_Occurred())
        return -1;
    lenfunc measure = Py_TYPE(call->self)->tp_as_sequence->sq_length;
    Py_ssize_t length = *index < 0 && measure ? measure(call->self) : 0;
    if (length < 0)
        return -1;
    *index += length;
    return 0;
}

WRAPPER(Item, EXACT, 1, 1) {
    Py_ssize_t index;
    return get_index(call, &index) < 0 ? NULL : ((ssizeargfunc)call->function)(call->self, index);
}

static PyObject *assign_item(const PyWrapperCall *call) {
    Py_ssize_t index;
    if (get_index(call, &index) < 0)
        return NULL;
    return Py_NoneUnlessFailed(
        AS(PySequenceMethods, sq_ass_item)(call->self, index, argument(call, 1, NULL)));
}

const PyWrapper PyWrap_SetItem = {assign_item, PY_WRAP_UNPACK, 2, 2};
const PyWrapper PyWrap_DelItem = {assign_item, PY_WRAP_EXACT, 1, 1};

static int get_bounds(const PyWrapperCall *call, PyArg *low, PyArg *high) {
    return PyNative_Convert("ssize", first(call), low) < 0
               ? -1
               : PyNative_Convert("ssize", call->args->items[1], high);
}

WRAPPER(Slice, PARSE, 2, 2) {
    PyArg low, high;
    return get_bounds(call, &low, &high) < 0 ? NULL
                                             : AS(PySequenceMethods, sq_slice)(call->self, low.i, high.i);
}

static PyObject *assign_slice(const PyWrapperCall *call) {
    PyArg low, high;
    if (get_bounds(call, &low, &high) < 0)
        return NULL;
    return Py_NoneUnlessFailed(
        AS(PySequenceMethods, sq_ass_slice)(call->self, low.i, high.i, argument(call, 2, NULL)));
}

const PyWrapper PyWrap_SetSlice = {assign_slice, PY_WRAP_PARSE, 3, 3};
const PyWrapper PyWrap_DelSlice = {assign_slice, PY_WRAP_PARSE, 2, 2};

WRAPPER(Contains, EXACT, 1, 1) {
    return PyBool_UnlessFailed(AS(PySequenceMethods, sq_contains)(call->self, first(call)));
}

static PyObject *wrap_new(PyObject *self, const PyArg *args) {
    PyTypeObject *type = (PyTypeObject *)self;
    const char *name = type->tp_name;
    PyArgs rest = args[0].rest;
    if (rest.count == 0)
        return PyErr_Format(PyExc_TypeError, "%s.__new__(): not enough arguments", name);
    if (!PyType_Check(rest.items[0]))
        return PyErr_Format(PyExc_TypeError, "%s.__new__(X): X is not a type object (%s)", name,
                            Py_TYPE_NAME(rest.items[0]));
    PyTypeObject *subtype = (PyTypeObject *)rest.items[0], *native = PyType_StaticBase(subtype);
    if (!PyType_IsSubtype(subtype, type))
        return PyErr_Format(PyExc_TypeError, "%s.__new__(%s): %s is not a subtype of %s", name,
                            subtype->tp_name, subtype->tp_name, name);
    if (!native->tp_new || native->tp_new->ml_meth != type->tp_new->ml_meth)
        return PyErr_Format(PyExc_TypeError, "%s.__new__(%s) is not safe, use %s.__new__()", name,
                            subtype->tp_name, native->tp_name);
    return PyNative_Call(type->tp_new, (PyObject *)subtype,
                         &(PyArgs){rest.items + 1, rest.count - 1, rest.kwargs});
}

PyMethodDef PyWrap_New = {"__new__", wrap_new, PY_KEYWORDS, "(*args: any) -> any"};
