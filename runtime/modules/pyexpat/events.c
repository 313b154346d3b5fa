/* Expat's callbacks, each of which calls the program's handler for that event. */
#include "runtime/core/lifecycle.h"
#include "runtime/modules/foreign.h"
#include "runtime/modules/pyexpat/parser.h"
#include "runtime/modules/pyexpat/pyexpat.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/eval.h"

#include <string.h>

/* One argument of a handler, as Expat gives it. Lists of them end with {0}. */
typedef struct {
    enum { END, NAME, QUALIFIED_NAME, TEXT, NUMBER, ATTRIBUTES, MODEL } kind;
    const void *data;
    int number; /* for TEXT its size, or -1 */
} Argument;

#define ARGUMENTS(...) ((const Argument[]){__VA_ARGS__, {END}})
#define NO_ARGUMENTS (&(const Argument){END})

enum { MOST_ARGUMENTS = 7 };

/* Whether a native handler has. Only then does CPython put its frame into the traceback. */
static bool has_raised;

PY_HOOK(PY_AT_RESET, forget_handlers) {
    has_raised = false;
}

static void flag_frame(bool is_seen) {
    if (is_seen)
        Py_KNOWN_DIFFERENCE(expat_frames);
}

void PyExpat_ShowTraceback(void) {
    flag_frame(has_raised);
}

static PyObject *convert(const ExpatParser *self, const Argument *argument) {
    switch (argument->kind) {
    case NAME:
        return ExpatParser_Name(self, argument->data);
    case QUALIFIED_NAME:
        return ExpatParser_QualifiedName(self, argument->data);
    case TEXT:
        return ExpatParser_Text(self, argument->data, argument->number);
    case ATTRIBUTES:
        return ExpatParser_Attributes(self, argument->data);
    case MODEL:
        return ExpatParser_Model(self, argument->data);
    default:
        return PyInt_FromLong(argument->number);
    }
}

/* Gives None if there is no handler, which a key of `intern` may have seen to. */
static PyObject *call_handler(ExpatParser *self, ExpatEvent event, const PyArgs *args) {
    Py_AUTO PyObject *handler = Py_XNewRef(self->handlers[event]);
    if (!handler)
        Py_RETURN_NONE;
    flag_frame(PyEval_LendTrace() || PyEval_LendProfile());
    self->in_handler = true;
    PyObject *result = PyObject_Call(handler, args);
    self->in_handler = false;
    has_raised |= !result && !py_thread.raised.traceback;
    return result;
}

static void abort_parsing(ExpatParser *self) {
    Py_Flag(PY_FLAG_RELEASE); /* earlier releases of CPython parse on, with no handlers */
    XML_StopParser(self->expat, XML_FALSE);
    for (ExpatEvent event = 0; event < EVENT_COUNT; event++)
        ExpatParser_SetHandler(self, event, NULL);
}

/* The arguments are made from the right, which is the order in which CPython adds names to `intern`. */
static PyObject *deliver(ExpatParser *self, ExpatEvent event, const Argument *arguments) {
    PyObject *values[MOST_ARGUMENTS];
    int count = 0;
    while (arguments[count].kind != END)
        count++;
    int first = count;
    while (first > 0 && (values[first - 1] = convert(self, &arguments[first - 1])))
        first--;
    PyObject *result =
        first > 0 || Py_Charge(1) < 0 ? NULL : call_handler(self, event, &(PyArgs){values, count});
    while (count > first)
        Py_DECREF(values[--count]);
    if (!result)
        abort_parsing(self);
    return result;
}

static int deliver_text(ExpatParser *self, const char *text, Py_ssize_t size) {
    if (!self->handlers[EVENT_CharacterData])
        return 0;
    Py_AUTO PyObject *result = deliver(self, EVENT_CharacterData, ARGUMENTS({TEXT, text, (int)size}));
    return result ? 0 : -1;
}

int ExpatParser_Flush(ExpatParser *self) {
    int status = self->text.size ? deliver_text(self, self->text.data, self->text.size) : 0;
    self->text.size = 0;
    return status;
}

static int gather_text(ExpatParser *self, const char *text, int size) {
    if (!self->options.buffer_text)
        return deliver_text(self, text, size);
    if (self->text.size + size > self->options.buffer_size) {
        if (ExpatParser_Flush(self) < 0)
            return -1;
        if (!self->handlers[EVENT_CharacterData])
            return 0;
    }
    if (size > self->options.buffer_size || !self->options.buffer_text)
        return deliver_text(self, text, size);
    Py_MarkInitialized(text, size);
    if (PyBuilder_Append(&self->text, text, size) == 0)
        return 0;
    PyBuilder_Discard(&self->text);
    return -1;
}

