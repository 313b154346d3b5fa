/* The outline, the scope and the mutator, on ordinary text and on any bytes. Nothing here runs a program. */
#include "fuzz/generator/generator.h"
#include "fuzz/generator/scope.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static void statements_span_their_clauses(void **state) {
    AUTO_OUTLINE outline = outline_read(
        span_of_text("@a\ndef f(x,\n      y): # (\n\tif x: pass\n\n\telse:\n\t\t'''\n'''\r\nz = \\\n 1e-3"));
    assert_int_equal(outline.line_count, 6);
    const int parents[] = {-1, -1, 1, 1, 3, -1}, ends[] = {5, 5, 5, 5, 5, 6}, clauses[] = {0, 1, 0, 1, 0, 0};
    for (int i = 0; i < outline.line_count; i++) {
        assert_int_equal(outline.lines[i].parent, parents[i]);
        assert_int_equal(outline.lines[i].statement_end, ends[i]);
        assert_int_equal(outline.lines[i].is_clause, clauses[i]);
    }
    assert_int_equal(outline.tokens[4].partner, 8);
    assert_true(outline_token_is(&outline, outline.token_count - 1, "1e-3"));
}

static Scope scope;

static void seek(const char *source, int indent) {
    AUTO_OUTLINE outline = outline_read(span_of_text(source));
    scope_seek(&scope, &outline, outline.line_count, indent);
}

static const char *variable(const char *sort, bool own) {
    const char *name = scope_choose(&scope, grammar_sort(sort), own, &(Random){0});
    return name ? name : "";
}

static void variables_follow_the_language(void **state) {
    seek("items = [1]\nif items:\n  dict1 = {}\nclass Class2:\n  int3 = 0\n  def unary4(str5):\n", 4);
    assert_string_equal(variable("list", false), "items");
    assert_string_equal(variable("list", true), "");
    assert_string_equal(variable("str", true), "str5");
    assert_string_equal(variable("dict", false), "");
    assert_string_equal(variable("int", false), "");
    assert_string_equal(variable("unary", false), "");
    assert_string_equal(variable("Class", false), "");
}

static void conditions_follow_the_blocks(void **state) {
    const char *source = "def f():\n while 1:\n  try:\n   yield\n  finally:\n";
    seek(source, 3);
    assert_int_equal(scope_conditions(&scope),
                     IN_FUNCTION | IN_GENERATOR | IN_REPEATED | IN_LOOP | IN_FINALLY);
    seek(source, 1);
    assert_int_equal(scope_conditions(&scope), IN_FUNCTION | IN_GENERATOR | IN_REPEATED);
    seek("def f():\n def g():\n  yield\n", 1);
    assert_int_equal(scope_conditions(&scope), IN_FUNCTION | IN_REPEATED);
    seek("for a in b:\n class C:\n", 2);
    assert_int_equal(scope_conditions(&scope), IN_CLASS | IN_REPEATED);
}

static void a_seed_decides_the_result(void **state) {
    AUTO_BYTES first = {0};
    AUTO_BYTES changed = {0};
    bytes_set(&first, generate_program(7, 9999));
    assert_false(span_equal(span_of(&first), generate_program(8, 9999)));
    assert_true(span_equal(span_of(&first), generate_program(7, 9999)));
    bytes_set(&changed, mutate_program(1, 9999, span_of(&first), (Span){0}));
    assert_false(span_equal(span_of(&changed), mutate_program(2, 9999, span_of(&first), (Span){0})));
    assert_true(span_equal(span_of(&changed), mutate_program(1, 9999, span_of(&first), (Span){0})));
}

/* The engines hand over whatever their own mutations have made of a program. */
static void damaged_programs_are_safe_to_mutate(void **state) {
    static const char awkward[] = "()[]{}'\"\\\n\n\r\t  #:@=.,0\xff";
    Random random = {1};
    for (int i = 0; i < 1500; i++) {
        AUTO_BYTES text = {0};
        bytes_set(&text, generate_program(i, 2000));
        for (int left = random_below(&random, 40); left >= 0; left--)
            text.data[random_below(&random, (int)text.size)] = awkward[random_below(&random, sizeof awkward)];
        size_t size = random_below(&random, (int)text.size + 1), limit = 1000 + random_below(&random, 3000);
        AUTO_FREE char *exact = must_have(malloc(Py_MAX(size, 1)));
        Span damaged = {memcpy(exact, text.data, size), size};
        assert_in_range(mutate_program(i, limit, damaged, damaged).size, 1, limit);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statements_span_their_clauses),
        cmocka_unit_test(variables_follow_the_language),
        cmocka_unit_test(conditions_follow_the_blocks),
        cmocka_unit_test(a_seed_decides_the_result),
        cmocka_unit_test(damaged_programs_are_safe_to_mutate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
