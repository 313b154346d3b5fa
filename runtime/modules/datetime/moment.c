/* Making, pickling, hashing and comparing dates, times and datetimes. */
#include "runtime/modules/datetime/datetime.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/bool.h"

/* How many bytes each field has in a pickled state, where they are big-endian. */
static const int state_bytes[FIELD_COUNT] = {2, 1, 1, 1, 1, 1, 3};
static const PyFields blank = {{1900, 1, 1}};

static PyFieldRange range_of(PyTypeObject *type) {
    if (type == &PyDate_Type)
        return PY_DATE_FIELDS;
    if (type == &PyDateTime_Type || PyType_IsSubtype(type, &PyDateTime_Type))
        return PY_ALL_FIELDS;
    return PyType_IsSubtype(type, &PyDate_Type) ? PY_DATE_FIELDS : PY_TIME_FIELDS;
}

PY_INLINED PyObject *PyMoment_New(PyTypeObject *type, const PyFields *fields, PyObject *tzinfo) {
    bool is_plain = !PyType_HasFlag(type, Py_TPFLAGS_HEAPTYPE) && (!tzinfo || tzinfo == Py_None);
    PyObject *self = is_plain ? PyType_AllocRaw(type, 0) : PyType_Alloc(type, 0);
    if (!self)
        return NULL;
    ((PyMoment *)self)->hash = 0;
    PyFieldRange range = range_of(type);
    for (PyField i = YEAR; i < FIELD_COUNT; i++)
        FIELD(self, i) = (i >= range.first && i < range.end ? fields : &blank)->of[i];
    TZINFO(self) = tzinfo == Py_None ? NULL : Py_XNewRef(tzinfo);
    return self;
}

PyObject *PyMoment_FromInstant(PyTypeObject *type, PyMicroseconds instant, PyObject *tzinfo) {
    PyFields fields = PyFields_FromInstant(instant);
    if (fields.of[YEAR] < MIN_YEAR || fields.of[YEAR] > MAX_YEAR)
        return PyErr_Format(PyExc_OverflowError, "date value out of range");
    return PyMoment_New(type, &fields, tzinfo);
}

PY_INLINED PyObject *PyMoment_Moved(PyTypeObject *type, PyObject *self, PyMicroseconds amount) {
    enum { SHORTEST_MONTH = 28 };
    PyMicroseconds time = PyFields_TimeOfDay(FIELDS(self)) + amount,
                   day = FIELD(self, DAY) + PyMicroseconds_TakeDays(&time);
    if (day < 1 || day > SHORTEST_MONTH || FIELD(self, YEAR) < MIN_YEAR || FIELD(self, YEAR) > MAX_YEAR)
        return PyMoment_FromInstant(type, PyFields_Instant(FIELDS(self)) + amount, TZINFO(self));
    PyFields fields = {{FIELD(self, YEAR), FIELD(self, MONTH), (long)day}};
    PyFields_SetTimeOfDay(&fields, time);
    return PyMoment_New(type, &fields, TZINFO(self));
}

PyObject *PyMoment_CallClass(PyObject *cls, const PyFields *fields, PyObject *tzinfo) {
    const long *of = fields->of;
    Py_AUTO PyObject *arguments = Py_BuildValue(tzinfo ? "lllllllO" : "lll", of[YEAR], of[MONTH], of[DAY],
                                                of[HOUR], of[MINUTE], of[SECOND], of[MICROSECOND], tzinfo);
    return arguments ? PyObject_CallTuple(cls, arguments, NULL) : NULL;
}

static int check_field(const PyFields *fields, PyField field) {
    static const struct {
        long low, high;
        const char *complaint;
    } limits[] = {
        {MIN_YEAR, MAX_YEAR, "year is out of range"},
        {1, 12, "month must be in 1..12"},
        {1, 31, "day is out of range for month"},
        {0, 23, "hour must be in 0..23"},
        {0, 59, "minute must be in 0..59"},
        {0, 59, "second must be in 0..59"},
        {0, 999999, "microsecond must be in 0..999999"},
    };
    long high =
        field == DAY ? PyCalendar_DaysInMonth(fields->of[YEAR], fields->of[MONTH]) : limits[field].high;
    if (fields->of[field] >= limits[field].low && fields->of[field] <= high)
        return 0;
    return PyErr_Fail(PyExc_ValueError, "%s", limits[field].complaint);
}

