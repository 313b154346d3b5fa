/* py27: runs a program as python2.7 does. */
#include "runtime/cli/library.h"
#include "runtime/cli/options.h"
#include "runtime/cli/prompt.h"
#include "runtime/cli/witness.h"
#include "runtime/codecs/codecs.h"
#include "runtime/compiler/compile.h"
#include "runtime/core/borrow.h"
#include "runtime/core/ledger.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/threads.h"
#include "runtime/modules/marshal.h"
#include "runtime/modules/signal.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/code.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/import.h"
#include "runtime/vm/sys.h"

#include <errno.h>
#include <langinfo.h>
#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The locale's encoding serves file names and terminals, unless PYTHONIOENCODING names one for the streams.
 */
static int choose_encodings(void) {
    static char codeset[64];
    locale_t user = newlocale(LC_CTYPE_MASK, "", NULL);
    snprintf(codeset, sizeof codeset, "%s", user ? nl_langinfo_l(CODESET, user) : nl_langinfo(CODESET));
    if (user)
        freelocale(user);
    py_filesystem_encoding = codeset;

    const char *chosen = options_variable(&py_config, "PYTHONIOENCODING"),
               *colon = chosen ? strchr(chosen, ':') : NULL;
    Py_AUTO PyObject *name =
        PyString_FromFormat("%.*s", colon ? (int)(colon - chosen) : INT_MAX, chosen ? chosen : codeset);
    PyObject *streams[] = {PySys_Lend(PY_ID(stdin)), PySys_Lend(PY_ID(stdout)), PySys_Lend(PY_ID(stderr))};
    for (int i = 0; name && i < Py_COUNT(streams); i++) {
        if ((chosen || isatty(i)) && streams[i] && PyFile_Check(streams[i]) &&
            PyFile_SetEncoding(streams[i], PyString_AS_STRING(name), colon ? colon + 1 : NULL) < 0)
            return -1;
    }
    return name ? 0 : -1;
}

/* CPython starts with these in sys.modules, whose order is the order of finalisers at exit. */
static void import_usual_modules(void) {
    Py_AUTO PyObject *exceptions = PyImport_ImportModule("exceptions");
    Py_AUTO PyObject *warnings = exceptions ? PyImport_ImportModule("_warnings") : NULL;
    Py_AUTO PyObject *zipimport = warnings ? PyImport_ImportModule("zipimport") : NULL;
    if (zipimport && py_config.library)
        Py_XDECREF(PyCodec_Lookup(py_filesystem_encoding));
    PyErr_Clear();
}

static int put_first_on_path(const char *folder) {
    PyObject *path = PySys_Lend(PY_ID(path));
    Py_AUTO PyObject *entry = PyString_FromString(folder);
    return !entry ? -1 : path && PyList_Check(path) ? PyList_Insert(path, 0, entry) : 0;
}

static int run_command(const char *command) {
    Py_AUTO PyObject *text = PyString_FromFormat("%s\n", command);
    Py_AUTO PyObject *code =
        text ? PyCompile_Source(&(PySource){PyString_AS_STRING(text), Py_SIZE(text), "<string>"}, &(int){0})
             : NULL;
    Py_AUTO PyObject *globals = code ? Py_XNewRef(PyInterpreter_LendMain()) : NULL;
    Py_AUTO PyObject *result = globals ? PyEval_EvalCode(code, globals, globals) : NULL;
    return PyInterpreter_Conclude(result);
}

static int run_module(const char *name, bool set_argv) {
    Py_AUTO PyObject *run = PyImport_ImportAttribute("runpy", PY_ID(_run_module_as_main));
    Py_AUTO PyObject *args = run ? Py_BuildValue("si", name, set_argv) : NULL;
    Py_AUTO PyObject *result = args ? PyObject_CallTuple(run, args, NULL) : NULL;
    return PyInterpreter_Conclude(result);
}

static PyObject *read_compiled(const char *bytes, Py_ssize_t size) {
    if (!PyPyc_HasMagic(bytes, size))
        return PyErr_Format(PyExc_RuntimeError, "Bad magic number in .pyc file");
    Py_AUTO PyObject *code = PyPyc_Read(bytes, size);
    return code && PyCode_Check(code) ? take(code)
                                      : PyErr_Format(PyExc_RuntimeError, "Bad code object in .pyc file");
}

