#include "runtime/vm/report.h"

#include "runtime/core/ignore.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/file.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number.h"
#include "runtime/objects/str.h"
#include "runtime/objects/traceback.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/sys.h"

#include <string.h>

/* A program's own stream sees each piece in a call of its own. Nothing is written once an exception is
 * raised. */
static void write_pieces(PyObject *file, const char *const *pieces) {
    for (; *pieces && !PyErr_Occurred(); pieces++)
        PyFile_WriteString(file, *pieces);
}
#define WRITE_PIECES(file, ...) write_pieces(file, (const char *[]){__VA_ARGS__, NULL})

/* "module.Name", where a built-in class has no module. */
static int write_class_name(PyObject *file, PyObject *type) {
    if (!PyExceptionClass_Check(type))
        return PyFile_WriteObject(file, type, PY_PRINT_STR);
    Py_AUTO PyObject *module = PyObject_GetAttr(type, PY_ID(__module__));
    PyErr_Drop();
    /* The stream's code may rename the class. */
    Py_AUTO PyObject *full_name = PyString_FromString(PyExceptionClass_Name(type));
    if (!full_name)
        return -1;
    const char *name = PyString_AS_STRING(full_name), *dot = strrchr(name, '.');
    bool named = module && PyString_Check(module) && !PyString_EqualsText(module, "exceptions");
    if (named)
        WRITE_PIECES(file, PyString_AS_STRING(module), ".");
    else if (!module)
        WRITE_PIECES(file, "<unknown>");
    WRITE_PIECES(file, dot ? dot + 1 : name);
    return PyErr_Occurred() ? -1 : 0;
}

void PyErr_WriteUnraisable(PyObject *where) {
    PyErr_NoteShown(&py_thread.raised);
    Py_AUTO_ERROR error = PyErr_Fetch();
    Py_AUTO PyObject *file = Py_XNewRef(PySys_Lend(PY_ID(stderr)));
    if (!file || !error.type || Py_IsStopped() || Py_IsPerturbed(PY_FLAG_WORDING))
        return;
    bool has_value = error.value && error.value != Py_None;
    if (PyFile_WriteString(file, "Exception ") == 0 && write_class_name(file, error.type) == 0 && has_value &&
        PyFile_WriteString(file, ": ") == 0 && PyFile_WriteObject(file, error.value, PY_PRINT_REPR) < 0) {
        PyErr_Drop();
        PyFile_WriteString(file, "<exception repr() failed>");
    }
    if (!PyErr_Occurred() && PyFile_WriteString(file, " in ") == 0 &&
        PyFile_WriteObject(file, where, PY_PRINT_REPR) < 0) {
        PyErr_Drop();
        PyFile_WriteString(file, "<object repr() failed>");
    }
    if (!PyErr_Occurred())
        PyFile_WriteString(file, " ignored\n");
    PyErr_Drop();
}

/* The line of `text` that holds `offset` (1 is the first column, -1 none), and a caret under that place. */
static void write_source(PyObject *file, const char *text, long offset) {
    if (offset >= 0) {
        if (offset > 0 && (size_t)offset == strlen(text) && text[offset - 1] == '\n')
            offset--;
        for (const char *newline; (newline = strchr(text, '\n')) && newline - text < offset;
             text = newline + 1)
            offset -= newline + 1 - text;
        for (; *text == ' ' || *text == '\t'; text++)
            offset--;
    }
    WRITE_PIECES(file, "    ", text);
    if (!*text || text[strlen(text) - 1] != '\n')
        WRITE_PIECES(file, "\n");
    if (offset == -1)
        return;
    WRITE_PIECES(file, "    ");
    for (; offset > 1 && !PyErr_Occurred() && Py_Charge(1) == 0; offset--)
        WRITE_PIECES(file, " ");
    WRITE_PIECES(file, "^\n");
}

/* NULL for None, or on failure. */
static const char *lend_text(PyObject *op) {
    return op && op != Py_None ? PyString_LendBytes(op, &(Py_ssize_t){0}) : NULL;
}

