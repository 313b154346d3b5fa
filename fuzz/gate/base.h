/* The base commit, as something to ask. Nothing is built until there is a question, and then only what
 * answers it, in a scratch copy that borrows the objects which the change leaves alone. */
#pragma once

#include "fuzz/gate/change.h"
#include "fuzz/score/tree.h"

typedef struct {
    const Change *change;
    const char *build; /* the folder of the change's own build */
    Tree tree;
    char *sources; /* NULL until they are needed */
} Base;

/* The root of its sources, whose build folder is build/. */
const char *base_sources(Base *base);
/* Makes the goals, which are parted by spaces. If it cannot, it says why. */
bool base_make(Base *base, const char *goals);
void base_clear(Base *base);

/* Something that a py27fuzz command measures, in the change or in the base. */
typedef struct {
    const char *name;
    const char *goals; /* what it needs built */
    /* A shell command that prints JSON. It runs at the root of the sources, with the build folder as $1. */
    const char *command;
} Measure;

/* NULL, with the reason on standard error, if it gave no result in several tries. Fails if it was
 * killed. */
json_t *measure_take(const Measure *measure, const char *sources, const char *build);
/* The same for the base. A result is kept for later checks, by commit and by `reference`, which may be NULL.
 */
json_t *base_measure(Base *base, const Measure *measure, const Interpreter *reference);
