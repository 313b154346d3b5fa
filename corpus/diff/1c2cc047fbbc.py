"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print (((4611686018427387904 << 1) - 2) >= -9223372036854775807 == -7.63)
    import _weakref
    class Temp23(object):
        a = 10
    temp24 = Temp23()
    weakref25 = _weakref.ref(temp24, lambda reference: observe('first', reference()))
    temp26 = _weakref.proxy(temp24, lambda reference: observe('second', '\n'))
    print weakref25() is temp24, repr(temp26.a), _weakref.getweakrefcount(temp24), weakref25 == _weakref.ref(temp24)
    del temp24
    print weakref25()
    print repr(10)
except Exception as error:
    print 'raised', repr(error)
try:
    temp27 = 0
    while 1:
        temp27 += 1
        if temp27 > 2: break
        for int28, any29 in zip(range(3), (int30 for int30 in (1, 2))):
            class Temp31(object):
                def __enter__(self): return any29
                def __exit__(self, kind, value, traceback):
                    print 'exit', kind is None
                    return (set('a') >= {hashable32 for hashable32 in ()})
            with Temp31():
                print 132
            any33 = ([int34 | hash('ab') for int34 in xrange(3) if int34 <= int28] + sorted({0: 'x', 8: 'y'}.viewitems()))
        else:
            observe(observe.__name__)
        print repr(((((-1 & -9223372036854775807) + cmp(-1, 0xffffffffL)) / -3) + (((~-5) - 2147483647) - ((-2) << 8))) * True)
except Exception as error:
    print 'raised', repr(error)
