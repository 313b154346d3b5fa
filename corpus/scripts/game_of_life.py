from collections import Counter
from itertools import product


def step(cells):
    around = Counter((x + dx, y + dy) for x, y in cells
                     for dx, dy in product((-1, 0, 1), repeat=2) if dx or dy)
    return {cell for cell, count in around.iteritems() if count == 3 or count == 2 and cell in cells}


def show(cells):
    for y in xrange(5):
        print ''.join('#' if (x, y) in cells else '.' for x in xrange(8))


cells = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
for generation in range(7):
    if generation % 3 == 0:
        print 'generation', generation
        show(cells)
    cells = step(cells)
