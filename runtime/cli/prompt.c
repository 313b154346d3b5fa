#include "runtime/cli/prompt.h"

#include "runtime/compiler/compile.h"
#include "runtime/core/attention.h"
#include "runtime/core/gil.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/str.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/report.h"
#include "runtime/vm/sys.h"

#include <errno.h>
#include <stdio.h>

static void show_prompt(PyObject *name) {
    Py_AUTO PyObject *value = Py_XNewRef(PySys_Lend(name));
    Py_AUTO PyObject *text = value ? PyObject_Str(value) : NULL;
    PyErr_Clear();
    fflush(stdout);
    fputs(text ? PyString_AS_STRING(text) : "", stderr);
}

/* 1 for a line, 0 at the end of the input, or -1. */
static int read_line(PyBuilder *text) {
    Py_ssize_t before = text->size;
    for (int c = 0; c != '\n';) {
        if ((c = Py_BLOCKING(getchar())) != EOF) {
            if (PyBuilder_AppendChar(text, (char)c) < 0)
                return -1;
            continue;
        }
        bool interrupted = ferror(stdin) && errno == EINTR;
        clearerr(stdin);
        if (!interrupted)
            break;
        if (PyErr_CheckSignals() < 0) {
            fputc('\n', stderr);
            return -1;
        }
    }
    if (text->size == before)
        fputc('\n', stderr);
    return text->size > before;
}

/* NULL with no exception set at the end of the input. */
static PyObject *read_statement(int *flags) {
    PyObject *input = PySys_Lend(PY_ID(stdin));
    Py_AUTO PyObject *encoding = input ? PyObject_GetAttr(input, PY_ID(encoding)) : NULL;
    PyErr_Clear();
    Py_AUTO_BUILDER text = {0};
    for (;;) {
        show_prompt(text.size ? PY_ID(ps2) : PY_ID(ps1));
        int more = read_line(&text);
        if (more < 0 || (!more && text.size == 0))
            return NULL;
        PySource source = {text.data,
                           text.size,
                           "<stdin>",
                           PY_MODE_SINGLE,
                           PY_FROM_PROMPT,
                           !more,
                           encoding && PyString_Check(encoding) ? PyString_AS_STRING(encoding) : NULL};
        Py_AUTO_TREE tree = {0};
        int status = PyParser_Parse(&source, flags, &tree);
        if (status != PY_PARSE_INCOMPLETE || !more)
            return status != 0 ? NULL : PyCompile_Tree(&tree, flags);
    }
}

int prompt_run(void) {
    py_config.inspect = 0;
    if ((!PySys_Lend(PY_ID(ps1)) && PySys_Set(PY_ID(ps1), PY_STR(">>> ")) < 0) ||
        (!PySys_Lend(PY_ID(ps2)) && PySys_Set(PY_ID(ps2), PY_STR("... ")) < 0))
        return PyInterpreter_Conclude(false);
    for (int flags = 0, status;;) {
        Py_AUTO PyObject *code = read_statement(&flags);
        if (!code && !PyErr_Occurred())
            return 0;
        Py_AUTO PyObject *globals = code ? Py_XNewRef(PyInterpreter_LendMain()) : NULL;
        Py_AUTO PyObject *result = globals ? PyEval_EvalCode(code, globals, globals) : NULL;
        if (result)
            PyInterpreter_Conclude(true);
        else if (PyErr_Report(&status))
            return status;
    }
}
