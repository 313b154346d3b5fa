/* Building a str piece by piece, and printf-style formatting. */
#include "runtime/core/heap.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/digits.h"
#include "runtime/objects/text/text.h"

#include <stdio.h>
#include <string.h>

/* Most results fit in the first block. */
enum { FIRST_CAPACITY = 120, SPARE_AT_MOST = 1024 };
enum { MOVED_AT_ONCE = 1 << 20 };

void PyBuilder_Discard(PyBuilder *builder) {
    PyMem_Free(builder->data);
    *builder = (PyBuilder){0};
}

/* Kept apart, so that the rest of appending is small enough to be inlined everywhere. */
__attribute__((noinline)) static bool grow(PyBuilder *builder, Py_ssize_t more) {
    if (builder->failed)
        return false;
    if (more > PY_SSIZE_T_MAX - builder->size) {
        PyErr_NoMemory();
        builder->failed = true;
        return false;
    }
    /* A little mostly follows a long piece, and should not double the block. */
    Py_ssize_t needed = builder->size + more;
    needed = needed <= FIRST_CAPACITY
                 ? FIRST_CAPACITY
                 : needed + Py_MIN(Py_MIN(needed / 16, SPARE_AT_MOST), PY_SSIZE_T_MAX - needed);
    builder->failed = PyMem_Grow(&builder->data, &builder->capacity, needed, 1) < 0;
    return !builder->failed;
}

char *PyBuilder_Extend(PyBuilder *builder, Py_ssize_t size) {
    if (!builder->failed && PyMem_GrowthFails())
        builder->failed = true;
    if (Py_UNLIKELY(size > builder->capacity - builder->size || builder->failed || !builder->data) &&
        !grow(builder, size))
        return NULL;
    builder->size += size;
    return builder->data + builder->size - size;
}

int PyBuilder_Append(PyBuilder *builder, const void *bytes, Py_ssize_t size) {
    char *room = PyBuilder_Extend(builder, size);
    if (room && size)
        text_copy_bytes(room, bytes, size);
    return room ? 0 : -1;
}

int PyBuilder_AppendChar(PyBuilder *builder, char c) {
    char *room = PyBuilder_Extend(builder, 1);
    if (room)
        *room = c;
    return room ? 0 : -1;
}

int PyBuilder_AppendText(PyBuilder *builder, const char *text) {
    return PyBuilder_Append(builder, text, (Py_ssize_t)strlen(text));
}

int PyBuilder_AppendDecimal(PyBuilder *builder, long number, int least_digits) {
    int count = Py_CountDigits(Py_Magnitude(number), 10);
    count = Py_MAX(count, least_digits);
    char *room = PyBuilder_Extend(builder, (number < 0) + count);
    if (room && number < 0)
        *room++ = '-';
    if (room)
        Py_WriteDigits(room, Py_Magnitude(number), 10, count);
    return room ? 0 : -1;
}

PY_PRINTF(2, 0) static int append_formatted(PyBuilder *builder, const char *format, va_list arguments) {
    char small[256];
    va_list first;
    va_copy(first, arguments);
    int size = vsnprintf(small, sizeof small, format, first);
    va_end(first);
    if (size >= 0 && size < Py_COUNT(small))
        return PyBuilder_Append(builder, small, size);
    /* A negative size stands for more than vsnprintf can count. */
    char *room = PyBuilder_Extend(builder, size < 0 ? PY_SSIZE_T_MAX : size + 1L);
    if (!room)
        return -1;
    vsnprintf(room, size + 1L, format, arguments);
    builder->size--;
    return 0;
}

int PyBuilder_AppendFormat(PyBuilder *builder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int status = append_formatted(builder, format, arguments);
    va_end(arguments);
    return status;
}

int PyBuilder_AppendRepr(PyBuilder *builder, PyObject *op) {
    Py_AUTO PyObject *repr = builder->failed ? NULL : PyObject_Repr(op);
    builder->failed = !repr;
    return repr ? PyBuilder_Append(builder, PyString_AS_STRING(repr), Py_SIZE(repr)) : -1;
}

/* Much text is moved from its end, and the builder shrinks meanwhile, so that it is never held twice. */
void PyBuilder_MoveTo(PyBuilder *builder, void *place) {
    Py_ssize_t step = Py_MAX(builder->size / 16, MOVED_AT_ONCE);
    while (builder->size > step) {
        builder->size -= step;
        memcpy((char *)place + builder->size, builder->data + builder->size, step);
        builder->data = PyHeap_Realloc(builder->data, builder->size) ?: builder->data;
    }
    if (builder->size)
        text_copy_bytes(place, builder->data, builder->size);
}

PyObject *PyBuilder_Finish(PyBuilder *builder) {
    const char *shared = builder->size == 1 ? builder->data : NULL;
    PyObject *result = builder->failed ? NULL : PyString_FromStringAndSize(shared, builder->size);
    if (result && !shared)
        PyBuilder_MoveTo(builder, PyString_AS_STRING(result));
    PyBuilder_Discard(builder);
    return result;
}

PyObject *PyString_FromFormatV(const char *format, va_list arguments) {
    PyBuilder builder = {0};
    append_formatted(&builder, format, arguments);
    return PyBuilder_Finish(&builder);
}

PyObject *PyString_FromFormat(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    PyObject *result = PyString_FromFormatV(format, arguments);
    va_end(arguments);
    return result;
}
