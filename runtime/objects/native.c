/* Binds the arguments of a call to a native function's signature, and words the errors. */
#include "runtime/core/errors.h"
#include "runtime/core/feedback.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/convert.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"

#include <string.h>

enum { FEW_PARAMETERS = 8 };

static const char *plural(Py_ssize_t count) {
    return count == 1 ? "" : "s";
}

static int wrong_count(const PyMethodDef *def, Py_ssize_t given) {
    const PySignature *signature = def->ml_parsed;
    const char *name = signature->error_name ? signature->error_name : "function";
    const char *call = signature->error_name ? "()" : "";
    bool few = given < signature->required,
         exact = signature->required == signature->count && !signature->has_rest;
    int wanted = few ? signature->required : signature->count;
    switch (def->ml_flags & PY_STYLE_MASK) {
    case PY_FIXED:
        return PyErr_Fail(PyExc_TypeError, "%s() takes %s (%zd given)", name,
                          wanted ? "exactly one argument" : "no arguments", given);
    case PY_UNPACK:
        return PyErr_Fail(PyExc_TypeError, "%s expected %s%d arguments, got %zd",
                          signature->error_name ? name : "",
                          exact ? ""
                          : few ? "at least "
                                : "at most ",
                          wanted, given);
    case PY_PARSE:
        return PyErr_Fail(PyExc_TypeError, "%s%s takes %s %d argument%s (%zd given)", name, call,
                          exact ? "exactly"
                          : few ? "at least"
                                : "at most",
                          wanted, plural(wanted), given);
    default:
        return PyErr_Fail(PyExc_TypeError, "%s%s takes at most %d argument%s (%zd given)", name, call,
                          signature->count, plural(signature->count), given);
    }
}

static int refuse_keywords(const PyMethodDef *def, PyObject *self) {
    if (def->ml_flags & PY_IGNORES_KEYWORDS)
        return 0;
    if (def->ml_flags & PY_SUBCLASS_KEYWORDS) {
        PyTypeObject *type =
            PyType_HasFlag(Py_TYPE(self), Py_TPFLAGS_TYPE_SUBCLASS) ? (void *)self : Py_TYPE(self);
        if (PyType_HasFlag(type, Py_TPFLAGS_HEAPTYPE))
            return 0;
    }
    if (def->ml_flags & (PY_REFUSES_KEYWORDS | PY_SUBCLASS_KEYWORDS))
        return PyErr_Fail(PyExc_TypeError, "%s%s does not take keyword arguments", def->ml_name,
                          def->ml_flags & PY_BARE_NAME ? "" : "()");
    return PyErr_Fail(PyExc_TypeError, "%s() takes no keyword arguments", def->ml_name);
}

static bool spells(PyObject *key, const char *name) {
    if (!PyUnicode_Check(key))
        return PyString_Check(key) && *PyString_AS_STRING(key) == *name && PyString_EqualsText(key, name);
    Py_ssize_t i = 0;
    while (name[i] && PyUnicode_AS_UNICODE(key)[i] == (Py_UNICODE)name[i])
        i++;
    return !name[i] && i == Py_SIZE(key);
}

static PyObject *lend_keyword(PyObject *kwargs, const char *name) {
    PyObject *key, *value;
    for (Py_ssize_t position = 0; PyDict_LendNext(kwargs, &position, &key, &value);) {
        if (spells(key, name))
            return value;
    }
    return NULL;
}

static int refuse_unknown_keyword(const PySignature *signature, PyObject *kwargs) {
    PyObject *key;
    for (Py_ssize_t position = 0; PyDict_LendNext(kwargs, &position, &key, NULL);) {
        if (!PyString_Check(key))
            return PyErr_Fail(PyExc_TypeError, "keywords must be strings");
        int i = 0;
        while (i < signature->count && !PyString_EqualsText(key, signature->parameters[i].name))
            i++;
        if (i == signature->count)
            return PyErr_Fail(PyExc_TypeError, "'%s' is an invalid keyword argument for this function",
                              PyString_AS_STRING(key));
    }
    return 0;
}

/* What a call holds on to while the function runs: buffers, and keyword values, whose dict could change. */
typedef struct {
    PyBuffer buffers[PY_MAX_PARAMETERS];
    PyObject *keywords[PY_MAX_PARAMETERS];
    int buffer_count, keyword_count;
} Held;

