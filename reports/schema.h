/* Reads and writes a C struct as a JSON object, by one table of its fields.
 *
 * What is read is not trusted: a field that is missing or of the wrong type is empty. Fields that the table
 * lacks are kept and written again, since a later version may have added them. A struct is made only by
 * schema_read(), and counts its references. A text or a list is owned by its struct, and is never NULL. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

typedef enum {
    FIELD_TEXT,     /* char *, valid UTF-8 */
    FIELD_TEXTS,    /* GPtrArray * of char * */
    FIELD_INTEGER,  /* json_int_t */
    FIELD_SIZE,     /* json_int_t, and -1 when it is empty */
    FIELD_REAL,     /* double */
    FIELD_FLAG,     /* bool */
    FIELD_CHOICE,   /* an enum that indexes `choices`; 0 for any other text */
    FIELD_PRESENCE, /* bool: whether a field of an earlier row is there, if only as null */
    FIELD_OBJECT,   /* a pointer to a struct of the schema `item`, or NULL */
    FIELD_LIST,     /* GPtrArray * of such structs */
    FIELD_MAP,      /* the same, as a JSON object: the item's first field is its key */
} FieldType;

/* How a field is written when it is empty. */
typedef enum { EMPTY_AS_IS, EMPTY_AS_NULL, EMPTY_LEFT_OUT } FieldEmpty;

typedef struct Schema Schema;

typedef struct {
    const char *name; /* NULL for the key of a map's item, and for its value if that is no object */
    size_t offset;
    FieldType type;
    FieldEmpty empty;
    int group; /* for schema_copy_group() */
    const Schema *item;
    const char *const *choices; /* ends with NULL */
} Field;

struct Schema {
    size_t size;
    const Field *fields;
    size_t count;
};
#define SCHEMA_OF(type, fields)                                                                              \
    { sizeof(type), fields, G_N_ELEMENTS(fields) }

/* A new struct, with one reference. With NULL, all its fields are empty. */
void *schema_read(const Schema *schema, const json_t *json);
json_t *schema_write(const void *object);
/* Adds the named fields alone to a JSON object. The names end with NULL. */
void schema_write_some(const void *object, const char *const *names, json_t *into);
void *schema_ref(const void *object);
void schema_unref(void *object);
/* Copies the fields of one group. Those that the table lacks count as group 0. */
void schema_copy_group(void *to, const void *from, int group);

/* Replaces a text field by a copy of any bytes. NULL stands for "". */
void set_text(char **field, const char *text);
/* The item of a map or a list whose first field is that text, or NULL. */
void *schema_map_find(const GPtrArray *map, const char *key);
/* The same, but an item that is missing is added, empty. */
void *schema_map_ensure(const Schema *item, GPtrArray *map, const char *key);
