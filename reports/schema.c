#include "reports/schema.h"

#define MEMBER(type, object, field) (*(type *)((char *)(object) + (field)->offset))

/* In front of each struct. */
typedef struct {
    const Schema *schema;
    json_t *unknown; /* NULL, or the fields that the table lacks */
    gatomicrefcount references;
} Header;

static Header *header_of(const void *object) {
    return (Header *)object - 1;
}

void set_text(char **field, const char *text) {
    char *copy = g_utf8_make_valid(text ?: "", -1);
    g_free(*field);
    *field = copy;
}

void *schema_map_find(const GPtrArray *map, const char *key) {
    for (guint i = 0; i < map->len; i++) {
        if (g_str_equal(MEMBER(char *, map->pdata[i], header_of(map->pdata[i])->schema->fields), key))
            return map->pdata[i];
    }
    return NULL;
}

static void *add_to_map(const Schema *item, GPtrArray *map, const char *key, const json_t *value) {
    void *object = schema_read(item, value);
    set_text(&MEMBER(char *, object, item->fields), key);
    g_ptr_array_add(map, object);
    return object;
}

void *schema_map_ensure(const Schema *item, GPtrArray *map, const char *key) {
    return schema_map_find(map, key) ?: add_to_map(item, map, key, NULL);
}

static GPtrArray *read_items(const Field *field, const json_t *value) {
    GPtrArray *items = g_ptr_array_new_with_free_func(field->item ? schema_unref : g_free);
    size_t index;
    const char *key;
    const json_t *item;
    if (field->type == FIELD_MAP) {
        json_object_foreach((json_t *)value, key, item) {
            add_to_map(field->item, items, key, item);
        }
        return items;
    }
    json_array_foreach(value, index, item) {
        g_ptr_array_add(items, field->item ? schema_read(field->item, item)
                                           : g_strdup(json_string_value(item) ?: ""));
    }
    return items;
}

static int read_choice(const Field *field, const json_t *value) {
    for (int i = 0; field->choices[i]; i++) {
        if (g_strcmp0(field->choices[i], json_string_value(value)) == 0)
            return i;
    }
    return 0;
}

static void read_field(const Field *field, void *object, const json_t *value) {
    switch (field->type) {
    case FIELD_TEXT:
        MEMBER(char *, object, field) = g_strdup(json_string_value(value) ?: "");
        break;
    case FIELD_INTEGER:
        MEMBER(json_int_t, object, field) = json_integer_value(value);
        break;
    case FIELD_SIZE:
        MEMBER(json_int_t, object, field) = value ? json_integer_value(value) : -1;
        break;
    case FIELD_REAL:
        MEMBER(double, object, field) = json_number_value(value);
        break;
    case FIELD_FLAG:
        MEMBER(bool, object, field) = json_is_true(value);
        break;
    case FIELD_CHOICE:
        MEMBER(int, object, field) = read_choice(field, value);
        break;
    case FIELD_PRESENCE:
        MEMBER(bool, object, field) |= value != NULL;
        break;
    case FIELD_OBJECT:
        MEMBER(void *, object, field) = json_is_object(value) ? schema_read(field->item, value) : NULL;
        break;
    default:
        MEMBER(GPtrArray *, object, field) = read_items(field, value);
    }
}

void *schema_read(const Schema *schema, const json_t *json) {
    Header *header = g_malloc0(sizeof *header + schema->size);
    void *object = header + 1;
    header->schema = schema;
    g_atomic_ref_count_init(&header->references);
    json_t *unknown = json_is_object(json) ? json_copy((json_t *)json) : NULL;
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
        read_field(field, object, field->name ? json_object_get(json, field->name) : json);
        json_object_del(unknown, field->name);
    }
    if (json_object_size(unknown))
        header_of(object)->unknown = unknown;
    else
        json_decref(unknown);
    return object;
}

