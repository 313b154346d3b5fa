/* BinHex's run-length coding: a byte, the marker and a count. The marker itself is written with a count of 0.
 */
#include "runtime/modules/binascii/binascii.h"
#include "runtime/objects/text/text.h"

enum { MARKER = 0x90, SHORTEST_RUN = 4, LONGEST_RUN = 255 };

BINASCII(rlecode_hqx) {
    const unsigned char *data = (unsigned char *)args[0].data;
    PyBuilder out = {0};
    if (text_charge(args[0].size) < 0)
        return NULL;
    for (Py_ssize_t at = 0, run; at < args[0].size; at += run) {
        for (run = 1; at + run < args[0].size && run < LONGEST_RUN && data[at + run] == data[at];)
            run++;
        if (run < SHORTEST_RUN || data[at] == MARKER)
            run = 1;
        PyBuilder_AppendChar(&out, (char)data[at]);
        if (data[at] == MARKER)
            PyBuilder_AppendChar(&out, 0);
        else if (run > 1)
            PyBuilder_Append(&out, (unsigned char[]){MARKER, run}, 2);
    }
    return PyBuilder_Finish(&out);
}

BINASCII(rledecode_hqx) {
    const unsigned char *data = (unsigned char *)args[0].data;
    Py_AUTO_BUILDER out = {0};
    if (text_charge(args[0].size) < 0)
        return NULL;
    for (Py_ssize_t at = 0; at < args[0].size && !out.failed; at++) {
        unsigned char byte = data[at];
        if (byte == MARKER && ++at == args[0].size)
            return binascii_incomplete("");
        if (byte != MARKER || data[at] == 0)
            PyBuilder_AppendChar(&out, (char)byte);
        else if (out.size == 0)
            return binascii_error("Orphaned RLE code at start");
        else
            text_append_fill(&out, TEXT_STR, (unsigned char)out.data[out.size - 1], data[at] - 1);
    }
    return PyBuilder_Finish(&out);
}
