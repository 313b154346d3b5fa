# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(409)
except Exception as error:
    print 'raised', repr(error)
try:
    temp10 = ValueError('bad')
    print list(iter([True, '0', 7]))
    print repr(temp10.args), repr(temp10.message), repr(getattr(temp10, 'start', 0)), len(temp10.__dict__)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{} {!r}'.format((() + (1, 2)), {-1: (), 0: [], 1L: 1, 8: 2, -1: 3, 'a': 4})
except Exception as error:
    print 'raised', repr(error)
try:
    int11 = len(u'ab')
except Exception as error:
    print 'raised', repr(error)
