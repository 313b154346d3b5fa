#include "fuzz/targets/module/values.h"

#include <ctype.h>
#include <string.h>

enum { ODD_RESULT_PERCENT = 6 };

/* Beside the kinds: $n is a small number, $N any number, $w random letters, $e an element and $v any value.
 */
const ValueKind value_kinds[] = {
    {'i', "1", "$n|$n|$n|$N|$N|H($n)|H($N)"},
    {'s', "'ab'",
     "'$w'|'$w'|'$w'|'$w' * 300|''|'a'|'a b,a\\n'|'\\x00\\xff\\x80$w'|'%s%r'|'%(a)s'|'{0}{0.a}'|'12'|S('a')"},
    {'h', "H()", "H()|H()|H()|D()|H($n)|H($s)|H($v)"},
    {'l', "[H(), H(), H()]", "[$e, $e, $e]|[H(), H(), H()]|[$e]|[H() for i in range(20)]|[]",
     "del @[:]|del @[:]|@[:] = [0] * len(@)|@.pop()|@.extend([0] * 200)"},
    {'c', "'c'", "'c'|'i'|'b'|'d'|'u'|'B'|'l'|'$n$w'|'4s'|'>q'|'r'"},
    {'E', "'utf-8'", "'utf-8'|'ascii'|'utf-16'|'utf-7'|'latin-1'|'unicode_escape'|'replace'|'ignore'"},
    {'u', "u'ab'",
     "u'$w'|u'$w'|u''|u'a'|u'\\xe9\\u20ac\\n'|u'\\ud800'|u'\\U0010ffff$w'|u'%s{0}'|u'$w' * 300"},
    {'f', "1.5", "1.5|-0.0|1e308|5e-324|float('nan')|float('-inf')|$n.5|H(1.5)"},
    {'0', "None", "None"},
    {'t', "(H(), H())", "($e, $e)|($e,)|($v, $v, $v)|($i, $i)|()"},
    {'d', "{H(): H(), 'a': H()}", "{H(): $e, H(): $e, 'a': $e}|{$e: $e}|{1: H(), 'a': H()}|{}",
     "@.clear()|@.clear()|@.update(dict.fromkeys(@))|@.update(dict.fromkeys(range(99)))"},
    {'k', "{'a': H()}", "{'a': $e, 'b': $e}|{S('a'): $e, S('b'): $e}|{'a': $v}",
     "@.clear()|@.update(dict.fromkeys(@))|@.update(dict.fromkeys(map(str, range(99))))"},
    {'z', "set([H(), H()])", "set([H(), H(), H()])|set([$e, $e])", "@.clear()|@.update(range(99))"},
    {'b', "bytearray('abcd')", "bytearray('$w')|bytearray('$w' * 99)|bytearray()",
     "del @[:]|@.extend('a' * 9999)"},
    {'I', "[1, 2, 3]", "[$i, $i, $i]|[H(1), H(2), H(3)]|range(40)", "del @[:]|@.extend([0] * 200)"},
    {'S', "['a', 'b']", "[$s, $s]|[$s, $u, $s]|[S('a'), S('b')]", "del @[:]|@.extend(['a'] * 200)"},
    {'p', "[[H(), H()]]", "[[$e, $e], [$e, $e]]|[($e, $e), ($e, $e)]|[[H(), H()]]",
     "del @[:]|del @[0][:]|@.extend([(0, 0)] * 200)"},
    {'T', "H", "H|D|S|int|list|KeyError"},
    {':', "slice(0, 2)", "slice($i, $i)|slice($i, $i, $i)|slice(None, None, $i)|slice(H(0), H(9))"},
    {0},
};

/* Sizes near 2**31 and 2**32 are rare, because an allocation of that size succeeds, and is slow. */
static const char boundaries[] =
    "127|128|255|256|-129|1000|4660|32768|65535|65536|1114112|-2147483648|-2147483649|4611686018427387903|"
    "4611686018427387904|4611686018427387905|9223372036854775806|9223372036854775807|9223372036854775807|"
    "9223372036854775808|-9223372036854775807|-9223372036854775808|18446744073709551615|18446744073709551616";
static const char word_boundaries[] = "2147483647|2147483648|2147483649|4294967295|4294967296|4294967297";

