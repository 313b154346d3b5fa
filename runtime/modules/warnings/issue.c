/* Decides what becomes of a warning. */
#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/warnings/warnings.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/function.h"
#include "runtime/objects/list.h"
#include "runtime/objects/method.h"
#include "runtime/objects/str.h"
#include "runtime/objects/traceback.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/import.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/sys.h"

#include <string.h>

static PyObject *filters PY_ROOT, *once_registry PY_ROOT, *default_action PY_ROOT;

/* NULL with no exception set if the library's module is not imported, or lacks it. */
static PyObject *library_attribute(PyObject *name) {
    PyObject *modules = PyImport_LendModules();
    Py_AUTO PyObject *library = modules ? Py_XNewRef(PyDict_LendQuietly(modules, PY_ID(warnings))) : NULL;
    return library ? PyObject_FindAttr(library, name) : NULL;
}

static PyObject *setting(PyObject **kept, PyObject *name, PyObject *(*make_default)(void)) {
    PyObject *chosen = library_attribute(name);
    if (chosen)
        Py_STEAL_INTO(*kept, chosen);
    else if (!*kept && !PyErr_Occurred())
        *kept = make_default();
    return PyErr_Occurred() ? NULL : Py_XNewRef(*kept);
}

static PyObject *default_filters(void) {
    const char *bytes_action = py_config.bytes_warning > 1 ? "error"
                               : py_config.bytes_warning   ? "default"
                                                           : "ignore";
    PyObject *categories[] = {PyExc_DeprecationWarning, PyExc_PendingDeprecationWarning, PyExc_ImportWarning,
                              PyExc_BytesWarning};
    Py_AUTO PyObject *list = PyList_New(0);
    for (int i = py_config.division_warning > 0; list && i < Py_COUNT(categories); i++) {
        const char *action = categories[i] == PyExc_BytesWarning ? bytes_action : "ignore";
        if (PyList_AppendStealing(list, Py_BuildValue("sOOOi", action, Py_None, categories[i], Py_None, 0)) <
            0)
            return NULL;
    }
    return take(list);
}

static PyObject *default_default_action(void) {
    return Py_NewRef(PY_ID(default));
}

PyObject *PyWarnings_Filters(void) {
    return setting(&filters, PY_ID(filters), default_filters);
}

PyObject *PyWarnings_OnceRegistry(void) {
    return setting(&once_registry, PY_ID(onceregistry), PyDict_New);
}

PyObject *PyWarnings_DefaultAction(void) {
    return setting(&default_action, PY_ID(defaultaction), default_default_action);
}

static int matches(PyObject *pattern, PyObject *text) {
    if (pattern == Py_None)
        return 1;
    Py_AUTO PyObject *match = PyObject_CallMethod(pattern, PY_ID(match), PY_ARGS(text));
    return match ? PyObject_IsTrue(match) : -1;
}

static int filter_applies(PyObject *filter, const PyWarning *warning, PyObject *text) {
    PyObject **fields = PyTuple_ITEMS(filter);
    int by_text = matches(fields[1], text);
    int by_module = by_text < 0 ? -1 : matches(fields[3], warning->module);
    int by_category = by_module < 0 ? -1 : PyObject_IsSubclass(warning->category, fields[2]);
    if (by_category < 0)
        Py_KNOWN_DIFFERENCE(filter_error);
    Py_ssize_t line = by_category < 0 ? -1 : PyInt_AsSsize_t(fields[4]);
    return PyErr_Occurred() ? -1
                            : by_text && by_module && by_category && (line == 0 || line == warning->line);
}

