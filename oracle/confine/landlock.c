#include "oracle/confine/internal.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Newer than the headers of Debian 12. */
enum { ACCESS_REFER = 1 << 13, ACCESS_TRUNCATE = 1 << 14, SCOPE_ABSTRACT_SOCKETS = 1, SCOPE_SIGNALS = 2 };
typedef struct {
    uint64_t files, network, scopes;
} Ruleset;

static bool allow(int ruleset, const char *path, uint64_t access) {
    struct landlock_path_beneath_attr rule = {access, open(path, O_PATH | O_CLOEXEC)};
    return rule.parent_fd >= 0 &&
           syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

bool restrict_files(const char *scratch, int *version, Problem *problem) {
    *version = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (*version < 1)
        return problem_set(problem, CANNOT_CONFINE ", because Landlock is not available (%m): use Linux "
                                                   "5.13 or later with landlock in its lsm= list");
    uint64_t content =
        LANDLOCK_ACCESS_FS_WRITE_FILE | (*version >= LANDLOCK_WITH_TRUNCATE ? ACCESS_TRUNCATE : 0);
    uint64_t entries = LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                       LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                       LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SYM |
                       (*version >= LANDLOCK_WITH_REFER ? ACCESS_REFER : 0);
    uint64_t nowhere =
        LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SOCK;
    Ruleset rules = {
        .files = content | entries | nowhere,
        .scopes = *version >= LANDLOCK_WITH_SIGNALS ? SCOPE_ABSTRACT_SOCKETS | SCOPE_SIGNALS : 0,
    };
    /* The descriptors close at exec. */
    int ruleset = syscall(SYS_landlock_create_ruleset, &rules, sizeof rules, 0);
    if (ruleset < 0 || !allow(ruleset, scratch, content | entries) || !allow(ruleset, "/dev/null", content) ||
        syscall(SYS_landlock_restrict_self, ruleset, 0) != 0)
        return problem_set(problem, CANNOT_CONFINE " to %s: Landlock refused (%m)", scratch);
    return true;
}
