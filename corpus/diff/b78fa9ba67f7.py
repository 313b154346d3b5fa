def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _warnings
try:
    str6 = ('\n-' * 3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(float(len({1e16, -6})))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((memoryview(b'abcdef')).tobytes())
    print (1 - 2 ** 128)
except Exception as error:
    print 'raised', repr(error)
try:
    any7 = [(18446744073709551615 >> 1), xrange(9223372036854775805, 9223372036854775807)]
except Exception as error:
    print 'raised', repr(error)
