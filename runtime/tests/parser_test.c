#include "runtime/core/errors.h"
#include "runtime/core/memory.h"
#include "runtime/parser/parser.h"
#include "runtime/tests/unit.h"

#include <stdlib.h>
#include <string.h>

static int parse(PySource source) {
    Py_AUTO_TREE tree = {0};
    source.filename = "case";
    source.size = source.size ? source.size : (Py_ssize_t)strlen(source.bytes);
    return PyParser_Parse(&source, &(int){0}, &tree);
}

static int type_lines(const char *lines, bool at_end) {
    return parse((PySource){lines, .mode = PY_MODE_SINGLE, .origin = PY_FROM_PROMPT, .at_end = at_end});
}

PY_TEST(prompt_waits_for_the_rest_of_a_statement) {
    static const char *const unfinished[] = {"(1,\n",    "if a:\n", "if a: b\n", "if a:\n b\n \n",
                                             "'''a\n\n", "a \\\n",  "#\n"};
    static const char *const finished[] = {"\n", "a\n", "(1,\n\n2)\n", "if a: b\n\n", "if a:\n b\n\n"};
    for (int i = 0; i < Py_COUNT(unfinished); i++)
        assert_int_equal(type_lines(unfinished[i], false), PY_PARSE_INCOMPLETE);
    for (int i = 0; i < Py_COUNT(finished); i++)
        assert_int_equal(type_lines(finished[i], false), 0);
    assert_int_equal(type_lines("if a:\n b\n", true), 0);
    assert_int_equal(type_lines("(1,\n", true), PY_PARSE_INCOMPLETE);
    assert_int_equal(type_lines("(1,\n2,\n", true), -1);
    assert_true(PyErr_Catch(PyExc_SyntaxError));
    assert_int_equal(type_lines("(1 2\n", false), -1);
    assert_true(PyErr_Catch(PyExc_SyntaxError));
}

PY_TEST(only_a_file_needs_a_coding_line) {
    assert_int_equal(parse((PySource){"'\xe9'\n", .origin = PY_FROM_STRING}), 0);
    assert_int_equal(parse((PySource){"# coding: latin-1\n'\xe9'\n", .origin = PY_FROM_FILE}), 0);
    assert_int_equal(parse((PySource){"'\xe9'\n", .origin = PY_FROM_FILE}), -1);
    assert_true(PyErr_Catch(PyExc_SyntaxError));
}

static const char sample[] = "# coding: utf8\n"
                             "'doc'\n"
                             "from __future__ import unicode_literals\n"
                             "import a.b as c\n"
                             "@d(e)\n"
                             "def f(g, (h, i)=(1, -2.5), *j, **k):\n"
                             "    try: print >>l, b'\\n\xc3\xa9' b'm', 'n' u'\xc3\xa9', {1: 2}, 3L\n"
                             "    except o, p: del q[1:2, ...]\n"
                             "    with r as s, t: return [u for u in v if u < 1 < w], x(y, z=lambda: 0)\n"
                             "if a: pass\n"
                             "elif b: a += 1\n";

PY_TEST(parser_survives_each_failed_allocation) {
    long nth = 1;
    for (;; nth++) {
        PyMem_FailAt(nth, false);
        int status = parse((PySource){sample});
        bool was_hit = PyMem_AllocationCount() >= nth;
        PyMem_FailAt(0, false);
        assert_int_equal(status, was_hit ? -1 : 0);
        if (!was_hit)
            break;
        assert_true(PyErr_Catch(PyExc_MemoryError));
    }
    assert_true(nth > 20);
}

PY_TEST(damaged_source_gives_a_tree_or_an_error_about_it) {
    /* A damaged coding line would send the parser to the library for a codec. */
    const size_t kept = strlen("# coding: utf8\n"), open = sizeof sample - kept;
    unsigned seed = 27;
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
        char text[sizeof sample];
        memcpy(text, sample, sizeof text);
        text[kept + rand_r(&seed) % open] = (char)rand_r(&seed);
        Py_ssize_t size = round % 2 ? sizeof text - 1 : kept + rand_r(&seed) % open;
        int status = parse(
            (PySource){text, size, .mode = round % 3, .origin = round % 5 ? PY_FROM_STRING : PY_FROM_FILE});
        assert_int_equal(status, -(PyErr_Catch(PyExc_SyntaxError) || PyErr_Catch(PyExc_ValueError)));
        refused -= status;
    }
    assert_in_range(refused, 100, 2900);
}
