#include "reports/finding.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* With ' for " */
static json_t *parse(const char *text) {
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    json_t *json = json_loads(quoted, 0, NULL);
    assert_non_null(json);
    return json;
}

static Finding *finding_of(const char *text) {
    json_auto_t *json = parse(text);
    return schema_read(&finding_schema, json);
}

/* Each field of `text` is written with that value. */
static void assert_writes(const Finding *finding, const char *text) {
    json_auto_t *expected = parse(text), *written = schema_write(finding);
    const char *name;
    json_t *value;
    json_object_foreach(expected, name, value) {
        if (!json_equal(value, json_object_get(written, name)))
            fail_msg("%s differs", name);
    }
}

static void unknown_fields_survive_at_every_depth(void **state) {
    const char *text =
        "{'later': [1], 'outputs': {'reference': 'a', 'subject': 'b', 'later': 2},"
        "'variants': {'v': {'text': 't', 'target': 'diff', 'count': 3, 'counts': {'s': 3}, 'later': 3}},"
        "'stacks': [{'label': 'fault', 'later': 4, 'frames': [{'function': 'f', 'file': 'f.c',"
        "'line': 7, 'noise': false, 'inlined': true, 'later': 5}]}]}";
    g_autoptr(Finding) finding = finding_of(text);
    assert_int_equal(((Frame *)stacks_frames(finding->stacks, STACK_FAULT)->pdata[0])->line, 7);
    assert_writes(finding, text);
}

static void a_field_of_the_wrong_type_is_empty(void **state) {
    g_autoptr(Finding) finding = finding_of(
        "{'title': 1, 'stacks': {'a': 1}, 'variants': [1], 'outputs': 'x', 'status': 'new', 'runs': 'x'}");
    assert_writes(
        finding,
        "{'title': '', 'stacks': [], 'variants': {}, 'outputs': null, 'status': 'damaged', 'runs': 0}");
    assert_int_equal(finding->input_size, -1);
}

static void a_null_excuse_means_that_a_check_has_judged_it(void **state) {
    g_autoptr(Finding) judged = finding_of("{'excuse': null}"), fresh = finding_of("{}");
    assert_true(judged->is_judged);
    assert_writes(judged, "{'excuse': null, 'blame': null}");
    json_auto_t *written = schema_write(fresh);
    assert_null(json_object_get(written, "excuse"));
}

static void evidence_and_decisions_are_copied_apart(void **state) {
    g_autoptr(Finding) ours = finding_of("{'title': 'ours', 'status': 'open', 'count': 1}"),
                       theirs = finding_of("{'title': 'theirs', 'status': 'fixed', 'count': 2, 'later': 1}");
    schema_copy_group(ours, theirs, FINDING_EVIDENCE);
    assert_writes(ours, "{'title': 'theirs', 'status': 'open', 'count': 1, 'later': 1}");
    schema_copy_group(ours, theirs, FINDING_DECISION);
    assert_writes(ours, "{'status': 'fixed', 'count': 1}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unknown_fields_survive_at_every_depth),
        cmocka_unit_test(a_field_of_the_wrong_type_is_empty),
        cmocka_unit_test(a_null_excuse_means_that_a_check_has_judged_it),
        cmocka_unit_test(evidence_and_decisions_are_copied_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
