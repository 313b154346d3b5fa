/* The steps that set up the sandbox. All run in a process forked for the purpose. */
#pragma once

#include "oracle/confine.h"

/* Landlock. Sets `*version` to its ABI version, which tells what is left for seccomp to forbid. */
bool restrict_files(const Confinement *how, const char *scratch, int *version, Problem *problem);
enum { LANDLOCK_WITH_REFER = 2, LANDLOCK_WITH_TRUNCATE = 3, LANDLOCK_WITH_SIGNALS = 6 };

/* Call this before the fork whose child calls restrict_calls. */
void prepare_calls(bool is_fuzzer);
/* seccomp. The caller must lead its process group, which only a fuzzer can leave afterwards. */
bool restrict_calls(int landlock_version, bool is_fuzzer, Problem *problem);

/* Turns the randomising of addresses off or on for the program that is run next. */
void choose_addresses(const char *program, bool is_fuzzer);

/* Forks, and returns in the child, which must exec next. The parent writes the files that the child and its
 * descendants read to `report_fd`, as a list of readable.h, and exits when the child does. */
bool trace_reads(int report_fd, Problem *problem);

/* Waits until the program ends, outgrows a limit or is no longer wanted, then kills and reaps all that it
 * started. */
Ending supervisor_watch(pid_t program, int lifeline, long megabytes);
