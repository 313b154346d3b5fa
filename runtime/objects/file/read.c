/* Reading from a file, with universal newlines. */
#include "runtime/core/attention.h"
#include "runtime/core/memory.h"
#include "runtime/core/sanitizer.h"
#include "runtime/objects/file/private.h"
#include "runtime/objects/file/unread.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/text/block.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK = 8192, LINE_PART = 1024 };

int file_require_readable(PyObject *self) {
    if (file_require_open(AS_FILE(self)) < 0)
        return -1;
    return AS_FILE(self)->readable ? 0 : PyErr_Fail(PyExc_IOError, "File not open for reading");
}

static int require_nothing_ahead(PyFileObject *self) {
    if (file_require_readable((PyObject *)self) < 0)
        return -1;
    if (self->ahead_start < self->ahead_end)
        return PyErr_Fail(PyExc_ValueError, "Mixing iteration and read methods would lose data");
    return 0;
}

static int next_byte(PyFileObject *self) {
    int c = getc_unlocked(self->f_fp);
    if (!self->universal)
        return c;
    if (self->after_cr && (c != EOF || feof(self->f_fp))) {
        self->newlines_seen |= c == '\n' ? NEWLINE_CRLF : NEWLINE_CR;
        self->after_cr = c == EOF;
        if (c == '\n')
            c = getc_unlocked(self->f_fp);
    }
    if (c == '\n')
        self->newlines_seen |= NEWLINE_LF;
    self->after_cr |= c == '\r';
    return c == '\r' ? '\n' : c;
}

/* What the C library has read already. Its getc_unlocked is a macro over these same two fields. */
static Text buffered(FILE *stream) {
    if (stream->_IO_read_ptr >= stream->_IO_read_end)
        return text_of_bytes("", 0);
    Py_ssize_t size = stream->_IO_read_end - stream->_IO_read_ptr;
    Py_MarkInitialized(stream->_IO_read_ptr, size);
    return text_of_bytes(stream->_IO_read_ptr, size);
}

Text PyFile_Unread(PyObject *op) {
    PyFileObject *self = AS_FILE(op);
    bool is_plain = Py_TYPE(op) == &PyFile_Type && !py_other_threads && self->f_fp && self->readable &&
                    !self->universal && self->ahead_start == self->ahead_end;
    return is_plain ? buffered(self->f_fp) : text_of_bytes("", 0);
}

void PyFile_Skip(PyObject *self, Py_ssize_t count) {
    AS_FILE(self)->f_fp->_IO_read_ptr += count;
}

/* Takes buffered bytes for as long as next_byte would only pass them on. */
static Py_ssize_t take_plain_run(PyFileObject *self, char *out, Py_ssize_t size, bool is_line) {
    Text ready = buffered(self->f_fp);
    if (self->after_cr || ready.size == 0)
        return 0;
    bool stops_at_lf = is_line || !(self->newlines_seen & NEWLINE_LF);
    ready.size = Py_MIN(size, ready.size);
    ready.size = text_find_either(ready, 0, stops_at_lf ? '\n' : '\r', self->universal ? '\r' : '\n');
    PyFile_Skip((PyObject *)self, ready.size);
    return text_copy(text_of_bytes(out, size), 0, ready);
}

/* Stops at the end of the file, at an error, and if `is_line` after a newline. */
static Py_ssize_t transfer(PyFileObject *self, char *out, Py_ssize_t size, bool is_line) {
    if (!self->universal && !is_line)
        return (Py_ssize_t)fread_unlocked(out, 1, (size_t)size, self->f_fp);
    Py_ssize_t count = 0;
    for (int c = 0; !(is_line && c == '\n'); out[count++] = (char)c) {
        count += take_plain_run(self, out + count, size - count, is_line);
        if (count == size || (c = next_byte(self)) == EOF)
            break;
    }
    return count;
}

/* After a short read: 1 to go on, 0 at the end, or -1. A signal handler may close the file. */
static int after_short_read(PyFileObject *self, bool got_some) {
    bool failed = ferror_unlocked(self->f_fp);
    int number = errno;
    clearerr_unlocked(self->f_fp);
    if (failed && number == EINTR)
        return PyErr_CheckSignals() < 0 || file_require_open(self) < 0 ? -1 : 1;
    return !failed || (got_some && number == EAGAIN) ? 0 : file_fail(self);
}

/* Reads until `size` bytes or the end. */
static Py_ssize_t read_bytes(PyFileObject *self, char *out, Py_ssize_t size, bool got_some) {
    Py_ssize_t count = 0;
    for (int more = 1; count < size && more;) {
        count += FILE_BLOCKING(self, transfer(self, out + count, size - count, false));
        if (count < size && (more = after_short_read(self, got_some || count > 0)) < 0)
            return -1;
    }
    return count;
}

/* With CHUNK to spare, for what the C library has read ahead, and so that the end is seen. */
static Py_ssize_t guess_rest(int descriptor) {
    struct stat status;
    off_t position = descriptor >= 0 && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)
                         ? lseek(descriptor, 0, SEEK_CUR)
                         : -1;
    return position >= 0 && status.st_size > position
               ? Py_MIN(status.st_size - position, PY_SSIZE_T_MAX / 2) + CHUNK
               : 0;
}

