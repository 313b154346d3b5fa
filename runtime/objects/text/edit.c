/* The methods that strip, pad, replace and translate. */
#include "runtime/objects/int.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/text/block.h"
#include "runtime/objects/text/methods.h"

typedef enum { LEFT = 1, RIGHT = 2, BOTH = LEFT | RIGHT } Sides;

typedef struct {
    Text chars;
    bool has_latin_1[256];
} CharSet;

static int make_set(CharSet *set, Text chars) {
    *set = (CharSet){chars};
    for (Py_ssize_t i = 0; i < chars.size; i++) {
        if (text_at(chars, i) < 256)
            set->has_latin_1[text_at(chars, i)] = true;
    }
    return text_charge(chars.size);
}

/* 1, 0, or -1 for failure. Without a set, whether the character is a space. */
TEXT_SPECIALIZED int is_strippable(Text text, Py_ssize_t at, const CharSet *set) {
    Py_UNICODE c = text_at(text, at);
    if (!set)
        return c == ' ' || text_flags(text, at) & PY_CHAR_SPACE;
    if (Py_LIKELY(c < 256))
        return set->has_latin_1[c];
    return text_charge(set->chars.size) < 0 ? -1 : text_find_char(set->chars, c, 0) >= 0;
}

TEXT_SPECIALIZED PyObject *strip_operand(TextOperand subject, const CharSet *set, Sides sides) {
    Py_ssize_t start = 0, end = subject.text.size;
    int status = 0;
    while (sides & LEFT && start < end && (status = is_strippable(subject.text, start, set)) > 0)
        start++;
    while (sides & RIGHT && status >= 0 && start < end &&
           (status = is_strippable(subject.text, end - 1, set)) > 0)
        end--;
    if (status < 0 || text_charge(subject.text.size - (end - start)) < 0)
        return NULL;
    return text_part(subject.object, text_range(subject.text, start, end));
}

static PyObject *strip(PyObject *self, PyObject *chars, Sides sides) {
    static const char *const names[] = {[LEFT] = "lstrip", [RIGHT] = "rstrip", [BOTH] = "strip"};
    if (!chars || chars == Py_None)
        return strip_operand((TextOperand){text_of(self), self}, NULL, sides);
    if (PyBaseString_Check(self) && !PyBaseString_Check(chars))
        return PyErr_Format(PyExc_TypeError, "%s arg must be None, %s", names[sides],
                            PyString_Check(self) ? "str or unicode" : "unicode or str");
    TEXT_OPERAND(subject);
    TEXT_OPERAND(operand);
    if (text_convert_pair(&subject, self, &operand, chars) < 0)
        return NULL;
    CharSet set;
    return make_set(&set, operand.text) < 0 ? NULL : strip_operand(subject, &set, sides);
}

TEXT_METHOD(strip) {
    return strip(self, args[0].o, BOTH);
}

TEXT_METHOD(lstrip) {
    return strip(self, args[0].o, LEFT);
}

TEXT_METHOD(rstrip) {
    return strip(self, args[0].o, RIGHT);
}

static PyObject *refuse_margin(TextKind kind) {
    if (kind == TEXT_UNICODE)
        return PyErr_Format(PyExc_OverflowError, "padded string is too long");
    return PyErr_Format(PyExc_SystemError, "Negative size passed to Py%s_FromStringAndSize",
                        kind == TEXT_STR ? "String" : "ByteArray");
}

static PyObject *pad(PyObject *self, Py_ssize_t width, Py_UNICODE fill, Sides sides) {
    Text text = text_of(self), view;
    /* CPython's rounding gives a subclass's instance one character of margin when it is one too long. */
    if (sides == BOTH && width == text.size - 1 && width % 2 &&
        PyType_HasFlag(Py_TYPE(self), Py_TPFLAGS_HEAPTYPE))
        return pad(self, text.size + 1, fill, LEFT);
    /* Only there does it compute a margin that is negative, and this one overflows. */
    if (width < PY_SSIZE_T_MIN + text.size && PyType_HasFlag(Py_TYPE(self), Py_TPFLAGS_HEAPTYPE))
        return refuse_margin(text.kind);
    if (width <= text.size)
        return text_part(self, text);
    Py_ssize_t margin = width - text.size;
    Py_ssize_t left = sides == BOTH ? margin / 2 + (margin & width & 1) : sides == LEFT ? margin : 0;
    PyObject *result = text_alloc(text.kind, width, &view);
    if (result) {
        text_fill(view, 0, left, fill);
        text_fill(view, text_copy(view, left, text), margin - left, fill);
    }
    return result;
}

static PyObject *justify(PyObject *self, const PyArg *args, Sides sides) {
    if (!args[1].o || !PyUnicode_Check(self))
        return pad(self, args[0].i, args[1].o ? (Py_UNICODE)args[1].i : ' ', sides);
    TEXT_OPERAND(fill);
    if (text_convert(&fill, TEXT_UNICODE, args[1].o) < 0)
        return PyErr_Format(PyExc_TypeError, "The fill character cannot be converted to Unicode");
    if (fill.text.size != 1)
        return PyErr_Format(PyExc_TypeError, "The fill character must be exactly one character long");
    return pad(self, args[0].i, text_at(fill.text, 0), sides);
}

