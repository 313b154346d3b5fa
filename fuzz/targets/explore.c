/* A systematic search for the faults that real interpreters ship: objects that die or change during a
 * callback, recursion without a bound, sizes that overflow, half-made objects, and leaks on error paths.
 *
 * The explorer finds operations by introspection and writes a scenario for each. An input is such a scenario,
 * which stands for many trials, or a plain program, which is compared with the reference if it has the line
 * "# compare". A trial that fails is saved as a plain program. */
#include "fuzz/targets/explore/explorer.h"
#include "fuzz/targets/explore/trials.h"
#include "fuzz/targets/target.h"

FUZZ_TARGET("explore", trials_run, .mutate = explorer_next_scenario);
