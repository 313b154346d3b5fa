/* Gives the frames of a log their functions, files and lines. A sanitizer would start a symboliser for each
 * report, which costs ten times the run. Here one serves each executable, and each address is asked once. */
#pragma once

#include <glib.h>

/* The executable has fixed addresses. Safe to call from several threads. */
void symbols_fill_in(GString *log, const char *executable);
