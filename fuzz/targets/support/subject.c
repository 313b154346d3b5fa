#include "fuzz/targets/support/subject.h"

#include "oracle/files.h"

/* Long enough for a JVM to start, and short enough to confirm a hang before the input counts as one. */
enum { SUBJECT_SECONDS = 8 };

Oracle *subject_oracle(const char *path, const Interpreter *reference, Budget budget, Problem *problem) {
    static Interpreter subject, native;
    static OracleConfig config;
    config =
        (OracleConfig){reference,         .subject = &subject, .native_worker = shipped_path("py27-worker"),
                       .native = &native, .budget = budget,    .seconds = SUBJECT_SECONDS};
    AUTO_FREE char *py27 = shipped_path("py27");
    if (!py27 || !config.native_worker) {
        problem_set(problem, "py27 or py27-worker is missing from this copy of py27fuzz: run make");
        return NULL;
    }
    if (!interpreter_probe(&subject, path, reference, problem) ||
        !interpreter_probe(&native, py27, reference, problem))
        return NULL;
    return oracle_new(&config);
}
