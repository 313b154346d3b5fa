/* format() and __format__ of str and unicode. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number_format.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/text/fields.h"
#include "runtime/objects/text/methods.h"

/* A template, and the specs of its fields. */
enum { TEMPLATE_DEPTH = 2 };

typedef struct {
    const PyArgs *args;
    TextKind kind;
    Py_ssize_t automatic; /* how many fields were numbered by their order */
    bool manual;          /* whether any gave its number */
} Formatter;

static PyObject *as_text(TextKind kind, PyObject *op) {
    return kind == TEXT_UNICODE ? PyObject_Unicode(op) : PyObject_Str(op);
}

static PyObject *find_keyword(PyObject *kwargs, Text name) {
    PyObject *value = kwargs && name.kind == TEXT_STR ? PyDict_LendIfFew(kwargs, name.data, name.size) : NULL;
    if (value)
        return Py_NewRef(value);
    Py_AUTO PyObject *key = text_to_object(name);
    value = key && kwargs ? PyDict_Lend(kwargs, key) : NULL;
    return value || PyErr_Occurred() ? Py_XNewRef(value) : PyErr_SetObject(PyExc_KeyError, key);
}

TEXT_SPECIALIZED PyObject *find_argument(Formatter *formatter, const Accessor *first) {
    const PyArgs *args = formatter->args;
    if (first->index < 0 && first->name.size)
        return find_keyword(args->kwargs, first->name);
    bool manual = first->index >= 0;
    if (manual ? formatter->automatic > 0 : formatter->manual) {
        static const char *const ways[] = {"automatic field numbering", "manual field specification"};
        return PyErr_Format(PyExc_ValueError, "cannot switch from %s to %s", ways[!manual], ways[manual]);
    }
    formatter->manual = manual;
    Py_ssize_t index = manual ? first->index : formatter->automatic++;
    if (index >= args->count)
        return PyErr_Format(PyExc_IndexError, "tuple index out of range");
    return Py_NewRef(args->items[index]);
}

static PyObject *follow(PyObject *value, const Accessor *accessor) {
    if (accessor->index >= 0 && PySequence_Check(value))
        return PySequence_GetItem(value, accessor->index);
    Py_AUTO PyObject *key = accessor_key(accessor);
    if (!key)
        return NULL;
    return accessor->is_attribute ? PyObject_GetAttr(value, key) : PyObject_GetItem(value, key);
}

static PyObject *field_value(Formatter *formatter, const Markup *markup) {
    Text rest = markup->name;
    Accessor accessor;
    Py_AUTO PyObject *value =
        accessor_first(&rest, &accessor) < 0 ? NULL : find_argument(formatter, &accessor);
    for (int status; value && (status = accessor_next(&rest, &accessor));)
        Py_STEAL_INTO(value, status < 0 ? NULL : follow(value, &accessor));
    Py_UNICODE conversion = markup->conversion;
    if (!value || !conversion)
        return take(value);
    if (conversion == 'r' || conversion == 's')
        return conversion == 'r' ? PyObject_Repr(value) : as_text(formatter->kind, value);
    if (conversion > ' ' && conversion <= '~')
        return PyErr_Format(PyExc_ValueError, "Unknown conversion specifier %c", conversion);
    /* CPython shows a byte as a signed char. */
    return PyErr_Format(PyExc_ValueError, "Unknown conversion specifier \\x%x",
                        formatter->kind == TEXT_STR ? (Py_UNICODE)(signed char)conversion : conversion);
}

/* The commonest types need no search for their method. */
static PyObject *format_value(PyObject *value, PyObject *spec) {
    if (Py_TYPE(value) == Py_TYPE(spec) && (PyString_CheckExact(spec) || PyUnicode_CheckExact(spec)))
        return text_method___format__(value, &(PyArg){spec});
    if (PyString_CheckExact(spec) && (PyInt_CheckExact(value) || PyFloat_CheckExact(value)))
        return PyNumber_FormatMethod(value, &(PyArg){spec});
    return PyObject_Format(value, spec);
}

static PyObject *expand(Formatter *formatter, Text template, int depth);

/* The field's text: of the formatter's type, or an ASCII str. */
static PyObject *render_field(Formatter *formatter, const Markup *markup, int depth) {
    Py_AUTO PyObject *value = Py_Charge(1) < 0 ? NULL : field_value(formatter, markup);
    if (!value)
        return NULL;
    if (markup->spec.size == 0 &&
        Py_TYPE(value) == (formatter->kind == TEXT_STR ? &PyString_Type : &PyUnicode_Type))
        return take(value);
    if (markup->spec.size == 0 && PyInt_CheckExact(value))
        return PyObject_Str(value);
    Py_AUTO PyObject *spec =
        markup->nested ? expand(formatter, markup->spec, depth - 1) : text_to_object(markup->spec);
    Py_AUTO PyObject *text = spec ? format_value(value, spec) : NULL;
    return text && formatter->kind == TEXT_STR ? PyObject_Str(text) : take(text);
}

static PyObject *expand(Formatter *formatter, Text template, int depth) {
    if (depth == 0)
        return PyErr_Format(PyExc_ValueError, "Max string recursion exceeded");
    if (text_charge(template.size) < 0)
        return NULL;
    Py_AUTO_BUILDER out = {0};
    Markup markup;
    for (int status; (status = markup_next(&template, &markup));) {
        if (status < 0 || text_append(&out, formatter->kind, markup.literal) < 0)
            return NULL;
        if (!markup.has_field)
            continue;
        Py_AUTO PyObject *text = render_field(formatter, &markup, depth);
        if (!text || text_append(&out, formatter->kind, text_of(text)) < 0)
            return NULL;
    }
    return text_finish(&out, formatter->kind);
}

TEXT_METHOD(format) {
    Text template = text_of(self);
    return expand(&(Formatter){&args[0].rest, template.kind}, template, TEMPLATE_DEPTH);
}

TEXT_SPECIALIZED PyObject *apply_spec(Text text, const PyFormatSpec *spec) {
    const char *refused = spec->sign           ? "Sign"
                          : spec->alternate    ? "Alternate form (#)"
                          : spec->align == '=' ? "'=' alignment"
                                               : NULL;
    if (refused)
        return PyErr_Format(PyExc_ValueError, "%s not allowed in string format specifier", refused);
    if (spec->precision >= 0 && spec->precision < text.size)
        text.size = spec->precision;
    Py_ssize_t before, after;
    PyFormatSpec_Padding(spec, text.size, &before, &after);
    Text view;
    PyObject *result = text_alloc(text.kind, before + text.size + after, &view);
    if (result) {
        text_fill(view, 0, before, spec->fill);
        text_fill(view, text_copy(view, before, text), after, spec->fill);
    }
    return result;
}

TEXT_METHOD(__format__) {
    Text text = text_of(self);
    if (!PyBaseString_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "__format__ arg must be str or unicode, not %s",
                            Py_TYPE_NAME(args[0].o));
    Py_AUTO PyObject *wording = as_text(text.kind, args[0].o);
    if (!wording || Py_SIZE(wording) == 0)
        return wording ? as_text(text.kind, self) : NULL;
    PyFormatSpec spec = {.align = '<', .type = 's'};
    if (PyFormatSpec_Parse(wording, &spec) < 0)
        return NULL;
    return spec.type == 's' ? apply_spec(text, &spec) : PyFormatSpec_RefuseType(&spec, self);
}
