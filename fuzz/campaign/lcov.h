/* Reads a coverage.info for the figures that the summary holds. */
#pragma once

#include "fuzz/base/cli.h"

/* A tally is {"lines": {"hit": N, "total": N}, "branches": ..., "functions": ...}. The result is the tally of
 * the runtime without the modules that touch the host, which no target can reach, and also has
 *
 *     "host": the tally of those modules
 *     "parts": {"parser": tally, "objects/dict": tally, ...}, each with "host": true or false
 *     "uncovered": [{"function", "file", "line", "missed", "lines"}, ...], most missed lines first
 *
 * The host's tally has an "uncovered" of its own. */
json_t *lcov_digest(const char *path);

/* `module` is the path of a file or a folder in runtime/modules. */
gboolean module_touches_host(const char *module);