static json_t *write_items(const Field *field, const GPtrArray *items) {
    json_t *value = field->type == FIELD_MAP ? json_object() : json_array();
    for (guint i = 0; i < items->len; i++) {
        void *item = items->pdata[i];
        json_t *written = field->item ? schema_write(item) : json_string(item);
        if (field->type == FIELD_MAP)
            json_object_set_new(value, MEMBER(char *, item, field->item->fields), written);
        else
            json_array_append_new(value, written);
    }
    return value;
}

/* NULL for a size or an object that is empty. */
static json_t *value_of(const Field *field, const void *object) {
    switch (field->type) {
    case FIELD_TEXT:
        return json_string(MEMBER(char *, object, field));
    case FIELD_INTEGER:
        return json_integer(MEMBER(json_int_t, object, field));
    case FIELD_SIZE:
        return MEMBER(json_int_t, object, field) < 0 ? NULL : json_integer(MEMBER(json_int_t, object, field));
    case FIELD_REAL:
        return json_real(MEMBER(double, object, field));
    case FIELD_FLAG:
        return json_boolean(MEMBER(bool, object, field));
    case FIELD_CHOICE:
        return json_string(field->choices[MEMBER(int, object, field)]);
    case FIELD_PRESENCE:
        return MEMBER(bool, object, field) ? json_null() : NULL;
    case FIELD_OBJECT:
        return MEMBER(void *, object, field) ? schema_write(MEMBER(void *, object, field)) : NULL;
    default:
        return write_items(field, MEMBER(GPtrArray *, object, field));
    }
}

static bool is_empty(const json_t *value) {
    return !value || (json_is_string(value) && !json_string_length(value)) ||
           (json_is_array(value) && !json_array_size(value)) ||
           (json_is_object(value) && !json_object_size(value));
}

static void write_field(const Field *field, const void *object, json_t *json) {
    json_auto_t *value = value_of(field, object);
    if (field->empty == EMPTY_AS_IS || !is_empty(value))
        json_object_set(json, field->name, value);
    else if (field->empty == EMPTY_AS_NULL)
        json_object_set_new(json, field->name, json_null());
}

void schema_write_some(const void *object, const char *const *names, json_t *into) {
    const Schema *schema = header_of(object)->schema;
    for (size_t i = 0; i < schema->count; i++) {
        if (g_strv_contains(names, schema->fields[i].name))
            write_field(&schema->fields[i], object, into);
    }
}

json_t *schema_write(const void *object) {
    const Schema *schema = header_of(object)->schema;
    const Field *last = &schema->fields[schema->count - 1];
    if (!last->name)
        return value_of(last, object);
    json_t *json = json_object();
    for (const Field *field = schema->fields; field <= last; field++) {
        if (field->name && !json_object_get(json, field->name))
            write_field(field, object, json);
    }
    json_object_update_missing(json, header_of(object)->unknown);
    return json;
}

static void clear_field(const Field *field, void *object) {
    if (field->type == FIELD_TEXT)
        g_free(MEMBER(char *, object, field));
    else if (field->type == FIELD_OBJECT)
        schema_unref(MEMBER(void *, object, field));
    else if (field->type == FIELD_TEXTS || field->type == FIELD_LIST || field->type == FIELD_MAP)
        g_ptr_array_unref(MEMBER(GPtrArray *, object, field));
}

void schema_copy_group(void *to, const void *from, int group) {
    const Schema *schema = header_of(to)->schema;
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
        if (field->group != group)
            continue;
        json_auto_t *value = value_of(field, from);
        clear_field(field, to);
        read_field(field, to, value);
    }
    if (group == 0 && header_of(from)->unknown) {
        header_of(to)->unknown = header_of(to)->unknown ?: json_object();
        json_object_update(header_of(to)->unknown, header_of(from)->unknown);
    }
}

void *schema_ref(const void *object) {
    g_atomic_ref_count_inc(&header_of(object)->references);
    return (void *)object;
}

void schema_unref(void *object) {
    if (!object || !g_atomic_ref_count_dec(&header_of(object)->references))
        return;
    const Schema *schema = header_of(object)->schema;
    for (size_t i = 0; i < schema->count; i++)
        clear_field(&schema->fields[i], object);
    json_decref(header_of(object)->unknown);
    g_free(header_of(object));
}
