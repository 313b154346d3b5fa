# py27: collect
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
float1 = 0.5
class Class2(int):
    __slots__ = ()
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
int3 = Class2(1)
class Class4:
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __coerce__(self, other):
        pass
        return NotImplemented
    def __mod__(self, other):
        print 'in', 157
        return NotImplemented
    __rmod__ = __mod__
    __float__ = lambda self: 1.0
    __float__ = lambda self: -6.11
    __complex__ = lambda self: float1
    def __coerce__(self, other):
        print 'in', 103
        return (float('-inf'), 7)
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: self
numeric5 = Class4()
import imp
class Class6(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    __int__ = __long__ = __index__ = lambda self: 0
    def __coerce__(self, other):
        print 'in', 105
        return (self, other)
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: 2j
    def __trunc__(self):
        print 'in', 159
        return 1
numeric7 = Class6()
try:
    for int8 in range(2L):
        break
        observe(((0xffffffffL ^ ((1 - 2 ** 128) * 256))).real)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp9(object):
        a = 8
        def m(self): return 'base'
    class Temp10(Temp9):
        def __init__(self): self.b = 8
    class Temp11(dict):
        a = b = 1
        def m(self): return 'other'
    def temp12(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(1)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    each.b = [turn]
                    observe(each.m())
                except AttributeError:
                    print 'missing',
            if turn == 1:
                thing.__dict__[u'a'] = (lambda *args: len(args))
            if turn == 2:
                Kind.__bases__ = (Other, Base)
        print
    temp12(Temp9, Temp10, Temp11)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((UnicodeTranslateError(u'a\xe9', 1, 2, b'why')).__setattr__('__class__', numeric5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({16, -1}).__gt__(set()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(imp.get_suffixes() and 0)
    print repr(numeric5 / (32767, (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))())[7])
    for int13 in range(-1):
        try:
            print (not 0)
        finally:
            print repr(int13)
        for int14, any15 in enumerate(iter('ab')):
            if int14 > 4: break
            print repr(any15)
            try:
                print repr(1)
            finally:
                print 167
except Exception as error:
    print 'raised', repr(error)
try:
    observe(intern(b'-a'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float1.as_integer_ratio(), float1)
    print (-(int3 << 65)),
except Exception as error:
    print 'raised', repr(error)
tuple16 = ('aaa',)
try:
    observe(float1.__sub__(3.1), float1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int3.__rmul__(128), int3)
except Exception as error:
    print 'raised', repr(error)
try:
    print long(int3), {'a': u'\u202812', 'b': -7945, 1: True}
except Exception as error:
    print 'raised', repr(error)
try:
    if u''.startswith(('a b  c', 'a b  c'), None) and 'a1_\r\n':
        if False and 'ab':
            print repr(407)
            for int17, any18 in enumerate({0: 'x', 8: 'y'}):
                if int17 > 4: break
                print repr(any18)
                observe((staticmethod((lambda value: len(repr(value))))).__get__(1, int))
        else:
            print repr(tuple16)
    else:
        print repr(repr([frozenset(), (-3 + 7.5j), int(False)]))
        print 'at', 3
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
