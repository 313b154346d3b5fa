#include "runtime/parser/reader.h"

#include "runtime/codecs/codecs.h"
#include "runtime/codecs/foreign.h"
#include "runtime/core/ignore.h"
#include "runtime/core/memory.h"
#include "runtime/objects/exceptions.h"

#include <ctype.h>
#include <string.h>

/* Room for the line ends that reading may add, and a NUL. */
enum { SPARE = 4 };

static int load_text(Reader *reader, const char *bytes, Py_ssize_t size) {
    char *out = reader->text = reader->unread = PyMem_Malloc(size + SPARE);
    if (!out)
        return -1;
    for (Py_ssize_t i = 0; i < size; i++) {
        *out++ = bytes[i] == '\r' ? '\n' : bytes[i];
        i += bytes[i] == '\r' && i + 1 < size && bytes[i + 1] == '\n';
    }
    memset(out, 0, SPARE);
    reader->end = out;
    return 0;
}

/* Whether `name` is `wanted`, alone or before a dash, in any case and with "_" for "-". */
static bool names_variant(const char *name, const char *wanted) {
    for (; *wanted; name++, wanted++)
        if ((*name == '_' ? '-' : tolower((unsigned char)*name)) != *wanted)
            return false;
    return !*name || *name == '-' || *name == '_';
}

static PyObject *normal_name(const char *bytes, Py_ssize_t size) {
    Py_AUTO PyObject *name = PyString_FromStringAndSize(bytes, size);
    if (!name)
        return NULL;
    const char *text = PyString_AS_STRING(name);
    if (names_variant(text, "utf-8"))
        return Py_NewRef(PY_STR("utf-8"));
    if (names_variant(text, "latin-1") || names_variant(text, "iso-8859-1") ||
        names_variant(text, "iso-latin-1"))
        return Py_NewRef(PY_STR("iso-8859-1"));
    return take(name);
}

/* The encoding that a comment declares, or NULL. */
static PyObject *declared_in(const char *comment, const char *end) {
    for (const char *at = comment; (at = memmem(at, end - at, "coding", 6));) {
        at += 6;
        if (*at != ':' && *at != '=')
            continue;
        const char *name = at + 1 + strspn(at + 1, " \t"), *stop = name;
        while (isalnum((unsigned char)*stop) || *stop == '-' || *stop == '_' || *stop == '.')
            stop++;
        if (stop > name)
            return normal_name(name, stop - name);
    }
    return NULL;
}

/* Looks in the first two lines, but not past code. `rest` is where the declaring line ends. */
static PyObject *find_declaration(Reader *reader, int *lineno, char **rest) {
    char *line = reader->unread;
    for (*lineno = 1; *lineno <= 2; ++*lineno, line = *rest) {
        char *newline = memchr(line, '\n', reader->end - line);
        if (!newline && reader->source->origin == PY_FROM_STRING)
            break;
        *rest = newline ? newline + 1 : reader->end;
        line += strspn(line, " \t\f");
        if (*line != '#' && *line != '\n' && *line)
            break;
        PyObject *name = declared_in(line, line + strnlen(line, *rest - line));
        if (name || PyErr_Occurred())
            return name;
    }
    return NULL;
}

bool reader_recoded(const Reader *reader) {
    return reader->encoding && reader->encoding != PY_STR("utf-8") &&
           reader->encoding != PY_STR("iso-8859-1");
}

/* Puts the UTF-8 form of `bytes` after the first `kept` bytes of the text, in place of the rest. */
static int recode(Reader *reader, Py_ssize_t kept, const char *bytes, const char *end, const char *encoding) {
    bool is_file = reader->source->origin == PY_FROM_FILE;
    Py_AUTO PyObject *decoded = PyCodec_DecodeSource(bytes, end - bytes, encoding, is_file);
    Py_AUTO PyObject *utf8 = decoded ? PyUnicode_AsUTF8String(decoded) : NULL;
    char *text = utf8 ? PyMem_Calloc(1, kept + Py_SIZE(utf8) + SPARE) : NULL;
    if (!text)
        return -1;
    char *out = mempcpy(text, reader->unread, kept);
    for (const char *at = PyString_AS_STRING(utf8), *stop = at + Py_SIZE(utf8); at < stop && (*at || is_file);
         at++)
        if (!is_file || at[0] != '\r' || at[1] != '\n')
            *out++ = *at;
    if (is_file && out > text && out[-1] == '\r')
        out[-1] = '\n';
    PyMem_Free(reader->text);
    reader->text = reader->unread = text;
    reader->end = out;
    return 0;
}

/* Keeps the raised exception for when a file's line is reached. */
static int fail_at_line(Reader *reader, int lineno) {
    if (reader->source->origin != PY_FROM_FILE || PyErr_IsExhaustion())
        return -1;
    reader->failure = PyErr_Fetch();
    reader->failure_line = lineno;
    return 0;
}

