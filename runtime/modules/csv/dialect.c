/* Making a dialect from another one, or from any object with such attributes, and from keywords. */
#include "runtime/core/ignore.h"
#include "runtime/modules/csv/csv.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number.h"
#include "runtime/objects/readonly.h"
#include "runtime/objects/str.h"

/* In the order of the constructor's parameters, which follow the base. */
enum {
    DELIMITER,
    DOUBLEQUOTE,
    ESCAPECHAR,
    LINETERMINATOR,
    QUOTECHAR,
    QUOTING,
    SKIPINITIALSPACE,
    STRICT,
    SETTINGS
};

/* Each is owned, or NULL for the default. */
typedef struct {
    PyObject *of[SETTINGS];
} Settings;

static void release_settings(Settings *settings) {
    for (int i = 0; i < SETTINGS; i++)
        Py_CLEAR(settings->of[i]);
}

/* An attribute that cannot be read is left out. */
static int gather(Settings *settings, const PyArg *given, PyObject *base) {
    PyObject *const names[SETTINGS] = {PY_ID(delimiter),        PY_ID(doublequote), PY_ID(escapechar),
                                       PY_ID(lineterminator),   PY_ID(quotechar),   PY_ID(quoting),
                                       PY_ID(skipinitialspace), PY_ID(strict)};
    for (int i = 0; i < SETTINGS; i++) {
        settings->of[i] = given[i].o || !base ? Py_XNewRef(given[i].o) : PyObject_GetAttr(base, names[i]);
        if (PyErr_Ignore() < 0)
            return -1;
    }
    return 0;
}

static int set_character(char *field, PyObject *value, const char *name) {
    if (value && value != Py_None && !PyString_Check(value))
        return PyErr_Fail(PyExc_TypeError, "\"%s\" must be string, not %.200s", name, Py_TYPE_NAME(value));
    if (value && value != Py_None && Py_SIZE(value) > 1)
        return PyErr_Fail(PyExc_TypeError, "\"%s\" must be an 1-character string", name);
    if (value)
        *field = *(value == Py_None ? "" : PyString_AS_STRING(value));
    return 0;
}

static int set_truth(int *field, PyObject *value) {
    return value ? *field = PyObject_IsTrue(value) : 0;
}

static int set_terminator(CsvDialect *self, PyObject *value) {
    if (value && value != Py_None && !PyBaseString_Check(value))
        return PyErr_Fail(PyExc_TypeError, "\"lineterminator\" must be a string");
    self->lineterminator = Py_NewRef(value ? value : PY_STR("\r\n"));
    return 0;
}

static int set_quoting(CsvDialect *self, PyObject *value) {
    if (value && !PyInteger_Check(value))
        return PyErr_Fail(PyExc_TypeError, "\"quoting\" must be an integer");
    self->quoting = value ? (int)PyInt_AsLong(value) : QUOTE_MINIMAL;
    return PyErr_Occurred() ? -1 : 0;
}

static int apply(CsvDialect *self, PyObject *const *values) {
    self->delimiter = ',';
    self->quotechar = '"';
    self->doublequote = true;
    if (set_character(&self->delimiter, values[DELIMITER], "delimiter") < 0 ||
        set_truth(&self->doublequote, values[DOUBLEQUOTE]) < 0 ||
        set_character(&self->escapechar, values[ESCAPECHAR], "escapechar") < 0 ||
        set_terminator(self, values[LINETERMINATOR]) < 0 ||
        set_character(&self->quotechar, values[QUOTECHAR], "quotechar") < 0 ||
        set_quoting(self, values[QUOTING]) < 0 ||
        set_truth(&self->skipinitialspace, values[SKIPINITIALSPACE]) < 0 ||
        set_truth(&self->strict, values[STRICT]) < 0)
        return -1;
    if (values[QUOTECHAR] == Py_None && !values[QUOTING])
        self->quoting = QUOTE_NONE;
    return 0;
}

static const char *fault_of(const CsvDialect *self) {
    return self->quoting < QUOTE_MINIMAL || self->quoting > QUOTE_NONE ? "bad \"quoting\" value"
           : !self->delimiter                                ? "\"delimiter\" must be an 1-character string"
           : !self->quotechar && self->quoting != QUOTE_NONE ? "quotechar must be set if quoting enabled"
           : self->lineterminator == Py_None                 ? "lineterminator must be set"
                                                             : NULL;
}

static PyObject *dialect_new(PyObject *type, const PyArg *args) {
    PyObject *given = args[0].o;
    Py_AUTO PyObject *base = given && PyBaseString_Check(given) ? CsvDialect_Named(given) : Py_XNewRef(given);
    if (given && !base)
        return NULL;
    bool is_changed = false;
    for (int i = 0; i < SETTINGS; i++)
        is_changed |= args[1 + i].o != NULL;
    if (base && !is_changed && PyObject_TypeCheck(base, &CsvDialect_Type))
        return take(base);

    Py_AUTO CsvDialect *self = PyType_Alloc((PyTypeObject *)type, 0);
    __attribute__((cleanup(release_settings))) Settings settings = {0};
    if (!self || gather(&settings, args + 1, base) < 0 || apply(self, settings.of) < 0)
        return NULL;
    return fault_of(self) ? PyErr_Format(PyExc_TypeError, "%s", fault_of(self)) : (PyObject *)take(self);
}

#define FIELD(name) offsetof(CsvDialect, name)

/* The closure is the field's offset. */
static PyObject *get_character(PyObject *self, void *closure) {
    const char *field = (char *)self + (size_t)closure;
    return Py_NewRef(*field ? PyString_LendChar(*field) : Py_None);
}

static PyObject *get_terminator(PyObject *self, void *closure) {
    PyObject *terminator = ((CsvDialect *)self)->lineterminator;
    return Py_NewRef(terminator ? terminator : Py_None);
}

static PyObject *get_quoting(PyObject *self, void *closure) {
    return PyInt_FromLong(((CsvDialect *)self)->quoting);
}

static const PyGetSetDef dialect_getset[] = {
    {"delimiter", get_character, PyMember_Refuse, (void *)FIELD(delimiter)},
    {"escapechar", get_character, NULL, (void *)FIELD(escapechar)},
    {"quotechar", get_character, NULL, (void *)FIELD(quotechar)},
    {"lineterminator", get_terminator},
    {"quoting", get_quoting},
    {0},
};

static const PyMemberDef dialect_members[] = {
    {"doublequote", T_INT, FIELD(doublequote), READONLY},
    {"skipinitialspace", T_INT, FIELD(skipinitialspace), READONLY},
    {"strict", T_INT, FIELD(strict), READONLY},
    {0},
};

PY_TYPE(CsvDialect_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "_csv.Dialect",
    .tp_doc = "How the fields of a record are parted and quoted.",
    .tp_basicsize = sizeof(CsvDialect),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(FIELD(lineterminator)),
    .tp_new =
        PY_NATIVE("Dialect", dialect_new, PY_KEYWORDS,
                  "?(dialect: any = _, delimiter: text = _, doublequote: any = _, escapechar: text = _, "
                  "lineterminator: text = _, quotechar: text = _, quoting: integer = _, "
                  "skipinitialspace: any = _, strict: any = _)"),
    .tp_members = dialect_members,
    .tp_getset = dialect_getset,
};
