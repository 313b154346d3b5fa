/* Renders a campaign's summary.json for people. Pages are static, and load nothing from the network. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* index.html */
GBytes *report_overview(const json_t *summary);
/* One line: the findings, the runs and the coverage. */
char *report_outcome(const json_t *summary);
