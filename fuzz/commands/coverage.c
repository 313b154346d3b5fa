/* py27fuzz coverage */
#include "fuzz/campaign/coverage.h"
#include "fuzz/base/launch.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/options.h"
#include "fuzz/campaign/publish.h"

static const GOptionEntry options[] = {OUT_OPTION, {0}};

static CliStatus run(char **arguments) {
    coverage_require_tools();
    g_autofree char *folder = store_claim(out_option);
    gboolean has_corpus = store_holds(folder, "corpus");
    for (int i = 0; !has_corpus && i < TARGET_COUNT; i++) {
        g_autofree char *corpus = corpus_folder(folder, &target_catalog[i]);
        corpus_seed(corpus, &target_catalog[i]);
    }
    coverage_measure(folder, false);
    return publish_and_conclude(folder);
}

CLI_COMMAND(.name = "coverage", .summary = "Measure the lines and branches that a corpus reaches",
            .details =
                "It replays the folder's corpus. A new folder is given the corpus that ships with py27fuzz.",
            .options = options, .json = true, .jobs = true, .run = run);
