from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set(range(4))
int3, str4 = -7312, '\x0b\x1cab'
class Class5:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    def __call__(self, *tuple6, **dict7):
        print 'in', 118
        return tuple6, sorted(dict7)
import math
try:
    observe(str4.expandtabs(0), str4)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp8(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            if 256 >= b:
                kept.append(1 / a)
            b = (c + 300) - 256
            a *= row[7 % 3]
        return a, b, kept
    observe(temp8(482, 257))
    iterator9 = iter([91034806, 8, 0, 5])
except Exception as error:
    print 'raised', repr(error)
