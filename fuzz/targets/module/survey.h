/* Fills the inventory by introspection, in a worker of the subject. It lists the modules at once, and probes
 * one member at a time, so that fuzzing starts without delay. A type is found when a call returns an
 * instance. */
#pragma once

#include "fuzz/targets/module/inventory.h"
#include "fuzz/targets/module/values.h"
#include "oracle/executor.h"

typedef struct {
    Executor *executor;
    const char *modules; /* names with commas between them; empty for the built-in types and safe modules */
    Bytes preamble;      /* a program that defines what survey.py does, and the classes of values.h */
    Inventory inventory;
} Survey;

/* Fails if a module that was named cannot be imported, or nothing can be called. */
bool survey_start(Survey *survey, Problem *problem);
/* Learns which arguments the member accepts, and which types it returns. */
void survey_probe(Survey *survey, ValueSource *source, Member *member);
/* NULL if there is none of that name. */
const Owner *survey_find(const Survey *survey, Span name);
