/* A parser's life, and its methods. */
#include "runtime/modules/pyexpat/parser.h"

#include "runtime/core/ignore.h"
#include "runtime/modules/foreign.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/hash_secret.h"
#include "runtime/objects/int.h"
#include "runtime/objects/own_attributes.h"

/* Since Expat 2.6, and in older ones that distributions have patched. */
/* NOLINTNEXTLINE(readability-redundant-declaration) */
PY_WEAK XML_Bool XML_SetReparseDeferralEnabled(XML_Parser expat, XML_Bool enabled);

enum {
    FILE_CHUNK = 2048,
    LARGEST_CHUNK = 1 << 29,
    DEFAULT_BUFFER_SIZE = 8192,
    /* Entities expand without a callback that could charge for it. With a budget, Expat limits them sooner.
     */
    BUDGETED_EXPANSION = 64 << 10,
};

#define PARSER(op) ((ExpatParser *)(op))

/* Takes `expat` even on failure. NULL stands for a lack of memory. */
static ExpatParser *wrap(XML_Parser expat, PyObject *intern) {
    ExpatParser *self = !expat             ? PyErr_NoMemory()
                        : PyErr_Occurred() ? NULL
                                           : PyType_Alloc(&ExpatParser_Type, 0);
    if (!self) {
        XML_ParserFree(expat);
        return NULL;
    }
    self->expat = expat;
    self->intern = Py_XNewRef(intern);
    XML_SetUserData(expat, self);
    XML_SetUnknownEncodingHandler(expat, Expat_DescribeEncoding, NULL);
    /* Programs count on each event as soon as its text is fed. */
    if (XML_SetReparseDeferralEnabled)
        XML_SetReparseDeferralEnabled(expat, XML_FALSE);
    return self;
}

PyObject *ExpatParser_New(const char *encoding, const char *separator, PyObject *intern) {
    static const XML_Memory_Handling_Suite memory = {PyLibrary_Malloc, PyLibrary_Realloc, PyMem_Free};
    const char *inner = separator && *separator ? (const char[]){EXPAT_SEPARATOR, '\0'} : separator;
    ExpatParser *self = wrap(Py_IN_LIBRARY(XML_ParserCreate_MM(encoding, &memory, inner)), intern);
    if (!self)
        return NULL;
    self->options = (ExpatOptions){.returns_unicode = true, .buffer_size = DEFAULT_BUFFER_SIZE};
    self->separator = *(separator ? separator : "");
    /* Given 0, Expat would draw a salt. As with the hashes of strings, only -R makes runs differ. */
    XML_SetHashSalt(self->expat, py_hash_secret.prefix | 1);
    if (py_budget.limited)
        XML_SetBillionLaughsAttackProtectionActivationThreshold(self->expat, BUDGETED_EXPANSION);
    return (PyObject *)self;
}

static PyObject *parser_for_entity(PyObject *op, const PyArg *args) {
    ExpatParser *parent = PARSER(op);
    /* It would declare elements in memory that Expat shares with the document's parser. */
    if (parent->is_general_entity && !args[0].data) {
        Py_KNOWN_DIFFERENCE(expat_misplaced_dtd);
        return PyErr_Format(PyExc_ValueError, "a general entity has no parameter entities");
    }
    ExpatParser *self =
        wrap(Py_IN_LIBRARY(XML_ExternalEntityParserCreate(parent->expat, args[0].data, args[1].data)),
             parent->intern);
    if (!self)
        return NULL;
    self->parent = (ExpatParser *)Py_NewRef(parent);
    self->is_general_entity = args[0].data;
    self->options = parent->options;
    self->separator = parent->separator;
    for (ExpatEvent event = 0; event < EVENT_COUNT; event++) {
        if (parent->handlers[event])
            ExpatParser_SetHandler(self, event, parent->handlers[event]);
    }
    return (PyObject *)self;
}

/* Later releases of Expat refuse more: entities that expand very far, and malformed UTF-8 or UTF-16 in a
 * name. */
static bool depends_on_release(const ExpatParser *self, enum XML_Error code) {
    int at = 0, size = 0;
    const char *input = code == XML_ERROR_INVALID_TOKEN ? XML_GetInputContext(self->expat, &at, &size) : NULL;
    for (int end = Py_MIN(at + 2, size); input && at < end; at++) {
        if ((unsigned char)input[at] >= 0xc0 && (unsigned char)input[at] <= 0xf4)
            return true;
    }
    return code > EXPAT_LAST_OLD_ERROR;
}

