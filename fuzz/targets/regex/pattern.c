#include "fuzz/targets/regex/pattern.h"

#include "runtime/modules/sre/program.h"

#include <string.h>

enum { IGNORE_CASE = 2, DEEPEST = 12, MOST_GROUPS = 9, UNBOUNDED = 1 << 20 };
/* The letters after a backslash, in the order of SreCategory and SrePlace. */
static const char categories[] = "dDsSwWnNlLeEtTuUrR", places[] = "^mAbB$MZcCyY";

typedef struct {
    ScriptWriter *script;
    int flags, depth, groups;
    unsigned closed_groups; /* a bit for each */
} Parser;

/* Skips are relative, so pieces of code can be moved and joined. */
typedef struct {
    Bytes code;
    long least, most; /* how many characters it takes */
    bool is_item;     /* one instruction that takes one character */
} Piece;

static void piece_free(Piece *piece) {
    bytes_free(&piece->code);
}

#define AUTO_PIECE __attribute__((cleanup(piece_free))) Piece
#define EMIT(piece, ...)                                                                                     \
    bytes_add(&(piece)->code,                                                                                \
              (Span){(const char *)(SreCode[]){__VA_ARGS__}, sizeof((SreCode[]){__VA_ARGS__})})

static SreCode *words_of(const Piece *piece) {
    return (SreCode *)piece->code.data;
}

static SreCode size_of(const Piece *piece) {
    return piece->code.size / sizeof(SreCode);
}

static void append(Piece *whole, const Piece *part) {
    bytes_add(&whole->code, span_of(&part->code));
    whole->least = Py_MIN(whole->least + part->least, UNBOUNDED);
    whole->most = Py_MIN(whole->most + part->most, UNBOUNDED);
}

/* The next byte, untaken; a backquote at the end. */
static char peek(const Parser *p) {
    return p->script->record.size ? *p->script->record.data : '`';
}

static bool accept(Parser *p, char byte) {
    return peek(p) == byte && script_byte(p->script);
}

static uint32_t take_character(Parser *p) {
    return peek(p) == '`' ? 0 : script_character(p->script);
}

static int index_in(const char *letters, uint32_t c) {
    const char *found = c && c < 0x80 ? strchr(letters, (int)c) : NULL;
    return found ? (int)(found - letters) : -1;
}

static void read_members(Parser *p, Piece *members) {
    while (peek(p) != '`' && !accept(p, ']')) {
        bool escaped = accept(p, '\\');
        uint32_t low = take_character(p), high = accept(p, '-') ? take_character(p) : low;
        if (escaped && index_in(categories, low) >= 0)
            EMIT(members, SRE_CATEGORY, index_in(categories, low));
        else if (low == high)
            EMIT(members, SRE_LITERAL, low);
        else
            EMIT(members, SRE_RANGE, Py_MIN(low, high), Py_MAX(low, high));
    }
}

/* Block 0 stays empty, for the rows that have no member. */
static void read_bitmap(Parser *p, Piece *members) {
    uint8_t block_of_row[256] = {0};
    SreBitmap blocks[256] = {0};
    SreCode count = 1;
    while (peek(p) != '`' && !accept(p, '}') && count < Py_COUNT(blocks)) {
        uint16_t c = take_character(p);
        uint8_t *block = &block_of_row[c >> 8];
        *block = *block ? *block : count++;
        blocks[*block].bits[c >> 5 & 7] |= 1U << (c & 31);
    }
    if (count == 2 && block_of_row[0]) {
        EMIT(members, SRE_CHARSET);
        return bytes_add(&members->code, (Span){(const char *)&blocks[1], sizeof *blocks});
    }
    EMIT(members, SRE_BIGCHARSET, count);
    bytes_add(&members->code, (Span){(const char *)block_of_row, sizeof block_of_row});
    bytes_add(&members->code, (Span){(const char *)blocks, count * sizeof *blocks});
}

static Piece item(SreOpcode opcode) {
    Piece piece = {.least = 1, .most = 1, .is_item = true};
    EMIT(&piece, opcode);
    return piece;
}

/* The opcode after each of these two ignores case. */
static Piece literal(const Parser *p, SreOpcode opcode, uint32_t c) {
    bool folds = p->flags & IGNORE_CASE;
    Piece piece = item(opcode + folds);
    EMIT(&piece, folds ? Sre_Lower(c, p->flags) : c);
    return piece;
}

static Piece set_of(const Parser *p, const Piece *members) {
    Piece piece = item(p->flags & IGNORE_CASE ? SRE_IN_IGNORE : SRE_IN);
    EMIT(&piece, size_of(members) + 2);
    append(&piece, members);
    EMIT(&piece, SRE_FAILURE);
    return piece;
}

