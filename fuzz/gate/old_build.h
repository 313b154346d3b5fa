/* The base of a check of the user's own interpreter: its old build, which is given each input that the new
 * build fails on. */
#pragma once

#include "fuzz/gate/gate.h"

#define EXCUSE_OLD_BUILD "old: the base subject has it too"
/* A finding with this excuse leaves the check with no verdict. */
#define EXCUSE_OLD_BUILD_UNCHECKED "the base subject could not be checked on it"

typedef struct OldBuild OldBuild;
OldBuild *old_build_new(void);

/* Triages an input that the new build failed on, as gate_file_input() does. Little time goes into reducing
 * one that the old build fails on in the same way. Safe to call from several threads. */
Finding *old_build_file_input(Gate *gate, const TargetInfo *target, GBytes *input, const GString *log);
/* One of the two excuses, or NULL if only the new build has the finding. */
const char *old_build_excuse(Gate *gate, const Finding *finding);
/* A new fault may have the signature of an old one. This looks among the inputs that were filed under old
 * findings for one that only the new build fails on, and files it in that finding's place. Returns whether
 * there was one. */
bool old_build_unmask(Gate *gate);
