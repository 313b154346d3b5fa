/* The values of number and string tokens. */
#include "runtime/codecs/foreign.h"
#include "runtime/codecs/native.h"
#include "runtime/objects/complex.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/long.h"
#include "runtime/parser/grammar.h"

#include <stdlib.h>
#include <string.h>

static PyObject *number_from_text(const char *text, Py_ssize_t size) {
    int last = text[size - 1] | 0x20;
    if (last == 'l')
        return PyLong_FromString(text, size, 0);
    if (last == 'j')
        return PyComplex_FromDoubles(0, strtod(text, NULL));
    /* The scanner lets a bad octal through before a word such as "else", and CPython reads it as a float. */
    bool bad_octal = text[*text == '-'] == '0' && strpbrk(text, "89");
    if ((bad_octal || strpbrk(text, ".eE")) && !strpbrk(text, "xX"))
        return PyFloat_FromDouble(strtod(text, NULL));
    return PyInt_FromString(text, size, 0);
}

PyObject *lend_number(Parser *p, const Token *token, bool negative) {
    if (token->size == 1 && !negative)
        return parser_steal_and_lend(p, PyInt_FromLong(token->text[0] - '0'));
    Py_AUTO PyObject *text = PyString_FromStringAndSize(NULL, negative + token->size);
    if (!text)
        return parser_steal_and_lend(p, NULL);
    PyString_AS_STRING(text)[0] = '-';
    memcpy(PyString_AS_STRING(text) + negative, token->text, token->size);
    return parser_steal_and_lend(p, number_from_text(PyString_AS_STRING(text), Py_SIZE(text)));
}

typedef struct {
    const char *body;
    Py_ssize_t size;
    bool unicode, raw;
    const char *encoding; /* of the source, if the body is in UTF-8 and must be converted */
} Literal;

/* Appends escapes that stand for a run of UTF-8 beyond ASCII. */
static int escape_run(PyBuilder *out, const Literal *literal, const char *run, Py_ssize_t size) {
    Py_AUTO PyObject *chars = PyUnicode_DecodeUTF8(run, size, NULL);
    if (!chars)
        return -1;
    if (literal->unicode) {
        for (Py_ssize_t i = 0; i < Py_SIZE(chars); i++)
            PyBuilder_AppendFormat(out, "\\U%08x", PyUnicode_AS_UNICODE(chars)[i]);
    } else {
        Py_AUTO PyObject *bytes = PyCodec_EncodeSource(chars, literal->encoding, NULL);
        if (!bytes)
            return -1;
        for (Py_ssize_t i = 0; i < Py_SIZE(bytes); i++)
            PyBuilder_AppendFormat(out, "\\x%02x", (unsigned char)PyString_AS_STRING(bytes)[i]);
    }
    return out->failed ? -1 : 0;
}

/* The body in ASCII alone. The positions in CPython's errors count in this form. */
static PyObject *escape_body(const Literal *literal) {
    Py_AUTO_BUILDER out = {0};
    for (const char *at = literal->body, *end = at + literal->size; at < end;) {
        if (*at == '\\') {
            PyBuilder_AppendChar(&out, *at++);
            if (*at & 0x80)
                PyBuilder_AppendText(&out, literal->unicode ? "u005c" : "\\");
        }
        const char *run = at;
        while (at < end && *at & 0x80)
            at++;
        if ((at > run ? escape_run(&out, literal, run, at - run) : PyBuilder_AppendChar(&out, *at++)) < 0)
            return NULL;
    }
    return PyBuilder_Finish(&out);
}

/* A character that had to be decoded is not the shared, interned one, and marshal shows that. */
static PyObject *unshare_stealing(PyObject *decoded) {
    if (!decoded || !PyString_CheckExact(decoded) || Py_SIZE(decoded) != 1)
        return decoded;
    Py_AUTO PyObject *shared = decoded;
    PyObject *copy = PyString_FromStringAndSize(NULL, 1);
    if (copy)
        PyString_AS_STRING(copy)[0] = PyString_AS_STRING(shared)[0];
    return copy;
}

