/* isinstance() and issubclass(), for which anything with a tuple as its __bases__ counts as a class. */
#include "runtime/core/borrow.h"
#include "runtime/core/ignore.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

/* NULL with no exception set if it has none. */
static PyObject *find_bases(PyObject *cls) {
    Py_AUTO PyObject *bases = PyObject_FindAttr(cls, PY_ID(__bases__));
    return bases && PyTuple_Check(bases) ? take(bases) : NULL;
}

static int require_class(PyObject *cls, const char *message) {
    Py_AUTO PyObject *bases = find_bases(cls);
    return bases ? 0 : PyErr_Occurred() ? -1 : PyErr_Fail(PyExc_TypeError, "%s", message);
}

static int descends(PyObject *derived, PyObject *cls) {
    if (derived == cls)
        return 1;
    if (Py_CheckStack() < 0 || Py_Charge(1) < 0)
        return -1;
    Py_AUTO PyObject *bases = find_bases(derived);
    if (!bases)
        return PyErr_Occurred() ? -1 : 0;
    int verdict = 0;
    for (Py_ssize_t i = 0; verdict == 0 && i < Py_SIZE(bases); i++)
        verdict = descends(PyTuple_ITEMS(bases)[i], cls);
    return verdict;
}

/* Whether the __class__ of its instances is sure to be the type itself. */
static bool tells_the_truth(PyTypeObject *type) {
    if (type->tp_getattro != PyObject_GenericGetAttr || Py_IsPerturbed(PY_FLAG_DETAIL))
        return false;
    PyObject *found = PyType_LendAttribute(type, PY_ID(__class__));
    return found && Py_TYPE(found) == &PyGetSetDescr_Type &&
           ((PyDescrObject *)found)->d_type == &PyBaseObject_Type;
}

int PyObject_RealIsInstance(PyObject *instance, PyObject *cls) {
    if (PyClass_Check(cls) && PyInstance_Check(instance))
        return PyClass_IsSubclass((PyObject *)((PyInstanceObject *)instance)->in_class, cls);
    if (PyType_Check(cls) && PyObject_TypeCheck(instance, (PyTypeObject *)cls))
        return 1;
    if (PyType_Check(cls) && tells_the_truth(Py_TYPE(instance)))
        return 0;
    if (!PyType_Check(cls) &&
        require_class(cls, "isinstance() arg 2 must be a class, type, or tuple of classes and types") < 0)
        return -1;
    Py_AUTO PyObject *claimed = PyObject_FindAttr(instance, PY_ID(__class__));
    if (!claimed)
        return PyErr_Occurred() ? PyErr_Ignore() : 0;
    if (!PyType_Check(cls))
        return descends(claimed, cls);
    return claimed != (PyObject *)Py_TYPE(instance) && PyType_Check(claimed) &&
           PyType_IsSubtype((PyTypeObject *)claimed, (PyTypeObject *)cls);
}

int PyObject_RealIsSubclass(PyObject *derived, PyObject *cls) {
    if (PyType_Check(derived) && PyType_Check(cls))
        return PyType_IsSubtype((PyTypeObject *)derived, (PyTypeObject *)cls);
    if (PyClass_Check(derived) && PyClass_Check(cls))
        return PyClass_IsSubclass(derived, cls);
    if (require_class(derived, "issubclass() arg 1 must be a class") < 0 ||
        require_class(cls, "issubclass() arg 2 must be a class or tuple of classes") < 0)
        return -1;
    return descends(derived, cls);
}

typedef struct {
    const char *where;
    int (*whole)(PyObject *, PyObject *), (*real)(PyObject *, PyObject *);
} Question;

static int ask(const Question *question, PyObject *hook_name, PyObject *op, PyObject *cls) {
    Py_CHECK_HELD(op, cls);
    if (PyType_CheckExact(cls) || PyClass_Check(cls) || PyInstance_Check(cls))
        return question->real(op, cls);
    Py_AUTO PyObject *hook = PyTuple_Check(cls) ? NULL : PyObject_FindSpecial(cls, hook_name);
    if (!hook && !PyTuple_Check(cls))
        return PyErr_Occurred() ? -1 : question->real(op, cls);
    if (Py_Charge(1) < 0 || Py_EnterRecursiveCall(question->where) < 0)
        return -1;
    int verdict = 0;
    Py_AUTO PyObject *answer = hook ? PyObject_Call(hook, PY_ARGS(op)) : NULL;
    for (Py_ssize_t i = 0; !hook && verdict == 0 && i < Py_SIZE(cls); i++)
        verdict = question->whole(op, PyTuple_ITEMS(cls)[i]);
    Py_LeaveRecursiveCall();
    return !hook ? verdict : answer ? PyObject_IsTrue(answer) : -1;
}

int PyObject_IsInstance(PyObject *instance, PyObject *cls) {
    static const Question question = {" in __instancecheck__", PyObject_IsInstance, PyObject_RealIsInstance};
    return (PyObject *)Py_TYPE(instance) == cls ? 1 : ask(&question, PY_ID(__instancecheck__), instance, cls);
}

int PyObject_IsSubclass(PyObject *derived, PyObject *cls) {
    static const Question question = {" in __subclasscheck__", PyObject_IsSubclass, PyObject_RealIsSubclass};
    return ask(&question, PY_ID(__subclasscheck__), derived, cls);
}
