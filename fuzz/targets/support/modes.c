#include "fuzz/targets/modes.h"

#include <ctype.h>
#include <string.h>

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

unsigned long modes_index(Span source, const char *word) {
    Span line = modes_line(source);
    const char *digit = span_find(line, word);
    if (!digit)
        return span_hash(source);
    unsigned long number = 0;
    for (digit += strlen(word); digit < line.data + line.size && isdigit((uint8_t)*digit); digit++)
        number = number * 10 + (*digit - '0');
    return number - 1;
}

void modes_spell(unsigned modes, Bytes *text) {
    if (modes % (1U << Py_COUNT(words)) == 0)
        return;
    bytes_format(text, MODES_MARK);
    for (int i = 0; i < Py_COUNT(words); i++)
        bytes_format(text, "%s", modes & 1U << i ? words[i] : "");
    bytes_format(text, "\n");
}
