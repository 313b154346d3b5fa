#include "runtime/modules/sre/objects.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

#define FIELD(name) offsetof(SrePattern, name)

static const SreProgram *program_of(PyObject *self) {
    return &((SrePattern *)self)->program;
}

/* The string may also be given under an older name, which the signature lists last, at `alias_at`. */
static PyObject *lend_string(const PyArg *args, int alias_at, const char *alias, const char *method) {
    if (!args[0].o && !args[alias_at].o)
        return PyErr_Format(PyExc_TypeError, "Required argument 'string' (pos 1) not found");
    if (!args[0].o || !args[alias_at].o)
        return args[0].o ? args[0].o : args[alias_at].o;
    if (args[1].o && args[alias_at - 1].o)
        return PyErr_Format(PyExc_TypeError, "%s() takes at most %d positional arguments (%d given)", method,
                            alias_at, alias_at + 1);
    return PyErr_Format(PyExc_TypeError, "Argument given by name ('%s') and position (1)", alias);
}

/* A number is converted only once the arguments have been counted. */
static int read_number(const PyArg *given, long fallback, long *number) {
    PyArg converted = {.i = fallback};
    int status = given->o ? PyNative_Convert("ssize", given->o, &converted) : 0;
    *number = converted.i;
    return status;
}

static int read_subject(SreSubject *subject, const PyArg *args, const char *alias, const char *method) {
    PyObject *string = lend_string(args, 3, alias, method);
    long start, end;
    if (!string || read_number(&args[1], 0, &start) < 0 || read_number(&args[2], PY_SSIZE_T_MAX, &end) < 0)
        return -1;
    return SreSubject_Init(subject, string, start, end);
}

static PyObject *run_once(PyObject *self, const PyArg *args, SreMode mode) {
    SreSubject subject;
    if (read_subject(&subject, args, "pattern", mode == SRE_MATCH ? "match" : "search") < 0)
        return NULL;
    SRE_MATCHER(m, program_of(self), &subject);
    return SreMatch_FromRun((SrePattern *)self, &m, SreMatcher_Run(&m, mode, subject.pos));
}

static PyObject *pattern_match(PyObject *self, const PyArg *args) {
    return run_once(self, args, SRE_MATCH);
}

static PyObject *pattern_search(PyObject *self, const PyArg *args) {
    return run_once(self, args, SRE_SEARCH);
}

/* A group that took no part gives None, or an empty slice. */
static PyObject *group_text(const SreMatcher *m, Py_ssize_t group, bool or_none) {
    SreSpan span = SreMatcher_Group(m, group);
    if (span.start == SRE_UNSET)
        return or_none ? Py_NewRef(Py_None) : Sre_Slice(m->subject.string, 0, 0);
    return Sre_Slice(m->subject.string, span.start, span.end);
}

static PyObject *finding(const SreMatcher *m) {
    Py_ssize_t groups = m->program->groups;
    if (groups < 2)
        return groups ? group_text(m, 1, false) : Sre_Slice(m->subject.string, m->start, m->at);
    Py_AUTO PyObject *texts = PyTuple_New(groups);
    for (Py_ssize_t i = 0; texts && i < groups; i++)
        if (!(PyTuple_ITEMS(texts)[i] = group_text(m, i + 1, false)))
            return NULL;
    return take(texts);
}

static PyObject *pattern_findall(PyObject *self, const PyArg *args) {
    SreSubject subject;
    if (read_subject(&subject, args, "source", "findall") < 0)
        return NULL;
    SRE_MATCHER(m, program_of(self), &subject);
    Py_AUTO PyObject *list = PyList_New(0);
    for (Py_ssize_t from = subject.pos; list && SreMatcher_Run(&m, SRE_SEARCH, from) > 0;
         from = SreMatcher_Onward(&m))
        if (PyList_AppendStealing(list, finding(&m)) < 0)
            return NULL;
    return PyErr_Occurred() ? NULL : take(list);
}

