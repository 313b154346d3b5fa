/* Regular expressions over any bytes, in which ^ and $ match at each line. Each is compiled once, so a
 * pattern must be a constant. */
#pragma once

#include <glib.h>

/* NULL if there is no match. */
GMatchInfo *pattern_find(const char *pattern, const char *text);
gboolean pattern_is_in(const char *pattern, const char *text);
/* Replaces every match. */
char *pattern_replace(const char *pattern, const char *text, const char *replacement);
/* Replaces every match by what `write` appends. */
void pattern_rewrite(const char *pattern, GString *text, GRegexEvalCallback write, gpointer context);
