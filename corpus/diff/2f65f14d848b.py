# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
long1 = -19L
list2 = range(22)
import operator
class Class3(object):
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __len__(self):
        list2[-1] *= 4
        return 3
    def __getitem__(self, key):
        print 'item', repr(key)
        list2[:] *= 1
        return [' ab,X \\ ', ' ', 'a'][key] if isinstance(key, (int, long)) else -1.59
    __contains__ = lambda self, item: True
container4 = Class3()
dict5 = {(): 'a', 8L: u'\udc00'}
class Mortal6(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        raise ValueError(self.tag)
try:
    def temp7(a, b=Mortal6(8)):
        c = Mortal6(9)
        print list((int8 for int8 in (1, 2)))
        return Mortal6(0)
        return Mortal6(0)
    print repr(temp7(Mortal6(8)))
    del temp7
except Exception as error:
    print 'raised', repr(error)
try:
    for int9, any10 in enumerate(list2):
        if int9 > 4: break
        print repr(any10)
        print 'at', 4
        def temp11(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(-2, 3):
                a = 2 + (c + 300)
                b /= b
                c = row[row[7 % 3]]
            return a, b, kept
        observe(temp11(5 / 4.0, 1 + 1000))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(long1)
except Exception as error:
    print 'raised', repr(error)
try:
    import gc
    temp12 = Mortal6(1)
    temp12.link = [temp12, Mortal6(9)]
    del temp12
    gc.collect()
    print gc.garbage
    while gc.garbage:
        del gc.garbage.pop().link
    print '{} {!r}'.format(list2, (0, 'a'))
    observe(len((container4, 'a')))
    list2[-1:-1] = [8, 7, 2, 19]
    print repr(list2)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe((UnboundLocalError(1)).__init__())
    finally:
        print ('%s' % (5.7e1,))
        raise TypeError((long1 << 15))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp13(any14):
        list15 = [[15, 4, 2, 93007474]]
        def nullary16():
            print repr(2)
            return any14
            return any14, list15
        any14 = list15
        return nullary16
    nullary17 = temp13(((8 is not None) ^ (8 > 0 <= -0.0) > 0))
    print repr(nullary17()), len(nullary17.func_closure), nullary17.func_code.co_freevars
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        1 / 0
        raise SyntaxError
    except Exception:
        raise
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(dict)['fromkeys']: getattr(type(value), name).__get__(value)})().__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict5.popitem(), dict5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(Mortal6(2))
    print repr((90018853 + len(container4)))
except Exception as error:
    print 'raised', repr(error)
class Class18(object):
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return 0
    def __cmp__(self, other): return 0
    def __call__(self, *tuple19, **dict20):
        print 'in', 193
        return tuple19, sorted(dict20)
caller21 = Class18()
import future_builtins
try:
    print '{} {!r}'.format((9.9 - 9j), Mortal6(7))
except Exception as error:
    print 'raised', repr(error)
def fail(value):
    raise KeyError(value)
fail(4294967295)
