/* Writing a value as a list of pieces, which the library joins. */
#include "runtime/modules/json/json.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

#include <math.h>

typedef struct {
    PyObject_HEAD
    PyObject *markers, *fallback, *encoder, *indent, *key_separator, *item_separator, *sort_keys, *skipkeys;
    bool allow_nan;
} Encoder;

/* A container that is being written, or a value that needs a substitute. */
typedef struct {
    const Encoder *encoder;
    PyObject *pieces, *value;
    PyObject *marker; /* its key in `markers`, once it has one */
} Nest;

static PyObject *quote(const Encoder *self, PyObject *text) {
    bool is_ours = PyCFunction_Check(self->encoder) &&
                   ((PyCFunctionObject *)self->encoder)->m_ml->ml_meth == PyJson_Quote;
    return is_ours ? PyJson_Quote(NULL, &(PyArg){text}) : PyObject_Call(self->encoder, PY_ARGS(text));
}

/* The text of None or of a number. NULL with no exception for anything else. */
static PyObject *spell(const Encoder *self, PyObject *value) {
    if (value == Py_None)
        return Py_NewRef(PY_ID(null));
    if (PyInt_Check(value) || PyLong_Check(value))
        return PyObject_Str(value);
    if (!PyFloat_Check(value))
        return NULL;
    double real = PyFloat_AS_DOUBLE(value);
    if (isfinite(real))
        return PyFloat_Type.tp_repr(value);
    if (!self->allow_nan)
        return PyErr_Format(PyExc_ValueError, "Out of range float values are not JSON compliant");
    return Py_NewRef(isnan(real) ? PY_ID(NaN) : real > 0 ? PY_ID(Infinity) : PY_STR("-Infinity"));
}

/* A marker stays behind after an error, as in CPython. */
static int refuse_cycle(Nest *nest) {
    PyObject *markers = nest->encoder->markers;
    if (markers == Py_None)
        return 0;
    nest->marker = PyInt_FromLong((long)nest->value);
    int found = nest->marker ? PyDict_Contains(markers, nest->marker) : -1;
    if (found)
        return found < 0 ? -1 : PyErr_Fail(PyExc_ValueError, "Circular reference detected");
    return PyDict_SetItem(markers, nest->marker, nest->value);
}

static int write_value(const Nest *outer, PyObject *value);

static int write_array(Nest *nest) {
    Py_AUTO PyObject *items = PySequence_Fast(nest->value, "_iterencode_list needs a sequence");
    if (!items || Py_SIZE(items) == 0)
        return items ? PyList_Append(nest->pieces, PY_STR("[]")) : -1;
    if (refuse_cycle(nest) < 0 || PyList_Append(nest->pieces, PY_STR("[")) < 0)
        return -1;
    for (Py_ssize_t i = 0; i < Py_SIZE(items); i++) {
        Py_AUTO PyObject *item = Py_NewRef(PySequence_LendItems(items)[i]);
        if ((i && PyList_Append(nest->pieces, nest->encoder->item_separator) < 0) ||
            write_value(nest, item) < 0)
            return -1;
    }
    return PyList_Append(nest->pieces, PY_STR("]"));
}

static int write_member(const Nest *nest, PyObject *key, PyObject *name) {
    Py_AUTO PyObject *value = PyObject_GetItem(nest->value, key);
    if (!value || PyList_AppendStealing(nest->pieces, quote(nest->encoder, name)) < 0 ||
        PyList_Append(nest->pieces, nest->encoder->key_separator) < 0)
        return -1;
    return write_value(nest, value);
}

static int write_object(Nest *nest) {
    if (PyDict_Size(nest->value) == 0)
        return PyList_Append(nest->pieces, PY_STR("{}"));
    if (refuse_cycle(nest) < 0 || PyList_Append(nest->pieces, PY_STR("{")) < 0)
        return -1;
    Py_AUTO PyObject *keys = PyObject_GetIter(nest->value);
    int skips = keys ? PyObject_IsTrue(nest->encoder->skipkeys) : -1;
    if (skips < 0)
        return -1;
    bool is_first = true;
    PY_FOR_EACH(key, keys) {
        Py_AUTO PyObject *name = PyBaseString_Check(key) ? Py_NewRef(key) : spell(nest->encoder, key);
        if (!name && skips && !PyErr_Occurred())
            continue;
        if (!name)
            return PyErr_Occurred() ? -1 : PyErr_Fail(PyExc_TypeError, "keys must be a string");
        if ((!is_first && PyList_Append(nest->pieces, nest->encoder->item_separator) < 0) ||
            write_member(nest, key, name) < 0)
            return -1;
        is_first = false;
    }
    return PyErr_Occurred() ? -1 : PyList_Append(nest->pieces, PY_STR("}"));
}

