"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
tuple1 = (1, 2)
import _weakref
class Class2(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 2.4
    def method(self, *tuple4):
        print 'in', 117
        return tuple4
holder3 = Class2()
set5 = set('abc')
try:
    list6 = [(item * -0 % 172, item)[5 % 2] for item in range(70)] + range(0, 92) + range(86, 0, -1)
    list6.sort()
    print hash(tuple(list6))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set5.__repr__(), set5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a b  c')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=_weakref.proxy(set5): getattr(type(value), name).__get__(value)})().__rshift__(30))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(float)['fromhex']: getattr(type(value), name).__get__(value)})().__call__())
except Exception as error:
    print 'raised', repr(error)
try:
    print (0.49999999999999994 - ((255 * (4294967296 ^ 1073741823)) if (slice(1, 2) > set5) or '' else 1073741823)), divmod((~6L), 7)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp7():
        return [abs(-1), len('ab')]
    for int8 in range(4):
        print temp7(),
        if int8 == 1:
            globals()['len'] = repr
        if int8 == 2:
            del globals()['len']
    print
except Exception as error:
    print 'raised', repr(error)
list9 = ['ab', '\\']
class Class10(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return -1
    def __cmp__(self, other): return -1
    def __iter__(self):
        self.left = 2
        return self
    def next(self):
        print 'in', 142
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return (set5).intersection()
    __length_hint__ = lambda self: -1
walker11 = Class10().__iter__()
try:
    print '{a!s:^16.9s}'.format(a=None)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list(walker11))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp12:
        a = 2
        def m(self): return 'base'
    class Temp13(Temp12):
        def __init__(self): self.b = 2
    class Temp14(dict):
        a = b = 'a'
        def m(self): return 'other'
    def temp15(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(3)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    each.b += 1
                    observe(each.m())
                except AttributeError:
                    print 'missing',
            if turn == 1:
                del Base.m
            if turn == 2:
                Kind.__bases__ = (Other,)
        print
    temp15(Temp12, Temp13, Temp14)
except Exception as error:
    print 'raised', repr(error)
dict16 = dict.fromkeys(range(8), -7458)
try:
    observe(list9.__eq__([3, 1, 2]), list9)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list9.append(bytearray(b'')), list9)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set5, tuple1, tuple1))
except Exception as error:
    print 'raised', repr(error)
