/* Matching equals the reference's, and code that passes the validator is safe to run. */
#include "fuzz/targets/regex/pattern.h"
#include "fuzz/targets/target.h"

/* With pos beyond endpos, the reference reads past the end of the string, so that case stops short of it. */
static const char prelude[] =
    "import _sre, array\n"
    "def build(*given):\n"
    "    global parts, p\n"
    "    parts, p = given, _sre.compile(*given + ({'first': 1}, [None, 'first']))\n"
    "def show(m):\n"
    "    return m and (m.regs, m.lastindex, m.lastgroup, m.pos, m.endpos, m.groups())\n"
    "def scan(*steps):\n"
    "    for step in steps * 4:\n"
    "        m = step()\n"
    "        print show(m)\n"
    "        if m and m.pos > m.endpos and m.end() == len(s) - 1: break\n"
    "build('', 0, [1], 0)\n"
    "s = 'abaab 1\\nA'\n";

/* The reference's validator lets through code that crashes it, so an input with such words is not compared.
 */
static void write_word(ScriptWriter *script) {
    *(bool *)script->context = true;
    uint8_t byte = script_byte(script);
    bytes_format(script->program, "%u", byte < 0xf8 ? byte : (uint32_t)(int8_t)byte >> (byte < 0xfc));
}

static void write_words(ScriptWriter *script) {
    while (script_has_text(script))
        script_expand(script, "$word, ");
}

static const Rule rules[] = {
    {"statement", 16,
     CHOICES("build($pattern); print show(p.search(s))", "s = $subject; print show(p.search(s))",
             "print show(p.$find(s$bounds))", "print p.findall(s$bounds)", "print p.split(s, $count)",
             "print p.subn($replacement, s, $count)", "print repr(p.sub($replacement, s))",
             "print map(show, p.finditer(s$bounds))", "c = p.scanner(s$bounds); scan(c.$find, c.$find)",
             "print repr(p.search(s).$question)", "build($pattern); print p.findall(s), show(p.match(s))",
             "build('', $byte, [$words 1], $byte % 4); p.findall(s)",
             "code = parts[2]; code[$byte % len(code)] = $word; build(*parts); p.findall(s)")},
    {"subject", 8,
     CHOICES("'$chars'", "u'$wide'", "bytearray('$chars')", "buffer('$chars')", "array.array('u', u'$wide')",
             "s * $count + s", "parts[0]")},
    {"find", 2, CHOICES("match", "search")},
    {"bounds", 4, CHOICES("", ", $count", ", min($count, len(s) - 1), $count", ", endpos=$edge")},
    {"count", 16, CHOICES("0", "1", "2", "3", "4", "5", "6", "9", "-1", "$small")},
    /* A backslash would need the library's parser of templates. */
    {"replacement", 8,
     CHOICES("'-'", "''", "u'<\\u20ac>'", "lambda m: m.group()[::-1]", "lambda m: m.group(m.lastindex or 0)",
             "lambda m: 1")},
    {"question", 8,
     CHOICES("group($group)", "group($group, $group)", "span($group)", "start($group)", "end($group)",
             "groups(0)", "groupdict()")},
    {"group", 8, CHOICES("0", "1", "2", "'first'", "'other'", "$small", "$edge")},
    {"pattern", .write = pattern_write},
    {"word", .write = write_word},
    {"words", .write = write_words},
    {0},
};

static const Grammar grammar = {prelude, SCRIPT_SHOWING_ERRORS, rules};

static void describe(Span input, Bytes *program) {
    script_translate(&grammar, input, &(bool){false}, program);
}

static void run(Span input) {
    AUTO_BYTES program = {0};
    bool has_raw_words = false;
    script_translate(&grammar, input, &has_raw_words, &program);
    if (has_raw_words)
        target_run_alone(ACTION_RUN, span_of(&program));
    else
        target_judge(PHASE_RUN, span_of(&program));
}

static void run_quickly(Span input) {
    bool has_raw_words = false;
    script_run_quickly(&grammar, input, &has_raw_words);
    if (!has_raw_words)
        quick_compare_source();
}

FUZZ_TARGET("regex", run, describe, .quick = {run_quickly, prelude, .renewal = "parts = '', 0, [1], 0"});
