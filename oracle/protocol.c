#include "oracle/protocol.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_HEADER = 256 };

static MessageState decode(Span message, long *numbers, int number_count, Span *parts, int part_count) {
    const char *newline =
        message.size ? memchr(message.data, '\n', Py_MIN(message.size, LONGEST_HEADER)) : NULL;
    if (!newline)
        return message.size < LONGEST_HEADER ? MESSAGE_PARTIAL : MESSAGE_GARBLED;
    char header[LONGEST_HEADER] = {0}, *next = header;
    memcpy(header, message.data, newline - message.data);
    Span rest = span_from(message, newline + 1);
    for (int i = 0; i < number_count + part_count; i++) {
        const char *start = next;
        long value = strtol(start, &next, 10);
        if (next == start || value < 0)
            return MESSAGE_GARBLED;
        if (i < number_count) {
            numbers[i] = value;
        } else if ((size_t)value <= rest.size) {
            parts[i - number_count] = (Span){rest.data, value};
            rest = span_from(rest, rest.data + value);
        } else {
            return MESSAGE_PARTIAL;
        }
    }
    return rest.size ? MESSAGE_GARBLED : MESSAGE_WHOLE;
}

void request_encode(Bytes *message, long serial, const Request *request) {
    const Budget *budget = &request->budget;
    const PyPerturbation *perturbation = &request->perturbation;
    bytes_clear(message);
    bytes_format(message, "%ld %d %ld %ld %ld %u %u %u %zu\n", serial, request->action, budget->steps,
                 budget->memory, budget->output, perturbation->flags, perturbation->variant,
                 perturbation->cut, request->source.size);
    bytes_add(message, request->source);
}

MessageState request_decode(Span message, long *serial, Request *request) {
    long numbers[8];
    Span source;
    MessageState state = decode(message, numbers, Py_COUNT(numbers), &source, 1);
    if (state == MESSAGE_WHOLE) {
        *serial = numbers[0];
        *request = (Request){(Action)numbers[1],
                             source,
                             {numbers[2], numbers[3], numbers[4]},
                             {numbers[5], numbers[6], numbers[7]}};
    }
    return state;
}

enum { SERIAL, HEALTH, END, STATUS, FLAGS, REPLY_NUMBERS, REPLY_PARTS = 6 };
#define PARTS_OF(outcome)                                                                                    \
    {                                                                                                        \
        &(outcome)->events, &(outcome)->note, &(outcome)->syntax, &(outcome)->code, &(outcome)->out,         \
            &(outcome)->err                                                                                  \
    }

void reply_encode(Bytes *message, long serial, const Outcome *outcome) {
    const Bytes *parts[REPLY_PARTS] = PARTS_OF(outcome);
    bytes_clear(message);
    bytes_format(message, "%ld 0 %d %d %u", serial, outcome->end, outcome->status, outcome->flags);
    for (int i = 0; i < REPLY_PARTS; i++)
        bytes_format(message, " %zu", parts[i]->size);
    bytes_add(message, span_of_text("\n"));
    for (int i = 0; i < REPLY_PARTS; i++)
        bytes_add(message, span_of(parts[i]));
}

MessageState reply_decode(Span message, long serial, WorkerHealth *health, Outcome *outcome) {
    long numbers[REPLY_NUMBERS];
    Span contents[REPLY_PARTS];
    MessageState state = decode(message, numbers, REPLY_NUMBERS, contents, REPLY_PARTS);
    if (state != MESSAGE_WHOLE)
        return state;
    bool is_in_turn = numbers[END] == END_CRASHED
                          ? numbers[SERIAL] == 0
                          : numbers[SERIAL] == serial && numbers[END] <= END_NEEDS_HOST;
    if (!is_in_turn || numbers[STATUS] > UCHAR_MAX)
        return MESSAGE_GARBLED;
    *health = (WorkerHealth)Py_MIN(numbers[HEALTH], WORKER_TAINTED);
    outcome->end = (End)numbers[END];
    outcome->status = (int)numbers[STATUS];
    outcome->flags = numbers[FLAGS];
    Bytes *parts[REPLY_PARTS] = PARTS_OF(outcome);
    for (int i = 0; i < REPLY_PARTS; i++)
        bytes_set(parts[i], contents[i]);
    return MESSAGE_WHOLE;
}