static const struct {
    const char *name, *result, *odd_results;
    int odd_percent; /* 0 for the usual */
} methods[] = {
    {"call", "self.v", "$v|None|self|H()"},
    {"eq", "False", "True|NotImplemented", 60},
    {"lt", "True", "False|NotImplemented"},
    {"cmp", "1", "0|-1|NotImplemented"},
    {"hash", "1", "id(self)|-1|$N"},
    {"nonzero", "True", "False"},
    {"index", "self.v", "$N"},
    {"int", "self.v", "$N"},
    {"float", "1.5", "1e308"},
    {"len", "2", "0|9|$N"},
    {"iter", "(hook(H()) for i in 'ab')", "iter($l)|iter($I)|iter($S)|iter($p)|self"},
    {"getitem", "[H(), H()][a[0] if type(a[0]) is int else 0]", "[$v][a[0]]"},
    {"setitem", "None", "None"},
    {"add", "self", "NotImplemented|$v"},
    {"radd", "self", "NotImplemented|$v"},
    {"repr", "'h'", "$s|$u"},
};

const ValueKind *value_kind(char letter) {
    const ValueKind *kind = value_kinds;
    while (kind->letter && kind->letter != letter)
        kind++;
    return kind->letter ? kind : NULL;
}

/* The first few kinds are the usual ones. */
char value_random_kind(ValueSource *source) {
    int count = random_percent(&source->random, 60) ? 4 : Py_COUNT(value_kinds) - 1;
    return value_kinds[random_below(&source->random, count)].letter;
}

static Span choose(Random *random, const char *choices) {
    Span chosen = {0};
    int seen = 0;
    for (const char *next = choices, *end = ""; !seen || *end; next = end + 1) {
        end = strchrnul(next, '|');
        if (random_keeps(random, &seen))
            chosen = (Span){next, end - next};
    }
    return chosen;
}

/* The letters vary, so that an operand of a comparison shows which of them it came from. */
static void write_letters(Random *random, Bytes *text) {
    for (int left = 4 + random_below(random, random_percent(random, 70) ? 12 : 80); left > 0; left--)
        bytes_add(text, (Span){&(char){(char)('a' + random_below(random, 26))}, 1});
}

static const char *choices_for(ValueSource *source, char letter) {
    switch (letter) {
    case 'n':
        return "0|0|1|1|2|3|5|9|40|-1|-2";
    case 'N':
        return source->small_numbers                ? "$n"
               : random_percent(&source->random, 2) ? word_boundaries
                                                    : boundaries;
    case 'e':
        return "H()|H()|H()|D()|$n|'$w'|[H()]";
    case 'v':
        return value_kind(value_random_kind(source))->choices;
    default:
        return value_kind(letter)->choices;
    }
}

void value_write(ValueSource *source, const char *choices, const char *object, Bytes *text) {
    Span choice = choose(&source->random, choices);
    for (const char *at = choice.data; at < choice.data + choice.size; at++) {
        if (*at == '@')
            bytes_add(text, span_of_text(object));
        else if (*at != '$')
            bytes_add(text, (Span){at, 1});
        else if (*++at == 'w')
            write_letters(&source->random, text);
        else
            value_write(source, choices_for(source, *at), object, text);
    }
}

void value_write_string(Span content, Bytes *text) {
    bytes_format(text, "'");
    for (size_t i = 0; i < content.size; i++) {
        unsigned char byte = content.data[i];
        bytes_format(text, isprint(byte) && !strchr("'\\#", byte) ? "%c" : "\\x%02x", byte);
    }
    bytes_format(text, "'");
}

/* hook() raises in the end, so that no loop over a callback is endless. */
void value_write_classes(ValueSource *source, Bytes *text) {
    bytes_add(
        text,
        span_of_text("calls = 0\n"
                     "def hook(result):\n"
                     "    global calls\n"
                     "    calls -= 1\n"
                     "    if calls == 0: act()\n"
                     "    if calls < -500: raise KeyError\n"
                     "    return result\n"
                     "class H(object):\n"
                     "    v = 1\n"
                     "    def __init__(self, v=1): self.v = v\n"
                     "    def __getattr__(self, name): return hook(self) if name[0] != '_' else object.v\n"));
    for (int i = 0; i < Py_COUNT(methods); i++) {
        bytes_format(text, "    def __%s__(self, *a): return hook(", methods[i].name);
        if (source && random_percent(&source->random, methods[i].odd_percent ?: ODD_RESULT_PERCENT))
            value_write(source, methods[i].odd_results, "", text);
        else
            bytes_add(text, span_of_text(methods[i].result));
        bytes_add(text, span_of_text(")\n"));
    }
    bytes_add(text, span_of_text("class D(H):\n"
                                 "    def __del__(self): hook(0)\n"
                                 "class S(str):\n"
                                 "    def __hash__(self): return hook(str.__hash__(self))\n"
                                 "    def __eq__(self, other): return hook(False)\n"));
}
