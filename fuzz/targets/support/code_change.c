#include "fuzz/targets/support/code_change.h"

#include "runtime/compiler/opcode.h"

#include <string.h>

/* A line of a listing is "code N FIELD: VALUE". Gives its word of that number, without a colon. */
static Span word_of(Span line, int number) {
    const char *start = line.data, *end = line.data + line.size, *stop = start;
    for (int i = 0; i <= number; i++) {
        for (start = stop; start < end && strchr(" :\n", *start);)
            start++;
        for (stop = start; stop < end && !strchr(" :\n", *stop);)
            stop++;
    }
    return (Span){start, stop - start};
}

static bool is_field(Span line, const char *field) {
    return span_equal(word_of(line, 2), span_of_text(field));
}

/* -1 for a line that is no instruction. */
static int opcode_of(Span line) {
    Span name = word_of(line, 3);
    for (int opcode = 0; is_field(line, "co_code") && opcode <= UINT8_MAX; opcode++) {
        if (py_opcodes[opcode].name && span_equal(name, span_of_text(py_opcodes[opcode].name)))
            return opcode;
    }
    return -1;
}

static void count_opcodes(Span listing, int step, int counts[UINT8_MAX + 1]) {
    for (Span line; (line = span_take_line(&listing)).size;) {
        int opcode = opcode_of(line);
        if (opcode >= 0)
            counts[opcode] += step;
    }
}

/* The opcodes that one side has more of. */
static bool add_surplus(Bytes *words, Span reference, Span subject) {
    int surplus[UINT8_MAX + 1] = {0};
    size_t before = words->size;
    count_opcodes(reference, -1, surplus);
    count_opcodes(subject, 1, surplus);
    for (int opcode = 0; opcode <= UINT8_MAX; opcode++) {
        if (surplus[opcode])
            bytes_format(words, "%s%s %s", words->size > before ? ", " : "",
                         surplus[opcode] < 0 ? "missing" : "extra", py_opcodes[opcode].name);
    }
    return words->size > before;
}

bool code_change_add(Bytes *words, Span reference, Span subject) {
    if (add_surplus(words, reference, subject))
        return true;
    /* The stack size comes first, but may follow from the rest. */
    Span a, b;
    do {
        a = span_take_line(&reference);
        b = span_take_line(&subject);
    } while (a.size && (span_equal(a, b) || is_field(a, "co_stacksize")));
    int opcode = opcode_of(a);
    if (opcode < 0) {
        bytes_add(words, a.size ? word_of(a, 2) : span_of_text("co_stacksize"));
        return false;
    }
    if (opcode != opcode_of(b))
        bytes_format(words, "%s is out of place", py_opcodes[opcode].name);
    else
        bytes_format(words, "the operand of %s",
                     PyOpcode_HasTarget(opcode) ? "a jump" : py_opcodes[opcode].name);
    return opcode == opcode_of(b) && !PyOpcode_HasTarget(opcode) &&
           py_opcodes[opcode].operand != PY_OPERAND_CONST;
}
