/* Showing text as a literal. */
#include "runtime/codecs/codecs.h"
#include "runtime/objects/text/methods.h"

static int append_escape(PyBuilder *builder, unsigned char c) {
    static const char digits[] = "0123456789abcdef";
    char letter = c == '\n' ? 'n' : c == '\r' ? 'r' : c == '\t' ? 't' : (char)c;
    if (letter >= ' ' && letter <= '~')
        return PyBuilder_Append(builder, (char[]){'\\', letter}, 2);
    return PyBuilder_Append(builder, (char[]){'\\', 'x', digits[c >> 4], digits[c & 15]}, 4);
}

int PyBuilder_AppendEscaped(PyBuilder *builder, const char *bytes, Py_ssize_t size, char quote) {
    for (Py_ssize_t start = 0, end = 0; start < size; start = ++end) {
        while (end < size && bytes[end] >= ' ' && bytes[end] <= '~' && bytes[end] != '\\' &&
               bytes[end] != quote)
            end++;
        if (PyBuilder_Append(builder, bytes + start, end - start) < 0 ||
            (end < size && append_escape(builder, bytes[end]) < 0))
            return -1;
    }
    return builder->failed ? -1 : 0;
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
    if (TEXT_IS_WIDE(text))
        PyBuilder_AppendUnicodeEscaped(&builder, PyUnicode_AS_UNICODE(self), text.size, quote);
    else /* a bytearray escapes apostrophes whichever quotes it chose */
        PyBuilder_AppendEscaped(&builder, text.data, text.size, is_bytearray ? '\'' : quote);
    PyBuilder_AppendChar(&builder, quote);
    PyBuilder_AppendText(&builder, is_bytearray ? ")" : "");
    return PyBuilder_Finish(&builder);
}
