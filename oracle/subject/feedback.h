/* The memory that code built with `py27fuzz config` shares with the executor. A worker inherits it as a
 * descriptor. The subject can write anything there, so the executor trusts no count or size in it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define FEEDBACK_MAGIC "py27fuzz edges 1"

enum { FEEDBACK_FD = 5, FEEDBACK_EDGES = 1 << 16, COMPARISONS_KEPT = 512, OPERAND_BYTES = 32 };

/* The operands of comparisons that were not equal. Integers are little-endian. */
typedef struct {
    uint32_t count; /* of entries in use */
    struct {
        uint8_t size, a[OPERAND_BYTES], b[OPERAND_BYTES];
    } entries[COMPARISONS_KEPT];
} ComparisonLog;

typedef struct {
    char magic[sizeof FEEDBACK_MAGIC];
    uint8_t is_instrumented; /* some module has mapped this */
    uint32_t overflow;       /* comparisons since the log filled up */
    _Alignas(64) uint8_t edges[FEEDBACK_EDGES];
    uint8_t logged[1 << 12]; /* how often each comparison, by a hash of its address, is in the log */
    ComparisonLog comparisons;
} SubjectFeedback;
