/* Switches for faults that are planted together. Only the copies of sources that `py27fuzz score` makes
 * include this.
 *
 * With all faults in one build, a failing input is blamed on one by running it again with the others off. */
#pragma once

#include "runtime/core/borrow.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Leaves an empty file NUMBER-EVENT in the folder that PY27_MUTANT_NOTES names, if it names one. */
PY_UNTRACED static inline void PyMutant_Note(int number, const char *event) {
    char path[4096];
    const char *folder = getenv("PY27_MUTANT_NOTES");
    if (folder && snprintf(path, sizeof path, "%s/%d-%s", folder, number, event) < (int)sizeof path)
        close(open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
}

enum { PY_MOST_MUTANTS = 256 };

/* PY27_MUTANTS has a digit for each fault: 1 for on. Without it all are. */
PY_UNTRACED static inline bool PyMutant_IsOn(int number) {
    static char states[PY_MOST_MUTANTS];
    if (!states[number]) {
        const char *digits = getenv("PY27_MUTANTS");
        states[number] = digits ? digits[number] : '1';
        PyMutant_Note(number, "ran");
    }
    return states[number] == '1';
}

/* A hold that can be dropped: `*owner` gets the reference, if there is to be one. Notes whether the object is
 * ever without another holder, which takes a walk, and so is asked less and less often. */
PY_UNTRACED static inline void *PyMutant_Hold(int number, PyObject **owner, void *op) {
    static unsigned long runs[PY_MOST_MUTANTS];
    unsigned long run = ++runs[number];
    if (op && (run < 256 || run % 256 == 0) && run < 65536 && getenv("PY27_MUTANT_NOTES") &&
        !PyBorrow_IsHeld(op))
        PyMutant_Note(number, "unheld");
    *owner = PyMutant_IsOn(number) ? NULL : Py_XNewRef(op);
    return op;
}
