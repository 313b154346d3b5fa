/* py27-worker [LIBRARY]: serves the oracle's requests with py27. Only py27fuzz starts it, confined. */
#include "oracle/child.h"
#include "oracle/native/run.h"
#include "oracle/protocol.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static bool receive(Bytes *message, long *serial, Request *request) {
    MessageState state = MESSAGE_PARTIAL;
    bytes_clear(message);
    while (state == MESSAGE_PARTIAL) {
        char buffer[65536];
        ssize_t size = TEMP_FAILURE_RETRY(read(WORKER_REQUEST_FD, buffer, sizeof buffer));
        if (size <= 0)
            return false;
        bytes_add(message, (Span){buffer, size});
        state = request_decode(span_of(message), serial, request);
    }
    return state == MESSAGE_WHOLE;
}

int main(int argc, char **argv) {
    FILE *replies = fdopen(WORKER_REPLY_FD, "w");
    if (!replies) {
        fputs("py27-worker: this program is started by py27fuzz: use py27fuzz diff\n", stderr);
        return 2;
    }
    /* Each write wakes the oracle, so a reply should take only one. */
    setvbuf(replies, NULL, _IONBF, 0);
    native_library = argc > 1 && *argv[1] ? argv[1] : NULL;
    AUTO_BYTES message = {0};
    AUTO_OUTCOME outcome = {0};
    long serial;
    for (Request request; receive(&message, &serial, &request);) {
        outcome_clear(&outcome);
        native_run(&request, &outcome);
        reply_encode(&message, serial, &outcome);
        fwrite(message.data, message.size, 1, replies);
        fflush(replies);
    }
    return fclose(replies) != 0;
}
