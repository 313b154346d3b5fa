"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
long1 = -9223372036854775809
int2, str3 = 8, '\0'
def unary4(any5):
    print repr(int2)
    if int2 % 2:
        return any5
    return 017
class Mortal6(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __del__(self):
        print 'del', self.tag
        raise ValueError(self.tag)
set7 = set([u'a', 'a', 16, (-9223372036854775807 - 1), u'a', 1])
class Class8:
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    __hex__ = __oct__ = lambda self: r'\naaa'
    def __lshift__(self, other):
        set7.add(int2)
        return int2
    __rlshift__ = __lshift__
    def __rshift__(self, other):
        set7.update('\0')
        return '"'
    __rrshift__ = __rshift__
    def __index__(self):
        set7.clear()
        return None
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: long1
    __complex__ = lambda self: ((int2 + (0.1 - long1)) - long1)
numeric9 = Class8()
try:
    try:
        observe((property(lambda self: 1, lambda self, value: 2, lambda self: 3, str3)).setter((lambda value: value)))
    finally:
        print 188
        str3 += ''
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int2)
except Exception as error:
    print 'raised', repr(error)
try:
    for int10 in range(1):
        for int11 in range(1):
            print repr('a b  c' % Mortal6(9))
except Exception as error:
    print 'raised', repr(error)
try:
    def unary12(any13):
        print repr(any13)
        if False:
            return any13
        return 'a b  c'
    print repr(unary4(2L))
except Exception as error:
    print 'raised', repr(error)
try:
    for int14, any15 in enumerate(iter(frozenset('ab'))):
        if int14 > 4: break
        print repr(any15)
        print 181
except Exception as error:
    print 'raised', repr(error)
try:
    observe((type(__builtins__)('name')).__init__(((), True)))
except Exception as error:
    print 'raised', repr(error)
try:
    set7.add('ab')
    print repr(set7)
except Exception as error:
    print 'raised', repr(error)
str16 = 'aaa%'
iterator17 = iter([0, 'a b  c', -2])
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(int18 for int18 in (1, 2)): getattr(type(value), name).__get__(value)})().__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=len: getattr(type(value), name).__get__(value)})().__cmp__(dict.fromkeys))
    observe(((-(ord('0') / ((-0 + 9.5j) or 1j)))).__rpow__(5.6))
    print (2 ** 127)
    for int19, any20 in zip(range(3), (-1, {0: 'x', 8: 'y'})):
        for int21, any22 in zip(range(3), [(any23, int24) for any23 in iterator17 for int24 in range(0)]):
            print repr(frozenset())
        else:
            list25 = [(item * 256 % 137, item)[8 % 2] for item in range(70)] + range(6, 99) + range(86, 0, -1)
            list25.sort(cmp)
            print hash(tuple(list25))
            break
    else:
        iterator26 = iterator17
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set7.symmetric_difference_update([8, u'a', (1, 'a')]), set7)
except Exception as error:
    print 'raised', repr(error)
import marshal
try:
    print repr((str16, int2, str3))
except Exception as error:
    print 'raised', repr(error)
