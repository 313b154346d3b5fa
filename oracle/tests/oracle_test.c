/* The oracle as a fuzz target uses it, with py27 in this process, and its readers on damaged data. */
#include "oracle/listing.h"
#include "oracle/native/run.h"
#include "oracle/oracle.h"
#include "oracle/protocol.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static const Budget budget = {.steps = 1000000, .memory = 64 << 20, .output = 1 << 20};
static Interpreter reference;
static Judgement judgement;

/* py27 with a fault: it prints 8 for 7. Its code is right. */
static void run_with_fault(const Request *request, Outcome *outcome) {
    native_run(request, outcome);
    bytes_replace(&outcome->out, "7", "8");
}

static Oracle *new_oracle(InProcessRunner runner) {
    return oracle_new(&(OracleConfig){&reference, .in_process = runner, .budget = budget, .seconds = 30});
}

static Verdict judge(InProcessRunner runner, Phase phase, const char *source) {
    Oracle *oracle = new_oracle(runner);
    oracle_judge(oracle, phase, &(Program){span_of_text(source)}, &judgement);
    oracle_free(oracle);
    return judgement.verdict;
}

static void equal_runs_match(void **state) {
    assert_int_equal(judge(native_run, PHASE_RUN, "print 7\n1 / 0\n"), VERDICT_MATCH);
    assert_string_equal(judgement.subject.out.data, "7\n");
    assert_int_equal(judgement.reference.status, 1);
    assert_int_equal(judge(native_run, PHASE_RUN, "print (\n"), VERDICT_MATCH);
    assert_true(span_starts(span_of(&judgement.subject.syntax), "type: SyntaxError\nline: 1\n"));
}

static void fresh_processes_overrule_the_worker(void **state) {
    /* The worker's own frames lie under the program's, and it reads the source as a string. */
    assert_int_equal(judge(native_run, PHASE_RUN, "import sys\nprint sys._getframe().f_back\nassert 0\n"),
                     VERDICT_MATCH);
    assert_int_equal(judge(native_run, PHASE_RUN,
                           "import sys\nprint sys.getrecursionlimit()\ndef f():\n x = 1\n global x\n"),
                     VERDICT_MATCH);
    assert_int_not_equal(judge(native_run, PHASE_RUN, "print '\xe9'\n"), VERDICT_DIFFERENT);
}

static void a_fault_is_confirmed_and_blamed(void **state) {
    assert_int_equal(judge(run_with_fault, PHASE_RUN, "print 7\n"), VERDICT_DIFFERENT);
    assert_int_equal(judgement.difference, DIFFERENCE_VALUE);
    assert_int_equal(judgement.blame, BLAME_VM);
    assert_int_equal(judge(run_with_fault, PHASE_COMPILE, "print 7\n"), VERDICT_MATCH);
}

static void stops_and_addresses_are_inconclusive(void **state) {
    const char *sources[] = {"while 1: pass\n", "9 ** 9 ** 9\n", "open('a')\n", "import os\n",
                             "print object()\n"};
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++)
        assert_int_equal(judge(native_run, PHASE_RUN, sources[i]), VERDICT_INCONCLUSIVE);
}

static void output_is_judged_without_a_subject(void **state) {
    Oracle *oracle = new_oracle(NULL);
    Span source = span_of_text("print {8: 0, 0: 0}.keys()\n");
    oracle_judge_output(oracle, source, span_of_text("[8, 0]\n"), &judgement);
    assert_int_equal(judgement.verdict, VERDICT_MATCH);
    oracle_judge_output(oracle, source, span_of_text("[0, 8]\n"), &judgement);
    assert_int_equal(judgement.verdict, VERDICT_DIFFERENT);
    assert_int_equal(judgement.difference, DIFFERENCE_ORDER);
    oracle_free(oracle);
}

static void any_changed_byte_of_code_is_a_difference(void **state) {
    AUTO_OUTCOME outcome = {0};
    Span source =
        span_of_text("def f(a, b=(1.5, 2j, -10 ** 30, 1 << 40)):\n return lambda: (a, u'x', None, 'y z')\n");
    native_run(&(Request){ACTION_COMPILE, source, budget}, &outcome);
    Span code = span_of(&outcome.code);
    assert_true(code.size > 200);
    for (size_t i = 0; i < code.size; i++) {
        AUTO_BYTES changed = {0};
        AUTO_BYTES listing = {0};
        bytes_set(&changed, code);
        changed.data[i] ^= (char)0x90;
        assert_false(listing_equal(code, span_of(&changed)));
        assert_false(listing_equal(code, (Span){code.data, i}));
        listing_add(&listing, span_of(&changed));
        listing_add(&listing, (Span){code.data, i});
        assert_non_null(span_find(span_of(&listing), "bad marshal data"));
    }
}

static void interning_is_no_difference(void **state) {
    static const char plain[] = "(\2\0\0\0s\1\0\0\0xs\1\0\0\0x", interned[] = "(\2\0\0\0t\1\0\0\0xR\0\0\0\0";
    assert_true(listing_equal((Span){plain, sizeof plain - 1}, (Span){interned, sizeof interned - 1}));
}

static void a_reply_is_whole_only_at_its_end(void **state) {
    AUTO_OUTCOME sent = {.status = 3};
    AUTO_OUTCOME received = {0};
    AUTO_BYTES message = {0};
    WorkerHealth health;
    bytes_set(&sent.out, (Span){"a\0\n", 3});
    reply_encode(&message, 5, &sent);
    for (size_t size = 0; size < message.size; size++)
        assert_int_equal(reply_decode((Span){message.data, size}, 5, &health, &received), MESSAGE_PARTIAL);
    assert_int_equal(reply_decode(span_of(&message), 6, &health, &received), MESSAGE_GARBLED);
    assert_int_equal(reply_decode(span_of(&message), 5, &health, &received), MESSAGE_WHOLE);
    assert_true(outcome_same_run(&sent, &received));
}

int main(void) {
    Problem problem;
    ReferenceSearch search = reference_find(&reference, NULL, &problem);
    if (search == REFERENCE_NONE) {
        print_message("ok - the oracle's unit tests # SKIP there is no reference\n");
        return 0;
    }
    if (search == REFERENCE_WRONG) {
        print_error("%s\n", problem.text);
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_runs_match),
        cmocka_unit_test(fresh_processes_overrule_the_worker),
        cmocka_unit_test(a_fault_is_confirmed_and_blamed),
        cmocka_unit_test(stops_and_addresses_are_inconclusive),
        cmocka_unit_test(output_is_judged_without_a_subject),
        cmocka_unit_test(any_changed_byte_of_code_is_a_difference),
        cmocka_unit_test(interning_is_no_difference),
        cmocka_unit_test(a_reply_is_whole_only_at_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
