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
    print repr({8: 1, 8: [], 1.0: 1, -12L: 2, True: 3, (10 ** 30): 4})
except Exception as error:
    print 'raised', repr(error)
try:
    def temp5(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            a = b = (c + 300)
            kept.append(c)
            c = 4 & a
        return a, b, kept
    observe(temp5(-2.53, 1.0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(StandardError(complex(0.49999999999999994, 0.5), 489))
except Exception as error:
    print 'raised', repr(error)
