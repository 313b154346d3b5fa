/* The functions of sys. */
#include "runtime/codecs/codecs.h"
#include "runtime/core/gc.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/pyexpat/pyexpat.h"
#include "runtime/modules/sys/private.h"
#include "runtime/modules/thread/thread.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/frame.h"
#include "runtime/vm/import.h"
#include "runtime/vm/report.h"
#include "runtime/vm/sys.h"

#include <dlfcn.h>

/* Without C extensions, this is only remembered. */
static long dlopen_flags;

static void reset_settings(void) {
    dlopen_flags = RTLD_NOW;
}

PY_HOOK(PY_AT_START_SHARED, start_settings) {
    reset_settings();
}

PY_HOOK(PY_AT_RESET, restore_settings) {
    reset_settings();
}

static PyObject *sys_displayhook(PyObject *self, const PyArg *args) {
    PyObject *modules = PyImport_LendModules();
    Py_AUTO PyObject *builtins = modules ? Py_XNewRef(PyDict_LendQuietly(modules, PY_ID(__builtin__))) : NULL;
    if (!builtins)
        return PyErr_Format(PyExc_RuntimeError, "lost __builtin__");
    if (args[0].o == Py_None)
        Py_RETURN_NONE;
    if (PyObject_SetAttr(builtins, PY_ID(_), Py_None) < 0 || Py_FlushLine() < 0)
        return NULL;
    Py_AUTO PyObject *file = Py_XNewRef(PySys_Lend(PY_ID(stdout)));
    if (!file)
        return PyErr_Format(PyExc_RuntimeError, "lost sys.stdout");
    if (PyFile_WriteObject(file, args[0].o, PY_PRINT_REPR) < 0)
        return NULL;
    PyFile_SoftSpace(file, true);
    return Py_NoneUnlessFailed(Py_FlushLine() < 0 ? -1 : PyObject_SetAttr(builtins, PY_ID(_), args[0].o));
}

static PyObject *sys_excepthook(PyObject *self, const PyArg *args) {
    PyErr_Display(args[0].o, args[1].o, args[2].o);
    Py_RETURN_NONE;
}

static PyObject *or_none(void *op) {
    return op ? op : Py_None;
}

static PyObject *sys_exc_info(PyObject *self, const PyArg *args) {
    PyErrState *handled = &py_thread.handled;
    PyCodec_ShowTraceback();
    PyExpat_ShowTraceback();
    return Py_BuildValue("OOO", or_none(handled->type), or_none(handled->value), or_none(handled->traceback));
}

static PyObject *sys_exc_clear(PyObject *self, const PyArg *args) {
    PyEval_ClearHandled();
    Py_RETURN_NONE;
}

static PyObject *sys_exit(PyObject *self, const PyArg *args) {
    return PyErr_SetObject(PyExc_SystemExit, args[0].o);
}

static PyObject *sys_getdefaultencoding(PyObject *self, const PyArg *args) {
    return PyString_FromString(PyUnicode_GetDefaultEncoding());
}

static PyObject *sys_setdefaultencoding(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PyUnicode_SetDefaultEncoding(args[0].data));
}

static PyObject *sys_getfilesystemencoding(PyObject *self, const PyArg *args) {
    return Py_BuildValue("s", py_filesystem_encoding);
}

static PyObject *sys_getrefcount(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(Py_REFCNT(args[0].o));
}

static PyObject *sys_getrecursionlimit(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(py_thread.recursion_limit);
}

static PyObject *sys_setrecursionlimit(PyObject *self, const PyArg *args) {
    if (args[0].i <= 0)
        return PyErr_Format(PyExc_ValueError, "recursion limit must be positive");
    py_thread.recursion_limit = (int)args[0].i;
    Py_RETURN_NONE;
}

static Py_ssize_t size_of(PyObject *op) {
    Py_AUTO PyObject *method = PyInstance_Check(op) ? NULL : PyObject_FindSpecial(op, PY_ID(__sizeof__));
    if (PyInstance_Check(op))
        return PyInstance_Type.tp_basicsize;
    if (!method)
        return PyErr_Occurred()
                   ? -1
                   : PyErr_Fail(PyExc_TypeError, "Type %.100s doesn't define __sizeof__", Py_TYPE_NAME(op));
    Py_AUTO PyObject *answer = PyObject_Call(method, PY_NO_ARGS);
    Py_ssize_t size = answer ? PyInt_AsSsize_t(answer) : -1;
    return size >= 0 || PyErr_Occurred() ? size
                                         : PyErr_Fail(PyExc_ValueError, "__sizeof__() should return >= 0");
}

static PyObject *sys_getsizeof(PyObject *self, const PyArg *args) {
    Py_ssize_t size = size_of(args[0].o);
    if (size < 0)
        return args[1].o && PyErr_Catch(PyExc_TypeError) ? Py_NewRef(args[1].o) : NULL;
    return PyInt_FromSize_t((size_t)size + (PyObject_IsGC(args[0].o) ? sizeof(PyGC_Head) : 0));
}

