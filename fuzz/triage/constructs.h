/* What is left in a reduced input is what its fault needs, so that names the fault where nothing else does.
 */
#pragma once

/* The keywords, operators, attributes and built-in functions in Python, or in text that looks like it: in
 * alphabetical order, with spaces between. Those that the text of an `empty` input has too are left out. */
char *constructs_in(const char *text, const char *empty);
