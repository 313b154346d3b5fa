/* Getting at a subject's characters, and choosing the places where a match is tried. */
#include "runtime/core/errors.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/sre/engine.h"
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"

#include <string.h>

/* The length of a buffer of bytes or of wide characters. */
static Py_ssize_t measure_buffer(PyObject *string, bool *wide) {
    if (!PyObject_HasBuffer(string, PY_BUFFER_READ))
        return PyErr_Fail(PyExc_TypeError, "expected string or buffer");
    Py_AUTO_BUFFER buffer = {0};
    Py_ssize_t length = PyObject_Size(string);
    if (length < 0 || PyObject_GetBuffer(string, &buffer, PY_BUFFER_READ) < 0)
        return -1;
    *wide = buffer.size != length;
    if (*wide && (buffer.size % sizeof(Py_UNICODE) || buffer.size / (Py_ssize_t)sizeof(Py_UNICODE) != length))
        return PyErr_Fail(PyExc_TypeError, "buffer size mismatch");
    return length;
}

int SreSubject_Init(SreSubject *subject, PyObject *string, Py_ssize_t pos, Py_ssize_t endpos) {
    bool wide = PyUnicode_Check(string);
    Py_ssize_t length = PyBaseString_Check(string) ? Py_SIZE(string) : measure_buffer(string, &wide);
    *subject = (SreSubject){string, Py_MIN(Py_MAX(pos, 0), length), Py_MIN(Py_MAX(endpos, 0), length), wide};
    return length < 0 ? -1 : 0;
}

PyObject *Sre_Slice(PyObject *string, Py_ssize_t start, Py_ssize_t end) {
    if (PyString_CheckExact(string) && start <= end && end - start < Py_SIZE(string))
        return PyString_FromStringAndSize(PyString_AS_STRING(string) + start, end - start);
    return PySequence_GetSlice(string, start, end);
}

/* The first `c` from `at` on, or the end. */
static Py_ssize_t find_character(SreMatcher *m, SreCode c, Py_ssize_t at) {
    /* A call is worth it only for what is far away. */
    enum { NEAR = 8 };
    for (Py_ssize_t end = m->subject.wide ? m->end : Py_MIN(m->end, at + NEAR); at < end; at++) {
        if (SreMatcher_Char(m, at) == c)
            return at;
    }
    const char *found = at < m->end && c < 256 ? memchr((const char *)m->chars + at, c, m->end - at) : NULL;
    return found ? found - (const char *)m->chars : m->end;
}

/* Knuth, Morris and Pratt's search, with the overlaps that the compiler worked out. */
static int search_by_prefix(SreMatcher *m, const SreCode *info, Py_ssize_t *at) {
    const SreCode size = info[5], *prefix = info + 7, *overlaps = prefix + size;
    for (SreCode matched = 0; *at < m->end;) {
        if (matched == 0 && (*at = find_character(m, prefix[0], *at)) == m->end)
            break;
        SreCode c = SreMatcher_Char(m, (*at)++);
        while (matched > 0 && prefix[matched] != c)
            matched = overlaps[matched - 1];
        matched += prefix[matched] == c;
        if (matched < size)
            continue;
        int found = SreMatcher_Attempt(m, info, *at - size);
        if (found)
            return found;
        matched = overlaps[size - 1];
    }
    return 0;
}

static int search_by_set(SreMatcher *m, const SreCode *info, Py_ssize_t *at) {
    const SreCode *bits = SreProgram_Bitmap(m->program, info);
    int found = 0;
    for (; *at < m->end && !found; ++*at) {
        SreCode c = SreMatcher_Char(m, *at);
        if (c < 256 ? Sre_InBitmap(c, bits) : Sre_InSet(c, info + 5))
            found = SreMatcher_Attempt(m, info, *at);
        if (c >= 256 && !found && Py_Charge(info[1] / 16) < 0)
            return -1;
    }
    return found;
}

/* Leaves `at` as far as it has looked. */
static int search(SreMatcher *m, const SreCode *info, Py_ssize_t *at) {
    if (info && info[2] & SRE_INFO_PREFIX)
        return search_by_prefix(m, info, at);
    if (info && info[2] & SRE_INFO_CHARSET)
        return search_by_set(m, info, at);
    const SreCode *first = info ? info + 1 + info[1] : m->program->code;
    bool anchored =
        first[0] == SRE_AT && (first[1] == SRE_AT_BEGINNING || first[1] == SRE_AT_BEGINNING_STRING);
    Py_ssize_t last = m->end - (info ? info[3] : 0);
    int found = 0;
    for (last = anchored ? Py_MIN(last, 0) : last; *at <= last && !found; ++*at)
        found = SreMatcher_Attempt(m, first, *at);
    return found;
}

/* Python code may have changed a buffer since the last run, so each run asks for it anew. */
static int reach_characters(SreMatcher *m, PyBuffer *buffer) {
    PyObject *string = m->subject.string;
    if (PyBaseString_Check(string)) {
        m->chars = m->subject.wide ? (void *)PyUnicode_AS_UNICODE(string) : PyString_AS_STRING(string);
        m->length = Py_SIZE(string);
    } else if (PyObject_GetBuffer(string, buffer, PY_BUFFER_READ) == 0) {
        m->chars = buffer->data;
        m->length = buffer->size / (m->subject.wide ? sizeof(Py_UNICODE) : 1);
    } else {
        return -1;
    }
    m->end = Py_MIN(m->subject.endpos, m->length);
    return 0;
}

int SreMatcher_Run(SreMatcher *m, SreMode mode, Py_ssize_t from) {
    Py_AUTO_BUFFER buffer = {0};
    if (reach_characters(m, &buffer) < 0)
        return -1;
    const SreCode *code = m->program->code, *info = Sre_Opcode(code) == SRE_INFO ? code : NULL;
    if (from > m->length && mode == SRE_MATCH)
        Py_KNOWN_DIFFERENCE(scanner_past_end);
    if (from > m->length || (info && from <= m->end && m->end - from < info[3]))
        return 0;
    m->lastmark = m->lastindex = SRE_UNSET;
    Py_ssize_t at = from;
    int found = mode == SRE_MATCH ? SreMatcher_Attempt(m, code, from) : search(m, info, &at);
    m->work += (at - from) / CHARS_PER_WORK;
    return found < 0 || SreMatcher_Settle(m) < 0 ? -1 : found;
}
