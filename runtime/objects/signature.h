/* The parsed form of a native function's signature, for the binder and the program generator. */
#pragma once

#include "runtime/objects/native.h"

/* X(enumerator, spelling). The hints come last, from PY_KIND_ANY on. */
#define PY_PARAMETER_KINDS(X)                                                                                \
    X(BYTE, "byte")                                                                                          \
    X(SHORT, "short")                                                                                        \
    X(INT, "int")                                                                                            \
    X(LONG, "long")                                                                                          \
    X(SSIZE, "ssize")                                                                                        \
    X(MASK, "mask")                                                                                          \
    X(BOUND, "bound")                                                                                        \
    X(INDEX, "index")                                                                                        \
    X(TRUTH, "truth")                                                                                        \
    X(CHAR, "char")                                                                                          \
    X(DOUBLE, "double")                                                                                      \
    X(CSTR, "cstr")                                                                                          \
    X(PATH, "path")                                                                                          \
    X(BYTES, "bytes")                                                                                        \
    X(READONLY, "readonly")                                                                                  \
    X(CHARS, "chars")                                                                                        \
    X(WRITABLE, "writable")                                                                                  \
    X(INSTANCE, "!")                                                                                         \
    X(ANY, "any")                                                                                            \
    X(INTEGER, "integer")                                                                                    \
    X(NUMBER, "number")                                                                                      \
    X(REAL, "real")                                                                                          \
    X(TEXT, "text")                                                                                          \
    X(ITERABLE, "iterable")                                                                                  \
    X(SEQUENCE, "sequence")                                                                                  \
    X(MAPPING, "mapping")                                                                                    \
    X(CALLABLE, "callable")                                                                                  \
    X(CLASS, "class")                                                                                        \
    X(NAME, "name") X(FORMAT, "format") X(ENCODING, "encoding") X(ERRORS, "errors") X(SELF, "self")

#define PY_KIND_ENUMERATOR(name, spelling) PY_KIND_##name,
typedef enum { PY_PARAMETER_KINDS(PY_KIND_ENUMERATOR) } PyParameterKind;
#undef PY_KIND_ENUMERATOR

enum { PY_MAX_PARAMETERS = 16, PY_PLAIN_PARAMETERS = 4, PY_BARE_PARAMETERS = 2 };

typedef struct {
    const char *name;
    PyParameterKind kind;
    bool or_none;
    PyTypeObject *type;     /* for PY_KIND_INSTANCE */
    const char *type_words; /* what an error calls that type */
    PyArg fallback;
} PyParameter;

typedef struct PySignature {
    const char *error_name; /* NULL for the nameless wording */
    const char *result;     /* "any" where none is given */
    int required, count;    /* neither counts the rest parameter, which is parameters[count] */
    bool has_rest;
    /* Bit n is set if n positional arguments and no keyword need only be handed on. */
    uint8_t plain_counts;
    /* The same, but only if there are at most PY_BARE_PARAMETERS, with no rest and no default but zero. */
    uint8_t bare_counts;
    uint32_t feedback_site;
    PyParameter parameters[];
} PySignature;

/* Parses it only once. */
const PySignature *PySignature_Parse(PyMethodDef *def);

/* A malformed signature is fatal. No engine may see whether an earlier run has parsed it. */
static inline const PySignature *PySignature_Of(PyMethodDef *def) {
    return !PY_IS_CHECKED && def->ml_parsed ? def->ml_parsed : PySignature_Parse(def);
}

/* The kind with this spelling. An unknown one is fatal. */
PyParameterKind PyParameterKind_Named(const char *spelling);
