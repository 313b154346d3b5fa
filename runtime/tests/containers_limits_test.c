/* The containers and their modules under failing allocations and budgets. The reset finds any leak. */
#include "runtime/core/ledger.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/memory.h"
#include "runtime/tests/unit.h"
#include "runtime/vm/interpreter.h"

#include <string.h>

static void ignore_output(void *context, int stream, const char *bytes, size_t size) {
}

static int run(const char *source) {
    return PyInterpreter_RunSource(source, (Py_ssize_t)strlen(source), "<test>");
}

static void restart(PyLimits limits) {
    PyCore_Reset();
    PyCore_BeginRun(&limits);
    assert_int_equal(PyInterpreter_Open(&(PyConfig){.sink = ignore_output}), 0);
    assert_int_equal(run("from itertools import *; from _collections import *; from _functools import *\n"
                         "from _heapq import *; from _bisect import *; from array import *; import operator"),
                     0);
}

static const char *const uses[] = {
    "d = dict(zip('abcdefgh', count(300)), z=[]); d.update(d.copy()); d.popitem(); d.setdefault(1.5)\n"
    "`d, d.items(), d.viewitems(), dict.fromkeys(d), list(d.iteritems()), d.viewkeys() & 'ab', cmp(d, "
    "d.copy())`",
    "s = set(range(9)); s ^= {1, 20}; s &= s | {3}; s -= {2}; s.discard({1})\n"
    "`s.difference([4], 'a'), frozenset(s).symmetric_difference('abcdefg'), s.issubset([]), s.__reduce__()`",
    "a = range(20) * 4; a.sort(key=float); a[2:40] = 'ab'; del a[::2]; a[::2] = a[::2]; a += iter(a[:]); a "
    "*= 2\n"
    "del a[3:]; a.insert(0, a); `a, list(enumerate(reversed(xrange(300, 303)), 2 ** 63 - 2)), "
    "slice(1).indices(999)`",
    "[map(list, x) for x in tee(izip_longest(chain('a', [1]), islice(cycle('ab'), 60)))]",
    "[list(g) for k, g in groupby(imap(max, compress('aab', repeat(1)), 'abc'))]; `count(1.5), repeat(1)`",
    "list(product('ab', repeat=2)), list(permutations('abc')), list(starmap(max, combinations('abc', 2)))",
    "d = deque(range(70), 99); d += d; [d.pop() for _ in range(95)]; `d, d.__copy__() == d, d.__reduce__()`",
    "d = defaultdict(list); d[1].append(partial(dict, a=1)(b=2)); `d.copy(), d.__reduce__()[:2]`",
    "operator.attrgetter('real.imag', 'real')(1j), operator.methodcaller('sort', key=abs)([1, 2])",
    "h = nlargest(3, 'heaps'); heapify(h); heappush(h, 'x'); heappop(h); insort(h, 'k')",
    "a = array('d', range(40)); a += a; a *= 2; del a[::2]; a[1:] = a[:2]; a.fromlist([1]); `a, a + a == a`",
};

PY_TEST(containers_survive_each_failed_allocation) {
    for (int i = 0; i < Py_COUNT(uses); i++) {
        for (long nth = 1, done = false; !done; nth++) {
            restart((PyLimits){0});
            PyMem_FailAt(nth, false);
            int status = run(uses[i]);
            done = PyMem_AllocationCount() < nth;
            PyMem_FailAt(0, false);
            assert_true(!done || status == 0);
            PyLedger_CheckObjects();
        }
    }
}

PY_TEST(container_loops_that_allocate_nothing_run_out_of_steps) {
    static const char *const loops[] = {
        "next(ifilter(None, repeat(0)))",
        "next(islice(repeat(0), 10 ** 18, None))",
        "next(chain.from_iterable(repeat(())))",
        "next(compress(repeat(0), repeat(0)))",
        "list(groupby(repeat(0)))",
        "deque(repeat(0), 0)",
        "set(repeat(0))",
        "dict(repeat('ab'))",
        "nsmallest(1, repeat(0))",
        "set(n * (2 ** 64 - 1) for n in xrange(2000))",
        "a = [0] * 10 ** 5\nfor _ in xrange(999): a.insert(0, 0)",
        "a = [0] * 10 ** 5\nfor _ in xrange(999): a.reverse()",
        "a = array('d', '0' * 10 ** 6)\nfor _ in xrange(999): a.pop(0)",
        "d = dict.fromkeys(xrange(9999)); map(d.pop, range(9998))\nfor _ in xrange(999): d.keys()",
    };
    for (int i = 0; i < Py_COUNT(loops); i++) {
        restart((PyLimits){.steps = 200000});
        run(loops[i]);
        assert_int_equal(py_budget.stop, PY_STOP_STEPS);
    }
}
