#include "fuzz/base/sides.h"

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
