"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _struct
Struct1 = _struct.Struct(b'@LI')
import _bisect
class Class2(long):
    tag = u'a1_'
    tag = -1
    tag = 128
    def __str__(self, *rest):
        print 'in', 185
        return ' X,Hello World b '
long3 = Class2((2 ** 127))
list4 = [3, 1, 2]
import gc
class Class5(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = -5
    def __getattribute__(self, name):
        print 'getattribute', name
        return object.__getattribute__(self, name)
    method = staticmethod(lambda *arguments: arguments)
holder6 = Class5()
try:
    observe(list4.reverse(), list4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(UserWarning())
except Exception as error:
    print 'raised', repr(error)
def varied7(a, b=12440800000000000090390, *tuple8, **dict9):
    try:
        any10, any11 = temp12 = iter((1, 2))
        print repr((any10, any11))
        observe((buffer('')).__new__(int))
        raise KeyError, (1, ()), None
    except Exception:
        print ('%+X' % 462)
    return
    return a, b, tuple8, sorted(dict9.items())
try:
    try:
        raise ValueError('bad')
    except StandardError as error:
        print 'raised', repr(error)
    else:
        observe(_struct.unpack(b'>d', (b'ab' * 8)[:8]))
        raise UnicodeDecodeError('-X')
    finally:
        for int13, any14 in enumerate('\x20'):
            if int13 > 4: break
            print repr(any14)
            print repr(list4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct.calcsize('''spam'''))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter(xrange(3)), long3))
    observe(list4.sort((lambda a, b: cmp(b, a)), (lambda *values: values), 0), list4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((GeneratorExit(99845242)).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a1_b' | ('\xe9a1_' != 'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int15 in range(3):
            if isinstance({1.0: 'a', -9223372036854775809: 9007199254740993}.copy(), list) and tuple((0,)):
                raise ValueError('bad')
    finally:
        observe(format(' b,ab {} ', '2.7s'))
        raise AttributeError
except Exception as error:
    print 'raised', repr(error)
class Mortal16(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        pass
try:
    print repr(type((lambda a, b=(): a).__get__({0: 'x', 8: 'y'}))((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), Mortal16(9), object)(float('-inf')))
except Exception as error:
    print 'raised', repr(error)
try:
    def unary17(any18):
        observe(((float('nan') ** 0)).__getattribute__('b'))
        return any18
    print repr(unary17(99710327))
except Exception as error:
    print 'raised', repr(error)
dict19 = dict.fromkeys(range(21), True)
try:
    print repr((list4, (), 'a'))
except Exception as error:
    print 'raised', repr(error)