static void release_held(Held *held) {
    while (held->buffer_count > 0)
        PyBuffer_Release(&held->buffers[--held->buffer_count]);
    while (held->keyword_count > 0)
        Py_DECREF(held->keywords[--held->keyword_count]);
}

static int convert(const PySignature *signature, int index, PyArg *arg, Held *held) {
    const char *expected = NULL;
    PyBuffer *buffer = &held->buffers[held->buffer_count];
    buffer->owner = NULL;
    int status = PyParameter_Convert(&signature->parameters[index], arg, buffer, &expected);
    held->buffer_count += buffer->owner != NULL;
    if (!expected)
        return status;
    const char *name = signature->error_name;
    return PyErr_Fail(PyExc_TypeError, "%s%sargument %d must be %.50s, not %.50s", name ? name : "",
                      name ? "() " : "", index + 1, expected, PyArg_KindOf(arg->o));
}

/* `kwargs` is NULL unless the function takes keywords and got some. */
static int bind(const PySignature *signature, const PyArgs *args, PyObject *kwargs, PyArg *bound,
                Held *held) {
    for (int i = 0; i < signature->count; i++) {
        const PyParameter *parameter = &signature->parameters[i];
        PyObject *named = kwargs && held->keyword_count < PyDict_Size(kwargs)
                              ? lend_keyword(kwargs, parameter->name)
                              : NULL;
        if (named && i < args->count)
            return PyErr_Fail(PyExc_TypeError, "Argument given by name ('%s') and position (%d)",
                              parameter->name, i + 1);
        if (named)
            held->keywords[held->keyword_count++] = Py_NewRef(named);
        bound[i] = parameter->fallback;
        bound[i].o = i < args->count ? args->items[i] : named;
        if (named && parameter->kind == PY_KIND_ITERABLE)
            bound[i].i = true; /* tells sorted() that it was given by name */
        if (!bound[i].o && i < signature->required)
            return PyErr_Fail(PyExc_TypeError, "Required argument '%s' (pos %d) not found", parameter->name,
                              i + 1);
        if (bound[i].o && parameter->kind < PY_KIND_ANY && convert(signature, i, &bound[i], held) < 0)
            return -1;
    }
    return kwargs && PyDict_Size(kwargs) > held->keyword_count ? refuse_unknown_keyword(signature, kwargs)
                                                               : 0;
}

static bool keeps_old_size(const char *method) {
    return !strcmp(method, "split") || !strcmp(method, "rsplit") || !strcmp(method, "insert") ||
           !strcmp(method, "pop");
}

PY_INLINED static inline PyObject *call_converting(PyMethodDef *def, PyObject *self, const PyArgs *args,
                                                   PyObject *kwargs, const PyArg *rest) {
    PyArg bound[PY_MAX_PARAMETERS];
    __attribute__((cleanup(release_held))) Held held;
    held.buffer_count = held.keyword_count = 0;
    Py_ssize_t size = self && Py_TYPE(self)->tp_as_buffer && PyByteArray_Check(self) ? Py_SIZE(self) : -1;
    if (bind(def->ml_parsed, args, kwargs, bound, &held) < 0)
        return NULL;
    if (size >= 0 && size != Py_SIZE(self) && keeps_old_size(def->ml_name))
        PyByteArray_FlagIfResized(self, size);
    if (def->ml_parsed->has_rest)
        bound[def->ml_parsed->count] = *rest;
    return def->ml_meth(self, bound);
}

/* Kept apart, and not inlined, so that the plain calls of a deep recursion use little of the C stack. */
__attribute__((noinline)) static PyObject *call_checking(PyMethodDef *def, PyObject *self,
                                                         const PyArgs *args) {
    const PySignature *signature = def->ml_parsed;
    bool takes_keywords = (def->ml_flags & PY_STYLE_MASK) == PY_KEYWORDS;
    PyObject *kwargs = args->kwargs && PyDict_Size(args->kwargs) ? args->kwargs : NULL;
    if (Py_UNLIKELY(def->ml_flags & PY_HOST) && Py_RequireHost() < 0)
        return NULL;
    bool perturbs = Py_UNLIKELY(def->ml_flags & PY_INTERNALS) && Py_KNOWN_VALUE(internals_call);
    if (kwargs && !takes_keywords && refuse_keywords(def, self) < 0)
        return NULL;
    if (Py_UNLIKELY(def->ml_guard) && def->ml_guard(self) < 0)
        return NULL;
    if (!takes_keywords)
        kwargs = NULL;

    PyArg rest = {0};
    Py_ssize_t given = args->count;
    if (signature->has_rest) {
        Py_ssize_t extra = Py_MAX(given - signature->count, 0);
        rest.rest = (PyArgs){extra ? args->items + signature->count : NULL, extra, take(kwargs)};
    } else if (kwargs) {
        given += PyDict_Size(kwargs);
    }
    if ((given < signature->required && !takes_keywords) ||
        (given > signature->count && !signature->has_rest)) {
        wrong_count(def, given);
        return NULL;
    }
    return PyPerturb_ValueStealing(perturbs, call_converting(def, self, args, kwargs, &rest));
}