TEXT_METHOD(center) {
    return justify(self, args, BOTH);
}

TEXT_METHOD(ljust) {
    return justify(self, args, RIGHT);
}

TEXT_METHOD(rjust) {
    return justify(self, args, LEFT);
}

TEXT_METHOD(zfill) {
    PyObject *result = pad(self, Py_MAX(args[0].i, 0), '0', LEFT);
    if (!result || Py_SIZE(self) == 0 || Py_SIZE(result) == Py_SIZE(self))
        return result;
    Py_UNICODE sign = text_at(text_of(self), 0);
    if (sign == '+' || sign == '-') {
        text_put(text_of(result), Py_SIZE(result) - Py_SIZE(self), '0');
        text_put(text_of(result), 0, sign);
    }
    return result;
}

/* Returns the size of the expanded text, and writes it too if there is a view. */
TEXT_SPECIALIZED Py_ssize_t expand_tabs(Text text, long tab_size, const Text *view) {
    Py_ssize_t size = 0, line_start = 0;
    for (Py_ssize_t at = 0, tab; at < text.size && size < PY_SSIZE_T_MAX / 2; at = tab + 1) {
        /* Tabs mostly come close together, or not at all. */
        for (tab = at; tab < Py_MIN(at + 4, text.size) && text_at(text, tab) != '\t';)
            tab++;
        if (tab == at + 4)
            tab = text_find_either(text, tab, '\t', '\t');
        if (view)
            text_copy(*view, size, text_range(text, at, tab));
        size += tab - at;
        if (tab == text.size || tab_size <= 0)
            continue;
        Py_ssize_t line = tab;
        while (line > at && text_at(text, line - 1) != '\n' && text_at(text, line - 1) != '\r')
            line--;
        if (line > at)
            line_start = size - (tab - line);
        Py_ssize_t count = tab_size - (size - line_start) % tab_size;
        if (view)
            text_fill(*view, size, count, ' ');
        size += count;
    }
    return size;
}

TEXT_METHOD(expandtabs) {
    Text text = text_of(self), view;
    if (text_charge(text.size) < 0)
        return NULL;
    PyObject *result = text_alloc(text.kind, TEXT_BY_WIDTH(expand_tabs, text, args[0].i, NULL), &view);
    if (result)
        TEXT_BY_WIDTH(expand_tabs, text, args[0].i, &view);
    return result;
}

/* The commonest replacement, in a loop that the compiler can vectorise. */
TEXT_SPECIALIZED void replace_every_char(Text text, char *restrict out, Py_UNICODE old, Py_UNICODE new) {
    for (Py_ssize_t i = 0; i < text.size; i++) {
        if (TEXT_IS_WIDE(text))
            ((Py_UNICODE *)out)[i] = text_at(text, i) == old ? new : text_at(text, i);
        else
            out[i] = text.data[i] == (char)old ? (char)new : text.data[i];
    }
}

/* There are at least `count` occurrences. */
TEXT_SPECIALIZED int replace_into(Text view, Text text, Text old, Text new, Py_ssize_t count) {
    text.kind = new.kind = view.kind;
    Py_ssize_t from = 0, to = 0;
    TextFinder finder;
    text_finder_start(&finder, text, old, 1, count);
    for (Py_ssize_t i = 0; i < count; i++) {
        Py_ssize_t at = old.size ? text_finder_next(&finder) : i;
        if (at < 0)
            return -1;
        to = text_copy(view, text_copy(view, to, text_range(text, from, at)), new);
        from = at + old.size;
    }
    text_copy(view, to, text_range(text, from, text.size));
    return 0;
}

static PyObject *replace(const TextOperand *subject, Text old, Text new, Py_ssize_t limit) {
    Text text = subject->text, view;
    Py_ssize_t count = old.size || new.size ? text_count(text, old, limit) : 0, size;
    if (count <= 0)
        return count < 0 ? NULL : text_part(subject->object, text);
    if (__builtin_mul_overflow(count, (Py_ssize_t) new.size - old.size, &size) ||
        __builtin_add_overflow(size, (Py_ssize_t)text.size, &size))
        return PyErr_Format(PyExc_OverflowError, "replace string is too long");
    Py_AUTO PyObject *result = text_alloc(text.kind, size, &view);
    if (!result)
        return NULL;
    if (old.size == 1 && new.size == 1 && count < limit)
        TEXT_BY_WIDTH(replace_every_char, text, view.data, text_at(old, 0), text_at(new, 0));
    else if (TEXT_BY_WIDTH(replace_into, view, text, old, new, count) < 0)
        return NULL;
    return take(result);
}

