/* The parts of the module posix. */
#pragma once

#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/module.h"

extern PyMethodDef posix_of_paths[], posix_of_descriptors[], posix_of_processes[], posix_of_status[],
    posix_of_identity[], posix_of_sessions[], posix_of_configuration[];
extern PyTypeObject PyStatResult_Type, PyStatVfsResult_Type;

/* None, or OSError if a system call gave a negative result. `path` is the argument to name, or NULL. */
PyObject *posix_done(long result, const PyArg *path);
/* The result itself, or OSError. */
PyObject *posix_number(long result);
/* A str, or OSError for NULL. */
PyObject *posix_text(const char *result);
/* A str; or a unicode, if `like` is one and the name can be decoded. */
PyObject *posix_name(const char *name, PyObject *like);
/* Reads the number of a "user" or a "group". */
int PyPosix_ReadId(PyObject *given, const char *kind, id_t *id);
/* Takes and gives the result of a fork, for which the caller has taken the import lock. */
pid_t PyPosix_AfterFork(pid_t child);
int PyPosix_AddConfigurationNames(PyObject *module);

/* A function that is one system call. */
#define POSIX_CALL(name, result)                                                                             \
    static PyObject *posix_##name(PyObject *self, const PyArg *args) {                                       \
        return result;                                                                                       \
    }
