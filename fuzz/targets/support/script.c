#include "fuzz/targets/support/script.h"

#include "runtime/core/base.h"

#include <ctype.h>
#include <string.h>

enum { ESCAPE = 0x1b, ESCAPE_BIT = 0x40, END_OF_TEXT = '`' };
/* From here down every rule takes its first choice, so that Python's parser accepts the nesting. */
enum { DEEPEST = 24 };

static uint8_t take_raw(Span *record) {
    if (!record->size)
        return 0;
    record->size--;
    return *record->data++;
}

uint8_t script_byte(ScriptWriter *script) {
    uint8_t byte = take_raw(&script->record);
    return byte == ESCAPE ? take_raw(&script->record) ^ ESCAPE_BIT : byte;
}

uint64_t script_word(ScriptWriter *script, int size) {
    uint64_t word = 0;
    for (int i = 0; i < size; i++)
        word |= (uint64_t)script_byte(script) << 8 * i;
    return word;
}

bool script_has_text(ScriptWriter *script) {
    if (script->record.size && *script->record.data != END_OF_TEXT)
        return true;
    take_raw(&script->record);
    return false;
}

uint32_t script_character(ScriptWriter *script) {
    /* The ends of ranges, surrogates, byte order marks, and digits, spaces and cases beyond ASCII. */
    static const uint32_t awkward[32] = {0x80,   0x85,   0xa0,   0xb2,   0xb5,    0xdf,    0xe9,    0xff,
                                         0x100,  0x130,  0x17f,  0x3a3,  0x660,   0x669,   0x7ff,   0x800,
                                         0x2028, 0x20ac, 0x3000, 0xd7ff, 0xd800,  0xdbff,  0xdc00,  0xdfff,
                                         0xfeff, 0xfffd, 0xfffe, 0xffff, 0x10000, 0x10400, 0x1d7d8, 0x10ffff};
    uint32_t first = script_byte(script);
    if (first < 0xc0)
        return first < 0x80 ? first : awkward[first % 32];
    int more = first < 0xe0 ? 1 : 2;
    return (first % 32 << 8 * more | script_word(script, more)) % 0x110000;
}

static void write_byte(ScriptWriter *script) {
    bytes_format(script->program, "%d", script_byte(script));
}

static void write_small(ScriptWriter *script) {
    bytes_format(script->program, "(%d)", (int8_t)script_byte(script));
}

static void write_edge(ScriptWriter *script) {
    uint8_t power = script_byte(script);
    bytes_format(script->program, "int(%s2**%d%+d)", power & 0x80 ? "-" : "", power & 0x7f,
                 (script_byte(script) + 4) % 8 - 4);
}

static void add_character(Bytes *program, uint32_t c) {
    if (c >= ' ' && c <= '~' && c != '\\' && c != '\'')
        bytes_add(program, (Span){&(char){(char)c}, 1});
    else
        bytes_format(program, c < 0x100 ? "\\x%02x" : "\\U%08x", c);
}

static void write_chars(ScriptWriter *script) {
    while (script_has_text(script))
        add_character(script->program, script_byte(script));
}

static void write_wide(ScriptWriter *script) {
    while (script_has_text(script))
        add_character(script->program, script_character(script));
}

static const Rule common_rules[] = {
    {"byte", .write = write_byte},   {"small", .write = write_small}, {"edge", .write = write_edge},
    {"chars", .write = write_chars}, {"wide", .write = write_wide},   {0},
};

/* By hand, because the engines would learn the names from strncmp. */
static const Rule *find_rule(const Rule *rule, Span name) {
    for (; rule->name; rule++) {
        size_t same = 0;
        while (same < name.size && rule->name[same] == name.data[same])
            same++;
        if (same == name.size && !rule->name[same])
            return rule;
    }
    return NULL;
}

static void expand_rule(ScriptWriter *script, Span name) {
    const Rule *rule = find_rule(script->grammar->rules, name);
    if (!rule && !(rule = find_rule(common_rules, name)))
        Py_Fatal("the grammar has no rule '%.*s'", (int)name.size, name.data);
    if (rule->write)
        return rule->write(script);
    unsigned count = 0, code = script->depth < DEEPEST ? script_byte(script) % rule->codes : 0;
    while (rule->choices[count])
        count++;
    Py_ASSERT(count <= rule->codes);
    script->depth++;
    script_expand(script, rule->choices[code < count ? code : 0]);
    script->depth--;
}

void script_expand(ScriptWriter *script, const char *text) {
    for (const char *mark; (mark = strchr(text, '$'));) {
        bytes_add(script->program, (Span){text, mark - text});
        bool braced = mark[1] == '{';
        Span name = {mark + 1 + braced, 0};
        while (islower(name.data[name.size]))
            name.size++;
        expand_rule(script, name);
        text = name.data + name.size + braced;
    }
    bytes_add(script->program, span_of_text(text));
}

static void translate_records(const Grammar *grammar, Span input, void *context, Bytes *program) {
    ScriptWriter script = {grammar, program, .context = context};
    while ((script.record = span_take_line(&input)).size) {
        script.record.size -= script.record.data[script.record.size - 1] == '\n';
        if (script.record.size)
            script_expand(&script, grammar->record);
    }
}

void script_translate(const Grammar *grammar, Span input, void *context, Bytes *program) {
    bytes_add(program, span_of_text(grammar->prelude));
    translate_records(grammar, input, context, program);
}

void script_run_quickly(const Grammar *grammar, Span input, void *context) {
    static Bytes program;
    bytes_clear(&program);
    translate_records(grammar, input, context, &program);
    quick_run_source(span_of(&program));
}
