"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def binary1(any2, any3):
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=list.__len__: getattr(type(value), name).__get__(value)})().__repr__())
    return cmp(any2, any3)
def yielder4():
    print 150
    yield 0x7f
    if not (0 * (('a b  c').expandtabs()).lstrip()):
        print repr((yield (['', 1, 0] and complex('0-7.5j'))))
    if ((9 - 257) < ((-9223372036854775807 - 1) / 3L) >= (0x7f - 1)) and 0.1:
        print 'at', 9
class Class5:
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __enter__(self):
        print 'in', 150
        return 413
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        for int7 in range(1):
            try:
                print repr(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), [5, []], {'c': (False - (-3 ** 99))}))
            finally:
                return
                print repr('\n' / 3)
        return "spam" 'ab'
manager6 = Class5()
import _ast
class Mortal8:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return -1
    def __del__(self):
        print 'del', self.tag
        raise ValueError(self.tag)
try:
    observe(memoryview(b'%\xc3\xa9')[-9:].tolist())
    def yielder9(a=0):
        try:
            yield Mortal8(0)
            yield manager6
        finally:
            print 'closed'
    temp10 = yielder9(Mortal8(2))
    print next(temp10)
    del temp10
    print 'after'
    observe('observe' in globals())
    observe((' ').rjust(20, 'b'))
except Exception as error:
    print 'raised', repr(error)
import operator
try:
    observe('a' in vars())
except Exception as error:
    print 'raised', repr(error)
try:
    str11 = ',Hello World'
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.__pos__(2147483647))
    observe((str.upper).__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(([complex('5-8.5j'), {0: 'x', 8: 'y'}] + [u'\u01c5', 0, u'\u0663\uac01']))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((2 ** 192 - 2 ** 64))
    observe((TypeError(6.2)).__init__((True,)))
    iterator12 = ((int13, ((12322400000000000092798 << 8) | ('ab').count('a', -1))) for int13 in xrange(9223372036854775805, 9223372036854775807) if (((2 ** 127)).bit_length() in ' aaa,Eggs \' ') and 255)
    if ((4294967295 or 1) <= 9223372036854775807) or (-7917 | 14):
        try:
            print repr((True * ''))
            raise AttributeError(['a', u'ab', u''])
        finally:
            print 103
        print format((complex(9007199254740992.0, 1e308) ** 1), '.8E')
    elif -9.80:
        print 185
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref
    import gc
    class Temp14(object):
        pass
    temp15 = Temp14()
    weakref16 = _weakref.ref(temp15, lambda reference: observe('collected'))
    temp15.link = (temp15, temp15.__dict__, [temp15], lambda a=temp15: a, (a for a in [temp15]))[4]
    temp15.other = tuple(('ab', True))
    del temp15
    gc.collect()
    print weakref16()
except Exception as error:
    print 'raised', repr(error)
try:
    def varied17(a, b=1, *tuple18, **dict19):
        def yielder20():
            generator21 = yielder4()
            print repr(next(generator21, 0))
            print list(generator21)
            print repr(generator21.send(((2.2250738585072014e-308 * 3.5) + 7.51e-14)))
            print list(generator21)
            yield -0.0
            with manager6 as any22:
                print list(((int23, manager6) for int23 in range(5) if True and any22))
        print repr(list(yielder20()))
        return a, b, tuple18, sorted(dict19.items())
    print repr(varied17(manager6, c=manager6, *(0xffffffffL,)[-1:-2:2]))
except Exception as error:
    print 'raised', repr(error)
try:
    bytearray24 = bytearray(b'abcdef')
    memoryview(bytearray24)[-1:0] = buffer(b'abcdef')
    print repr(bytearray24)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).split())
except Exception as error:
    print 'raised', repr(error)
import imp
try:
    class Temp25: pass
    class Temp26(Temp25): pass
    class Temp27(object):
        __slots__ = ('a', '__weakref__', '__c')
    class Temp28(object):
        __abstractmethods__ = frozenset('ab')
    family29 = (Temp25, Temp26, Temp27, Temp28)
    family29[7 % 4].__bases__ = (family29[9 % 4],)
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family29]
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((Mortal8(7), 2147483648))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((operator.attrgetter('real', 'imag')).__call__('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((-0, 4611686018427387904, 0))
except Exception as error:
    print 'raised', repr(error)
