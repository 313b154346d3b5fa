import random
from collections import deque


def simulate(tills, seed):
    generator = random.Random(seed)
    free_at = [0.0] * tills
    now = 0.0
    waits = deque(maxlen=200)
    for _ in xrange(500):
        now += generator.expovariate(1.0)
        till = free_at.index(min(free_at))
        start = max(now, free_at[till])
        free_at[till] = start + max(0.1, generator.gauss(1.8, 0.5))
        waits.append(start - now)
    return sum(waits) / len(waits), max(waits)


print 'tills  mean wait  longest'
for tills in range(1, 6):
    print '%5d %10.2f %8.2f' % ((tills,) + simulate(tills, 42))
