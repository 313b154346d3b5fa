/* The shape of Python text: its tokens, bracket groups, logical lines and blocks.
 *
 * It is no parser. It accepts any bytes, takes linear time, and points into the text, so that whoever changes
 * one part leaves the rest as it was written. Comments and blank lines belong to no line. */
#pragma once

#include "oracle/bytes.h"

typedef enum { TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_OPERATOR, TOKEN_OPEN, TOKEN_CLOSE } TokenKind;

typedef struct {
    TokenKind kind;
    Span text;
    int depth;   /* how many brackets are around it, its own aside */
    int partner; /* the index of the matching bracket; its own for any other token, or if there is none */
} Token;

/* Lines are numbered in order, so the block of line N is [N + 1, block_end). */
typedef struct {
    Span text;                  /* from its indentation to its newline, both included */
    int indent;                 /* the column of its first token */
    int first_token, end_token; /* never empty */
    int parent;                 /* the line whose block it is in, or -1 */
    int block_end;
    /* Whether it goes on with an earlier line's statement: else, elif, except, finally, or what follows a
     * decorator. */
    bool is_clause;
    int statement_end; /* after its block and all later clauses of its statement */
} Line;

typedef struct {
    Span source;
    Token *tokens;
    Line *lines;
    int token_count, line_count;
} Outline;

#define AUTO_OUTLINE __attribute__((cleanup(outline_free))) Outline
/* The source must outlive the outline. */
Outline outline_read(Span source);
void outline_free(Outline *outline);

static inline int outline_statement_end_token(const Outline *outline, int line) {
    return outline->lines[outline->lines[line].statement_end - 1].end_token;
}

/* False for an index that is out of range. */
bool outline_token_is(const Outline *outline, int token, const char *text);
/* The same for any of several, which spaces separate: "def class". */
bool outline_token_among(const Outline *outline, int token, const char *texts);
/* The text of [first, end), which is not empty. */
Span outline_tokens_text(const Outline *outline, int first, int end);
Span outline_lines_text(const Outline *outline, int first, int end);
/* Adds the lines [first, end), moved so that the first has that indentation. Each ends with a newline. */
void outline_add_lines(Bytes *text, const Outline *outline, int first, int end, int indent);
