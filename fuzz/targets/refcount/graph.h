/* The operations on an object graph. Each changes the shadow first and then the objects, so that a finaliser
 * which runs in between finds both in step. */
#pragma once

#include "oracle/bytes.h"
#include "runtime/objects/native.h"

/* An operation is a code and three bytes, most often variables. */
enum { OPERATION_SIZE = 4 };

typedef struct {
    int depth;      /* of finalisers that are carrying out a plan */
    bool collected; /* whether a full collection was the last thing to change the graph */
} Graph;

extern Graph graph;

/* Runs the prelude with these functions, unless that has been done. Both return whether they succeeded. */
bool graph_load(PyMethodDef *natives);
bool graph_begin(void);
/* Running out of a budget or of recursion leaves work half done, which the model cannot follow. */
bool graph_is_over(void);
/* Reports a finding unless it holds, or the run is over. */
void graph_expect(bool holds, const char *cause);
void graph_assign(uint8_t variable, PyObject *object);

void graph_perform(const uint8_t *bytes);
/* Whether the operation says what an object's next finaliser or callback does. */
bool graph_is_finaliser_plan(const uint8_t *bytes);
/* Adds a line, or nothing for a spare code. */
void graph_spell(const uint8_t *bytes, Bytes *text);
