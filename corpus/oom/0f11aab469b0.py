# Other threads run during a blocking call.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {'a': 4294967296, 'b': '\x80', 1: 'a'}
try:
    import _weakref
    class Temp2(object):
        a = (1, 2)
    temp3 = Temp2()
    weakref4 = _weakref.ref(temp3, lambda reference: observe('first', reference()))
    temp5 = _weakref.proxy(temp3, lambda reference: observe('second', -8))
    print weakref4() is temp3, repr(temp5.a), _weakref.getweakrefcount(temp3), weakref4 == _weakref.ref(temp3)
    del temp3
    print weakref4()
    dict1 = dict1
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict1.popitem(), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    temp6 = 3
    while temp6:
        temp6 -= 1
        iterator7 = iter(('' + 'a b  c'))
    else:
        observe(dict1.__lt__(dict1), dict1)
        print 'at', 4
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp8: pass
    class Temp9(Temp8): pass
    class Temp10(object):
        __abstractmethods__ = frozenset('ab')
    class Temp11(object):
        pass
    family12 = (Temp8, Temp9, Temp10, Temp11)
    del family12[1 % 4].__bases__
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family12]
except Exception as error:
    print 'raised', repr(error)
