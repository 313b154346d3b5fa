# The order of a set after seeded sequences of every operation.
from _random import Random

random = Random(27).random


def below(limit):
    return int(random() * limit)


def key():
    n = below(spread)
    return [n, n << 9, str(n), frozenset([n, 1])][below(4)]


def operand():
    return [list, set, frozenset, dict.fromkeys][below(4)]([key() for _ in range(below(spread * 2))])


NAMES = 'difference', 'intersection', 'symmetric_difference'


def step(s):
    choice = below(30)
    if choice < 9:
        s.add(key())
    elif choice < 13:
        s.discard(key())
    elif choice < 17 and s:
        s.pop()
    elif choice < 19:
        s.update(operand(), operand())
    elif choice < 22:
        getattr(s, NAMES[below(3)] + '_update')(operand())
    elif choice < 25:
        return getattr(s, NAMES[below(3)])(operand())
    elif choice == 25:
        return s.union(operand(), s).difference(operand(), operand())
    elif choice == 26:
        return (s | set(operand())) ^ (s & set(operand())) - set(operand())
    elif choice == 27:
        return dict.fromkeys(s).viewkeys() ^ operand()
    elif choice == 28:
        return s.copy()
    else:
        s.clear()
    return s


for spread in 3, 6, 11, 30:
    s, digest = set(), 0
    for _ in range(300):
        s = step(s)
        digest = hash((digest, tuple(s), frozenset(s)))
    print spread, digest, list(s)[:6]
