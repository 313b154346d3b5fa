/* Diffs and expectations, on examples and on seeded random texts. */
#include "oracle/expectation.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

enum { ROUNDS = 3000, SEED = 27 };

static Outcome printing(const char *text) {
    Outcome outcome = {0};
    bytes_set(&outcome.out, span_of_text(text));
    return outcome;
}

/* The first text is the baseline, and the others, up to NULL, widen it. */
static bool allows_as(unsigned how, const char *const *runs, const char *text) {
    AUTO_OUTCOME baseline = printing(*runs);
    AUTO_EXPECTATION expectation = expectation_new(&baseline);
    while (*++runs) {
        AUTO_OUTCOME run = printing(*runs);
        expectation_widen(&expectation, &run, how);
    }
    AUTO_OUTCOME run = printing(text);
    return expectation_check(&expectation, &run).part == PART_NONE;
}

static bool allows(const char *const *runs, const char *text) {
    return allows_as(0, runs, text);
}
#define RUNS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void only_the_part_of_a_line_that_changed_is_free(void **state) {
    const char *const *runs = RUNS("a\n<A at 0x10> 7 <B at 0x20>\nb\n", "a\n<A at 0x30> 7 <B at 0x48>\nb\n");
    assert_true(allows(runs, "a\n<A at 0x7f00> 7 <B at 0x7f08>\nb\n"));
    assert_false(allows(runs, "a\n<C at 0x7f00> 7 <B at 0x7f08>\nb\n"));
    assert_false(allows(runs, "a\n<A at 0x7f00> 8 <B at 0x7f08>\nb\n"));
    assert_false(allows(runs, "a\n<A at 0x7f00> 7 <B at 0x7f08>\nc\n"));
    assert_false(allows(runs, "a\nb\n"));
    assert_false(allows(runs, ""));
}

static void the_lines_of_one_event_go_together(void **state) {
    const char *const *runs = RUNS("a\ncalled\nNone\nb\n", "a\n<A at 0x10>\nb\n");
    assert_true(allows_as(WIDEN_BY_EVENTS, runs, "a\n<A at 0x20>\nb\n"));
    assert_true(allows_as(WIDEN_BY_EVENTS, runs, "a\nNone\nb\n"));
    assert_false(allows_as(WIDEN_BY_EVENTS, runs, "a\ncalled\nTrue\nb\n"));
    assert_false(allows_as(WIDEN_BY_EVENTS, runs, "a\nwrong\nNone\nb\n"));
    assert_true(allows(runs, "a\ncalled\nTrue\nb\n"));
}

static void items_may_change_places_but_not_values(void **state) {
    const char *const *runs =
        RUNS("{'a': 1, 'b': 2, 'c': 3}\n", "{'c': 3, 'b': 2, 'a': 1}\n", "{'b': 2, 'c': 3, 'a': 1}\n");
    assert_true(allows(runs, "{'b': 2, 'a': 1, 'c': 3}\n"));
    assert_false(allows(runs, "{'a': 2, 'b': 1, 'c': 3}\n"));
    assert_false(allows(runs, "{'a': 1, 'c': 3}\n"));
}

static void a_line_that_moves_is_neither_lost_nor_doubled(void **state) {
    const char *const *runs = RUNS("start\na\nb\nc\nend\n", "start\nc\nb\na\nend\n", "start\nb\nc\na\nend\n");
    assert_true(allows(runs, "start\nc\na\nb\nend\n"));
    assert_false(allows(runs, "start\nc\na\nend\n"));
    assert_false(allows(runs, "start\nc\nc\nb\na\nend\n"));
    assert_false(allows(runs, "start\nc\nb\nx\nend\n"));
}

static void lines_may_move_while_another_changes(void **state) {
    const char *const *runs = RUNS("at 0x10\na\nb\nc\n", "at 0x20\nc\nb\na\n", "at 0x30\nb\nc\na\n");
    assert_true(allows(runs, "at 0x40\nc\na\nb\n"));
    assert_false(allows(runs, "at 0x40\nc\nx\nb\n"));
    assert_false(allows(runs, "at 0x40\nc\na\na\nb\n"));
}

static void a_path_is_one_token(void **state) {
    const char *const *runs = RUNS("in /a/.b/c.py, 1\n", "in /./a/./.b/./c.py, 1\n");
    assert_true(allows(runs, "in /d/e.pyc, 1\n"));
    assert_false(allows(runs, "in /d/e.pyc, 2\n"));
}

static void a_line_that_vanished_may_come_late_or_never(void **state) {
    const char *const *runs = RUNS("1\ngone\n2\n", "1\n2\n");
    assert_true(allows(runs, "1\n2\ngone\n"));
    assert_false(allows(runs, "1\ngone\n"));
    assert_false(allows(runs, "1\nother\n2\n"));
}

static void a_cut_keeps_whole_lines_before_it(void **state) {
    AUTO_OUTCOME baseline = printing("1\n2 3\n4\n");
    AUTO_OUTCOME cut = printing("1\n2");
    AUTO_OUTCOME right = printing("1\nanything\n");
    AUTO_OUTCOME wrong = printing("0\n2 3\n4\n");
    AUTO_EXPECTATION expectation = expectation_new(&baseline);
    expectation_cut(&expectation, &cut);
    assert_int_equal(expectation_check(&expectation, &right).part, PART_NONE);
    assert_int_equal(expectation_check(&expectation, &wrong).part, PART_OUT);
}

