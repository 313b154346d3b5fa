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
    print sorted(map(len, registry))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_warnings.warn_explicit(',X', DeprecationWarning, str([486, 8, 3, -5]), 0, 'method', {6: u'b12', 0: u'ab\U0001f600'}, 'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    def varied1(a, b=1, *tuple2, **dict3):
        print 143
        return a, b, tuple2, sorted(dict3.items())
    print repr(varied1(2, 32767, 'a', []))
except Exception as error:
    print 'raised', repr(error)