/* Whether Python code may run. It may not once a handler's answer was no integer, or memory has run out. */
static bool may_call(const ExpatParser *self, ExpatEvent event) {
    if (PyErr_Occurred() && self->handlers[event] && !PyErr_ExceptionMatches(PyExc_MemoryError) &&
        !Py_IsStopped())
        Py_KNOWN_DIFFERENCE(expat_answer_error);
    return !PyErr_Occurred();
}

/* Returns the handler's answer as an integer if `is_question`, and 0 if it gives none. */
static int report(ExpatParser *self, ExpatEvent event, bool is_question, const Argument *arguments) {
    int answer = 0;
    Py_LeaveLibrary();
    if (may_call(self, event) && self->handlers[event] && ExpatParser_Flush(self) == 0) {
        Py_AUTO PyObject *result = deliver(self, event, arguments);
        answer = result && is_question ? (int)PyInt_AsLong(result) : 0;
    }
    Py_EnterLibrary();
    return answer;
}

static void tell(void *self, ExpatEvent event, const Argument *arguments) {
    report(self, event, false, arguments);
}

static void on_CharacterData(void *self, const char *text, int size) {
    Py_LeaveLibrary();
    if (may_call(self, EVENT_CharacterData))
        gather_text(self, text, size);
    Py_EnterLibrary();
}

static void on_StartElement(void *self, const char *name, const char **attributes) {
    tell(self, EVENT_StartElement, ARGUMENTS({QUALIFIED_NAME, name}, {ATTRIBUTES, attributes}));
}

static void on_EndElement(void *self, const char *name) {
    tell(self, EVENT_EndElement, ARGUMENTS({QUALIFIED_NAME, name}));
}

static void on_ProcessingInstruction(void *self, const char *target, const char *data) {
    tell(self, EVENT_ProcessingInstruction, ARGUMENTS({NAME, target}, {TEXT, data, -1}));
}

static void on_UnparsedEntityDecl(void *self, const char *name, const char *base, const char *system_id,
                                  const char *public_id, const char *notation) {
    tell(self, EVENT_UnparsedEntityDecl,
         ARGUMENTS({NAME, name}, {NAME, base}, {NAME, system_id}, {NAME, public_id}, {NAME, notation}));
}

static void on_NotationDecl(void *self, const char *name, const char *base, const char *system_id,
                            const char *public_id) {
    tell(self, EVENT_NotationDecl,
         ARGUMENTS({NAME, name}, {NAME, base}, {NAME, system_id}, {NAME, public_id}));
}

static void on_StartNamespaceDecl(void *self, const char *prefix, const char *uri) {
    tell(self, EVENT_StartNamespaceDecl, ARGUMENTS({NAME, prefix}, {NAME, uri}));
}

static void on_EndNamespaceDecl(void *self, const char *prefix) {
    tell(self, EVENT_EndNamespaceDecl, ARGUMENTS({NAME, prefix}));
}

static void on_Comment(void *self, const char *text) {
    tell(self, EVENT_Comment, ARGUMENTS({TEXT, text, -1}));
}

static void on_StartCdataSection(void *self) {
    tell(self, EVENT_StartCdataSection, NO_ARGUMENTS);
}

static void on_EndCdataSection(void *self) {
    tell(self, EVENT_EndCdataSection, NO_ARGUMENTS);
}

static void on_Default(void *self, const char *text, int size) {
    tell(self, EVENT_Default, ARGUMENTS({TEXT, text, size}));
}

static void on_DefaultHandlerExpand(void *self, const char *text, int size) {
    tell(self, EVENT_DefaultHandlerExpand, ARGUMENTS({TEXT, text, size}));
}

static int on_NotStandalone(void *self) {
    return report(self, EVENT_NotStandalone, true, NO_ARGUMENTS);
}

/* The context lists the prefixes and then the open entities, each in the order of a salted hash table. */
static void flag_order(const char *context) {
    int prefixes = 0, entities = 0;
    Py_MarkStringInitialized(context);
    for (const char *item = context; item; item = strchr(item + 1, '\f')) {
        bool is_prefix = item[1 + strcspn(item + 1, "=\f")] == '=';
        prefixes += is_prefix && *item != '=';
        entities += !is_prefix;
    }
    if (prefixes > 1 || entities > 1)
        Py_KNOWN_DIFFERENCE(expat_context_order);
}