/* For positional arguments that need converting, and most often are of just the wanted types. */
__attribute__((noinline)) static PyObject *call_positional(PyMethodDef *def, PyObject *self,
                                                           const PyArgs *args) {
    const PySignature *signature = def->ml_parsed;
    Py_ssize_t given = args->count, count = signature->count;
    if (given < signature->required || given > count || count > FEW_PARAMETERS || signature->has_rest ||
        def->ml_flags & PY_INTERNALS)
        return call_checking(def, self, args);
    PyArg bound[FEW_PARAMETERS];
    for (Py_ssize_t i = 0; i < count; i++) {
        const PyParameter *parameter = &signature->parameters[i];
        bound[i] = parameter->fallback;
        if (i >= given)
            continue;
        bound[i].o = args->items[i];
        if (parameter->kind < PY_KIND_ANY && !PyParameter_ConvertPlainly(parameter, &bound[i]))
            return call_checking(def, self, args);
    }
    if ((def->ml_flags & PY_HOST && Py_RequireHost() < 0) || (def->ml_guard && def->ml_guard(self) < 0))
        return NULL;
    return def->ml_meth(self, bound);
}

__attribute__((noinline)) static PyObject *call_perturbed(PyMethodDef *def, PyObject *self,
                                                          const PyArgs *args) {
    if (PyDetail_LacksFunction(def->ml_name))
        return PyDetail_Lack(def->ml_name);
    return PyDetail_PerturbResultStealing(def->ml_name, args, call_checking(def, self, args));
}

PY_OUTLINED static PyObject *call_binding(PyMethodDef *def, PyObject *self, const PyArgs *args) {
    const PySignature *signature = PySignature_Of(def);
    Py_ssize_t given = args->count, count = signature->count;
    if (Py_IsPerturbed(PY_FLAG_DETAIL))
        return call_perturbed(def, self, args);
    if (args->kwargs || given > PY_PLAIN_PARAMETERS || !(signature->plain_counts >> given & 1))
        return (args->kwargs ? call_checking : call_positional)(def, self, args);
    PyArg bound[PY_PLAIN_PARAMETERS];
#pragma nounroll
    for (Py_ssize_t i = 0; i < count; i++) {
        bound[i] = signature->parameters[i].fallback;
        bound[i].o = i < given ? args->items[i] : NULL;
    }
    if (signature->has_rest)
        bound[count] =
            (PyArg){.rest = {given > count ? args->items + count : NULL, Py_MAX(given - count, 0)}};
    return def->ml_meth(self, bound);
}

PY_INLINED PyObject *PyNative_Call(PyMethodDef *def, PyObject *self, const PyArgs *args) {
    const PySignature *signature = PY_IS_CHECKED ? PySignature_Of(def) : def->ml_parsed;
    Py_ssize_t given = args->count;
    PyObject *first = given > 0 ? args->items[0] : NULL, *second = given > 1 ? args->items[1] : NULL;
    if (PY_IS_CHECKED)
        Py_Feedback(signature->feedback_site + (self ? Py_TYPE(self)->tp_index : 0), first, second);
    if (Py_UNLIKELY(!signature) || args->kwargs || given > PY_BARE_PARAMETERS ||
        !(signature->bare_counts >> given & 1) || Py_IsPerturbed(PY_FLAG_DETAIL))
        return call_binding(def, self, &(PyArgs){args->items, given, args->kwargs});
    return def->ml_meth(self, (PyArg[PY_BARE_PARAMETERS]){{first}, {second}});
}

const PyModuleDef *PyModuleDef_At(Py_ssize_t index) {
    PY_FOR_TABLE(PyModuleDef, def, py_modules) {
        if (index-- == 0)
            return def;
    }
    return NULL;
}
