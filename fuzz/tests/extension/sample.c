/* A C extension for extension_test.sh. It has four faults, each marked FAULT, among functions that are sound.
 */
#include <Python.h>
#include <stdint.h>

/* Calls the function with no arguments, and returns the type name of the list's first item. */
static PyObject *describe_after(PyObject *module, PyObject *args) {
    PyObject *list, *function;
    if (!PyArg_ParseTuple(args, "O!O:describe_after", &PyList_Type, &list, &function))
        return NULL;
    PyObject *first = PyList_GetItem(list, 0);
    PyObject *result = first ? PyObject_CallObject(function, NULL) : NULL;
    if (!result)
        return NULL;
    Py_DECREF(result);
    /* FAULT: `first` is borrowed, and the function may have emptied the list. */
    return PyString_FromString(Py_TYPE(first)->tp_name);
}

/* Returns the body of a record, or None if the tag is unknown. */
static PyObject *read_record(PyObject *module, PyObject *args) {
    const char *data;
    int size;
    uint32_t tag;
    if (!PyArg_ParseTuple(args, "s#:read_record", &data, &size))
        return NULL;
    if (size < (int)sizeof tag)
        return PyErr_Format(PyExc_ValueError, "the record is too short");
    memcpy(&tag, data, sizeof tag);
    if (tag != 0xC35A91E7)
        Py_RETURN_NONE;
    char body[24];
    /* FAULT: the body may be longer. */
    memcpy(body, data + sizeof tag, size - sizeof tag);
    return PyString_FromStringAndSize(body, size - (int)sizeof tag);
}

static PyObject *is_text(PyObject *module, PyObject *object) {
    /* FAULT: nothing releases this reference. */
    Py_INCREF(object);
    return PyBool_FromLong(PyString_Check(object));
}

/* With "s#", converting the second argument could resize an array that is the first. */
static PyObject *checksum(PyObject *module, PyObject *args) {
    PyObject *text;
    unsigned sum = 0;
    if (!PyArg_ParseTuple(args, "S|I:checksum", &text, &sum))
        return NULL;
    const char *data = PyString_AS_STRING(text);
    for (Py_ssize_t i = 0; i < PyString_GET_SIZE(text); i++)
        sum = sum * 31 + (unsigned char)data[i];
    return PyLong_FromUnsignedLong(sum);
}

/* The next two keep their arguments, and neither leaks: one is a cache, and the other a registry. */
static PyObject *remember(PyObject *module, PyObject *object) {
    static PyObject *recent[100];
    static size_t next;
    if (!PyString_CheckExact(object))
        return PyErr_Format(PyExc_TypeError, "remember() needs a str");
    PyObject **place = &recent[next++ % 100];
    Py_XDECREF(*place);
    Py_INCREF(object);
    *place = object;
    Py_RETURN_NONE;
}

static PyObject *enrol(PyObject *module, PyObject *object) {
    static PyObject *registry;
    if (!PyString_CheckExact(object))
        return PyErr_Format(PyExc_TypeError, "enrol() needs a str");
    registry = registry ? registry : PyList_New(0);
    if (!registry || PyList_Append(registry, object) < 0)
        return NULL;
    Py_RETURN_NONE;
}

typedef struct {
    PyObject ob_base;
    PyObject *text;
} Label;

static int label_init(Label *self, PyObject *args, PyObject *keywords) {
    const char *given;
    if (!PyArg_ParseTuple(args, "s:Label", &given))
        return -1;
    Py_XDECREF(self->text);
    self->text = PyString_FromString(given);
    return self->text ? 0 : -1;
}

static void label_dealloc(Label *self) {
    Py_XDECREF(self->text);
    Py_TYPE(self)->tp_free(self);
}

static PyObject *label_width(Label *self, PyObject *unused) {
    /* FAULT: only __init__ sets the text. */
    return PyInt_FromSsize_t(PyString_GET_SIZE(self->text));
}

static PyObject *label_text(Label *self, PyObject *unused) {
    return Py_BuildValue("O", self->text ? self->text : Py_None);
}

static PyMethodDef label_methods[] = {
    {"width", (PyCFunction)label_width, METH_NOARGS},
    {"text", (PyCFunction)label_text, METH_NOARGS},
    {0},
};

static PyTypeObject label_type = {
    .ob_refcnt = 1,
    .tp_name = "sample.Label",
    .tp_basicsize = sizeof(Label),
    .tp_dealloc = (destructor)label_dealloc,
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_methods = label_methods,
    .tp_init = (initproc)label_init,
    .tp_new = PyType_GenericNew,
};

static PyMethodDef functions[] = {
    {"describe_after", describe_after, METH_VARARGS},
    {"read_record", read_record, METH_VARARGS},
    {"is_text", is_text, METH_O},
    {"checksum", checksum, METH_VARARGS},
    {"remember", remember, METH_O},
    {"enrol", enrol, METH_O},
    {0},
};

PyMODINIT_FUNC initsample(void) {
    PyObject *module = PyType_Ready(&label_type) == 0 ? Py_InitModule("sample", functions) : NULL;
    if (!module)
        return;
    Py_INCREF(&label_type);
    PyModule_AddObject(module, "Label", (PyObject *)&label_type);
}
