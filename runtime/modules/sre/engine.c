#include "runtime/modules/sre/engine.h"

#include "runtime/core/attention.h"
#include "runtime/core/memory.h"
#include "runtime/objects/str.h"

#include <string.h>

typedef enum {
    ALTERNATIVES,
    SHORTER_RUN, /* of a greedy one-character repeat */
    LONGER_RUN,  /* of a lazy one */
    ASSERTION,
    REPETITION,  /* holds a general repeat's count and the place where its last optional turn began */
    LAST_TURN,   /* a turn of a general repeat that leaves nothing else to try */
    GREEDY_TURN, /* one that leaves the way out */
    LAZY_EXIT,   /* a way out that leaves another turn */
} ChoiceKind;

/* A point to go back to. */
typedef struct SreChoice {
    uint8_t kind;
    uint8_t saved; /* how many marks it has on the stack of saved ones */
    int16_t lastmark, lastindex;
    const SreCode *code;
    Py_ssize_t at;
    Py_ssize_t repeat; /* the innermost one when the choice was made */
    union {
        Py_ssize_t limit;         /* SHORTER_RUN, LONGER_RUN */
        Py_ssize_t count;         /* REPETITION */
        Py_ssize_t previous_turn; /* LAST_TURN, GREEDY_TURN */
        Py_ssize_t outer;         /* ASSERTION */
    };
} Choice;

/* How an instruction or a choice ended. */
typedef enum { ERROR = -1, FAILED, GOING, MATCHED } Verdict;

void SreMatcher_Init(SreMatcher *m, const SreProgram *program, const SreSubject *subject) {
    memset(m, 0, offsetof(SreMatcher, marks));
    m->program = program;
    m->subject = *subject;
}

void SreMatcher_Free(SreMatcher *m) {
    PyMem_Free(m->choices);
    PyMem_Free(m->saved_marks);
}

int SreMatcher_Settle(SreMatcher *m) {
    long steps = 1 + m->work / WORK_PER_STEP;
    m->work = 0;
    /* A signal's handler could move a buffer's bytes. */
    return Py_Charge(steps) < 0 || (PyBaseString_Check(m->subject.string) && PyErr_CheckSignals() < 0) ? -1
                                                                                                       : 0;
}

static inline bool in_set(SreMatcher *m, const SreCode *item, SreCode c) {
    if (Py_LIKELY(c < 256))
        return Sre_InBitmap(c, SreProgram_Bitmap(m->program, item));
    m->work += item[1] / CHARS_PER_WORK;
    return Sre_InSet(Sre_Opcode(item) == SRE_IN ? c : Sre_Lower(c, m->program->flags), item + 2);
}

static bool same_but_for_case(const SreMatcher *m, SreCode left, SreCode right) {
    return Sre_Lower(left, m->program->flags) == Sre_Lower(right, m->program->flags);
}

static bool accepts(SreMatcher *m, const SreCode *item, SreCode c) {
    switch (Sre_Opcode(item)) {
    case SRE_ANY:
        return c != '\n';
    case SRE_ANY_ALL:
        return true;
    case SRE_LITERAL:
        return c == item[1];
    case SRE_NOT_LITERAL:
        return c != item[1];
    case SRE_LITERAL_IGNORE:
        return same_but_for_case(m, c, item[1]);
    case SRE_NOT_LITERAL_IGNORE:
        return !same_but_for_case(m, c, item[1]);
    default:
        return in_set(m, item, c);
    }
}

/* Where the run of characters that the item accepts ends, at `limit` at the latest. */
static Py_ssize_t end_of_run(SreMatcher *m, const SreCode *item, Py_ssize_t start, Py_ssize_t limit) {
    SreOpcode opcode = Sre_Opcode(item);
    const uint8_t *bytes = m->chars;
    Py_ssize_t at = start;
    if (opcode == SRE_ANY_ALL || start == limit)
        return limit;
    if (!m->subject.wide && (opcode == SRE_IN || opcode == SRE_IN_IGNORE)) {
        for (const SreCode *bits = SreProgram_Bitmap(m->program, item);
             at < limit && Sre_InBitmap(bytes[at], bits);)
            at++;
    } else if (!m->subject.wide && (opcode == SRE_ANY || (opcode == SRE_NOT_LITERAL && item[1] < 256))) {
        const uint8_t *stop = memchr(bytes + start, opcode == SRE_ANY ? '\n' : item[1], limit - start);
        at = stop ? stop - bytes : limit;
    } else {
        while (at < limit && accepts(m, item, SreMatcher_Char(m, at)))
            at++;
    }
    m->work += (at - start) / CHARS_PER_WORK;
    return at;
}

