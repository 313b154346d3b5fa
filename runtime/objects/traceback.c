#include "runtime/objects/traceback.h"

#include "runtime/codecs/codecs.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/type.h"

#include "runtime/core/pool.h"
#include "runtime/modules/pyexpat/pyexpat.h"
#include "runtime/objects/file.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/native.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/str.h"
#include "runtime/vm/frame.h"
#include "runtime/vm/sys.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>

enum { DEFAULT_LIMIT = 1000 };

PY_POOL(pool) = {"traceback", sizeof(PyTracebackObject), .gc = true, .keep = 80};

void PyTraceBack_Here(PyFrameObject *frame) {
    PyTracebackObject *self = PyPool_Alloc(&pool, &PyTraceBack_Type);
    if (!self)
        return;
    self->tb_next = (PyTracebackObject *)Py_Exchange(&py_thread.raised.traceback, self);
    self->tb_frame = (PyFrameObject *)Py_NewRef(frame);
    self->tb_lasti = PyFrame_GetLastOffset(frame);
    self->tb_lineno = PyFrame_GetLineNumber(frame);
    PyGC_Track(self);
}

static void traceback_dealloc(PyObject *self) {
    PyObject_ClearFields(self);
    PyPool_Free(&pool, self);
}

static void traceback_check(PyObject *op) {
    PyTracebackObject *self = (PyTracebackObject *)op;
    Py_ASSERT(PyFrame_Check(self->tb_frame) && (!self->tb_next || PyTraceBack_Check(self->tb_next)));
}

/* The file as it is named, or else by its last part in a folder of sys.path. */
static FILE *open_source(const char *filename) {
    FILE *stream = fopen(filename, "re");
    const char *slash = strrchr(filename, '/'), *base = slash ? slash + 1 : filename;
    PyObject *folders = PySys_Lend(PY_ID(path));
    for (Py_ssize_t i = 0; !stream && folders && PyList_Check(folders) && i < Py_SIZE(folders); i++) {
        PyObject *folder = PyList_ITEMS(folders)[i];
        char path[PATH_MAX];
        if (PyString_Check(folder) && snprintf(path, sizeof path, "%s%s%s", PyString_AS_STRING(folder),
                                               Py_SIZE(folder) ? "/" : "", base) < PATH_MAX)
            stream = fopen(path, "re");
    }
    return stream;
}

/* Appends the line without its indentation or its end, which may be CR, LF or both. */
static void read_line(FILE *stream, int wanted, PyBuilder *text) {
    for (int line = 1, previous = 0, c; line <= wanted && (c = getc(stream)) != EOF; previous = c) {
        if (c == '\n' && previous == '\r')
            continue;
        if (c == '\n' || c == '\r')
            line++;
        else if (line == wanted && (text->size || !strchr(" \t\f", c)) &&
                 PyBuilder_AppendChar(text, (char)c) < 0)
            break;
    }
}

int Py_DisplaySourceLine(PyObject *file, const char *filename, int line, int indent) {
    /* With no host, a bare name is taken to be no file's. A path, or a folder's name, would be found. */
    if ((strchr(filename, '/') || strspn(filename, ".") == strlen(filename)) && Py_RequireHost() < 0)
        return -1;
    FILE *stream = py_budget.host ? open_source(filename) : NULL;
    if (!stream)
        return 0;
    Py_AUTO_BUILDER builder = {0};
    struct stat status;
    if (fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode))
        read_line(stream, line, &builder);
    fclose(stream);
    Py_AUTO PyObject *text = PyBuilder_Finish(&builder);
    Py_AUTO PyObject *margin = text ? PyString_FromFormat("%*s", indent, "") : NULL;
    Py_AUTO PyObject *shown = margin ? PyString_FromFormat("%s\n", PyString_AS_STRING(text)) : NULL;
    return shown && PyFile_WriteObject(file, margin, PY_PRINT_STR) == 0
               ? PyFile_WriteObject(file, shown, PY_PRINT_STR)
               : -1;
}

static int print_entry(PyTracebackObject *entry, PyObject *file) {
    PyCodeObject *code = entry->tb_frame->f_code;
    const char *filename = PyString_AS_STRING(code->co_filename);
    Py_AUTO PyObject *place = PyString_FromFormat("  File \"%.500s\", line %d, in %.500s\n", filename,
                                                  entry->tb_lineno, PyString_AS_STRING(code->co_name));
    if (!place || PyFile_WriteObject(file, place, PY_PRINT_STR) < 0)
        return -1;
    return Py_DisplaySourceLine(file, filename, entry->tb_lineno, 4) < 0 ? -1 : PyErr_CheckSignals();
}

int PyTraceBack_Print(PyObject *traceback, PyObject *file) {
    PyCodec_ShowTraceback();
    PyExpat_ShowTraceback();
    PyObject *setting = PySys_Lend(PY_ID(tracebacklimit));
    long limit = setting && PyInt_Check(setting) ? PyInt_AS_LONG(setting) : DEFAULT_LIMIT, depth = 0;
    if (limit <= 0)
        return 0;
    for (PyTracebackObject *entry = (PyTracebackObject *)traceback; entry; entry = entry->tb_next)
        depth++;
    if (Py_Charge(depth) < 0 || PyFile_WriteString(file, "Traceback (most recent call last):\n") < 0)
        return -1;
    for (PyTracebackObject *entry = (PyTracebackObject *)traceback; entry; entry = entry->tb_next) {
        if (depth-- <= limit && print_entry(entry, file) < 0)
            return -1;
    }
    return 0;
}

#define AT(field) offsetof(PyTracebackObject, field)

static const PyMemberDef traceback_members[] = {
    {"tb_next", T_OBJECT, AT(tb_next), READONLY},
    {"tb_frame", T_OBJECT, AT(tb_frame), READONLY},
    {"tb_lasti", T_INT, AT(tb_lasti), READONLY},
    {"tb_lineno", T_INT, AT(tb_lineno), READONLY},
    {0},
};

static PyObject *traceback_getattro(PyObject *self, PyObject *name) {
    return PyPerturb_ValueStealing(name == PY_ID(tb_lasti) && Py_FlagAndPerturb(PY_FLAG_BYTECODE),
                                   PyObject_GenericGetAttr(self, name));
}

PY_TYPE(PyTraceBack_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "traceback",
    .tp_basicsize = sizeof(PyTracebackObject),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(AT(tb_next), AT(tb_frame)),
    .tp_dealloc = traceback_dealloc,
    .tp_check = traceback_check,
    .tp_getattro = traceback_getattro,
    .tp_members = traceback_members,
};
