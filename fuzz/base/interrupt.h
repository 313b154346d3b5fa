/* Lets long work end in order. The first SIGINT, SIGTERM or SIGHUP only sets a flag, which the work looks at
 * between its steps. The same signal again ends the process. */
#pragma once

#include <stdbool.h>

void cli_catch_interrupts(void);
bool cli_is_interrupted(void);
