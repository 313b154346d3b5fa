"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
deque1 = _collections.deque([], 3)
unicode2 = u'\ud800'
import _struct
Struct3 = _struct.Struct(b'>Li')
int4 = 65535
import _warnings
class Class5(bytearray):
    tag = 'a'
    tag = u' a1_ spam'
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
bytearray6 = Class5(b' aaa,spam 12 ')
try:
    print ('%c%c' % (u'a', 18446744073709551615))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray6.islower(), bytearray6)
    class Temp7: a = 1
    class Temp8(Temp7): b = 2
    class Temp9(Temp7): a = b = 3
    class Temp10(Temp8, Temp9, object): pass
    print Temp10.a, Temp10().b, [item.__name__ for item in getattr(Temp10, '__mro__', Temp10.__bases__)]
    Temp10.__bases__ = Temp9, Temp8
    print Temp10.a, Temp10().b
    observe(bytearray6.swapcase(), bytearray6)
    observe(Struct3.unpack(chr(255)), Struct3)
except Exception as error:
    print 'raised', repr(error)
try:
    print abs((1e22 / 3L))
    for int11, any12 in enumerate(deque1):
        if int11 > 4: break
        print repr(any12)
        print 184
        if [any12, -6, any12]:
            continue
        else:
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=iter(deque1): getattr(type(value), name).__get__(value)})().__iter__())
            continue
except Exception as error:
    print 'raised', repr(error)
float13 = -0.0
try:
    observe(_struct.error())
except Exception as error:
    print 'raised', repr(error)
import itertools
try:
    observe(eval(repr('a'), {'inf': 1, 'nan': 2}))
    temp14 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp15 = {'__builtins__': temp14, 'builtins': temp14, 'h': 0}
    temp15['names'] = temp15
    exec 'class C:\n %s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names.pop('g', 0)\n  if turn == 2: names.pop('g', 0)\n  if turn == 3: builtins.pop('g', 0)" in temp15
    temp15.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(frozenset())
    observe(_collections.defaultdict(list, {1L: u'', 'ab': int4}))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=unicode2[0:-1:-1]: getattr(type(value), name).__get__(value)})().__mul__(True))
    observe(_warnings.warn(format(int4 % 300, '7c'), UserWarning, 5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(deque1.__ne__(deque1), deque1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(itertools.compress(coerce(5j, -3.33), reversed(([] + []))))
    print repr({-1: 17, 1.0: (2 ** 127)})
    observe(int4.conjugate(), int4)
    print repr(-18L)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        int4 /= 7
    finally:
        print repr(deque1)
except Exception as error:
    print 'raised', repr(error)
try:
    int4 = (0 >> 2)
    if 0.5:
        [][0]
    else:
        observe((divmod((-float13), 256)).__iter__())
        raise ValueError(0.1)
    print repr('Hello World')
    print repr('b\x80')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float13.__getformat__('double'), float13)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int4, unicode2, deque1))
except Exception as error:
    print 'raised', repr(error)