static int set_number(PyObject *error, PyObject *name, long number) {
    Py_AUTO PyObject *value = PyInt_FromLong(number);
    return value ? PyObject_SetAttr(error, name, value) : -1;
}

static int raise_error(const ExpatParser *self, enum XML_Error code) {
    int line = (int)XML_GetCurrentLineNumber(self->expat),
        column = (int)XML_GetCurrentColumnNumber(self->expat);
    if (depends_on_release(self, code))
        Expat_FlagRelease();
    Py_AUTO PyObject *message =
        PyString_FromFormat("%.200s: line %i, column %i", XML_ErrorString(code), line, column);
    Py_AUTO PyObject *error = message ? PyObject_Call(expat_error, PY_ARGS(message)) : NULL;
    if (error && set_number(error, PY_ID(code), code) == 0 && set_number(error, PY_ID(offset), column) == 0 &&
        set_number(error, PY_ID(lineno), line) == 0)
        PyErr_SetObject(expat_error, error);
    return -1;
}

/* Expat cannot be entered twice, and the parser of an entity may work on its parent's declarations. */
static int count_call(ExpatParser *self, int change) {
    int depth = 0;
    for (; self; self = self->parent, depth++)
        self->calls_running += change;
    return depth;
}

static enum XML_Parsing phase_of(const ExpatParser *self) {
    XML_ParsingStatus status = {0};
    XML_GetParsingStatus(self->expat, &status);
    return status.parsing;
}

static int feed(ExpatParser *self, const char *data, int size, bool is_final) {
    if (self->calls_running) {
        Py_KNOWN_DIFFERENCE(expat_reentered);
        return PyErr_Fail(PyExc_RuntimeError, "the parser is already parsing");
    }
    /* Only later releases of Expat would repeat an earlier error. */
    if (size == 0 && !is_final && phase_of(self) == XML_PARSING)
        return 0;
    /* An unfinished token is scanned again. */
    self->bytes_fed += size;
    long unread = self->bytes_fed - Py_MAX(XML_GetCurrentByteIndex(self->expat), 0);
    if (Py_CheckStack() < 0 || Py_Charge(size / 2 + Py_MAX(unread, 0) / 16) < 0)
        return -1;
    Py_ChargeLater(count_call(self, 1));
    enum XML_Status status = Py_IN_LIBRARY(XML_Parse(self->expat, data, size, is_final));
    count_call(self, -1);
    return PyErr_Occurred()             ? -1
           : status == XML_STATUS_ERROR ? raise_error(self, XML_GetErrorCode(self->expat))
                                        : 0;
}

static PyObject *conclude(ExpatParser *self) {
    return ExpatParser_Flush(self) < 0 ? NULL : PyInt_FromLong(XML_STATUS_OK);
}

static PyObject *parser_parse(PyObject *self, const PyArg *args) {
    const char *data = args[0].data;
    Py_ssize_t size = args[0].size;
    for (; size > LARGEST_CHUNK; data += LARGEST_CHUNK, size -= LARGEST_CHUNK) {
        if (feed(PARSER(self), data, LARGEST_CHUNK, false) < 0)
            return NULL;
    }
    return feed(PARSER(self), data, (int)size, args[1].i) < 0 ? NULL : conclude(PARSER(self));
}

/* Nothing is read for a parser that has finished. */
static PyObject *read_chunk(const ExpatParser *self, PyObject *read) {
    if (phase_of(self) == XML_FINISHED)
        return PyString_FromString("");
    Py_AUTO PyObject *size = PyInt_FromLong(FILE_CHUNK);
    Py_AUTO PyObject *chunk = size ? PyObject_Call(read, PY_ARGS(size)) : NULL;
    if (chunk && !PyString_Check(chunk))
        return PyErr_Format(PyExc_TypeError, "read() did not return a string object (type=%.400s)",
                            Py_TYPE_NAME(chunk));
    if (chunk && Py_SIZE(chunk) > FILE_CHUNK) {
        Py_KNOWN_DIFFERENCE(expat_long_read);
        return PyErr_Format(PyExc_ValueError,
                            "read() returned too much data: %i bytes requested, %zd returned", FILE_CHUNK,
                            Py_SIZE(chunk));
    }
    return take(chunk);
}

