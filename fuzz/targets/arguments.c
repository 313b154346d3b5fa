/* Calls, operators and statements get each of some 70 awkward values in turn as one operand.
 * fuzz/protocol/awkward.h has the shape of the programs. py27 is checked for crashes and leaks, and another
 * interpreter is also compared with the reference.
 *
 * A program makes about 1,000 calls, so many programs meet a difference that is known already, or an address.
 * An engine therefore compares the two outputs call by call. Each call that differs in a new way goes to the
 * oracle as a program of its own, and that is what triage gets. */
#include "fuzz/targets/arguments/screen.h"
#include "fuzz/targets/modes.h"
#include "fuzz/targets/target.h"

static void run(Span input) {
    if (!target_subject())
        target_run_alone(ACTION_RUN, input);
    else if (!target_has_engine || !screen_program(input))
        target_judge(PHASE_RUN, input);
}

FUZZ_TARGET("arguments", run, .modes = PY_HOSTILE_COLLECT | PY_HOSTILE_POOLS_OFF);
