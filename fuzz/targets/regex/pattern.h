/* Makes _sre's code from a pattern, as sre_compile would if a target could import it.
 *
 * Any text is a pattern, and each construct opens with a single byte:
 *
 *     ( :            a group, capturing or not, up to )      = ! < >   look ahead or behind, or negated
 *     @N yes|no)     if group N matched                      \N        what group N matched
 *     * + ? #MN      a repeat; lazy if ? follows             . _       any but a newline, and any
 *     [^a-z\d]       a set                                   {abc}     a set, as a bitmap
 *     ^ $ \b ...     a place (see `places`)                  \d ...    a category (see `categories`)
 *     -c             any but c                               % & ; ~   spare, and ignored */
#pragma once

#include "fuzz/targets/support/script.h"

/* Takes a byte of flags and the text. Writes the first four arguments of _sre.compile. */
void pattern_write(ScriptWriter *script);
