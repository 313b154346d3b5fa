# py27: pools-off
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
    any1 = repr((65536 << 30))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int('1'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-2.24)
    observe(zip(reversed(()), [8.2, 0]))
    observe(({1, 2, 3}).update())
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    record2 = sys.long_info
    observe(record2[-2])
    print repr(bytearray(b'\''))
except Exception as error:
    print 'raised', repr(error)
