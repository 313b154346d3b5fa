"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(int):
    __slots__ = ()
    def __int__(self):
        raise IOError(0xffffffffL)
        return 0
    tag = 'a'
int2 = Class1(4)
import _random
Random3 = _random.Random(-8)
int4, str5 = -5, 'X'
def yielder6():
    if 96350576 >= int2:
        print repr(-9223372036854775807)
        observe(([any7 for any7 in 'a b  c']).insert(-1, 1.50e-17))
    else:
        for int8, any9 in enumerate(frozenset('ab')):
            if int8 > 4: break
            print repr(any9)
            print 144
        import _weakref
        class Temp10(object):
            a = int2
        temp11 = Temp10()
        weakref12 = _weakref.ref(temp11, lambda reference: observe('first', reference()))
        temp13 = _weakref.proxy(temp11, lambda reference: observe('second', [1, 'a', 'a']))
        print weakref12() is temp11, repr(temp13.a), _weakref.getweakrefcount(temp11), weakref12 == _weakref.ref(temp11)
        del temp11
        print weakref12()
    yield {16: (-(-0j - 0.49999999999999994)), float(int4): -9223372036854775807}
    print repr(127)
iterator14 = iter([-0, 7, 1, -7726])
class Class15(bytearray):
    tag = u'ab'
    __len__ = lambda self: 1
    def __unicode__(self, *rest):
        print 'in', 134
        return r'\na1_'
bytearray16 = Class15(b'a b  c')
try:
    print repr(dict(zip([1, 2, 3], [3, 1, 2])))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_random.Random(127).random())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(setattr(lambda: 0, 'a', str5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray16.istitle(), bytearray16)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((RuntimeWarning(4)).__init__([]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('ba')
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref
    class Temp17(object):
        a = bytearray16
    temp18 = Temp17()
    weakref19 = _weakref.ref(temp18, lambda reference: observe('first', reference()))
    temp20 = _weakref.proxy(temp18, lambda reference: observe('second', (~int2)))
    print weakref19() is temp18, repr(temp20.a), _weakref.getweakrefcount(temp18), weakref19 == _weakref.ref(temp18)
    del temp18
    print weakref19()
except Exception as error:
    print 'raised', repr(error)
try:
    for int21 in range(0):
        print repr(int2)
        print (next(iter((0 * 'ab')), ((~(-9223372036854775807 - 1)) & int2)) is 99264015)
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1073741824))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray16, str5, 'a'))
except Exception as error:
    print 'raised', repr(error)
