#include "fuzz/targets/calls/sequence.h"

#include "runtime/core/errors.h"

int sequence_place(const Contents *sequence, long index) {
    long place = index < 0 ? index + sequence->count : index;
    return place >= 0 && place < sequence->count ? (int)place : -1;
}

static int clip(long index, int length, int least, int most) {
    long place = index < 0 ? index + length : index;
    return (int)Py_MIN(Py_MAX(place, least), most);
}

int sequence_bound(const Contents *sequence, long index) {
    return clip(index, sequence->count, 0, sequence->count);
}

const Selection *sequence_select(const Contents *sequence, const Contents *slice) {
    static Selection selection;
    Item start = slice->entries[0].key, stop = slice->entries[1].key, step = slice->entries[2].key;
    long stride = selection.step = step.family == FAMILY_NONE ? 1 : step.number;
    int length = sequence->count, least = stride < 0 ? -1 : 0, most = length + least;
    int from = start.family != FAMILY_NONE ? clip(start.number, length, least, most)
               : stride < 0                ? most
                                           : least;
    int to = stop.family != FAMILY_NONE ? clip(stop.number, length, least, most) : stride < 0 ? least : most;
    selection.start = from;
    selection.count = 0;
    for (__int128 at = from; stride && (stride < 0 ? at > to : at < to); at += stride)
        selection.places[selection.count++] = (int)at;
    return &selection;
}

void model_length(Model *model) {
    model->answer = entry_of_int(SELF->count);
}

void model_get_item(Model *model) {
    int place = sequence_place(SELF, NUMBER(1));
    if (place < 0)
        model->error = PyExc_IndexError;
    else
        model->answer = SELF->entries[place];
}

void model_get_slice(Model *model) {
    const Selection *selection = sequence_select(SELF, OTHER);
    model->error = selection->step ? NULL : PyExc_ValueError;
    for (int i = 0; i < selection->count; i++)
        contents_add(&model->parts, SELF->entries[selection->places[i]]);
}

void model_concatenate(Model *model) {
    contents_add_all(&model->parts, SELF);
    contents_add_all(&model->parts, OTHER);
}

void model_repeat(Model *model) {
    for (long i = 0; i < NUMBER(1) && SELF->count && !model->parts.overflowed; i++)
        contents_add_all(&model->parts, SELF);
}
