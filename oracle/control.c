#include "oracle/control.h"

enum { QUOTED_BYTES = 300 };

/* A sanitizer's summary, or else the last line, which is an exception's. */
static Span telling_line(Span errors) {
    Span telling = {""};
    for (Span line; (line = span_take_line(&errors)).size && !span_starts(telling, "SUMMARY: ");)
        telling = (Span){line.data, Py_MIN(line.size - (line.data[line.size - 1] == '\n'), QUOTED_BYTES)};
    return telling;
}

End control_run(Executor *executor, const char *program, Problem *failure) {
    AUTO_OUTCOME outcome = {0};
    executor_run_fresh(executor, &(Script){{span_of_text(program)}, .imports_site = true}, &outcome);
    *failure = (Problem){0};
    if (outcome.end == END_FINISHED && outcome.status == 0)
        return outcome.end;
    Span line = telling_line(span_of(&outcome.err));
    AUTO_FREE char *ending = outcome.end == END_FINISHED
                                 ? format_text("exited with status %d", outcome.status)
                                 : format_text("%s", span_of(&outcome.note).data);
    problem_set(failure, "it %s%s%.*s", ending, line.size ? ", after " : "", (int)line.size, line.data);
    return outcome.end;
}
