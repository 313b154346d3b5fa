/* Says how two code objects differ, in words that do not depend on the code around the change. */
#pragma once

#include "oracle/bytes.h"

/* Takes two listings (oracle/listing.h). Returns whether the words name instructions, and not just a field.
 */
bool code_change_add(Bytes *words, Span reference, Span subject);
