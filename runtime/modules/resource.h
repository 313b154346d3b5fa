/* What posix needs of the module resource. */
#pragma once

#include "runtime/core/object.h"

#include <sys/resource.h>

/* A resource.struct_rusage. */
PyObject *PyResource_FromUsage(const struct rusage *usage);
