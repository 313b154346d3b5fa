/* The functions of posix about users and groups. */
#include "runtime/core/memory.h"
#include "runtime/modules/posix/posix.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

#include <grp.h>
#include <limits.h>
#include <unistd.h>

int PyPosix_ReadId(PyObject *given, const char *kind, id_t *id) {
    PyArg number = {0};
    if (PyLong_Check(given))
        PyLong_FitsLong(given, &number.i);
    else if (PyNative_Convert("long", given, &number) < 0)
        return -1;
    if (number.i < -1 || number.i > (id_t)-1)
        return PyErr_Fail(PyExc_OverflowError, "%s id is %s", kind,
                          number.i < 0 ? "less than minimum" : "greater than maximum");
    *id = (id_t)number.i;
    return 0;
}

static int read_ids(const PyArg *args, const char *kind, id_t *ids, int count) {
    for (int i = 0; i < count; i++) {
        if (PyPosix_ReadId(args[i].o, kind, &ids[i]) < 0)
            return -1;
    }
    return 0;
}

/* The system call's arguments are ids[0] and on. */
#define SETTER(name, kind, count, ...)                                                                       \
    static PyObject *posix_##name(PyObject *self, const PyArg *args) {                                       \
        id_t ids[count] = {0};                                                                               \
        return read_ids(args, kind, ids, count) < 0 ? NULL : posix_done(name(__VA_ARGS__), NULL);            \
    }

SETTER(setuid, "user", 1, ids[0])
SETTER(seteuid, "user", 1, ids[0])
SETTER(setreuid, "user", 2, ids[0], ids[1])
SETTER(setresuid, "user", 3, ids[0], ids[1], ids[2])
SETTER(setgid, "group", 1, ids[0])
SETTER(setegid, "group", 1, ids[0])
SETTER(setregid, "group", 2, ids[0], ids[1])
SETTER(setresgid, "group", 3, ids[0], ids[1], ids[2])

/* The system call's first argument is `target`; an error names `path`, unless that is NULL. */
#define CHOWN(name, target, path)                                                                            \
    static PyObject *posix_##name(PyObject *self, const PyArg *args) {                                       \
        id_t user = 0, group = 0;                                                                            \
        if (PyPosix_ReadId(args[1].o, "user", &user) < 0 || PyPosix_ReadId(args[2].o, "group", &group) < 0)  \
            return NULL;                                                                                     \
        return posix_done(name(target, user, group), path);                                                  \
    }

CHOWN(chown, args[0].data, args)
CHOWN(lchown, args[0].data, args)
CHOWN(fchown, (int)args[0].i, NULL)

static PyObject *three_ids(int (*ask)(id_t *, id_t *, id_t *)) {
    id_t real, effective, saved;
    return ask(&real, &effective, &saved) < 0
               ? posix_done(-1, NULL)
               : Py_BuildValue("lll", (long)real, (long)effective, (long)saved);
}

POSIX_CALL(getegid, PyInt_FromLong(getegid()))
POSIX_CALL(geteuid, PyInt_FromLong(geteuid()))
POSIX_CALL(getgid, PyInt_FromLong(getgid()))
POSIX_CALL(getuid, PyInt_FromLong(getuid()))
POSIX_CALL(getresgid, three_ids(getresgid))
POSIX_CALL(getresuid, three_ids(getresuid))
POSIX_CALL(getlogin, posix_text(getlogin()))

static PyObject *posix_getgroups(PyObject *self, const PyArg *args) {
    Py_AUTO_MEM gid_t *groups = PyMem_New(gid_t, NGROUPS_MAX);
    int count = groups ? getgroups(NGROUPS_MAX, groups) : 0;
    Py_AUTO PyObject *list = !groups ? NULL : count < 0 ? posix_done(-1, NULL) : PyList_New(0);
    for (int i = 0; list && i < count; i++) {
        if (PyList_AppendStealing(list, PyInt_FromLong(groups[i])) < 0)
            return NULL;
    }
    return take(list);
}

static PyObject *posix_setgroups(PyObject *self, const PyArg *args) {
    if (!PySequence_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "setgroups argument must be a sequence");
    Py_AUTO PyObject *given = PySequence_Tuple(args[0].o);
    if (given && Py_SIZE(given) > NGROUPS_MAX)
        return PyErr_Format(PyExc_ValueError, "too many groups");
    Py_AUTO_MEM gid_t *groups = given ? PyMem_New(gid_t, Py_SIZE(given)) : NULL;
    for (Py_ssize_t i = 0; groups && i < Py_SIZE(given); i++) {
        PyObject *group = PyTuple_ITEMS(given)[i];
        if (!PyInt_Check(group) && !PyLong_Check(group))
            return PyErr_Format(PyExc_TypeError, "groups must be integers");
        if (PyPosix_ReadId(group, "group", &groups[i]) < 0)
            return NULL;
    }
    return groups ? posix_done(setgroups((size_t)Py_SIZE(given), groups), NULL) : NULL;
}

static PyObject *posix_initgroups(PyObject *self, const PyArg *args) {
    id_t group = 0;
    return PyPosix_ReadId(args[1].o, "group", &group) < 0 ? NULL
                                                          : posix_done(initgroups(args[0].data, group), NULL);
}

PyMethodDef posix_of_identity[] = {
    {"chown", posix_chown, PY_PARSE, "(path: path, user: integer, group: integer) -> None"},
    {"fchown", posix_fchown, PY_PARSE, "(descriptor: int, user: integer, group: integer) -> None"},
    {"getegid", posix_getegid, PY_FIXED, "() -> int"},
    {"geteuid", posix_geteuid, PY_FIXED, "() -> int"},
    {"getgid", posix_getgid, PY_FIXED, "() -> int"},
    {"getgroups", posix_getgroups, PY_FIXED, "() -> list"},
    {"getlogin", posix_getlogin, PY_FIXED, "() -> str"},
    {"getresgid", posix_getresgid, PY_FIXED, "() -> tuple"},
    {"getresuid", posix_getresuid, PY_FIXED, "() -> tuple"},
    {"getuid", posix_getuid, PY_FIXED, "() -> int"},
    {"initgroups", posix_initgroups, PY_PARSE, "(name: cstr, group: integer) -> None"},
    {"lchown", posix_lchown, PY_PARSE, "(path: path, user: integer, group: integer) -> None"},
    {"setegid", posix_setegid, PY_PARSE, "(group: integer) -> None"},
    {"seteuid", posix_seteuid, PY_PARSE, "(user: integer) -> None"},
    {"setgid", posix_setgid, PY_PARSE, "(group: integer) -> None"},
    {"setgroups", posix_setgroups, PY_FIXED, "(groups: sequence) -> None"},
    {"setregid", posix_setregid, PY_PARSE, "(real: integer, effective: integer) -> None"},
    {"setresgid", posix_setresgid, PY_PARSE, "?(real: integer, effective: integer, saved: integer) -> None"},
    {"setresuid", posix_setresuid, PY_PARSE, "?(real: integer, effective: integer, saved: integer) -> None"},
    {"setreuid", posix_setreuid, PY_PARSE, "(real: integer, effective: integer) -> None"},
    {"setuid", posix_setuid, PY_PARSE, "(user: integer) -> None"},
    {0},
};
