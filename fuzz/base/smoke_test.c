#include "fuzz/base/smoke_test.h"

#include "oracle/executor.h"
#include "oracle/feedback.h"

enum { SMOKE_SECONDS = 60, QUOTED_BYTES = 300 };

/* A sanitizer's summary, or else the last line, which is an exception's. */
static Span telling_line(Span errors) {
    Span telling = {""};
    for (Span line; (line = span_take_line(&errors)).size && !span_starts(telling, "SUMMARY: ");)
        telling = (Span){line.data, Py_MIN(line.size - (line.data[line.size - 1] == '\n'), QUOTED_BYTES)};
    return telling;
}

static bool reports_edges(Executor *executor, Span source) {
    Feedback feedback;
    if (!feedback_open(&feedback, executor->problem))
        return false;
    AUTO_OUTCOME outcome = {0};
    executor->feedback_fd = feedback.fd;
    executor_ask(executor, &(Request){ACTION_RUN, source}, &outcome);
    bool is_instrumented = feedback.shared->is_instrumented;
    feedback_close(&feedback);
    return is_instrumented;
}

bool smoke_test(const Interpreter *interpreter, const char *program, bool *has_coverage, Problem *problem) {
    *problem = (Problem){0};
    Executor executor = {interpreter, .seconds = SMOKE_SECONDS, .problem = problem};
    AUTO_OUTCOME outcome = {0};
    executor_run_fresh(&executor, &(Script){{span_of_text(program)}, .imports_site = true}, &outcome);
    if (has_coverage)
        *has_coverage = reports_edges(&executor, span_of_text(program));
    executor_free(&executor);
    if (problem->text[0])
        return false;
    if (outcome.end == END_FINISHED && outcome.status == 0)
        return true;
    Span line = telling_line(span_of(&outcome.err));
    AUTO_FREE char *ending = outcome.end == END_FINISHED
                                 ? format_text("exited with status %d", outcome.status)
                                 : format_text("%s", span_of(&outcome.note).data);
    return problem_set(problem, "it %s%s%.*s", ending, line.size ? ", after " : "", (int)line.size,
                       line.data);
}
