# py27: pools-off
# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    if isinstance((1, 2)[-1], dict):
        print repr(0)
        observe(staticmethod(repr))
    else:
        print repr('')
    any15 = (+(4294967295 >> 32))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((6.2 - 8j)).__rtruediv__(2.3))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a\t')
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp16(object): a = 1
    class Temp17(Temp16): b = 2
    class Temp18(Temp16): a = b = 3
    class Temp19(Temp17, Temp18, object): pass
    print Temp19.a, Temp19().b, [item.__name__ for item in getattr(Temp19, '__mro__', Temp19.__bases__)]
    Temp19.__bases__ = Temp18, Temp17
    print Temp19.a, Temp19().b
except Exception as error:
    print 'raised', repr(error)
