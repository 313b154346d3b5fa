/* Hostile modes, which make rare events common. Only checked builds heed them. */
#pragma once

#include "runtime/core/base.h"

/* The values are part of the fuzz targets' stored inputs. */
typedef enum {
    /* Every allocation makes a collection due, which the next safe point then runs. */
    PY_HOSTILE_COLLECT = 1,
    /* Each pooled object is a block of its own, with ASan's red zones and long quarantine. */
    PY_HOSTILE_POOLS_OFF = 2,
    /* The budgets, the recursion limit, the C stack and the nesting of releases are all small. */
    PY_HOSTILE_TINY = 4,
} PyHostileMode;

/* The modes that are on. Change it only between runs, since an object must be freed as it was allocated. */
extern unsigned py_hostility;

#define Py_IS_HOSTILE(mode) (PY_IS_CHECKED && (py_hostility & (mode)))
