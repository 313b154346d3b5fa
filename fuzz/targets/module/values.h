/* The kinds of argument, each named by a letter, and the classes whose methods call back into the program. */
#pragma once

#include "fuzz/generator/random.h"
#include "oracle/bytes.h"

/* An instance of a type that the survey found. It has no entry in the table. */
enum { KIND_PEER = 'x' };

/* Choices are separated by "|". In one, $ and a letter is a value of that kind, and @ is the object in hand.
 */
typedef struct {
    char letter;
    const char *sample; /* the harmless value that the survey tries */
    const char *choices;
    const char *changes; /* statements that empty or grow such a value; NULL if it is immutable */
} ValueKind;

typedef struct {
    Random random;
    bool small_numbers;
} ValueSource;

/* Ends with a letter of 0. */
extern const ValueKind value_kinds[];

/* NULL if no kind has that letter. */
const ValueKind *value_kind(char letter);
char value_random_kind(ValueSource *source);
/* Adds one of the choices. `object` takes the place of @. */
void value_write(ValueSource *source, const char *choices, const char *object, Bytes *text);
/* Adds a string literal that holds these bytes. It has no #, so the first # of a program starts a comment. */
void value_write_string(Span content, Bytes *text);
/* Adds the function hook() and the classes H, D and S. Each of their methods counts the global `calls` down,
 * and the one that reaches 0 calls act(). With no source, they all return harmless results. */
void value_write_classes(ValueSource *source, Bytes *text);
