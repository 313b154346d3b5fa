# Dicts and sets, with keys that are ints, strs and tuples.
import sys


def main():
    words = ['word%d' % (i * 7919 % 5003) for i in xrange(20000)]
    total = 0
    for turn in range(15):
        counts, places, grid = {}, {}, {}
        for word in words:
            counts[word] = counts.get(word, 0) + 1
        for i, word in enumerate(words):
            places.setdefault(i % 997, set()).add(word)
        for x in xrange(100):
            for y in xrange(100):
                grid[x, y] = x ^ y
        for (x, y), value in grid.iteritems():
            if (y, x + turn) in grid:
                total += value
        for i in xrange(0, 996, 2):
            total += len(places[i] | places[i + 1])
            del places[i]
        total += len(counts) + sum(counts.itervalues())
    print total


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 12):
    main()
