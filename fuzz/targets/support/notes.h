/* What one time slice of a target tells the later ones of the same run. Outside a campaign there are no
 * notes. */
#pragma once

#include "oracle/bytes.h"

typedef enum {
    NOTE_SIGNATURE = 'c', /* of a failure that has been saved for triage */
    NOTE_EXPLORER = 'e',  /* what the explorer has learnt */
} NoteKind;

void notes_add(NoteKind kind, Span content);
/* Adds the contents of all the notes of that kind, oldest first. */
void notes_read(NoteKind kind, Bytes *contents);
