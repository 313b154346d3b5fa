#include "oracle/readable.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *const system_paths[] = {
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store", "/gnu/store", "/snap",
    "/home/linuxbrew/.linuxbrew/Cellar",
    /* Landlock still hides the environment, memory and descriptors of processes outside the sandbox. */
    "/proc", "/sys/devices/system/cpu", "/sys/devices/system/node", "/sys/fs/cgroup", "/sys/kernel/mm",
    "/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/etc/ssl/openssl.cnf", "/etc/ssl/certs",
    "/etc/pki/tls/openssl.cnf", NULL};

bool is_public_in_etc(const char *name) {
    static const char *const patterns[] = {
        "ld.so.*",         "ld-musl-*",      "alternatives", "localtime",    "timezone",  "passwd",
        "group",           "nsswitch.conf",  "hosts",        "hostname",     "protocols", "services",
        "*-release",       "debian_version", "mime.types",   "locale.alias", "terminfo",  "inputrc",
        "crypto-policies", "python*",        "pypy*",        "java*",        "jython*"};
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++)
        if (fnmatch(patterns[i], name, 0) == 0)
            return true;
    return false;
}

static bool is_within(const char *path, const char *folder) {
    size_t size = strlen(folder);
    return strncmp(path, folder, size) == 0 && (size == 1 || !path[size] || path[size] == '/');
}

bool is_shared_folder(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return false;
    AUTO_FREE char *home = realpath(getenv("HOME") ?: "/", NULL);
    return (status.st_mode & S_ISVTX && status.st_mode & S_IWOTH) || is_within(home ?: "/", path);
}

bool readable_take(Span *rest, Readable *entry) {
    const char *end = rest->size > 1 ? memchr(rest->data + 1, '\0', rest->size - 1) : NULL;
    if (!end)
        return false;
    *entry = (Readable){rest->data[0], rest->data + 1};
    *rest = span_from(*rest, end + 1);
    return true;
}

static bool is_covered(Span list, Reach reach, const char *path) {
    for (const char *const *system = system_paths; *system; system++)
        if (is_within(path, *system))
            return true;
    for (Readable entry; readable_take(&list, &entry);) {
        if (entry.reach == READ_ALL ? is_within(path, entry.path)
                                    : entry.reach == reach && strcmp(path, entry.path) == 0)
            return true;
    }
    return false;
}

static void add_resolved(Bytes *list, Reach reach, const char *path) {
    if (is_covered(span_of(list), reach, path))
        return;
    bytes_add(list, (Span){&(char){reach}, 1});
    bytes_add(list, (Span){path, strlen(path) + 1});
}

void readable_add(Bytes *list, Reach reach, const char *path) {
    AUTO_FREE char *resolved = realpath(path, NULL);
    if (resolved)
        add_resolved(list, reach, resolved);
}

static void add_guarded_except(Bytes *list, const char *path, const char *except) {
    AUTO_FREE char *resolved = realpath(path, NULL);
    if (resolved && !(except && strcmp(resolved, except) == 0))
        add_resolved(list, is_shared_folder(resolved) ? READ_MODULES : READ_ALL, resolved);
}

void readable_add_guarded(Bytes *list, const char *path) {
    add_guarded_except(list, path, NULL);
}

void readable_add_search_path(Bytes *list, const char *paths, const char *except) {
    AUTO_FREE char *copy = must_have(strdup(paths ?: ""));
    for (char *rest = copy, *path; (path = strsep(&rest, ":"));)
        if (*path == '/')
            add_guarded_except(list, path, except);
}

void readable_add_libraries(Bytes *list, const char *prefix) {
    static const char *const parts[] = {"lib",
                                        "lib64",
                                        "Lib",
                                        "lib-python",
                                        "lib_pypy",
                                        "site-packages",
                                        "include",
                                        "pyvenv.cfg",
                                        "share/zoneinfo",
                                        "share/terminfo",
                                        "ssl/openssl.cnf"};
    for (size_t i = 0; *prefix == '/' && i < sizeof parts / sizeof *parts; i++) {
        AUTO_FREE char *path = format_text("%s/%s", prefix, parts[i]);
        readable_add_guarded(list, path);
    }
}
