# The order of a dict after seeded sequences of every operation.
from _random import Random

random = Random(27).random


def below(limit):
    return int(random() * limit)


def key():
    n = below(spread)
    return [n, -n, n << 12, str(n), n + 0.5, (n, 'x'), long(n), unicode(n)][below(8)]


def keys():
    return [key() for _ in range(below(spread))]


def step(d):
    choice = below(40)
    if choice < 14:
        d[key()] = choice
    elif choice < 18:
        d.setdefault(key())
    elif choice < 26 and d:
        del d[d.keys()[below(len(d))]]
    elif choice < 31 and d:
        d.popitem()
    elif choice == 31:
        d.update(dict.fromkeys(keys()))
    elif choice == 32:
        d.update(zip(keys(), keys()), a=1, b=2)
    elif choice == 33:
        return d.copy()
    elif choice == 34:
        return dict.fromkeys(d)
    elif choice == 35:
        return dict.fromkeys(set(keys()))
    elif choice == 36:
        return {key(): 1, key(): 2, key(): 3, key(): 4, key(): 5, key(): 6, key(): 7, key(): 8}
    elif choice == 37:
        d.clear()
    else:
        d.pop(key(), None)
    return d


for spread in 4, 7, 12, 25, 60:
    d, digest = {}, 0
    for _ in range(300):
        d = step(d)
        digest = hash((digest, tuple(d)))
    print spread, digest, d.keys()[:8]