static Bytes random_text(unsigned *seed, int most_lines) {
    static const char *const words[] = {"a", "b", "1", "[1, 2]", "[2, 1]", " ", "'", "x y"};
    Bytes text = {0};
    bytes_set(&text, span_of_text(""));
    for (int lines = rand_r(seed) % most_lines; lines > 0; lines--) {
        for (int count = rand_r(seed) % 3; count > 0; count--)
            bytes_add(&text, span_of_text(words[rand_r(seed) % Py_COUNT(words)]));
        bytes_add(&text, span_of_text("\n"));
    }
    return text;
}

static void hunks_turn_the_old_text_into_the_new(void **state) {
    unsigned seed = SEED;
    for (int round = 0; round < ROUNDS; round++) {
        /* A few are too far apart for the shortest edit to be sought. */
        int most_lines = round % 500 ? 12 : 4000;
        AUTO_BYTES old_text = random_text(&seed, most_lines);
        AUTO_BYTES new_text = random_text(&seed, most_lines);
        AUTO_LINES old = lines_split(span_of(&old_text));
        AUTO_LINES new = lines_split(span_of(&new_text));
        AUTO_HUNKS hunks = lines_diff(old, new);
        AUTO_BYTES rebuilt = {0};
        size_t next = 0;
        for (size_t i = 0; i <= hunks.count; i++) {
            Hunk hunk = i < hunks.count ? hunks.at[i] : (Hunk){old.count};
            for (; next < hunk.old_start; next++)
                bytes_add(&rebuilt, old.at[next]);
            for (size_t j = 0; j < hunk.added; j++)
                bytes_add(&rebuilt, new.at[hunk.new_start + j]);
            next += hunk.removed;
        }
        assert_string_equal(span_of(&rebuilt).data, new_text.data);
    }
}

static void every_run_that_was_seen_is_allowed(void **state) {
    unsigned seed = SEED;
    for (int round = 0; round < ROUNDS; round++) {
        AUTO_BYTES first = random_text(&seed, 8);
        AUTO_BYTES second = random_text(&seed, 8);
        AUTO_BYTES third = random_text(&seed, 8);
        const char *const *runs = RUNS(first.data, second.data, third.data);
        for (int i = 0; runs[i]; i++) {
            if (!allows(runs, runs[i]))
                fail_msg("run %d of\n%s--\n%s--\n%s--", i, runs[0], runs[1], runs[2]);
        }
    }
}

static void a_line_that_no_run_changed_is_required(void **state) {
    unsigned seed = SEED;
    for (int round = 0; round < ROUNDS; round++) {
        AUTO_BYTES start = random_text(&seed, 6);
        AUTO_BYTES end = random_text(&seed, 6);
        AUTO_BYTES other_end = random_text(&seed, 6);
        AUTO_FREE char *baseline = format_text("%sstable\n%s", start.data, end.data);
        AUTO_FREE char *variant = format_text("%sstable\n%s", start.data, other_end.data);
        AUTO_FREE char *corrupted = format_text("%sstaple\n%s", start.data, end.data);
        assert_false(allows(RUNS(baseline, variant), corrupted));
    }
}

static void a_loose_pattern_does_not_hide_which_line_is_wrong(void **state) {
    AUTO_OUTCOME baseline = printing("raised A\nb\nc\nx\nd\nraised A\ne\n");
    AUTO_EXPECTATION expectation = expectation_new(&baseline);
    AUTO_OUTCOME changed = printing("raised A\nb\nc\ny\nd\nraised A\ne\n");
    AUTO_OUTCOME vanished = printing("raised A\nb\nc\nd\nraised A\ne\n");
    expectation_widen(&expectation, &changed, false);
    expectation_widen(&expectation, &vanished, false);
    AUTO_OUTCOME run = printing("raised B\nb\nc\nx\nd\nraised A\ne\n");
    Mismatch mismatch = expectation_check(&expectation, &run);
    assert_int_equal(mismatch.part, PART_OUT);
    assert_int_equal(mismatch.expected, 0);
    assert_int_equal(mismatch.line, 0);
}

static void a_free_line_that_equals_a_later_one_is_not_blamed(void **state) {
    AUTO_OUTCOME baseline = printing("dying\n1\na\n0\nb\nc\n");
    AUTO_EXPECTATION expectation = expectation_new(&baseline);
    AUTO_OUTCOME alive = printing("2\na\n0\nb\nc\n");
    expectation_widen(&expectation, &alive, false);
    AUTO_OUTCOME run = printing("0\na\n0\nb\nwrong\n");
    assert_int_equal(expectation_check(&expectation, &run).line, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_part_of_a_line_that_changed_is_free),
        cmocka_unit_test(the_lines_of_one_event_go_together),
        cmocka_unit_test(items_may_change_places_but_not_values),
        cmocka_unit_test(a_line_that_moves_is_neither_lost_nor_doubled),
        cmocka_unit_test(lines_may_move_while_another_changes),
        cmocka_unit_test(a_free_line_that_equals_a_later_one_is_not_blamed),
        cmocka_unit_test(a_path_is_one_token),
        cmocka_unit_test(a_line_that_vanished_may_come_late_or_never),
        cmocka_unit_test(a_cut_keeps_whole_lines_before_it),
        cmocka_unit_test(hunks_turn_the_old_text_into_the_new),
        cmocka_unit_test(every_run_that_was_seen_is_allowed),
        cmocka_unit_test(a_line_that_no_run_changed_is_required),
        cmocka_unit_test(a_loose_pattern_does_not_hide_which_line_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
