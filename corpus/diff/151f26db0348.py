def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int11 = 8
try:
    int11 ^= 255
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp12(object): pass
    class Temp13(Temp12): pass
    class Temp14(object):
        __abstractmethods__ = frozenset('ab')
    class Temp15(object):
        __slots__ = ['a', '__dict__']
    family16 = (Temp12, Temp13, Temp14, Temp15)
    family16[1 % 4].__bases__ = (family16[3 % 4],)
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family16]
except Exception as error:
    print 'raised', repr(error)
try:
    for int17, any18 in enumerate([]):
        if int17 > 4: break
        print repr(any18)
        continue
        int19 = int17
    for int20, any21 in zip(range(3), {}.iteritems()):
        print 107
    else:
        class Temp22(object): pass
        class Temp23(Temp22): pass
        class Temp24(object):
            pass
        class Temp25(object):
            __abstractmethods__ = frozenset('ab')
        family26 = (Temp22, Temp23, Temp24, Temp25)
        family26[6 % 4]().__class__ = family26[5 % 4]
        print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family26]
except Exception as error:
    print 'raised', repr(error)