static Piece read_set(Parser *p, void (*read)(Parser *, Piece *)) {
    AUTO_PIECE members = {0};
    if (accept(p, '^'))
        EMIT(&members, SRE_NEGATE);
    read(p, &members);
    return set_of(p, &members);
}

static Piece place(SrePlace where) {
    Piece piece = {0};
    EMIT(&piece, SRE_AT, where);
    return piece;
}

static Piece read_escape(Parser *p) {
    uint32_t c = take_character(p);
    if (index_in(places, c) >= 0)
        return place(index_in(places, c));
    if (index_in(categories, c) >= 0) {
        AUTO_PIECE members = {0};
        EMIT(&members, SRE_CATEGORY, index_in(categories, c));
        return set_of(p, &members);
    }
    if (c < '1' || c > '9' || !(p->closed_groups >> (c - '1') & 1))
        return literal(p, SRE_LITERAL, c);
    Piece reference = {.most = UNBOUNDED};
    EMIT(&reference, p->flags & IGNORE_CASE ? SRE_GROUPREF_IGNORE : SRE_GROUPREF, c - '1');
    return reference;
}

static Piece read_sequence(Parser *p);
static Piece read_alternatives(Parser *p);

static Piece read_capture(Parser *p) {
    if (p->groups == MOST_GROUPS)
        return read_alternatives(p);
    int group = p->groups++;
    AUTO_PIECE body = read_alternatives(p);
    Piece piece = {0};
    EMIT(&piece, SRE_MARK, 2 * group);
    append(&piece, &body);
    EMIT(&piece, SRE_MARK, 2 * group + 1);
    p->closed_groups |= 1U << group;
    return piece;
}

/* What has no fixed width cannot be looked for behind, and is looked for ahead. */
static Piece read_assertion(Parser *p, SreOpcode opcode, bool behind) {
    AUTO_PIECE body = read_alternatives(p);
    Piece piece = {0};
    EMIT(&piece, opcode, size_of(&body) + 3, behind && body.least == body.most ? body.least : 0);
    bytes_add(&piece.code, span_of(&body.code));
    EMIT(&piece, SRE_SUCCESS);
    return piece;
}

static Piece read_conditional(Parser *p) {
    if (!p->groups)
        return read_alternatives(p);
    SreCode group = (take_character(p) - '1') % p->groups;
    AUTO_PIECE yes = read_sequence(p);
    AUTO_PIECE no = accept(p, '|') ? read_alternatives(p) : (Piece){0};
    if (size_of(&no))
        EMIT(&yes, SRE_JUMP, size_of(&no) + 1);
    Piece piece = {.least = Py_MIN(yes.least, no.least), .most = Py_MAX(yes.most, no.most)};
    EMIT(&piece, SRE_GROUPREF_EXISTS, group, size_of(&yes) + 2);
    bytes_add(&piece.code, span_of(&yes.code));
    bytes_add(&piece.code, span_of(&no.code));
    return piece;
}

static Piece read_group(Parser *p, uint32_t opener) {
    if (p->depth == DEEPEST)
        return (Piece){0};
    p->depth++;
    Piece piece = opener == '('   ? read_capture(p)
                  : opener == ':' ? read_alternatives(p)
                  : opener == '@'
                      ? read_conditional(p)
                      : read_assertion(p, index_in("=<", opener) >= 0 ? SRE_ASSERT : SRE_ASSERT_NOT,
                                       index_in("<>", opener) >= 0);
    p->depth--;
    accept(p, ')');
    return piece;
}

static Piece read_atom(Parser *p) {
    uint32_t c = take_character(p);
    if (index_in("(:@=!<>", c) >= 0)
        return read_group(p, c);
    if (index_in("%&;~)", c) >= 0)
        return (Piece){0};
    switch (c) {
    case '.':
    case '_':
        return item(c == '.' ? SRE_ANY : SRE_ANY_ALL);
    case '^':
    case '$':
        return place(index_in(places, c));
    case '[':
    case '{':
        return read_set(p, c == '[' ? read_members : read_bitmap);
    case '\\':
        return read_escape(p);
    case '-':
        return literal(p, SRE_NOT_LITERAL, take_character(p));
    default:
        return literal(p, SRE_LITERAL, c);
    }
}

