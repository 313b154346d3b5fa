#include "fuzz/triage/standalone.h"

#include "fuzz/triage/pattern.h"
#include "fuzz/triage/signature.h"
#include "fuzz/triage/symbols.h"

/* A candidate that takes many times as long as the first program, start-up included, is in an endless loop.
 */
enum { WARM_SECONDS = 2, WARM_SLOWDOWN = 4 };

GBytes *standalone_program(const Testbed *testbed, Span input) {
    if (testbed->target->input != INPUT_OPERATIONS)
        return g_bytes_new(input.data, input.size);
    g_auto(Replay) described = replay(testbed, (Method){.request.mode = REPLAY_DESCRIBE}, input);
    return g_bytes_new(described.out->str, described.out->len);
}

static void add_word(GString *command, const char *prefix, const char *word) {
    g_autofree char *quoted = g_shell_quote(word);
    if (*word)
        g_string_append_printf(command, "%s%s ", prefix, pattern_is_in("[^-\\w./:]", word) ? quoted : word);
}

char *standalone_command(const Testbed *testbed) {
    const Interpreter *subject = testbed_interpreter(testbed);
    GString *command = g_string_new(NULL);
    add_word(command, "PYTHONPATH=", subject->module_path);
    add_word(command, "", subject->launcher);
    add_word(command, "", *subject->launcher ? subject->libpython : "");
    add_word(command, "", subject->path);
    return g_string_free(g_string_append(command, PROGRAM_NAME), FALSE);
}

static GString *crash_log(const Outcome *outcome) {
    g_autoptr(GString) err = replay_log_of(span_of(&outcome->err));
    GString *log = g_string_new(INTERPRETER_LOG_MARK);
    /* Without a report of the subject's own, only the reduced program can tell one crash from another. */
    if (!signature_is_in(err->str))
        g_string_append_printf(log,
                               FINDING_MARK KIND_SUBJECT_CRASH ": \n" VAGUE_MARK "\n" VARIANT_MARK "it %s\n",
                               span_of(&outcome->note).data);
    g_string_append(log, err->str);
    symbols_fill_in_modules(log);
    return log;
}

/* os.abort() and os.kill() do what the program asks for. */
static bool is_deliberate(const GString *log) {
    return pattern_is_in(
        "Sanitizer: [A-Z]+ .*\n(?:[=A-Z ].*\n){1,10}? +#\\d 0x\\S+ in posix_(abort|kill|killpg) ", log->str);
}

static Replay replay_of(const Outcome *outcome) {
    bool crashed = outcome->end == END_CRASHED;
    Replay result = {.log = crashed ? crash_log(outcome) : g_string_new(NULL), .out = g_string_new(NULL)};
    result.failed = crashed && !is_deliberate(result.log);
    result.reply.check.state = outcome->end == END_FINISHED ? CHECK_NOT_COMPARED : CHECK_NOT_RUN;
    g_snprintf(result.reply.check.reason, sizeof result.reply.check.reason, "the subject %s",
               outcome->end == END_FINISHED ? "ran alone" : span_of(&outcome->note).data);
    return result;
}

Replay standalone_run(const Testbed *testbed, Span input, double seconds) {
    g_autoptr(GBytes) source = standalone_program(testbed, input);
    g_autofree char *folder = testbed->script ? g_path_get_dirname(testbed->script) : NULL;
    Problem problem = {0};
    Executor executor = {testbed_interpreter(testbed), .seconds = seconds, .problem = &problem};
    AUTO_OUTCOME outcome = {0};
    executor_run_fresh(&executor, &(Script){{span_of_bytes(source), folder}, .imports_site = true}, &outcome);
    executor_free(&executor);
    if (*problem.text)
        cli_fail("%s", problem.text);
    return replay_of(&outcome);
}

WarmSubject *warm_subject_new(const Testbed *testbed) {
    WarmSubject *warm = g_new0(WarmSubject, 1);
    warm->executor =
        (Executor){testbed_interpreter(testbed), .seconds = WARM_SECONDS, .problem = &warm->problem};
    return warm;
}

bool warm_subject_run(WarmSubject *warm, Span program, Replay *result) {
    AUTO_OUTCOME outcome = {0};
    double start = clock_now();
    executor_ask(&warm->executor, &(Request){ACTION_RUN, program}, &outcome);
    if (warm->executor.serial == 1)
        warm->executor.seconds = MIN(WARM_SLOWDOWN * (clock_now() - start), WARM_SECONDS);
    if (outcome.end == END_NEEDS_HOST || outcome.end == END_LOST)
        return false;
    *result = replay_of(&outcome);
    return true;
}

void warm_subject_free(WarmSubject *warm) {
    executor_free(&warm->executor);
    g_free(warm);
}
