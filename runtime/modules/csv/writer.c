/* Writing a record. A field ends at its first NUL, and so do the characters of the terminator that make one
 * special. */
#include "runtime/modules/csv/csv.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/float.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"

#include <string.h>

static bool is_special(const CsvDialect *dialect, const char *terminator, char c) {
    if (c == dialect->delimiter || c == dialect->escapechar || c == dialect->quotechar)
        return true;
    while (*terminator && *terminator != c)
        terminator++;
    return *terminator;
}

/* Whether a special character follows the escape character. Any other makes its field quoted. */
static bool is_escaped(const CsvDialect *dialect, char c) {
    return dialect->quoting == QUOTE_NONE || (c == dialect->quotechar && !dialect->doublequote);
}

static int append_protected(PyBuilder *line, const CsvDialect *dialect, const char *terminator,
                            const char *text) {
    for (; *text; text++) {
        if (is_special(dialect, terminator, *text) && is_escaped(dialect, *text)) {
            if (!dialect->escapechar)
                return PyErr_Fail(csv_error, "need to escape, but no escapechar set");
            PyBuilder_AppendChar(line, dialect->escapechar);
        } else if (*text == dialect->quotechar) {
            PyBuilder_AppendChar(line, *text);
        }
        if (PyBuilder_AppendChar(line, *text) < 0)
            return -1;
    }
    return 0;
}

static int append_text(PyBuilder *line, const CsvDialect *dialect, const char *text, bool is_quoted) {
    const char *terminator = PyString_LendBytes(dialect->lineterminator, &(Py_ssize_t){0});
    Py_ssize_t size = (Py_ssize_t)strlen(text);
    if (!terminator || Py_Charge(1 + size / 4 * (1 + Py_SIZE(dialect->lineterminator) / 4)) < 0)
        return -1;
    bool is_plain = true;
    for (const char *at = text; *at; at++) {
        if (is_special(dialect, terminator, *at)) {
            is_plain = false;
            is_quoted |= !is_escaped(dialect, *at);
        }
    }
    if (is_quoted)
        PyBuilder_AppendChar(line, dialect->quotechar);
    if ((is_plain ? PyBuilder_Append(line, text, size) : append_protected(line, dialect, terminator, text)) <
        0)
        return -1;
    return is_quoted ? PyBuilder_AppendChar(line, dialect->quotechar) : 0;
}

static int append_field(PyBuilder *line, const CsvDialect *dialect, PyObject *field, bool is_alone) {
    bool is_quoted =
        dialect->quoting == QUOTE_ALL || (dialect->quoting == QUOTE_NONNUMERIC && !PyNumber_Check(field));
    Py_AUTO PyObject *text = PyString_Check(field)  ? Py_NewRef(field)
                             : field == Py_None     ? PyString_FromString("")
                             : PyFloat_Check(field) ? PyObject_Repr(field)
                                                    : PyObject_Str(field);
    if (!text)
        return -1;
    /* An empty line would be read back as no field at all. */
    bool would_vanish = is_alone && !*PyString_AS_STRING(text);
    if (would_vanish && dialect->quoting == QUOTE_NONE)
        return PyErr_Fail(csv_error, "single empty field record must be quoted");
    return append_text(line, dialect, PyString_AS_STRING(text), is_quoted || would_vanish);
}

static PyObject *join(const CsvDialect *dialect, PyObject *row, Py_ssize_t count) {
    Py_AUTO_BUILDER line = {0};
    for (Py_ssize_t i = 0; i < count; i++) {
        Py_AUTO PyObject *field = PySequence_GetItem(row, i);
        if (!field || (i > 0 && PyBuilder_AppendChar(&line, dialect->delimiter) < 0) ||
            append_field(&line, dialect, field, count == 1) < 0)
            return NULL;
    }
    Py_ssize_t size;
    const char *terminator = PyString_LendBytes(dialect->lineterminator, &size);
    return !terminator || PyBuilder_Append(&line, terminator, size) < 0 ? NULL : PyBuilder_Finish(&line);
}

static PyObject *writer_writerow(PyObject *op, const PyArg *args) {
    CsvFile *self = (CsvFile *)op;
    if (!PySequence_Check(args[0].o))
        return PyErr_Format(csv_error, "sequence expected");
    Py_ssize_t count = PySequence_Size(args[0].o);
    if (count < 0)
        return NULL;
    CsvFile_BeginRecord(self);
    Py_AUTO PyObject *line = join(self->dialect, args[0].o, count);
    self->records_in_progress--;
    if (line && Py_SIZE(line) == 0)
        Py_KNOWN_DIFFERENCE(csv_empty_record);
    return line ? PyObject_Call(self->stream, PY_ARGS(line)) : NULL;
}

static PyObject *writer_writerows(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *rows = PyObject_GetIter(args[0].o);
    if (!rows)
        return Csv_RaiseInstead(PyExc_TypeError, "writerows() argument must be iterable");
    PY_FOR_EACH(row, rows) {
        Py_AUTO PyObject *result = writer_writerow(self, &(PyArg){row});
        if (!result)
            return NULL;
    }
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyMethodDef writer_methods[] = {
    {"writerow", writer_writerow, PY_FIXED, "(row: sequence) -> any"},
    {"writerows", writer_writerows, PY_FIXED, "(rows: iterable) -> None"},
    {0},
};

PY_TYPE(CsvWriter_Type) = {
    CSV_FILE_SLOTS,
    .tp_name = "_csv.writer",
    .tp_doc = "Writes sequences of fields as records.",
    .tp_methods = writer_methods,
};
