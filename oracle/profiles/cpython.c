/* CPython 2.7 and its forks, with or without sanitizers. */
#include "oracle/profile.h"

#include <stddef.h>

const Profile cpython_profile = {
    .name = "CPython",
    .bears_memory_limit = true,
    .uses_cpython_library = true,
    .sanitizers = SANITIZE_SUBJECT,
    .shared_library = "libpython2.7",
    .dispatch_frames =
        FRAMES("PyEval_*", "PyObject_Call*", "PyCFunction_Call", "call_function", "fast_function"),
    .allocation_frames = FRAMES("PyObject_Malloc", "PyObject_Realloc", "PyObject_Free", "PyMem_*"),
};
