#include "runtime/codecs/codecs.h"
#include "runtime/core/errors.h"
#include "runtime/tests/unit.h"

#include <stdlib.h>

PY_TEST(native_codecs_round_trip_any_text) {
    static const char *const names[] = {"UTF-8",  "utf7",           "utf-16",          "UTF-16BE",
                                        "utf_32", "unicode-escape", "unicode_internal"};
    static const Py_UNICODE limits[] = {0x80, 0x800, 0xd800, PY_UNICODE_MAX + 1};
    unsigned seed = 8;
    for (int round = 0; round < 1400; round++) {
        Py_UNICODE chars[12];
        int size = rand_r(&seed) % Py_COUNT(chars);
        for (int i = 0; i < size; i++) {
            Py_UNICODE limit = limits[rand_r(&seed) % Py_COUNT(limits)], c = rand_r(&seed) % limit;
            chars[i] = c >= 0xd800 && c < 0xe000 ? '+' : c;
        }
        const char *name = names[round % Py_COUNT(names)];
        Py_AUTO PyObject *text = PyUnicode_FromUnicode(chars, size);
        Py_AUTO PyObject *bytes = PyCodec_Encode(text, name, NULL);
        Py_AUTO PyObject *back = PyCodec_Decode(bytes, name, NULL);
        assert_non_null(back);
        assert_int_equal(PyUnicode_Compare(text, back), 0);
    }
}

PY_TEST(another_codec_stops_a_run_without_a_host) {
    assert_null(PyUnicode_Decode("a", 1, "koi8-r", NULL));
    assert_int_equal(py_budget.stop, PY_STOP_HOST);
    PyErr_Clear();
}
