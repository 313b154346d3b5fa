# py27: collect pools-off tiny
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import operator
str1 = '12'
bytearray2 = bytearray(b'ab')
list3 = [2, 256, 'a b  c']
import math
frozenset4 = frozenset([1L, u'a', 16, 'a1_', 0, True])
class Class5(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 1
    a = b = -9223372036854775807
    method = classmethod(lambda cls, *arguments: (cls.__name__, arguments))
    @property
    def c(self):
        print 'in', 141
        return 'a b  c'
    @c.setter
    def c(self, value):
        print 'set', repr(value)
    def __setattr__(self, *arguments):
        print 'hook', repr(arguments)
        print 'in', 125
holder6 = Class5()
try:
    try:
        print '{a!s:6.7s}'.format(a=1.0)
    finally:
        try:
            import sys
            observe(sys.stdin.readinto(bytearray2), sys.stdin.name, sys.stdout.mode, sys.stdout.closed)
            {}[0]
        finally:
            print 188
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp7(object):
        a = 0
        def m(self): return 'base'
    class Temp8(Temp7):
        def __init__(self): self.b = 2
    class Temp9(Exception):
        a = b = 'ab'
        def m(self): return 'other'
    def temp10(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(2)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.a, each.b)
                    observe(each.a, each.b)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Base.__getattr__ = lambda self, name: len
            if turn == 2:
                Base.m = Other()
        print
    temp10(Temp7, Temp8, Temp9)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'spamaaa').isupper())
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp11(object):
        a = 0
        def method(self): return 1
    class Temp12(Temp11): pass
    temp13 = Temp12()
    for int14 in range(5):
        print repr((temp13.a, temp13.method())),
        if int14 == 1:
            (Temp11, Temp12, temp13)[2].a = property(lambda self: 7).fget(0)
    print
    print repr(('a', 4294967295) | 0b101)
    print (--9.67)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str1.partition(' '), str1)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=9223372036854775807: getattr(type(value), name).__get__(value)})().__abs__())
    try:
        print repr(10365100000000000022586)
    finally:
        print 120
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(1, 2): getattr(type(value), name).__get__(value)})().__getitem__(1))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp15(object):
        a = 5
        def m(self): return 'base'
    class Temp16(Temp15):
        def __init__(self): self.b = 2
    class Temp17(dict):
        a = b = 017
        def m(self): return 'other'
    def temp18(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(2)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    each.b = [turn]
                    each.b = [turn]
                except AttributeError:
                    print 'missing',
            if turn == 1:
                del Base.a
            if turn == 2:
                thing.__class__ = Other
        print
    temp18(Temp15, Temp16, Temp17)
except Exception as error:
    print 'raised', repr(error)
try:
    for int19 in range(True):
        print 161
        print 0.49999999999999994, None
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.isnan(4.8))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(intern(b' ab,spam X '))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp20:
        a = 7
        def m(self): return 'base'
    class Temp21(Temp20):
        def __init__(self): self.b = 3
    class Temp22(dict):
        a = b = 0
        def m(self): return 'other'
    def temp23(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(2)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.m())
                    observe(each.a, each.b)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Kind.a = list.pop
            if turn == 2:
                thing.__class__ = Other
        print
    temp23(Temp20, Temp21, Temp22)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'aaa')).reverse())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str1, list3, list3))
except Exception as error:
    print 'raised', repr(error)
