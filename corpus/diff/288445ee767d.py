# py27: tiny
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
    observe(unicode('ab', 'unicode-escape'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((lambda a, *b: a + 1).func_code).__cmp__((lambda a, b=65535: a).func_code))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\u20ac\u0663').isnumeric())
except Exception as error:
    print 'raised', repr(error)
import _collections
try:
    print ([3, 1, 2] < range(4))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(coerce((65535 | (1073741824 % 1)), 2.6))
except Exception as error:
    print 'raised', repr(error)
