/* _csv: a dialect says how fields are parted and quoted, and a reader or a writer follows one. */
#pragma once

#include "runtime/objects/native.h"

typedef enum { QUOTE_MINIMAL, QUOTE_ALL, QUOTE_NONNUMERIC, QUOTE_NONE } CsvQuoting;

/* It never changes. */
typedef struct {
    PyObject_HEAD
    char delimiter, quotechar, escapechar; /* NUL for none */
    int doublequote, skipinitialspace, strict, quoting;
    PyObject *lineterminator; /* a str or a unicode */
} CsvDialect;

/* A reader or a writer. The record in progress is not here but on the C stack. */
typedef struct {
    PyObject_HEAD
    CsvDialect *dialect;
    PyObject *stream; /* an iterator over lines, or a write method */
    long line_count;
    int records_in_progress;
} CsvFile;

#define CSV_FILE_SLOTS                                                                                       \
    PY_TYPE_HEAD, .tp_basicsize = sizeof(CsvFile), .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,     \
                  .tp_fields = PY_FIELDS(offsetof(CsvFile, dialect), offsetof(CsvFile, stream)),             \
                  .tp_members = csv_file_members

extern const PyMemberDef csv_file_members[];
extern PyTypeObject CsvDialect_Type, CsvReader_Type, CsvWriter_Type;
extern PyObject *csv_error;
extern long csv_field_limit;

/* Replaces whatever is raised, unless that is exhaustion. Returns NULL. */
void *Csv_RaiseInstead(PyObject *type, const char *message);

/* The registered dialect of that name. */
PyObject *CsvDialect_Named(PyObject *name);

/* Call before each record, and count records_in_progress down after it. */
void CsvFile_BeginRecord(CsvFile *self);
