/* Learns what an interpreter is, and which files it needs, by running it. It runs only our own code here, so
 * it may read everything. */
#include "oracle/files.h"
#include "oracle/interpreter.h"
#include "oracle/readable.h"

#include <elf.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PROBE_SECONDS = 60, QUOTED_BYTES = 200 };

/* Any version of Python can run this, so that a wrong one can be named. A wrapper may print before it. After
 * the fixed lines come tagged ones, which describe the installation. Only `site` knows where a virtualenv's
 * library is, and what the .pth files add. */
#define PROBE_MARK "py27fuzz probe\n"
static const char probe[] =
    "import sys\n"
    "sys.path[:] = [p for p in sys.path if p]\n"
    "def say(*lines): sys.stdout.write('\\n'.join(lines) + '\\n'); sys.stdout.flush()\n"
    "say('py27fuzz probe',"
    " '_internals' in sys.builtin_module_names and 'py27' or getattr(sys, 'subversion', ['Python'])[0],"
    " '%d.%d.%d' % tuple(sys.version_info[:3]), str(sys.maxunicode), str(getattr(sys, 'maxint', 0)),"
    " str(sys.prefix), ':'.join([p for p in sys.path if p[:1] == '/']))\n"
    "try:\n"
    "    import site, os\n"
    "    say('path ' + os.environ.get('LD_LIBRARY_PATH', ''))\n"
    "except Exception: pass\n"
    "for name in 'prefix', 'exec_prefix', 'real_prefix', 'base_prefix':\n"
    "    say('prefix %s' % getattr(sys, name, ''))\n"
    "say('path ' + ':'.join(sys.path), 'path %s' % sys.executable)\n"
    "say('modules ' + ' '.join(sys.builtin_module_names))\n"
    "last = None\n"
    "for line in open('/proc/self/maps'):\n"
    "    path = line[line.find('/'):-1]\n"
    "    if path and path != last: say('mapped ' + path); last = path\n";
static const char *const probe_arguments[] = {"-S", "-c", probe, NULL};

typedef struct {
    Interpreter *interpreter;
    char *executable;     /* the interpreter's path, resolved */
    char *wrapper_folder; /* NULL unless that is a wrapper */
    Bytes files;
    Bytes identity; /* the lines of the answer that do not depend on how it was started */
} Survey;

static void survey_free(Survey *survey) {
    free(survey->executable);
    free(survey->wrapper_folder);
    bytes_free(&survey->files);
    bytes_free(&survey->identity);
}

#define TAKE_FIELD(rest, field) take_field(rest, field, sizeof(field))
static void take_field(Span *rest, char *field, size_t capacity) {
    Span line = span_take_line(rest);
    snprintf(field, capacity, "%.*s", line.size ? (int)line.size - 1 : 0, line.data);
}

