/* Reads a field of a JSON object that came from a file, where it may be missing or of the wrong type. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

static inline double number_at(const json_t *object, const char *name) {
    return json_number_value(json_object_get(object, name));
}

static inline const char *text_at(const json_t *object, const char *name) {
    return json_string_value(json_object_get(object, name)) ?: "";
}

static inline bool flag_at(const json_t *object, const char *name) {
    return json_is_true(json_object_get(object, name));
}
