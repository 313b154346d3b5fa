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
try:
    observe(classmethod((lambda any3: (any3, {1, 2, 3}))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((lambda: 0)).__setattr__('__class__', next(iter('%'), (set({0: 'x', 8: 'y'})).difference())))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp4(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            if 0.5 >= row[5 % 3]:
                kept.append(256 / (c * 0.5))
            a += (c + 300)
            c = 0.5 / (c * 0.5)
        return a, b, kept
    observe(temp4(13, 'a'))
except Exception as error:
    print 'raised', repr(error)
