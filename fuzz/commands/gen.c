/* py27fuzz gen */
#include "fuzz/base/store.h"
#include "fuzz/generator/generator.h"
#include "fuzz/generator/random.h"

enum { LARGEST_PROGRAM = 16384 };

static gint64 seed = 1;
static int count = 1;
static char *out;
static gboolean awkward;

static const GOptionEntry options[] = {
    {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, "The same seed gives the same programs (default: 1)", "N"},
    {"count", 0, 0, G_OPTION_ARG_INT, &count, "How many programs (default: 1)", "N"},
    {"out", 0, 0, G_OPTION_ARG_FILENAME, &out, "The folder for them; without it, one program is printed",
     "DIR"},
    {"awkward", 0, 0, G_OPTION_ARG_NONE, &awkward, "Write programs that give calls awkward arguments", NULL},
    {0},
};

static Span program_at(int index) {
    Random random = {(uint64_t)seed};
    return (awkward ? generate_awkward_program : generate_program)(
        random_next(&(Random){random_next(&random) + (uint64_t)index}), LARGEST_PROGRAM);
}

static CliStatus run(char **arguments) {
    if (count < 1)
        cli_fail("--count cannot be %d: give 1 or more", count);
    if (!out && (count > 1 || cli_json))
        cli_fail("name a folder for the programs with --out");
    for (int i = 0; i < count; i++) {
        Span program = program_at(i);
        g_autoptr(GBytes) content = g_bytes_new_static(program.data, program.size);
        g_autofree char *name = g_strdup_printf("seed%" G_GINT64_FORMAT "_%06d.py", seed, i);
        if (out)
            store_write(out, name, content);
        else
            fwrite(program.data, 1, program.size, stdout);
    }
    if (cli_json)
        cli_print_json(json_pack("{si sI so}", "programs", count, "seed", (json_int_t)seed, "folder",
                                 cli_json_text(out, -1)));
    return CLI_CLEAN;
}

CLI_COMMAND(.name = "gen", .summary = "Write random Python 2.7 programs that run and show their state",
            .details =
                "They stand alone, and touch no file, process or clock. Judge them with py27fuzz diff.",
            .options = options, .json = true, .run = run);
