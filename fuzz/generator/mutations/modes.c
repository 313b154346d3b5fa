/* Ask for other hostile modes, or for none. */
#include "fuzz/generator/mutation.h"
#include "fuzz/protocol/catalog.h"

static bool change_modes(Edit *edit) {
    Span rest = edit->program->source;
    bool had_modes = span_starts(rest, MODES_MARK);
    if (had_modes)
        span_take_line(&rest);
    edit_open(edit, 0, 0);
    bytes_clear(&edit->writer->text);
    if (!had_modes || random_percent(&edit->writer->random, 30))
        write_lines(edit->writer, "modes", 0);
    bytes_add(&edit->writer->text, rest);
    return true;
}

MUTATION(change_modes, 2);
