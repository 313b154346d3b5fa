"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __iter__(self):
        self.left = 3
        return self
    def next(self):
        pass
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return -7762
    pass
walker2 = Class1().__iter__()
def unary3(any4):
    print 162
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=SystemError(u' '): getattr(type(value), name).__get__(value)})().__init__())
    return {-2: 93945054, 0: True}
import imp
import _struct
Struct5 = _struct.Struct(b'Bi')
class Class6(list):
    __slots__ = ()
    __slots__ = ()
    tag = 1
    __int__ = __long__ = __index__ = lambda self: None
list7 = Class6([-1, 6, 7, 0x7f])
import _collections
deque8 = _collections.deque([6.8, 0, (10 ** 30)])
import _weakref
try:
    import sys
    try:
        raise ValueError(u'ab', 'a')
    except Exception:
        traceback9 = sys.exc_info()[2]
        observe(traceback9.tb_lineno)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        [any10, (any11, any12)] = ('ab' + 'spam\x20'), [None, 4]
        any10, any11, any12 = any12, any10, any11
        any10, any11 = any11, any10
        print repr((any10, any11, any12))
    finally:
        for int13 in range(2):
            continue
            if int13 % 2:
                continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe(hash(-2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'\xdf\u20ac')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list7.pop(), list7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((unary3.__get__(1).im_func).__setattr__('__class__', {hashable14: walker2 for hashable14 in 'abc'}))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int(False))
    observe((memoryview(bytearray(b'ab'))).__lt__(memoryview(b'')[1:]))
    try:
        [][2]
        observe(_weakref.proxy(int))
    finally:
        print repr(deque8)
        print repr(type((lambda a, b=94502395: a).__get__(8))((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), (cmp((bytearray(b'ab')).swapcase(), list7[False]) & 65535), type((2 ** 1024)))(u' aaa \u20ac'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(chr(9))
except Exception as error:
    print 'raised', repr(error)
iterator15 = iter([432])
try:
    print repr(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), [(frozenset() & {1, 2, 3}), 9.223372036854775807e18], {'c': 0b101}))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(ord(' '))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(iterator15.__getattribute__('__class__'), iterator15)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(list7)
    finally:
        def temp16(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(9223372036854775804, 9223372036854775807):
                c *= 0.5
                c = (c + 300) + (c + 300)
                a = c & c
            return a, b, kept
        observe(temp16(0.5, 5 + 1000))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque8, list7, list7))
except Exception as error:
    print 'raised', repr(error)
