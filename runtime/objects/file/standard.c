/* The standard streams: the host's, or stand-ins that capture output and have no input. */
#include "runtime/objects/file/private.h"
#include "runtime/vm/interpreter.h"

#include <unistd.h>

/* The file may outlive py_config, so each stream keeps its own copy of the sink. */
typedef struct {
    PyOutputSink sink;
    void *context;
    int descriptor;
} Capture;

static ssize_t capture_write(void *cookie, const char *bytes, size_t size) {
    Capture *capture = cookie;
    capture->sink(capture->context, capture->descriptor, bytes, size);
    return (ssize_t)size;
}

static ssize_t capture_read(void *cookie, char *bytes, size_t size) {
    return 0;
}

static int flush_and_check(FILE *stream) {
    bool failed_before = ferror(stream);
    return fflush(stream) != 0 || failed_before ? EOF : 0;
}

PyObject *PyFile_Standard(int descriptor) {
    static const char *const names[] = {"<stdin>", "<stdout>", "<stderr>"};
    static Capture captures[Py_COUNT(names)];
    const char *mode = descriptor == STDIN_FILENO ? "r" : "w";
    if (!py_config.sink) {
        FILE *stream = (FILE *[]){stdin, stdout, stderr}[descriptor];
        if (py_config.unbuffered)
            setvbuf(stream, NULL, _IONBF, 0);
        return PyFile_FromFile(stream, names[descriptor], mode, stream == stdin ? NULL : flush_and_check);
    }
    captures[descriptor] = (Capture){py_config.sink, py_config.sink_context, descriptor};
    FILE *stream =
        fopencookie(&captures[descriptor], mode, (cookie_io_functions_t){capture_read, capture_write});
    if (!stream)
        return PyErr_NoMemory();
    setvbuf(stream, NULL, _IONBF, 0);
    PyObject *file = PyFile_FromFile(stream, names[descriptor], mode, fclose);
    if (file)
        AS_FILE(file)->captured = true;
    return file;
}
