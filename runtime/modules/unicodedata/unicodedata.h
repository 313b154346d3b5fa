/* What unicodedata adds to the runtime's character database: decompositions, normal forms, and Unicode 3.2,
 * which IDNA needs and which is kept as its differences from 5.2. `old` asks for that version. */
#pragma once

#include "runtime/objects/ucd.h"

/* In an old record, only what unicodedata shows is filled in, and not `digit`. */
const PyCharRecord *ucd_record(Py_UNICODE c, bool old);
/* Whether the character came after the version asked for. */
bool ucd_is_too_new(Py_UNICODE c, bool old);
/* The character that Unicode 3.2 decomposed this one to before an erratum, or 0. */
Py_UNICODE ucd_old_decomposition(Py_UNICODE c);

/* As unicodedata.decomposition() gives it. */
PyObject *ucd_describe_decomposition(Py_UNICODE c, bool old);

typedef struct {
    bool old, compatible, composed;
} NormalForm;

PyObject *ucd_normalize(PyObject *text, NormalForm form);