static int on_ExternalEntityRef(XML_Parser expat, const char *context, const char *base,
                                const char *system_id, const char *public_id) {
    if (context && *context)
        flag_order(context);
    return report(XML_GetUserData(expat), EVENT_ExternalEntityRef, true,
                  ARGUMENTS({TEXT, context, -1}, {NAME, base}, {NAME, system_id}, {NAME, public_id}));
}

static void on_StartDoctypeDecl(void *self, const char *name, const char *system_id, const char *public_id,
                                int has_subset) {
    ((ExpatParser *)self)->has_started_doctype = true;
    if (!((ExpatParser *)self)->handlers[EVENT_StartDoctypeDecl] && !PyErr_Occurred())
        Py_KNOWN_DIFFERENCE(expat_doctype_unhandled);
    tell(self, EVENT_StartDoctypeDecl,
         ARGUMENTS({NAME, name}, {NAME, system_id}, {NAME, public_id}, {NUMBER, NULL, has_subset}));
}

static void on_EndDoctypeDecl(void *self) {
    tell(self, EVENT_EndDoctypeDecl, NO_ARGUMENTS);
}

static void on_EntityDecl(void *self, const char *name, int is_parameter, const char *value, int size,
                          const char *base, const char *system_id, const char *public_id,
                          const char *notation) {
    tell(self, EVENT_EntityDecl,
         ARGUMENTS({NAME, name}, {NUMBER, NULL, is_parameter}, {TEXT, value, size}, {NAME, base},
                   {NAME, system_id}, {NAME, public_id}, {NAME, notation}));
}

static void on_XmlDecl(void *self, const char *version, const char *encoding, int standalone) {
    tell(self, EVENT_XmlDecl,
         ARGUMENTS({TEXT, version, -1}, {TEXT, encoding, -1}, {NUMBER, NULL, standalone}));
}

static void on_ElementDecl(void *self, const char *name, XML_Content *model) {
    tell(self, EVENT_ElementDecl, ARGUMENTS({NAME, name}, {MODEL, model}));
    XML_FreeContentModel(((ExpatParser *)self)->expat, model);
}

static void on_AttlistDecl(void *self, const char *element, const char *name, const char *type,
                           const char *fallback, int is_required) {
    tell(self, EVENT_AttlistDecl,
         ARGUMENTS({NAME, element}, {NAME, name}, {TEXT, type, -1}, {TEXT, fallback, -1},
                   {NUMBER, NULL, is_required}));
}

/* Expat has already given the name's memory up, so SetBase() in the handler of held-back text would overwrite
 * it. */
static void on_SkippedEntity(void *self, const char *name, int is_parameter) {
    Py_MarkStringInitialized(name);
    Py_AUTO PyObject *copy = may_call(self, EVENT_SkippedEntity) ? PyString_FromString(name) : NULL;
    if (copy)
        tell(self, EVENT_SkippedEntity,
             ARGUMENTS({NAME, PyString_AS_STRING(copy)}, {NUMBER, NULL, is_parameter}));
}

/* Expat does not look whether its callback is still there between the pieces of a long text, or between the
 * name of a document type and the call that reports it. */
static bool is_counted_on(const ExpatParser *self, ExpatEvent event) {
    if (event == EVENT_StartDoctypeDecl)
        return self->bytes_fed > 0 && self->has_had_doctype_handler && !self->has_started_doctype;
    return self->calls_running &&
           (event == EVENT_CharacterData || event == EVENT_Default || event == EVENT_DefaultHandlerExpand);
}

void ExpatParser_SetHandler(ExpatParser *self, ExpatEvent event, PyObject *handler) {
    bool listens = handler || is_counted_on(self, event);
    self->has_had_doctype_handler |= handler && event == EVENT_StartDoctypeDecl;
    switch (event) {
#define CONNECT(name, suffix)                                                                                \
    case EVENT_##name:                                                                                       \
        XML_Set##name##suffix(self->expat, listens ? on_##name : NULL);                                      \
        break;
        EXPAT_EVENTS(CONNECT)
    case EVENT_COUNT:
        return;
    }
    Py_STEAL_INTO(self->handlers[event], Py_XNewRef(handler));
}
