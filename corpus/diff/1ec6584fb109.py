# py27: each
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(str())
except Exception as error:
    print 'raised', repr(error)
list9 = [()]
try:
    del list9[:]
    print repr(0)
except Exception as error:
    print 'raised', repr(error)
try:
    list9[0] *= 3
    print repr(list9)
except Exception as error:
    print 'raised', repr(error)