static int write_substitute(Nest *nest) {
    Py_AUTO PyObject *substitute =
        refuse_cycle(nest) < 0 ? NULL : PyObject_Call(nest->encoder->fallback, PY_ARGS(nest->value));
    return substitute ? write_value(nest, substitute) : -1;
}

static int write_value(const Nest *outer, PyObject *value) {
    PyObject *piece = PyBool_Check(value) ? Py_NewRef(value == Py_True ? PY_STR("true") : PY_STR("false"))
                      : PyBaseString_Check(value) ? quote(outer->encoder, value)
                                                  : spell(outer->encoder, value);
    if (piece || PyErr_Occurred())
        return PyList_AppendStealing(outer->pieces, piece);
    if (Py_EnterRecursiveCall(" while encoding a JSON object") < 0)
        return -1;
    Nest nest = {outer->encoder, outer->pieces, value};
    int status = PyList_Check(value) || PyTuple_Check(value) ? write_array(&nest)
                 : PyDict_Check(value)                       ? write_object(&nest)
                                                             : write_substitute(&nest);
    Py_LeaveRecursiveCall();
    Py_AUTO PyObject *marker = nest.marker;
    return status == 0 && marker ? PyDict_DelItem(nest.encoder->markers, marker) : status;
}

static PyObject *encode(PyObject *self, const PyArg *args) {
    PyInt_AsSsize_t(args[1].o);
    Py_AUTO PyObject *pieces = PyErr_Occurred() ? NULL : PyList_New(0);
    return !pieces || write_value(&(Nest){(Encoder *)self, pieces}, args[0].o) < 0 ? NULL : take(pieces);
}

static PyObject *encoder_call(PyObject *self, const PyArgs *args) {
    static PyMethodDef call = {"_iterencode", encode, PY_KEYWORDS,
                               "(obj: any, _current_indent_level: integer)"};
    return PyNative_Call(&call, self, args);
}

#define AT(field) offsetof(Encoder, field)
#define MEMBER(name)                                                                                         \
    { #name, T_OBJECT, AT(name), READONLY }

/* In the order of the constructor's arguments. The library itself indents and sorts. */
static const PyMemberDef members[] = {
    MEMBER(markers),
    {"default", T_OBJECT, AT(fallback), READONLY},
    MEMBER(encoder),
    MEMBER(indent),
    MEMBER(key_separator),
    MEMBER(item_separator),
    MEMBER(sort_keys),
    MEMBER(skipkeys),
    {0},
};

static PyObject *encoder_new(PyObject *type, const PyArg *args) {
    if (args[0].o != Py_None && !PyDict_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "make_encoder() argument 1 must be dict or None, not %.200s",
                            Py_TYPE_NAME(args[0].o));
    Encoder *self = PyType_Alloc((PyTypeObject *)type, 0);
    if (!self)
        return NULL;
    for (const PyMemberDef *member = members; member->name; member++)
        *(PyObject **)((char *)self + member->offset) = Py_NewRef(args++->o);
    self->allow_nan = args->i;
    return (PyObject *)self;
}

/* It cannot change, so every cycle through it has another member that gives way. */
static void encoder_clear(PyObject *self) {
}

PY_TYPE(PyJsonEncoder_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "_json.Encoder",
    .tp_basicsize = sizeof(Encoder),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(AT(markers), AT(fallback), AT(encoder), AT(indent), AT(key_separator),
                           AT(item_separator), AT(sort_keys), AT(skipkeys)),
    .tp_clear = encoder_clear,
    .tp_new = PY_NATIVE(
        "make_encoder", encoder_new, PY_KEYWORDS,
        "(markers: mapping, default: callable, encoder: callable, indent: any, key_separator: text, "
        "item_separator: text, sort_keys: any, skipkeys: any, allow_nan: truth) -> self"),
    .tp_call = encoder_call,
    .tp_members = members,
};
