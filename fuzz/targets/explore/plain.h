/* Runs an input that is no scenario.
 * On py27 it has the borrow check, and an engine runs each of its parts if the whole fails. */
#pragma once

#include "oracle/judgement.h"

void plain_run(Span program);
/* On py27, where a failure ends the process with its report. */
void plain_run_in_process(Span program, bool with_borrow_check);
/* Makes it the input in hand, and returns whether the oracle fails it. Nothing is reported or counted. */
bool plain_differs(Span program, Judgement *judgement);
/* Compares it with the reference. An engine goes on after a difference, and saves the first of each
 * operation. */
void plain_compare(Span program, Span operation);
