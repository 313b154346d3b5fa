/* Reading a record, which may span lines. The end of each line is given to the states as a NUL. */
#include "runtime/modules/csv/csv.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/readonly.h"
#include "runtime/objects/str.h"

typedef enum {
    BETWEEN_RECORDS,
    BEFORE_FIELD,
    IN_BARE,
    IN_QUOTES,
    ESCAPED_IN_BARE,
    ESCAPED_IN_QUOTES,
    AFTER_QUOTE, /* which either closes the field or is the first of two */
    AFTER_NEWLINE,
} State;

typedef struct {
    const CsvDialect *dialect;
    char quote; /* NUL if quotes mean nothing */
    State state;
    PyObject *fields;
    PyBuilder field;
    bool is_number;
} Record;

static bool ends_line(char c) {
    return c == '\0' || c == '\n' || c == '\r';
}

static int add(Record *record, const char *text, Py_ssize_t size, State next) {
    if (record->field.size + size > csv_field_limit)
        return PyErr_Fail(csv_error, "field larger than field limit (%ld)", csv_field_limit);
    record->state = next;
    return PyBuilder_Append(&record->field, text, size);
}

static int move_to(Record *record, State next) {
    record->state = next;
    return 0;
}

/* `c` is the delimiter, or ends the line. */
static int end_field(Record *record, char c) {
    Py_AUTO PyObject *text = PyString_FromStringAndSize(record->field.data, record->field.size);
    bool is_number = record->is_number;
    record->field.size = 0;
    record->is_number = false;
    record->state = c == '\0' ? BETWEEN_RECORDS : ends_line(c) ? AFTER_NEWLINE : BEFORE_FIELD;
    return PyList_AppendStealing(record->fields, text && is_number ? PyNumber_Float(text) : take(text));
}

static int before_field(Record *record, char c) {
    const CsvDialect *dialect = record->dialect;
    if (ends_line(c))
        return end_field(record, c);
    if (c == record->quote)
        return move_to(record, IN_QUOTES);
    if (c == dialect->escapechar)
        return move_to(record, ESCAPED_IN_BARE);
    if (c == ' ' && dialect->skipinitialspace)
        return move_to(record, BEFORE_FIELD);
    if (c == dialect->delimiter)
        return end_field(record, c);
    record->is_number = dialect->quoting == QUOTE_NONNUMERIC;
    return add(record, &c, 1, IN_BARE);
}

static int after_quote(Record *record, char c) {
    const CsvDialect *dialect = record->dialect;
    if (c == record->quote)
        return add(record, &c, 1, IN_QUOTES);
    /* Only here does a delimiter that is a line end count as a delimiter. */
    if (c == dialect->delimiter)
        return end_field(record, ',');
    if (ends_line(c))
        return end_field(record, c);
    if (dialect->strict)
        return PyErr_Fail(csv_error, "'%c' expected after '%c'", dialect->delimiter, record->quote);
    return add(record, &c, 1, IN_BARE);
}

/* Within a field, `c` is none of its plain characters. */
static int step(Record *record, char c) {
    const CsvDialect *dialect = record->dialect;
    switch (record->state) {
    case BETWEEN_RECORDS:
        return ends_line(c) ? move_to(record, c ? AFTER_NEWLINE : BETWEEN_RECORDS) : before_field(record, c);
    case BEFORE_FIELD:
        return before_field(record, c);
    case IN_BARE:
        return !ends_line(c) && c == dialect->escapechar ? move_to(record, ESCAPED_IN_BARE)
                                                         : end_field(record, c);
    case IN_QUOTES:
        return move_to(record, c == '\0'                  ? IN_QUOTES
                               : c == dialect->escapechar ? ESCAPED_IN_QUOTES
                               : dialect->doublequote     ? AFTER_QUOTE
                                                          : IN_BARE);
    case ESCAPED_IN_BARE:
        return add(record, c ? &c : "\n", 1, IN_BARE);
    case ESCAPED_IN_QUOTES:
        return add(record, c ? &c : "\n", 1, IN_QUOTES);
    case AFTER_QUOTE:
        return after_quote(record, c);
    case AFTER_NEWLINE:
        break;
    }
    if (ends_line(c))
        return move_to(record, c ? AFTER_NEWLINE : BETWEEN_RECORDS);
    return PyErr_Fail(csv_error,
                      "new-line character seen in unquoted field - do you need to open the file in "
                      "universal-newline mode?");
}

/* How many characters simply join the field. */
static Py_ssize_t count_plain(const Record *record, const char *text) {
    char escape = record->dialect->escapechar, delimiter = record->dialect->delimiter;
    const char *at = text;
    if (record->state == IN_BARE) {
        while (!ends_line(*at) && *at != delimiter && *at != escape)
            at++;
    } else if (record->state == IN_QUOTES) {
        while (*at && *at != record->quote && *at != escape)
            at++;
    }
    return at - text;
}

static int read_line(Record *record, PyObject *line) {
    Py_ssize_t size;
    const char *text = PyString_LendBytes(line, &size);
    if (!text || Py_Charge(size / 4) < 0)
        return -1;
    for (const char *end = text + size; text <= end; text++) {
        Py_ssize_t plain = count_plain(record, text);
        if (plain > 0 && add(record, text, plain, record->state) < 0)
            return -1;
        text += plain;
        if (*text == '\0' && text < end)
            return PyErr_Fail(csv_error, "line contains NUL");
        if (step(record, *text) < 0)
            return -1;
    }
    return 0;
}

/* A field that the lines leave open is given as it is. */
static int read_record(CsvFile *self, Record *record) {
    do {
        Py_AUTO PyObject *line = PyIter_Next(self->stream);
        if (!line && (PyErr_Occurred() || (record->field.size == 0 && record->state != IN_QUOTES)))
            return -1;
        if (!line)
            return self->dialect->strict ? PyErr_Fail(csv_error, "unexpected end of data")
                                         : end_field(record, '\0');
        self->line_count++;
        if (read_line(record, line) < 0)
            return -1;
    } while (record->state != BETWEEN_RECORDS);
    return 0;
}

static PyObject *reader_next(PyObject *op) {
    CsvFile *self = (CsvFile *)op;
    Py_AUTO PyObject *fields = Py_CheckStack() < 0 ? NULL : PyList_New(0);
    if (!fields)
        return NULL;
    Record record = {self->dialect, .fields = fields};
    if (self->dialect->quoting != QUOTE_NONE)
        record.quote = self->dialect->quotechar;
    CsvFile_BeginRecord(self);
    int status = read_record(self, &record);
    self->records_in_progress--;
    PyBuilder_Discard(&record.field);
    return status < 0 ? NULL : take(fields);
}

static PyObject *get_line_num(PyObject *self, void *closure) {
    return PyLong_FromLong(((CsvFile *)self)->line_count);
}

PY_TYPE(CsvReader_Type) = {
    CSV_FILE_SLOTS,
    .tp_name = "_csv.reader",
    .tp_doc = "An iterator over records, each a list of fields.",
    .tp_iter = PyObject_SelfIter,
    .tp_iternext = reader_next,
    .tp_getset = (PyGetSetDef[]){{"line_num", get_line_num, PyMember_Refuse}, {0}},
};
