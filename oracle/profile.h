/* What is particular to one kind of interpreter. Each kind is one file in oracle/profiles/. */
#pragma once

#include "oracle/sanitizer_options.h"

#include <stdbool.h>

typedef struct {
    const char *name;          /* as the probe reports it; NULL for the profile of all the others */
    double start_seconds;      /* added to every time limit */
    bool bears_memory_limit;   /* it starts under RLIMIT_DATA, unless it is sanitized */
    bool uses_cpython_library; /* so it needs CPython's native modules, and is held to CPython's tests */
    SanitizerUse sanitizers;
    /* NULL, or the start of the name of a shared library that py27-launcher can run. */
    const char *shared_library;
    /* Lists of glob patterns, each ending with NULL. A pattern with a slash is for the function's file. The
     * first three are functions that say nothing about a crash's cause. */
    const char *const *dispatch_frames, *const *allocation_frames;
    const char *const *helper_frames; /* they work only on objects that their caller must keep alive */
    const char *const
        *borrower_frames; /* exceptions to all three: they look objects up, and must hold them */
} Profile;

extern const Profile py27_profile, cpython_profile, other_profile;

const Profile *profile_named(const char *name);

#define FRAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
