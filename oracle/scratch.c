/* Scratch folders. The process that makes one holds an flock on it, which the kernel releases however that
 * process ends. So a folder that is not locked has no owner, and anyone may remove it. */
#include "oracle/confine.h"
#include "oracle/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#define RANDOM_PART "XXXXXX"

typedef struct Lock {
    struct Lock *next;
    int fd;
    char path[];
} Lock;

static Lock *locks;
static pthread_mutex_t locks_mutex = PTHREAD_MUTEX_INITIALIZER;

static const char *parent_folder(void) {
    const char *parent = getenv("TMPDIR");
    return parent && *parent ? parent : "/tmp";
}

/* The name depends on the host, because hosts that share TMPDIR over NFS do not see each other's locks. */
static char *name_prefix(void) {
    struct utsname host = {0};
    uname(&host);
    return format_text("py27fuzz-tmp-%08x-", (unsigned)span_hash(span_of_text(host.nodename)));
}

static int open_folder(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

static void remember_lock(const char *path, int fd) {
    size_t size = strlen(path) + 1;
    Lock *lock = must_have(malloc(sizeof *lock + size));
    lock->fd = fd;
    memcpy(lock->path, path, size);
    pthread_mutex_lock(&locks_mutex);
    lock->next = locks;
    locks = lock;
    pthread_mutex_unlock(&locks_mutex);
}

static void release_lock(const char *path) {
    pthread_mutex_lock(&locks_mutex);
    Lock **link = &locks;
    while (*link && strcmp((*link)->path, path) != 0)
        link = &(*link)->next;
    Lock *lock = *link;
    if (lock) {
        *link = lock->next;
        close(lock->fd);
        free(lock);
    }
    pthread_mutex_unlock(&locks_mutex);
}

char *scratch_make(Problem *problem) {
    AUTO_FREE char *prefix = name_prefix();
    /* A sweep may remove the new folder before it is locked. Then make another. */
    for (;;) {
        AUTO_FREE char *name = format_text("%s/%s" RANDOM_PART, parent_folder(), prefix);
        if (!mkdtemp(name))
            break;
        int fd = open_folder(name);
        if (fd < 0 && errno == ENOENT)
            continue;
        if (fd < 0) {
            rmdir(name);
            break;
        }
        /* Where the file system has no locks, a sweep cannot take one either. */
        TEMP_FAILURE_RETRY(flock(fd, LOCK_EX));
        char *path = realpath(name, NULL);
        if (path) {
            remember_lock(path, fd);
            return path;
        }
        close(fd);
        if (errno != ENOENT)
            break;
    }
    problem_set(problem,
                CANNOT_CONFINE " without a scratch folder in %s (%m): set TMPDIR to a writable folder",
                parent_folder());
    return NULL;
}

void scratch_remove(char *path) {
    if (!path)
        return;
    folder_remove(path);
    release_lock(path);
    free(path);
}

static void remove_if_abandoned(const char *path) {
    int fd = open_folder(path);
    if (fd < 0)
        return;
    struct stat status;
    if (fstat(fd, &status) == 0 && status.st_uid == geteuid() && flock(fd, LOCK_EX | LOCK_NB) == 0)
        folder_remove(path);
    close(fd);
}

void scratch_sweep(void) {
    DIR *parent = opendir(parent_folder());
    if (!parent)
        return;
    AUTO_FREE char *prefix = name_prefix();
    for (struct dirent *entry; (entry = readdir(parent));) {
        Span name = span_of_text(entry->d_name);
        if (!span_starts(name, prefix) || name.size != strlen(prefix) + strlen(RANDOM_PART))
            continue;
        AUTO_FREE char *path = format_text("%s/%s", parent_folder(), entry->d_name);
        remove_if_abandoned(path);
    }
    closedir(parent);
}