static bool is_boundary(const SreMatcher *m, SreCategory word, bool wanted) {
    bool before = m->at > 0 && Sre_InCategory(SreMatcher_Char(m, m->at - 1), word);
    bool after = m->at < m->end && Sre_InCategory(SreMatcher_Char(m, m->at), word);
    return m->end > 0 && (before != after) == wanted;
}

static bool is_newline(const SreMatcher *m, Py_ssize_t at) {
    return at < m->length && SreMatcher_Char(m, at) == '\n';
}

static bool is_at(const SreMatcher *m, SrePlace place) {
    switch (place) {
    case SRE_AT_BEGINNING:
    case SRE_AT_BEGINNING_STRING:
        return m->at == 0;
    case SRE_AT_BEGINNING_LINE:
        return m->at == 0 || is_newline(m, m->at - 1);
    case SRE_AT_END:
        return m->at == m->end || (m->at + 1 == m->end && is_newline(m, m->at));
    case SRE_AT_END_LINE:
        return m->at == m->end || is_newline(m, m->at);
    case SRE_AT_END_STRING:
        return m->at == m->end;
    case SRE_AT_UNI_BOUNDARY:
    case SRE_AT_UNI_NON_BOUNDARY:
        return is_boundary(m, SRE_UNI_WORD, place == SRE_AT_UNI_BOUNDARY);
    default:
        return is_boundary(m, SRE_WORD, place == SRE_AT_BOUNDARY || place == SRE_AT_LOC_BOUNDARY);
    }
}

static void set_mark(SreMatcher *m, int mark) {
    if (mark & 1)
        m->lastindex = mark / 2 + 1;
    while (m->lastmark < mark)
        m->marks[++m->lastmark] = SRE_UNSET;
    m->marks[mark] = m->at;
}

static bool has_text(SreSpan span) {
    return span.start != SRE_UNSET && span.start <= span.end;
}

static Verdict match_group(SreMatcher *m, SreSpan span, bool ignore_case) {
    if (!has_text(span))
        return FAILED;
    for (Py_ssize_t i = span.start; i < span.end; i++, m->at++, m->work++) {
        if (m->at >= m->end)
            return FAILED;
        SreCode wanted = SreMatcher_Char(m, i), found = SreMatcher_Char(m, m->at);
        if (wanted != found && !(ignore_case && same_but_for_case(m, wanted, found)))
            return FAILED;
    }
    return GOING;
}

/* Valid until the next push. */
static inline Choice *push(SreMatcher *m, ChoiceKind kind, const SreCode *code) {
    if (PyMem_Reserve(m->choices, m->choice_capacity, m->choice_count + 1) < 0)
        return NULL;
    Choice *choice = &m->choices[m->choice_count++];
    *choice = (Choice){kind, 0, m->lastmark, m->lastindex, code, m->at, m->repeat};
    return choice;
}

/* Only a repeat can set a mark twice, so outside one there is nothing to save. Like CPython, it
 * does not save a lone first mark. */
static Choice *push_with_marks(SreMatcher *m, ChoiceKind kind, const SreCode *code) {
    Choice *choice = push(m, kind, code);
    int count = m->lastmark + 1;
    if (!choice || count < 2 || m->repeat == SRE_UNSET)
        return choice;
    if (PyMem_Reserve(m->saved_marks, m->saved_capacity, m->saved_count + count) < 0)
        return NULL;
    memcpy(m->saved_marks + m->saved_count, m->marks, count * sizeof *m->marks);
    m->saved_count += count;
    choice->saved = count;
    return choice;
}

static inline void pop(SreMatcher *m) {
    m->saved_count -= m->choices[--m->choice_count].saved;
}

/* For the top choice. */
static inline void restore_marks(SreMatcher *m, const Choice *choice) {
    if (choice->saved)
        memcpy(m->marks, m->saved_marks + m->saved_count - choice->saved, choice->saved * sizeof *m->marks);
    m->lastmark = choice->lastmark;
    m->lastindex = choice->lastindex;
}

/* False if the code is plainly going to fail, before it has done anything but read. */
static inline bool may_start(SreMatcher *m, const SreCode *code, Py_ssize_t at) {
    if (*code == SRE_LITERAL)
        return at < m->end && SreMatcher_Char(m, at) == code[1] &&
               (code[2] != SRE_LITERAL || (at + 1 < m->end && SreMatcher_Char(m, at + 1) == code[3]));
    return Sre_Opcode(code) != SRE_IN || (at < m->end && in_set(m, code, SreMatcher_Char(m, at)));
}

/* The first of a branch's alternatives from `skip` on that may start, or the 0 that ends them. */
static inline const SreCode *first_alternative(SreMatcher *m, const SreCode *skip) {
    for (; *skip && !may_start(m, skip + 1, m->at); skip += *skip)
        m->work++;
    return skip;
}

