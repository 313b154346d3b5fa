/* A backtracking matcher whose choices are kept on the heap, so that no input deepens the C stack.
 *
 * Backtracking takes back the marks of groups only as far as CPython does, because programs can see the marks
 * that it leaves behind. */
#pragma once

#include "runtime/modules/sre/program.h"

enum { SRE_UNSET = -1 };
/* An instruction is one unit of work. */
enum { WORK_PER_STEP = 4, WORK_PER_SETTLEMENT = 4096, CHARS_PER_WORK = 4 };

/* What is searched: the characters from `pos` to `endpos` of a str, a unicode or a buffer. */
typedef struct {
    PyObject *string;
    Py_ssize_t pos, endpos;
    bool wide;
} SreSubject;

/* Borrows the string, and clips the bounds. */
int SreSubject_Init(SreSubject *subject, PyObject *string, Py_ssize_t pos, Py_ssize_t endpos);
/* string[start:end] */
PyObject *Sre_Slice(PyObject *string, Py_ssize_t start, Py_ssize_t end);

/* One serves any number of runs. Of the marks, only those up to `lastmark` mean anything. */
typedef struct {
    const SreProgram *program;
    SreSubject subject;
    Py_ssize_t start, at; /* the match */
    int lastmark, lastindex;

    const void *chars; /* during a run, as are the next */
    Py_ssize_t length, end;
    long work;
    const SreCode *next;
    Py_ssize_t repeat, assertion; /* the choices of the innermost ones, or SRE_UNSET */
    struct SreChoice *choices;
    Py_ssize_t *saved_marks;
    Py_ssize_t choice_count, choice_capacity, saved_count, saved_capacity;
    Py_ssize_t marks[2 * SRE_MAX_GROUPS];
} SreMatcher;

void SreMatcher_Init(SreMatcher *m, const SreProgram *program, const SreSubject *subject);
void SreMatcher_Free(SreMatcher *m);
/* Declares a matcher that is freed with its scope. */
#define SRE_MATCHER(name, program, subject)                                                                  \
    __attribute__((cleanup(SreMatcher_Free))) SreMatcher name;                                               \
    SreMatcher_Init(&name, program, subject)

typedef enum { SRE_MATCH, SRE_SEARCH } SreMode;

/* 1 if it found a match at, or for a search after, `from`; 0 if not, or -1. */
int SreMatcher_Run(SreMatcher *m, SreMode mode, Py_ssize_t from);
/* For the searches in search.c: tries the code from `first` at one place. */
int SreMatcher_Attempt(SreMatcher *m, const SreCode *first, Py_ssize_t at);
/* Charges the work done so far. */
int SreMatcher_Settle(SreMatcher *m);

typedef struct {
    Py_ssize_t start, end; /* both SRE_UNSET if the group took no part */
} SreSpan;

/* Groups count from 1. */
static inline SreSpan SreMatcher_Group(const SreMatcher *m, Py_ssize_t group) {
    const Py_ssize_t *marks = &m->marks[2 * group - 2];
    bool is_set = 2 * group - 1 <= m->lastmark && marks[0] != SRE_UNSET && marks[1] != SRE_UNSET;
    return is_set ? (SreSpan){marks[0], marks[1]} : (SreSpan){SRE_UNSET, SRE_UNSET};
}

/* Where to look for the next match, which may not be the same empty one again. */
static inline Py_ssize_t SreMatcher_Onward(const SreMatcher *m) {
    return m->at + (m->at == m->start);
}

static inline SreCode SreMatcher_Char(const SreMatcher *m, Py_ssize_t at) {
    return m->subject.wide ? ((const uint32_t *)m->chars)[at] : ((const uint8_t *)m->chars)[at];
}
