# py27: collect
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _struct
import cmath
int513 = 2
import math
int514 = 2
try:
    observe((bytearray(b'ab')).__sizeof__() and 0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(cmath.sinh((-(-(-9223372036854775809 ^ (~int513))) * 17)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((False).__str__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int514.__floordiv__(-9223372036854775807), int514)
except Exception as error:
    print 'raised', repr(error)
