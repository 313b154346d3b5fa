/* The sanitizers' options, for each way in which something is run. */
#pragma once

typedef enum {
    SANITIZE_PY27,    /* py27 as a process of its own */
    SANITIZE_SUBJECT, /* any other interpreter */
    SANITIZE_LIBFUZZER,
    SANITIZE_FORKING, /* libFuzzer, for a target whose children fail often */
    SANITIZE_AFL,
    SANITIZE_REPLAY,            /* triage names the frames later, and only for some logs */
    SANITIZE_REPLAY_SYMBOLIZED, /* the sanitizer names them */
    SANITIZE_DEBUGGER,
} SanitizerUse;

enum { SANITIZER_VARIABLES = 3 };

/* SANITIZER_VARIABLES settings of the form "ASAN_OPTIONS=...", that one first, then NULL. */
const char *const *sanitizer_options(SanitizerUse use);
