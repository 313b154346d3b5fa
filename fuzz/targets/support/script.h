/* Inputs that stand for a Python program, by way of a grammar. The program is also the input's description.
 *
 * An input is a row of records, one a line, and each gives one statement. So a mutation stays within its
 * record, and a reducer can drop any line. Within a record:
 *
 *   - each rule that is expanded takes one byte, which picks a choice;
 *   - text runs up to a backquote;
 *   - ESC flips bit 6 of the next byte, which is how a newline, a backquote or ESC itself is written;
 *   - beyond the end, every byte is 0.
 *
 * This is a stored format. A rule's `codes` never changes, and neither does a choice: a new one is appended,
 * and takes a spare code. Until then a spare code means the first choice, which must not lead back to its
 * own rule. That is why it shares nothing with fuzz/generator/, whose choices follow weights, the scope and
 * the runtime's tables, and may change at any time. */
#pragma once

#include "fuzz/targets/target.h"

#include <stdint.h>

typedef struct ScriptWriter ScriptWriter;

typedef struct {
    const char *name; /* of lower-case letters */
    unsigned codes;   /* the byte is taken modulo this */
    /* Text in which $name or ${name} stands for a rule. The list ends with NULL. */
    const char *const *choices;
    void (*write)(ScriptWriter *script); /* in place of choices */
} Rule;

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Every grammar also has these rules:
 *     byte, small   0 to 255, and (-128) to (127)
 *     edge          a power of two up to 2**127, of either sign, give or take a few
 *     chars, wide   text, for use between the quotes of a str or of a unicode literal */
typedef struct {
    const char *prelude;
    const char *record; /* expanded for each record */
    const Rule *rules;  /* ends with {0} */
} Grammar;

struct ScriptWriter {
    const Grammar *grammar;
    Bytes *program;
    Span record; /* what is left of it */
    int depth;
    void *context; /* for the grammar's own functions */
};

/* A `record` that runs $statement, and prints the exception if there is one. */
#define SCRIPT_SHOWING_ERRORS "try: $statement\nexcept Exception as e: print type(e).__name__ + ':', e\n"

void script_translate(const Grammar *grammar, Span input, void *context, Bytes *program);
/* Makes a quick run of the input's records, without the prelude. */
void script_run_quickly(const Grammar *grammar, Span input, void *context);

/* A target that judges the input's program against the reference, and does nothing else. The rest are fields
 * of its QuickRun. */
#define SCRIPT_TARGET(name, grammar, ...)                                                                    \
    static void describe(Span input, Bytes *program) {                                                       \
        script_translate(&grammar, input, NULL, program);                                                    \
    }                                                                                                        \
    static void run(Span input) {                                                                            \
        AUTO_BYTES program = {0};                                                                            \
        describe(input, &program);                                                                           \
        target_judge(PHASE_RUN, span_of(&program));                                                          \
    }                                                                                                        \
    static void run_quickly(Span input) {                                                                    \
        script_run_quickly(&grammar, input, NULL);                                                           \
        quick_compare_source();                                                                              \
    }                                                                                                        \
    FUZZ_TARGET(name, run, describe, .quick = {run_quickly, __VA_ARGS__})

/* For a rule's `write`. */
void script_expand(ScriptWriter *script, const char *text);
uint8_t script_byte(ScriptWriter *script);
/* Little-endian, of up to 8 bytes. */
uint64_t script_word(ScriptWriter *script, int size);
/* Whether the text goes on. If not, takes its backquote. */
bool script_has_text(ScriptWriter *script);
/* Takes a character of text: ASCII as it is, one of the awkward characters for a byte below 0xc0, two bytes
 * for a character below 0x2000, or three for any. */
uint32_t script_character(ScriptWriter *script);
