class Slices(object):
    def __len__(self): return 10
    def __getslice__(self, low, high): return 'slice', low, high
    def __getitem__(self, key): return 'item', key
    def __delslice__(self, low, high): print 'delslice', low, high
    def __delitem__(self, key): print 'delitem', key
s = Slices()
print s[:], s[-1:], s[:-2], s[1L:10 ** 30], s[None:1], s['a':], s[::], s[1:2, ...]
del s[:], s[-3:], s[:1.5]
for value in (1, 2), [1, 2], 'ab', {1: 0, 2: 0}, (), [1], xrange(3), s, None:
    try:
        a, b = value
        print a, b
    except (ValueError, TypeError) as error:
        print error
for sequence in [1, 2], (1, 2), 'ab':
    for index in -3, -2, 1, 2, True:
        try:
            print sequence[index],
        except IndexError as error:
            print error,
# py27: each
