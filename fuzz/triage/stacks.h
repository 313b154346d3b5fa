/* The stacks in a log, and what in them tells one fault from another.
 *
 * In an interpreter most frames are noise: sanitizers, allocation and copying, reference counting, dispatch.
 * And whatever lies below the op that was running says how the program got there, not what went wrong. */
#pragma once

#include "fuzz/base/cli.h"
#include "oracle/profile.h"
#include "reports/finding.h"

/* The first Stack of each label. The profile is that of the interpreter whose frames they are. */
GPtrArray *stacks_read(const char *log, const Profile *profile);

/* The innermost function that is no noise. If that is part of an API, which misbehaves for whoever misuses
 * it, its callers follow, up to one that is not: "PyList_Insert < list_insert". */
char *frames_site(const GPtrArray *frames);
/* The `count` innermost functions that are no noise. */
char *frames_top(const GPtrArray *frames, int count);
/* The functions that repeat, in alphabetical order. */
char *frames_cycle(const GPtrArray *frames);
/* The innermost function of the running op that the other stack has too, or NULL. */
const char *frames_meeting(const GPtrArray *frames, const GPtrArray *others);
/* Whether a function of that pattern comes before any that is no noise. */
bool frames_start_in(const GPtrArray *frames, const char *pattern);
/* Whether an op of the VM or a target's own was running, and not what cleans up afterwards. */
bool frames_are_in_op(const GPtrArray *frames);
