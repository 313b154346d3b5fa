/* The stat functions of posix. */
#include "runtime/core/lifecycle.h"
#include "runtime/modules/posix/posix.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/float.h"
#include "runtime/objects/structseq.h"

#include <sys/stat.h>

PY_STRUCT_SEQUENCE(PyStatResult_Type, "posix.stat_result", "What stat() tells of a file.", 10, "st_mode",
                   "st_ino", "st_dev", "st_nlink", "st_uid", "st_gid", "st_size", "", "", "", "st_atime",
                   "st_mtime", "st_ctime", "st_blksize", "st_blocks", "st_rdev");

static bool whole_seconds;

PY_HOOK(PY_AT_RESET, restore_float_times) {
    whole_seconds = false;
}

static PyObject *seconds(struct timespec time) {
    return whole_seconds ? PyInt_FromLong(time.tv_sec)
                         : PyFloat_FromDouble((double)time.tv_sec + 1e-9 * (double)time.tv_nsec);
}

static PyObject *result(int outcome, const struct stat *s, const PyArg *path) {
    if (outcome < 0)
        return posix_done(outcome, path);
    return PyStructSequence_NewStealing(
        &PyStatResult_Type,
        Py_BuildValue("llllllllllNNNlll", (long)s->st_mode, (long)s->st_ino, (long)s->st_dev,
                      (long)s->st_nlink, (long)s->st_uid, (long)s->st_gid, s->st_size, s->st_atime,
                      s->st_mtime, s->st_ctime, seconds(s->st_atim), seconds(s->st_mtim), seconds(s->st_ctim),
                      (long)s->st_blksize, s->st_blocks, (long)s->st_rdev));
}

static PyObject *posix_stat(PyObject *self, const PyArg *args) {
    struct stat status;
    return result(stat(args[0].data, &status), &status, args);
}

static PyObject *posix_lstat(PyObject *self, const PyArg *args) {
    struct stat status;
    return result(lstat(args[0].data, &status), &status, args);
}

static PyObject *posix_fstat(PyObject *self, const PyArg *args) {
    struct stat status;
    return result(fstat((int)args[0].i, &status), &status, NULL);
}

static PyObject *posix_stat_float_times(PyObject *self, const PyArg *args) {
    if (args[0].i == -1)
        return PyBool_FromLong(!whole_seconds);
    whole_seconds = !args[0].i;
    Py_RETURN_NONE;
}

PyMethodDef posix_of_status[] = {
    {"stat", posix_stat, PY_PARSE, "(path: path) -> any"},
    {"lstat", posix_lstat, PY_PARSE, "(path: path) -> any"},
    {"fstat", posix_fstat, PY_PARSE, "(descriptor: int) -> any"},
    {"stat_float_times", posix_stat_float_times, PY_PARSE, "(wanted: int = -1) -> any"},
    {0},
};
