/* Turns source bytes into lines for the scanner: line ends, the BOM, the coding line and NULs.
 *
 * CPython reads strings, files and the prompt in three different ways, which show in the line, offset and
 * text of its errors, so the reader keeps each one's habits. Source in an encoding other than UTF-8 or
 * Latin-1 is recoded to UTF-8 first. A file's faults surface only when their line is reached. */
#pragma once

#include "runtime/core/errors.h"
#include "runtime/parser/parser.h"

typedef enum {
    READER_OK,
    READER_AT_END,
    READER_WAITS,  /* the prompt has no further line yet */
    READER_FAILED, /* the source cannot be decoded, and an exception says why */
} ReaderState;

typedef struct {
    const PySource *source;
    char *text;         /* owned: all of the source, with "\n" for each line end */
    char *unread, *end; /* the part of `text` that is still to come */
    PyObject *encoding; /* owned: the declared encoding's name, or NULL */
    int declared_line;  /* where a file declares it; lines before that must be ASCII */
    PyErrState failure; /* why a file cannot be read from `failure_line` on */
    int failure_line;

    ReaderState state;
    int lineno;
    char *line, *line_end; /* the last line read */
    char *shown;           /* where an error's text starts: at `line`, or before it for a long string */
    bool exhausted;        /* a read has already run into the end of the file */
    bool text_lost;        /* an error shows no text */
} Reader;

/* On failure the exception is the codec's own, and the reader must still be closed. */
int reader_open(Reader *reader, const PySource *source);
void reader_close(Reader *reader);
/* Moves on to the next line, which follows the last in memory, or else sets the state. */
bool reader_next_line(Reader *reader, bool inside_token);
/* Whether the source was recoded, so that str literals must be coded back. */
bool reader_recoded(const Reader *reader);
/* The text and offset for an error at `cursor`, in the source's own encoding. The text may be None. */
PyObject *reader_error_text(const Reader *reader, const char *cursor, Py_ssize_t *offset);
