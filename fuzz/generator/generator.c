#include "fuzz/generator/generator.h"

#include "fuzz/generator/writer.h"

enum { LEAST_SETUP = 4, LEAST_TESTS = 8, SETUP_PERCENT = 12, HOSTILE_PERCENT = 15 };

static Writer writer;

/* Returns false, having added nothing, if that would pass the limit. */
static bool add(const char *sort, size_t limit) {
    size_t size = writer.text.size;
    write_lines(&writer, sort, 0);
    if (writer.text.size <= limit)
        return true;
    writer.text.size = size;
    return false;
}

Span generate_program(uint64_t seed, size_t limit) {
    writer_start(&writer, seed);
    if (random_percent(&writer.random, HOSTILE_PERCENT))
        write_lines(&writer, "modes", 0);
    write_lines(&writer, "future", 0);
    write_lines(&writer, "prelude", 0);
    int setups = LEAST_SETUP + random_below(&writer.random, LEAST_SETUP);
    int total = setups + LEAST_TESTS + random_below(&writer.random, LEAST_TESTS);
    bool has_room = true;
    for (int i = 0; has_room && i < total; i++)
        has_room = add(i < setups || random_percent(&writer.random, SETUP_PERCENT) ? "setup" : "test", limit);
    if (has_room)
        add("ending", limit);
    return span_of(&writer.text);
}