/* The next three go on from the top choice, and drop it once it has nothing left to offer. */
static Verdict next_alternative(SreMatcher *m, Choice *choice) {
    const SreCode *skip = first_alternative(m, choice->code);
    if (!*skip) {
        pop(m);
        return FAILED;
    }
    choice->code = skip + *skip;
    m->next = skip + 1;
    return GOING;
}

static Verdict next_shorter_run(SreMatcher *m, Choice *choice, Py_ssize_t at) {
    enum { WORTH_A_CALL = 8 };
    Py_ssize_t longest = at;
    if (*choice->code == SRE_LITERAL && !m->subject.wide && at - choice->limit > WORTH_A_CALL) {
        const char *chars = m->chars;
        const char *last =
            memrchr(chars + choice->limit, (char)choice->code[1], at - choice->limit + (at < m->end));
        at = last ? last - chars : choice->limit - 1;
    }
    while (at >= choice->limit && !may_start(m, choice->code, at))
        at--;
    m->work += longest - at;
    if (at < choice->limit) {
        pop(m);
        return FAILED;
    }
    m->at = choice->at = at;
    m->next = choice->code;
    return GOING;
}

static Verdict next_longer_run(SreMatcher *m, Choice *choice) {
    const SreCode *repeat = choice->code, *tail = repeat + 1 + repeat[1];
    for (; m->at < choice->limit && accepts(m, repeat + 4, SreMatcher_Char(m, m->at)); m->work++) {
        if (may_start(m, tail, ++m->at)) {
            choice->at = m->at;
            m->next = tail;
            return GOING;
        }
    }
    pop(m);
    return FAILED;
}

static Verdict begin_run(SreMatcher *m, const SreCode *repeat) {
    const SreCode *tail = repeat + 1 + repeat[1];
    bool greedy = *repeat == SRE_REPEAT_ONE;
    Py_ssize_t least = m->at + repeat[2];
    Py_ssize_t most = repeat[3] == SRE_MAXREPEAT ? m->end : Py_MIN(m->at + repeat[3], m->end);
    if (least > m->end || (m->at = end_of_run(m, repeat + 4, m->at, greedy ? most : least)) < least)
        return FAILED;
    m->next = tail;
    if (*tail == SRE_SUCCESS)
        return GOING;
    Choice *choice = push(m, greedy ? SHORTER_RUN : LONGER_RUN, greedy ? tail : repeat);
    if (!choice)
        return ERROR;
    choice->limit = greedy ? least : most;
    return greedy ? next_shorter_run(m, choice, m->at) : GOING;
}

static Verdict begin_repetition(SreMatcher *m, const SreCode *repeat) {
    Choice *choice = push(m, REPETITION, repeat);
    if (!choice)
        return ERROR;
    choice->count = 0;
    choice->at = SRE_UNSET;
    m->repeat = m->choice_count - 1;
    m->next = repeat + 1 + repeat[1];
    return GOING;
}

/* An optional turn is not taken twice from the same place, or an empty body would never end. */
static bool may_turn_again(const SreMatcher *m) {
    const Choice *repetition = &m->choices[m->repeat];
    SreCode most = repetition->code[3];
    return (most == SRE_MAXREPEAT || repetition->count < most) && m->at != repetition->at;
}

/* `choice` is the one that will take the turn back; NULL passes an exception on. */
static Verdict take_turn(SreMatcher *m, Choice *choice, bool optional) {
    if (!choice)
        return ERROR;
    Choice *repetition = &m->choices[m->repeat];
    choice->previous_turn = repetition->at;
    repetition->count++;
    if (optional)
        repetition->at = m->at;
    m->next = repetition->code + 4;
    return GOING;
}

static void take_turn_back(SreMatcher *m, const Choice *choice) {
    m->choices[m->repeat].count--;
    m->choices[m->repeat].at = choice->previous_turn;
}

static Verdict leave_repetition(SreMatcher *m, const SreCode *tail) {
    m->repeat = m->choices[m->repeat].repeat;
    m->next = tail;
    return GOING;
}

static Verdict end_turn(SreMatcher *m, const SreCode *until) {
    const Choice *repetition = &m->choices[m->repeat];
    if (repetition->count < repetition->code[2])
        return take_turn(m, push(m, LAST_TURN, until + 1), false);
    if (*until == SRE_MAX_UNTIL && may_turn_again(m))
        return take_turn(m, push_with_marks(m, GREEDY_TURN, until + 1), true);
    if (*until == SRE_MIN_UNTIL && !push(m, LAZY_EXIT, until + 1))
        return ERROR;
    return leave_repetition(m, until + 1);
}

static Verdict begin_assertion(SreMatcher *m, const SreCode *assertion) {
    if (m->at < assertion[2]) {
        m->next = assertion + 1 + assertion[1];
        return *assertion == SRE_ASSERT ? FAILED : GOING;
    }
    Choice *choice = push(m, ASSERTION, assertion);
    if (!choice)
        return ERROR;
    choice->outer = m->assertion;
    m->assertion = m->choice_count - 1;
    m->at -= assertion[2];
    m->next = assertion + 3;
    return GOING;
}

