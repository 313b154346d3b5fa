/* A sandboxed process whose output is gathered through pipes, up to a limit and until a deadline. A worker
 * also reads requests from descriptor 3 and writes replies to descriptor 4. */
#pragma once

#include "oracle/bytes.h"
#include "oracle/confine.h"

enum { CHILD_OUT, CHILD_ERR, CHILD_REPLIES, CHILD_STREAMS };
enum { WORKER_REQUEST_FD = 3, WORKER_REPLY_FD = 4 };
enum { CHILD_OUTPUT_LIMIT = 16 << 20, CHILD_REPLY_LIMIT = 256 << 20 };

typedef struct {
    Confined process;
    int streams[CHILD_STREAMS];
    int requests[2]; /* the reading end stays open here too, so that writing never raises SIGPIPE */
    Bytes received[CHILD_STREAMS];
} Child;

typedef enum { CHILD_SPOKE, CHILD_ENDED, CHILD_TIMED_OUT, CHILD_FLOODED } ChildEvent;

/* Seconds on the clock that deadlines refer to. */
double clock_now(void);

/* `child` is zero or stopped. Of the descriptors in `how`, only a worker's FEEDBACK_FD is used. */
bool child_start(Child *child, Confinement how, bool is_worker, Problem *problem);
bool child_is_started(const Child *child);
/* Fails if the child ends, or the deadline passes, before it has taken all. */
bool child_send(Child *child, Span data, double deadline);
/* Waits for more to arrive. Whatever the child wrote before a reply is received no later than the reply. */
ChildEvent child_listen(Child *child, double deadline);
/* Listens until the child ends, floods or runs out of time. */
ChildEvent child_listen_to_end(Child *child, double deadline);
/* Ends the child, if it has not ended. What was received stays until the next start, or child_free. */
Ending child_stop(Child *child);
void child_free(Child *child);
#define AUTO_CHILD __attribute__((cleanup(child_free))) Child