/* In #MN, each count is taken modulo 16, and an N below M sets no bound. */
static Piece read_repeat(Parser *p) {
    if (index_in("*+?#", peek(p)) >= 0)
        return literal(p, SRE_LITERAL, take_character(p));
    Piece atom = read_atom(p);
    if (index_in("*+?#", peek(p)) < 0)
        return atom;
    uint32_t sign = take_character(p);
    SreCode least = sign == '#' ? take_character(p) % 16 : sign == '+';
    SreCode most = sign == '#' ? take_character(p) % 16 : sign == '?' ? 1 : SRE_MAXREPEAT;
    most = most < least ? SRE_MAXREPEAT : most;
    bool lazy = accept(p, '?');
    Piece piece = {.least = Py_MIN(atom.least * least, UNBOUNDED),
                   .most = Py_MIN(atom.most * most, UNBOUNDED)};
    if (atom.is_item)
        EMIT(&piece, lazy ? SRE_MIN_REPEAT_ONE : SRE_REPEAT_ONE, size_of(&atom) + 4, least, most);
    else
        EMIT(&piece, SRE_REPEAT, size_of(&atom) + 3, least, most);
    bytes_add(&piece.code, span_of(&atom.code));
    EMIT(&piece, atom.is_item ? SRE_SUCCESS : lazy ? SRE_MIN_UNTIL : SRE_MAX_UNTIL);
    piece_free(&atom);
    return piece;
}

static Piece read_sequence(Parser *p) {
    Piece sequence = {0};
    while (peek(p) != '`' && peek(p) != '|' && (peek(p) != ')' || p->depth == 0)) {
        AUTO_PIECE next = read_repeat(p);
        append(&sequence, &next);
    }
    return sequence;
}

static Piece read_alternatives(Parser *p) {
    Piece next = read_sequence(p);
    if (peek(p) != '|')
        return next;
    Piece branch = {.least = UNBOUNDED};
    EMIT(&branch, SRE_BRANCH);
    for (;; next = read_sequence(p)) {
        EMIT(&branch, size_of(&next) + 3);
        bytes_add(&branch.code, span_of(&next.code));
        EMIT(&branch, SRE_JUMP, 0);
        branch.least = Py_MIN(branch.least, next.least);
        branch.most = Py_MAX(branch.most, next.most);
        piece_free(&next);
        if (!accept(p, '|'))
            break;
    }
    EMIT(&branch, 0);
    SreCode *words = words_of(&branch);
    for (SreCode at = 1; words[at]; at += words[at])
        words[at + words[at] - 1] = size_of(&branch) - (at + words[at] - 1);
    return branch;
}

/* The characters, and for each how much of the prefix still matches after a mismatch there. */
static void add_prefix(Piece *hint, const SreCode *literals, SreCode count) {
    EMIT(hint, count, count);
    for (SreCode i = 0; i < count; i++)
        EMIT(hint, literals[2 * i + 1]);
    for (SreCode end = 1; end <= count; end++) {
        SreCode overlap = end - 1;
        while (memcmp(literals, literals + 2 * (end - overlap), 2 * overlap * sizeof *literals) != 0)
            overlap--;
        EMIT(hint, overlap);
    }
}

/* What a search may rely on: the least width, and the first characters. */
static Piece make_info(const Piece *body) {
    Piece info = {0};
    if (body->least == 0)
        return info;
    const SreCode *words = words_of(body);
    AUTO_PIECE hint = {0};
    SreCode literals = 0, kind = 0;
    while (2 * literals < size_of(body) && words[2 * literals] == SRE_LITERAL)
        literals++;
    if (literals) {
        kind = SRE_INFO_PREFIX | (2 * literals == size_of(body) ? SRE_INFO_LITERAL : 0);
        add_prefix(&hint, words, literals);
    } else if (words[0] == SRE_IN) {
        kind = SRE_INFO_CHARSET;
        bytes_add(&hint.code, (Span){(const char *)&words[2], (words[1] - 1) * sizeof *words});
    }
    EMIT(&info, SRE_INFO, size_of(&hint) + 4, kind, body->least, body->most < UNBOUNDED ? body->most : 0);
    append(&info, &hint);
    return info;
}

void pattern_write(ScriptWriter *script) {
    Parser p = {script, script_byte(script) & (IGNORE_CASE | SRE_FLAG_LOCALE | SRE_FLAG_UNICODE)};
    Span text = script->record;
    script_expand(script, "u'$wide'");
    script->record = text;
    AUTO_PIECE body = read_alternatives(&p);
    accept(&p, '`');
    AUTO_PIECE whole = make_info(&body);
    append(&whole, &body);
    bytes_format(script->program, ", %d, [", p.flags);
    for (SreCode i = 0; i < size_of(&whole); i++)
        bytes_format(script->program, "%u, ", words_of(&whole)[i]);
    bytes_format(script->program, "%d], %d", SRE_SUCCESS, p.groups);
}
