/* Any build of py27. */
#include "oracle/profile.h"

#include <stddef.h>

const Profile py27_profile = {
    .name = "py27",
    .bears_memory_limit = true,
    .uses_cpython_library = true,
    .sanitizers = SANITIZE_PY27,
    .dispatch_frames = (const char *const[]){NULL},
    .allocation_frames = (const char *const[]){NULL},
};
