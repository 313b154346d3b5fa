# A deque and a defaultdict go to a real file piece by piece, as a list does.
from _collections import defaultdict, deque


class Failing(object):
    def __repr__(self):
        raise KeyError


class Growing(object):
    def __repr__(self):
        queue.append(1)
        return 'growing'


bounded, table, queue = deque([1], 3), defaultdict(list), deque([Growing(), 2])
bounded.append(bounded)
table[1] = table
for value in (bounded, table, deque(), defaultdict(), deque([1, Failing()], 5), defaultdict(int, {1: Failing()}),
              type('Derived', (deque,), {})([1, Failing()]), queue):
    try:
        print value
    except (KeyError, RuntimeError) as error:
        print '<', repr(error)
# py27: perturb=8 variant=3
