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
    try:
        try:
            print 191
        finally:
            raise ValueError('bad')
        observe(complex('(5+3j)'))
    finally:
        print repr(3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('aaaX' + repr((1, 2))))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder1():
        temp2 = 17
        temp2 >>= 64
        print repr(temp2)
        if (5 <= (-9223372036854775807 - 1)):
            print repr(0xffffffffL)
            observe((object()).__reduce_ex__(3)[2:])
        else:
            print repr('a')
            for int3 in range(-1):
                return
        yield sum(range(2))
        print repr([4294967296, 65535, 0])
        print list(enumerate([0.0, 5, 257]))
    print repr(list(yielder1()))
    import _weakref
    class Temp4(object):
        a = 5e-324
    temp5 = Temp4()
    weakref6 = _weakref.ref(temp5, lambda reference: observe('first', reference()))
    temp7 = _weakref.proxy(temp5, lambda reference: observe('second', bytearray(b'ab')))
    print weakref6() is temp5, repr(temp7.a), _weakref.getweakrefcount(temp5), weakref6 == _weakref.ref(temp5)
    del temp5
    print weakref6()
except Exception as error:
    print 'raised', repr(error)
