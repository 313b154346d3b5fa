#include "fuzz/base/tools.h"

#define LLVM_SUFFIX "-" G_STRINGIFY(__clang_major__)

static const struct {
    const char *name, *package, *suffix, *variable;
} tools[TOOL_COUNT] = {
    [TOOL_AFL] = {"afl-fuzz", "afl++"},
    [TOOL_SYMBOLIZER] = {"llvm-symbolizer", "llvm" LLVM_SUFFIX, LLVM_SUFFIX, "ASAN_SYMBOLIZER_PATH"},
    [TOOL_PROFDATA] = {"llvm-profdata", "llvm" LLVM_SUFFIX, LLVM_SUFFIX},
    [TOOL_COV] = {"llvm-cov", "llvm" LLVM_SUFFIX, LLVM_SUFFIX},
    [TOOL_GENHTML] = {"genhtml", "lcov"},
};

const char *tool_name(Tool tool) {
    return tools[tool].name;
}

const char *tool_package(Tool tool) {
    return tools[tool].package;
}

/* The path that the user has chosen, or NULL. */
static const char *chosen_path(Tool tool) {
    const char *path = tools[tool].variable ? g_getenv(tools[tool].variable) : NULL;
    return path && *path ? path : NULL;
}

char *tool_find(Tool tool) {
    if (chosen_path(tool))
        return g_find_program_in_path(chosen_path(tool));
    g_autofree char *exact = g_strconcat(tools[tool].name, tools[tool].suffix, NULL);
    return g_find_program_in_path(exact) ?: g_find_program_in_path(tools[tool].name);
}

char *tool_require(Tool tool) {
    char *path = tool_find(tool);
    if (!path)
        cli_fail("%s", tool_describe_absence(tool));
    return path;
}

char *tool_describe_absence(Tool tool) {
    if (chosen_path(tool))
        return g_strdup_printf("there is no program %s: correct %s, or unset it", chosen_path(tool),
                               tools[tool].variable);
    return g_strdup_printf("%s is not on PATH: install the package %s, or run 'make setup'", tools[tool].name,
                           tools[tool].package);
}

char *tool_describe_failure(Tool tool, const char *output) {
    g_autofree char *path = tool_find(tool), *words = g_strdelimit(g_strdup(output), "\n\t", ' ');
    return g_strdup_printf("%s does not work here: install the package %s, and put it first on PATH (%.300s)",
                           path ?: tools[tool].name, tools[tool].package,
                           *g_strstrip(words) ? words : "it printed nothing");
}
