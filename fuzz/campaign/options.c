#include "fuzz/campaign/options.h"

char *out_option;

__attribute__((constructor)) static void choose_default_out(void) {
    out_option =
        g_file_test("fuzz/protocol/catalog.def", G_FILE_TEST_EXISTS) ? DEFAULT_OUT_IN_CHECKOUT : DEFAULT_OUT;
}

const char *existing_campaign(char **arguments) {
    const char *folder = arguments[0] ?: out_option;
    if (arguments[0] && arguments[1])
        cli_fail("there is more than one folder: name only the campaign's");
    if (!store_is_campaign(folder))
        cli_fail("%s holds no campaign: name a folder that py27fuzz run has written", folder);
    return folder;
}
