/* BinHex's run-length coding: a byte, the marker and a count. The marker itself is written with a count of 0.
 */
#include "runtime/modules/binascii/binascii.h"
#include "runtime/objects/text/text.h"

enum { MARKER = 0x90, SHORTEST_RUN = 4, LONGEST_RUN = 255 };

BINASCII(rlecode_hqx) {
    const unsigned char *data = (unsigned char *)args[0].data;
    Py_ssize_t size = args[0].size;
    PyBuilder text = {0};
    char *out = text_charge(size) < 0 ? NULL : PyBuilder_Extend(&text, 2 * size);
    if (!out)
        return NULL;
    for (Py_ssize_t at = 0, run; at < size; at += run) {
        unsigned char byte = data[at];
        for (run = 1; at + run < size && data[at + run] == byte && run < LONGEST_RUN;)
            run++;
        *out++ = (char)byte;
        if (byte == MARKER)
            *out++ = 0;
        if (run < SHORTEST_RUN || byte == MARKER)
            run = 1;
        else
            out = mempcpy(out, (unsigned char[]){MARKER, run}, 2);
    }
    PyBuilder_EndAt(&text, out);
    return PyBuilder_Finish(&text);
}

BINASCII(rledecode_hqx) {
    const unsigned char *data = (unsigned char *)args[0].data;
    Py_AUTO_BUILDER out = {0};
    if (text_charge(args[0].size) < 0)
        return NULL;
    for (Py_ssize_t at = 0; at < args[0].size && !out.failed; at++) {
        const unsigned char *marker = memchr(data + at, MARKER, args[0].size - at);
        Py_ssize_t end = marker ? marker - data : args[0].size;
        if (PyBuilder_Append(&out, data + at, end - at) < 0 || !marker)
            break;
        if ((at = end + 1) == args[0].size)
            return binascii_incomplete("");
        if (data[at] == 0)
            PyBuilder_AppendChar(&out, (char)MARKER);
        else if (out.size == 0)
            return binascii_error("Orphaned RLE code at start");
        else
            text_append_fill(&out, TEXT_STR, (unsigned char)out.data[out.size - 1], data[at] - 1);
    }
    return PyBuilder_Finish(&out);
}
