# py27: each
from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    def __len__(self):
        print 'in', 109
        return 1
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 168
        return [4, 5, 7, 4][key] if isinstance(key, (int, long)) else (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))((frozenset() | set({0: 'x', 8: 'y'})), (-(2147483647 if True else 255)))
    keys = lambda self: ['a', 0]
container2 = Class1()
class Class3(list):
    __int__ = __long__ = __index__ = lambda self: 1
    def __format__(self, *rest):
        container2[u'Hello Worldb'] = 'ab'
        return 2
list4 = Class3([[()], (-4, 'a'), 0])
import _ast
import marshal
try:
    observe(_ast.Ellipsis(slice(1, 2)))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{a!s:19}'.format(a={str(int5): int5 for int5 in xrange(9223372036854775805, 9223372036854775807) if int5})
except Exception as error:
    print 'raised', repr(error)
try:
    if ((10 ** 30) > 9) and (-9223372036854775807 ^ 4294967295):
        try:
            print 111
        finally:
            print 108
            for int6, any7 in enumerate(list4):
                if int6 > 4: break
                print repr(any7)
                print 172
                print {1L: 8.8, -9223372036854775807: 1}
    else:
        {}['a']
except Exception as error:
    print 'raised', repr(error)
try:
    for int8, any9 in enumerate(''):
        if int8 > 4: break
        print repr(any9)
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe(memoryview(bytearray(b'ab')).tolist())
    observe((u' 12 \u0663').rindex('\0', 0, 1))
    try:
        raise OverflowError(list4[1])
    except TypeError, error:
        print type(error).__name__[:3], len(error.args)
        print repr(complex(0.5, (-9223372036854775807 - 1)))
    except:
        observe(list4.__ge__([temp10() for temp10 in [lambda: int11 for int11 in range(4)]]), list4)
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list4.extend(iter(list('\n\0'))), list4)
    import _weakref
    class Temp12:
        a = (bytearray(b'')).rstrip()
    temp13 = Temp12()
    weakref14 = _weakref.ref(temp13, lambda reference: observe('first', reference()))
    temp15 = _weakref.proxy(temp13, lambda reference: observe('second', 0))
    print weakref14() is temp13, repr(temp15.a), _weakref.getweakrefcount(temp13), weakref14 == _weakref.ref(temp13)
    del temp13
    print weakref14()
    for int16 in range(2):
        {}[0]
    observe((4L).__truediv__(((~(-1 << 2))).conjugate()))
except Exception as error:
    print 'raised', repr(error)
try:
    list4[:] *= 1
    print repr(list4)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp17(object):
        a = 6
        def m(self): return 'base'
    class Temp18(Temp17):
        def __init__(self): self.b = 2
    class Temp19(Exception):
        a = b = 'a'
        def m(self): return 'other'
    def temp20(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(0)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.a, each.b)
                    each.b += 1
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Kind.__setattr__ = lambda self, name, value: observe(name, value)
            if turn == 2:
                del Base.a
        print
    temp20(Temp17, Temp18, Temp19)
except Exception as error:
    print 'raised', repr(error)
try:
    str21 = 'ab'[0L:1]
    observe((memoryview(bytearray(b'ab'))).tobytes())
    observe(abs((10 - (~017))))
    def temp22(function):
        def wrapper(*values, **named):
            del container2[:]
            print repr(list4)
            return [function(*values, **named)]
        return wrapper
    @temp22
    def varied23(a, b={(1, 'a'): 4294967296, u'\U0001f600': [], (10 ** 308): 1, (): 2, 0: 3, (): 4}, *rest, **named):
        return a, b, rest
    print repr(varied23((-2), c=-7136, *tuple(container2)))
except Exception as error:
    print 'raised', repr(error)
import array as array_module
array24 = array_module.array(b'u', u'a\u20ac')
try:
    print repr((list4[0L] < [-2, 2, 2, (-9223372036854775807 - 1)]))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(_ast.ClassDef())
        print 'at', 9
        raise OSError(1, 9, {0: 'x', 8: 'y'})
    except Exception:
        print repr(((+(8 / 7)) + (-9223372036854775807 - 1)))
        print 'at', 1
except Exception as error:
    print 'raised', repr(error)
try:
    observe(marshal.loads(__import__('marshal').dumps((405, 'a'))[:-1]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((('a b  c').capitalize() + str(bytearray(b'ab')))).replace('a', 'ab'))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(lambda a, b=0: a).func_code: getattr(type(value), name).__get__(value)})().__ge__((lambda a, *b: a + 1).func_code))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({})
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(255 / 256): getattr(type(value), name).__get__(value)})().__sub__((~-9223372036854775807)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((' 12,b - ', list4, list4))
except Exception as error:
    print 'raised', repr(error)
