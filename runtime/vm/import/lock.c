/* The import lock, which one thread holds, perhaps several times, for the whole of an import. */
#include "runtime/core/lifecycle.h"
#include "runtime/core/threads.h"
#include "runtime/vm/import.h"

static PyLock lock;
static long depth;

PY_HOOK(PY_AT_RESET, free_import_lock) {
    lock = (PyLock){0};
    depth = 0;
}

int PyImport_Lock(void) {
    if (!PyLock_IsMine(&lock) && PyLock_Acquire(&lock) < 0)
        return -1;
    depth++;
    return 0;
}

int PyImport_Unlock(void) {
    if (!PyLock_IsMine(&lock))
        return PyErr_Fail(PyExc_RuntimeError, "not holding the import lock");
    if (--depth == 0)
        PyLock_Release(&lock);
    return 0;
}

bool PyImport_IsLocked(void) {
    return lock.owner;
}
