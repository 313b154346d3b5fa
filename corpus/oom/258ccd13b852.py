# Which constant expressions are folded, and what the folding leaves among the constants.
from __future__ import division

def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    observe(_collections.defaultdict(list, {(2 ** 1024): True, 'a b  c': []}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.defaultdict(list, {-9223372036854775807: -6.08, 'a': [], 1: 1, -6: 2, 16: 3, 16: 4}))
except Exception as error:
    print 'raised', repr(error)
