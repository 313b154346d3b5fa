/* Gives the frames of a log their functions, files and lines. A sanitizer would start a symbolizer for each
 * report, which costs ten times the run. Here one serves all reports, and each address is asked once. Both
 * functions are safe to call from several threads. */
#pragma once

#include <glib.h>

/* A pattern for the paths of the C library and the sanitizers' runtimes. */
#define SYSTEM_MODULE                                                                                        \
    "(^|/)(lib(c|m|pthread|dl|asan|ubsan|gcc_s)(-[.0-9]+)?\\.so|libclang_rt\\.|ld-linux|vgpreload_)[^/]*$"

/* For a target's own log. The executable has fixed addresses. */
void symbols_fill_in(GString *log, const char *executable);
/* For an interpreter's log, whose frames read "(MODULE+OFFSET)". Frames that have a name are left alone. */
void symbols_fill_in_modules(GString *log);

/* Has llvm-symbolizer name a function. Returns NULL, or what is wrong and its fix. */
char *symbols_try_tool(void);
/* Fails unless it can. */
void symbols_require_tool(void);
