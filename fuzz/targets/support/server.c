#include "fuzz/targets/support/server.h"

#include "fuzz/targets/support/difference.h"
#include "fuzz/targets/support/escape.h"
#include "fuzz/targets/support/hang.h"
#include "fuzz/targets/support/watch.h"
#include "runtime/core/history.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* No input ends a process in this way. */
enum { STATUS_NO_MORE_REQUESTS = 99 };

void replay_input(const Target *target, Span input, const ReplayRequest *request) {
    /* A block of the exact size, as the engines give, so that reading past the end is seen. */
    AUTO_FREE char *exact = must_have(malloc(Py_MAX(input.size, 1)));
    input.data = memcpy(exact, input.size ? input.data : "", input.size);
    if (request->mode != REPLAY_DESCRIBE) {
        target_mode = request->mode;
        difference_skips_blame = request->skip_blame;
        hang_after(request->milliseconds);
        target_run(target, input);
        hang_after(0);
        return;
    }
    AUTO_BYTES text = {0};
    if (target->describe)
        target->describe(input, &text);
    else
        bytes_add_escaped_lines(&text, input);
    fputs(span_of(&text).data, stdout);
}

static void receive(void *place, size_t size) {
    for (ssize_t got = 0; size > 0; size -= got, place = (char *)place + got) {
        if ((got = TEMP_FAILURE_RETRY(read(WORKER_REQUEST_FD, place, size))) <= 0)
            _exit(STATUS_NO_MORE_REQUESTS);
    }
}

static void reply(int status) {
    ReplayReply message = {status, *target_check};
    watch_report(&message);
    if (TEMP_FAILURE_RETRY(write(WORKER_REPLY_FD, &message, sizeof message)) < 0)
        _exit(STATUS_NO_MORE_REQUESTS);
}

/* A warm process lives on, and so does its reference. Any other leaves the reply to its parent. */
static _Noreturn void take_requests(const Target *target) {
    for (;; reply(0)) {
        ReplayRequest request;
        receive(&request, sizeof request);
        AUTO_FREE char *input = must_have(malloc(request.size + 1));
        receive(input, request.size);
        AUTO_FREE char *script = must_have(calloc(request.script_size + 1, 1));
        receive(script, request.script_size);
        target_script = *script ? script : NULL;
        py_history_on = request.keep_history;
        watch_start(request.stop_at);
        replay_input(target, (Span){input, request.size}, &request);
        fflush(stdout);
        if (request.check_leaks)
            exit(0);
        if (!request_keeps_process(&request))
            _exit(0);
    }
}

void server_run(const Target *target) {
    difference_prints_outputs = true;
    watch_prepare();
    target_check =
        mmap(NULL, sizeof *target_check, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    must_have(target_check == MAP_FAILED ? NULL : target_check);
    hang_after(0);
    for (int status;; reply(status)) {
        pid_t child = fork();
        if (child == 0)
            take_requests(target);
        if (child < 0 || TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0)
            return perror("cannot start a process");
        if (WIFEXITED(status) && WEXITSTATUS(status) == STATUS_NO_MORE_REQUESTS)
            return;
    }
}
