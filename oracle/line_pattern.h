/* What several versions of one line of output have in common. A pattern starts from one version, is widened
 * by each other one, and then tells whether a further line could be a version too.
 *
 * It works on tokens: a word, a number or a path is one, and so is any other byte. */
#pragma once

#include "oracle/bytes.h"

typedef struct {
    Bytes tokens;          /* hashes, of the first version */
    size_t prefix, suffix; /* how many of them start and end every version */
    Bytes common;          /* sorted hashes of the tokens that every version has, in any place */
    bool has_same_tokens;  /* the versions differ only in the order of their tokens */
    bool has_same_items;   /* and only in the order of the items between brackets */
    bool has_same_bytes;   /* the versions differ only in the order of their bytes */
    bool is_well_formed;   /* each has literals and brackets that close, as a repr has */
    uint64_t items, bytes;
} LinePattern;

LinePattern *line_pattern_new(Span line);
LinePattern *line_pattern_copy(const LinePattern *pattern);
void line_pattern_free(LinePattern *pattern);
/* With `only_ends`, nothing is required any more between the common prefix and the common suffix. */
void line_pattern_widen(LinePattern *pattern, Span version, bool only_ends);
bool line_pattern_matches(const LinePattern *pattern, Span line);

/* A hash that is the same for any order of the comma-separated items between each pair of brackets. */
uint64_t line_hash_unordered(Span line);
