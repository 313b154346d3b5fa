"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import itertools
import cStringIO
import datetime as datetime_module
list14 = [10, 8, 8, 255]
try:
    class Temp18: pass
    class Temp19(Temp18): pass
    class Temp20(object):
        pass
    class Temp21(object):
        pass
    family22 = (Temp18, Temp19, Temp20, Temp21)
    family22[2].__abstractmethods__ = {'a': 1, 'b': 0, 1: -9.09}; family22[2]()
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family22]
except Exception as error:
    print 'raised', repr(error)
try:
    list23 = [list14, 'a b  c'.partition('\0')]
except Exception as error:
    print 'raised', repr(error)
