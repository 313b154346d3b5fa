def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import zipimport
try:
    print repr(min([[0.1], (128, 481), 9.7e3], [(any16, int17) for any16 in {0: 'x', 8: 'y'} for int17 in range(1)]))
except Exception as error:
    print 'raised', repr(error)
try:
    print round(9.223372036854775807e18, 0), [any21 for any21 in {0: 'x', 8: 'y'}.itervalues()]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(oct(len({9: 'spam,', (-3 ** 99): [], -1: 1, '-Eggs': 2, 0: 3, 1: 4})))
    print repr(('\'').index('a') * True)
except Exception as error:
    print 'raised', repr(error)