/* CPython decodes a file in chunks of this size, unless a line is longer. */
enum { CHUNK = 72 };

/* Makes the error's positions count from its chunk, or from itself if it is past the chunk's first line.
 * Gives where the chunk starts. */
static Py_ssize_t count_from_chunk(PyUnicodeErrorObject *error) {
    PyObject *bytes = error->object;
    if (!bytes || !PyString_Check(bytes) || error->start < 0 || error->start > error->end ||
        error->end > Py_SIZE(bytes))
        return 0;
    const char *text = PyString_AS_STRING(bytes);
    Py_ssize_t chunk = error->start / CHUNK * CHUNK;
    Py_ssize_t origin =
        memchr(text + chunk, '\n', Py_MAX(error->start - chunk - 1, 0)) ? error->start : chunk;
    PyObject *rest = PyString_FromStringAndSize(text + origin, Py_SIZE(bytes) - origin);
    if (!rest)
        return -1;
    error->start -= origin;
    error->end -= origin;
    Py_STEAL_INTO(error->object, rest);
    return chunk;
}

/* A file's codec gets what follows the coding line as it is, so a lone CR ends no line there. Where it meets
 * a bad byte, the lines before that chunk are still read. */
static int recode_file(Reader *reader, const char *rest, const char *encoding) {
    const char *at = reader->source->bytes, *end = at + reader->source->size;
    Py_ssize_t kept = rest - reader->unread;
    for (Py_ssize_t i = 0; i < kept; i++)
        at += end - at >= 2 && memcmp(at, "\r\n", 2) == 0 ? 2 : 1;
    if (recode(reader, kept, at, end, encoding) == 0)
        return 0;
    if (PyErr_Catch(PyExc_LookupError)) {
        PyErr_Format(PyExc_SyntaxError, "encoding problem: %s", encoding);
        return fail_at_line(reader, reader->declared_line);
    }
    if (fail_at_line(reader, reader->declared_line + 1) < 0)
        return -1;
    PyObject *error = reader->failure.value;
    if (!error || !PyObject_TypeCheck(error, (PyTypeObject *)PyExc_UnicodeDecodeError))
        return 0;
    Py_ssize_t good = count_from_chunk((PyUnicodeErrorObject *)error);
    if (good < 0)
        return -1;
    end = memrchr(at, '\n', Py_MIN(good, end - at));
    if (end && recode(reader, kept, at, end + 1, encoding) < 0)
        return PyErr_Catch(PyExc_UnicodeError) ? 0 : -1;
    for (at = reader->unread + kept; end && at < reader->end; at++)
        reader->failure_line += *at == '\n';
    return 0;
}

static int apply_declaration(Reader *reader) {
    if (strncmp(reader->unread, "\xef\xbb\xbf", 3) == 0) {
        reader->unread += 3;
        reader->encoding = Py_NewRef(PY_STR("utf-8"));
    }
    int lineno;
    char *rest;
    Py_AUTO PyObject *declared = find_declaration(reader, &lineno, &rest);
    if (!declared)
        return PyErr_Occurred() ? -1 : 0;
    const char *name = PyString_AS_STRING(declared);
    if (reader->encoding) {
        if (declared == reader->encoding)
            return 0;
        PyErr_Format(PyExc_SyntaxError, "encoding problem: %s with BOM", name);
        return fail_at_line(reader, lineno);
    }
    reader->encoding = Py_NewRef(declared);
    reader->declared_line = lineno;
    if (!reader_recoded(reader))
        return 0;
    if (reader->source->origin != PY_FROM_FILE)
        return recode(reader, 0, reader->unread, reader->end, name);
    return recode_file(reader, rest, name);
}

/* What is typed is taken as it is if the terminal's encoding does not fit it. */
static int apply_terminal_encoding(Reader *reader, const char *encoding) {
    if (recode(reader, 0, reader->unread, reader->end, encoding) == 0)
        return (reader->encoding = PyString_FromString(encoding)) ? 0 : -1;
    return PyErr_Catch(PyExc_UnicodeDecodeError) ? 0 : -1;
}

int reader_open(Reader *reader, const PySource *source) {
    *reader = (Reader){source};
    Py_ssize_t size = source->size;
    if (size > 0 && source->origin == PY_FROM_STRING)
        size = (Py_ssize_t)strnlen(source->bytes, size);
    if (size >= INT32_MAX / 4)
        return PyErr_NoMemory(), -1; /* lines and columns are ints */
    reader->exhausted = size > 0 && source->bytes[size - 1] == '\r';
    if (load_text(reader, source->bytes, size) < 0)
        return -1;
    if (source->origin == PY_FROM_STRING && source->mode == PY_MODE_EXEC) {
        bool ends_in_crlf = size >= 2 && memcmp(source->bytes + size - 2, "\r\n", 2) == 0;
        if (size == 0 || reader->end[-1] != '\n' || ends_in_crlf)
            *reader->end++ = '\n';
    }
    int status = source->origin != PY_FROM_PROMPT ? apply_declaration(reader)
                 : source->encoding               ? apply_terminal_encoding(reader, source->encoding)
                                                  : 0;
    reader->shown = reader->line = reader->line_end = reader->unread;
    return status;
}

