#include "oracle/listing.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 2000, HAVE_ARGUMENT = 90 };

static const char *const opcode_names[256] = {
#define PY_OPCODE(name, number, ...) [number] = #name,
#include "runtime/compiler/opcodes.def"
#undef PY_OPCODE
};

typedef struct {
    Span rest;
    bool bad;
    Bytes interned; /* an array of Span */
    Bytes *out;
    int depth, codes;
} Reader;

static Span take_bytes(Reader *reader, size_t size) {
    reader->bad |= size > reader->rest.size;
    Span taken = {reader->rest.data, reader->bad ? 0 : size};
    reader->rest = span_from(reader->rest, taken.data + taken.size);
    return taken;
}

static int64_t take_integer(Reader *reader, size_t size) {
    Span bytes = take_bytes(reader, size);
    uint64_t value = bytes.size && bytes.data[size - 1] & 0x80 ? UINT64_MAX : 0;
    for (size_t i = bytes.size; i-- > 0;)
        value = value << 8 | (unsigned char)bytes.data[i];
    return (int64_t)value;
}

static Span take_string_body(Reader *reader, int tag) {
    size_t number = take_integer(reader, 4);
    if (tag == 'R' && number < reader->interned.size / sizeof(Span))
        return ((Span *)reader->interned.data)[number];
    reader->bad |= tag != 's' && tag != 't' && tag != 'u';
    Span text = take_bytes(reader, number);
    if (tag == 't')
        bytes_add(&reader->interned, (Span){(const char *)&text, sizeof text});
    return text;
}

static Span take_string(Reader *reader) {
    return take_string_body(reader, (int)take_integer(reader, 1));
}

static void add_float(Reader *reader) {
    int64_t bits = take_integer(reader, 8);
    double value;
    memcpy(&value, &bits, sizeof value);
    bytes_format(reader->out, " %.17g", value);
}

static void add_long(Reader *reader) {
    int64_t size = take_integer(reader, 4);
    bytes_format(reader->out, "long %s", size < 0 ? "-" : "+");
    for (int64_t i = 0; i < llabs(size) && !reader->bad; i++)
        bytes_format(reader->out, " %ld", take_integer(reader, 2));
}

static void add_value(Reader *reader);

/* `code` numbers the code objects in the order in which they start. */
static void add_field(Reader *reader, int code, const char *name) {
    bytes_format(reader->out, "\ncode %d %s: ", code, name);
}

static void add_instructions(Reader *reader, int code) {
    Span bytes = take_string(reader);
    const unsigned char *at = (const unsigned char *)bytes.data, *end = at + bytes.size;
    while (at < end) {
        int opcode = *at++;
        add_field(reader, code, "co_code");
        if (opcode_names[opcode])
            bytes_format(reader->out, "%s", opcode_names[opcode]);
        else
            bytes_format(reader->out, "<%d>", opcode);
        if (opcode >= HAVE_ARGUMENT && end - at >= 2) {
            bytes_format(reader->out, " %d", at[0] | at[1] << 8);
            at += 2;
        }
    }
}

static void add_code(Reader *reader) {
    static const char *const numbers[] = {"co_argcount", "co_nlocals", "co_stacksize", "co_flags"};
    static const char *const values[] = {"co_names",    "co_varnames", "co_freevars",
                                         "co_cellvars", "co_filename", "co_name"};
    int code = reader->codes++;
    bytes_format(reader->out, "code %d", code);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        add_field(reader, code, numbers[i]);
        bytes_format(reader->out, "%ld", take_integer(reader, 4));
    }
    add_instructions(reader, code);
    reader->bad |= take_integer(reader, 1) != '(';
    for (int64_t left = take_integer(reader, 4); left > 0 && !reader->bad; left--) {
        add_field(reader, code, "co_consts");
        add_value(reader);
    }
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        add_field(reader, code, values[i]);
        add_value(reader);
    }
    add_field(reader, code, "co_firstlineno");
    bytes_format(reader->out, "%ld", take_integer(reader, 4));
    add_field(reader, code, "co_lnotab");
    Span table = take_string(reader);
    for (size_t i = 0; i < table.size; i++)
        bytes_format(reader->out, "%d%s", (unsigned char)table.data[i], i % 2 ? " " : "+");
}

