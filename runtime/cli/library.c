#include "runtime/cli/library.h"

#include "runtime/cli/options.h"

#include <glob.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char found[PATH_MAX];

static bool found_has_library(void) {
    char landmark[PATH_MAX + sizeof "/os.py"];
    snprintf(landmark, sizeof landmark, "%s/os.py", found);
    return access(landmark, R_OK) == 0;
}

static bool try_prefix(const char *prefix, size_t size) {
    snprintf(found, sizeof found, "%.*s/lib/python2.7", (int)size, prefix);
    return found_has_library();
}

/* The program is PREFIX/bin/NAME, or a link to it. */
static bool try_program(const char *path) {
    char real[PATH_MAX];
    if (!realpath(path, real))
        return false;
    const char *prefix = dirname(dirname(real));
    return try_prefix(prefix, strlen(prefix));
}

static bool try_search_path(const char *name) {
    if (strchr(name, '/'))
        return try_program(name);
    for (const char *entry = getenv("PATH"), *end; entry; entry = *end ? end + 1 : NULL) {
        char path[PATH_MAX];
        end = strchrnul(entry, ':');
        snprintf(path, sizeof path, "%.*s/%s", (int)(end - entry), entry, name);
        if (access(path, X_OK) == 0 && try_program(path))
            return true;
    }
    return false;
}

static int newest_first(const void *left, const void *right) {
    return strverscmp(*(char *const *)right, *(char *const *)left);
}

static bool try_pyenv(void) {
    char pattern[PATH_MAX];
    const char *root = getenv("PYENV_ROOT");
    snprintf(pattern, sizeof pattern, "%s/versions/2.7*", root && *root ? root : "~/.pyenv");
    glob_t versions;
    bool done = false;
    if (glob(pattern, GLOB_TILDE | GLOB_NOSORT, NULL, &versions) == 0) {
        qsort(versions.gl_pathv, versions.gl_pathc, sizeof *versions.gl_pathv, newest_first);
        for (size_t i = 0; !done && i < versions.gl_pathc; i++)
            done = try_prefix(versions.gl_pathv[i], strlen(versions.gl_pathv[i]));
    }
    globfree(&versions);
    return done;
}

static bool try_beside(const char *executable) {
    char prefix[PATH_MAX];
    const char *slash = strrchr(executable, '/');
    snprintf(prefix, sizeof prefix, "%.*s/reference", slash ? (int)(slash - executable) : 0, executable);
    return slash && try_prefix(prefix, strlen(prefix));
}

/* Where an installed py27fuzz puts a reference. */
static bool try_user_data(void) {
    char prefix[PATH_MAX];
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && *data == '/')
        snprintf(prefix, sizeof prefix, "%s/py27fuzz/reference", data);
    else
        snprintf(prefix, sizeof prefix, "%s/.local/share/py27fuzz/reference", home ?: "");
    return try_prefix(prefix, strlen(prefix));
}

const char *library_find(const PyConfig *config) {
    const char *home = options_variable(config, "PYTHONHOME"), *chosen = getenv("PYTHON27");
    if (home)
        return try_prefix(home, strcspn(home, ":")) ? found : NULL;
    const char *library = getenv("PY27_LIBRARY");
    if (library) {
        snprintf(found, sizeof found, "%s", library);
        return *library && found_has_library() ? found : NULL;
    }
    bool any = (chosen && *chosen && try_search_path(chosen)) || try_search_path("python2.7") ||
               try_pyenv() || try_beside(config->executable) || try_user_data() ||
               try_program("/usr/local/bin/python2.7") || try_program("/usr/bin/python2.7");
    return any ? found : NULL;
}
