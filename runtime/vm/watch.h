/* Lets a tool see each op before it runs. Only checked builds have this. */
#pragma once

#include "runtime/vm/program.h"

/* If set, every op of code that first runs from then on is handed to this function. It may fail, or hand the
 * op on to PyOp_FastestHandler's, which is what would have run. */
extern PyHandler py_watcher;

PyHandler PyOp_FastestHandler(const PyOp *op);
