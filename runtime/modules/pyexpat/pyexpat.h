/* What the rest of the runtime needs of pyexpat. */
#pragma once

/* Call when the program gets to see a traceback, which lacks the frame that CPython gives to a handler's
 * call. */
void PyExpat_ShowTraceback(void);