/* Returns what follows the tag in the next line that has it, to be freed, or NULL. */
static char *take_tagged(Span *rest, const char *tag) {
    for (Span line; (line = span_take_line(rest)).size;)
        if (span_starts(line, tag) && line.data[line.size - 1] == '\n')
            return must_have(strndup(line.data + strlen(tag), line.size - strlen(tag) - 1));
    return NULL;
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

static void read_identity(Interpreter *interpreter, Span *answer) {
    char largest_character[16], largest_int[32];
    span_take_line(answer);
    TAKE_FIELD(answer, interpreter->name);
    TAKE_FIELD(answer, interpreter->version);
    TAKE_FIELD(answer, largest_character);
    TAKE_FIELD(answer, largest_int);
    TAKE_FIELD(answer, interpreter->prefix);
    TAKE_FIELD(answer, interpreter->search_path);
    interpreter->narrow = strcmp(largest_character, "65535") == 0;
    interpreter->small_words = strcmp(largest_int, "2147483647") == 0;
    interpreter->profile = profile_named(interpreter->name);
    find_library(interpreter);
}

/* The given path is a wrapper unless the process that answered has it mapped. */
static void detect_wrapper(Survey *survey, Span answer) {
    AUTO_FREE char *own_line = format_text("mapped %s\n", survey->executable);
    if (span_find(answer, own_line))
        return;
    survey->wrapper_folder = parent_of(survey->executable);
    AUTO_FREE char *real_executable = take_tagged(&answer, "mapped ");
    survey->interpreter->is_wrapper = true;
    survey->interpreter->is_sanitized = !real_executable || is_sanitized(real_executable) ||
                                        span_find(answer, "/libasan.so") ||
                                        span_find(answer, "/libclang_rt.asan");
}

static void find_libpython(Interpreter *interpreter, Span answer) {
    const char *name = interpreter->profile->shared_library;
    for (char *path; name && (path = take_tagged(&answer, "mapped ")); free(path))
        if (span_starts(span_of_text(basename(path)), name))
            snprintf(interpreter->libpython, sizeof interpreter->libpython, "%s", path);
}

/* A wrapper's folder may hold anything, so it is left out even if it is on sys.path. */
static void read_installation(Survey *survey, Span answer) {
    char *path;
    for (Span rest = answer; (path = take_tagged(&rest, "prefix ")); free(path)) {
        readable_add_libraries(&survey->files, path);
        AUTO_FREE char *programs = format_text("%s/bin", path);
        readable_add_search_path(&survey->files, programs, survey->wrapper_folder);
    }
    readable_add_search_path(&survey->files, survey->interpreter->search_path, survey->wrapper_folder);
    for (Span rest = answer; (path = take_tagged(&rest, "path ")); free(path))
        readable_add_search_path(&survey->files, path, survey->wrapper_folder);
    for (Span rest = answer; (path = take_tagged(&rest, "mapped ")); free(path))
        readable_add_guarded(&survey->files, path);
}

static bool write_tiny_program(const char *folder, Problem *problem) {
    AUTO_FREE char *path = format_text("%s/program.py", folder);
    FILE *file = fopen(path, "wxe");
    bool written = file && fputs("print(1)\n", file) >= 0;
    return (file && fclose(file) == 0 && written) ||
           problem_set(problem, "cannot write %s (%m): set TMPDIR to a folder with room", path);
}

/* A JVM that can open its folder of performance counters enters it, and then cannot return to a working
 * folder that it may not list. */
static bool is_jvm_counters(const char *path) {
    return strstr(path, "/hsperfdata_");
}

/* Wrappers branch on their arguments, so one run has a command and the other a script. */
static bool trace_wrapper(Survey *survey, Problem *problem) {
    char *scratch = scratch_make(problem);
    const Launch launches[] = {
        {probe_arguments, .purpose = LAUNCH_TRACE},
        {(const char *[]){"program.py", NULL}, scratch, .removes_scratch = true, .purpose = LAUNCH_TRACE},
    };
    enum { RUNS = sizeof launches / sizeof *launches };
    Child children[RUNS] = {0};
    bool started = scratch && write_tiny_program(scratch, problem);
    for (int i = 0; i < RUNS; i++)
        started = started && interpreter_start(survey->interpreter, &launches[i], &children[i], problem);
    for (int i = 0; i < RUNS; i++) {
        if (started)
            child_listen_to_end(&children[i], clock_now() + PROBE_SECONDS);
        Span rest = span_of(&children[i].received[CHILD_REPLIES]);
        for (Readable entry; readable_take(&rest, &entry);)
            if (!is_jvm_counters(entry.path))
                readable_add(&survey->files, entry.reach, entry.path);
        child_free(&children[i]);
    }
    scratch_remove(scratch);
    return started;
}

static bool report_silence(const Interpreter *interpreter, const char *ending, Span errors,
                           Problem *problem) {
    Span line;
    do
        line = span_take_line(&errors);
    while (span_starts(line, "====") || span_starts(line, "\n") || span_find(line, "DEADLYSIGNAL"));
    int size = (int)line.size - (line.size && line.data[line.size - 1] == '\n');
    return problem_set(problem, "%s does not run Python (it %s%s%.*s)", interpreter->path, ending,
                       size ? ": " : "", size < QUOTED_BYTES ? size : QUOTED_BYTES, size ? line.data : "");
}

static bool ask(Survey *survey, Problem *problem) {
    Interpreter *interpreter = survey->interpreter;
    AUTO_CHILD child = {0};
    if (!interpreter_start(interpreter, &(Launch){probe_arguments, .purpose = LAUNCH_PROBE}, &child, problem))
        return false;
    child_listen_to_end(&child, clock_now() + PROBE_SECONDS);
    AUTO_FREE char *ending = ending_describe(child_stop(&child));
    Span output = span_of(&child.received[CHILD_OUT]);
    const char *mark = span_find(output, PROBE_MARK);
    if (!mark)
        return report_silence(interpreter, ending, span_of(&child.received[CHILD_ERR]), problem);
    Span answer = span_from(output, mark);
    const char *maps = span_find(answer, "\nmapped ");
    bytes_set(&survey->identity, (Span){answer.data, maps ? (size_t)(maps - answer.data) : answer.size});
    read_identity(interpreter, &answer);
    detect_wrapper(survey, answer);
    find_libpython(interpreter, answer);
    read_installation(survey, answer);
    return true;
}

static bool is_python27(const Interpreter *interpreter, Problem *problem) {
    return span_starts(span_of_text(interpreter->version), "2.7.") ||
           problem_set(problem, "%s is Python %s, not 2.7", interpreter->path, interpreter->version);
}

static bool is_native_executable(const char *path) {
    char magic[SELFMAG];
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    bool is_elf = read(file, magic, SELFMAG) == SELFMAG && memcmp(magic, ELFMAG, SELFMAG) == 0;
    close(file);
    return is_elf;
}

static void set_py27_identity(Interpreter *interpreter, const Interpreter *reference) {
    interpreter->profile = &py27_profile;
    interpreter->narrow = interpreter->small_words = false;
    snprintf(interpreter->name, sizeof interpreter->name, "py27");
    snprintf(interpreter->version, sizeof interpreter->version, SPECIFIED_VERSION);
    snprintf(interpreter->prefix, sizeof interpreter->prefix, "%s", reference ? reference->prefix : "");
    snprintf(interpreter->library, sizeof interpreter->library, "%s", reference ? reference->library : "");
    snprintf(interpreter->search_path, sizeof interpreter->search_path, "%s",
             reference ? reference->search_path : "");
}

static Survey survey_begin(Interpreter *interpreter, const char *path, const Interpreter *reference) {
    *interpreter = (Interpreter){.profile = &other_profile};
    snprintf(interpreter->path, sizeof interpreter->path, "%s", path);
    Survey survey = {interpreter, program_resolve(path) ?: must_have(strdup(path))};
    interpreter->is_sanitized = is_sanitized(survey.executable);
    if (reference) {
        memcpy(interpreter->reference_library, reference->library, sizeof reference->library);
        bytes_add(&survey.files, interpreter_files(reference));
    }
    return survey;
}

/* A CPython that runs where it was built reads this file to find its native modules. */
static void add_build_marker(Bytes *files, const char *executable) {
    AUTO_FREE char *folder = parent_of(executable);
    AUTO_FREE char *marker = format_text("%s/pybuilddir.txt", folder);
    readable_add(files, READ_ALL, marker);
}

static bool survey_finish(Survey *survey, Problem *problem) {
    Interpreter *interpreter = survey->interpreter;
    if (survey->wrapper_folder && !trace_wrapper(survey, problem))
        return false;
    snprintf(interpreter->module_path, sizeof interpreter->module_path, "%s",
             getenv(MODULE_PATH_VARIABLE) ?: "");
    readable_add_search_path(&survey->files, interpreter->module_path, NULL);
    add_build_marker(&survey->files, survey->executable);
    if (survey->files.size > sizeof interpreter->files)
        return problem_set(problem,
                           "%s opens too many files as it starts: name the interpreter that it wraps",
                           interpreter->path);
    interpreter->files_size = survey->files.size;
    if (survey->files.size)
        memcpy(interpreter->files, survey->files.data, survey->files.size);
    return true;
}

#define AUTO_SURVEY __attribute__((cleanup(survey_free))) Survey

/* The launcher is kept only if the interpreter answers through it as it does by itself. One whose executable
 * adds modules or sets paths does not. */
static void try_launcher(Survey *survey) {
    Interpreter *subject = survey->interpreter;
    AUTO_FREE char *launcher = shipped_path("py27-launcher");
    if (!launcher || !*subject->libpython || subject->is_wrapper || subject->is_sanitized)
        return;
    Interpreter launched = *subject;
    launched.is_sanitized = true;
    snprintf(launched.launcher, sizeof launched.launcher, "%s", launcher);
    AUTO_SURVEY second = {&launched, program_resolve(launcher)};
    if (!second.executable || !ask(&second, &(Problem){0}) ||
        !span_equal(span_of(&second.identity), span_of(&survey->identity)))
        return;
    memcpy(subject->launcher, launched.launcher, sizeof subject->launcher);
    subject->is_sanitized = true;
    bytes_add(&survey->files, span_of(&second.files));
}

static bool probe_as(Interpreter *interpreter, const char *path, const Interpreter *reference,
                     bool is_subject, Problem *problem) {
    AUTO_SURVEY survey = survey_begin(interpreter, path, reference);
    /* py27 is also known by its name, so that a build too broken to answer is judged and not refused. */
    bool named_py27 =
        strcmp(basename(path), "py27") == 0 || span_starts(span_of_text(basename(path)), "py27-");
    if (!named_py27 && !(ask(&survey, problem) && is_python27(interpreter, problem)))
        return false;
    if (named_py27 && !is_native_executable(survey.executable) && !ask(&survey, &(Problem){0}))
        detect_wrapper(&survey, span_of_text(""));
    if (named_py27 || interpreter->profile == &py27_profile)
        set_py27_identity(interpreter, reference);
    if (!reference)
        memcpy(interpreter->reference_library, interpreter->library, sizeof interpreter->library);
    if (is_subject)
        try_launcher(&survey);
    return survey_finish(&survey, problem);
}

bool interpreter_probe(Interpreter *interpreter, const char *path, const Interpreter *reference,
                       Problem *problem) {
    return probe_as(interpreter, path, reference, false, problem);
}

bool subject_probe(Interpreter *subject, const char *path, const Interpreter *reference, Problem *problem) {
    return probe_as(subject, path, reference, true, problem);
}

void interpreter_add_files(Bytes *list, const char *path, const Interpreter *reference) {
    Interpreter interpreter;
    AUTO_SURVEY survey = survey_begin(&interpreter, path, reference);
    Problem ignored;
    if (ask(&survey, &ignored) && survey_finish(&survey, &ignored))
        bytes_add(list, interpreter_files(&interpreter));
}