static PyObject *next_attribute(PyObject *value, PyObject *name) {
    return PyErr_Occurred() ? NULL : PyObject_GetAttr(value, name);
}

/* Writes where a syntax error is, and returns its bare message; or NULL if its attributes do not say. */
static PyObject *write_syntax_place(PyObject *file, PyObject *value) {
    Py_AUTO PyObject *message = next_attribute(value, PY_ID(msg));
    Py_AUTO PyObject *filename = next_attribute(value, PY_ID(filename));
    const char *path = lend_text(filename);
    Py_AUTO PyObject *lineno = next_attribute(value, PY_ID(lineno));
    long line = lineno ? PyInt_AsLong(lineno) : 0;
    Py_AUTO PyObject *offset = next_attribute(value, PY_ID(offset));
    long column = offset && offset != Py_None ? PyInt_AsLong(offset) : -1;
    Py_AUTO PyObject *text = next_attribute(value, PY_ID(text));
    const char *source = lend_text(text);
    if (PyErr_Occurred())
        return NULL;
    char number[sizeof "-9223372036854775808"];
    snprintf(number, sizeof number, "%ld", line);
    WRITE_PIECES(file, "  File \"", path ? path : "<string>", "\", line ", number, "\n");
    if (source)
        write_source(file, source, column);
    return PyErr_Occurred() ? NULL : take(message);
}

static int write_exception(PyObject *file, PyObject *type, PyObject *value) {
    Py_AUTO PyObject *message =
        PyObject_HasAttr(value, PY_ID(print_file_and_line)) ? write_syntax_place(file, value) : NULL;
    PyErr_Drop();
    if (write_class_name(file, type) < 0)
        return -1;
    if ((message ? message : value) == Py_None)
        return 0;
    Py_AUTO PyObject *text = PyObject_Str(message ? message : value);
    if (!text) {
        PyErr_Drop();
        return PyFile_WriteString(file, ": <exception str() failed>");
    }
    return Py_SIZE(text) > 0 && PyFile_WriteString(file, ": ") < 0
               ? -1
               : PyFile_WriteObject(file, text, PY_PRINT_STR);
}

/* The least that any implementation shows, in one piece: the class without its module, and the message. */
static void display_perturbed(PyObject *file, PyObject *type, PyObject *value) {
    bool has_place = PyObject_HasAttr(value, PY_ID(print_file_and_line));
    Py_AUTO PyObject *message = has_place ? PyObject_GetAttr(value, PY_ID(msg)) : Py_NewRef(value);
    Py_AUTO PyObject *text = message ? PyObject_Str(message) : NULL;
    const char *name = PyExceptionClass_Check(type) ? PyExceptionClass_Name(type) : "",
               *dot = strrchr(name, '.');
    Py_AUTO PyObject *line =
        PyString_FromFormat("%s%s%s\n", dot ? dot + 1 : name, text && Py_SIZE(text) ? ": " : "",
                            text ? PyString_AS_STRING(text) : "");
    PyErr_Drop();
    if (line)
        PyFile_WriteObject(file, line, PY_PRINT_STR);
    PyErr_Drop();
}

static void flush_stdout(void) {
    if (Py_FlushLine() < 0)
        PyErr_Drop();
    if (!py_config.sink)
        fflush(stdout);
}

void PyErr_Display(PyObject *type, PyObject *value, PyObject *traceback) {
    Py_AUTO PyObject *file = Py_XNewRef(PySys_Lend(PY_ID(stderr)));
    if (!file || file == Py_None) {
        PySys_WriteStderr("lost sys.stderr\n");
        return;
    }
    /* The manual does not say that a traceback ends the line which `print x,` has begun. */
    if (!Py_IsPerturbed(PY_FLAG_DETAIL))
        flush_stdout();
    if (Py_IsPerturbed(PY_FLAG_TRACEBACK))
        return display_perturbed(file, type, value);
    if (traceback == Py_None || (PyTraceBack_Check(traceback) && PyTraceBack_Print(traceback, file) == 0))
        write_exception(file, type, value);
    PyErr_Drop();
    PyFile_WriteString(file, "\n");
    PyErr_Drop();
}

