/* The scanner: one match after another in the same string. */
#include "runtime/modules/sre/objects.h"

typedef struct {
    PyObject_HEAD
    SrePattern *pattern;
    SreSubject subject; /* owns its string */
    Py_ssize_t from;    /* SRE_UNSET once there is no more */
} Scanner;

static PyObject *scan(Scanner *self, SreMode mode) {
    if (self->from == SRE_UNSET || !self->pattern)
        Py_RETURN_NONE;
    SRE_MATCHER(m, &self->pattern->program, &self->subject);
    int found = SreMatcher_Run(&m, mode, self->from);
    if (found >= 0)
        self->from = found && m.start != self->subject.endpos ? SreMatcher_Onward(&m) : SRE_UNSET;
    return SreMatch_FromRun(self->pattern, &m, found);
}

static PyObject *scanner_match(PyObject *self, const PyArg *args) {
    return scan((Scanner *)self, SRE_MATCH);
}

static PyObject *scanner_search(PyObject *self, const PyArg *args) {
    return scan((Scanner *)self, SRE_SEARCH);
}

static PyMethodDef scanner_methods[] = {
    {"match", scanner_match, PY_FIXED, "() -> any"},
    {"search", scanner_search, PY_FIXED, "() -> any"},
    {0},
};

PY_TYPE(SreScanner_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "_sre.SRE_Scanner",
    .tp_basicsize = sizeof(Scanner),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(Scanner, pattern), offsetof(Scanner, subject.string)),
    .tp_methods = scanner_methods,
    .tp_members = (const PyMemberDef[]){{"pattern", T_OBJECT, offsetof(Scanner, pattern), READONLY}, {0}},
};

PyObject *SrePattern_Scanner(PyObject *self, const PyArg *args) {
    SreSubject subject;
    Scanner *scanner = SreSubject_Init(&subject, args[0].o, args[1].i, args[2].i) < 0
                           ? NULL
                           : PyType_Alloc(&SreScanner_Type, 0);
    if (!scanner)
        return NULL;
    scanner->pattern = (SrePattern *)Py_NewRef(self);
    scanner->subject = subject;
    scanner->from = subject.pos;
    Py_INCREF(subject.string);
    return (PyObject *)scanner;
}
