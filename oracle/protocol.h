/* What passes between the oracle and a worker. A message is a line of numbers, then the bytes whose sizes end
 * it.
 *
 *     request:  SERIAL ACTION STEPS MEMORY OUTPUT PERTURBED VARIANT CUT SOURCE
 *     reply:    SERIAL HEALTH END STATUS FLAGS EVENTS NOTE SYNTAX CODE OUT ERR
 *
 * The serial number shows a reply to be the worker's, and not something that a program wrote. A fork server
 * reports a crash with serial number 0. What arrives on
 * the worker's own standard streams is added to OUT and ERR. */
#pragma once

#include "oracle/outcome.h"

typedef enum {
    WORKER_SOUND = 0,
    WORKER_EXPOSED = 1, /* the run loaded a module that can reach the host, perhaps only for another module */
    WORKER_TAINTED = 2, /* it left something that the worker cannot undo */
} WorkerHealth;

typedef enum { MESSAGE_PARTIAL, MESSAGE_WHOLE, MESSAGE_GARBLED } MessageState;

void request_encode(Bytes *message, long serial, const Request *request);
/* The request's source points into `message`. */
MessageState request_decode(Span message, long *serial, Request *request);

void reply_encode(Bytes *message, long serial, const Outcome *outcome);
MessageState reply_decode(Span message, long serial, WorkerHealth *health, Outcome *outcome);
