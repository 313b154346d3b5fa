/* Each check takes the span [at, end) of the code. One that returns an offset gives where its construct ends.
 * A refusal leaves no exception, unless memory, steps or the stack ran out. */
#include "runtime/modules/sre/program.h"
#include "runtime/core/nondeterminism.h"

#include "runtime/core/errors.h"
#include "runtime/core/memory.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"

enum { INVALID = -1, MAX_BITMAPS = 1 << (32 - SRE_OPCODE_BITS) };

static bool check_sequence(SreProgram *p, Py_ssize_t at, Py_ssize_t end);

/* A program that declares no groups may use them all. */
static Py_ssize_t group_limit(const SreProgram *p) {
    return p->groups > 0 ? p->groups : SRE_MAX_GROUPS;
}

/* Where the skip at `at` leads, which must be at least `least` words on. */
static Py_ssize_t follow_skip(const SreProgram *p, Py_ssize_t at, Py_ssize_t end, int least) {
    return at < end && p->code[at] >= (SreCode)least && p->code[at] <= end - at ? at + p->code[at] : INVALID;
}

static Py_ssize_t check_operand(const SreProgram *p, Py_ssize_t at, Py_ssize_t end, long limit) {
    return at + 1 < end && p->code[at + 1] < limit ? at + 2 : INVALID;
}

static Py_ssize_t check_big_set(const SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    Py_ssize_t bitmaps = at + 2 + SRE_BLOCK_INDEX_SIZE;
    if (bitmaps > end)
        return INVALID;
    for (int i = 0; i < 256; i++)
        if (((const uint8_t *)&p->code[at + 2])[i] >= p->code[at + 1])
            return INVALID;
    return bitmaps + (Py_ssize_t)p->code[at + 1] * SRE_BITMAP_SIZE;
}

static Py_ssize_t check_member(const SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    switch (p->code[at]) {
    case SRE_NEGATE:
        return at + 1;
    case SRE_LITERAL:
        return at + 2;
    case SRE_RANGE:
        return at + 3;
    case SRE_CHARSET:
        return at + 1 + SRE_BITMAP_SIZE;
    case SRE_CATEGORY:
        return check_operand(p, at, end, SRE_CATEGORY_COUNT);
    case SRE_BIGCHARSET:
        return check_big_set(p, at, end);
    default:
        return INVALID;
    }
}

/* Also makes the bitmap of the instruction at `owner`. */
static Py_ssize_t check_set(SreProgram *p, Py_ssize_t owner, Py_ssize_t start, Py_ssize_t end) {
    Py_ssize_t at = start, members = 0;
    for (; at != INVALID && at < end - 1; members++)
        at = check_member(p, at, end);
    if (at == INVALID || at != end - 1 || p->code[at] != SRE_FAILURE || p->bitmap_count == MAX_BITMAPS ||
        Py_Charge(16 * members) < 0 || PyMem_Reserve(p->bitmaps, p->bitmap_capacity, p->bitmap_count + 1) < 0)
        return INVALID;
    SreBitmap bitmap = {0};
    for (SreCode c = 0; c < 256; c++)
        if (Sre_InSet(p->code[owner] == SRE_IN_IGNORE ? Sre_Lower(c, p->flags) : c, &p->code[start]))
            bitmap.bits[c >> 5] |= 1U << (c & 31);
    p->code[owner] |= p->bitmap_count << SRE_OPCODE_BITS;
    p->bitmaps[p->bitmap_count++] = bitmap;
    return end;
}

static bool check_prefix(const SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    if (end - at < 4 || end - at != 2 + 2 * (Py_ssize_t)p->code[at])
        return false;
    const SreCode *overlaps = &p->code[at + 2 + p->code[at]];
    for (SreCode i = 0; i < p->code[at]; i++)
        if (overlaps[i] > i)
            return false;
    return true;
}

static Py_ssize_t check_info(SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    Py_ssize_t next = follow_skip(p, at + 1, end, 4), rest = at + 5;
    if (next == INVALID)
        return INVALID;
    switch (p->code[at + 2]) {
    case 0:
        return rest == next ? next : INVALID;
    case SRE_INFO_CHARSET:
        return check_set(p, at, rest, next);
    case SRE_INFO_PREFIX:
    case SRE_INFO_PREFIX | SRE_INFO_LITERAL:
        return check_prefix(p, rest, next) ? next : INVALID;
    default:
        return INVALID;
    }
}

/* An instruction that takes one character. */
static Py_ssize_t check_item(SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    switch (p->code[at]) {
    case SRE_ANY:
    case SRE_ANY_ALL:
        return at + 1;
    case SRE_LITERAL:
    case SRE_NOT_LITERAL:
    case SRE_LITERAL_IGNORE:
    case SRE_NOT_LITERAL_IGNORE:
        return at + 2;
    case SRE_IN:
    case SRE_IN_IGNORE:
        return check_set(p, at, at + 2, follow_skip(p, at + 1, end, 2));
    default:
        return INVALID;
    }
}

static Py_ssize_t check_branch(SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    Py_ssize_t join = INVALID, next;
    for (at++; at < end && p->code[at] != 0; at = next) {
        next = follow_skip(p, at, end, 3);
        if (next == INVALID || p->code[next - 2] != SRE_JUMP || !check_sequence(p, at + 1, next - 2))
            return INVALID;
        Py_ssize_t target = next - 1 + p->code[next - 1];
        if (join != INVALID && join != target)
            return INVALID;
        join = target;
    }
    return join == at + 1 ? join : INVALID;
}