static PyObject *pattern_finditer(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *scanner = SrePattern_Scanner(self, args);
    Py_AUTO PyObject *search = scanner ? PyObject_GetAttr(scanner, PY_ID(search)) : NULL;
    return search ? PyCallIter_New(search, Py_None) : NULL;
}

static int append_piece_and_groups(PyObject *list, const SreMatcher *m, Py_ssize_t piece_start) {
    int status = PyList_AppendStealing(list, Sre_Slice(m->subject.string, piece_start, m->start));
    for (Py_ssize_t group = 1; group <= m->program->groups && status == 0; group++)
        status = PyList_AppendStealing(list, group_text(m, group, true));
    return status;
}

/* An empty match does not split. */
static PyObject *pattern_split(PyObject *self, const PyArg *args) {
    PyObject *string = lend_string(args, 2, "source", "split");
    SreSubject subject;
    long most;
    if (!string || read_number(&args[1], 0, &most) < 0 ||
        SreSubject_Init(&subject, string, 0, PY_SSIZE_T_MAX) < 0)
        return NULL;
    SRE_MATCHER(m, program_of(self), &subject);
    Py_AUTO PyObject *list = PyList_New(0);
    Py_ssize_t piece_start = 0, left = most ? most : PY_SSIZE_T_MAX;
    for (Py_ssize_t from = 0; list && left > 0 && SreMatcher_Run(&m, SRE_SEARCH, from) > 0;
         from = SreMatcher_Onward(&m)) {
        if (m.start == m.at)
            continue;
        if (append_piece_and_groups(list, &m, piece_start) < 0)
            return NULL;
        piece_start = m.at;
        left--;
    }
    return PyErr_Occurred() || PyList_AppendStealing(list, Sre_Slice(string, piece_start, subject.endpos)) < 0
               ? NULL
               : take(list);
}

static void pattern_dealloc(PyObject *self) {
    SreProgram_Free(&((SrePattern *)self)->program);
    PyObject_GenericDealloc(self);
}

#define LATE_BOUNDS "pos: integer = _, endpos: integer = _"
#define BOUNDS "pos: ssize = 0, endpos: ssize = max"

static PyMethodDef pattern_methods[] = {
    {"match", pattern_match, PY_KEYWORDS, "(string: text = _, " LATE_BOUNDS ", pattern: text = _) -> any"},
    {"search", pattern_search, PY_KEYWORDS, "(string: text = _, " LATE_BOUNDS ", pattern: text = _) -> any"},
    {"sub", SrePattern_Sub, PY_KEYWORDS, "(repl: text, string: text, count: ssize = 0) -> any"},
    {"subn", SrePattern_Subn, PY_KEYWORDS, "(repl: text, string: text, count: ssize = 0) -> tuple"},
    {"split", pattern_split, PY_KEYWORDS,
     "(string: text = _, maxsplit: integer = _, source: text = _) -> list"},
    {"findall", pattern_findall, PY_KEYWORDS,
     "(string: text = _, " LATE_BOUNDS ", source: text = _) -> list"},
    {"finditer", pattern_finditer, PY_PARSE, "scanner(string: text, " BOUNDS ") -> iterator"},
    {"scanner", SrePattern_Scanner, PY_PARSE, "(string: text, " BOUNDS ") -> any"},
    SRE_COPY_METHODS,
    {0},
};

static const PyMemberDef pattern_members[] = {
    {"pattern", T_OBJECT, FIELD(source), READONLY},
    {"flags", T_INT, FIELD(program.flags), READONLY},
    {"groups", T_LONG, FIELD(program.groups), READONLY},
    {"groupindex", T_OBJECT, FIELD(groupindex), READONLY},
    {0},
};

PY_TYPE(SrePattern_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "_sre.SRE_Pattern",
    .tp_doc = "A compiled regular expression.",
    .tp_basicsize = sizeof(SrePattern),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(FIELD(source), FIELD(groupindex), FIELD(indexgroup)),
    .tp_dealloc = pattern_dealloc,
    .tp_methods = pattern_methods,
    .tp_members = pattern_members,
    .tp_weaklistoffset = FIELD(weakreflist),
};
