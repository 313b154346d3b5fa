#include "oracle/native/run.h"

#include "runtime/core/errors.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/marshal.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/code.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/str.h"
#include "runtime/vm/import.h"
#include "runtime/vm/interpreter.h"

#include <string.h>
#include <unistd.h>

const char *native_library;
int native_output_fd;

/* That of the run in progress, and whether that has been cut. */
static Outcome *current;
static bool is_cut;

static void capture(void *context, int stream, const char *bytes, size_t size) {
    bool is_written = native_output_fd && stream == 1 && write(native_output_fd, bytes, size) >= 0;
    if (!is_cut && !is_written)
        bytes_add(stream == 1 ? &current->out : &current->err, (Span){bytes, size});
}

static void log_event(const char *line) {
    bytes_add(&current->events, span_of_text(line));
    is_cut |= span_starts(span_of_text(line), "cut ");
}

static Span span_of_str(PyObject *str) {
    return (Span){PyString_AS_STRING(str), Py_SIZE(str)};
}

static void add_attribute(Bytes *text, const char *label, PyObject *error, PyObject *name) {
    Py_AUTO PyObject *value = PyObject_GetAttr(error, name);
    Py_AUTO PyObject *shown = value ? PyObject_Repr(value) : NULL;
    bytes_format(text, "%s: %s\n", label, shown ? PyString_AS_STRING(shown) : "?");
    PyErr_Clear();
}

/* Takes the raised exception, and words it as worker.py does. */
static void describe_error(Bytes *text) {
    bool is_syntax_error = PyErr_ExceptionMatches(PyExc_SyntaxError);
    Py_AUTO_ERROR error = PyErr_Fetch();
    if (Py_IsStopped())
        return;
    PyErr_Normalize(&error);
    const char *name = Py_TYPE(error.value)->tp_name, *dot = strrchr(name, '.');
    bytes_format(text, "type: %s\n", dot ? dot + 1 : name);
    if (is_syntax_error) {
        add_attribute(text, "line", error.value, PY_ID(lineno));
        add_attribute(text, "offset", error.value, PY_ID(offset));
    }
    add_attribute(text, "message", error.value, is_syntax_error ? PY_ID(msg) : PY_ID(args));
}

static PyObject *call_compile(Span source) {
    Py_AUTO PyObject *text = PyString_FromStringAndSize(source.data, source.size);
    PyObject *compile = text ? PyDict_Lend(PyImport_LendBuiltins(), PY_ID(compile)) : NULL;
    return compile ? PyObject_Call(compile, PY_ARGS(text, PY_STR(PROGRAM_NAME), PY_STR("exec"))) : NULL;
}

/* Fills in the syntax verdict and the code. Returns the code, or NULL with nothing raised. */
static PyObject *compile(const Request *request, Outcome *outcome) {
    Py_AUTO PyObject *code = call_compile(request->source);
    if (!code) {
        describe_error(&outcome->syntax);
        return NULL;
    }
    if (request->action == ACTION_PARSE)
        return take(code);
    Py_AUTO PyObject *marshalled = PyMarshal_WriteObjectToString(code, Py_MARSHAL_VERSION);
    if (marshalled)
        bytes_set(&outcome->code, span_of_str(marshalled));
    PyErr_Clear();
    return take(code);
}

/* Whether the source surely means the same as a file and as a string. */
static bool is_plain(Span source) {
    for (size_t i = 0; i < source.size; i++) {
        unsigned char byte = source.data[i];
        if (byte > '~' || (byte < ' ' && byte != '\n' && byte != '\t'))
            return false;
    }
    return !span_find(source, "coding");
}

static int run_source(Span source) {
    return PyInterpreter_RunSource(source.data, source.size, PROGRAM_NAME);
}

/* Returns the exit status. */
static int perform(const Request *request, Outcome *outcome) {
    Span source = request->source;
    if (request->action == ACTION_RUN_CODE) {
        Py_AUTO PyObject *code = PyMarshal_ReadObjectFromString(source.data, source.size);
        return code && PyCode_Check(code) ? PyInterpreter_RunCode(code) : 1;
    }
    Py_AUTO PyObject *code = compile(request, outcome);
    if (!code || request->action != ACTION_RUN)
        return 0;
    if (is_plain(source))
        return PyInterpreter_RunCode(code);
    bytes_clear(&outcome->err); /* the warnings will come again */
    return run_source(source);
}

static void note_stop(Outcome *outcome) {
    outcome->end = py_budget.stop == PY_STOP_HOST ? END_NEEDS_HOST : END_STOPPED;
    bytes_set(&outcome->note, span_of_text(PyStop_Describe(py_budget.stop)));
}

void native_run(const Request *request, Outcome *outcome) {
    bool host = native_library && request->action != ACTION_RUN && request->action != ACTION_RUN_CODE;
    PyConfig config = {
        .argc = 1,
        .argv = (char *[]){PROGRAM_NAME, NULL},
        .library = native_library,
        .no_site = true,
        .no_user_site = true,
        .dont_write_bytecode = true,
        .sink = capture,
    };
    const Budget *budget = &request->budget;
    PyCore_Start();
    current = outcome;
    is_cut = false;
    py_event_log = log_event;
    py_perturbation = request->perturbation;
    PyCore_BeginRun(&(PyLimits){budget->steps, budget->memory, budget->output, host});
    int status = PyInterpreter_Open(&config) == 0 ? perform(request, outcome) : 1;
    int status_at_exit = PyInterpreter_Close();
    outcome->status = (status_at_exit ? status_at_exit : status) & 0xff;
    outcome->flags = py_flags;
    if (Py_IsStopped())
        note_stop(outcome);
    PyCore_Reset();
}
