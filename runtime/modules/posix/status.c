/* The stat functions of posix. */
#include "runtime/core/lifecycle.h"
#include "runtime/modules/posix/posix.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/float.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/structseq.h"

#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>

PY_STRUCT_SEQUENCE(PyStatResult_Type, "posix.stat_result", "What stat() tells of a file.", 10, "st_mode",
                   "st_ino", "st_dev", "st_nlink", "st_uid", "st_gid", "st_size", "", "", "", "st_atime",
                   "st_mtime", "st_ctime", "st_blksize", "st_blocks", "st_rdev");

PY_STRUCT_SEQUENCE(PyStatVfsResult_Type, "posix.statvfs_result", "What statvfs() tells of a file system.", 10,
                   "f_bsize", "f_frsize", "f_blocks", "f_bfree", "f_bavail", "f_files", "f_ffree", "f_favail",
                   "f_flag", "f_namemax");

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

static PyObject *volume(int outcome, const struct statvfs *s, const PyArg *path) {
    if (outcome < 0)
        return posix_done(outcome, path);
    return PyStructSequence_NewStealing(&PyStatVfsResult_Type,
                                        Py_BuildValue("llllllllll", s->f_bsize, s->f_frsize, s->f_blocks,
                                                      s->f_bfree, s->f_bavail, s->f_files, s->f_ffree,
                                                      s->f_favail, s->f_flag, s->f_namemax));
}

static PyObject *posix_statvfs(PyObject *self, const PyArg *args) {
    struct statvfs status;
    return volume(statvfs(args[0].data, &status), &status, args);
}

static PyObject *posix_fstatvfs(PyObject *self, const PyArg *args) {
    struct statvfs status;
    return volume(fstatvfs((int)args[0].i, &status), &status, NULL);
}

static PyObject *part_of_device(PyObject *given, bool want_major) {
    Py_AUTO PyObject *number = PyNumber_Index(given);
    dev_t device = number ? PyLong_AsUnsignedLong(number) : 0;
    return PyErr_Occurred() ? NULL : PyInt_FromLong(want_major ? major(device) : minor(device));
}

POSIX_CALL(major, part_of_device(args[0].o, true))
POSIX_CALL(minor, part_of_device(args[0].o, false))
POSIX_CALL(makedev, PyInt_FromLong((long)makedev((unsigned)args[0].i, (unsigned)args[1].i)))

PyMethodDef posix_of_status[] = {
    {"fstatvfs", posix_fstatvfs, PY_PARSE, "(descriptor: int) -> any"},
    {"statvfs", posix_statvfs, PY_PARSE, "(path: path) -> any"},
    {"major", posix_major, PY_PARSE, "(device: integer) -> int"},
    {"minor", posix_minor, PY_PARSE, "(device: integer) -> int"},
    {"makedev", posix_makedev, PY_PARSE, "(major: int, minor: int) -> int"},
    {"stat", posix_stat, PY_PARSE, "(path: path) -> any"},
    {"lstat", posix_lstat, PY_PARSE, "(path: path) -> any"},
    {"fstat", posix_fstat, PY_PARSE, "(descriptor: int) -> any"},
    {"stat_float_times", posix_stat_float_times, PY_PARSE, "(wanted: int = -1) -> any"},
    {0},
};