/* Also gives the filter that chose the action, if one did. */
static PyObject *choose_action(const PyWarning *warning, PyObject *text, PyObject **chooser) {
    Py_AUTO PyObject *list = PyWarnings_Filters();
    if (list && !PyList_Check(list))
        return PyErr_Format(PyExc_ValueError, "_warnings.filters must be a list");
    for (Py_ssize_t i = 0; list && i < Py_SIZE(list); i++) {
        Py_AUTO PyObject *filter = Py_NewRef(PyList_ITEMS(list)[i]);
        if (!PyTuple_Check(filter) || Py_SIZE(filter) != 5)
            return PyErr_Format(PyExc_ValueError, "_warnings.filters item %zd isn't a 5-tuple", i);
        int applies = Py_Charge(1) < 0 ? -1 : filter_applies(filter, warning, text);
        if (applies)
            return applies < 0 ? NULL : Py_NewRef(PyTuple_ITEMS(*chooser = take(filter))[0]);
    }
    return list ? PyWarnings_DefaultAction() : NULL;
}

static int seen(PyObject *registry, PyObject *key) {
    Py_AUTO PyObject *entry = Py_XNewRef(PyDict_LendQuietly(registry, key));
    return entry ? PyObject_IsTrue(entry) : 0;
}

/* Notes the key, which it takes, and says whether it was there already. */
static int seen_before_stealing(PyObject *registry, PyObject *stolen) {
    Py_AUTO PyObject *key = stolen;
    if (key && !PyDict_Check(registry))
        return PyErr_Fail(PyExc_TypeError, "'registry' must be a dict");
    int before = key ? seen(registry, key) : -1;
    return before ? before : PyDict_SetItem(registry, key, Py_True);
}

/* Whether the action holds the warning back. */
static int suppressed(const PyWarning *warning, PyObject *text, PyObject *key, PyObject *action,
                      PyObject *chooser) {
    if (PyString_EqualsText(action, "always"))
        return 0;
    if (warning->registry && PyDict_SetItem(warning->registry, key, Py_True) < 0)
        return -1;
    if (PyString_EqualsText(action, "ignore"))
        return 1;
    if (PyString_EqualsText(action, "once")) {
        Py_AUTO PyObject *registry =
            warning->registry ? Py_NewRef(warning->registry) : PyWarnings_OnceRegistry();
        return registry ? seen_before_stealing(registry, PyTuple_Of(text, warning->category)) : -1;
    }
    if (PyString_EqualsText(action, "module"))
        return warning->registry
                   ? seen_before_stealing(warning->registry, PyTuple_Of(text, warning->category))
                   : 0;
    if (PyString_EqualsText(action, "default"))
        return 0;
    Py_AUTO PyObject *shown = PyObject_Str(chooser ? chooser : Py_None);
    if (!shown)
        return -1;
    return PyErr_Fail(PyExc_RuntimeError, "Unrecognized action (%s) in warnings.filters:\n %s",
                      PyString_AS_STRING(action), PyString_AS_STRING(shown));
}

/* The pieces of a warning, each one call of write(). Once one has failed, only a real file is given the fixed
 * texts among the rest. */
typedef struct {
    PyObject *file;
    bool skips_texts;
} Writer;

static void note_result(Writer *writer, int result) {
    writer->skips_texts |= result < 0 && !PyFile_Check(writer->file);
    PyErr_Drop();
}

static void write_object(Writer *writer, PyObject *piece) {
    if (!Py_IsStopped())
        note_result(writer, PyFile_WriteObject(writer->file, piece, PY_PRINT_STR));
}

static void write_text(Writer *writer, const char *piece) {
    if (!Py_IsStopped() && !writer->skips_texts)
        note_result(writer, PyFile_WriteString(writer->file, piece));
}

static void show_natively(const PyWarning *warning, PyObject *text) {
    Py_AUTO PyObject *file = Py_XNewRef(PySys_Lend(PY_ID(stderr)));
    Py_AUTO PyObject *name = file ? PyObject_GetAttr(warning->category, PY_ID(__name__)) : NULL;
    if (!PyString_Check(warning->filename))
        Py_KNOWN_DIFFERENCE(warning_filename_type);
    if (!name)
        return PyErr_Drop();
    char number[32];
    snprintf(number, sizeof number, ":%d: ", warning->line);
    Writer writer = {file};
    write_object(&writer, warning->filename);
    write_text(&writer, number);
    write_object(&writer, name);
    write_text(&writer, ": ");
    write_object(&writer, text);
    write_text(&writer, "\n");
    const char *line = warning->source_line ? PyString_LendBytes(warning->source_line, NULL) : NULL;
    if (line) {
        write_text(&writer, line + strspn(line, " \t\f"));
        write_text(&writer, "\n");
    } else if (PyString_Check(warning->filename) && !PyErr_Occurred() && !writer.skips_texts) {
        Py_DisplaySourceLine(file, PyString_AS_STRING(warning->filename), warning->line, 2);
    }
    PyErr_Drop();
}

