#include "oracle/files.h"
#include "oracle/interpreter.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool try_candidate(Interpreter *reference, const char *path, Problem *problem) {
    return interpreter_probe(reference, path, NULL, problem) &&
           (reference->profile == &cpython_profile ||
            problem_set(problem, "%s is %s, not CPython", path, reference->name));
}

static bool try_if_present(Interpreter *reference, const char *path, Problem *problem) {
    return path && access(path, X_OK) == 0 && try_candidate(reference, path, problem);
}

static bool search_path(Interpreter *reference, const char *pyenv, Problem *problem) {
    static const char *const names[] = {"python2.7", "python2", "python"};
    /* pyenv's shims are slow, and most often fail. What stands behind them is tried next. */
    AUTO_FREE char *shims = format_text("%s/shims", pyenv);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        AUTO_FREE char *folders = must_have(strdup(getenv("PATH") ?: ""));
        for (char *rest = folders, *folder; (folder = strsep(&rest, ":"));) {
            AUTO_FREE char *path = format_text("%s/%s", folder, names[i]);
            if (*folder == '/' && strcmp(folder, shims) != 0 && try_if_present(reference, path, problem))
                return true;
        }
    }
    return false;
}

static int newest_first(const void *a, const void *b) {
    return strverscmp(*(char *const *)b, *(char *const *)a);
}

static bool search_pyenv(Interpreter *reference, const char *pyenv, Problem *problem) {
    AUTO_FREE char *pattern = format_text("%s/versions/2.7*/bin/python2.7", pyenv);
    glob_t versions;
    if (glob(pattern, GLOB_NOSORT, NULL, &versions) != 0)
        return false;
    qsort(versions.gl_pathv, versions.gl_pathc, sizeof(char *), newest_first);
    bool found = false;
    for (size_t i = 0; i < versions.gl_pathc && !found; i++)
        found = try_candidate(reference, versions.gl_pathv[i], problem);
    globfree(&versions);
    return found;
}

static bool cannot_confine(const Problem *problem) {
    return span_starts(span_of_text(problem->text), CANNOT_CONFINE);
}

char *reference_home(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (is_installed_copy())
        return data && *data == '/' ? format_text("%s/py27fuzz/reference", data)
               : home && *home      ? format_text("%s/.local/share/py27fuzz/reference", home)
                                    : NULL;
    AUTO_FREE char *programs = shipped_path(".");
    return programs ? format_text("%s/reference", programs) : NULL;
}

ReferenceSearch reference_find(Interpreter *reference, const char *wanted, Problem *problem) {
    const char *named = wanted ? wanted : getenv("PYTHON27");
    *problem = (Problem){0};
    if (wanted || (named && *named)) {
        if (try_candidate(reference, named, problem))
            return REFERENCE_FOUND;
        Problem cause = *problem;
        if (!cannot_confine(problem))
            problem_set(problem, "%s: set %s to a CPython 2.7 executable", cause.text,
                        wanted ? "--reference" : "PYTHON27");
        return REFERENCE_WRONG;
    }
    AUTO_FREE char *usual_pyenv = format_text("%s/.pyenv", getenv("HOME") ?: "");
    const char *pyenv = getenv("PYENV_ROOT") ?: usual_pyenv;
    AUTO_FREE char *home = reference_home();
    AUTO_FREE char *beside = shipped_path("reference/bin/python2.7");
    AUTO_FREE char *own = home ? format_text("%s/bin/python2.7", home) : NULL;
    if (search_path(reference, pyenv, problem) || search_pyenv(reference, pyenv, problem) ||
        try_if_present(reference, beside ?: own, problem))
        return REFERENCE_FOUND;
    if (cannot_confine(problem))
        return REFERENCE_WRONG;
    problem_set(problem, "found no CPython 2.7 to be the reference: set PYTHON27 to one, or run "
                         "py27fuzz reference --install");
    return REFERENCE_NONE;
}

char *reference_caveat(const Interpreter *reference) {
    bool other_version = strcmp(reference->version, SPECIFIED_VERSION) != 0;
    if (!other_version && !reference->narrow && !reference->small_words)
        return NULL;
    return format_text(
        "the reference is %s%sCPython %s, and py27 follows 64-bit, wide " SPECIFIED_VERSION ": %s",
        reference->small_words ? "32-bit " : "", reference->narrow ? "narrow " : "", reference->version,
        reference->narrow || reference->small_words ? "expect differences that are no faults"
                                                    : "a few messages differ");
}
