#include "fuzz/base/smoke_test.h"

#include "oracle/control.h"
#include "oracle/feedback.h"

enum { SMOKE_SECONDS = 60 };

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
    Problem failure;
    control_run(&executor, program, &failure);
    if (has_coverage)
        *has_coverage = reports_edges(&executor, span_of_text(program));
    executor_free(&executor);
    if (!problem->text[0])
        *problem = failure;
    return !problem->text[0];
}
