#include "runtime/objects/text/fields.h"

#include "runtime/objects/abstract.h"
#include "runtime/objects/long.h"
#include "runtime/objects/text/block.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/type.h"

static int bad_syntax(const char *message) {
    return PyErr_Fail(PyExc_ValueError, "%s", message);
}

/* The index of the first `a` or `b`, or the size. */
TEXT_SPECIALIZED Py_ssize_t span_until(Text text, char a, char b) {
    return TEXT_BY_WIDTH(text_find_either, text, 0, a, b);
}

/* Takes `count` characters off the front, and drops `skipped` more. */
TEXT_SPECIALIZED Text cut(Text *rest, Py_ssize_t count, Py_ssize_t skipped) {
    Text piece = text_range(*rest, 0, count);
    *rest = text_range(*rest, Py_MIN(count + skipped, rest->size), rest->size);
    return piece;
}

TEXT_SPECIALIZED int parse_field(Text field, Markup *markup) {
    Py_ssize_t end = span_until(field, ':', '!');
    bool converts = end < field.size && text_at(field, end) == '!';
    markup->has_field = true;
    markup->name = cut(&field, end, 1);
    if (converts) {
        if (field.size == 0)
            return bad_syntax("end of format while looking for conversion specifier");
        if (field.size > 1 && text_at(field, 1) != ':')
            return bad_syntax("expected ':' after format specifier");
        markup->conversion = text_at(cut(&field, 1, 1), 0);
    }
    markup->spec = field;
    return 1;
}

/* Inlined into format(), whose views then stay in registers. */
PY_INLINED int markup_next(Text *rest, Markup *markup) {
    if (rest->size == 0)
        return 0;
    markup->conversion = 0;
    markup->has_field = markup->nested = false;
    Py_ssize_t at = span_until(*rest, '{', '}');
    if (at == rest->size || (at + 1 < rest->size && text_at(*rest, at + 1) == text_at(*rest, at))) {
        markup->literal = cut(rest, at + (at < rest->size), 1);
        return 1;
    }
    if (text_at(*rest, at) == '}' || at + 1 == rest->size)
        return PyErr_Fail(PyExc_ValueError, "Single '%c' encountered in format string", text_at(*rest, at));
    markup->literal = cut(rest, at, 1);
    for (Py_ssize_t end = 0, depth = 1; end < rest->size; end++) {
        Py_UNICODE c = text_at(*rest, end);
        markup->nested |= c == '{';
        if ((depth += (c == '{') - (c == '}')) == 0)
            return parse_field(cut(rest, end, 1), markup);
    }
    return bad_syntax("unmatched '{' in format");
}

TEXT_SPECIALIZED int read_index(Accessor *accessor) {
    Text name = accessor->name;
    Py_ssize_t index = 0;
    accessor->index = -1;
    for (Py_ssize_t i = 0; i < name.size; i++) {
        if (!(text_flags(name, i) & PY_CHAR_DECIMAL))
            return 1;
        if (__builtin_mul_overflow(index, 10, &index) ||
            __builtin_add_overflow(index, PyUCD_Record(text_at(name, i))->decimal, &index))
            return bad_syntax("Too many decimal digits in format string");
    }
    if (name.size)
        accessor->index = index;
    return 1;
}

PY_INLINED int accessor_first(Text *rest, Accessor *accessor) {
    accessor->name = cut(rest, span_until(*rest, '.', '['), 0);
    return read_index(accessor);
}

PY_INLINED int accessor_next(Text *rest, Accessor *accessor) {
    if (rest->size == 0)
        return 0;
    Py_UNICODE opener = text_at(cut(rest, 1, 0), 0);
    if (opener != '.' && opener != '[')
        return bad_syntax("Only '.' or '[' may follow ']' in format field specifier");
    bool is_attribute = opener == '.';
    Py_ssize_t end = is_attribute ? span_until(*rest, '.', '[') : span_until(*rest, ']', ']');
    bool unclosed = !is_attribute && end == rest->size;
    *accessor = (Accessor){cut(rest, end, !is_attribute), -1, is_attribute};
    if (unclosed)
        return bad_syntax("Missing ']' in format string");
    if (end == 0)
        return bad_syntax("Empty attribute in format string");
    return is_attribute ? 1 : read_index(accessor);
}

PyObject *accessor_key(const Accessor *accessor) {
    return accessor->index >= 0 ? PyLong_FromLong(accessor->index) : text_to_object(accessor->name);
}

typedef struct {
    PyObject_HEAD
    PyObject *source; /* exact, so that it is in no cycle */
    Text rest;
} Scanner;

static PyObject *scanner_new(PyTypeObject *type, PyObject *self, Py_ssize_t start) {
    Py_AUTO PyObject *source = text_part(self, text_of(self));
    Scanner *scanner = source ? PyType_Alloc(type, 0) : NULL;
    if (scanner) {
        scanner->rest = text_range(text_of(source), start, Py_SIZE(source));
        scanner->source = take(source);
    }
    return (PyObject *)scanner;
}

static PyObject *markup_iterator_next(PyObject *self) {
    Markup markup;
    if (markup_next(&((Scanner *)self)->rest, &markup) <= 0)
        return NULL;
    Py_AUTO PyObject *literal = text_to_object(markup.literal);
    if (!literal || !markup.has_field)
        return literal ? Py_BuildValue("(OOOO)", literal, Py_None, Py_None, Py_None) : NULL;
    Py_AUTO PyObject *name = text_to_object(markup.name);
    Py_AUTO PyObject *spec = name ? text_to_object(markup.spec) : NULL;
    if (!spec)
        return NULL;
    PyObject *conversion = !markup.conversion         ? Py_NewRef(Py_None)
                           : PyUnicode_Check(literal) ? PyUnicode_FromUnicode(&markup.conversion, 1)
                                                      : Py_NewRef(PyString_LendChar(markup.conversion));
    return Py_BuildValue("(OOON)", literal, name, spec, conversion);
}

static PyObject *accessor_iterator_next(PyObject *self) {
    Accessor accessor;
    if (accessor_next(&((Scanner *)self)->rest, &accessor) <= 0)
        return NULL;
    return Py_BuildValue("(bN)", accessor.is_attribute, accessor_key(&accessor));
}

#define SCANNER_SLOTS                                                                                        \
    PY_TYPE_HEAD, .tp_basicsize = sizeof(Scanner), .tp_fields = PY_FIELDS(offsetof(Scanner, source)),        \
                  .tp_iter = PyObject_SelfIter

PY_TYPE(PyFormatterIter_Type) = {SCANNER_SLOTS, .tp_name = "formatteriterator",
                                 .tp_iternext = markup_iterator_next};

PY_TYPE(PyFieldNameIter_Type) = {SCANNER_SLOTS, .tp_name = "fieldnameiterator",
                                 .tp_iternext = accessor_iterator_next};

TEXT_METHOD(_formatter_parser) {
    return scanner_new(&PyFormatterIter_Type, self, 0);
}

TEXT_METHOD(_formatter_field_name_split) {
    Text rest = text_of(self);
    Accessor first;
    if (text_charge(rest.size) < 0 || accessor_first(&rest, &first) < 0)
        return NULL;
    Py_AUTO PyObject *key = accessor_key(&first);
    return key ? Py_BuildValue("(ON)", key, scanner_new(&PyFieldNameIter_Type, self, first.name.size)) : NULL;
}
