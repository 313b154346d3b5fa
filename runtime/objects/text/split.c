/* Cutting text into pieces, and joining pieces. */
#include "runtime/objects/bytearray.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/text/block.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/tuple.h"

TEXT_SPECIALIZED int add_piece(PyObject *list, const TextOperand *subject, Py_ssize_t start, Py_ssize_t end) {
    return PyList_AppendStealing(list, text_part(subject->object, text_range(subject->text, start, end)));
}

/* Moves a boundary by `step` (1 or -1) for as long as the character that it would cross is, or is not, a
 * space. */
TEXT_SPECIALIZED Py_ssize_t skip(Text text, Py_ssize_t at, int step, bool spaces) {
    Py_ssize_t limit = step > 0 ? text.size : 0;
    while (at != limit && ((text_flags(text, at - (step < 0)) & PY_CHAR_SPACE) != 0) == spaces)
        at += step;
    return at;
}

/* Both of these add the pieces in the order in which they meet them. */
static inline __attribute__((always_inline)) int split_words(PyObject *list, const TextOperand *subject,
                                                             Py_ssize_t cuts, int step) {
    Text text = subject->text;
    if (text_charge(text.size) < 0)
        return -1;
    Py_ssize_t limit = step > 0 ? text.size : 0;
    for (Py_ssize_t at = text.size - limit; (at = TEXT_BY_WIDTH(skip, text, at, step, true)) != limit;
         cuts--) {
        Py_ssize_t edge = cuts > 0 ? TEXT_BY_WIDTH(skip, text, at, step, false) : limit;
        if (add_piece(list, subject, Py_MIN(at, edge), Py_MAX(at, edge)) < 0)
            return -1;
        at = edge;
    }
    return 0;
}

static int split_at(PyObject *list, const TextOperand *subject, Text separator, Py_ssize_t cuts, int step) {
    Py_ssize_t start = 0, end = subject->text.size;
    TextFinder finder;
    text_finder_start(&finder, subject->text, separator, step, cuts);
    for (; cuts > 0; cuts--) {
        Py_ssize_t at = text_finder_next(&finder);
        if (at == TEXT_ABSENT)
            break;
        Py_ssize_t after = at + separator.size;
        if (at == TEXT_FAILED || add_piece(list, subject, step > 0 ? start : after, step > 0 ? at : end) < 0)
            return -1;
        if (step > 0)
            start = after;
        else
            end = at;
    }
    return add_piece(list, subject, start, end);
}

TEXT_SPECIALIZED int convert_separator(TextOperand *subject, PyObject *self, TextOperand *separator,
                                       PyObject *argument) {
    if (text_convert_pair(subject, self, separator, argument) < 0)
        return -1;
    return separator->text.size ? 0 : PyErr_Fail(PyExc_ValueError, "empty separator");
}

static inline __attribute__((always_inline)) PyObject *split(PyObject *self, const PyArg *args, int step) {
    TEXT_OPERAND(subject);
    TEXT_OPERAND(separator);
    bool words = !args[0].o || args[0].o == Py_None;
    if (words)
        subject = (TextOperand){text_of(self), self};
    else if (convert_separator(&subject, self, &separator, args[0].o) < 0)
        return NULL;
    Py_ssize_t cuts = args[1].i < 0 ? PY_SSIZE_T_MAX : args[1].i;
    Py_AUTO PyObject *list = PyList_New(0);
    if (!list || (words ? split_words(list, &subject, cuts, step)
                        : split_at(list, &subject, separator.text, cuts, step)) < 0)
        return NULL;
    if (step < 0)
        PyList_Reverse(list);
    return take(list);
}

TEXT_METHOD(split) {
    return split(self, args, 1);
}

TEXT_METHOD(rsplit) {
    return split(self, args, -1);
}

TEXT_SPECIALIZED Py_ssize_t end_of_line(Text text, Py_ssize_t at) {
    if (!TEXT_IS_WIDE(text))
        return text_find_either(text, at, '\n', '\r');
    for (; at + TEXT_BLOCK <= text.size; at += TEXT_BLOCK) {
        unsigned breaks = text_block_within(text, at, 0, ' ' - 1) | text_block_equal(text, at, 0x85) |
                          text_block_within(text, at, 0x2028, 0x2029);
        for (; breaks; breaks &= breaks - 1) {
            if (text_flags(text, at + __builtin_ctz(breaks)) & PY_CHAR_LINEBREAK)
                return at + __builtin_ctz(breaks);
        }
    }
    while (at < text.size && !(text_flags(text, at) & PY_CHAR_LINEBREAK))
        at++;
    return at;
}

TEXT_METHOD(splitlines) {
    TextOperand subject = {text_of(self), self};
    Text text = subject.text;
    Py_AUTO PyObject *list = text_charge(text.size) < 0 ? NULL : PyList_New(0);
    for (Py_ssize_t start = 0, next; list && start < text.size; start = next) {
        Py_ssize_t end = TEXT_BY_WIDTH(end_of_line, text, start);
        next = end + (end < text.size);
        if (next < text.size && text_at(text, end) == '\r' && text_at(text, next) == '\n')
            next++;
        if (add_piece(list, &subject, start, args[0].i ? next : end) < 0)
            return NULL;
    }
    return take(list);
}