/* The message is not lost with sys.stderr. */
static void write_exit_message(PyObject *value) {
    PyObject *file = PySys_Lend(PY_ID(stderr));
    if (file && file != Py_None) {
        PyFile_WriteObject(file, value, PY_PRINT_STR);
    } else {
        Py_AUTO PyObject *text = PyObject_Str(value);
        if (text)
            PySys_WriteRealStderr(PyString_AS_STRING(text));
    }
    PySys_WriteStderr("\n");
}

static int exit_status(void) {
    Py_AUTO_ERROR error = PyErr_Fetch();
    flush_stdout();
    Py_AUTO PyObject *code = error.value && PyExceptionInstance_Check(error.value)
                                 ? PyObject_GetAttr(error.value, PY_ID(code))
                                 : NULL;
    PyErr_Drop();
    PyObject *value = code ? code : error.value;
    if (!value || value == Py_None)
        return 0;
    int status = PyInteger_Check(value) ? (int)PyInt_AsLong(value) : 1;
    if (!PyInteger_Check(value))
        write_exit_message(value);
    PyErr_Drop();
    return status;
}

/* The raised exception, with no field NULL. */
static PyErrState fetch_whole(void) {
    PyErrState error = PyErr_Fetch();
    PyErr_Normalize(&error);
    if (!error.traceback)
        error.traceback = Py_NewRef(Py_None);
    return error;
}

static bool asks_to_exit(int *status) {
    bool asks = !py_config.inspect && PyErr_ExceptionMatches(PyExc_SystemExit);
    *status = asks ? exit_status() : 1;
    return asks;
}

static bool report(int *status, bool sets_last) {
    if (asks_to_exit(status))
        return true;
    Py_AUTO_ERROR error = fetch_whole();
    if (!error.type || Py_IsStopped())
        return false;
    if (sets_last &&
        (PySys_Set(PY_ID(last_type), error.type) < 0 || PySys_Set(PY_ID(last_value), error.value) < 0 ||
         PySys_Set(PY_ID(last_traceback), error.traceback) < 0))
        PyErr_Drop();
    Py_AUTO PyObject *hook = Py_XNewRef(PySys_Lend(PY_ID(excepthook)));
    if (hook && hook != Py_None) {
        Py_AUTO PyObject *result = PyObject_Call(hook, PY_ARGS(error.type, error.value, error.traceback));
        if (result || asks_to_exit(status))
            return !result;
        Py_AUTO_ERROR second = fetch_whole();
        if (Py_IsStopped())
            return false;
        flush_stdout();
        PySys_WriteStderr("Error in sys.excepthook:\n");
        PyErr_Display(second.type, second.value, second.traceback);
        PySys_WriteStderr("\nOriginal exception was:\n");
    } else {
        PySys_WriteStderr("sys.excepthook is missing\n");
    }
    PyErr_Display(error.type, error.value, error.traceback);
    return false;
}

bool PyErr_Report(int *status) {
    return report(status, true);
}

void PyErr_ReportFromThread(PyObject *function) {
    PyErr_NoteShown(&py_thread.raised);
    PyErrState raised = PyErr_Fetch();
    Py_AUTO PyObject *file = Py_IsStopped() ? NULL : Py_XNewRef(PySys_Lend(PY_ID(stderr)));
    if (file && file != Py_None && !Py_IsPerturbed(PY_FLAG_TRACEBACK)) {
        PySys_WriteStderr("Unhandled exception in thread started by ");
        PyFile_WriteObject(file, function, PY_PRINT_REPR);
        PyErr_Drop();
        PySys_WriteStderr("\n");
    }
    PyErr_RestoreStealing(&raised);
    report(&(int){0}, false);
}
