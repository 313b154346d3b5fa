/* What the subcommands that work on a campaign's folder share. */
#pragma once

#include "fuzz/campaign/store.h"

extern char *out_option;

#define OUT_OPTION                                                                                           \
    {                                                                                                        \
        "out", 0, 0, G_OPTION_ARG_FILENAME, &out_option,                                                     \
            "The campaign's folder (default: " DEFAULT_CAMPAIGN_FOLDER ")", "DIR"                            \
    }

/* The folder that is named by the one argument, or else by --out. Fails unless it is a campaign's. */
const char *existing_campaign(char **arguments);
