/* zipimport: archive.c reads a zip file, and importer.c finds and loads modules in one. */
#pragma once

#include "runtime/core/object.h"

/* The first of sys.path_hooks. It works before its module is imported. */
extern PyTypeObject PyZipImporter_Type;

/* Raises ZipImportError. Returns NULL. */
void *PyZip_Raise(const char *format, ...) PY_PRINTF(1, 2);

/* A dict from the name of each member to its entry, a tuple with these items. Programs can change both. */
enum {
    ZIP_PATH,
    ZIP_COMPRESSION,
    ZIP_STORED_SIZE,
    ZIP_SIZE,
    ZIP_OFFSET,
    ZIP_TIME,
    ZIP_DATE,
    ZIP_CRC,
    ZIP_ITEMS
};
PyObject *PyZip_ReadDirectory(const char *archive);
/* The contents of a member. `archive` is a str. */
PyObject *PyZip_ReadMember(PyObject *archive, PyObject *entry);