static PyObject *sys_getframe(PyObject *self, const PyArg *args) {
    PyFrameObject *frame = py_thread.frame;
    for (long depth = args[0].i; frame && depth > 0; depth--)
        frame = frame->f_back;
    return frame ? Py_NewRef(frame) : PyErr_Format(PyExc_ValueError, "call stack is not deep enough");
}

static PyObject *sys_current_frames(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *frames = PyDict_New();
    for (PyThread *thread = NULL; frames && (thread = PyThread_Next(thread));) {
        PyObject *frame = (PyObject *)PyThread_LendFrame(thread);
        Py_AUTO PyObject *ident = PyThread_Ident(thread);
        if (!ident || (frame && PyDict_SetItem(frames, ident, frame) < 0))
            return NULL;
    }
    return take(frames);
}

static PyObject *sys_clear_type_cache(PyObject *self, const PyArg *args) {
    PyType_Modified(&PyBaseObject_Type);
    Py_RETURN_NONE;
}

static PyObject *sys_getcheckinterval(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(py_check_interval);
}

static PyObject *sys_setcheckinterval(PyObject *self, const PyArg *args) {
    py_check_interval = args[0].i;
    Py_RETURN_NONE;
}

static PyObject *sys_getdlopenflags(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(dlopen_flags);
}

static PyObject *sys_setdlopenflags(PyObject *self, const PyArg *args) {
    dlopen_flags = args[0].i;
    Py_RETURN_NONE;
}

static PyObject *sys_settrace(PyObject *self, const PyArg *args) {
    PyEval_SetTrace(args[0].o);
    Py_RETURN_NONE;
}

static PyObject *sys_gettrace(PyObject *self, const PyArg *args) {
    return Py_NewRef(or_none(PyEval_LendTrace()));
}

static PyObject *sys_setprofile(PyObject *self, const PyArg *args) {
    PyEval_SetProfile(args[0].o);
    Py_RETURN_NONE;
}

static PyObject *sys_getprofile(PyObject *self, const PyArg *args) {
    return Py_NewRef(or_none(PyEval_LendProfile()));
}

static PyObject *sys_call_tracing(PyObject *self, const PyArg *args) {
    return PyEval_CallTracing(args[0].o, args[1].o);
}

/* Only a special build of CPython counts calls. */
static PyObject *sys_callstats(PyObject *self, const PyArg *args) {
    Py_RETURN_NONE;
}

PyMethodDef sys_functions[] = {
    {"callstats", sys_callstats, PY_FIXED, "() -> None"},
    {"_clear_type_cache", sys_clear_type_cache, PY_FIXED, "() -> None"},
    {"_current_frames", sys_current_frames, PY_FIXED | PY_INTERNALS, "() -> dict"},
    {"displayhook", sys_displayhook, PY_FIXED, "(value: any) -> None"},
    {"exc_info", sys_exc_info, PY_FIXED, "() -> tuple"},
    {"exc_clear", sys_exc_clear, PY_FIXED, "() -> None"},
    {"excepthook", sys_excepthook, PY_UNPACK, "(type: class, value: any, traceback: any) -> None"},
    {"exit", sys_exit, PY_UNPACK, "(status: any = _) -> None"},
    {"getdefaultencoding", sys_getdefaultencoding, PY_FIXED, "() -> str"},
    {"getdlopenflags", sys_getdlopenflags, PY_FIXED, "() -> int"},
    {"getfilesystemencoding", sys_getfilesystemencoding, PY_FIXED | PY_HOST, "() -> str"},
    {"getrefcount", sys_getrefcount, PY_FIXED | PY_INTERNALS, "(object: any) -> int"},
    {"getrecursionlimit", sys_getrecursionlimit, PY_FIXED, "() -> int"},
    {"getsizeof", sys_getsizeof, PY_KEYWORDS | PY_INTERNALS, "(object: any, default: any = _) -> int"},
    {"_getframe", sys_getframe, PY_PARSE, "(depth: int = 0) -> frame"},
    {"setdefaultencoding", sys_setdefaultencoding, PY_PARSE, "(encoding: cstr) -> None"},
    {"setcheckinterval", sys_setcheckinterval, PY_PARSE, "(interval: int) -> None"},
    {"getcheckinterval", sys_getcheckinterval, PY_FIXED, "() -> int"},
    {"setdlopenflags", sys_setdlopenflags, PY_PARSE, "(flags: int) -> None"},
    {"setprofile", sys_setprofile, PY_FIXED, "(function: callable) -> None"},
    {"getprofile", sys_getprofile, PY_FIXED, "() -> any"},
    {"setrecursionlimit", sys_setrecursionlimit, PY_PARSE, "(limit: int) -> None"},
    {"settrace", sys_settrace, PY_FIXED, "(function: callable) -> None"},
    {"gettrace", sys_gettrace, PY_FIXED, "() -> any"},
    {"call_tracing", sys_call_tracing, PY_PARSE, "(function: callable, args: tuple!) -> any"},
    {0},
};
