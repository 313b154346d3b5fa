#include "oracle/confine/internal.h"
#include "oracle/files.h"
#include "oracle/readable.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Newer than the headers of Debian 12. */
enum { ACCESS_REFER = 1 << 13, ACCESS_TRUNCATE = 1 << 14, SCOPE_ABSTRACT_SOCKETS = 1, SCOPE_SIGNALS = 2 };
typedef struct {
    uint64_t files, network, scopes;
} Ruleset;

enum { ACCESS_READ = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR };

static bool allow(int ruleset, const char *path, uint64_t access) {
    int fd = open(path, O_PATH | O_CLOEXEC);
    if (fd < 0)
        return false;
    /* Landlock rejects a rule that gives a file the rights of a folder. */
    struct stat status;
    if (fstat(fd, &status) == 0 && !S_ISDIR(status.st_mode))
        access &= ~LANDLOCK_ACCESS_FS_READ_DIR;
    struct landlock_path_beneath_attr rule = {access, fd};
    bool added = syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(fd);
    return added;
}

static bool is_own_module(const char *folder, const char *name) {
    AUTO_FREE char *path = format_text("%s/%s", folder, name);
    struct stat status;
    if (*name == '.' || lstat(path, &status) != 0 || status.st_uid != geteuid())
        return false;
    if (!S_ISDIR(status.st_mode))
        return S_ISREG(status.st_mode);
    AUTO_FREE char *landmark = format_text("%s/__init__.py", path);
    return access(landmark, F_OK) == 0 && !is_shared_folder(path);
}

static bool is_public_setting(const char *folder, const char *name) {
    return is_public_in_etc(name);
}

static void allow_entries(int ruleset, const char *folder, bool (*is_wanted)(const char *, const char *)) {
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (struct dirent *entry; (entry = readdir(listing));) {
        if (!is_wanted(folder, entry->d_name))
            continue;
        AUTO_FREE char *path = format_text("%s/%s", folder, entry->d_name);
        allow(ruleset, path, ACCESS_READ);
    }
    closedir(listing);
}

/* A path that is missing gets no rule, and so stays unreadable. */
static void allow_reads(int ruleset, Span list) {
    for (const char *const *path = system_paths; *path; path++)
        allow(ruleset, *path, ACCESS_READ);
    allow_entries(ruleset, "/etc", is_public_setting);
    for (const char *const *path = extra_readable_paths(); *path; path++)
        allow(ruleset, *path, ACCESS_READ);
    for (Readable entry; readable_take(&list, &entry);) {
        allow(ruleset, entry.path, entry.reach == READ_ALL ? ACCESS_READ : LANDLOCK_ACCESS_FS_READ_DIR);
        if (entry.reach == READ_MODULES)
            allow_entries(ruleset, entry.path, is_own_module);
    }
}

bool restrict_files(const Confinement *how, const char *scratch, int *version, Problem *problem) {
    *version = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (*version < 1)
        return problem_set(problem, CANNOT_CONFINE ", because Landlock is not available (%m): use Linux "
                                                   "5.13 or later with landlock in its lsm= list");
    uint64_t reading = how->is_fuzzer || how->reads_everything ? 0 : ACCESS_READ;
    uint64_t content =
        LANDLOCK_ACCESS_FS_WRITE_FILE | (*version >= LANDLOCK_WITH_TRUNCATE ? ACCESS_TRUNCATE : 0);
    uint64_t entries = LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                       LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                       LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SYM |
                       (*version >= LANDLOCK_WITH_REFER ? ACCESS_REFER : 0);
    uint64_t nowhere =
        LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SOCK;
    Ruleset rules = {
        .files = reading | content | entries | nowhere,
        .scopes = *version >= LANDLOCK_WITH_SIGNALS ? SCOPE_ABSTRACT_SOCKETS | SCOPE_SIGNALS : 0,
    };
    /* The descriptor closes at exec. */
    int ruleset = syscall(SYS_landlock_create_ruleset, &rules, sizeof rules, 0);
    if (ruleset >= 0 && reading)
        allow_reads(ruleset, how->readable);
    if (ruleset < 0 || !allow(ruleset, scratch, reading | content | entries) ||
        !allow(ruleset, "/dev/null", content) || syscall(SYS_landlock_restrict_self, ruleset, 0) != 0)
        return problem_set(problem, CANNOT_CONFINE " to %s: Landlock refused (%m)", scratch);
    return true;
}
