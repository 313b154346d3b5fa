/* What a pattern frees, and what it goes on requiring. */
#include "oracle/line_pattern.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static bool fits(const char *first, const char *second, bool only_ends, const char *line) {
    LinePattern *pattern = line_pattern_new(span_of_text(first));
    line_pattern_widen(pattern, span_of_text(second), only_ends);
    LinePattern *copy = line_pattern_copy(pattern);
    line_pattern_free(pattern);
    bool matches = line_pattern_matches(copy, span_of_text(line));
    line_pattern_free(copy);
    return matches;
}

static void any_key_of_a_dict_may_move(void **state) {
    const char *first = "7 {1: 2, 3: 4, 5: 6, 7: 8} 9", *second = "7 {1: 2, 5: 6, 3: 4, 7: 8} 9";
    assert_true(fits(first, second, false, "7 {7: 8, 3: 4, 5: 6, 1: 2} 9"));
    assert_false(fits(first, second, false, "7 {7: 2, 3: 4, 5: 6, 1: 8} 9"));
    assert_false(fits(first, second, false, "9 {1: 2, 3: 4, 5: 6, 7: 8} 7"));
}

static void any_item_of_a_set_may_move(void **state) {
    const char *first = "(0, set([1, (2, 3), 4, 5]), 6)", *second = "(0, set([1, 4, (2, 3), 5]), 6)";
    assert_true(fits(first, second, false, "(0, set([5, (2, 3), 4, 1]), 6)"));
    assert_false(fits(first, second, false, "(0, set([5, (2, 1), 4, 3]), 6)"));
    assert_false(fits(first, second, false, "(6, set([1, (2, 3), 4, 5]), 0)"));
    assert_false(fits(first, second, false, "(0, set([1, (2, 3), 4]), 6)"));
}

static void the_stable_items_of_a_list_stay(void **state) {
    assert_true(fits("[1, 2, 3, 4]", "[1, 3, 2, 4]", false, "[1, 3, 2, 4]"));
    assert_false(fits("[1, 2, 3, 4]", "[1, 3, 2, 4]", false, "[4, 2, 3, 1]"));
    assert_false(fits("([1, 2, 3, 4], 5)", "([1, 3, 2, 4], 5)", false, "([4, 2, 3, 1], 5)"));
    assert_false(fits("(5, [1, 2, 3, 4])", "(5, [1, 3, 2, 4])", false, "(5, [4, 2, 3, 1])"));
}

static void only_the_innermost_table_is_opened(void **state) {
    const char *first = "{0: set([1, 2, 3]), 4: 5}", *second = "{0: set([1, 3, 2]), 4: 5}";
    assert_true(fits(first, second, false, "{0: set([3, 2, 1]), 4: 5}"));
    assert_false(fits(first, second, false, "{4: 5, 0: set([1, 2, 3])}"));
}

static void keys_that_end_alike_do_not_hide_their_dict(void **state) {
    const char *first = "{set([1]): 0, set([2]): 0, 3: 4}", *second = "{set([2]): 0, set([1]): 0, 3: 4}";
    assert_true(fits(first, second, false, "{3: 4, set([1]): 0, set([2]): 0}"));
}

static void a_bracket_in_a_literal_is_none(void **state) {
    const char *first = "{'\\'}': 0, 1: 2, 3: 4, '[': 5}", *second = "{'\\'}': 0, 3: 4, 1: 2, '[': 5}";
    assert_true(fits(first, second, false, "{'[': 5, 1: 2, 3: 4, '\\'}': 0}"));
}

static void the_type_of_an_integer_varies_without_its_value(void **state) {
    assert_true(fits("-12L 3L", "-12 3", false, "-12 3L"));
    assert_false(fits("-12L 3L", "-12 3", false, "-13 3"));
    assert_false(fits("-12L 3L", "-12 3", false, "-12 4"));
}

static void the_middle_is_free_only_if_asked(void **state) {
    assert_false(fits("a 1 b 2 c", "a 3 b 4 c", false, "a 5 c"));
    assert_true(fits("a 1 b 2 c", "a 3 b 4 c", true, "a 5 c"));
    assert_false(fits("a 1 b 2 c", "a 3 b 4 c", true, "a 5 d"));
}

static void items_that_run_together_may_take_any_order(void **state) {
    assert_true(fits("< u.Nu.Sv >", "< Su.u.Nv >", false, "< Nu.Su.v >"));
    assert_false(fits("< u.Nu.Sv >", "< Su.u.Nv >", false, "< Nu.Tu.v >"));
}

static void a_repr_stays_well_formed(void **state) {
    const char *first = "E('no such thing',)\n", *second = "E()\n";
    assert_true(fits(first, second, false, "E(\"it's (not\", 1)\n"));
    assert_false(fits(first, second, false, "E('no such thingx,)\n"));
    assert_false(fits(first, second, false, "E('no such thing'x)\n"));
    assert_true(fits("E: f() failed\n", "E: it's\n", false, "E: unmatched (\n"));
}

static uint64_t hash(const char *line) {
    return line_hash_unordered(span_of_text(line));
}

static void a_literal_is_one_item(void **state) {
    assert_true(hash("['a,b', 'c']") == hash("['c', 'a,b']"));
    assert_true(hash("['a,b', 'c']") != hash("['b,a', 'c']"));
    assert_true(hash("a, b") != hash("b, a"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_key_of_a_dict_may_move),
        cmocka_unit_test(any_item_of_a_set_may_move),
        cmocka_unit_test(the_stable_items_of_a_list_stay),
        cmocka_unit_test(only_the_innermost_table_is_opened),
        cmocka_unit_test(keys_that_end_alike_do_not_hide_their_dict),
        cmocka_unit_test(a_bracket_in_a_literal_is_none),
        cmocka_unit_test(the_type_of_an_integer_varies_without_its_value),
        cmocka_unit_test(the_middle_is_free_only_if_asked),
        cmocka_unit_test(items_that_run_together_may_take_any_order),
        cmocka_unit_test(a_repr_stays_well_formed),
        cmocka_unit_test(a_literal_is_one_item),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
