/* From source bytes to a syntax tree, with CPython's verdict on bad source. Needs no open interpreter.
 *
 *     Py_AUTO_TREE tree = {0};
 *     PySource source = {bytes, size, "<string>", PY_MODE_EXEC, PY_FROM_STRING};
 *     if (PyParser_Parse(&source, &flags, &tree) < 0) ...
 */
#pragma once

#include "runtime/parser/ast.h"

/* The flags of compile(). */
enum {
    PyCF_SOURCE_IS_UTF8 = 0x100, /* the source was a unicode object, and is given in UTF-8 */
    PyCF_DONT_IMPLY_DEDENT = 0x200,
    PyCF_ONLY_AST = 0x400,
    PyCF_MASK_OBSOLETE = 0x10,
    /* Each equals the CO_FUTURE_ flag of the same name. */
    PyCF_DIVISION = 0x2000,
    PyCF_ABSOLUTE_IMPORT = 0x4000,
    PyCF_WITH_STATEMENT = 0x8000,
    PyCF_PRINT_FUNCTION = 0x10000,
    PyCF_UNICODE_LITERALS = 0x20000,
    PyCF_MASK = 0x3e000,
};

typedef enum { PY_MODE_EXEC, PY_MODE_EVAL, PY_MODE_SINGLE } PyParseMode;

typedef enum {
    PY_FROM_STRING, /* as compile() reads it. It ends at a NUL, which compile() and exec refuse beforehand */
    PY_FROM_FILE,   /* as a script or a module is read: bytes beyond ASCII need a coding line */
    PY_FROM_PROMPT, /* the lines typed so far for one statement */
} PySourceOrigin;

typedef struct {
    const char *bytes; /* need not end with a NUL; must outlive the tree, as must the file name */
    Py_ssize_t size;
    const char *filename;
    PyParseMode mode;
    PySourceOrigin origin;
    /* For PY_FROM_PROMPT: */
    bool at_end;          /* the input has ended, so no more lines will come */
    const char *encoding; /* the terminal's, or NULL */
} PySource;

enum { PY_PARSE_INCOMPLETE = 1 };

/* Fills in an empty tree and returns 0, or raises and returns -1. From the prompt it may also return
 * PY_PARSE_INCOMPLETE: call again, with a fresh tree, once one more line is added. `flags` gains the features
 * that change how source is read; PyFuture_Find has the last word on the rest. */
int PyParser_Parse(const PySource *source, int *flags, PyTree *tree);

typedef struct {
    int features; /* PyCF_MASK bits */
    int lineno; /* of the last leading `from __future__` statement, or -1; one on a later line is an error */
} PyFuture;

/* Reads the `from __future__` statements that open the tree, and refuses bad ones. Compiling starts with it.
 */
int PyFuture_Find(const PyTree *tree, PyFuture *future);

/* Both raise SyntaxError at a line of the tree's file, and return -1. The first has the place in `args` too,
 * as errors of code generation do; the second only in attributes, as errors about scopes do. */
int PyTree_SyntaxError(const PyTree *tree, int lineno, const char *format, ...) PY_PRINTF(3, 4);
int PyTree_ScopeError(const PyTree *tree, int lineno, const char *format, ...) PY_PRINTF(3, 4);