int PyFile_GrowString(PyObject **string, int descriptor, Py_ssize_t limit) {
    Py_ssize_t size = Py_SIZE(*string), more = size == 0 ? CHUNK : guess_rest(descriptor);
    return PyString_Resize(string, Py_MIN(limit, size + Py_MAX(more, size)));
}

PyObject *file_read(PyObject *op, const PyArg *args) {
    if (require_nothing_ahead(AS_FILE(op)) < 0)
        return NULL;
    if (args[0].i > PY_SSIZE_T_MAX - (Py_ssize_t)sizeof(PyStringObject))
        return PyErr_Format(PyExc_OverflowError, "string is too large");
    Py_AUTO PyObject *text = PyString_FromStringAndSize(NULL, 0);
    Py_ssize_t size = 0, limit = args[0].i < 0 ? PY_SSIZE_T_MAX : args[0].i;
    while (size == Py_SIZE(text) && size < limit) {
        if (PyFile_GrowString(&text, fileno_unlocked(AS_FILE(op)->f_fp), limit) < 0)
            return NULL;
        Py_ssize_t count =
            read_bytes(AS_FILE(op), PyString_AS_STRING(text) + size, Py_SIZE(text) - size, size > 0);
        if (count < 0)
            return NULL;
        size += count;
    }
    return PyString_Resize(&text, size) < 0 ? NULL : take(text);
}

PyObject *file_readinto(PyObject *op, const PyArg *args) {
    if (require_nothing_ahead(AS_FILE(op)) < 0)
        return NULL;
    return PyInt_UnlessFailed(read_bytes(AS_FILE(op), args[0].data, args[0].size, false));
}

PyObject *file_read_line(PyFileObject *self, Py_ssize_t limit) {
    if (require_nothing_ahead(self) < 0)
        return NULL;
    Text ready = PyFile_Unread((PyObject *)self);
    Py_ssize_t size = limit < 0 ? text_find_char(ready, '\n', 0) + 1 : 0;
    if (size > 0) {
        PyFile_Skip((PyObject *)self, size);
        return PyString_FromStringAndSize(ready.data, size);
    }
    Py_AUTO_BUILDER line = {0};
    for (int more = 1; more && line.size != limit;) {
        char part[LINE_PART];
        Py_ssize_t wanted = limit < 0 ? LINE_PART : Py_MIN(limit - line.size, LINE_PART);
        Py_ssize_t count = FILE_BLOCKING(self, transfer(self, part, wanted, true));
        bool has_newline = count > 0 && part[count - 1] == '\n';
        if (has_newline && line.size == 0)
            return PyString_FromStringAndSize(part, count);
        more = has_newline ? 0 : count == wanted ? 1 : after_short_read(self, line.size + count > 0);
        if (more < 0 || PyBuilder_Append(&line, part, count) < 0)
            return NULL;
    }
    return PyBuilder_Finish(&line);
}

PyObject *file_readline(PyObject *self, const PyArg *args) {
    return file_read_line(AS_FILE(self), args[0].i);
}

/* A hint is rounded up to whole chunks. */
PyObject *file_readlines(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *lines = PyList_New(0);
    for (Py_ssize_t total = 0; lines && (args[0].i <= 0 || total / CHUNK <= (args[0].i - 1) / CHUNK);) {
        Py_AUTO PyObject *line = file_read_line(AS_FILE(self), -1);
        if (line && Py_SIZE(line) == 0)
            break;
        if (!line || PyList_Append(lines, line) < 0)
            return NULL;
        total += Py_SIZE(line);
    }
    return take(lines);
}

static int read_ahead(PyFileObject *self) {
    Py_AUTO_MEM char *chunk = self->ahead ? take(self->ahead) : PyMem_Malloc(CHUNK);
    Py_ssize_t count = chunk ? read_bytes(self, chunk, CHUNK, false) : -1;
    file_drop_read_ahead(self);
    if (count < 0)
        return -1;
    self->ahead = take(chunk);
    self->ahead_end = count;
    return 0;
}

PyObject *file_next(PyObject *op) {
    PyFileObject *self = AS_FILE(op);
    if (file_require_readable((PyObject *)self) < 0)
        return NULL;
    Py_AUTO_BUILDER line = {0};
    for (const char *newline = NULL; !newline;) {
        if (self->ahead_start == self->ahead_end && read_ahead(self) < 0)
            return NULL;
        const char *start = self->ahead + self->ahead_start;
        Py_ssize_t size = self->ahead_end - self->ahead_start;
        if (size == 0)
            break;
        if ((newline = memchr(start, '\n', (size_t)size)))
            size = newline + 1 - start;
        self->ahead_start += size;
        if (newline && line.size == 0)
            return PyString_FromStringAndSize(start, size);
        if (PyBuilder_Append(&line, start, size) < 0)
            return NULL;
    }
    return line.size ? PyBuilder_Finish(&line) : NULL;
}

PyObject *PyFile_ReadAll(FILE *stream) {
    Py_AUTO PyObject *file = PyFile_FromFile(stream, "<stream>", "rb", NULL);
    return file ? file_read(file, &(PyArg){.i = -1}) : NULL;
}

PyObject *PyFile_ReadPath(const char *path) {
    Py_AUTO PyObject *name = PyString_FromString(path);
    Py_AUTO PyObject *file = name ? PyObject_Call((PyObject *)&PyFile_Type, PY_ARGS(name)) : NULL;
    return file ? file_read(file, &(PyArg){.i = -1}) : NULL;
}
