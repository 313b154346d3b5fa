/* The methods that only search. */
#include "runtime/objects/bool.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/tuple.h"

int text_contains(PyObject *self, PyObject *part) {
    if (PyString_Check(self) && !PyBaseString_Check(part))
        return PyErr_Fail(PyExc_TypeError, "'in <string>' requires string as left operand, not %.200s",
                          Py_TYPE_NAME(part));
    TEXT_OPERAND(subject);
    TEXT_OPERAND(wanted);
    if (text_convert_pair(&subject, self, &wanted, part) < 0)
        return -1;
    Py_ssize_t found = text_find(subject.text, wanted.text, 0);
    return found == TEXT_FAILED ? -1 : found >= 0;
}

typedef enum { FIND, RFIND, COUNT, PREFIX, SUFFIX } Search;

/* Searches between the bounds args[1] and args[2]. Gives an index, a count or a verdict, or TEXT_FAILED. */
TEXT_SPECIALIZED Py_ssize_t search(PyObject *self, PyObject *wanted, const PyArg *args, Search how) {
    TEXT_OPERAND(subject);
    TEXT_OPERAND(operand);
    if (text_convert_pair(&subject, self, &operand, wanted) < 0)
        return TEXT_FAILED;
    Text part = operand.text;
    Py_ssize_t size = subject.text.size, start = args[1].i, end = args[2].i;
    start = start < 0 ? Py_MAX(start + size, 0) : start;
    end = end < 0 ? Py_MAX(end + size, 0) : Py_MIN(end, size);
    if (end - start < part.size) /* but an empty unicode is a prefix and a suffix within any bounds */
        return how <= RFIND ? TEXT_ABSENT : how >= PREFIX && TEXT_IS_WIDE(part) && part.size == 0;
    Text text = text_range(subject.text, start, end);
    if (how >= PREFIX)
        return text_charge(part.size) < 0
                   ? TEXT_FAILED
                   : text_matches_at(text, how == PREFIX ? 0 : end - start - part.size, part);
    if (how == COUNT) {
        Py_ssize_t count = text_count(text, part, PY_SSIZE_T_MAX);
        return count < 0 ? TEXT_FAILED : count;
    }
    Py_ssize_t found = how == FIND ? text_find(text, part, 0) : text_rfind(text, part, text.size);
    return found < 0 ? found : start + found;
}

static PyObject *search_result(PyObject *self, const PyArg *args, Search how, bool required) {
    Py_ssize_t found = search(self, args[0].o, args, how);
    if (found == TEXT_ABSENT && required)
        return PyErr_Format(PyExc_ValueError, "%s not found",
                            PyBaseString_Check(self) ? "substring" : "subsection");
    return found == TEXT_FAILED ? NULL : PyInt_FromLong(found);
}

TEXT_METHOD(find) {
    return search_result(self, args, FIND, false);
}

TEXT_METHOD(rfind) {
    return search_result(self, args, RFIND, false);
}

TEXT_METHOD(index) {
    return search_result(self, args, FIND, true);
}

TEXT_METHOD(rindex) {
    return search_result(self, args, RFIND, true);
}

TEXT_METHOD(count) {
    return search_result(self, args, COUNT, false);
}

static PyObject *has_affix(PyObject *self, const PyArg *args, Search how) {
    PyObject *affix = args[0].o;
    Py_ssize_t verdict = 0;
    if (PyTuple_Check(affix)) {
        for (Py_ssize_t i = 0; verdict == 0 && i < Py_SIZE(affix); i++)
            verdict = Py_Charge(1) < 0 ? TEXT_FAILED : search(self, PyTuple_ITEMS(affix)[i], args, how);
    } else if ((verdict = search(self, affix, args, how)) < 0 && PyBaseString_Check(self) &&
               PyErr_Catch(PyExc_TypeError)) {
        return PyErr_Format(PyExc_TypeError, "%s first arg must be str, unicode, or tuple, not %s",
                            how == PREFIX ? "startswith" : "endswith", Py_TYPE_NAME(affix));
    }
    return PyBool_UnlessFailed((int)verdict);
}

TEXT_METHOD(startswith) {
    return has_affix(self, args, PREFIX);
}

TEXT_METHOD(endswith) {
    return has_affix(self, args, SUFFIX);
}
