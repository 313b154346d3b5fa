/* For the collector, which can reach a class's dict without going through the class. A class whose dict may
 * be changed in that way must give up the attribute cache for good, since the cache only borrows. */
#pragma once

#include "runtime/core/object.h"

/* For one doomed heap type. Its subclasses are doomed too. */
void PyType_StopCaching(PyTypeObject *type);
/* For every heap type that exists, before dicts of unknown owners are handed to Python code. */
void PyType_StopAllCaching(void);
