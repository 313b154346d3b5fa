# scaling.py KIND FACTOR: times one kind of work, once, at FACTOR times its smallest size.
import sys
import time


def dict_work(factor):
    table = {}
    for i in xrange(100000 * factor):
        table[i] = i
    total = sum(table[key] for key in table)
    for i in xrange(len(table)):
        del table[i]
    return total


def list_work(factor):
    items = []
    for i in xrange(100000 * factor):
        items.append(i)
    total = sum(items[::-1])
    while items:
        total -= items.pop() & 1
    return total


def join_work(factor):
    return len(','.join([str(i) for i in xrange(1000000, 1000000 + 100000 * factor)]))


def compile_work(factor):
    source = ''.join('def f%d(a):\n    return a + %d\nv%d = [f%d, "%d"]\n' % ((i,) * 5) for i in xrange(2000 * factor))
    return len(compile(source, 'large', 'exec').co_code)


started = time.clock()
result = globals()[sys.argv[1] + '_work'](int(sys.argv[2]))
print >>sys.stderr, 'Seconds:', time.clock() - started
print result
