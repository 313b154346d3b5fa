/* A target's corpus in a campaign's folder: corpus/TARGET/SHA1. Both engines draw on it and add to it. */
#pragma once

#include "fuzz/catalog.h"

#include <glib.h>

char *corpus_folder(const char *campaign, const TargetInfo *target);
/* Adds the files that it lacks, unless they are too large for the target. Returns how many those were. */
guint corpus_add(const char *campaign, const TargetInfo *target, const GPtrArray *paths);
/* Adds the seeds and regressions that ship with py27fuzz, and for a target that reads Python, the conformance
 * programs. */
void corpus_seed(const char *campaign, const TargetInfo *target);
/* An input that fails would stop an engine each time it starts. */
void corpus_remove(const char *campaign, const TargetInfo *target, GBytes *input);
guint corpus_size(const char *campaign, const TargetInfo *target);
