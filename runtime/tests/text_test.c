/* What Python cannot see of the text types: the intern table, builders, and searching against a plain model.
 */
#include "runtime/compiler/compile.h"
#include "runtime/core/memory.h"
#include "runtime/objects/text/text.h"
#include "runtime/tests/unit.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/interpreter.h"

#include <stdlib.h>

static PyObject *intern_number(int number) {
    PyObject *string = PyString_FromFormat("interned %d", number);
    assert_int_equal(PyString_InternInPlace(&string), 0);
    return string;
}

/* There are enough names to make the table grow, and shrink again. */
PY_TEST(intern_table_follows_random_lives) {
    enum { NAMES = 30000 };
    Py_AUTO_MEM PyObject **held = PyMem_Calloc(NAMES, sizeof *held);
    Py_ssize_t baseline = PyString_InternedCount(), alive = 0;
    unsigned seed = 1;
    for (int step = 0; step < 3 * NAMES; step++) {
        int number = rand_r(&seed) % NAMES;
        Py_AUTO PyObject *string = intern_number(number);
        assert_true(held[number] ? string == held[number] : Py_REFCNT(string) == 1);
        alive += held[number] ? -1 : 1;
        Py_STEAL_INTO(held[number], held[number] ? NULL : Py_NewRef(string));
    }
    assert_int_equal(PyString_InternedCount(), baseline + alive);
    for (int number = 0; number < NAMES; number++)
        Py_CLEAR(held[number]);
    assert_int_equal(PyString_InternedCount(), baseline);
    Py_AUTO PyObject *name = PyString_InternFromString("__init__");
    assert_ptr_equal(name, PY_ID(__init__));
}

PY_TEST(builder_stays_failed) {
    Py_AUTO_BUILDER builder = {0};
    PyMem_FailAt(1, false);
    assert_int_equal(PyBuilder_AppendText(&builder, "lost"), -1);
    assert_int_equal(PyBuilder_AppendChar(&builder, '!'), -1);
    assert_null(PyBuilder_Finish(&builder));
    assert_true(PyErr_Catch(PyExc_MemoryError));
}

PY_TEST(printf_formatting_has_no_length_limit) {
    for (int width = 254; width <= 258; width++) {
        Py_AUTO PyObject *string = PyString_FromFormat("%*d", width, 7);
        assert_int_equal(Py_SIZE(string), width);
        assert_string_equal(PyString_AS_STRING(string) + width - 2, " 7");
    }
}

PY_TEST(appending_in_place_forgets_the_hash_and_survives_failure) {
    Py_AUTO PyObject *string = PyString_FromString("head");
    PyString_Hash(string);
    PyMem_FailAt(1, false);
    assert_int_equal(PyString_AppendInPlace(&string, PY_STR(" lost")), -1);
    assert_true(PyErr_Catch(PyExc_MemoryError));
    assert_int_equal(PyString_AppendInPlace(&string, PY_STR(" tail")), 0);
    assert_string_equal(PyString_AS_STRING(string), "head tail");
    assert_int_equal(PyString_Hash(string), PyString_Hash(PY_STR("head tail")));
}

/* The wide characters are chosen so that their bytes also match across characters. */
static PyObject *random_text(TextKind kind, Py_ssize_t size, unsigned *seed, Text *view) {
    static const Py_UNICODE wide[] = {0x100, 0x1, 0x10000};
    PyObject *text = text_alloc(kind, size, view);
    for (Py_ssize_t i = 0; i < size; i++)
        text_put(*view, i, kind == TEXT_UNICODE ? wide[rand_r(seed) % 3] : (Py_UNICODE)rand_r(seed) % 2);
    return text;
}

PY_TEST(searches_agree_with_trying_every_place) {
    unsigned seed = 2;
    for (int round = 0; round < 1000; round++) {
        TextKind kind = round % 2 ? TEXT_UNICODE : TEXT_STR;
        Text text, part;
        Py_AUTO PyObject *haystack =
            random_text(kind, rand_r(&seed) % (round % 25 ? 200 : 9000), &seed, &text);
        Py_AUTO PyObject *needle = random_text(kind, rand_r(&seed) % 14, &seed, &part);
        Py_ssize_t first = TEXT_ABSENT, last = TEXT_ABSENT;
        for (Py_ssize_t at = 0; at + part.size <= text.size; at++) {
            if (text_compare(text_range(text, at, at + part.size), part) == 0) {
                first = first < 0 ? at : first;
                last = at;
            }
        }
        assert_int_equal(text_find(text, part, 0), first);
        assert_int_equal(text_rfind(text, part, text.size), last);
    }
}

PY_TEST(text_unwinds_from_every_failed_allocation) {
    static const char program[] =
        "import binascii, cStringIO, unicodedata\n"
        "for t in 'ab cd\\tef\\n', u'ab cd\\tef\\n', bytearray('ab cd\\tef\\n'):\n"
        "  t.join(t.split() + t.rsplit('cd') + t.splitlines()), t.partition('cd'), t[::2] * 2 + t\n"
        "  t.replace('b', 'xy').title().strip('A').center(30).expandtabs().zfill(40), repr(t)\n"
        "'%5s %#X %.1f %d %c%r' % ('ab', 1 << 70, 1.5, 1e30, u'x', t), '%(key)s' % {'key': 1000}\n"
        "u'{0[0].real!r:>{w}}'.format([1000], w='20'), list('ab{cd!r:ef}'._formatter_parser())\n"
        "list('10.ab[20]'._formatter_field_name_split()[1]), u'abc'.translate({97: u'xy'}), int(u'12')\n"
        "t[1:3] = t; del t[::2]; t.extend([1, 2]); t *= 9; del t[2:]; t.__reduce__(), t.fromhex('61 62')\n"
        "unicodedata.normalize('NFC', u'a\\u0301\\u0323'), unicodedata.decomposition(u'\\xbd')\n"
        "binascii.a2b_base64(binascii.b2a_base64(t)), binascii.a2b_qp(binascii.b2a_qp('a \\n='))\n"
        "binascii.a2b_hqx(binascii.b2a_hqx('abc')), binascii.rledecode_hqx(binascii.rlecode_hqx('aaaaa'))\n"
        "f = cStringIO.StringIO(); f.writelines(['ab\\n', u'cd']); "
        "cStringIO.StringIO(f.getvalue()).readlines()\n";
    assert_int_equal(PyInterpreter_Open(&(PyConfig){0}), 0);
    Py_AUTO PyObject *code =
        PyCompile_Source(&(PySource){program, sizeof program - 1, "<text>", PY_MODE_EXEC}, &(int){0});
    PyObject *globals = PyInterpreter_LendMain();
    /* Round 0 fails nothing, and does the importing. */
    for (long nth = 0, reached = true; reached; nth++) {
        PyMem_FailAt(nth, false);
        Py_AUTO PyObject *result = PyEval_EvalCode(code, globals, NULL);
        reached = PyMem_AllocationCount() >= nth;
        PyMem_FailAt(0, false);
        assert_true(result ? !PyErr_Occurred() : nth > 0 && reached && PyErr_Catch(PyExc_MemoryError));
    }
    PyInterpreter_Close();
}
