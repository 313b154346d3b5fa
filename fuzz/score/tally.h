/* Counts in the JSON of a score. */
#pragma once

#include "reports/fields.h"

static inline void tally_add(json_t *tally, const char *name, bool amount) {
    json_object_set_new(tally, name, json_integer((json_int_t)number_at(tally, name) + amount));
}

/* The tally of that name, which is added if there is none. */
static inline json_t *tally_within(json_t *tallies, const char *name) {
    if (!json_object_get(tallies, name))
        json_object_set_new(tallies, name, json_object());
    return json_object_get(tallies, name);
}
