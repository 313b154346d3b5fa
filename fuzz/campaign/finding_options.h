/* What triage's subcommands share. */
#pragma once

#include "fuzz/base/results.h"
#include "fuzz/base/sides.h"
#include "fuzz/campaign/options.h"
#include "fuzz/campaign/publish.h"
#include "fuzz/triage/findings.h"

#define OTHER_BUILD_OPTION                                                                                   \
    {                                                                                                        \
        "subject", 0, 0, G_OPTION_ARG_FILENAME, &cli_subject_option,                                         \
            "Another build of the finding's subject (default: the one that it was found on)", "EXE"          \
    }

/* Saves the counts and each input's outcome in that file of the folder, and writes the reports. */
void triage_publish_results(const char *name, const int counts[RESULT_COUNT], json_t *results);
/* Fails unless the folder is a campaign's or a triage's, and keeps campaigns out of it. */
void triage_claim_folder(void);
/* record_testbed() for a command with OTHER_BUILD_OPTION. */
Testbed triage_testbed(const Finding *finding);
/* The finding that a command's only argument names. */
Finding *triage_one_finding(char **arguments);
/* The findings that the arguments name. Fails on one that is merged or split. */
GPtrArray *triage_whole_findings(char **arguments);
/* Prints a headline, or with --json nothing. */
void triage_print_finding(const Finding *finding);
/* Ends a command that changed these findings: publishes, and prints them. Fails if another is damaged. */
CliStatus triage_conclude(const GPtrArray *findings);
