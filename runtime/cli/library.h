/* Finds the reference's pure-Python library, by looking at files and running nothing. */
#pragma once

#include "runtime/vm/interpreter.h"

/* PREFIX/lib/python2.7, or NULL. PYTHONHOME decides, if it is set, and then PY27_LIBRARY, which names the
 * folder itself. Otherwise the prefix is that of PYTHON27, of a python2.7 on PATH, of pyenv's newest 2.7, of
 * the reference installed beside `executable` or in the user's data folder, or the system's: the first that
 * has a library. */
const char *library_find(const PyConfig *config);
