from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(tuple):
    __slots__ = ()
    tag = (-9223372036854775807 - 1)
    tag = u'abspam'
tuple2 = Class1((1,))
import gc
set3 = set('abc')
class Class4:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __iter__(self):
        self.left = 0
        return self
    def next(self):
        print 'in', 139
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return 0.1
    pass
walker5 = Class4().__iter__()
set6 = set(range(4))
class Class7(str):
    tag = 0
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
str8 = Class7(b'{}Hello World')
set9 = set(['', (1, 'a'), (1, 'a'), True, 1, 'a'])
try:
    def temp10(a):
        return lambda b=1: (a, b)
    closure11 = temp10(set3)
    print repr(type(closure11)(closure11.func_code, {}, None, None, closure11.func_closure * 2)())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set6.issuperset({'ab', 0.5}), set6)
    observe(gc.disable() or __import__('gc').enable())
    observe((slice.start).__objclass__)
    list12 = ['12{}', 'a b  c']
except Exception as error:
    print 'raised', repr(error)
try:
    observe(FutureWarning())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(gc.get_objects()[:0])
except Exception as error:
    print 'raised', repr(error)
try:
    temp13 = 0
    while 1:
        temp13 += 1
        if temp13 > 2: break
        print 140
except Exception as error:
    print 'raised', repr(error)
try:
    observe((int).__setattr__('__class__', (-3 ** 99)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': 1}))).__repr__()[:10])
except Exception as error:
    print 'raised', repr(error)
float14 = 2.9
raise SystemExit(0)
