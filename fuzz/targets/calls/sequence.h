/* The models that lists and strs share. Each is for a call whose first operand is the sequence. */
#pragma once

#include "fuzz/targets/calls/calls.h"

/* The place that an index names, where a negative one counts from the end. -1 if there is none. */
int sequence_place(const Contents *sequence, long index);
/* The same for a bound, which is clipped to the sequence. */
int sequence_bound(const Contents *sequence, long index);

typedef struct {
    int places[CONTENTS_CAPACITY];
    int count;
    int start;
    long step; /* 0 is an error, and selects nothing */
} Selection;

/* The places that a slice object selects. The result lasts until the next call. */
const Selection *sequence_select(const Contents *sequence, const Contents *slice);

void model_length(Model *model);
void model_get_item(Model *model);
void model_get_slice(Model *model);
void model_concatenate(Model *model);
void model_repeat(Model *model);
