#include "fuzz/targets/module/precompile.h"

#include "fuzz/targets/module/values.h"
#include "oracle/native/run.h"

void precompile(Executor *executor, Span source, Bytes *program) {
    AUTO_OUTCOME compiled = {0};
    Request request = {ACTION_COMPILE, source};
    if (executor)
        executor_ask(executor, &request, &compiled);
    else
        native_run(&request, &compiled);
    if (!compiled.code.size)
        return bytes_add(program, source);
    bytes_format(program, "import marshal\nexec marshal.loads(");
    value_write_string(span_of(&compiled.code), program);
    bytes_format(program, ")\n");
}
