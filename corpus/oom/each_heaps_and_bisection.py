# _heapq and _bisect, and the comparisons that they make.
from _bisect import *
from _heapq import *
def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result
class Ranked(object):
    def __init__(self, n):
        self.n = n
    def __le__(self, other):
        print '%r<=%r' % (self, other),
        return self.n // 2 <= other.n // 2
    def __repr__(self):
        return str(self.n)
heap = map(Ranked, [9, 4, 7, 1, 8, 0, 5])
show('heapify(heap), heap', 'heappush(heap, Ranked(3))', 'heappop(heap)', 'heapreplace(heap, Ranked(6))',
     'heappushpop(heap, Ranked(2)), heap', 'heappop([])', 'heappush((), 1)', 'nlargest(3, [1, 5, 1.0, 5.0, 5L, 2])',
     'nsmallest(3, [5, 1, 5.0, 1.0, 1L, True])', 'nlargest(9, [1, 1.0, 0, 1L])', 'nsmallest(0, "a")')
a = [1, 2, 2, 3]
show('bisect_left(a, 2), bisect(a, 2), bisect(a, 2, hi=1)', 'insort(a, 2.0), insort_left(a, 2L), a',
     'bisect(a, 9, 0, 99)', 'bisect(a, 1, -1)', 'bisect(xrange(2 ** 62), 2 ** 61)', 'insort((), 1)')
# py27: each