/* A str hands back the very object, whatever its type. */
TEXT_SPECIALIZED PyObject *whole(const TextOperand *operand) {
    if (TEXT_IS_WIDE(operand->text))
        return text_part(operand->object, operand->text);
    return operand->text.kind == TEXT_STR ? Py_NewRef(operand->object) : text_to_object(operand->text);
}

TEXT_SPECIALIZED PyObject *partition(PyObject *self, PyObject *argument, bool last) {
    if (!PyBaseString_Check(self) && !PyObject_HasBuffer(argument, PY_BUFFER_VIEW))
        return PyErr_Format(PyExc_TypeError, "'%.100s' does not have the buffer interface",
                            Py_TYPE_NAME(argument));
    TEXT_OPERAND(subject);
    TEXT_OPERAND(separator);
    if (convert_separator(&subject, self, &separator, argument) < 0)
        return NULL;
    Text text = subject.text, nothing = text_range(text, 0, 0);
    Py_ssize_t at = last ? text_rfind(text, separator.text, text.size) : text_find(text, separator.text, 0);
    Py_AUTO PyObject *result = at == TEXT_FAILED ? NULL : PyTuple_New(3);
    if (!result)
        return NULL;
    for (int i = 0; i < 3; i++) {
        PyObject *piece;
        if (at == TEXT_ABSENT)
            piece = i == (last ? 2 : 0) ? whole(&subject) : text_to_object(nothing);
        else if (i == 1)
            piece = whole(&separator);
        else
            piece = text_to_object(i ? text_range(text, at + separator.text.size, text.size)
                                     : text_range(text, 0, at));
        if (!(PyTuple_ITEMS(result)[i] = piece))
            return NULL;
    }
    return take(result);
}

TEXT_METHOD(partition) {
    return partition(self, args[0].o, false);
}

TEXT_METHOD(rpartition) {
    return partition(self, args[0].o, true);
}

TEXT_SPECIALIZED void copy_joined(Text view, Text separator, PyObject *const *items, Py_ssize_t count) {
    separator.kind = view.kind;
    for (Py_ssize_t i = 0, at = 0; i < count; i++) {
        if (i)
            at = text_copy(view, at, separator);
        at = text_copy(view, at, (Text){text_of(items[i]).data, Py_SIZE(items[i]), view.kind});
    }
}

/* The items are texts as wide as the separator. */
static PyObject *join_texts(Text separator, PyObject *const *items, Py_ssize_t count) {
    Py_ssize_t size = 0;
    for (Py_ssize_t i = 0; i < count; i++) {
        if (__builtin_add_overflow(size, Py_SIZE(items[i]) + (i ? separator.size : 0), &size))
            return PyErr_Format(PyExc_OverflowError, "join() result is too long for a Python string");
    }
    Text view;
    PyObject *result = Py_Charge(count) < 0 ? NULL : text_alloc(separator.kind, size, &view);
    if (result)
        TEXT_BY_WIDTH(copy_joined, view, separator, items, count);
    return result;
}

/* Decoding can run Python code, so it works on a copy of the items. */
static PyObject *join_decoding(PyObject *self, PyObject *const *items, Py_ssize_t count) {
    Py_AUTO PyObject *copy = PyTuple_FromArray(items, count);
    TEXT_OPERAND(separator);
    if (!copy || text_convert(&separator, TEXT_UNICODE, count > 1 ? self : PY_STR("")) < 0)
        return NULL;
    for (Py_ssize_t i = 0; i < count; i++) {
        PyObject *item = PyTuple_ITEMS(copy)[i];
        if (!PyBaseString_Check(item))
            return PyErr_Format(PyExc_TypeError, "sequence item %zd: expected string or Unicode, %.80s found",
                                i, Py_TYPE_NAME(item));
        PyObject *decoded = PyUnicode_FromObject(item);
        if (!decoded)
            return NULL;
        Py_STEAL_INTO(PyTuple_ITEMS(copy)[i], decoded);
    }
    return join_texts(separator.text, PyTuple_ITEMS(copy), count);
}

PyObject *PyString_Join(PyObject *separator, PyObject *iterable) {
    Py_AUTO PyObject *sequence = PySequence_Fast(iterable, "can only join an iterable");
    if (!sequence)
        return NULL;
    Text text = text_of(separator);
    PyObject **items = PySequence_LendItems(sequence);
    Py_ssize_t count = Py_SIZE(sequence);
    if (count == 1 && text.kind != TEXT_BYTEARRAY &&
        (PyUnicode_CheckExact(items[0]) || (text.kind == TEXT_STR && PyString_CheckExact(items[0]))))
        return Py_NewRef(items[0]);
    for (Py_ssize_t i = 0; i < count; i++) {
        if (TEXT_IS_WIDE(text) ? PyUnicode_Check(items[i]) : PyString_Check(items[i]))
            continue;
        if (TEXT_IS_WIDE(text) || (text.kind == TEXT_STR && PyUnicode_Check(items[i])))
            return join_decoding(separator, items, count);
        if (text.kind == TEXT_STR)
            return PyErr_Format(PyExc_TypeError, "sequence item %zd: expected string, %.80s found", i,
                                Py_TYPE_NAME(items[i]));
        if (!PyByteArray_Check(items[i]))
            return PyErr_Format(PyExc_TypeError,
                                "can only join an iterable of bytes (item %zd has type '%.100s')", i,
                                Py_TYPE_NAME(items[i]));
    }
    return join_texts(text, items, count);
}

TEXT_METHOD(join) {
    return PyString_Join(self, args[0].o);
}
