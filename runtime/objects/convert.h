/* Converts one argument of a native function to the kind that its signature asks for. */
#pragma once

#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/signature.h"

/* Fills `arg` from arg->o. `held` keeps its bytes alive. On failure it either raises, or raises nothing and
 * sets `*expected` to the words for what it wanted, which the caller puts into a TypeError. */
int PyParameter_Convert(const PyParameter *parameter, PyArg *arg, PyBuffer *held, const char **expected);

/* Converts the commonest arguments, which run no code and cannot fail. False leaves the work to the above. */
bool PyParameter_ConvertPlainly(const PyParameter *parameter, PyArg *arg);
