/* The pattern, match and scanner objects of `_sre`. */
#pragma once

#include "runtime/modules/sre/engine.h"
#include "runtime/objects/native.h"

typedef struct {
    PyObject_HEAD
    SreProgram program;
    PyObject *source, *groupindex, *indexgroup; /* anything at all, and the last two may be NULL */
    PyObject *weakreflist;
} SrePattern;

extern PyTypeObject SrePattern_Type;

/* The matcher's last match. */
PyObject *SreMatch_New(SrePattern *pattern, const SreMatcher *m);
/* The same after a run that returned `found`, or None. */
PyObject *SreMatch_FromRun(SrePattern *pattern, const SreMatcher *m, int found);

PyObject *SrePattern_Scanner(PyObject *self, const PyArg *args);
PyObject *SrePattern_Sub(PyObject *self, const PyArg *args);
PyObject *SrePattern_Subn(PyObject *self, const PyArg *args);

/* Calls a function of the library's `re`, which parses templates. */
PyObject *Sre_CallLibrary(PyObject *name, const PyArgs *args);

/* Neither a pattern nor a match can be copied. */
PyObject *Sre_RefuseCopy(PyObject *self, const PyArg *args);
PyObject *Sre_RefuseDeepCopy(PyObject *self, const PyArg *args);
#define SRE_COPY_METHODS                                                                                     \
    {"__copy__", Sre_RefuseCopy, PY_FIXED, "() -> self"}, {                                                  \
        "__deepcopy__", Sre_RefuseDeepCopy, PY_FIXED, "(memo: any) -> self"                                  \
    }
