/* py27fuzz config */
#include "fuzz/base/cli.h"

#include <stdio.h>

static gboolean wants_cflags, wants_ldflags;

static const GOptionEntry options[] = {
    {"cflags", 0, 0, G_OPTION_ARG_NONE, &wants_cflags, "Print the flags for compiling"},
    {"ldflags", 0, 0, G_OPTION_ARG_NONE, &wants_ldflags, "Print the flags for linking"},
    {0},
};

/* Calls of the comparing functions must stay calls, so that the linker can wrap them. */
#define CFLAGS                                                                                               \
    "-fsanitize=address -fsanitize-coverage=trace-pc,trace-cmp -g -fno-omit-frame-pointer "                  \
    "-fno-optimize-sibling-calls -fno-builtin-memcmp -fno-builtin-strcmp -fno-builtin-strncmp"

/* A build passes these flags through a shell, or through make, without quoting them. */
static char *shipped_word(const char *name) {
    char *path = cli_shipped(name);
    if (strpbrk(path, " \t\n'\"\\$*?[;&|<>()`#"))
        cli_fail("%s cannot be part of a compiler flag: install py27fuzz under a plainer path", path);
    return path;
}

/* The same flags serve clang and gcc, and both executables and shared libraries. Only gcc reads the specs,
 * which keep a second ASan runtime out of its libraries. The archive is pulled in by name, since a build may
 * put these flags before its objects. ASan's symbols stay preemptible even under -Bsymbolic. */
static void print_ldflags(void) {
    g_autofree char *specs = shipped_word("gcc.specs"), *archive = shipped_word("libpy27fuzz.a");
    g_autofree char *folder = g_path_get_dirname(archive);
    printf("-fsanitize=address -specs=%s -Wno-unused-command-line-argument "
           "-Wl,-u,py27fuzz_coverage,-u,py27fuzz_defaults,-u,__asan_init "
           "-Wl,--wrap=memcmp,--wrap=strcmp,--wrap=strncmp -Wl,--export-dynamic-symbol=__asan_* "
           "-L%s -lpy27fuzz",
           specs, folder);
}

static CliStatus run(char **arguments) {
    if (!wants_cflags && !wants_ldflags)
        cli_fail("config takes --cflags, --ldflags or both");
    if (wants_cflags)
        fputs(wants_ldflags ? CFLAGS " " : CFLAGS, stdout);
    if (wants_ldflags)
        print_ldflags();
    putchar('\n');
    return CLI_CLEAN;
}

CLI_COMMAND(.name = "config", .summary = "Print the flags that make C code fit to be fuzzed",
            .details =
                "They give an interpreter or an extension ASan and py27fuzz's coverage, with clang or gcc.\n"
                "What is built with them still runs by itself.",
            .options = options, .run = run);
