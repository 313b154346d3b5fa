/* Names what an op did, by what decides which code runs: "list.sort()", "BINARY_MODULO on long". */
#pragma once

#include "oracle/bytes.h"
#include "runtime/compiler/opcode.h"

/* Which operand's type picks the code, counted from the deepest; -1 if none does. */
int operation_deciding_operand(PyOpcode opcode, unsigned argument);
/* `decider` is the nearest built-in type of that operand, or a native callable as "NAME()". `next` is the
 * type of the operand after it. Either may be empty. */
void operation_add_name(Bytes *name, PyOpcode opcode, const char *decider, const char *next);
