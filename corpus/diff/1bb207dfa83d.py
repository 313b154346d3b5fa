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
    print {'a': 0, 'b': 1, 1: True}.copy()
except Exception as error:
    print 'raised', repr(error)
try:
    observe((type('Class', (object,), {'a': (bytearray(b'')).rstrip('')})).__lt__(type('Class', (object,), {'a': '*'})))
except Exception as error:
    print 'raised', repr(error)
try:
    int5 = 257
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-9223372036854775807)
except Exception as error:
    print 'raised', repr(error)
