# Rotations that move whole runs of items, in full and in sparse rings, from every position of the head.
from _collections import deque

for size in 63, 64, 65, 100, 128:
    items = deque(range(size))
    for distance in 9, 17, -17, 31, 32, -32, 33, size // 2, size // 2 + 1, 3 * size - 20, -size - 25:
        iterator = iter(items)
        items.rotate(distance)
        print items[0], items[-1], hash(tuple(items)) % 1000,
        try:
            next(iterator)
        except RuntimeError:
            print '!',
    print
