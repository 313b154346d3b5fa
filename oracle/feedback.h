/* The executor's side of oracle/subject/feedback.h. */
#pragma once

#include "oracle/bytes.h"
#include "oracle/subject/feedback.h"

typedef struct {
    int fd; /* for Executor.feedback_fd */
    SubjectFeedback *shared;
} Feedback;

bool feedback_open(Feedback *feedback, Problem *problem);
void feedback_close(Feedback *feedback);
/* Before each run. */
void feedback_clear(Feedback *feedback);
/* Puts the last run's edges into an engine's counters. */
void feedback_copy_edges(const Feedback *feedback, uint8_t *counters, size_t count);
