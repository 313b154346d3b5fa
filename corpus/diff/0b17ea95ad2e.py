# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
from itertools import combinations, combinations_with_replacement, permutations, product
try:
    def temp9(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            c = 256 + 7
            b = 256 - row[8 % 3]
            a, b = b, a
        return a, b, kept
    observe(temp9(8 / 4.0, 9223372036854775807))
    observe(combinations.__new__(int), combinations)
    print repr(8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(combinations.next(), combinations)
except Exception as error:
    print 'raised', repr(error)
