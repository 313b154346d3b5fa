# Which comparisons a sort makes, and what it leaves when one fails or the order is inconsistent.
from _random import Random

random = Random(27).random


def below(limit):
    return int(random() * limit)


def compare(a, b):
    log.append((a, b))
    if len(log) == fail_at:
        raise ValueError
    return cmp(a, b)


def runs(size):
    items = []
    while len(items) < size:
        start, step = below(size), below(7) - 3
        items += [start + i * step for i in range(below(size // 3 + 2))]
    return items[:size]


for size in 0, 1, 2, 9, 63, 64, 65, 130, 400:
    for items in [below(size) for _ in range(size)], [below(3) for _ in range(size)], runs(size):
        log, fail_at = [], -1
        sorted(items, compare, reverse=size % 2)
        print size, len(log), hash(tuple(log)),
        log, fail_at = [], len(log) - below(size // 4 + 1)
        try:
            items.sort(compare)
        except ValueError:
            print hash(tuple(items)),
        print

nan = float('nan')
print hash(repr(sorted(nan if below(9) == 0 else random() for _ in range(300))))
print hash(repr(sorted({below(4), below(4), below(4)} for _ in range(150))))
log = range(200)
log.sort(lambda a, b: below(3) - 1)
print hash(tuple(log))
