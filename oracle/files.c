#include "oracle/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool read_whole_file(const char *path, Bytes *content) {
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    char chunk[BUFSIZ];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, file)) > 0;)
        bytes_add(content, (Span){chunk, size});
    bool is_whole = !ferror(file);
    fclose(file);
    return is_whole;
}

bool file_holds(const char *path, Span content) {
    AUTO_BYTES held = {0};
    return read_whole_file(path, &held) && span_equal(span_of(&held), content);
}

/* nftw would give up on a folder without permissions, and on a path longer than PATH_MAX. */
static void empty_at(int parent, const char *name) {
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (fd < 0)
        return;
    DIR *folder = must_have(fdopendir(fd));
    for (struct dirent *entry; (entry = readdir(folder));) {
        const char *child = entry->d_name;
        if (strcmp(child, ".") == 0 || strcmp(child, "..") == 0 || unlinkat(fd, child, 0) == 0)
            continue;
        fchmodat(fd, child, S_IRWXU, AT_SYMLINK_NOFOLLOW);
        empty_at(fd, child);
        unlinkat(fd, child, AT_REMOVEDIR);
    }
    closedir(folder);
}

void folder_empty(const char *path) {
    empty_at(AT_FDCWD, path);
}

void folder_remove(const char *path) {
    folder_empty(path);
    rmdir(path);
}

char *parent_of(const char *path) {
    AUTO_FREE char *copy = must_have(strdup(path));
    return must_have(strdup(dirname(copy)));
}

char *program_resolve(const char *name) {
    if (strchr(name, '/'))
        return realpath(name, NULL);
    AUTO_FREE char *folders = must_have(strdup(getenv("PATH") ?: "/bin:/usr/bin"));
    for (char *rest = folders, *folder; (folder = strsep(&rest, ":"));) {
        AUTO_FREE char *path = format_text("%s/%s", *folder ? folder : ".", name);
        struct stat status;
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0)
            return realpath(path, NULL);
    }
    return NULL;
}

static bool cut_suffix(char *text, const char *suffix) {
    size_t size = strlen(text), cut = strlen(suffix);
    if (size < cut || strcmp(text + size - cut, suffix) != 0)
        return false;
    text[size - cut] = '\0';
    return true;
}

/* The folder of the programs that this one ships with, to be freed, or NULL. */
static char *programs_folder(void) {
    char *path = realpath("/proc/self/exe", NULL);
    if (path)
        cut_suffix(dirname(path), "/targets");
    return path;
}

bool is_installed_copy(void) {
    AUTO_FREE char *folder = programs_folder();
    return folder && cut_suffix(folder, "/lib/py27fuzz");
}

char *shipped_path(const char *name) {
    static const char *const installed[] = {".", "../../share/py27fuzz", NULL};
    static const char *const built[] = {".", "..", "../..", "../../..", NULL};
    AUTO_FREE char *home = programs_folder();
    const char *const *places = is_installed_copy() ? installed : built;
    for (size_t i = 0; home && places[i]; i++) {
        AUTO_FREE char *place = format_text("%s/%s", home, places[i]);
        /* Above a build folder lie folders such as /tmp, where anyone could plant a program. */
        struct stat status;
        if (i > 0 && (stat(place, &status) != 0 || status.st_mode & S_IWOTH))
            continue;
        AUTO_FREE char *candidate = format_text("%s/%s", place, name);
        char *found = realpath(candidate, NULL);
        if (found)
            return found;
    }
    return NULL;
}

static char **extra_paths;

static void parse_extra_paths(void) {
    AUTO_FREE char *lines = must_have(strdup(getenv(ALLOW_READ_VARIABLE) ?: ""));
    char **next = extra_paths = must_have(calloc(strlen(lines) + 1, sizeof *extra_paths));
    for (char *rest = lines, *line; (line = strsep(&rest, "\n"));)
        if (*line == '/')
            *next++ = must_have(strdup(line));
}

const char *const *extra_readable_paths(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, parse_extra_paths);
    return (const char *const *)extra_paths;
}
