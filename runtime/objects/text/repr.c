/* Showing text as a literal. */
#include "runtime/objects/text/methods.h"

static int append_escape(PyBuilder *builder, Py_UNICODE c) {
    char escape[10] = {'\\', (char)c};
    int digits = 0;
    if (c == '\n' || c == '\r' || c == '\t') {
        escape[1] = c == '\n' ? 'n' : c == '\r' ? 'r' : 't';
    } else if (c < ' ' || c > '~') {
        escape[1] = c < 0x100 ? 'x' : c < 0x10000 ? 'u' : 'U';
        digits = c < 0x100 ? 2 : c < 0x10000 ? 4 : 8;
    }
    for (int i = digits; i > 0; i--, c >>= 4)
        escape[1 + i] = "0123456789abcdef"[c & 15];
    return PyBuilder_Append(builder, escape, 2 + digits);
}

static int append_escaped(PyBuilder *builder, Text text, char quote) {
    for (Py_ssize_t start = 0, end = 0; start < text.size; start = ++end) {
        Py_UNICODE c = 0;
        while (end < text.size && (c = text_at(text, end)) >= ' ' && c <= '~' && c != '\\' &&
               c != (Py_UNICODE)quote)
            end++;
        char *plain = PyBuilder_Extend(builder, end - start);
        for (Py_ssize_t i = start; plain && i < end; i++)
            plain[i - start] = (char)text_at(text, i);
        if (!plain || (end < text.size && append_escape(builder, c) < 0))
            return -1;
    }
    return builder->failed ? -1 : 0;
}

int PyBuilder_AppendEscaped(PyBuilder *builder, const char *bytes, Py_ssize_t size, char quote) {
    return append_escaped(builder, (Text){(char *)bytes, size, TEXT_STR}, quote);
}

PyObject *text_repr(PyObject *self) {
    static const char *const prefixes[] = {
        [TEXT_STR] = "", [TEXT_BYTEARRAY] = "bytearray(b", [TEXT_UNICODE] = "u"};
    Text text = text_of(self);
    bool is_bytearray = text.kind == TEXT_BYTEARRAY;
    char quote = text_find_char(text, '\'', 0) >= 0 && text_find_char(text, '"', 0) < 0 ? '"' : '\'';
    PyBuilder builder = {0};
    PyBuilder_AppendText(&builder, prefixes[text.kind]);
    PyBuilder_AppendChar(&builder, quote);
    /* A bytearray escapes apostrophes whichever quotes it chose. */
    append_escaped(&builder, text, is_bytearray ? '\'' : quote);
    PyBuilder_AppendChar(&builder, quote);
    PyBuilder_AppendText(&builder, is_bytearray ? ")" : "");
    return PyBuilder_Finish(&builder);
}
