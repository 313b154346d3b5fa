/* The three start rules, and raising the verdict on bad source. */
#include "runtime/core/ignore.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/str.h"
#include "runtime/parser/grammar.h"

/* The start rule is at level 1. None of them looks past its last token. */
static PyAst *parse_module(Parser *p) {
    while (!at(p, TOKEN_END) && !p->failed)
        if (!accept(p, TOKEN_NEWLINE))
            gather_statement(p, 2);
    return NODE(p, Module, (Place){0}, parser_collect(p, 0));
}

static PyAst *parse_expression(Parser *p) {
    PyAst *body = parse_testlist(p, 2);
    while (at(p, TOKEN_NEWLINE))
        parser_advance(p);
    return at(p, TOKEN_END) ? NODE(p, Expression, (Place){0}, body) : parser_reject(p);
}

static PyAst *parse_interactive(Parser *p) {
    PyAst *only =
        at(p, TOKEN_NEWLINE) ? parser_node(p, AST_Pass, (Place){0}) : parse_compound_statement(p, 2);
    if (only)
        parser_gather(p, only);
    else
        gather_simple_statements(p, 2);
    return at(p, TOKEN_NEWLINE) ? NODE(p, Interactive, (Place){0}, parser_collect(p, 0)) : parser_reject(p);
}

/* Why the source could not be decoded, from the raised exception. NULL if that must pass as it is. */
static PyObject *decoding_message(void) {
    if (PyErr_IsExhaustion())
        return NULL;
    Py_AUTO_ERROR error = PyErr_Fetch();
    return error.value ? PyObject_Str(error.value) : PyString_FromString("unknown decode error");
}

static int raise_problem(const Scanner *scanner) {
    const Reader *reader = &scanner->reader;
    Problem problem = scanner->problem;
    if (reader->state == READER_WAITS)
        return PyErr_Occurred() ? -1 : PY_PARSE_INCOMPLETE;
    if (reader->state != READER_FAILED && PyErr_Occurred())
        return -1;
    /* Whatever the parser refuses at the very end of a source of one line gets this message. */
    if (reader->state == READER_AT_END && reader->lineno <= 1 && !scanner->refused_token) {
        if (reader->source->origin == PY_FROM_PROMPT)
            return PY_PARSE_INCOMPLETE;
        problem = (Problem){PyExc_SyntaxError, "unexpected EOF while parsing"};
    }
    if (problem.type == PyExc_MemoryError)
        return PyErr_NoMemory(), -1;
    Py_AUTO PyObject *message =
        PyPerturb_MessageStealing(problem.type ? PyString_FromString(problem.message) : decoding_message());
    Py_ssize_t offset;
    Py_AUTO PyObject *text = message ? reader_error_text(reader, scanner->cursor, &offset) : NULL;
    if (!text)
        return -1;
    Py_AUTO PyObject *value =
        Py_BuildValue("O(silO)", message, reader->source->filename, reader->lineno, offset, text);
    if (value && Py_IsPerturbed(PY_FLAG_WORDING))
        Py_STEAL_INTO(value, Py_BuildValue("O(siOO)", message, reader->source->filename, reader->lineno,
                                           Py_None, Py_None));
    if (value)
        PyErr_SetObject(problem.type ? problem.type : PyExc_SyntaxError, value);
    return -1;
}

static int raise_fault(const PyTree *tree, Fault fault) {
    if (!fault.type)
        return PyTree_SyntaxError(tree, fault.lineno, "%s", PyString_AS_STRING(fault.value));
    PyErr_SetObject(fault.type, fault.value);
    return -1;
}

static void parser_close(Parser *p) {
    reader_close(&p->scanner.reader);
    PyMem_Free(p->gathered);
}

static int parse(const PySource *source, int *flags, PyTree *tree, bool again) {
    static PyAst *(*const start_rules[])(Parser *) = {[PY_MODE_EXEC] = parse_module,
                                                      [PY_MODE_EVAL] = parse_expression,
                                                      [PY_MODE_SINGLE] = parse_interactive};
    *tree = (PyTree){.filename = source->filename};
    if (source->origin == PY_FROM_FILE) {
        tree->file_text = source->bytes;
        tree->file_size = source->size;
    }
    __attribute__((cleanup(parser_close))) Parser p = {.tree = tree, .stand_in.kind = AST_Pass};
    if (scanner_open(&p.scanner, source, *flags) < 0) {
        p.scanner.reader.state = READER_FAILED;
        return raise_problem(&p.scanner);
    }
    p.scanner.warns_of_tabs &= !again;
    if (p.scanner.reader.encoding && (*flags & PyCF_SOURCE_IS_UTF8))
        parser_fault(&p, (Place){0}, "encoding declaration in Unicode string");
    parser_advance(&p);
    PyAst *root = start_rules[source->mode](&p);
    if (p.failed)
        return raise_problem(&p.scanner);
    /* unicode_literals also changes the literals before it. */
    if (p.made_plain_string && (p.scanner.flags & PyCF_UNICODE_LITERALS)) {
        PyTree_Release(tree);
        *flags |= PyCF_UNICODE_LITERALS;
        return parse(source, flags, tree, true);
    }
    *flags = p.scanner.flags;
    if (p.fault.value)
        return raise_fault(tree, p.fault);
    tree->root = root;
    return 0;
}

int PyParser_Parse(const PySource *source, int *flags, PyTree *tree) {
    return parse(source, flags, tree, false);
}
