/* Turns a campaign's folder into its report. */
#pragma once

#include "fuzz/base/cli.h"

/* Reads the findings again, and writes summary.json, summary.md, index.html, report/, findings.sarif and
 * junit.xml. The caller has claimed the folder. */
void publish(const char *folder);
/* Publishes, prints the outcome, and returns the status that the command should end with. */
CliStatus publish_and_conclude(const char *folder);
