#include "runtime/core/ignore.h"
#include "runtime/modules/sre/objects.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"

typedef struct {
    PyObject_VAR_HEAD /* ob_size counts the groups, the whole match among them */
    PyObject *regs;   /* once it was asked for */
    PyObject *string;
    SrePattern *pattern;
    Py_ssize_t pos, endpos, lastindex;
    SreSpan spans[];
} Match;

#define FIELD(name) offsetof(Match, name)

/* The number of the group that `key` names or numbers. NULL stands for the whole match. */
static Py_ssize_t find_group(Match *self, PyObject *key) {
    long group = key ? -1 : 0;
    if (key && PyInteger_Check(key)) {
        PyLong_FitsLong(key, &group);
    } else if (key && self->pattern->groupindex) {
        Py_AUTO PyObject *number = PyObject_GetItem(self->pattern->groupindex, key);
        if (number && PyInteger_Check(number))
            PyLong_FitsLong(number, &group);
        if (!number && PyErr_Ignore() < 0)
            return -1;
    }
    return group >= 0 && group < Py_SIZE(self) ? group : PyErr_Fail(PyExc_IndexError, "no such group");
}

/* A negative `group` passes an exception on. NULL for `fallback` is None. */
static PyObject *group_text(Match *self, Py_ssize_t group, PyObject *fallback) {
    if (group < 0)
        return NULL;
    SreSpan span = self->spans[group];
    return span.start == SRE_UNSET ? Py_NewRef(fallback ? fallback : Py_None)
                                   : Sre_Slice(self->string, span.start, span.end);
}

static PyObject *match_group(PyObject *op, const PyArg *args) {
    Match *self = (Match *)op;
    const PyArgs *keys = &args[0].rest;
    if (keys->count < 2)
        return group_text(self, keys->count ? find_group(self, keys->items[0]) : 0, NULL);
    Py_AUTO PyObject *texts = PyTuple_New(keys->count);
    for (Py_ssize_t i = 0; texts && i < keys->count; i++)
        if (!(PyTuple_ITEMS(texts)[i] = group_text(self, find_group(self, keys->items[i]), NULL)))
            return NULL;
    return take(texts);
}

static PyObject *match_groups(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *texts = PyTuple_New(Py_SIZE(self) - 1);
    for (Py_ssize_t group = 1; texts && group < Py_SIZE(self); group++)
        if (!(PyTuple_ITEMS(texts)[group - 1] = group_text((Match *)self, group, args[0].o)))
            return NULL;
    return take(texts);
}

static PyObject *match_groupdict(PyObject *op, const PyArg *args) {
    Match *self = (Match *)op;
    Py_AUTO PyObject *dict = PyDict_New();
    if (!dict || !self->pattern->groupindex)
        return take(dict);
    Py_AUTO PyObject *names = PyObject_CallMethod(self->pattern->groupindex, PY_ID(keys), PY_NO_ARGS);
    Py_AUTO PyObject *iterator = names ? PyObject_GetIter(names) : NULL;
    if (!iterator)
        return NULL;
    PY_FOR_EACH(name, iterator) {
        Py_AUTO PyObject *text = group_text(self, find_group(self, name), args[0].o);
        if (!text || PyDict_SetItem(dict, name, text) < 0)
            return NULL;
    }
    return PyErr_Occurred() ? NULL : take(dict);
}

static PyObject *match_start(PyObject *self, const PyArg *args) {
    Py_ssize_t group = find_group((Match *)self, args[0].o);
    return group < 0 ? NULL : PyInt_FromLong(((Match *)self)->spans[group].start);
}

static PyObject *match_end(PyObject *self, const PyArg *args) {
    Py_ssize_t group = find_group((Match *)self, args[0].o);
    return group < 0 ? NULL : PyInt_FromLong(((Match *)self)->spans[group].end);
}

static PyObject *span_pair(Match *self, Py_ssize_t group) {
    return group < 0 ? NULL : Py_BuildValue("(ll)", self->spans[group].start, self->spans[group].end);
}

static PyObject *match_span(PyObject *self, const PyArg *args) {
    return span_pair((Match *)self, find_group((Match *)self, args[0].o));
}

static PyObject *match_expand(PyObject *self, const PyArg *args) {
    return Sre_CallLibrary(PY_ID(_expand), PY_ARGS((PyObject *)((Match *)self)->pattern, self, args[0].o));
}

