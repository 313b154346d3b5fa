/* One finding on disk: findings/ID/ in a campaign's folder, with finding.json (its record), input, reduced,
 * log and variants/. docs/formats.md has the fields. The record is written last, so a folder that has one is
 * whole. Until then the hidden file findings/.ID.new tells a finding that is being written from one that has
 * lost its record. */
#pragma once

#include "fuzz/triage/replay.h"
#include "reports/fields.h"
#include "reports/report.h"

enum { MOST_VARIANTS = 16 };

/* The ID of a finding or a variant with that key. */
char *record_id_for(const char *key);
bool record_id_is_valid(const char *id);

/* `folder` is the campaign's, here and below. NULL if the record is missing or damaged. */
Finding *record_load(const char *folder, const char *id);
/* Takes an ID or the start of one from the user, and fails unless that names one finding. */
Finding *record_named(const char *folder, const char *id);
/* The finding that this one is merged into, or itself. */
Finding *record_load_root(const char *folder, Finding *record);
/* All that are whole, by ID. A command that goes by them must also call records_require_whole(). */
GPtrArray *records_load(const char *folder);
/* A placeholder for each finding whose record is damaged, missing or of a newer format. Its status is
 * STATUS_DAMAGED, its title says what is wrong, and its note names the fix. */
GPtrArray *records_damaged(const char *folder);
/* Names each of those, and fails if there is one. */
void records_require_whole(const char *folder);
/* Whether a later py27fuzz wrote it. record_save() and record_write() fail rather than change such a finding.
 */
bool record_is_newer(const char *folder, const char *id);
void record_save(const char *folder, Finding *record);

char *record_path(const char *folder, const Finding *record, const char *name);
/* Whether one of the finding's files has the size that the record gives, if it gives one. */
bool record_has_size(const Finding *record, const char *name, GBytes *content);
/* Fails if the file cannot be read or has the wrong size, or the finding has no input. */
GBytes *record_read_input(const char *folder, const Finding *record, const char *name);
void record_write(const char *folder, const Finding *record, const char *name, Span content);

/* What the finding's inputs run on. Fails if it has none, or they need a reference or a build that is
 * missing. --subject takes the place of the finding's own subject, unless that is py27. */
Testbed record_testbed(const Finding *record);
/* What its reduced input runs on, which for a crash of a subject is a program whatever the target was. */
Testbed record_reduced_testbed(const Finding *record, const Testbed *testbed);
Sanitizer record_sanitizer(const Finding *record);
