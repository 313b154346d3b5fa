/* The functions of posix that name files. */
#include "runtime/codecs/codecs.h"
#include "runtime/modules/posix/posix.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/float.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"

#include <dirent.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

POSIX_CALL(access, PyBool_FromLong(access(args[0].data, (int)args[1].i) == 0))
POSIX_CALL(chdir, posix_done(chdir(args[0].data), args))
POSIX_CALL(chmod, posix_done(chmod(args[0].data, (mode_t)args[1].i), args))
POSIX_CALL(chroot, posix_done(chroot(args[0].data), args))
POSIX_CALL(lchmod, posix_done(lchmod(args[0].data, (mode_t)args[1].i), args))
POSIX_CALL(link, posix_done(link(args[0].data, args[1].data), NULL))
POSIX_CALL(mkdir, posix_done(mkdir(args[0].data, (mode_t)args[1].i), args))
POSIX_CALL(mkfifo, posix_done(mkfifo(args[0].data, (mode_t)args[1].i), NULL))
POSIX_CALL(mknod, posix_done(mknod(args[0].data, (mode_t)args[1].i, (dev_t)args[2].i), NULL))
POSIX_CALL(rename, posix_done(rename(args[0].data, args[1].data), NULL))
POSIX_CALL(rmdir, posix_done(rmdir(args[0].data), args))
POSIX_CALL(symlink, posix_done(symlink(args[0].data, args[1].data), NULL))
POSIX_CALL(umask, PyInt_FromLong(umask((mode_t)args[0].i)))
POSIX_CALL(unlink, posix_done(unlink(args[0].data), args))

/* For a result that the C library has allocated. */
static PyObject *text_then_free(char *result) {
    PyObject *text = posix_text(result);
    free(result);
    return text;
}

POSIX_CALL(getcwd, text_then_free(getcwd(NULL, 0)))

static PyObject *unused_name(const char *function, const char *folder, const char *prefix) {
    if (PyErr_Warn(PyExc_RuntimeWarning, 1, "%s is a potential security risk to your program", function) < 0)
        return NULL;
    return text_then_free(tempnam(folder, prefix));
}

POSIX_CALL(tempnam, unused_name("tempnam", args[0].data, args[1].data))
POSIX_CALL(tmpnam, unused_name("tmpnam", NULL, NULL))

static PyObject *posix_getcwdu(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *path = posix_getcwd(self, args);
    return path ? PyUnicode_Decode(PyString_AS_STRING(path), Py_SIZE(path), py_filesystem_encoding, NULL)
                : NULL;
}

static PyObject *posix_listdir(PyObject *self, const PyArg *args) {
    DIR *folder = opendir(args[0].data);
    if (!folder)
        return posix_done(-1, args);
    PyObject *names = PyList_New(0);
    for (struct dirent *entry; names && (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            PyList_AppendStealing(names, posix_name(entry->d_name, args[0].o)) < 0)
            Py_CLEAR(names);
    }
    closedir(folder);
    return names;
}

static PyObject *posix_readlink(PyObject *self, const PyArg *args) {
    char target[PATH_MAX + 1] = {0};
    return readlink(args[0].data, target, PATH_MAX) < 0 ? posix_done(-1, args)
                                                        : posix_name(target, args[0].o);
}

static PyObject *posix_utime(PyObject *self, const PyArg *args) {
    if (args[1].o == Py_None)
        return posix_done(utimes(args[0].data, NULL), args);
    if (!PyTuple_Check(args[1].o) || Py_SIZE(args[1].o) != 2)
        return PyErr_Format(PyExc_TypeError, "utime() arg 2 must be a tuple (atime, mtime)");
    struct timeval times[2];
    for (int i = 0; i < 2; i++) {
        PyObject *given = PyTuple_ITEMS(args[1].o)[i];
        long seconds = PyInt_AsLong(given);
        if (seconds == -1 && PyErr_Occurred())
            return NULL;
        double fraction = PyFloat_Check(given) ? PyFloat_AS_DOUBLE(given) - (double)seconds : 0;
        times[i] = (struct timeval){seconds, (long)(fmin(fmax(fraction, 0), 1) * 1e6)};
    }
    return posix_done(utimes(args[0].data, times), args);
}

PyMethodDef posix_of_paths[] = {
    {"access", posix_access, PY_PARSE, "(path: path, mode: int) -> bool"},
    {"chdir", posix_chdir, PY_PARSE, "(path: path) -> None"},
    {"chmod", posix_chmod, PY_PARSE, "(path: path, mode: int) -> None"},
    {"chroot", posix_chroot, PY_PARSE, "(path: path) -> None"},
    {"getcwd", posix_getcwd, PY_FIXED, "() -> str"},
    {"getcwdu", posix_getcwdu, PY_FIXED, "() -> unicode"},
    {"lchmod", posix_lchmod, PY_PARSE, "(path: path, mode: int) -> None"},
    {"link", posix_link, PY_PARSE, "(source: path, name: path) -> None"},
    {"listdir", posix_listdir, PY_PARSE, "(path: path) -> list"},
    {"mkdir", posix_mkdir, PY_PARSE, "(path: path, mode: int = 0777) -> None"},
    {"mkfifo", posix_mkfifo, PY_PARSE, "(path: cstr, mode: int = 0666) -> None"},
    {"mknod", posix_mknod, PY_PARSE, "(path: cstr, mode: int = 0600, device: mask = 0) -> None"},
    {"readlink", posix_readlink, PY_PARSE, "(path: path) -> str"},
    {"remove", posix_unlink, PY_PARSE, "(path: path) -> None"},
    {"rename", posix_rename, PY_PARSE, "(old: path, new: path) -> None"},
    {"rmdir", posix_rmdir, PY_PARSE, "(path: path) -> None"},
    {"symlink", posix_symlink, PY_PARSE, "(target: path, name: path) -> None"},
    {"tempnam", posix_tempnam, PY_PARSE, "(folder: cstr|None = _, prefix: cstr|None = _) -> str"},
    {"tmpnam", posix_tmpnam, PY_FIXED, "() -> str"},
    {"umask", posix_umask, PY_PARSE, "(mask: int) -> int"},
    {"unlink", posix_unlink, PY_PARSE, "(path: path) -> None"},
    {"utime", posix_utime, PY_PARSE, "(path: path, times: any) -> None"},
    {0},
};
