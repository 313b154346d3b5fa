/* One finding on disk: findings/ID/ in a campaign's folder, with finding.json (its record), input, reduced,
 * log and variants/. docs/formats.md has the fields. The record is written last, so a folder that has one is
 * whole. Until then the hidden file findings/.ID.new tells a finding that is being written from one that has
 * lost its record. */
#pragma once

#include "fuzz/triage/replay.h"
#include "reports/fields.h"
#include "reports/report.h"

#define STATUS_OPEN "open"
#define STATUS_FIXED "fixed"
#define STATUS_DISMISSED "dismissed"
#define STATUS_MERGED "merged"
#define STATUS_SPLIT "split"

enum { MOST_VARIANTS = 16 };

typedef json_t Record;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, json_decref)

/* The ID of a finding or a variant with that key. */
char *record_id_for(const char *key);
bool record_id_is_valid(const char *id);

/* `folder` is the campaign's, here and below. NULL if the record is missing or damaged. */
Record *record_load(const char *folder, const char *id);
/* Takes an ID or the start of one from the user, and fails unless that names one finding. */
Record *record_named(const char *folder, const char *id);
/* The finding that this one is merged into, or itself. */
Record *record_load_root(const char *folder, Record *record);
/* All that are whole, by ID. A command that goes by them must also call records_require_whole(). */
json_t *records_load(const char *folder);
/* A placeholder for each finding whose record is damaged, missing or of a newer format. Its status is
 * STATUS_DAMAGED, its "title" says what is wrong, and its "note" names the fix. */
json_t *records_damaged(const char *folder);
/* Names each of those, and fails if there is one. */
void records_require_whole(const char *folder);
/* Whether a later py27fuzz wrote it. record_save() and record_write() fail rather than change such a finding.
 */
bool record_is_newer(const char *folder, const char *id);
void record_save(const char *folder, Record *record);

char *record_path(const char *folder, const Record *record, const char *name);
/* Whether one of the finding's files has the size that the record gives, if it gives one. */
bool record_has_size(const Record *record, const char *name, GBytes *content);
/* Fails if the file cannot be read or has the wrong size, or the finding has no input. */
GBytes *record_read_input(const char *folder, const Record *record, const char *name);
void record_write(const char *folder, const Record *record, const char *name, Span content);

json_int_t record_number(const Record *record, const char *name);
bool record_is(const Record *record, const char *status);
void record_set_text(Record *record, const char *name, const char *text);
void record_add(Record *record, const char *name, json_int_t more);
/* Counts more inputs for a record or one of its variants, in the name of a stint (see store_stint). */
void record_count(json_t *counted, const char *stint, json_int_t more);
/* To the present, in a form that sorts as text. */
void record_set_time(Record *record, const char *name);
/* Sets the status, and notes when: of two folders that are merged, the later decision holds. */
void record_decide(Record *record, const char *status);

/* What the finding's inputs run on. Fails if it has none, or they need a reference or a build that is
 * missing. --subject takes the place of the finding's own subject, unless that is py27. */
Testbed record_testbed(const Record *record);
/* What its reduced input runs on, which for a crash of a subject is a program whatever the target was. */
Testbed record_reduced_testbed(const Record *record, const Testbed *testbed);
Sanitizer record_sanitizer(const Record *record);
