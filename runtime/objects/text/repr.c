/* Showing text as a literal. */
#include "runtime/codecs/codecs.h"
#include "runtime/objects/text/escape.h"
#include "runtime/objects/text/methods.h"

TEXT_SPECIALIZED char *write_escape(char *out, Text text, Py_ssize_t at) {
    Py_UNICODE c = text_at(text, at);
    Py_UNICODE letter = c == '\n' ? 'n' : c == '\r' ? 'r' : c == '\t' ? 't' : c;
    return letter >= ' ' && letter <= '~' ? text_write_escape(out, (char)letter, 0, 0)
                                          : text_write_shortest_escape(out, c);
}

static int append_escaped(PyBuilder *builder, Text text, char quote) {
    return text_append_escaped(builder, text,
                               (TextEscapes){' ', '~', '\\', (unsigned char)quote, write_escape});
}

int PyBuilder_AppendEscaped(PyBuilder *builder, const char *bytes, Py_ssize_t size, char quote) {
    return append_escaped(builder, text_of_bytes(bytes, size), quote);
}

int PyBuilder_AppendUnicodeEscaped(PyBuilder *builder, const Py_UNICODE *chars, Py_ssize_t size, char quote) {
    return append_escaped(builder, text_of_chars(chars, size), quote);
}

PyObject *text_repr(PyObject *self) {
    Text text = text_of(self);
    bool is_bytearray = text.kind == TEXT_BYTEARRAY;
    char quote = text_find_char(text, '\'', 0) >= 0 && text_find_char(text, '"', 0) < 0 ? '"' : '\'';
    PyBuilder builder = {0};
    if (text.kind != TEXT_STR)
        PyBuilder_AppendText(&builder, is_bytearray ? "bytearray(b" : "u");
    PyBuilder_AppendChar(&builder, quote);
    /* A bytearray escapes apostrophes whichever quotes it chose. */
    append_escaped(&builder, text, is_bytearray ? '\'' : quote);
    PyBuilder_AppendChar(&builder, quote);
    if (is_bytearray)
        PyBuilder_AppendChar(&builder, ')');
    return PyBuilder_Finish(&builder);
}
