/* Writes programs that call what the inventory holds. A program makes an object `x`, and then has episodes:
 * a few calls that prepare it, and one call during which a callback changes what that call is using. */
#pragma once

#include "fuzz/targets/module/inventory.h"
#include "fuzz/targets/module/values.h"

/* Only a program that nests objects deeply has this. It is slow. */
#define NESTING_LOOP "for i in xrange(100000)"

/* Sets `program` to a new one that is aimed at the member. It starts again with a new `x` until it has that
 * many episodes. */
void program_write(ValueSource *source, const Member *member, int episodes, Bytes *program);
/* Adds an episode to a program that was written for a member of the same owner. */
void program_extend(ValueSource *source, const Member *member, Bytes *program);
/* The name of that owner; empty if the text is not from program_write. */
Span program_owner(Span program);

/* For the survey: adds an expression that gives the module, or an instance made from harmless values. Adds
 * the import that it needs to `program`. */
void program_write_sample(ValueSource *source, const Owner *owner, Bytes *program, Bytes *expression);
