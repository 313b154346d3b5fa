/* SyntaxError */
#include "runtime/objects/abstract.h"
#include "runtime/objects/exceptions/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

#include <string.h>

PyObject *syntax_error_init(PyObject *op, const PyArg *args) {
    PySyntaxErrorObject *self = (PySyntaxErrorObject *)op;
    const PyArgs *given = &args[0].rest;
    if (exception_store_args(op, given) < 0)
        return NULL;
    if (given->count >= 1)
        Py_STEAL_INTO(self->msg, Py_NewRef(given->items[0]));
    if (given->count != 2)
        Py_RETURN_NONE;
    Py_AUTO PyObject *place = PySequence_Tuple(given->items[1]);
    if (!place)
        return NULL;
    PyObject **fields[] = {&self->filename, &self->lineno, &self->offset, &self->text};
    if (Py_SIZE(place) != Py_COUNT(fields))
        return PyErr_Format(PyExc_IndexError, "tuple index out of range");
    for (int i = 0; i < Py_COUNT(fields); i++)
        Py_STEAL_INTO(*fields[i], Py_NewRef(PyTuple_ITEMS(place)[i]));
    Py_RETURN_NONE;
}

PyObject *syntax_error_str(PyObject *op) {
    PySyntaxErrorObject *self = (PySyntaxErrorObject *)op;
    Py_AUTO PyObject *message = Py_NewRef(self->msg ? self->msg : Py_None);
    Py_AUTO PyObject *text = PyObject_Str(message);
    bool has_file = self->filename && PyString_Check(self->filename);
    bool has_line = self->lineno && PyInt_Check(self->lineno);
    if (!text || (!has_file && !has_line))
        return take(text);
    Py_AUTO_BUILDER result = {0};
    PyBuilder_AppendFormat(&result, "%s (", PyString_AS_STRING(text));
    if (has_file) {
        const char *path = PyString_AS_STRING(self->filename), *slash = strrchr(path, '/');
        PyBuilder_AppendFormat(&result, "%s%s", slash ? slash + 1 : path, has_line ? ", " : "");
    }
    if (has_line)
        PyBuilder_AppendFormat(&result, "line %ld", PyInt_AS_LONG(self->lineno));
    PyBuilder_AppendChar(&result, ')');
    return PyBuilder_Finish(&result);
}

const PyMemberDef syntax_error_members[] = {
    {"msg", T_OBJECT, offsetof(PySyntaxErrorObject, msg)},
    {"filename", T_OBJECT, offsetof(PySyntaxErrorObject, filename)},
    {"lineno", T_OBJECT, offsetof(PySyntaxErrorObject, lineno)},
    {"offset", T_OBJECT, offsetof(PySyntaxErrorObject, offset)},
    {"text", T_OBJECT, offsetof(PySyntaxErrorObject, text)},
    {"print_file_and_line", T_OBJECT, offsetof(PySyntaxErrorObject, print_file_and_line)},
    {0},
};
