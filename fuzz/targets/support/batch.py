# Runs a batch of quick runs' sources in the reference. batch.c adds the call.
import cStringIO
import sys
import time


def compare(prelude, renewal, cases):
    """Prints the microseconds that it took, and the index of each case that does not print what it should."""
    start = time.clock()
    streams = sys.stdout, sys.stderr
    names = {'__name__': '__main__'}
    renewal = compile(renewal, 'program.py', 'exec')
    exec renewal in names
    exec prelude in names
    first_names = dict(names)
    differing = []
    for index in xrange(len(cases) // 2):
        sys.stdout = sys.stderr = output = cStringIO.StringIO()
        try:
            exec renewal in names
            exec compile(cases[2 * index], 'program.py', 'exec') in names
            if output.getvalue() != cases[2 * index + 1]:
                differing.append(index)
        except BaseException:
            differing.append(index)
        names.clear()
        names.update(first_names)
    sys.stdout, sys.stderr = streams
    print int((time.clock() - start) * 1e6), ' '.join(map(str, differing)), 'end'


