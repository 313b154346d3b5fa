#include "fuzz/targets/explore/explorer.h"

#include "fuzz/targets/support/notes.h"
#include "fuzz/targets/target.h"
#include "oracle/files.h"

#include <stdlib.h>
#include <string.h>

/* The explorer's program, in order. */
#define SOURCES(X)                                                                                           \
    X(common)                                                                                                \
    X(vocabulary)                                                                                            \
    X(trees)                                                                                                 \
    X(knowledge) X(calls) X(sweep) X(callbacks) X(sizes) X(nesting) X(iteration) X(half_made) X(explorer)
#define DECLARE(name) extern const char fuzz_targets_explore_##name##_py[];
SOURCES(DECLARE)

enum { REPLY_SECONDS = 60, FAVOUR_EVERY = 8, MOST_EMPTY_BATCHES = 4 };
#define OPERATION_MARK "# explore: "

static Child explorer;
/* The records of the last reply that are still to be used. */
static Span records;

/* The explorer makes only harmless calls, so it needs no sanitizer unless an extension does. */
static bool choose_interpreter(Interpreter *interpreter) {
    if (target_subject()) {
        *interpreter = *target_subject()->interpreter;
        if (!*interpreter->module_path)
            *interpreter->launcher = '\0';
        return true;
    }
    Problem problem;
    AUTO_FREE char *py27 = shipped_path("py27");
    if (py27 && !interpreter_probe(interpreter, py27, NULL, &problem))
        target_give_up(problem.text);
    return py27;
}

static bool start_explorer(uint64_t seed) {
    static Interpreter interpreter;
    if (!choose_interpreter(&interpreter))
        return false;
    AUTO_BYTES source = {0};
#define ADD(name) bytes_add(&source, span_of_text(fuzz_targets_explore_##name##_py));
    SOURCES(ADD)
    AUTO_FREE char *seed_text = format_text("%u", (unsigned)seed);
    const char *arguments[] = {"-S",
                               "-c",
                               source.data,
                               seed_text,
                               getenv(MODULES_VARIABLE) ?: "",
                               getenv(FOCUS_VARIABLE) ?: "",
                               interpreter.profile->name ?: "",
                               NULL};
    Problem problem;
    if (!interpreter_start(&interpreter, &(Launch){arguments, .is_worker = true}, &explorer, &problem))
        target_give_up(problem.text);
    return true;
}

/* Takes "SIZE\n" and that many bytes off the text. Returns false if they are not all there. */
static bool take_sized(Span *text, Span *content) {
    Span rest = *text, header = span_take_line(&rest);
    if (!header.size || header.data[header.size - 1] != '\n')
        return false;
    size_t size = strtoul(header.data, NULL, 10);
    if (size > rest.size)
        return false;
    *content = (Span){rest.data, size};
    *text = span_from(rest, rest.data + size);
    return true;
}

static _Noreturn void report_end(void) {
    Span log = span_of(&explorer.received[CHILD_ERR]), last = {""};
    for (Span line; (line = span_take_line(&log)).size;)
        last = (Span){line.data, line.size - 1};
    AUTO_BYTES reason = {0};
    bytes_format(&reason, "the subject cannot run the target explore (");
    bytes_add_escaped(&reason, last);
    bytes_format(&reason, "): name the targets to run");
    target_give_up(reason.data);
}

static void ask(Span facts, Span favoured) {
    AUTO_BYTES request = {0};
    bytes_format(&request, "%zu %zu\n", facts.size, favoured.size);
    bytes_add(&request, facts);
    bytes_add(&request, favoured);
    for (int i = 0; i < CHILD_STREAMS; i++)
        bytes_clear(&explorer.received[i]);
    double deadline = clock_now() + REPLY_SECONDS;
    child_send(&explorer, span_of(&request), deadline);
    for (bool is_alive = true;; is_alive = child_listen(&explorer, deadline) == CHILD_SPOKE) {
        Span reply = span_of(&explorer.received[CHILD_REPLIES]);
        if (take_sized(&reply, &records))
            return;
        if (!is_alive)
            report_end();
    }
}

/* An operation's facts mark it as done. They are noted just before its scenarios are run, so that one which
 * ends the engine is not run again, and a time slice's end loses only the rest of one operation. */
static Span take_scenario(size_t limit) {
    while (records.size) {
        Span record = records, content;
        records = span_from(records, records.data + 1);
        if (!take_sized(&records, &content))
            break;
        if (record.data[0] == 'f')
            notes_add(NOTE_EXPLORER, span_before(record, records.data));
        else if (content.size <= limit)
            return content;
    }
    return records = (Span){0};
}

Span explorer_operation_of(Span scenario) {
    Span line = span_take_line(&scenario);
    return span_starts(line, OPERATION_MARK) && line.size > strlen(OPERATION_MARK)
               ? (Span){line.data + strlen(OPERATION_MARK), line.size - strlen(OPERATION_MARK) - 1}
               : (Span){""};
}

Span explorer_owner_of(Span scenario) {
    Span operation = explorer_operation_of(scenario);
    const char *space = span_find(operation, " ");
    return space ? span_before(operation, space) : operation;
}

Span explorer_next_scenario(uint64_t seed, size_t limit, Span input) {
    static unsigned batches;
    if (!child_is_started(&explorer)) {
        if (!start_explorer(seed))
            return (Span){0};
        AUTO_BYTES facts = {0};
        notes_read(NOTE_EXPLORER, &facts);
        ask(span_of(&facts), (Span){""});
    }
    Span scenario = take_scenario(limit);
    for (int i = 0; !scenario.size && i < MOST_EMPTY_BATCHES; i++) {
        ask((Span){""}, ++batches % FAVOUR_EVERY ? (Span){""} : explorer_operation_of(input));
        scenario = take_scenario(limit);
    }
    return scenario.size ? scenario : input;
}
