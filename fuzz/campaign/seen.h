/* The coverage that an instance has seen (see fuzz/protocol/coverage_map.h), kept in seen/TARGET-ENGINE. It
 * holds for one build of the target only, so after a rebuild the instance starts from none. The tasks of a
 * cluster share the file. If two write it at once, what one has added is lost for a while, which costs only a
 * few needless inputs. */
#pragma once

#include "fuzz/campaign/instance.h"

/* How many places are set. */
guint seen_count(const guint8 *seen);
/* Sets the instance's `seen` and `edges`: from the folder if `resume`, and otherwise to nothing. */
void seen_load(const char *campaign, Instance *instance, gboolean resume);
/* Adds what the file holds to the instance's `seen`. Returns whether it is of this build. */
gboolean seen_refresh(const char *campaign, Instance *instance);
/* Adds to the instance's `seen`, and saves it if that is news. */
void seen_add(const char *campaign, Instance *instance, const guint8 *more);
