#include "fuzz/base/sides.h"
#include "fuzz/base/smoke_test.h"

char *cli_reference_option, *cli_subject_option;

const Interpreter *cli_reference(bool required) {
    static Interpreter reference;
    Problem problem;
    ReferenceSearch search = reference_find(&reference, cli_reference_option, &problem);
    if (search == REFERENCE_NONE && !required)
        return NULL;
    if (search != REFERENCE_FOUND)
        cli_fail("%s", problem.text);
    AUTO_FREE char *caveat = reference_caveat(&reference);
    if (caveat)
        cli_note("%s", caveat);
    return &reference;
}

const Interpreter *cli_subject(const Interpreter *reference) {
    static Interpreter subject;
    g_autofree char *path = cli_subject_option ? cli_find_program(cli_subject_option) : cli_shipped("py27");
    Problem problem;
    if (!subject_probe(&subject, path, reference, &problem))
        cli_fail("%s: set --subject to an implementation of Python 2.7", problem.text);
    return &subject;
}

json_t *cli_interpreter_json(const Interpreter *interpreter) {
    if (!interpreter)
        return json_null();
    return json_pack("{so so so sb so}", "path", cli_json_text(interpreter->path, -1), "implementation",
                     cli_json_text(interpreter->name, -1), "version", cli_json_text(interpreter->version, -1),
                     "wide_unicode", !interpreter->narrow, "library",
                     cli_json_text(interpreter->library, -1));
}

bool cli_target_runs_on(const TargetInfo *target, const Interpreter *subject) {
    static const char needs[] = "import _functools, _random, _warnings, posix, resource, signal, time\n"
                                "posix.fork, signal.setitimer\n";
    static int can_explore = -1;
    if (!target_is_systematic(target))
        return target_serves_subject(target);
    Problem problem;
    if (can_explore < 0 && !(can_explore = smoke_test(subject, needs, NULL, &problem)))
        cli_note("the target %s is left out, since the subject lacks what it needs: %s", target->name,
                 problem.text);
    return can_explore;
}
