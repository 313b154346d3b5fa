/* Names the code that shows a difference, for a finding's title. */
#pragma once

/* The last statement of a reduced program that does any work, shortened to fit a title: `'%x' % obj`. Lines
 * that the text of an `empty` input has too are skipped. NULL if there is none. */
char *trigger_in(const char *text, const char *empty);
