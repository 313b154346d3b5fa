/* Replays one input with no engine, through a sandboxed replay server (fuzz/protocol/replay.h). Servers start
 * when they are first needed, and a few are kept for later inputs. */
#pragma once

#include "fuzz/protocol/replay.h"
#include "fuzz/triage/testbed.h"

enum { LARGEST_INPUT = 1 << 20 };

/* The build that `address` stands for has UBSan and LSan too. */
typedef enum { SANITIZER_ADDRESS, SANITIZER_MEMORY, SANITIZER_COUNT } Sanitizer;

const char *sanitizer_name(Sanitizer sanitizer);
/* As target_program takes it. */
const char *sanitizer_build(Sanitizer sanitizer);
bool sanitizer_is_built(Sanitizer sanitizer, const TargetInfo *target);

typedef struct {
    Sanitizer sanitizer;
    ReplayRequest request; /* its sizes are filled in */
    bool is_standalone;    /* the subject runs the program by itself, with no server: see standalone.h */
} Method;

typedef struct {
    bool failed;
    GString *log; /* without NULs, and with its frames' names */
    GString *out;
    ReplayReply reply;
} Replay;

/* Safe to call from several threads. */
Replay replay(const Testbed *testbed, Method method, Span input);
void replay_clear(Replay *replay);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Replay, replay_clear)

/* The end of what a process printed, without NULs. */
GString *replay_log_of(Span text);
/* An input as printable text: its operations, if it stands for some. */
char *replay_describe(const Testbed *testbed, Span input);

Span span_of_bytes(GBytes *bytes);