static PyObject *match_regs(PyObject *op, void *closure) {
    Match *self = (Match *)op;
    if (self->regs)
        return Py_NewRef(self->regs);
    Py_AUTO PyObject *regs = PyTuple_New(Py_SIZE(self));
    for (Py_ssize_t group = 0; regs && group < Py_SIZE(self); group++)
        if (!(PyTuple_ITEMS(regs)[group] = span_pair(self, group)))
            return NULL;
    return Py_XNewRef(self->regs = take(regs));
}

static PyObject *match_lastindex(PyObject *self, void *closure) {
    Py_ssize_t group = ((Match *)self)->lastindex;
    return group == SRE_UNSET ? Py_NewRef(Py_None) : PyInt_FromLong(group);
}

static PyObject *match_lastgroup(PyObject *op, void *closure) {
    Match *self = (Match *)op;
    if (self->lastindex == SRE_UNSET || !self->pattern->indexgroup)
        Py_RETURN_NONE;
    PyObject *name = PySequence_GetItem(self->pattern->indexgroup, self->lastindex);
    return !name && PyErr_Catch(PyExc_Exception) ? Py_NewRef(Py_None) : name;
}

/* A cycle through a match also runs through its string or its pattern, which break it. */
static void match_clear(PyObject *self) {
}

static void match_check(PyObject *op) {
    Match *self = (Match *)op;
    Py_ASSERT(Py_SIZE(self) == self->pattern->program.groups + 1 && self->spans[0].start >= self->pos);
    for (Py_ssize_t group = 0; group < Py_SIZE(self); group++)
        Py_ASSERT((self->spans[group].start == SRE_UNSET) == (self->spans[group].end == SRE_UNSET));
}

static PyMethodDef match_methods[] = {
    {"group", match_group, PY_PARSE, "(*groups: integer) -> any"},
    {"start", match_start, PY_UNPACK, "(group: integer = _) -> int"},
    {"end", match_end, PY_UNPACK, "(group: integer = _) -> int"},
    {"span", match_span, PY_UNPACK, "(group: integer = _) -> tuple"},
    {"groups", match_groups, PY_KEYWORDS, "(default: any = _) -> tuple"},
    {"groupdict", match_groupdict, PY_KEYWORDS, "(default: any = _) -> dict"},
    {"expand", match_expand, PY_FIXED, "(template: text) -> any"},
    SRE_COPY_METHODS,
    {0},
};

static const PyMemberDef match_members[] = {
    {"re", T_OBJECT, FIELD(pattern), READONLY},
    {"string", T_OBJECT, FIELD(string), READONLY},
    {"pos", T_LONG, FIELD(pos), READONLY},
    {"endpos", T_LONG, FIELD(endpos), READONLY},
    {0},
};

static const PyGetSetDef match_getset[] = {
    {"lastindex", match_lastindex},
    {"lastgroup", match_lastgroup},
    {"regs", match_regs},
    {0},
};

PY_TYPE(SreMatch_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "_sre.SRE_Match",
    .tp_doc = "Where a regular expression and its groups matched.",
    .tp_basicsize = sizeof(Match),
    .tp_itemsize = sizeof(SreSpan),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(FIELD(regs), FIELD(string), FIELD(pattern)),
    .tp_clear = match_clear,
    .tp_check = match_check,
    .tp_methods = match_methods,
    .tp_members = match_members,
    .tp_getset = match_getset,
};

PyObject *SreMatch_New(SrePattern *pattern, const SreMatcher *m) {
    Match *self = PyType_Alloc(&SreMatch_Type, pattern->program.groups + 1);
    if (!self)
        return NULL;
    self->pattern = (SrePattern *)Py_NewRef(pattern);
    self->string = Py_NewRef(m->subject.string);
    self->pos = m->subject.pos;
    self->endpos = m->subject.endpos;
    self->lastindex = m->lastindex;
    self->spans[0] = (SreSpan){m->start, m->at};
    for (Py_ssize_t group = 1; group < Py_SIZE(self); group++)
        self->spans[group] = SreMatcher_Group(m, group);
    return (PyObject *)self;
}

PyObject *SreMatch_FromRun(SrePattern *pattern, const SreMatcher *m, int found) {
    return found < 0 ? NULL : found ? SreMatch_New(pattern, m) : Py_NewRef(Py_None);
}