static int show(const PyWarning *warning, PyObject *text) {
    Py_AUTO PyObject *function = library_attribute(PY_ID(showwarning));
    if (!function && PyErr_Occurred())
        return -1;
    if (!function) {
        /* CPython's _io imports `warnings`, which then shows them. */
        if (PyDict_LendQuietly(PyImport_LendModules(), PY_ID(_io)) && PyImport_RequireNoneLeftOut() < 0)
            return -1;
        show_natively(warning, text);
        return 0;
    }
    if (!PyMethod_Check(function) && !PyFunction_Check(function))
        return PyErr_Fail(PyExc_TypeError, "warnings.showwarning() must be set to a function or method");
    Py_AUTO PyObject *args =
        Py_BuildValue("OOOi", warning->message, warning->category, warning->filename, warning->line);
    Py_AUTO PyObject *result = args ? PyObject_CallTuple(function, args, NULL) : NULL;
    return result ? 0 : -1;
}

/* Here the message is an instance and the module is known. */
static int issue(const PyWarning *warning, PyObject *text) {
    Py_AUTO PyObject *key = Py_BuildValue("OOi", text, warning->category, warning->line);
    int quiet = !key ? -1 : warning->registry ? seen(warning->registry, key) : 0;
    if (quiet)
        return quiet < 0 ? -1 : 0;
    Py_AUTO PyObject *chooser = NULL;
    Py_AUTO PyObject *action = choose_action(warning, text, &chooser);
    if (!action)
        return -1;
    if (!PyString_Check(action))
        return PyErr_Fail(PyExc_TypeError, "expected string or Unicode object, %.200s found",
                          Py_TYPE_NAME(action));
    if (PyString_EqualsText(action, "error")) {
        PyErr_SetObject(warning->category, warning->message);
        return -1;
    }
    quiet = suppressed(warning, text, key, action, chooser);
    return quiet < 0 ? -1 : quiet ? 0 : show(warning, text);
}

static PyObject *module_of_file(PyObject *filename) {
    int is_given = PyObject_IsTrue(filename);
    Py_ssize_t size;
    const char *path = is_given > 0 ? PyString_LendBytes(filename, &size) : NULL;
    if (!path)
        return is_given == 0 ? Py_NewRef(PY_STR("<unknown>")) : NULL;
    return PyString_FromStringAndSize(path,
                                      size >= 3 && memcmp(path + size - 3, ".py", 3) == 0 ? size - 3 : size);
}

int PyWarning_Issue(const PyWarning *given) {
    PyWarning warning = *given;
    if (warning.registry == Py_None)
        warning.registry = NULL;
    if (warning.registry && !PyDict_Check(warning.registry))
        return PyErr_Fail(PyExc_TypeError, "'registry' must be a dict or None");
    Py_AUTO PyObject *module = warning.module ? Py_NewRef(warning.module) : module_of_file(warning.filename);
    int is_instance = module ? PyObject_IsInstance(warning.message, PyExc_Warning) : -1;
    if (is_instance < 0)
        return -1;
    Py_AUTO PyObject *category =
        Py_NewRef(is_instance ? (PyObject *)Py_TYPE(given->message) : given->category);
    /* A tuple is taken for the arguments, as it is by `raise`. */
    Py_AUTO PyObject *made = is_instance ? PyObject_Str(given->message)
                             : PyTuple_Check(given->message)
                                 ? PyObject_CallTuple(category, given->message, NULL)
                                 : PyObject_Call(category, PY_ARGS(given->message));
    warning.module = module;
    warning.category = category;
    warning.message = is_instance ? given->message : made;
    return made ? issue(&warning, is_instance ? made : given->message) : -1;
}
