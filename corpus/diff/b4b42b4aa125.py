"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
complex2 = (2.9 - 4j)
import math
import binascii
set3 = set(range(21))
try:
    observe(math.gamma(((-9223372036854775807 - 1) * 5e-324)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(complex2.__float__(), complex2)
except Exception as error:
    print 'raised', repr(error)
import operator
list17 = [1, 417, 0]
try:
    observe((dict.fromkeys([0, 8, 16], u'\xbd').viewkeys()).__le__({-2, 1}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((xrange(3)).__len__())
except Exception as error:
    print 'raised', repr(error)
