/* Finds the calls in a program on which another interpreter differs from the reference in a new way. */
#pragma once

#include "oracle/bytes.h"

/* Judges each such call alone. Returns false, having done nothing, if the program is not made of cases. */
bool screen_program(Span program);
