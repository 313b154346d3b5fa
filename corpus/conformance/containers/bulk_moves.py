# Tables that are copied whole, runs that are moved at once, and comparisons that need no call.
import gc
from array import array
from collections import deque
from itertools import chain


class Loud(object):
    def __hash__(self):
        return 1

    def __eq__(self, other):
        print 'eq',
        return False


for keys in range(-3, 40, 3), [-1, -2, 7], map(str, range(30)), [8 * i for i in range(20)]:
    table = dict.fromkeys(keys)
    del table[keys[-1]]
    print table.copy(), set(table), set(table).copy(), -1 in table, -2 in table
colliding = {0: 0, Loud(): 1, Loud(): 2, 5: 3}
print colliding.copy().values(), len(set(colliding))
emptied = {1: []}
emptied[1] = 2
print [gc.is_tracked(table.copy()) for table in {1: 2}, {1: 2, 3: []}, emptied]

for size in 33, 34, 63, 64, 65, 100:
    ring, seen = deque(range(size)), []
    for distance in 16, 17, -17, size // 2, -size // 2, 29, 29, 29, -31, -31, -31, -31, -31:
        ring.rotate(distance)
        seen.append(tuple(ring))
    ring.reverse()
    print hash(tuple(seen)), ring[0], ring[-1]
walk = iter(ring)
ring.rotate(40)
try:
    next(walk)
except RuntimeError as error:
    print error

for size in 0, 1, 2, 9, 33:
    items = range(size)
    items.reverse()
    print items + items[:1], (0,) * size + (1,),
    for code in 'bhid':
        values = array(code, items)
        values.reverse()
        values.byteswap()
        print hash(values.tostring()),
    print

shrinking = range(6)
print [shrinking.pop() for _ in chain(shrinking, ())]
nan = float('nan')
print nan in [nan], float('nan') in [nan], max([nan, 1.0]), min([1.0, nan]), [0.0].index(-0.0)
print max(['a', '\xff', 'ab', '']), min([u'b', u'\U00010000', u'', u'a']), [u'a', u'ab'].index(u'ab')
