/* The zip format, as far as CPython's importer knows it: no comment after the directory, and no ZIP64. */
#include "runtime/core/ignore.h"
#include "runtime/modules/zipimport/zipimport.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/int.h"
#include "runtime/objects/native.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/import.h"

#include <limits.h>
#include <string.h>

/* The three records. They are little-endian, as the machine is. */
typedef struct __attribute__((packed)) {
    char signature[4];
    uint16_t disks_and_counts[4];
    uint32_t directory_size, directory_offset;
    uint16_t comment_size;
} EndRecord;

typedef struct __attribute__((packed)) {
    uint16_t version, flags, compression, time, date;
    uint32_t crc, stored_size, size;
    uint16_t name_size, extra_size;
} Description;

typedef struct __attribute__((packed)) {
    char signature[4];
    uint16_t maker;
    Description member;
    uint16_t comment_size, disk, attributes[3];
    uint32_t offset;
} CentralRecord;

typedef struct __attribute__((packed)) {
    char signature[4];
    Description member;
} LocalRecord;

static void close_stream(FILE **stream) {
    if (*stream)
        fclose(*stream);
}

#define AUTO_STREAM __attribute__((cleanup(close_stream))) FILE

static void *raise_unreadable(const char *archive) {
    return PyZip_Raise("can't read Zip file: %.200s", archive);
}

static void *raise_damaged(const char *archive, const char *fault) {
    return PyZip_Raise("%s: %.200s", fault, archive);
}

static void *raise_cut_short(void) {
    return PyErr_Format(PyExc_EOFError, "EOF read where not expected");
}

static const char *fault_of(const EndRecord *end, long position) {
    return memcmp(end->signature, "PK\5\6", 4) != 0                 ? "not a Zip file"
           : position < end->directory_size                         ? "bad central directory size"
           : position < end->directory_offset                       ? "bad central directory offset"
           : position - end->directory_size < end->directory_offset ? "bad central directory size or offset"
                                                                    : NULL;
}

/* `start` is where the archive starts in its file, which may hold something else before it. */
static int add_entry(PyObject *files, const char *archive, const CentralRecord *record, long start) {
    const Description *member = &record->member;
    Py_AUTO PyObject *name = PyString_FromFormat("%.*s", member->name_size, (const char *)(record + 1));
    Py_AUTO PyObject *entry =
        name ? Py_BuildValue("Nillliil", PyString_FromFormat("%s/%s", archive, PyString_AS_STRING(name)),
                             member->compression, (long)member->stored_size, (long)member->size,
                             start + record->offset, member->time, member->date, (long)member->crc)
             : NULL;
    return entry ? PyDict_SetItem(files, name, entry) : -1;
}

/* `bytes` is the file from its directory on. */
static PyObject *parse_directory(const char *archive, PyObject *bytes, const EndRecord *end, long start) {
    Py_AUTO PyObject *files = PyDict_New();
    for (Py_ssize_t at = 0; files;) {
        const CentralRecord *record = (const CentralRecord *)(PyString_AS_STRING(bytes) + at);
        Py_ssize_t left = Py_SIZE(bytes) - at;
        if (left >= 4 && memcmp(record, "PK\1\2", 4) != 0)
            break;
        if (left < (Py_ssize_t)sizeof *record)
            return raise_cut_short();
        if (record->offset > end->directory_offset)
            return raise_damaged(archive, "bad local header offset");
        at += (Py_ssize_t)sizeof *record + record->member.name_size + record->member.extra_size +
              record->comment_size;
        if (at > Py_SIZE(bytes))
            return raise_unreadable(archive);
        if (add_entry(files, archive, record, start) < 0)
            return NULL;
    }
    return take(files);
}

PyObject *PyZip_ReadDirectory(const char *archive) {
    AUTO_STREAM *stream = fopen(archive, "rbe");
    if (!stream)
        return PyZip_Raise("can't open Zip file: '%.200s'", archive);
    EndRecord end;
    long position = fseek(stream, -(long)sizeof end, SEEK_END) == 0 ? ftell(stream) : -1;
    if (position < 0 || fread(&end, sizeof end, 1, stream) != 1)
        return raise_unreadable(archive);
    if (fault_of(&end, position))
        return raise_damaged(archive, fault_of(&end, position));
    position -= end.directory_size;
    Py_AUTO PyObject *bytes =
        fseek(stream, position, SEEK_SET) == 0 ? PyFile_ReadAll(stream) : raise_unreadable(archive);
    return bytes ? parse_directory(archive, bytes, &end, position - end.directory_offset) : NULL;
}

static PyObject *read_stored(const char *archive, long offset, Py_ssize_t size) {
    if (size < 0)
        return PyZip_Raise("negative data size");
    AUTO_STREAM *stream = fopen(archive, "rbe");
    if (!stream)
        return PyErr_Format(PyExc_IOError, "zipimport: can not open file %s", archive);
    LocalRecord record;
    if (fseek(stream, offset, SEEK_SET) < 0)
        return raise_unreadable(archive);
    if (fread(&record, sizeof record, 1, stream) != 1)
        return raise_cut_short();
    if (memcmp(record.signature, "PK\3\4", 4) != 0)
        return raise_damaged(archive, "bad local file header");
    if (fseek(stream, record.member.name_size + record.member.extra_size, SEEK_CUR) < 0)
        return raise_unreadable(archive);
    Py_AUTO PyObject *stored = PyString_FromStringAndSize(NULL, size);
    if (stored && (Py_ssize_t)fread(PyString_AS_STRING(stored), 1, size, stream) != size)
        return PyErr_Format(PyExc_IOError, "zipimport: can't read data");
    return take(stored);
}

/* Through the module, which a program can hide or replace. */
static PyObject *decompress(PyObject *stored) {
    enum { RAW_DEFLATE = -15 };
    Py_AUTO PyObject *function = PyImport_ImportAttribute("zlib", PY_ID(decompress));
    if (!function)
        return PyErr_Ignore() < 0 ? NULL : PyZip_Raise("can't decompress data; zlib not available");
    Py_AUTO PyObject *bits = PyInt_FromLong(RAW_DEFLATE);
    return bits ? PyObject_Call(function, PY_ARGS(stored, bits)) : NULL;
}

static PyObject *read_member(PyObject *archive, const PyArg *entry) {
    Py_AUTO PyObject *stored =
        read_stored(PyString_AS_STRING(archive), entry[ZIP_OFFSET].i, entry[ZIP_STORED_SIZE].i);
    return stored && (uint16_t)entry[ZIP_COMPRESSION].i ? decompress(stored) : take(stored);
}

PyObject *PyZip_ReadMember(PyObject *archive, PyObject *entry) {
    static PyMethodDef reader = {
        "read_member", read_member, PY_PARSE,
        "?(path: cstr, compression: mask, stored_size: ssize, size: ssize, offset: long, "
        "time: mask, date: mask, crc: mask)"};
    if (!PyTuple_Check(entry))
        return PyErr_Format(PyExc_SystemError, "new style getargs format but argument is not a tuple");
    return PyNative_Call(&reader, archive, &(PyArgs){PyTuple_ITEMS(entry), Py_SIZE(entry)});
}