static PyObject *parser_parse_file(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *read = PyObject_GetAttr(args[0].o, PY_ID(read));
    if (!read)
        return PyErr_Ignore() < 0 ? NULL
                                  : PyErr_Format(PyExc_TypeError, "argument must have 'read' attribute");
    PARSER(self)->has_read_file |= !XML_GetErrorCode(PARSER(self)->expat);
    for (bool is_final = false; !is_final;) {
        Py_AUTO PyObject *chunk = read_chunk(PARSER(self), read);
        is_final = chunk && Py_SIZE(chunk) == 0;
        if (!chunk || feed(PARSER(self), PyString_AS_STRING(chunk), (int)Py_SIZE(chunk), is_final) < 0)
            return NULL;
    }
    return conclude(PARSER(self));
}

static PyObject *parser_set_base(PyObject *self, const PyArg *args) {
    if (PARSER(self)->calls_running && PARSER(self)->text.size && PARSER(self)->handlers[EVENT_SkippedEntity])
        Py_KNOWN_DIFFERENCE(expat_skipped_name);
    return Py_IN_LIBRARY(XML_SetBase(PARSER(self)->expat, args[0].data)) ? Py_NewRef(Py_None)
                                                                         : PyErr_NoMemory();
}

static PyObject *parser_get_base(PyObject *self, const PyArg *args) {
    return Py_BuildValue("s", XML_GetBase(PARSER(self)->expat));
}

static PyObject *parser_get_input_context(PyObject *self, const PyArg *args) {
    int offset = 0, size = 0;
    const char *input =
        PARSER(self)->in_handler ? XML_GetInputContext(PARSER(self)->expat, &offset, &size) : NULL;
    return input ? PyString_FromStringAndSize(input + offset, size - offset) : Py_NewRef(Py_None);
}

static PyObject *parser_set_parameter_entities(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(XML_SetParamEntityParsing(PARSER(self)->expat, (int)args[0].i));
}

static PyObject *parser_use_foreign_dtd(PyObject *self, const PyArg *args) {
    enum XML_Error code = XML_UseForeignDTD(PARSER(self)->expat, args[0].i != 0);
    return Py_NoneUnlessFailed(code == XML_ERROR_NONE ? 0 : raise_error(PARSER(self), code));
}

static void parser_traverse(PyObject *op, visitproc visit, void *arg) {
    for (ExpatEvent event = 0; event < EVENT_COUNT; event++)
        Py_VISIT(PARSER(op)->handlers[event]);
    Py_VISIT(PARSER(op)->intern);
    Py_VISIT(PARSER(op)->parent);
}

/* The parent must outlive it. Parents alone make no cycle. */
static void parser_clear(PyObject *op) {
    for (ExpatEvent event = 0; event < EVENT_COUNT; event++)
        Py_CLEAR(PARSER(op)->handlers[event]);
    Py_CLEAR(PARSER(op)->intern);
}

static void parser_dealloc(PyObject *op) {
    XML_ParserFree(PARSER(op)->expat);
    PyBuilder_Discard(&PARSER(op)->text);
    parser_clear(op);
    Py_CLEAR(PARSER(op)->parent);
    PyObject_Free(op);
}

static PyMethodDef parser_methods[] = {
    {"Parse", parser_parse, PY_PARSE, "(document: readonly, isfinal: int = 0) -> int"},
    {"ParseFile", parser_parse_file, PY_FIXED, "(file: any) -> int"},
    {"SetBase", parser_set_base, PY_PARSE, "(base: cstr) -> None"},
    {"GetBase", parser_get_base, PY_FIXED, "() -> any"},
    {"GetInputContext", parser_get_input_context, PY_FIXED, "() -> any"},
    {"ExternalEntityParserCreate", parser_for_entity, PY_PARSE,
     "(context: cstr|None, encoding: cstr = _) -> self"},
    {"SetParamEntityParsing", parser_set_parameter_entities, PY_PARSE, "?(flag: int) -> int"},
    {"UseForeignDTD", parser_use_foreign_dtd, PY_PARSE, "(flag: truth = 1) -> None"},
    {0},
};

PY_TYPE(ExpatParser_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "pyexpat.xmlparser",
    .tp_doc = "Parses XML, and calls a handler for each part.",
    .tp_basicsize = sizeof(ExpatParser),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_dealloc = parser_dealloc,
    .tp_traverse = parser_traverse,
    .tp_clear = parser_clear,
    .tp_getattro = PyObject_GetOwnAttr,
    .tp_setattro = ExpatParser_SetAttr,
    .tp_methods = parser_methods,
    .tp_getset = expat_attributes,
};