static PyObject *decode_literal(Literal literal) {
    if (!literal.unicode && (literal.raw || !memchr(literal.body, '\\', literal.size))) {
        if (!literal.encoding)
            return PyString_FromStringAndSize(literal.body, literal.size);
        Py_AUTO PyObject *chars = PyUnicode_DecodeUTF8(literal.body, literal.size, NULL);
        return chars ? unshare_stealing(PyCodec_EncodeSource(chars, literal.encoding, NULL)) : NULL;
    }
    Py_AUTO PyObject *escaped = NULL;
    if (literal.encoding) {
        if (!(escaped = escape_body(&literal)))
            return NULL;
        literal.body = PyString_AS_STRING(escaped);
        literal.size = Py_SIZE(escaped);
    }
    if (!literal.unicode)
        return unshare_stealing(PyString_DecodeEscape(literal.body, literal.size, NULL));
    const PyNativeCodec *codec = literal.raw ? &py_raw_unicode_escape : &py_unicode_escape;
    return PyNativeCodec_Decode(codec, literal.body, literal.size, NULL);
}

static PyObject *string_value(Parser *p) {
    const char *text = p->token.text, *end = text + p->token.size;
    int prefix = *text | 0x20;
    Literal literal = {.unicode =
                           prefix == 'u' || (prefix != 'b' && p->scanner.flags & PyCF_UNICODE_LITERALS)};
    p->made_plain_string |= !literal.unicode && prefix != 'b';
    text += prefix == 'u' || prefix == 'b';
    literal.raw = (*text | 0x20) == 'r';
    text += literal.raw;
    int quotes = end - text >= 6 && text[1] == text[0] && text[2] == text[0] ? 3 : 1;
    literal.body = text + quotes;
    literal.size = end - text - 2 * quotes;

    const Reader *reader = &p->scanner.reader;
    if (reader_recoded(reader))
        literal.encoding = PyString_AS_STRING(reader->encoding);
    else if (literal.unicode &&
             (reader->encoding == PY_STR("utf-8") || p->scanner.flags & PyCF_SOURCE_IS_UTF8))
        literal.encoding = "utf-8";
    return p->fault.value ? Py_NewRef(PY_STR("")) : decode_literal(literal);
}

/* Adjacent literals, joined as bytes until the first unicode one. */
typedef struct {
    PyBuilder builder;
    bool unicode;
} Joined;

static int append_as_unicode(Joined *joined, PyObject *piece) {
    Py_AUTO PyObject *chars = piece ? PyUnicode_FromObject(piece) : NULL;
    return chars ? PyUnicodeBuilder_Append(&joined->builder, PyUnicode_AS_UNICODE(chars), Py_SIZE(chars))
                 : -1;
}

static int join_piece(Joined *joined, PyObject *piece) {
    if (!joined->unicode) {
        if (PyString_Check(piece))
            return PyBuilder_Append(&joined->builder, PyString_AS_STRING(piece), Py_SIZE(piece));
        joined->unicode = true;
        Py_AUTO PyObject *before = PyBuilder_Finish(&joined->builder);
        if (append_as_unicode(joined, before) < 0)
            return -1;
    }
    return append_as_unicode(joined, piece);
}

PyAst *parse_strings(Parser *p) {
    Place place = p->token.place;
    Joined joined = {0};
    for (bool first = true; at(p, TOKEN_STRING); first = false) {
        Py_AUTO PyObject *piece = string_value(p);
        if (!piece)
            parser_fault_from_exception(p, place);
        parser_advance(p);
        if (piece && first && !at(p, TOKEN_STRING))
            return NODE(p, Str, place, parser_steal_and_lend(p, take(piece)));
        if (piece && !p->failed && !p->fault.value && join_piece(&joined, piece) < 0)
            parser_fault_from_exception(p, place);
    }
    Py_AUTO_BUILDER whole = joined.builder;
    if (p->failed)
        return &p->stand_in;
    return NODE(p, Str, place,
                parser_steal_and_lend(p, joined.unicode ? PyUnicodeBuilder_Finish(&whole)
                                                        : PyBuilder_Finish(&whole)));
}