static int run_stream(FILE *stream, const char *name, bool skip_first_line) {
    Py_AUTO PyObject *text = PyFile_ReadAll(stream);
    if (stream != stdin)
        fclose(stream);
    if (!text)
        return PyInterpreter_Conclude(false);
    const char *bytes = PyString_AS_STRING(text), *suffix = strrchr(name, '.');
    if (PyPyc_HasMagic(bytes, Py_SIZE(text)) ||
        (suffix && (strcmp(suffix, ".pyc") == 0 || strcmp(suffix, ".pyo") == 0))) {
        Py_AUTO PyObject *code = read_compiled(bytes, Py_SIZE(text));
        return PyInterpreter_RunScript(code, name);
    }
    Py_ssize_t skipped = skip_first_line ? (Py_ssize_t)strcspn(bytes, "\n") : 0;
    return PyInterpreter_RunSource(bytes + skipped, Py_SIZE(text) - skipped, name);
}

/* A folder, or anything else that an importer takes, is run through its __main__ module. */
static int run_script(const Options *options, const char *program) {
    Py_AUTO PyObject *path = PyString_FromString(options->script);
    Py_AUTO PyObject *importer = path ? PyImport_GetImporter(path) : NULL;
    PyErr_Clear();
    if (importer && strcmp(Py_TYPE_NAME(importer), "imp.NullImporter") != 0)
        return put_first_on_path(options->script) < 0 ? PyInterpreter_Conclude(false)
                                                      : run_module("__main__", false);
    char real[PATH_MAX];
    if (put_first_on_path(realpath(options->script, real) ? dirname(real) : "") < 0)
        return PyInterpreter_Conclude(false);
    FILE *stream = fopen(options->script, "r");
    if (stream)
        return run_stream(stream, options->script, options->skip_first_line);
    fprintf(stderr, "%s: can't open file '%s': [Errno %d] %s\n", program, options->script, errno,
            strerror(errno));
    return 2;
}

static int run_prompt(void) {
    fprintf(stderr, "Python " PY_VERSION " (py27) on linux2\n");
    const char *startup = options_variable(&py_config, "PYTHONSTARTUP");
    FILE *stream = startup ? fopen(startup, "r") : NULL;
    if (stream)
        run_stream(stream, startup, false);
    return prompt_run();
}

static int run(const Options *options, const char *program) {
    bool interactive = options->config.interactive || isatty(STDIN_FILENO);
    if (PyInterpreter_Open(&options->config) < 0 || PySignal_Install() < 0 || choose_encodings() < 0 ||
        (!options->script && put_first_on_path("") < 0))
        return PyInterpreter_Conclude(false);
    import_usual_modules();
    if (!options->command && !options->module && !options->script)
        return interactive ? run_prompt() : run_stream(stdin, "<stdin>", false);
    int status = options->command  ? run_command(options->command)
                 : options->module ? run_module(options->module, true)
                                   : run_script(options, program);
    bool inspect = options->config.inspect || options_variable(&options->config, "PYTHONINSPECT");
    return inspect && interactive ? prompt_run() : status;
}

int main(int argc, char **argv) {
    Options options;
    int status = options_read(&options, argc, argv);
    if (status != OPTIONS_PROCEED)
        return status;
    static char executable[PATH_MAX];
    options.config.executable = realpath("/proc/self/exe", executable) ? executable : argv[0];
    options.config.library = library_find(&options.config);

    PyCore_Start();
    witness_prepare();
    PyCore_BeginRun(&(PyLimits){.host = true});
    py_ledger_lines = getenv("PY27_LEAK_LINES");
    PyBorrow_Enable(true);
    status = run(&options, argv[0]);
    status = PyInterpreter_Close() ?: status;
    if (PY_IS_CHECKED) {
        PyThreads_Unwind();
        fflush(NULL);
        if (PyThreads_WereLost())
            _exit(status);
        PyCore_Reset();
    }
    return status;
}
