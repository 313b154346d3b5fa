def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    class Temp8: pass
    class Temp9(Temp8): pass
    class Temp10(object):
        __slots__ = ('a', 'b')
    class Temp11(object):
        pass
    family12 = (Temp8, Temp9, Temp10, Temp11)
    family12[2].__abstractmethods__ = [(--0j), -7727]; family12[2]()
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family12]
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('-\x0b\x1c')
except Exception as error:
    print 'raised', repr(error)
