/* Where py27 knowingly departs from CPython, it marks the run, so that the oracle raises no alarm. */
#pragma once

#include "runtime/core/budget.h"

/* `program` names the file in corpus/known/ that shows the difference and gives its reason. */
#define Py_KNOWN_DIFFERENCE(program) Py_Mark(PY_MARK_INTERNALS)
