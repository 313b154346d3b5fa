/* The module _locale. It keeps a locale of its own, which answers the library's questions: the runtime's text
 * and numbers stay those of the C locale. */
#include "runtime/core/lifecycle.h"
#include "runtime/modules/constants.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

#define C PY_C_CONSTANT

static PyObject *locale_error PY_ROOT;
static locale_t chosen;

PY_HOOK(PY_AT_RESET, forget_locale) {
    if (chosen)
        freelocale(take(chosen));
}

static const char *name_of(int category) {
    return nl_langinfo_l(_NL_LOCALE_NAME(category), chosen);
}

/* Where the categories differ it names each one, in the form that newlocale() takes back. */
static PyObject *name_of_all(void) {
    static const PyIntConstant categories[] = {
        C(LC_CTYPE), C(LC_NUMERIC), C(LC_TIME),    C(LC_COLLATE),   C(LC_MONETARY),    C(LC_MESSAGES),
        C(LC_PAPER), C(LC_NAME),    C(LC_ADDRESS), C(LC_TELEPHONE), C(LC_MEASUREMENT), C(LC_IDENTIFICATION),
    };
    Py_AUTO_BUILDER text = {0};
    bool mixed = false;
    for (int i = 0; i < Py_COUNT(categories); i++) {
        const char *name = name_of((int)categories[i].value);
        mixed |= strcmp(name, name_of(LC_CTYPE)) != 0;
        PyBuilder_AppendFormat(&text, "%s%s=%s", i ? ";" : "", categories[i].name, name);
    }
    return mixed || text.failed ? PyBuilder_Finish(&text) : PyString_FromString(name_of(LC_CTYPE));
}

static bool choose(int category, const char *name) {
    /* glibc leaks a base of which it keeps nothing. */
    locale_t changed =
        category == LC_ALL ? newlocale(LC_ALL_MASK, name, NULL) : newlocale(1 << category, name, chosen);
    if (!changed)
        return false;
    if (category == LC_ALL)
        freelocale(chosen);
    chosen = changed;
    return true;
}

static PyObject *locale_setlocale(PyObject *self, const PyArg *args) {
    int category = (int)args[0].i;
    const char *name = args[1].data;
    if (category < 0 || category > LC_ALL || (name && !choose(category, name)))
        return PyErr_Format(locale_error, name ? "unsupported locale setting" : "locale query failed");
    return category == LC_ALL ? name_of_all() : PyString_FromString(name_of(category));
}

static PyObject *locale_nl_langinfo(PyObject *self, const PyArg *args) {
    if (args[0].i != CODESET && args[0].i != RADIXCHAR && args[0].i != THOUSEP)
        return PyErr_Format(PyExc_ValueError, "unsupported langinfo constant");
    return PyString_FromString(nl_langinfo_l((nl_item)args[0].i, chosen));
}

static PyObject *locale_strcoll(PyObject *self, const PyArg *args) {
    if (PyString_Check(args[0].o) && PyString_Check(args[1].o))
        return PyInt_FromLong(
            strcoll_l(PyString_AS_STRING(args[0].o), PyString_AS_STRING(args[1].o), chosen));
    Py_AUTO PyObject *left = PyUnicode_FromObject(args[0].o);
    Py_AUTO PyObject *right = left ? PyUnicode_FromObject(args[1].o) : NULL;
    return right ? PyInt_FromLong(wcscoll_l((wchar_t *)PyUnicode_AS_UNICODE(left),
                                            (wchar_t *)PyUnicode_AS_UNICODE(right), chosen))
                 : NULL;
}

static PyObject *locale_strxfrm(PyObject *self, const PyArg *args) {
    size_t size = strxfrm_l(NULL, args[0].data, 0, chosen);
    PyObject *key = PyString_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (key && size > 0)
        strxfrm_l(PyString_AS_STRING(key), args[0].data, size + 1, chosen);
    return key;
}

static PyObject *groups(const char *sizes) {
    Py_AUTO PyObject *list = PyList_New(0);
    for (const char *size = sizes; list && *sizes; size++) {
        if (PyList_AppendStealing(list, PyInt_FromLong(*size)) < 0)
            return NULL;
        if (*size == 0 || *size == CHAR_MAX)
            break;
    }
    return take(list);
}

static PyObject *locale_localeconv(PyObject *self, const PyArg *args) {
    locale_t previous = uselocale(chosen);
    const struct lconv c = *localeconv();
    uselocale(previous);
#define TEXT(name) #name, PyString_FromString(c.name)
#define NUMBER(name) #name, PyInt_FromLong(c.name)
    Py_AUTO PyObject *pairs = Py_BuildValue(
        "((sN)(sN)(sN)(sN)(sN)(sN)(sN)(sN)(sN)(sN)(sN)(sN)(sN)(sN)(sN)(sN)(sN)(sN))", TEXT(decimal_point),
        TEXT(thousands_sep), "grouping", groups(c.grouping), TEXT(int_curr_symbol), TEXT(currency_symbol),
        TEXT(mon_decimal_point), TEXT(mon_thousands_sep), "mon_grouping", groups(c.mon_grouping),
        TEXT(positive_sign), TEXT(negative_sign), NUMBER(int_frac_digits), NUMBER(frac_digits),
        NUMBER(p_cs_precedes), NUMBER(p_sep_by_space), NUMBER(n_cs_precedes), NUMBER(n_sep_by_space),
        NUMBER(p_sign_posn), NUMBER(n_sign_posn));
    return pairs ? PyObject_Call((PyObject *)&PyDict_Type, PY_ARGS(pairs)) : NULL;
}

static PyMethodDef functions[] = {
    {"setlocale", locale_setlocale, PY_PARSE, "(category: int, name: cstr|None = _) -> str"},
    {"localeconv", locale_localeconv, PY_FIXED, "() -> dict"},
    {"nl_langinfo", locale_nl_langinfo, PY_PARSE, "(item: int) -> str"},
    {"strcoll", locale_strcoll, PY_UNPACK, "(left: text, right: text) -> int"},
    {"strxfrm", locale_strxfrm, PY_PARSE, "(text: cstr) -> str"},
    {0},
};

static const PyIntConstant constants[] = {
    C(LC_CTYPE), C(LC_TIME),  C(LC_COLLATE), C(LC_MESSAGES), C(LC_MONETARY), C(LC_NUMERIC),
    C(LC_ALL),   C(CHAR_MAX), C(CODESET),    C(RADIXCHAR),   C(THOUSEP),     {0},
};

static int populate(PyObject *module) {
    if (!chosen && !(chosen = newlocale(LC_ALL_MASK, "C", NULL))) {
        PyErr_NoMemory();
        return -1;
    }
    return PyModule_AddException(module, &locale_error, "locale.Error", PyExc_Exception) < 0
               ? -1
               : PyModule_AddConstants(module, constants);
}

PY_MODULE(locale) = {"_locale", "The user's conventions for text and numbers.", functions, populate,
                     .host = true};