TEXT_METHOD(replace) {
    TEXT_OPERAND(subject);
    TEXT_OPERAND(old);
    TEXT_OPERAND(new);
    if (text_convert_pair(&subject, self, &old, args[0].o) < 0)
        return NULL;
    if (subject.text.kind == TEXT_STR && PyUnicode_Check(args[1].o)) {
        Py_AUTO PyObject *decoded = PyUnicode_FromObject(self);
        return decoded ? text_method_replace(decoded, args) : NULL;
    }
    if (text_convert(&new, subject.text.kind, args[1].o) < 0)
        return NULL;
    /* As in CPython, an empty text has no gap to fill once a count is given. */
    Py_ssize_t limit = args[2].i < 0 ? PY_SSIZE_T_MAX : Py_SIZE(subject.object) ? args[2].i : 0;
    return replace(&subject, old.text, new.text, limit);
}

static int append_translated(PyBuilder *builder, PyObject *mapping, Py_UNICODE c) {
    Py_AUTO PyObject *key = Py_Charge(1) < 0 ? NULL : PyInt_FromLong(c);
    Py_AUTO PyObject *value = key ? PyMapping_Find(mapping, key) : NULL;
    if (!value)
        return PyErr_Occurred() ? -1 : PyUnicodeBuilder_AppendChar(builder, c);
    if (value == Py_None)
        return 0;
    if (PyUnicode_Check(value))
        return text_append(builder, TEXT_UNICODE, text_of(value));
    if (!PyInt_Check(value))
        return PyErr_Fail(PyExc_TypeError, "character mapping must return integer, None or unicode");
    if ((unsigned long)PyInt_AS_LONG(value) > PY_UNICODE_MAX) /* CPython too leaves the number out */
        return PyErr_Fail(PyExc_TypeError, "character mapping must be in range(0x%%lx)");
    return PyUnicodeBuilder_AppendChar(builder, (Py_UNICODE)PyInt_AS_LONG(value));
}

PyObject *text_translate_unicode(PyObject *self, PyObject *mapping) {
    Py_AUTO_BUILDER builder = {0};
    TEXT_OPERAND(subject);
    if (text_convert(&subject, TEXT_UNICODE, self) < 0)
        return NULL;
    for (Py_ssize_t i = 0; i < subject.text.size; i++) {
        if (append_translated(&builder, mapping, text_at(subject.text, i)) < 0)
            return NULL;
    }
    return PyUnicodeBuilder_Finish(&builder);
}

/* Appends the bytes that are not among the deletions. */
static int append_except(PyBuilder *kept, Text text, Text deletions) {
    CharSet deleted;
    char *out = make_set(&deleted, deletions) < 0 ? NULL : PyBuilder_Extend(kept, text.size);
    if (!out)
        return -1;
    for (Py_ssize_t i = 0; i < text.size; i++) {
        unsigned char byte = text.data[i];
        *out = (char)byte;
        out += !deleted.has_latin_1[byte];
    }
    PyBuilder_EndAt(kept, out);
    return 0;
}

static void map_bytes(char *out, Text text, const char *table) {
    const unsigned char *bytes = (unsigned char *)text.data;
    Py_ssize_t i = 0;
    for (; i + 4 <= text.size; i += 4) {
        for (int k = 0; k < 4; k++)
            out[i + k] = table[bytes[i + k]];
    }
    for (; i < text.size; i++)
        out[i] = table[bytes[i]];
}

static PyObject *translate_bytes(PyObject *self, const char *table, Text deletions) {
    Text text = text_of(self), view;
    Py_AUTO_BUILDER builder = {0};
    if (text_charge(text.size) < 0 || (deletions.size && append_except(&builder, text, deletions) < 0))
        return NULL;
    Text kept = deletions.size ? text_of_bytes(builder.data, builder.size) : text;
    Py_AUTO PyObject *result = text_alloc(text.kind, kept.size, &view);
    if (!result)
        return NULL;
    if (table)
        map_bytes(view.data, kept, table);
    else
        text_copy(view, 0, kept);
    bool changed = view.size != text.size || memcmp(view.data, text.data, text.size) != 0;
    return !changed && PyString_CheckExact(self) ? Py_NewRef(self) : take(result);
}

TEXT_METHOD(translate) {
    TextKind kind = text_of(self).kind;
    TEXT_OPERAND(table);
    TEXT_OPERAND(deletions);
    bool by_mapping = kind == TEXT_STR && PyUnicode_Check(args[0].o);
    if (by_mapping && !args[1].o)
        return text_translate_unicode(self, args[0].o);
    if (!by_mapping && args[0].o != Py_None) {
        if (text_convert(&table, kind, args[0].o) < 0)
            return NULL;
        if (table.text.size != 256)
            return PyErr_Format(PyExc_ValueError, "translation table must be 256 characters long");
    }
    if (args[1].o && kind == TEXT_STR && (by_mapping || PyUnicode_Check(args[1].o)))
        return PyErr_Format(PyExc_TypeError, "deletions are implemented differently for unicode");
    if (args[1].o && text_convert(&deletions, kind, args[1].o) < 0)
        return NULL;
    return translate_bytes(self, table.text.data, deletions.text);
}
