# The order in which containers let go of what they hold.
from _collections import deque
from itertools import groupby, izip, izip_longest, tee


class Loud(object):
    def __init__(self, n):
        self.n = n

    def __hash__(self):
        return self.n

    def __del__(self):
        print self.n,


def louds(count=5):
    return (Loud(n) for n in range(count))


for make in list, set, deque, dict.fromkeys, lambda items: dict(izip(items, items)):
    make(louds())
    print
for key in slice(1, 4), slice(None, None, 2), slice(None, None, -2):
    a = list(louds())
    del a[key]
    print '|',
    a[::-1] = [0] * len(a)
    print
slice(*[Loud(1), Loud(2), Loud(3)])
print
for wrap in enumerate, izip, izip_longest, groupby, lambda items: tee(items, 1)[0]:
    iterator = wrap(louds(3))
    for _ in range(3):
        next(iterator)
        print '.',
    del iterator
    print
