/* The functions of posix about sessions, process groups and terminals. */
#include "runtime/modules/posix/posix.h"
#include "runtime/vm/import.h"

#include <pty.h>
#include <stdio.h>
#include <unistd.h>

POSIX_CALL(ctermid, posix_text(ctermid(NULL)))
POSIX_CALL(getpgid, posix_number(getpgid((pid_t)args[0].i)))
POSIX_CALL(getpgrp, PyInt_FromLong(getpgrp()))
POSIX_CALL(getsid, posix_number(getsid((pid_t)args[0].i)))
POSIX_CALL(setpgid, posix_done(setpgid((pid_t)args[0].i, (pid_t)args[1].i), NULL))
POSIX_CALL(setpgrp, posix_done(setpgrp(), NULL))
POSIX_CALL(setsid, posix_done(setsid(), NULL))
POSIX_CALL(tcgetpgrp, posix_number(tcgetpgrp((int)args[0].i)))
POSIX_CALL(tcsetpgrp, posix_done(tcsetpgrp((int)args[0].i, (pid_t)args[1].i), NULL))
POSIX_CALL(ttyname, posix_text(ttyname((int)args[0].i)))

static PyObject *posix_openpty(PyObject *self, const PyArg *args) {
    int master, slave;
    return openpty(&master, &slave, NULL, NULL, NULL) < 0 ? posix_done(-1, NULL)
                                                          : Py_BuildValue("ii", master, slave);
}

static PyObject *posix_forkpty(PyObject *self, const PyArg *args) {
    int master = -1;
    if (PyImport_Lock() < 0)
        return NULL;
    pid_t child = PyPosix_AfterFork(forkpty(&master, NULL, NULL, NULL));
    return child < 0 ? posix_done(-1, NULL) : Py_BuildValue("ii", child, master);
}

PyMethodDef posix_of_sessions[] = {
    {"ctermid", posix_ctermid, PY_FIXED, "() -> str"},
    {"forkpty", posix_forkpty, PY_FIXED, "() -> tuple"},
    {"getpgid", posix_getpgid, PY_PARSE, "(process: int) -> int"},
    {"getpgrp", posix_getpgrp, PY_FIXED, "() -> int"},
    {"getsid", posix_getsid, PY_PARSE, "(process: int) -> int"},
    {"openpty", posix_openpty, PY_FIXED, "() -> tuple"},
    {"setpgid", posix_setpgid, PY_PARSE, "(process: int, group: int) -> None"},
    {"setpgrp", posix_setpgrp, PY_FIXED, "() -> None"},
    {"setsid", posix_setsid, PY_FIXED, "() -> None"},
    {"tcgetpgrp", posix_tcgetpgrp, PY_PARSE, "(descriptor: int) -> int"},
    {"tcsetpgrp", posix_tcsetpgrp, PY_PARSE, "(descriptor: int, group: int) -> None"},
    {"ttyname", posix_ttyname, PY_PARSE, "(descriptor: int) -> str"},
    {0},
};
