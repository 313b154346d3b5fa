/* Reads the stacks in a report of a sanitizer, gdb or valgrind, and flags the frames that are noise. */
#pragma once

#include "oracle/profile.h"
#include "reports/finding.h"

/* Patterns: what starts each line of valgrind's, and how gdb announces a signal, up to its name. */
#define VALGRIND_TAG "==[\\d:. ]+== "
#define GDB_SIGNAL "(?:Program|Thread [\\d.]+(?: \"[^\"\n]*\")?) (?:received|terminated with) signal SIG"
#define VALGRIND_UNINITIALISED "Conditional jump|Use of uninit|Syscall param .* uninit"
#define FATAL_SIGNALS "SEGV|BUS|FPE|ILL|ABRT"

/* The first Stack of each label. The profile is that of the interpreter whose frames they are. */
GPtrArray *stacks_read(const char *log, const Profile *profile);

/* For one of a profile's lists, which may be NULL. */
bool frame_is_listed(const Frame *frame, const char *const *patterns);
/* Whether the profile has it as dispatch, allocation or a helper. */
bool frame_passes_on(const Frame *frame, const Profile *profile);
/* Whether it ran the op, or the input. */
bool frame_is_below_op(const Frame *frame);
