#include "oracle/child.h"
#include "oracle/subject/feedback.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

double clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

static void close_all(int *fds, int count) {
    for (int i = 0; i < count; i++) {
        if (fds[i] >= 0)
            close(fds[i]);
        fds[i] = -1;
    }
}

static void close_pipes(Child *child) {
    close_all(child->streams, CHILD_STREAMS);
    close_all(child->requests, 2);
}

bool child_start(Child *child, Confinement how, bool is_worker, Problem *problem) {
    int writing[CHILD_STREAMS];
    child->requests[0] = child->requests[1] = -1;
    bool piped =
        pipe2(child->requests, O_CLOEXEC) == 0 && fcntl(child->requests[1], F_SETFL, O_NONBLOCK) == 0;
    for (int i = 0; i < CHILD_STREAMS; i++) {
        int ends[2] = {-1, -1};
        piped = piped && pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
        child->streams[i] = ends[0];
        writing[i] = ends[1];
        bytes_set(&child->received[i], (Span){0});
    }
    how.fds[STDIN_FILENO] = -1;
    how.fds[STDOUT_FILENO] = writing[CHILD_OUT];
    how.fds[STDERR_FILENO] = writing[CHILD_ERR];
    how.fds[WORKER_REQUEST_FD] = child->requests[0];
    how.fds[WORKER_REPLY_FD] = writing[CHILD_REPLIES];
    how.fd_count = 1 + (!is_worker ? STDERR_FILENO : how.fds[FEEDBACK_FD] ? FEEDBACK_FD : WORKER_REPLY_FD);
    bool started = piped ? confined_start(&child->process, &how, problem)
                         : problem_set(problem, "cannot make a pipe (%m): use fewer jobs");
    close_all(writing, CHILD_STREAMS);
    if (!started)
        close_pipes(child);
    return started;
}

bool child_is_started(const Child *child) {
    return child->process.supervisor > 0;
}

/* Returns whether any event came before the deadline. */
static bool await(struct pollfd *events, int count, double deadline) {
    for (;;) {
        double left = deadline - clock_now();
        int ready = poll(events, count, left <= 0 ? 0 : left > 60 ? 60000 : (int)(left * 1000) + 1);
        if (ready > 0 || left <= 0)
            return ready > 0;
    }
}

bool child_send(Child *child, Span data, double deadline) {
    while (data.size > 0) {
        ssize_t sent = write(child->requests[1], data.data, data.size);
        struct pollfd events[] = {{child->process.lifeline, POLLIN}, {child->requests[1], POLLOUT}};
        if (sent > 0)
            data = span_from(data, data.data + sent);
        else if (!await(events, 2, deadline) || events[0].revents)
            return false;
    }
    return true;
}

/* Reads what is there. Returns false once the stream is over its limit. */
static bool drain(Child *child, int stream) {
    Bytes *received = &child->received[stream];
    char buffer[16384];
    while (received->size <= (stream == CHILD_REPLIES ? CHILD_REPLY_LIMIT : CHILD_OUTPUT_LIMIT)) {
        ssize_t size = TEMP_FAILURE_RETRY(read(child->streams[stream], buffer, sizeof buffer));
        if (size > 0)
            bytes_add(received, (Span){buffer, size});
        else if (size == 0)
            close_all(&child->streams[stream], 1);
        if (size < (ssize_t)sizeof buffer)
            return true;
    }
    return false;
}

ChildEvent child_listen(Child *child, double deadline) {
    struct pollfd events[CHILD_STREAMS + 1] = {[CHILD_STREAMS] = {child->process.lifeline, POLLIN}};
    for (int i = 0; i < CHILD_STREAMS; i++)
        events[i] = (struct pollfd){child->streams[i], POLLIN};
    if (!await(events, CHILD_STREAMS + 1, deadline))
        return CHILD_TIMED_OUT;
    /* Read the replies first, then every earlier stream, so that output written before a reply is not missed.
     */
    bool ended = events[CHILD_STREAMS].revents, wanted = ended;
    for (int i = CHILD_STREAMS - 1; i >= 0; i--) {
        wanted |= events[i].revents != 0;
        if (wanted && child->streams[i] >= 0 && !drain(child, i))
            return CHILD_FLOODED;
    }
    return ended ? CHILD_ENDED : CHILD_SPOKE;
}

ChildEvent child_listen_to_end(Child *child, double deadline) {
    ChildEvent event;
    while ((event = child_listen(child, deadline)) == CHILD_SPOKE)
        continue;
    return event;
}

Ending child_stop(Child *child) {
    bool started = child_is_started(child);
    Ending ending = confined_finish(&child->process, 0);
    if (started)
        close_pipes(child);
    return ending;
}

void child_free(Child *child) {
    child_stop(child);
    for (int i = 0; i < CHILD_STREAMS; i++)
        bytes_free(&child->received[i]);
}
