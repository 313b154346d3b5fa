/* The file object's fields, and the methods that its parts supply. */
#pragma once

#include "runtime/core/gil.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/file.h"
#include "runtime/objects/native.h"

enum { NEWLINE_CR = 1, NEWLINE_LF = 2, NEWLINE_CRLF = 4 };

typedef struct {
    PyObject_HEAD
    FILE *f_fp; /* NULL once closed */
    int (*f_close)(FILE *);
    PyObject *f_name, *f_mode, *f_encoding, *f_errors;
    PyObject *f_weakreflist;
    int f_softspace;
    int printers; /* the print statements that are asking an object for its text */
    bool binary, readable, writable;
    bool captured; /* it stands for a standard stream, and is no file of the host */
    bool universal, after_cr;
    int newlines_seen;
    int users;   /* the threads that are in FILE_BLOCKING */
    char *ahead; /* what iteration has read beyond the lines that it gave out */
    Py_ssize_t ahead_start, ahead_end;
} PyFileObject;

#define AS_FILE(op) ((PyFileObject *)(op))

typedef struct {
    PyThread *thread;
    FILE *stream;
} FileUse;

FileUse file_begin_use(PyFileObject *self);
void file_end_use(PyFileObject *self, FileUse use);

/* Py_BLOCKING for a call on the open stream, which is locked meanwhile, and cannot be closed. */
#define FILE_BLOCKING(self, call)                                                                            \
    ({                                                                                                       \
        FileUse file_use = Py_UNLIKELY(py_other_threads) ? file_begin_use(self) : (FileUse){0};              \
        __auto_type file_result = (call);                                                                    \
        if (Py_UNLIKELY(file_use.thread))                                                                    \
            file_end_use(self, file_use);                                                                    \
        file_result;                                                                                         \
    })

int file_require_open(PyFileObject *self);
/* Both require it to be open too. */
int file_require_readable(PyObject *self);
int file_require_writable(PyObject *self);
/* Raises IOError from errno, and clears the stream's error. Returns -1. */
int file_fail(PyFileObject *self);
void file_drop_read_ahead(PyFileObject *self);
int file_write_bytes(PyFileObject *self, const char *bytes, Py_ssize_t size);
/* A unicode in the file's encoding. */
PyObject *file_encode(PyFileObject *self, PyObject *text);
/* A negative limit is none. */
PyObject *file_read_line(PyFileObject *self, Py_ssize_t limit);

PyObject *file_read(PyObject *op, const PyArg *args);
PyObject *file_readinto(PyObject *op, const PyArg *args);
PyObject *file_readline(PyObject *self, const PyArg *args);
PyObject *file_readlines(PyObject *self, const PyArg *args);
PyObject *file_next(PyObject *op);
PyObject *file_write(PyObject *op, const PyArg *args);
PyObject *file_writelines(PyObject *op, const PyArg *args);
