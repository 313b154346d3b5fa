/* Reading one value. Where none starts, that is a StopIteration, which the library words. */
#include "runtime/core/gc.h"
#include "runtime/modules/json/json.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/text/text.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

typedef struct {
    PyObject_HEAD
    PyObject *encoding, *strict, *object_hook, *object_pairs_hook, *parse_float, *parse_int, *parse_constant;
} Scanner;

#define AT(field) offsetof(Scanner, field)
#define MEMBER(name)                                                                                         \
    { #name, T_OBJECT, AT(name), READONLY }

/* Each is copied from the context, in this order. */
static const PyMemberDef members[] = {
    MEMBER(encoding),    MEMBER(strict),    MEMBER(object_hook),    MEMBER(object_pairs_hook),
    MEMBER(parse_float), MEMBER(parse_int), MEMBER(parse_constant), {0},
};

enum { END = -1 };

static long peek(const PyJsonCursor *cursor, Py_ssize_t ahead) {
    Text text = text_of(cursor->text);
    return cursor->at + ahead < text.size ? (long)text_at(text, cursor->at + ahead) : END;
}

/* Passes over `count` characters and the spaces after them, and returns what follows. */
static long advance(PyJsonCursor *cursor, int count) {
    long c;
    for (cursor->at += count; (c = peek(cursor, 0)) == ' ' || c == '\t' || c == '\n' || c == '\r';)
        cursor->at++;
    return c;
}

static int expected(const PyJsonCursor *cursor, const char *in_str, const char *in_unicode) {
    PyJson_Refuse(cursor, cursor->at, PyString_Check(cursor->text) ? in_str : in_unicode);
    return -1;
}

/* Called at the opening bracket, and then after each item. 1 if another follows, or 0 past the closing one.
 */
static int next_item(PyJsonCursor *cursor, char closing, bool is_first) {
    long c = advance(cursor, is_first);
    if (c == closing) {
        cursor->at++;
        return 0;
    }
    if (!is_first && c != END && c != ',')
        return expected(cursor, "Expecting , delimiter", "Expecting ',' delimiter");
    if (c != END && (is_first || advance(cursor, 1) != END))
        return 1;
    PyJson_Refuse(cursor, cursor->at - 1, "Expecting object");
    return -1;
}

static PyObject *read_value(const Scanner *self, PyJsonCursor *cursor);

static PyObject *read_array(const Scanner *self, PyJsonCursor *cursor) {
    Py_AUTO PyObject *list = PyList_New(0);
    int more = list ? next_item(cursor, ']', true) : -1;
    while (more > 0)
        more = PyList_AppendStealing(list, read_value(self, cursor)) < 0 ? -1 : next_item(cursor, ']', false);
    return more < 0 ? NULL : take(list);
}

static PyObject *read_string(const Scanner *self, PyJsonCursor *cursor, int strict) {
    cursor->at++;
    return strict < 0 ? NULL : PyJson_ReadString(cursor, PyString_AS_STRING(self->encoding), strict);
}

static int read_member(const Scanner *self, PyJsonCursor *cursor, bool strict, PyObject *members_read) {
    if (peek(cursor, 0) != '"')
        return expected(cursor, "Expecting property name",
                        "Expecting property name enclosed in double quotes");
    Py_AUTO PyObject *name = read_string(self, cursor, strict);
    if (!name)
        return -1;
    if (advance(cursor, 0) != ':')
        return expected(cursor, "Expecting : delimiter", "Expecting ':' delimiter");
    advance(cursor, 1);
    Py_AUTO PyObject *value = read_value(self, cursor);
    if (!value)
        return -1;
    return PyDict_Check(members_read) ? PyDict_SetItem(members_read, name, value)
                                      : PyList_AppendStealing(members_read, PyTuple_Of(name, value));
}

static PyObject *read_object(const Scanner *self, PyJsonCursor *cursor) {
    bool in_pairs = self->object_pairs_hook != Py_None;
    int strict = PyObject_IsTrue(self->strict);
    Py_AUTO PyObject *members_read = strict < 0 ? NULL : in_pairs ? PyList_New(0) : PyDict_New();
    int more = members_read ? next_item(cursor, '}', true) : -1;
    while (more > 0)
        more = read_member(self, cursor, strict, members_read) < 0 ? -1 : next_item(cursor, '}', false);
    PyObject *hook = in_pairs ? self->object_pairs_hook : self->object_hook;
    return more < 0          ? NULL
           : hook == Py_None ? take(members_read)
                             : PyObject_Call(hook, PY_ARGS(members_read));
}

/* Where the digits from that far ahead end. */
static Py_ssize_t past_digits(const PyJsonCursor *cursor, Py_ssize_t ahead) {
    Text text = text_of(cursor->text);
    Py_ssize_t at = cursor->at + ahead;
    while (at < text.size && text_at(text, at) - '0' < 10)
        at++;
    return at - cursor->at;
}

static PyObject *read_number(const Scanner *self, PyJsonCursor *cursor) {
    Py_ssize_t first = peek(cursor, 0) == '-';
    Py_ssize_t whole = peek(cursor, first) == '0' ? first + 1 : past_digits(cursor, first), size = whole;
    if (whole == first)
        return PyErr_SetObject(PyExc_StopIteration, NULL);
    Py_ssize_t fraction_end = peek(cursor, size) == '.' ? past_digits(cursor, size + 1) : 0;
    size = fraction_end > size + 1 ? fraction_end : size;
    Py_ssize_t exponent = size + 1 + (peek(cursor, size + 1) == '+' || peek(cursor, size + 1) == '-');
    if ((peek(cursor, size) == 'e' || peek(cursor, size) == 'E') && past_digits(cursor, exponent) > exponent)
        size = past_digits(cursor, exponent);
    Text digits = text_range(text_of(cursor->text), cursor->at, cursor->at + size);
    PyObject *parse = size > whole ? self->parse_float : self->parse_int;
    cursor->at += size;
    if (size == whole && parse == (PyObject *)&PyInt_Type && !TEXT_IS_WIDE(digits))
        return PyInt_FromString(digits.data, size, 10);
    Py_AUTO PyObject *text = text_to_object(digits);
    if (!text)
        return NULL;
    return size > whole && parse == (PyObject *)&PyFloat_Type ? PyFloat_FromString(text)
                                                              : PyObject_Call(parse, PY_ARGS(text));
}

static bool skip_word(PyJsonCursor *cursor, const char *word) {
    Py_ssize_t size = 0;
    while (word[size] && peek(cursor, size) == word[size])
        size++;
    cursor->at += word[size] ? 0 : size;
    return !word[size];
}

static PyObject *read_word_or_number(const Scanner *self, PyJsonCursor *cursor) {
    PyObject *plain = skip_word(cursor, "null")    ? Py_None
                      : skip_word(cursor, "true")  ? Py_True
                      : skip_word(cursor, "false") ? Py_False
                                                   : NULL;
    if (plain)
        return Py_NewRef(plain);
    PyObject *constant = skip_word(cursor, "NaN")         ? PY_ID(NaN)
                         : skip_word(cursor, "Infinity")  ? PY_ID(Infinity)
                         : skip_word(cursor, "-Infinity") ? PY_STR("-Infinity")
                                                          : NULL;
    return constant ? PyObject_Call(self->parse_constant, PY_ARGS(constant)) : read_number(self, cursor);
}

static PyObject *read_value(const Scanner *self, PyJsonCursor *cursor) {
    static const char *const places[2][2] = {{" while decoding a JSON array from a byte string",
                                              " while decoding a JSON array from a unicode string"},
                                             {" while decoding a JSON object from a byte string",
                                              " while decoding a JSON object from a unicode string"}};
    long c = peek(cursor, 0);
    if (Py_Charge(1) < 0)
        return NULL;
    if (c == '"')
        return read_string(self, cursor, PyObject_IsTrue(self->strict));
    if (c >= '0' && c <= '9')
        return read_number(self, cursor);
    if (c != '[' && c != '{')
        return read_word_or_number(self, cursor);
    if (Py_EnterRecursiveCall(places[c == '{'][PyUnicode_Check(cursor->text)]) < 0)
        return NULL;
    PyObject *value = (c == '{' ? read_object : read_array)(self, cursor);
    Py_LeaveRecursiveCall();
    return value;
}

static PyObject *scan_once(PyObject *self, const PyArg *args) {
    PyJsonCursor cursor = {args[0].o, PyInt_AsSsize_t(args[1].o)};
    if (PyErr_Occurred() || PyJson_RequireText(cursor.text) < 0)
        return NULL;
    if (cursor.at < 0)
        return PyErr_Format(PyExc_ValueError, "idx cannot be negative");
    cursor.at = Py_MIN(cursor.at, Py_SIZE(cursor.text));
    Py_ssize_t start = cursor.at;
    Py_AUTO PyObject *value = read_value((Scanner *)self, &cursor);
    return value && text_charge(cursor.at - start) == 0 ? Py_BuildValue("(Ol)", value, cursor.at) : NULL;
}

static PyObject *scanner_call(PyObject *self, const PyArgs *args) {
    static PyMethodDef call = {"scan_once", scan_once, PY_KEYWORDS, "(string: text, idx: integer)"};
    return PyNative_Call(&call, self, args);
}

static PyObject *name_encoding(PyObject *given) {
    if (given == Py_None || PyString_Check(given))
        return Py_NewRef(given == Py_None ? PY_STR("utf-8") : given);
    return PyUnicode_Check(given)
               ? PyUnicode_AsEncodedString(given, NULL, NULL)
               : PyErr_Format(PyExc_TypeError, "encoding must be a string, not %.80s", Py_TYPE_NAME(given));
}

static PyObject *scanner_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *self = PyType_Alloc((PyTypeObject *)type, 0);
    if (!self)
        return NULL;
    /* The context's code must not find it half made. */
    PyGC_Untrack(self);
    for (const PyMemberDef *member = members; member->name; member++) {
        Py_AUTO PyObject *name = PyString_InternFromString(member->name);
        Py_AUTO PyObject *value = name ? PyObject_GetAttr(args[0].o, name) : NULL;
        if (value && member->offset == AT(encoding))
            Py_STEAL_INTO(value, name_encoding(value));
        if (!(*(PyObject **)((char *)self + member->offset) = take(value)))
            return NULL;
    }
    PyGC_Track(self);
    return take(self);
}

/* It cannot change, so every cycle through it has another member that gives way. */
static void scanner_clear(PyObject *self) {
}

PY_TYPE(PyJsonScanner_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "_json.Scanner",
    .tp_basicsize = sizeof(Scanner),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(AT(encoding), AT(strict), AT(object_hook), AT(object_pairs_hook), AT(parse_float),
                           AT(parse_int), AT(parse_constant)),
    .tp_clear = scanner_clear,
    .tp_new = PY_NATIVE("make_scanner", scanner_new, PY_KEYWORDS, "(context: any) -> self"),
    .tp_call = scanner_call,
    .tp_members = members,
};
