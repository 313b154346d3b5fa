/* Replays inputs with no engine: NAME-replay [--describe] PATH..., where a path is an input or a folder of
 * them. NAME-replay --serve is the replay server. */
#include "fuzz/targets/support/server.h"
#include "oracle/files.h"
#include "runtime/core/history.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const Target *target;
static bool describe;

static bool replay_file(const char *path) {
    AUTO_BYTES content = {0};
    if (!read_whole_file(path, &content))
        return false;
    AUTO_BYTES name = {0};
    bytes_add_escaped(&name, span_of_text(path));
    if (!describe)
        fprintf(stderr, "Running %s\n", name.data);
    replay_input(
        target, span_of(&content),
        &(ReplayRequest){describe ? REPLAY_DESCRIBE : REPLAY_CONFIRMED, .milliseconds = HANG_SECONDS * 1000});
    AUTO_BYTES reason = {0};
    bytes_add_escaped(&reason, span_of_text(target_check->reason));
    if (target_check->state != CHECK_COMPLETE)
        fprintf(stderr, "%s%s: %s%s\n",
                target_check->state == CHECK_PARTIAL ? "Partly checked: " : UNCHECKED_MARK, name.data,
                reason.data, target_check->state == CHECK_NOT_COMPARED ? ENDED_MARK : "");
    return true;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.' && !strstr(entry->d_name, ".expected");
}

static void replay(const char *path) {
    struct dirent **entries;
    int count = scandir(path, &entries, is_visible, alphasort);
    if (count < 0 && !replay_file(path)) {
        fprintf(stderr, "py27fuzz: cannot read %s: %s\n", path, strerror(errno));
        exit(2);
    }
    for (int i = 0; i < count; i++) {
        AUTO_FREE char *inner = format_text("%s/%s", path, entries[i]->d_name);
        replay(inner);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
}

int main(int argc, char **argv) {
    describe = argc > 1 && strcmp(argv[1], "--describe") == 0;
    if (argc < 2 + describe) {
        fprintf(stderr, "usage: %s [--describe] PATH...\n", argv[0]);
        return 2;
    }
    target = target_choose(argv[0]);
    py_ledger_lines = true;
    if (strcmp(argv[1], "--serve") == 0) {
        server_run(target);
        return 0;
    }
    /* Whoever replays many inputs wants speed. */
    struct stat first;
    py_history_on = argc == 2 && (stat(argv[1], &first) != 0 || !S_ISDIR(first.st_mode));
    for (int i = 1 + describe; i < argc; i++)
        replay(argv[i]);
    if (describe)
        return 0;
    fprintf(stderr, "%lu inputs passed, %lu were compared with the reference, and %lu were not checked\n",
            target_counters->passed, target_counters->compared,
            target_counters->execs - target_counters->passed);
    return 0;
}
