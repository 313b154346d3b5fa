/* What the subcommands that work on a campaign's folder share. */
#pragma once

#include "fuzz/base/store.h"

#define DEFAULT_OUT "py27fuzz-out"
#define DEFAULT_OUT_IN_CHECKOUT "reports/out"

extern char *out_option;

#define OUT_OPTION                                                                                           \
    {                                                                                                        \
        "out", 0, 0, G_OPTION_ARG_FILENAME, &out_option,                                                     \
            "The campaign's folder (default: " DEFAULT_OUT ", or " DEFAULT_OUT_IN_CHECKOUT                   \
            " in a checkout)",                                                                               \
            "DIR"                                                                                            \
    }

/* The folder that is named by the one argument, or else by --out. Fails unless it is a campaign's. */
const char *existing_campaign(char **arguments);
