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
    def temp6():
        return [abs(-1), len('ab')]
    for int7 in range(4):
        print temp6(),
        if int7 == 1:
            globals()['len'] = repr
        if int7 == 2:
            del globals()['len']
    print
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({'a': 0.1, 1: [], 1.0: 1, 1L: 2, 8: 3, (1, 'a'): 4} * 1)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp8(object): pass
    class Temp9(Temp8): pass
    class Temp10(object):
        __slots__ = '\n'
    class Temp11(object):
        __slots__ = {'a': 0}
    family12 = (Temp8, Temp9, Temp10, Temp11)
    family12[9 % 4].__dict__ = 1
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family12]
except Exception as error:
    print 'raised', repr(error)