static Py_ssize_t check_repeat(SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    Py_ssize_t next = follow_skip(p, at + 1, end, 3), body = at + 4;
    if (next == INVALID || next == end || p->code[at + 2] > p->code[at + 3])
        return INVALID;
    bool is_until = p->code[next] == SRE_MAX_UNTIL || p->code[next] == SRE_MIN_UNTIL;
    return is_until && check_sequence(p, body, next) ? next + 1 : INVALID;
}

static Py_ssize_t check_repeat_one(SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    Py_ssize_t next = follow_skip(p, at + 1, end, 5);
    if (next == INVALID || p->code[next - 1] != SRE_SUCCESS || p->code[at + 2] > p->code[at + 3])
        return INVALID;
    return check_item(p, at + 4, next - 1) == next - 1 ? next : INVALID;
}

static Py_ssize_t check_assertion(SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    Py_ssize_t next = follow_skip(p, at + 1, end, 3);
    if (next == INVALID || p->code[next - 1] != SRE_SUCCESS || p->code[at + 2] > INT32_MAX)
        return INVALID;
    return check_sequence(p, at + 3, next - 1) ? next : INVALID;
}

/* Checks up to `end`, or up to a JUMP just before it if `may_jump`. Returns where it stopped. */
static Py_ssize_t check_run(SreProgram *p, Py_ssize_t at, Py_ssize_t end, bool may_jump);

/* Its skip counts from the group's number. */
static Py_ssize_t check_conditional(SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    if (at + 2 >= end || p->code[at + 1] >= group_limit(p))
        return INVALID;
    Py_ssize_t otherwise = at + 1 + p->code[at + 2];
    Py_ssize_t stop = otherwise <= end ? check_run(p, at + 3, otherwise, true) : INVALID;
    if (stop == INVALID || stop == otherwise)
        return stop;
    Py_ssize_t next = follow_skip(p, stop + 1, end, 1);
    return next != INVALID && check_sequence(p, otherwise, next) ? next : INVALID;
}

static Py_ssize_t check_instruction(SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    switch (p->code[at]) {
    case SRE_FAILURE:
    case SRE_SUCCESS:
        return at + 1;
    case SRE_MARK:
        /* re.Scanner numbers one mark beyond its groups. */
        return check_operand(p, at, end, Py_MIN(2 * group_limit(p) + 2, 2 * SRE_MAX_GROUPS));
    case SRE_AT:
        return check_operand(p, at, end, SRE_AT_COUNT);
    case SRE_GROUPREF:
    case SRE_GROUPREF_IGNORE:
        return check_operand(p, at, end, group_limit(p));
    case SRE_GROUPREF_EXISTS:
        return check_conditional(p, at, end);
    case SRE_INFO:
        return check_info(p, at, end);
    case SRE_BRANCH:
        return check_branch(p, at, end);
    case SRE_REPEAT:
        return check_repeat(p, at, end);
    case SRE_REPEAT_ONE:
    case SRE_MIN_REPEAT_ONE:
        return check_repeat_one(p, at, end);
    case SRE_ASSERT:
    case SRE_ASSERT_NOT:
        return check_assertion(p, at, end);
    default:
        return check_item(p, at, end);
    }
}

static Py_ssize_t check_run(SreProgram *p, Py_ssize_t at, Py_ssize_t end, bool may_jump) {
    if (Py_CheckStack() < 0)
        return INVALID;
    while (at != INVALID && at < end) {
        if (may_jump && at == end - 2 && p->code[at] == SRE_JUMP)
            return at;
        at = check_instruction(p, at, end);
    }
    return at == end ? end : INVALID;
}

static bool check_sequence(SreProgram *p, Py_ssize_t at, Py_ssize_t end) {
    return check_run(p, at, end, false) != INVALID;
}

int SreProgram_Load(SreProgram *p, PyObject *words) {
    p->size = Py_SIZE(words);
    if (!(p->code = PyMem_New(SreCode, p->size + 1)))
        return -1;
    for (Py_ssize_t i = 0; i < p->size; i++) {
        PyObject *word = PyList_ITEMS(words)[i];
        long value;
        if (!PyInteger_Check(word)) {
            Py_KNOWN_DIFFERENCE(sre_code_type);
            return PyErr_Fail(PyExc_TypeError, "an integer is required");
        }
        if (!PyLong_FitsLong(word, &value) || value < 0 || value > UINT32_MAX || i >= UINT32_MAX)
            return PyErr_Fail(PyExc_OverflowError, "regular expression code size limit exceeded");
        p->code[i] = value;
    }
    if (p->groups >= 0 && p->groups <= SRE_MAX_GROUPS && p->size > 0 && p->code[p->size - 1] == SRE_SUCCESS &&
        check_sequence(p, 0, p->size - 1))
        return 0;
    return PyErr_Occurred() ? -1 : PyErr_Fail(PyExc_RuntimeError, "invalid SRE code");
}

void SreProgram_Free(SreProgram *program) {
    PyMem_Free(take(program->code));
    PyMem_Free(take(program->bitmaps));
}