PyObject *PyMoment_Construct(PyTypeObject *type, PyFieldRange range, const PyArg *args, PyObject *model) {
    PyFields fields = blank;
    PyObject *tzinfo = model && range.end == FIELD_COUNT ? TZINFO(model) : NULL;
    for (PyField i = range.first; i < range.end; i++, args++) {
        fields.of[i] = args->o ? args->i : model ? FIELD(model, i) : 0;
        if (check_field(&fields, i) < 0)
            return NULL;
    }
    if (range.end == FIELD_COUNT && args->o)
        tzinfo = args->o;
    return PyTZInfo_Require(tzinfo) < 0 ? NULL : PyMoment_New(type, &fields, tzinfo);
}

static bool read_state(PyFieldRange range, const PyArgs *args, PyFields *fields) {
    PyObject *state =
        args->count == 1 || (args->count == 2 && range.end == FIELD_COUNT) ? args->items[0] : NULL;
    if (!state || !PyString_Check(state) || Py_SIZE(state) != range.state_size)
        return false;
    const unsigned char *bytes = (unsigned char *)PyString_AS_STRING(state);
    *fields = blank;
    for (PyField i = range.first; i < range.end; i++) {
        fields->of[i] = 0;
        for (int left = state_bytes[i]; left > 0; left--)
            fields->of[i] = fields->of[i] << 8 | *bytes++;
    }
    return range.first == YEAR ? fields->of[MONTH] >= 1 && fields->of[MONTH] <= 12 : fields->of[HOUR] < 24;
}

PyObject *PyMoment_NewFromArguments(PyObject *type, PyFieldRange range, const PyArgs *args,
                                    PyMethodDef *by_fields) {
    PyFields fields;
    if (!read_state(range, args, &fields))
        return PyNative_Call(by_fields, type, args);
    PyObject *tzinfo = args->count == 2 ? args->items[1] : NULL;
    if (PyTZInfo_Require(tzinfo) < 0)
        return PyErr_Format(PyExc_TypeError, "bad tzinfo state arg");
    return PyMoment_New((PyTypeObject *)type, &fields, tzinfo);
}

static PyObject *write_state(PyFieldRange range, const PyFields *fields) {
    char bytes[16], *at = bytes;
    for (PyField i = range.first; i < range.end; i++) {
        for (int left = state_bytes[i]; left-- > 0;)
            *at++ = (char)(fields->of[i] >> 8 * left);
    }
    return PyString_FromStringAndSize(bytes, range.state_size);
}

PyObject *PyMoment_Pickle(PyObject *self, PyFieldRange range) {
    return Py_BuildValue(range.end == FIELD_COUNT && TZINFO(self) ? "O(NO)" : "O(N)", Py_TYPE(self),
                         write_state(range, FIELDS(self)), TZINFO(self));
}

PyObject *PyMoment_Reduce(PyObject *self, const PyArg *args) {
    return PyMoment_Pickle(self, range_of(Py_TYPE(self)));
}

/* An object that is equal for equal moments. It decides the order of dicts and sets, so it is CPython's. */
static PyObject *hash_key(PyObject *self) {
    PyFieldRange range = range_of(Py_TYPE(self));
    PyFields fields = *FIELDS(self);
    PyOffset offset;
    if (range.end == HOUR)
        return Py_BuildValue("(N)", write_state(range, &fields));
    if (PyMoment_AskOffset(self, PY_ID(utcoffset), &offset) < 0)
        return NULL;
    if (range.first == YEAR && offset.known)
        return PyDelta_New(PyFields_Instant(&fields) - offset.amount);
    if (offset.amount != 0) {
        long minutes = fields.of[HOUR] * 60 + fields.of[MINUTE] - (long)(offset.amount / PY_MINUTE);
        fields.of[HOUR] = Py_FloorDivide(minutes, 60);
        fields.of[MINUTE] = Py_FloorModulo(minutes, 60);
        if (fields.of[HOUR] < 0 || fields.of[HOUR] >= 24)
            return Py_BuildValue("llll", fields.of[HOUR], fields.of[MINUTE], fields.of[SECOND],
                                 fields.of[MICROSECOND]);
    }
    return write_state(range, &fields);
}

