/* What in a stack tells one fault from another.
 *
 * In an interpreter most frames are noise: sanitizers, allocation and copying, reference counting, dispatch.
 * And whatever lies below the op that was running says how the program got there, not what went wrong. */
#pragma once

#include "oracle/profile.h"
#include "reports/finding.h"

/* The innermost function that is no noise. If that is part of an API, which misbehaves for whoever misuses
 * it, its callers follow, up to one that is not: "PyList_Insert < list_insert". */
char *frames_site(const GPtrArray *frames);
/* The `count` innermost functions that are no noise. */
char *frames_top(const GPtrArray *frames, int count);
/* For a use after free: the function that borrowed the object. That is the innermost call of the running op
 * that was under way both at the free and at the fault, and that is no helper of the profile's. Failing that,
 * it is the innermost function that is no helper. The frames above it become noise. NULL if there is none. */
const char *frames_blame_borrower(GPtrArray *fault, const GPtrArray *freed, const Profile *profile);
/* The functions that repeat through most of the stack, in alphabetical order, so that it does not matter
 * where the stack ends. Noise is left out unless there is nothing else. */
char *frames_cycle(const GPtrArray *frames);
/* The innermost function of the running op that the other stack has too, or NULL. */
const char *frames_meeting(const GPtrArray *frames, const GPtrArray *others);
/* Whether a function of that pattern comes before any that is no noise. */
bool frames_start_in(const GPtrArray *frames, const char *pattern);
/* Whether an op of the VM or a target's own was running, and not what cleans up afterwards. */
bool frames_are_in_op(const GPtrArray *frames);
