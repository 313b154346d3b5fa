#include "oracle/interpreter.h"

#include "oracle/files.h"
#include "oracle/readable.h"
#include "oracle/subject/feedback.h"

#include <stdlib.h>
#include <string.h>

enum { ALLOCATION_MEGABYTES = 2048 };

Span interpreter_files(const Interpreter *interpreter) {
    return (Span){interpreter->files, interpreter->files_size};
}

bool interpreter_start(const Interpreter *interpreter, const Launch *launch, Child *child, Problem *problem) {
    const char *whole_argv[INTERPRETER_MAX_ARGUMENTS + 4] = {interpreter->launcher, interpreter->libpython,
                                                             interpreter->path};
    for (int i = 0; i < INTERPRETER_MAX_ARGUMENTS && launch->arguments[i]; i++)
        whole_argv[i + 3] = launch->arguments[i];
    const char **argv = whole_argv + (*interpreter->launcher ? 0 : 2);

    AUTO_FREE char *library = format_text("PY27_LIBRARY=%s", interpreter->reference_library);
    AUTO_FREE char *module_path =
        format_text("PYTHONPATH%s%s", *interpreter->module_path ? "=" : "", interpreter->module_path);
    const char *const *sanitizers = sanitizer_options(interpreter->profile->sanitizers);
    const char *common[] = {
        "PYTHONDONTWRITEBYTECODE=1",
        "PYTHONNOUSERSITE=1",
        sanitizers[0],
        sanitizers[1],
        sanitizers[2],
        library,
        module_path,
    };
    size_t common_count = sizeof common / sizeof *common, count = 0;
    while (launch->settings && launch->settings[count])
        count++;
    AUTO_FREE const char **settings = must_have(calloc(common_count + count + 1, sizeof *settings));
    for (size_t i = 0; i < common_count + count; i++)
        settings[i] = i < common_count ? common[i] : launch->settings[i - common_count];
    AUTO_BYTES readable = {0};
    bytes_add(&readable, interpreter_files(interpreter));
    for (const char *const *path = launch->readable; path && *path; path++)
        readable_add_guarded(&readable, *path);
    bool is_traced = launch->purpose == LAUNCH_TRACE;
    bool is_limited = interpreter->profile->bears_memory_limit && !interpreter->is_sanitized;
    Confinement how = {
        .argv = argv,
        .settings = settings,
        .clean_environment = true,
        .scratch = launch->scratch,
        .enter_scratch = true,
        .start_folder = launch->start_folder,
        .removes_scratch = launch->removes_scratch,
        .readable = span_of(&readable),
        .reads_everything = launch->purpose != LAUNCH_PROGRAM,
        .trace_fd = is_traced ? WORKER_REPLY_FD : 0,
        .allocation_megabytes = is_limited ? ALLOCATION_MEGABYTES : 0,
    };
    how.fds[FEEDBACK_FD] = launch->feedback_fd;
    return child_start(child, how, launch->is_worker || is_traced, problem);
}

bool interpreter_is_same(const Interpreter *a, const Interpreter *b) {
    AUTO_FREE char *first = program_resolve(a->path);
    AUTO_FREE char *second = program_resolve(b->path);
    return first && second && strcmp(first, second) == 0;
}