/* Nothing backtracks into an assertion, so its choices go. */
static Verdict end_assertion(SreMatcher *m, bool matched) {
    const Choice *choice = &m->choices[m->assertion];
    while (m->choice_count > m->assertion)
        pop(m);
    m->assertion = choice->outer;
    m->repeat = choice->repeat;
    m->at = choice->at;
    m->next = choice->code + 1 + choice->code[1];
    return matched == (*choice->code == SRE_ASSERT) ? GOING : FAILED;
}

static Verdict resume(SreMatcher *m, Choice *choice) {
    m->at = choice->at;
    m->repeat = choice->repeat;
    switch ((ChoiceKind)choice->kind) {
    case ALTERNATIVES:
        restore_marks(m, choice);
        return next_alternative(m, choice);
    case SHORTER_RUN:
        restore_marks(m, choice);
        return next_shorter_run(m, choice, choice->at - 1);
    case LONGER_RUN:
        restore_marks(m, choice);
        return next_longer_run(m, choice);
    case ASSERTION:
        return end_assertion(m, false);
    case GREEDY_TURN:
        restore_marks(m, choice);
        take_turn_back(m, choice);
        pop(m);
        return leave_repetition(m, choice->code);
    case LAZY_EXIT:
        restore_marks(m, choice);
        if (!may_turn_again(m))
            break;
        choice->kind = LAST_TURN;
        return take_turn(m, choice, true);
    case LAST_TURN:
        take_turn_back(m, choice);
        break;
    case REPETITION:
        break;
    }
    pop(m);
    return FAILED;
}

static inline Verdict take_character(SreMatcher *m, const SreCode *item, Py_ssize_t size) {
    m->next = item + size;
    return m->at < m->end && accepts(m, item, SreMatcher_Char(m, m->at++)) ? GOING : FAILED;
}

static inline Verdict execute(SreMatcher *m, const SreCode *code) {
    m->next = code + 2;
    switch (Sre_Opcode(code)) {
    case SRE_FAILURE:
        return FAILED;
    case SRE_SUCCESS:
        return m->assertion == SRE_UNSET ? MATCHED : end_assertion(m, true);
    case SRE_LITERAL:
        return m->at < m->end && SreMatcher_Char(m, m->at++) == code[1] ? GOING : FAILED;
    case SRE_ANY:
    case SRE_ANY_ALL:
        return take_character(m, code, 1);
    case SRE_IN:
    case SRE_IN_IGNORE:
        return take_character(m, code, 1L + code[1]);
    case SRE_AT:
        return is_at(m, code[1]) ? GOING : FAILED;
    case SRE_MARK:
        set_mark(m, code[1]);
        return GOING;
    case SRE_INFO:
    case SRE_JUMP:
        m->next = code + 1 + code[1];
        return GOING;
    case SRE_GROUPREF:
    case SRE_GROUPREF_IGNORE:
        return match_group(m, SreMatcher_Group(m, code[1] + 1), *code == SRE_GROUPREF_IGNORE);
    case SRE_GROUPREF_EXISTS:
        m->next = has_text(SreMatcher_Group(m, code[1] + 1)) ? code + 3 : code + 1 + code[2];
        return GOING;
    case SRE_BRANCH: {
        const SreCode *skip = first_alternative(m, code + 1);
        m->next = skip + 1;
        return !*skip ? FAILED : push_with_marks(m, ALTERNATIVES, skip + *skip) ? GOING : ERROR;
    }
    case SRE_REPEAT_ONE:
    case SRE_MIN_REPEAT_ONE:
        return begin_run(m, code);
    case SRE_REPEAT:
        return begin_repetition(m, code);
    case SRE_MAX_UNTIL:
    case SRE_MIN_UNTIL:
        return end_turn(m, code);
    case SRE_ASSERT:
    case SRE_ASSERT_NOT:
        return begin_assertion(m, code);
    default:
        return take_character(m, code, 2);
    }
}

int SreMatcher_Attempt(SreMatcher *m, const SreCode *first, Py_ssize_t at) {
    m->start = m->at = at;
    m->next = first;
    m->repeat = m->assertion = SRE_UNSET;
    m->choice_count = m->saved_count = 0;
    for (Verdict verdict = GOING;;) {
        if (Py_UNLIKELY(++m->work > WORK_PER_SETTLEMENT) && SreMatcher_Settle(m) < 0)
            return -1;
        verdict = verdict == GOING ? execute(m, m->next) : resume(m, &m->choices[m->choice_count - 1]);
        if (verdict != GOING && (verdict != FAILED || m->choice_count == 0))
            return verdict == MATCHED ? 1 : verdict;
    }
}
