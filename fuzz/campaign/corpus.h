/* A corpus: a folder of inputs, each named by its SHA-1. A campaign has one for each target, in
 * corpus/TARGET, which all its engines draw on and add to. */
#pragma once

#include "fuzz/protocol/catalog.h"

#include <glib.h>

/* A corpus takes no more inputs than this. */
enum { CORPUS_LIMIT = 30000 };
/* From this size on, it takes only what pruning would keep: a new hit count is not enough. */
enum { CORPUS_COUNTS_LIMIT = CORPUS_LIMIT / 3 };

char *corpus_folder(const char *campaign, const TargetInfo *target);
char *corpus_name(GBytes *input);
/* NULL if the file is not usable: empty, too large for the target, or unreadable. */
GBytes *corpus_read(const char *path, const TargetInfo *target);
/* Fails if none of the files is usable, and says so if only some are. */
void corpus_require_usable(const GPtrArray *paths, const TargetInfo *target);
/* Adds the usable files that it lacks. Returns how many inputs it then has. */
guint corpus_add(const char *corpus, const TargetInfo *target, const GPtrArray *paths);
/* The same for files that are not needed afterwards, which it may move. */
guint corpus_take(const char *corpus, const TargetInfo *target, const GPtrArray *paths);
/* As corpus_add(), and notes them as seeds, which pruning leaves alone. */
guint corpus_add_seeds(const char *corpus, const TargetInfo *target, const GPtrArray *paths);
/* If the corpus has no list of its seeds, nothing tells which inputs were the user's, so all are noted as
 * seeds. */
void corpus_adopt(const char *corpus);
/* The set of their names. */
GHashTable *corpus_seed_names(const char *corpus);
/* The path of a hidden file beside the corpus. */
char *corpus_side_file(const char *corpus, const char *suffix);
/* Adds the seeds and regressions that ship with py27fuzz, and for a target that reads Python, the conformance
 * programs. Returns as corpus_add() does. */
guint corpus_seed(const char *corpus, const TargetInfo *target);
/* An input that fails would stop an engine each time it starts. Returns whether it was there. */
gboolean corpus_remove(const char *corpus, GBytes *input);
/* Copies at most `count` inputs, chosen at random with a bias to small ones, and returns how many. With none
 * to copy, it writes a trivial one. */
guint corpus_sample(const char *corpus, const char *destination, guint count);
