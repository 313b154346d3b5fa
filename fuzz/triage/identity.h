/* Finds the stored finding that a signature belongs to, although the rules of grouping may have changed since
 * it was filed. An ID is a hash of the key of that time. The finding's own log, read by the present rules,
 * gives the key that its inputs have now. So it keeps its ID and its decision. */
#pragma once

#include "fuzz/triage/records.h"
#include "fuzz/triage/signature.h"

/* Whether the finding's inputs now have that key. */
bool identity_has_key(const char *folder, const Finding *finding, const char *key);
/* NULL if no finding of that subject has the signature's key. Of several, it is the one that holds this
 * input, or else the one with this variant, or else one that is split, or else the first. Safe to call from
 * several threads. */
Finding *identity_find(const char *folder, const char *subject, const Signature *signature, Span input);
