#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/float.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

typedef struct {
    const char *format;
    va_list arguments;
} Reader;

static Py_ssize_t count_values(const char *format) {
    Py_ssize_t count = 0;
    for (int depth = 0; *format && depth >= 0; format++) {
        if (*format == ')' || *format == ']')
            depth--;
        else if (depth == 0)
            count++;
        depth += *format == '(' || *format == '[';
    }
    return count;
}

static PyObject *build(Reader *reader);

/* Reads every argument even after a failure, so that the stolen ones are released. */
static PyObject *build_sequence(Reader *reader, bool list) {
    Py_ssize_t count = count_values(reader->format);
    Py_AUTO PyObject *result = list ? PyList_New(count) : PyTuple_New(count);
    for (Py_ssize_t i = 0; i < count; i++) {
        Py_AUTO PyObject *item = build(reader);
        if (!item)
            Py_CLEAR(result);
        if (result)
            (list ? PyList_ITEMS(result) : PyTuple_ITEMS(result))[i] = take(item);
    }
    reader->format += *reader->format != '\0';
    return take(result);
}

static PyObject *build_string(Reader *reader) {
    const char *text = va_arg(reader->arguments, const char *);
    return text ? PyString_FromString(text) : Py_NewRef(Py_None);
}

static PyObject *build(Reader *reader) {
    switch (*reader->format++) {
    case '(':
        return build_sequence(reader, false);
    case '[':
        return build_sequence(reader, true);
    case 'i':
        return PyInt_FromLong(va_arg(reader->arguments, int));
    case 'l':
        return PyInt_FromLong(va_arg(reader->arguments, long));
    case 'd':
        return PyFloat_FromDouble(va_arg(reader->arguments, double));
    case 'b':
        return PyBool_FromLong(va_arg(reader->arguments, int));
    case 's':
        return build_string(reader);
    case 'O':
        return Py_NewRef(va_arg(reader->arguments, PyObject *));
    case 'N':
        return va_arg(reader->arguments, PyObject *);
    default:
        Py_Fatal("bad format for Py_BuildValue: %s", reader->format - 1);
    }
}

PyObject *Py_BuildValue(const char *format, ...) {
    Reader reader = {format};
    va_start(reader.arguments, format);
    PyObject *result = count_values(format) == 1 ? build(&reader) : build_sequence(&reader, false);
    va_end(reader.arguments);
    return result;
}