void reader_close(Reader *reader) {
    PyMem_Free(reader->text);
    Py_XDECREF(reader->encoding);
    PyErrState_Clear(&reader->failure);
}

static char *end_of_next_line(const Reader *reader) {
    char *newline = memchr(reader->unread, '\n', reader->end - reader->unread);
    return newline ? newline + 1 : reader->end;
}

static int check_ascii(const Reader *reader, const char *from, const char *to, int lineno) {
    if (reader->encoding && reader->lineno >= reader->declared_line)
        return 0;
    for (; from < to; from++)
        if (*from & 0x80)
            return PyErr_Fail(
                PyExc_SyntaxError,
                "Non-ASCII character '\\x%.2x' in file %.200s on line %i, but no encoding declared; "
                "see http://python.org/dev/peps/pep-0263/ for details",
                (unsigned char)*from, reader->source->filename, lineno);
    return 0;
}

/* A NUL hides the rest of its line, line end included, so the next line is joined on. */
static ReaderState read_file_line(Reader *reader, bool inside_token) {
    reader->lineno++;
    if (reader->lineno == reader->failure_line) {
        PyErr_RestoreStealing(&reader->failure);
        return READER_FAILED;
    }
    /* Inside a string the end of the file is noticed one empty line late. */
    if (reader->unread == reader->end && (!inside_token || reader->exhausted || reader_recoded(reader))) {
        reader->text_lost = !inside_token;
        return READER_AT_END;
    }
    char *line = reader->line_end;
    do {
        if (reader->unread == reader->end) {
            reader->exhausted = true;
            *reader->line_end++ = '\n';
            break;
        }
        char *stop = end_of_next_line(reader);
        size_t size = strnlen(reader->unread, stop - reader->unread);
        /* CPython's message is a line ahead unless the line starts afresh. */
        int named_line = reader->lineno + (inside_token || reader->line_end > line);
        if (check_ascii(reader, reader->unread, reader->unread + size, named_line) < 0)
            return READER_FAILED;
        if (reader->line_end != reader->unread)
            memmove(reader->line_end, reader->unread, size);
        reader->line_end += size;
        reader->unread = stop;
    } while (reader->line_end > line && reader->line_end[-1] != '\n');
    return READER_OK;
}

static ReaderState read_line(Reader *reader) {
    bool prompt = reader->source->origin == PY_FROM_PROMPT;
    if (reader->unread == reader->end)
        return prompt && !reader->source->at_end ? READER_WAITS : READER_AT_END;
    reader->lineno++;
    reader->line_end = reader->unread = end_of_next_line(reader);
    return READER_OK;
}

bool reader_next_line(Reader *reader, bool inside_token) {
    if (reader->state != READER_OK)
        return false;
    char *line = reader->line_end;
    reader->state =
        reader->source->origin == PY_FROM_FILE ? read_file_line(reader, inside_token) : read_line(reader);
    if (reader->state != READER_OK)
        return false;
    reader->line = line;
    if (!inside_token)
        reader->shown = line;
    return true;
}

static PyObject *restore_encoding(const Reader *reader, Py_ssize_t size) {
    Py_AUTO PyObject *bytes = PyString_FromStringAndSize(reader->shown, size);
    if (!bytes)
        return NULL;
    if (reader->text_lost && size > 0) {
        /* The failed read has left a NUL at the start of CPython's buffer. */
        Py_STEAL_INTO(bytes, PyString_FromFormat("%c%s", 0, PyString_AS_STRING(bytes) + 1));
    }
    Py_AUTO PyObject *text =
        bytes ? PyUnicode_DecodeUTF8(PyString_AS_STRING(bytes), Py_SIZE(bytes), "replace") : NULL;
    return text ? PyCodec_EncodeSource(text, PyString_AS_STRING(reader->encoding), "replace") : NULL;
}

PyObject *reader_error_text(const Reader *reader, const char *cursor, Py_ssize_t *offset) {
    *offset = 0;
    if (reader->state == READER_FAILED)
        Py_RETURN_NONE;
    *offset = cursor - reader->shown;
    Py_ssize_t size = reader->line_end - reader->shown;
    if (reader->encoding) {
        Py_AUTO PyObject *text = restore_encoding(reader, size);
        Py_AUTO PyObject *before = text && *offset > 1 ? restore_encoding(reader, *offset - 1) : NULL;
        if (PyErr_Ignore() < 0)
            return NULL;
        if (before)
            *offset = Py_SIZE(before) + 1;
        if (text)
            return PyString_FromString(PyString_AS_STRING(text));
    }
    return PyString_FromStringAndSize(reader->shown, reader->text_lost ? 0 : size);
}
