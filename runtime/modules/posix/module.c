/* The module posix: its constants and environment, and what its parts share. */
#include "runtime/codecs/codecs.h"
#include "runtime/modules/constants.h"
#include "runtime/modules/posix/posix.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <sysexits.h>
#include <unistd.h>

PyObject *posix_done(long result, const PyArg *path) {
    if (result >= 0)
        Py_RETURN_NONE;
    Py_AUTO PyObject *name = path ? PyString_FromString(path->data) : NULL;
    return path && !name ? NULL : PyErr_SetFromErrno(PyExc_OSError, name);
}

PyObject *posix_number(long result) {
    return result < 0 ? posix_done(result, NULL) : PyInt_FromLong(result);
}

PyObject *posix_text(const char *result) {
    return result ? PyString_FromString(result) : posix_done(-1, NULL);
}

PyObject *posix_name(const char *name, PyObject *like) {
    PyObject *text = PyUnicode_Check(like)
                         ? PyUnicode_Decode(name, (Py_ssize_t)strlen(name), py_filesystem_encoding, NULL)
                         : NULL;
    return text || (PyErr_Occurred() && !PyErr_Catch(PyExc_UnicodeError)) ? text : PyString_FromString(name);
}

static PyObject *environment(void) {
    Py_AUTO PyObject *variables = PyDict_New();
    for (char **entry = environ; variables && *entry; entry++) {
        const char *equals = strchr(*entry, '=');
        if (!equals)
            continue;
        Py_AUTO PyObject *name = PyString_FromStringAndSize(*entry, equals - *entry);
        Py_AUTO PyObject *value = name ? PyString_FromString(equals + 1) : NULL;
        if (!value || (!PyDict_Lend(variables, name) && PyDict_SetItem(variables, name, value) < 0))
            return NULL;
    }
    return take(variables);
}

#define C PY_C_CONSTANT
static const PyIntConstant constants[] = {
    C(F_OK),        C(R_OK),         C(W_OK),           C(X_OK),        C(O_RDONLY),
    C(O_WRONLY),    C(O_RDWR),       C(O_NDELAY),       C(O_NONBLOCK),  C(O_APPEND),
    C(O_DSYNC),     C(O_RSYNC),      C(O_SYNC),         C(O_NOCTTY),    C(O_CREAT),
    C(O_EXCL),      C(O_TRUNC),      C(O_LARGEFILE),    C(O_ASYNC),     C(O_DIRECT),
    C(O_DIRECTORY), C(O_NOFOLLOW),   C(O_NOATIME),      C(WNOHANG),     C(WUNTRACED),
    C(WCONTINUED),  C(EX_OK),        C(EX_USAGE),       C(EX_DATAERR),  C(EX_NOINPUT),
    C(EX_NOUSER),   C(EX_NOHOST),    C(EX_UNAVAILABLE), C(EX_SOFTWARE), C(EX_OSERR),
    C(EX_OSFILE),   C(EX_CANTCREAT), C(EX_IOERR),       C(EX_TEMPFAIL), C(EX_PROTOCOL),
    C(EX_NOPERM),   C(EX_CONFIG),    C(TMP_MAX),        C(NGROUPS_MAX), {0},
};

static int populate(PyObject *module) {
    PyMethodDef *const tables[] = {posix_of_paths,        posix_of_descriptors, posix_of_processes,
                                   posix_of_status,       posix_of_identity,    posix_of_sessions,
                                   posix_of_configuration};
    for (int i = 0; i < Py_COUNT(tables); i++) {
        if (PyModule_AddFunctions(module, tables[i], PY_ID(posix)) < 0)
            return -1;
    }
    if (PyModule_AddConstants(module, constants) < 0 || PyModule_Add(module, "error", PyExc_OSError) < 0 ||
        PyModule_AddType(module, &PyStatResult_Type) < 0 ||
        PyModule_AddType(module, &PyStatVfsResult_Type) < 0 || PyPosix_AddConfigurationNames(module) < 0)
        return -1;
    return PyModule_AddStealing(module, "environ", environment());
}

PY_MODULE(posix) = {"posix", "The operating system's calls.", NULL, populate, .host = true};
