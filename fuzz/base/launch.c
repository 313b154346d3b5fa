#include "fuzz/base/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* The engines' own limit is lower, so that they are the ones to name the input. */
enum { LAUNCH_MEGABYTES = 6144, LOG_BYTES = 256 * 1024 };

const TargetInfo *target_find(const char *name) {
    for (int i = 0; i < TARGET_COUNT; i++) {
        if (g_str_equal(name, target_catalog[i].name))
            return &target_catalog[i];
    }
    return NULL;
}

const TargetInfo *target_named(const char *name) {
    const TargetInfo *target = target_find(name);
    if (target)
        return target;
    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; i < TARGET_COUNT; i++)
        g_string_append_printf(known, "%s%s", i ? ", " : "", target_catalog[i].name);
    cli_fail("there is no target '%s': choose from %s", name, known->str);
}

/* The programs are links to one executable for each build, which goes by the name that it is called by. */
char *target_program(const TargetInfo *target, const char *build) {
    g_autofree char *name = g_strdup_printf("targets/%s-%s", target->name, build);
    g_autofree char *executable = cli_shipped(name);
    g_autofree char *folder = g_path_get_dirname(executable);
    return g_strdup_printf("%s/%s-%s", folder, target->name, build);
}

char *target_dictionary(const TargetInfo *target) {
    g_autofree char *name = g_strdup_printf("corpus/%s.dict", target->name);
    return cli_shipped(name);
}

int target_index(const TargetInfo *target) {
    return (int)(target_named(target->name) - target_catalog);
}

void target_start(Confined *process, const TargetLaunch *launch) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *reference = launch->reference ? g_strconcat("PYTHON27=", launch->reference->path, NULL)
                                                   : g_strdup(NO_REFERENCE_VARIABLE "=1");
    g_strv_builder_add(builder, reference);
    if (launch->settings)
        g_strv_builder_addv(builder, (const char **)launch->settings);
    g_auto(GStrv) settings = g_strv_builder_end(builder);
    g_autofree char *path = g_build_filename(launch->folder, "log", NULL);
    int log = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0644);
    if (log < 0)
        cli_fail("cannot write %s (%s): make room there", path, g_strerror(errno));
    Confinement how = {.argv = launch->argv,
                       .settings = (const char *const *)settings,
                       .clean_environment = true,
                       .scratch = launch->folder,
                       .enter_scratch = true,
                       .fds = {-1, log, log},
                       .fd_count = 3,
                       .megabytes = LAUNCH_MEGABYTES,
                       .is_fuzzer = true};
    Problem problem;
    if (!confined_start(process, &how, &problem))
        cli_fail("%s", problem.text);
    close(log);
}

gboolean target_finishes(const char *folder, const char *const *argv, const char *const *settings,
                         double seconds) {
    Confined process;
    target_start(&process, &(TargetLaunch){argv, folder, NULL, settings});
    Ending ending = confined_finish(&process, seconds);
    return ending.cause == ENDED_BY_ITSELF && ending.status == 0;
}

GString *target_read_log(const char *folder) {
    g_autofree char *path = g_build_filename(folder, "log", NULL);
    g_autoptr(GMappedFile) log = g_mapped_file_new(path, FALSE, NULL);
    gsize size = log ? g_mapped_file_get_length(log) : 0;
    const char *text = size ? g_mapped_file_get_contents(log) : NULL;
    gsize kept = MIN(size, LOG_BYTES);
    return size ? g_string_new_len(text + size - kept, (gssize)kept) : g_string_new(NULL);
}
