/* The thread state, and raising, matching and clearing exceptions. */
#pragma once

#include "runtime/core/budget.h"
#include "runtime/core/object.h"

/* An exception in flight. Each field is owned or NULL; `value` may not be an instance yet. */
typedef struct {
    PyObject *type, *value, *traceback;
} PyErrState;

typedef struct {
    struct PyFrameObject *frame;
    int recursion_depth, recursion_limit;
    PyErrState raised;
    PyErrState handled; /* what sys.exc_info() shows */
} PyThreadState;

extern PyThreadState py_thread;

/* The built-in exception classes: PyExc_TypeError and so on. */
#define PY_EXCEPTION(name, base, layout, doc) extern PyObject *const PyExc_##name;
#include "runtime/objects/exceptions.def"
#undef PY_EXCEPTION

/* Raise with a printf-style message. The first returns NULL and the second -1, to suit the caller. */
void *PyErr_Format(PyObject *type, const char *format, ...) PY_PRINTF(2, 3);
int PyErr_Fail(PyObject *type, const char *format, ...) PY_PRINTF(2, 3);
/* `value` is an instance, a tuple of arguments, one argument, or NULL for none. These return NULL. */
void *PyErr_SetObject(PyObject *type, PyObject *value);
void *PyErr_SetKeyError(PyObject *key);
void *PyErr_NoMemory(void);
/* From errno; `filename` may be NULL. A pending signal's exception goes before EINTR. */
void *PyErr_SetFromErrno(PyObject *type, PyObject *filename);

static inline bool PyErr_Occurred(void) {
    return py_thread.raised.type != NULL;
}

/* `wanted` is a class. Nothing matches in a stopped run. */
bool PyErr_GivenExceptionMatches(PyObject *given, PyObject *wanted);
bool PyErr_ExceptionMatches(PyObject *wanted);
void PyErr_Clear(void);
/* Clears the raised exception if it matches, and says whether it did. */
bool PyErr_Catch(PyObject *wanted);

/* Takes the raised exception out of the thread state. */
PyErrState PyErr_Fetch(void);
/* Moves `state` back in, in place of whatever is raised, and leaves it empty. */
void PyErr_RestoreStealing(PyErrState *state);
void PyErrState_Clear(PyErrState *state);
#define Py_AUTO_ERROR __attribute__((cleanup(PyErrState_Clear))) PyErrState
/* Makes `value` an instance of `type`. If that fails, the state becomes the new exception. Only when
 * memory is too short even for a MemoryError, or the run is stopped, is the value left as None. */
void PyErr_Normalize(PyErrState *state);

/* Prints and clears an exception that has nowhere to go, such as a finaliser's. */
void PyErr_WriteUnraisable(PyObject *where);
/* Issues a warning, which filters may turn into an exception (-1). Level 1 is the running frame. */
int PyErr_Warn(PyObject *category, int stack_level, const char *format, ...) PY_PRINTF(3, 4);
int PyErr_WarnExplicit(PyObject *category, const char *message, const char *filename, int line);

int Py_RecursionExceeded(const char *where);

/* Counts a level against the recursion limit. `where` ends the message: " in cmp". */
static inline int Py_EnterRecursiveCall(const char *where) {
    if (Py_UNLIKELY(py_thread.recursion_depth >= py_thread.recursion_limit))
        return Py_RecursionExceeded(where);
    if (Py_CheckStack() < 0)
        return -1;
    py_thread.recursion_depth++;
    return 0;
}

static inline void Py_LeaveRecursiveCall(void) {
    py_thread.recursion_depth--;
}
