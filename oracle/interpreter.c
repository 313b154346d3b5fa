#include "oracle/interpreter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PROBE_SECONDS = 60, ALLOCATION_MEGABYTES = 2048 };

/* Any version of Python can run this, so that a wrong one can be named. A wrapper may print before it. */
#define PROBE_MARK "py27fuzz probe\n"
static const char probe[] =
    "import sys; sys.stdout.write('\\n'.join(['py27fuzz probe',"
    " '_internals' in sys.builtin_module_names and 'py27' or getattr(sys, 'subversion', ['Python'])[0],"
    " '%d.%d.%d' % tuple(sys.version_info[:3]), str(sys.maxunicode), str(getattr(sys, 'maxint', 0)),"
    " str(sys.prefix), ':'.join([p for p in sys.path if p[:1] == '/']), '']))";

bool interpreter_start(const Interpreter *interpreter, const Launch *launch, Child *child, Problem *problem) {
    const char *argv[INTERPRETER_MAX_ARGUMENTS + 2] = {interpreter->path};
    for (int i = 0; i < INTERPRETER_MAX_ARGUMENTS && launch->arguments[i]; i++)
        argv[i + 1] = launch->arguments[i];

    AUTO_FREE char *library = format_text("PY27_LIBRARY=%s", interpreter->reference_library);
    const char *common[] = {
        "PYTHONDONTWRITEBYTECODE=1",
        "PYTHONNOUSERSITE=1",
        "ASAN_OPTIONS=abort_on_error=1:allocator_may_return_null=1:handle_abort=0",
        "UBSAN_OPTIONS=abort_on_error=1:halt_on_error=1:print_stacktrace=1",
        "MSAN_OPTIONS=abort_on_error=1:allocator_may_return_null=1",
        library,
    };
    size_t common_count = sizeof common / sizeof *common, count = 0;
    while (launch->settings && launch->settings[count])
        count++;
    AUTO_FREE const char **settings = must_have(calloc(common_count + count + 1, sizeof *settings));
    for (size_t i = 0; i < common_count + count; i++)
        settings[i] = i < common_count ? common[i] : launch->settings[i - common_count];
    bool is_limited = interpreter->kind != INTERPRETER_OTHER && !is_sanitized(interpreter->path);
    Confinement how = {
        .argv = argv,
        .settings = settings,
        .clean_environment = true,
        .scratch = launch->scratch,
        .enter_scratch = true,
        .start_folder = launch->start_folder,
        .removes_scratch = launch->removes_scratch,
        .allocation_megabytes = is_limited ? ALLOCATION_MEGABYTES : 0,
    };
    return child_start(child, how, launch->is_worker, problem);
}

#define TAKE_FIELD(rest, field) take_field(rest, field, sizeof(field))
static void take_field(Span *rest, char *field, size_t capacity) {
    Span line = span_take_line(rest);
    snprintf(field, capacity, "%.*s", line.size ? (int)line.size - 1 : 0, line.data);
}

static void find_library(Interpreter *interpreter) {
    AUTO_FREE char *folders = must_have(strdup(interpreter->search_path));
    for (char *rest = folders, *folder; !*interpreter->library && (folder = strsep(&rest, ":"));) {
        AUTO_FREE char *landmark = format_text("%s/os.py", folder);
        if (access(landmark, R_OK) != 0)
            continue;
        if (folder[0] && folder[strlen(folder) - 1] == '/')
            folder[strlen(folder) - 1] = '\0';
        snprintf(interpreter->library, sizeof interpreter->library, "%s", folder);
    }
}

static void read_answer(Interpreter *interpreter, Span answer) {
    char largest_character[16], largest_int[32];
    span_take_line(&answer);
    TAKE_FIELD(&answer, interpreter->name);
    TAKE_FIELD(&answer, interpreter->version);
    TAKE_FIELD(&answer, largest_character);
    TAKE_FIELD(&answer, largest_int);
    TAKE_FIELD(&answer, interpreter->prefix);
    TAKE_FIELD(&answer, interpreter->search_path);
    interpreter->narrow = strcmp(largest_character, "65535") == 0;
    interpreter->small_words = strcmp(largest_int, "2147483647") == 0;
    interpreter->kind = strcmp(interpreter->name, "CPython") == 0 ? INTERPRETER_CPYTHON
                        : strcmp(interpreter->name, "py27") == 0  ? INTERPRETER_PY27
                                                                  : INTERPRETER_OTHER;
    find_library(interpreter);
}

static bool ask(Interpreter *interpreter, Problem *problem) {
    AUTO_CHILD child = {0};
    if (!interpreter_start(interpreter, &(Launch){(const char *[]){"-S", "-c", probe, NULL}}, &child,
                           problem))
        return false;
    child_listen_to_end(&child, clock_now() + PROBE_SECONDS);
    AUTO_FREE char *ending = ending_describe(child_stop(&child));
    Span output = span_of(&child.received[CHILD_OUT]);
    const char *answer = span_find(output, PROBE_MARK);
    if (!answer)
        return problem_set(problem, "%s does not run Python (it %s)", interpreter->path, ending);
    read_answer(interpreter, span_from(output, answer));
    return span_starts(span_of_text(interpreter->version), "2.7.") ||
           problem_set(problem, "%s is Python %s, not 2.7", interpreter->path, interpreter->version);
}

bool interpreter_probe(Interpreter *interpreter, const char *path, const Interpreter *reference,
                       Problem *problem) {
    *interpreter = (Interpreter){.kind = INTERPRETER_OTHER};
    snprintf(interpreter->path, sizeof interpreter->path, "%s", path);
    /* Ours is known by its name as well, so that a build too broken to answer is judged, not refused. */
    bool named_py27 =
        strcmp(basename(path), "py27") == 0 || span_starts(span_of_text(basename(path)), "py27-");
    if (!named_py27 && !ask(interpreter, problem))
        return false;
    if (named_py27 || interpreter->kind == INTERPRETER_PY27) {
        *interpreter = (Interpreter){.kind = INTERPRETER_PY27, .name = "py27", .version = SPECIFIED_VERSION};
        snprintf(interpreter->path, sizeof interpreter->path, "%s", path);
        if (reference) {
            memcpy(interpreter->prefix, reference->prefix, sizeof interpreter->prefix);
            memcpy(interpreter->library, reference->library, sizeof interpreter->library);
            memcpy(interpreter->search_path, reference->search_path, sizeof interpreter->search_path);
        }
    }
    memcpy(interpreter->reference_library, (reference ?: interpreter)->library, sizeof interpreter->library);
    return true;
}
