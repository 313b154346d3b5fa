#include "fuzz/campaign/options.h"

char *out_option = DEFAULT_CAMPAIGN_FOLDER;

const char *existing_campaign(char **arguments) {
    const char *folder = arguments[0] ?: out_option;
    if (arguments[0] && arguments[1])
        cli_fail("there is more than one folder: name only the campaign's");
    if (!store_is_campaign(folder))
        cli_fail("%s holds no campaign: name a folder that py27fuzz run has written", folder);
    return folder;
}
