"""Calls every attribute of the objects in subjects.py with values from a pool, on two interpreters.

    py27 main.py tell MOST SEED [GROUP...] | python2.7 main.py judge

py27 chooses the calls and tells what came of them; the reference makes the same calls and compares. MOST limits
the calls of one method with two or more arguments to a sample of that size, and 0 asks for all. A difference is
excused only by a mark that py27 set during that very call, which is how the oracle would excuse it.

SWEEP_TRACE in the environment names each call before it is made, and SWEEP_EXCUSED shows what is excused.
"""
import collections
import marshal
import os
import re
import sys

import calls
import plan
import subjects

ADDRESS = re.compile(r'0x[0-9a-f]{6,}')
MARK_ADDRESS, MARK_UNSUPPORTED, MARK_INTERNALS = 1, 2, 4
TRACES, SHOWS_EXCUSED = 'SWEEP_TRACE' in os.environ, 'SWEEP_EXCUSED' in os.environ
source, report = sys.stdin, sys.stdout


def perform(owner, name, chosen):
    for action, given in chosen:
        if TRACES:
            print >>sys.__stderr__, calls.describe(owner, name, action, given)
        yield calls.perform(owner, name, action, given)


def send(message):
    """With its size first, since CPython's marshal.load is many times slower than its marshal.loads."""
    data = marshal.dumps(message)
    report.write('%d\n%s' % (len(data), data))


def receive():
    return marshal.loads(source.read(int(source.readline() or sys.exit('py27 ended early: set SWEEP_TRACE'))))


def tell(most, seed, *wanted):
    for unknown in set(wanted) - set(subjects.GROUPS):
        sys.exit('there is no group %s: choose from %s' % (unknown, ' '.join(subjects.GROUPS)))
    chooser = plan.Plan(int(most), int(seed))
    for group in wanted or subjects.GROUPS:
        for batch in chooser.batches(*subjects.GROUPS[group]):
            send((batch, list(perform(*batch))))
    send(None)


def is_excused(theirs, ours, marks):
    """An address may change a value, or whether something is raised, but not how an error is worded."""
    same_error = theirs[0] == '!' and theirs.split('(')[0] == ours.split('(')[0]
    return marks & (MARK_UNSUPPORTED | MARK_INTERNALS) or marks & MARK_ADDRESS and not same_error


def kind_of(theirs, ours):
    """Errors of one type with as many words are of one kind, and so are all results and all side effects."""
    firsts = [outcome.split(' | ')[0] for outcome in (theirs, ours)]
    return firsts[0] != firsts[1] and tuple(
        first[0] == '!' and (first.split('(')[0], first.count(' ')) for first in firsts)


def judge():
    """Shows one difference of each kind."""
    totals, shown = collections.Counter(), set()
    for (owner, name, chosen), told in iter(receive, None):
        totals['calls'] += len(chosen)
        for call, (theirs, _), (ours, marks) in zip(chosen, perform(owner, name, chosen), told):
            if theirs == ours or ADDRESS.sub('', theirs) == ADDRESS.sub('', ours):
                continue
            verdict = 'excused' if is_excused(theirs, ours, marks) else 'different'
            totals[verdict] += 1
            kind = verdict, name, kind_of(theirs, ours)
            if kind not in shown and (verdict == 'different' or SHOWS_EXCUSED):
                shown.add(kind)
                print >>report, '%s: %s' % (verdict, calls.describe(owner, name, *call))
                print >>report, '    - %s\n    + %s' % (theirs.encode('string_escape'), ours.encode('string_escape'))
                report.flush()
    print >>report, '%(calls)d calls, %(excused)d excused by marks, %(different)d different' % totals
    return totals['different'] > 0


if os.listdir('.'):
    sys.exit('the sweep makes and removes files: run it in an empty folder, as oracle/tests/sweep_test.sh does')
calls.capture_streams()
try:
    sys.exit({'tell': tell, 'judge': judge}[sys.argv[1]](*sys.argv[2:]))
finally:
    sys.stderr = sys.__stderr__
