#include "runtime/parser/grammar.h"

#include "runtime/core/ignore.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/str.h"
#include "runtime/vm/sys.h"

/* The size of the stack of CPython's parser. */
enum { MAX_LEVEL = 1500 };

void parser_fail(Parser *p, PyObject *type, const char *message) {
    if (!p->failed)
        p->scanner.problem = (Problem){type, message};
    p->failed = true;
    p->token.kind = TOKEN_ERROR;
}

PyAst *parser_reject(Parser *p) {
    if (at(p, TOKEN_INDENT) || at(p, TOKEN_DEDENT))
        parser_fail(p, PyExc_IndentationError,
                    at(p, TOKEN_INDENT) ? "unexpected indent" : "unexpected unindent");
    else
        parser_fail(p, PyExc_SyntaxError, "invalid syntax");
    return &p->stand_in;
}

void parser_reach(Parser *p, int level) {
    if (p->failed)
        return;
    if (level > MAX_LEVEL) {
        PySys_WriteRealStderr("s_push: parser stack overflow\n");
        parser_fail(p, PyExc_MemoryError, NULL);
    } else if (Py_CheckStack() < 0) {
        parser_fail(p, NULL, NULL);
    }
}

void parser_advance(Parser *p) {
    if (p->failed)
        return;
    scanner_next(&p->scanner, &p->token);
    p->failed = at(p, TOKEN_ERROR);
}

PyObject *parser_steal_and_lend(Parser *p, PyObject *op) {
    if (PyTree_StealAndLend(p->tree, op))
        return op;
    parser_fail(p, NULL, NULL);
    return PY_STR("");
}

PyObject *parser_lend_name(Parser *p) {
    if (!at(p, TOKEN_NAME)) {
        parser_reject(p);
        return PY_STR("");
    }
    PyObject *name = PyString_FromStringAndSize(p->token.text, p->token.size);
    if (name && PyString_InternInPlace(&name) < 0)
        Py_CLEAR(name);
    name = parser_steal_and_lend(p, name);
    parser_advance(p);
    return name;
}

PyAst *parser_node(Parser *p, PyAstKind kind, Place place) {
    PyAst *node = p->failed ? NULL : PyTree_NewNode(p->tree, kind, place.lineno, place.column);
    if (node)
        return node;
    parser_fail(p, NULL, NULL);
    return &p->stand_in;
}

void parser_gather(Parser *p, void *item) {
    if (p->failed || PyMem_Reserve(p->gathered, p->gathered_capacity, p->gathered_count + 1) < 0)
        parser_fail(p, NULL, NULL);
    else
        p->gathered[p->gathered_count++] = item;
}

/* A list of every `stride`th item from `start` on. */
static PyAstList *copy_gathered(Parser *p, Py_ssize_t start, int stride) {
    Py_ssize_t count = (p->gathered_count - start + stride - 1) / stride;
    PyAstList *list = p->failed ? NULL : PyTree_NewSequence(p->tree, count);
    if (!list) {
        parser_fail(p, NULL, NULL);
        return PyTree_NewSequence(p->tree, 0);
    }
    for (Py_ssize_t i = 0; i < count; i++)
        list->items[i] = p->gathered[start + i * stride];
    return list;
}

void *parser_collect(Parser *p, Py_ssize_t start) {
    PyAstList *list = copy_gathered(p, start, 1);
    p->gathered_count = start;
    return list;
}

void parser_collect_pairs(Parser *p, Py_ssize_t start, void *firsts_variable, void *seconds_variable) {
    *(void **)firsts_variable = copy_gathered(p, start, 2);
    *(void **)seconds_variable = copy_gathered(p, start + 1, 2);
    p->gathered_count = start;
}

PyAstList *parser_list_of(Parser *p, PyAst *item) {
    Py_ssize_t start = p->gathered_count;
    parser_gather(p, item);
    return parser_collect(p, start);
}

void parser_fault(Parser *p, Place place, const char *format, ...) {
    if (p->failed || p->fault.value)
        return;
    va_list arguments;
    va_start(arguments, format);
    p->fault = (Fault){NULL, parser_steal_and_lend(p, PyString_FromFormatV(format, arguments)), place.lineno};
    va_end(arguments);
}

void parser_fault_from_exception(Parser *p, Place place) {
    if (PyErr_IsExhaustion()) {
        parser_fail(p, NULL, NULL);
        return;
    }
    Py_AUTO_ERROR error = PyErr_Fetch();
    PyErr_Normalize(&error);
    if (!PyErr_GivenExceptionMatches(error.type, PyExc_UnicodeError)) {
        p->fault.type = parser_steal_and_lend(p, take(error.type));
        p->fault.value = parser_steal_and_lend(p, Py_NewRef(error.value ? error.value : Py_None));
        return;
    }
    PyObject *reason = parser_steal_and_lend(p, PyObject_Str(error.value));
    parser_fault(p, place, "(unicode error) %.111s", PyString_AS_STRING(reason));
}