long PyMoment_Hash(PyObject *self) {
    PyMoment *moment = (PyMoment *)self;
    if (moment->hash)
        return moment->hash;
    Py_AUTO PyObject *key = hash_key(self);
    long hash = key ? PyObject_Hash(key) : -1;
    if (hash != -1 && moment->tzinfo)
        moment->hash = hash;
    return hash;
}

int PyMoment_Difference(PyObject *left, PyObject *right, PyMicroseconds *difference) {
    PyOffset first = {0}, second = {0};
    if (TZINFO(left) != TZINFO(right) && (PyMoment_AskOffset(left, PY_ID(utcoffset), &first) < 0 ||
                                          PyMoment_AskOffset(right, PY_ID(utcoffset), &second) < 0))
        return -1;
    *difference =
        PyFields_Instant(FIELDS(left)) - first.amount - (PyFields_Instant(FIELDS(right)) - second.amount);
    return first.known != second.known;
}

PyObject *PyDateTime_CompareUnrelated(PyObject *self, PyObject *other, PyCompareOp op) {
    if (op == Py_EQ || op == Py_NE)
        return PyBool_FromLong(op == Py_NE);
    return PyErr_Format(PyExc_TypeError, "can't compare %s to %s", Py_TYPE_NAME(self), Py_TYPE_NAME(other));
}

PyObject *PyMoment_RichCompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if (Py_TYPE(self) == Py_TYPE(other) && TZINFO(self) == TZINFO(other)) {
        PyField i = YEAR;
        while (i < MICROSECOND && FIELD(self, i) == FIELD(other, i))
            i++;
        return PyBool_FromLong(Py_OrderSatisfies((int)(FIELD(self, i) - FIELD(other, i)), op));
    }
    PyTypeObject *kind = PyDateTime_Check(self) ? &PyDateTime_Type
                         : PyDate_Check(self)   ? &PyDate_Type
                                                : &PyTime_Type;
    if (!PyObject_TypeCheck(other, kind)) {
        /* Having timetuple is how other kinds of date ask for their turn. */
        if (kind != &PyTime_Type && !PyDate_Check(other) && PyObject_HasAttr(other, PY_ID(timetuple)))
            Py_RETURN_NOTIMPLEMENTED;
        return PyDateTime_CompareUnrelated(self, other, op);
    }
    PyMicroseconds difference = PyFields_Ordinal(FIELDS(self)) - PyFields_Ordinal(FIELDS(other));
    int status = kind == &PyDate_Type ? 0 : PyMoment_Difference(self, other, &difference);
    if (status > 0)
        PyErr_Format(PyExc_TypeError, "can't compare offset-naive and offset-aware %ss",
                     PyType_ShortName(kind));
    return status ? NULL : PyBool_FromLong(Py_OrderSatisfies((difference > 0) - (difference < 0), op));
}

static PyObject *get_field(PyObject *self, void *field) {
    return PyInt_FromLong(FIELD(self, *(PyField *)field));
}

static PyObject *get_tzinfo(PyObject *self, void *closure) {
    return Py_NewRef(TZINFO(self) ? TZINFO(self) : Py_None);
}

const PyGetSetDef PyMoment_DateGetSet[] = {
    {"year", get_field, NULL, &(PyField){YEAR}},
    {"month", get_field, NULL, &(PyField){MONTH}},
    {"day", get_field, NULL, &(PyField){DAY}},
    {0},
};

const PyGetSetDef PyMoment_TimeGetSet[] = {
    {"hour", get_field, NULL, &(PyField){HOUR}},
    {"minute", get_field, NULL, &(PyField){MINUTE}},
    {"second", get_field, NULL, &(PyField){SECOND}},
    {"microsecond", get_field, NULL, &(PyField){MICROSECOND}},
    {"tzinfo", get_tzinfo},
    {0},
};
