#include "runtime/core/lifecycle.h"
#include "runtime/core/threads.h"
#include "runtime/tests/unit.h"
#include "runtime/vm/interpreter.h"

#include <stdio.h>
#include <string.h>

enum { SEEDS = 40, LONGEST_OUTPUT = 256 };

static const char together[] = "import thread\n"
                               "def together(function):\n"
                               "  def run(name, done):\n"
                               "    function(name)\n"
                               "    done.release()\n"
                               "  locks = [thread.allocate_lock() for name in 'abc']\n"
                               "  for name, done in zip('abc', locks):\n"
                               "    done.acquire()\n"
                               "    thread.start_new_thread(run, (name, done))\n"
                               "  for done in locks: done.acquire()\n";

typedef struct {
    char output[LONGEST_OUTPUT];
    PyStop stop;
} Run;

static void capture(void *run, int stream, const char *bytes, size_t size) {
    char *output = ((Run *)run)->output;
    snprintf(output + strlen(output), LONGEST_OUTPUT - strlen(output), "%.*s", (int)size, bytes);
}

/* The reset fails the test if a thread has left anything behind. */
static Run run_with_seed(const char *text, unsigned seed, long steps) {
    Run run = {0};
    char source[1024];
    snprintf(source, sizeof source, "%s%s", together, text);
    PyCore_Reset();
    py_schedule_seed = seed;
    PyCore_BeginRun(&(PyLimits){.steps = steps});
    if (PyInterpreter_Open(&(PyConfig){.sink = capture, .sink_context = &run}) == 0)
        PyInterpreter_RunSource(source, (Py_ssize_t)strlen(source), "<test>");
    PyInterpreter_Close();
    run.stop = py_budget.stop;
    PyCore_Reset();
    py_schedule_seed = 0;
    PyCore_BeginRun(&(PyLimits){0});
    return run;
}

PY_TEST(threads_seed_chooses_the_interleaving) {
    static const char program[] = "order = []\n"
                                  "together(lambda name: [order.append(name) for step in range(20)])\n"
                                  "print ''.join(order)";
    Run previous = {0};
    int changes = 0;
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        Run first = run_with_seed(program, seed, 1000000), second = run_with_seed(program, seed, 1000000);
        assert_int_equal(strlen(first.output), 61);
        assert_string_equal(first.output, second.output);
        changes += strcmp(first.output, previous.output) != 0;
        previous = first;
    }
    assert_true(changes > SEEDS / 2);
}

PY_TEST(threads_lose_updates_only_without_a_lock) {
    static const char program[] = "guard, totals = thread.allocate_lock(), [0, 0]\n"
                                  "def add(name):\n"
                                  "  for step in range(10):\n"
                                  "    with guard: totals[0] += 1\n"
                                  "    totals[1] += 1\n"
                                  "together(add)\n"
                                  "print totals";
    int races = 0;
    for (unsigned seed = 1; seed < SEEDS; seed++) {
        Run run = run_with_seed(program, seed, 1000000);
        assert_memory_equal(run.output, "[30, ", 5);
        races += strcmp(run.output, "[30, 30]\n") != 0;
    }
    assert_true(races > 0);
}

PY_TEST(threads_deadlock_stops_a_run_with_no_host) {
    static const char *const programs[] = {
        "lock = thread.allocate_lock()\nlock.acquire()\nlock.acquire()",
        "lock = thread.allocate_lock()\ntogether(lambda name: lock.acquire())",
        "together(lambda name: thread.exit())",
    };
    for (unsigned seed = 0; seed < SEEDS; seed++)
        assert_int_equal(run_with_seed(programs[seed % Py_COUNT(programs)], seed, 1000000).stop,
                         PY_STOP_DEADLOCK);
}

PY_TEST(threads_unwind_wherever_the_budget_ends) {
    static const char program[] = "own, guard = thread._local(), thread.allocate_lock()\n"
                                  "def spin(name):\n"
                                  "  while True:\n"
                                  "    with guard: own.items = [own, repr([name])]\n"
                                  "together(spin)";
    for (unsigned seed = 0; seed < SEEDS; seed++)
        assert_int_equal(run_with_seed(program, seed, 5000 + 997L * seed).stop, PY_STOP_STEPS);
}
