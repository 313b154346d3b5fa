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
    list20 = zip((int21 for int21 in (1, 2)), (int22 for int22 in (1, 2)))
except Exception as error:
    print 'raised', repr(error)
list23 = [()]
try:
    observe(list23.__getslice__(0, 1), list23)
except Exception as error:
    print 'raised', repr(error)
try:
    str24 = 'Z'.join(['a', 'b'])[:0]
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(0.5)
except Exception as error:
    print 'raised', repr(error)
try:
    assert hash('b') or 1, ((), -2147483648, '-')
except Exception as error:
    print 'raised', repr(error)
