/* Unpickling's calls into the program: finding classes and functions, making objects and setting their state.
 */
#include "runtime/modules/cpickle/unpickler.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/vm/import.h"

static PyObject *find_global(Loading *loading, PyObject *home, PyObject *name) {
    Py_AUTO PyObject *finder = Py_XNewRef(loading->owner->find_global);
    if (loading->dry)
        Py_RETURN_NONE;
    if (finder == Py_None)
        return PyErr_Format(pickle_loading_error, "Global and instance pickles are not supported.");
    if (finder)
        return PyObject_Call(finder, PY_ARGS(home, name));
    return PyImport_ImportUnlessLoaded(home, name);
}

PyObject *loading_read_word(Loading *loading) {
    Py_ssize_t size;
    const char *line = loading_read_line(loading, 1, &size);
    return line ? PyString_FromStringAndSize(line, size - 1) : NULL;
}

PyObject *loading_read_global(Loading *loading) {
    Py_AUTO PyObject *home = loading_read_word(loading);
    Py_AUTO PyObject *name = home ? loading_read_word(loading) : NULL;
    return name ? find_global(loading, home, name) : NULL;
}

PyObject *loading_read_extension(Loading *loading, int size) {
    long code;
    if (loading_read_number(loading, size, &code) < 0)
        return NULL;
    if (code <= 0)
        return PyErr_Format(pickle_loading_error, "EXT specifies code <= 0");
    Py_AUTO PyObject *key = PyInt_FromLong(code);
    Py_AUTO PyObject *pair = key ? Py_XNewRef(PyDict_Lend(pickle_extension_names, key)) : NULL;
    if (pair && PyTuple_Check(pair) && Py_SIZE(pair) == 2)
        return find_global(loading, PyTuple_ITEMS(pair)[0], PyTuple_ITEMS(pair)[1]);
    return PyErr_Occurred() ? NULL : PyErr_Format(PyExc_ValueError, "unregistered extension code %ld", code);
}

/* A list in place of the function collects the ids. */
PyObject *loading_persistent(Loading *loading, PyObject *id) {
    Py_AUTO PyObject *function = Py_XNewRef(loading->owner->persistent_load);
    if (!function)
        return PyErr_Format(pickle_loading_error, "A load persistent id instruction was encountered,\n"
                                                  "but no persistent_load function was specified.");
    if (PyList_Check(function))
        return PyList_Append(function, id) < 0 ? NULL : Py_NewRef(id);
    return PyObject_Call(function, PY_ARGS(id));
}

static PyObject *make_new(PyObject *cls, PyObject *arguments) {
    if (!PyTuple_Check(arguments))
        return PyErr_Format(pickle_loading_error, "NEWOBJ expected an arg tuple.");
    if (!PyType_Check(cls))
        return PyErr_Format(pickle_loading_error, "NEWOBJ class argument isn't a type object");
    PyMethodDef *make = ((PyTypeObject *)cls)->tp_new;
    return make ? PyNative_Call(make, cls, &(PyArgs){PyTuple_ITEMS(arguments), Py_SIZE(arguments)})
                : PyErr_Format(pickle_loading_error, "NEWOBJ class argument has NULL tp_new");
}

PyObject *loading_make(PickleOpcode opcode, PyObject *callable, PyObject *arguments) {
    if (opcode == NEWOBJ)
        return make_new(callable, arguments);
    Py_ssize_t count = PyClass_Check(callable) ? PyObject_Size(arguments) : 1;
    if (count < 0)
        return NULL;
    if (count == 0 && !PyObject_HasAttr(callable, PY_ID(__getinitargs__)))
        return PyInstance_NewRaw(callable, NULL);
    return PyTuple_Check(arguments) ? PyObject_CallTuple(callable, arguments, NULL)
                                    : PyErr_Format(PyExc_TypeError, "argument list must be a tuple");
}

/* `set` is that of an item or of an attribute. */
static int set_each(PyObject *target, PyObject *values, objobjargproc set) {
    PyObject *key, *value;
    for (Py_ssize_t position = 0; PyDict_LendNext(values, &position, &key, &value);) {
        Py_AUTO PyObject *name = Py_NewRef(key);
        Py_AUTO PyObject *held = Py_NewRef(value);
        if (Py_Charge(1) < 0 || (PyString_CheckExact(name) && PyString_InternInPlace(&name) < 0) ||
            set(target, name, held) < 0)
            return -1;
    }
    return 0;
}

int loading_set_state(PyObject *instance, PyObject *state) {
    Py_AUTO PyObject *setter = PyObject_FindAttr(instance, PY_ID(__setstate__));
    Py_AUTO PyObject *result = setter ? PyObject_Call(setter, PY_ARGS(state)) : NULL;
    if (result || PyErr_Occurred())
        return result ? 0 : -1;
    bool has_slots = PyTuple_Check(state) && Py_SIZE(state) == 2;
    PyObject *plain = has_slots ? PyTuple_ITEMS(state)[0] : state;
    if (plain != Py_None) {
        if (!PyDict_Check(plain))
            return PyErr_Fail(pickle_loading_error, "state is not a dictionary");
        Py_AUTO PyObject *dict = PyObject_GetAttr(instance, PY_ID(__dict__));
        if (!dict || set_each(dict, plain, PyObject_SetItem) < 0)
            return -1;
    }
    if (has_slots && !PyDict_Check(PyTuple_ITEMS(state)[1]))
        return PyErr_Fail(pickle_loading_error, "slot state is not a dictionary");
    return has_slots ? set_each(instance, PyTuple_ITEMS(state)[1], PyObject_SetAttr) : 0;
}
