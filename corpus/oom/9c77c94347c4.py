# py27: fail=373
from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(str):
    def __str__(self, *rest):
        pass
        return '\0spam'
str2 = Class1(b'ab')
class Class3(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __call__(self, *tuple4, **dict5):
        print 'in', 110
        return tuple4, sorted(dict5)
caller6 = Class3()
class Class7(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __len__(self):
        print 'in', 156
        return 2
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 150
        return [0b101, 2, 6, 128][key] if isinstance(key, (int, long)) else bytearray(b'ab')
    keys = lambda self: ['a', 0]
container8 = Class7()
list9 = ['\0Eggs', (), 'a']
dict10 = {1: 0, u'a': [], 16: 1, 1L: 2, -1: 3, -2: 4}
import _ast
long11 = -10L
try:
    observe((GeneratorExit('a b  c')).__new__(type(container8)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list9)
except Exception as error:
    print 'raised', repr(error)
import _ast
try:
    temp12 = 0
    while 1:
        temp12 += 1
        if temp12 > 2: break
        print repr(dict10)
except Exception as error:
    print 'raised', repr(error)
try:
    assert ({2: str2, (-2 + 8.5j): (caller6 <= '')} >= (-5 + 9))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((~(~0b101)))
except Exception as error:
    print 'raised', repr(error)
try:
    if (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(('ab',), str2.decode('ascii', 'replace'), u' a 12', -7704):
        print 130
    else:
        print 129
        iterator13 = iter([3, 1, 2])
except Exception as error:
    print 'raised', repr(error)
try:
    for int14 in range(2):
        temp15 = 0
        while 1:
            temp15 += 1
            if temp15 > 2: break
            print repr(str2)
            class Temp16(object):
                a = 6
                def m(self): return 'base'
            class Temp17(Temp16):
                def __init__(self): self.b = 0
            class Temp18(object):
                a = b = 1
                def m(self): return 'other'
            def temp19(Base, Kind, Other):
                thing = Kind()
                others = [type(Kind)('Kind', (Kind,), {})() for _ in range(3)]
                for turn in range(4):
                    for each in [thing] + others + [thing]:
                        try:
                            observe(each.m())
                            each.a = turn
                        except AttributeError:
                            print 'missing',
                    if turn == 1:
                        Base.a = list.pop
                    if turn == 2:
                        del Base.a
                print
            temp19(Temp16, Temp17, Temp18)
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.Lt())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).rpartition('ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    temp20 = 9j
    temp20 **= 3
    print repr(temp20)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp21: pass
    class Temp22(Temp21): pass
    class Temp23(object):
        __slots__ = (257 ** True)
    class Temp24(object):
        pass
    family25 = (Temp21, Temp22, Temp23, Temp24)
    family25[7 % 4].__bases__ = (family25[6 % 4],)
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family25]
except Exception as error:
    print 'raised', repr(error)
set26 = set(range(22))
try:
    print repr((set26, str2, list9))
except Exception as error:
    print 'raised', repr(error)
