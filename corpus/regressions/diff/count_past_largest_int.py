import itertools, sys
class Tuples(int):
    def __radd__(self, other): return ('radd', other)
class Restarts(int):
    def __radd__(self, other): return 7
for start in 0, sys.maxint - 1, sys.maxint, sys.maxint + 1:
    for step in 1, 1L, True, Tuples(1), Restarts(1), Tuples(2):
        counter = itertools.count(start, step)
        print [next(counter) for _ in range(3)], counter, counter.__reduce__()[1]
