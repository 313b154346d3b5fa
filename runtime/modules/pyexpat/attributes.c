/* The attributes of a parser: its handlers, its options and its position. */
#include "runtime/core/memory.h"
#include "runtime/modules/pyexpat/parser.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/list.h"

#include <limits.h>

#define PARSER(op) ((ExpatParser *)(op))

static PyObject *get_handler(PyObject *self, void *event) {
    PyObject *handler = PARSER(self)->handlers[(size_t)event];
    return Py_NewRef(handler ? handler : Py_None);
}

static int set_handler(PyObject *self, PyObject *value, void *event) {
    if ((size_t)event == EVENT_CharacterData && ExpatParser_Flush(PARSER(self)) < 0)
        return -1;
    ExpatParser_SetHandler(PARSER(self), (size_t)event, value == Py_None ? NULL : value);
    return 0;
}

static bool *option_at(PyObject *self, void *offset) {
    return (bool *)((char *)&PARSER(self)->options + (size_t)offset);
}

static PyObject *get_option(PyObject *self, void *offset) {
    return PyBool_FromLong(*option_at(self, offset));
}

static int set_option(PyObject *op, PyObject *value, void *offset) {
    ExpatParser *self = PARSER(op);
    bool *option = option_at(op, offset);
    int is_on = PyObject_IsTrue(value);
    if (is_on < 0 || (option == &self->options.buffer_text && !is_on && ExpatParser_Flush(self) < 0))
        return -1;
    *option = is_on;
    if (option == &self->options.namespace_prefixes)
        XML_SetReturnNSTriplet(self->expat, is_on);
    return 0;
}

static PyObject *get_buffer_size(PyObject *self, void *closure) {
    return PyInt_FromLong(PARSER(self)->options.buffer_size);
}

/* A new size also turns buffer_text on. */
static int set_buffer_size(PyObject *self, PyObject *value, void *closure) {
    if (!PyInt_Check(value))
        return PyErr_Fail(PyExc_TypeError, "buffer_size must be an integer");
    long size = PyInt_AS_LONG(value);
    if (size == PARSER(self)->options.buffer_size)
        return 0;
    if (size <= 0)
        return PyErr_Fail(PyExc_ValueError, "buffer_size must be greater than zero");
    if (size > INT_MAX)
        return PyErr_Fail(PyExc_ValueError, "buffer_size must not be greater than %i", INT_MAX);
    /* The buffer grows as it fills, but CPython asks for all of it here. */
    if (ExpatParser_Flush(PARSER(self)) < 0 || !PyMem_Admit(size))
        return -1;
    PARSER(self)->options.buffer_size = (int)size;
    PARSER(self)->options.buffer_text = true;
    return 0;
}

static PyObject *get_buffer_used(PyObject *self, void *closure) {
    return PyInt_FromLong(PARSER(self)->text.size);
}

static PyObject *get_intern(PyObject *self, void *closure) {
    return Py_NewRef(PARSER(self)->intern ? PARSER(self)->intern : Py_None);
}

static PyObject *get_error_code(PyObject *self, void *closure) {
    return PyInt_FromLong(XML_GetErrorCode(PARSER(self)->expat));
}

static PyObject *get_line(PyObject *self, void *closure) {
    return PyInt_FromLong((long)XML_GetCurrentLineNumber(PARSER(self)->expat));
}

static PyObject *get_column(PyObject *self, void *closure) {
    return PyInt_FromLong((long)XML_GetCurrentColumnNumber(PARSER(self)->expat));
}

/* Releases of Expat differ on an empty document. */
static PyObject *get_byte_index(PyObject *self, void *closure) {
    const ExpatParser *parser = PARSER(self);
    if (parser->bytes_fed)
        return PyInt_FromLong(XML_GetCurrentByteIndex(parser->expat));
    return PyInt_FromLong(parser->has_read_file && XML_GetErrorCode(parser->expat) ? 0 : -1);
}

/* All of them but this one, which is the last. */
static PyObject *get_members(PyObject *self, void *closure) {
    Py_AUTO PyObject *names = PyList_New(0);
    for (const PyGetSetDef *attribute = expat_attributes; names && attribute[1].name; attribute++) {
        if (PyList_AppendStealing(names, PyString_FromString(attribute->name)) < 0)
            return NULL;
    }
    return take(names);
}

#define HANDLER(name, suffix) {#name #suffix, get_handler, set_handler, (void *)EVENT_##name},
#define OPTION(name)                                                                                         \
    { #name, get_option, set_option, (void *)offsetof(ExpatOptions, name) }

const PyGetSetDef expat_attributes[] = {
    EXPAT_EVENTS(HANDLER){"ErrorCode", get_error_code},
    {"ErrorLineNumber", get_line},
    {"ErrorColumnNumber", get_column},
    {"ErrorByteIndex", get_byte_index},
    {"CurrentLineNumber", get_line},
    {"CurrentColumnNumber", get_column},
    {"CurrentByteIndex", get_byte_index},
    {"buffer_size", get_buffer_size, set_buffer_size},
    OPTION(buffer_text),
    {"buffer_used", get_buffer_used},
    OPTION(namespace_prefixes),
    OPTION(ordered_attributes),
    OPTION(returns_unicode),
    OPTION(specified_attributes),
    {"intern", get_intern},
    {"__members__", get_members},
    {0},
};

int ExpatParser_SetAttr(PyObject *self, PyObject *name, PyObject *value) {
    if (!value)
        return PyErr_Fail(PyExc_RuntimeError, "Cannot delete attribute");
    for (const PyGetSetDef *attribute = expat_attributes; attribute->name; attribute++) {
        if (attribute->set && PyString_EqualsText(name, attribute->name))
            return attribute->set(self, value, attribute->closure);
    }
    return PyErr_Fail(PyExc_AttributeError, "%s", PyString_AS_STRING(name));
}
