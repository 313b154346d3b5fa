/* Import: the table of modules, and finding and loading those that are not in it yet.
 *
 * With no host, modules come from files only if there is a library, and asking for one that is not found
 * stops the run. */
#pragma once

#include "runtime/core/object.h"

/* Opening an interpreter: PyImport_Open makes the empty table, the caller puts sys and __builtin__ into it
 * with PyImport_Register, and PyImport_InstallHooks adds sys.meta_path, path_hooks and path_importer_cache.
 */
int PyImport_Open(void);
/* Adds a native module that was made elsewhere, under `name`, and remembers it for a later re-import. */
int PyImport_Register(const char *name, PyObject *module);
int PyImport_InstallHooks(void);
/* Tears the modules down in CPython's order, and drops the table. */
void PyImport_Cleanup(void);

/* True with the host, or with a library. */
bool PyImport_MayReadFiles(void);
/* Stops a run that may not, and marks one that does so with no host. */
int PyImport_RequireFiles(void);

/* The table that sys.modules starts as, or NULL while no interpreter is open. */
PyObject *PyImport_LendModules(void);
/* The dict of the __builtin__ module, or NULL likewise. */
PyObject *PyImport_LendBuiltins(void);
/* The module of that name in the table, made empty if there is none. Imports nothing. */
PyObject *PyImport_LendModule(const char *name);

/* An absolute import through the current __import__, which gives the last module of a dotted name. */
PyObject *PyImport_ImportModule(const char *name);
/* The same, then one attribute of the module. */
PyObject *PyImport_ImportAttribute(const char *module, PyObject *attribute);
/* The same, but whatever the table already has under that name is taken without __import__. */
PyObject *PyImport_ImportUnlessLoaded(PyObject *module, PyObject *attribute);
/* Imports, once for each interpreter, a module that only CPython needs at this point, since a program can see
 * that. With no host it is left out, and the run stops where an import hook could tell. */
int PyImport_Incidentally(PyObject *name);
/* Stops a run that has left out an incidental import, since its table lacks modules that CPython's has. */
int PyImport_RequireNoneLeftOut(void);
/* The same, unless the table has it. ImportError if what it has is no module. */
int PyImport_IncidentallyUnlessLoaded(PyObject *name);
/* __import__ itself. `globals` and `fromlist` may be NULL. */
PyObject *PyImport_ImportModuleLevel(const char *name, PyObject *globals, PyObject *fromlist, int level);
PyObject *PyImport_ReloadModule(PyObject *module);

/* What sys.path_hooks make of a path entry, through sys.path_importer_cache: an importer, or None. */
PyObject *PyImport_GetImporter(PyObject *entry);

/* The import lock. Releasing it is a RuntimeError in a thread that does not hold it. */
int PyImport_Lock(void);
int PyImport_Unlock(void);
bool PyImport_IsLocked(void);