static void add_tuple(Reader *reader) {
    bytes_format(reader->out, "(");
    for (int64_t left = take_integer(reader, 4); left > 0 && !reader->bad; left--) {
        add_value(reader);
        bytes_format(reader->out, left > 1 ? ", " : "");
    }
    bytes_format(reader->out, ")");
}

static void add_text(Reader *reader, int tag) {
    Span text = take_string_body(reader, tag);
    bytes_format(reader->out, tag == 'u' ? "u'" : "'");
    bytes_add_escaped(reader->out, text);
    bytes_format(reader->out, "'");
}

static void add_value(Reader *reader) {
    int tag = ++reader->depth > MAX_DEPTH ? 0 : (int)take_integer(reader, 1);
    switch (tag) {
    case 'N':
    case 'T':
    case 'F':
    case '.':
        bytes_format(reader->out, tag == 'N'   ? "None"
                                  : tag == 'T' ? "True"
                                  : tag == 'F' ? "False"
                                               : "Ellipsis");
        break;
    case 'i':
    case 'I':
        bytes_format(reader->out, "%ld", take_integer(reader, tag == 'i' ? 4 : 8));
        break;
    case 'l':
        add_long(reader);
        break;
    case 'g':
    case 'y':
        bytes_format(reader->out, tag == 'g' ? "float" : "complex");
        add_float(reader);
        if (tag == 'y')
            add_float(reader);
        break;
    case '(':
        add_tuple(reader);
        break;
    case 'c':
        add_code(reader);
        break;
    default:
        add_text(reader, tag);
    }
    reader->depth--;
}

void listing_add(Bytes *listing, Span marshalled) {
    Reader reader = {.rest = marshalled, .out = listing};
    add_value(&reader);
    bytes_free(&reader.interned);
    bytes_format(listing, "\n%s", reader.bad || reader.rest.size ? "bad marshal data\n" : "");
}

static void copy_bytes(Reader *reader, size_t size) {
    bytes_add(reader->out, take_bytes(reader, size));
}

static int64_t copy_count(Reader *reader) {
    int64_t count = take_integer(reader, 4);
    bytes_add(reader->out, (Span){(const char *)&count, sizeof count});
    return count;
}

static void copy_value(Reader *reader) {
    enum { CODE_NUMBERS = 4, CODE_OBJECTS = 8 };
    int tag = ++reader->depth > MAX_DEPTH ? 0 : (int)take_integer(reader, 1);
    bytes_add(reader->out, (Span){&(char){tag == 't' || tag == 'R' ? 's' : tag}, 1});
    if (tag == '(') {
        for (int64_t left = copy_count(reader); left > 0 && !reader->bad; left--)
            copy_value(reader);
    } else if (tag == 'c') {
        copy_bytes(reader, 4 * CODE_NUMBERS);
        for (int i = 0; i < CODE_OBJECTS && !reader->bad; i++)
            copy_value(reader);
        copy_bytes(reader, 4);
        copy_value(reader);
    } else if (tag == 'l') {
        copy_bytes(reader, 2 * llabs(copy_count(reader)));
    } else if (tag && strchr("iIgyNTF.", tag)) {
        copy_bytes(reader, tag == 'i' ? 4 : tag == 'I' || tag == 'g' ? 8 : tag == 'y' ? 16 : 0);
    } else {
        Span text = take_string_body(reader, tag);
        bytes_add(reader->out, (Span){(const char *)&text.size, sizeof text.size});
        bytes_add(reader->out, text);
    }
    reader->depth--;
}

/* The marshalled bytes with every string spelt out and untagged: as good as a listing, and much quicker. */
static bool spell_out(Bytes *plain, Span marshalled) {
    Reader reader = {.rest = marshalled, .out = plain};
    copy_value(&reader);
    bytes_free(&reader.interned);
    return !reader.bad && reader.rest.size == 0;
}

bool listing_equal(Span a, Span b) {
    if (span_equal(a, b))
        return true;
    AUTO_BYTES first = {0};
    AUTO_BYTES second = {0};
    return spell_out(&first, a) && spell_out(&second, b) && span_equal(span_of(&first), span_of(&second));
}
