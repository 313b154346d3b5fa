#include "fuzz/targets/modes.h"

/* In the order of their bits. */
static const char *const words[] = {" collect", " pools-off", " tiny"};

Span modes_line(Span source) {
    Span line;
    while ((line = span_take_line(&source)).size && !span_starts(line, MODES_MARK))
        continue;
    return line;
}

unsigned modes_read(Span source) {
    Span line = modes_line(source);
    unsigned modes = 0;
    for (int i = 0; line.size && i < Py_COUNT(words); i++)
        modes |= span_find(line, words[i]) ? 1U << i : 0;
    return modes;
}

void modes_spell(unsigned modes, Bytes *text) {
    if (modes % (1U << Py_COUNT(words)) == 0)
        return;
    bytes_format(text, MODES_MARK);
    for (int i = 0; i < Py_COUNT(words); i++)
        bytes_format(text, "%s", modes & 1U << i ? words[i] : "");
    bytes_format(text, "\n");
}
