/* Runs an input that is no scenario. On py27 it has the borrow check.
 *
 * Lines that read "# part" divide a program into its definitions and parts that need nothing else. */
#pragma once

#include "oracle/bytes.h"

void plain_run(Span program);
/* On py27, where a failure ends the process with its report. */
void plain_run_in_process(Span program, bool with_borrow_check);
