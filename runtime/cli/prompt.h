/* The interactive prompt. */
#pragma once

/* Reads and runs statements from the standard input until it ends or one asks to exit. Returns the exit
 * status. */
int prompt_run(void);
