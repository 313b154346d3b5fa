/* pyexpat's parser object. parser.c feeds Expat, events.c passes what Expat finds to the program's handlers,
 * and attributes.c sets those and the options.
 *
 * Expat cannot unwind. So an exception stops the parser and drops all handlers, and is found when Expat
 * returns. A failed allocation inside Expat is found in the same way. */
#pragma once

#include "runtime/objects/native.h"
#include "runtime/objects/str.h"

#define XML_DTD /* which declares the limits on the expansion of entities */
#include <expat.h>

/* Expat 2.9 deprecates several functions for 64-bit ones, which earlier releases lack. On x86-64 the old ones
 * are as wide. */
#pragma clang diagnostic ignored "-Wdeprecated-declarations"

/* X(name, suffix): together they name an attribute, and the function XML_Set... that serves it. */
// clang-format off
#define EXPAT_EVENTS(X)                                                                                      \
    X(StartElement, Handler) X(EndElement, Handler) X(ProcessingInstruction, Handler)                        \
    X(CharacterData, Handler) X(UnparsedEntityDecl, Handler) X(NotationDecl, Handler)                        \
    X(StartNamespaceDecl, Handler) X(EndNamespaceDecl, Handler) X(Comment, Handler)                          \
    X(StartCdataSection, Handler) X(EndCdataSection, Handler) X(Default, Handler)                            \
    X(DefaultHandlerExpand, ) X(NotStandalone, Handler) X(ExternalEntityRef, Handler)                        \
    X(StartDoctypeDecl, Handler) X(EndDoctypeDecl, Handler) X(EntityDecl, Handler) X(XmlDecl, Handler)       \
    X(ElementDecl, Handler) X(AttlistDecl, Handler) X(SkippedEntity, Handler)
// clang-format on

#define EXPAT_ENUMERATOR(name, suffix) EVENT_##name,
typedef enum { EXPAT_EVENTS(EXPAT_ENUMERATOR) EVENT_COUNT } ExpatEvent;

/* Later releases of Expat refuse a namespace that holds the separator, such as ElementTree's "}". So it is
 * given this one, which no document can hold, and the program's is put in afterwards. */
enum { EXPAT_SEPARATOR = '\1' };

/* The parser of an external entity starts with those of its parent. */
typedef struct {
    bool returns_unicode, ordered_attributes, specified_attributes, namespace_prefixes, buffer_text;
    int buffer_size;
} ExpatOptions;

typedef struct ExpatParser {
    PyObject_HEAD
    XML_Parser expat;
    struct ExpatParser *parent; /* of an external entity's parser, which uses its memory; or NULL */
    PyObject *handlers[EVENT_COUNT];
    PyObject *intern; /* a dict of the names seen, or NULL */
    ExpatOptions options;
    PyBuilder text; /* character data that buffer_text holds back */
    long bytes_fed;
    int calls_running; /* of Expat, for this parser or for a descendant */
    bool is_general_entity, in_handler, has_read_file, has_had_doctype_handler, has_started_doctype;
    char separator; /* between a namespace and a name, or NUL */
} ExpatParser;

extern PyTypeObject ExpatParser_Type;
extern PyObject *expat_error;
extern const PyGetSetDef expat_attributes[];

/* CPython carries Expat 2.2, whose errors end here. Flag what that release does otherwise. */
#define EXPAT_LAST_OLD_ERROR XML_ERROR_INVALID_ARGUMENT
void Expat_FlagRelease(void);

/* `encoding`, `separator` and `intern` may be NULL. */
PyObject *ExpatParser_New(const char *encoding, const char *separator, PyObject *intern);
int ExpatParser_SetAttr(PyObject *self, PyObject *name, PyObject *value);

/* `handler` may be NULL. */
void ExpatParser_SetHandler(ExpatParser *self, ExpatEvent event, PyObject *handler);
/* Hands over the text that was held back. */
int ExpatParser_Flush(ExpatParser *self);
/* Expat's handler for encodings that it does not know. */
int Expat_DescribeEncoding(void *context, const char *name, XML_Encoding *description);

/* A str or a unicode of Expat's UTF-8, or None for NULL. A negative size stands for all up to a NUL. */
PyObject *ExpatParser_Text(const ExpatParser *self, const char *text, Py_ssize_t size);
/* The same, by way of `intern`. */
PyObject *ExpatParser_Name(const ExpatParser *self, const char *name);
/* The same for an element or an attribute, which may have a namespace. */
PyObject *ExpatParser_QualifiedName(const ExpatParser *self, const char *name);
/* A dict or a flat list of an element's attributes. */
PyObject *ExpatParser_Attributes(const ExpatParser *self, const char *const *pairs);
/* Nested tuples of an element's content model. */
PyObject *ExpatParser_Model(const ExpatParser *self, const XML_Content *model);
