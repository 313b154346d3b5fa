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
    observe(({}).copy())
    print 3
    observe(_collections.defaultdict(None, {-2: (1 - 2 ** 128), 1: [], -1: 1, -2: 2, -8.93: 3, '*': 4}))
except Exception as error:
    print 'raised', repr(error)
try:
    def binary27(any28, any29):
        any30 = -0.0
        return cmp(any28, any29)
    print repr(binary27((017, 0.0, 0), slice(0)))
except Exception as error:
    print 'raised', repr(error)
try:
    print float('-nan')
except Exception as error:
    print 'raised', repr(error)
