"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {}
class Class2(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 0
    def __eq__(self, other):
        print 'in', 189
        return (not 'aaa\x0b\x1c')
    def __lt__(self, other):
        print 'in', 143
        return None
    pass
keyed_thing3, keyed_thing4 = Class2(), Class2()
import itertools
class Mortal5:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return -1
    def __del__(self):
        print 'del', self.tag
        pass
tuple6 = (1, 2)
def unary7(any8):
    int9 = (5 if not any8 else 4294967295)
    observe(itertools.ifilterfalse(repr, (0 * 'a b  c')))
    return any8
try:
    observe(ZeroDivisionError(complex('9-3.5j')))
    print repr(dict1)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': 1})): getattr(type(value), name).__get__(value)})().__iter__())
    if (((127).conjugate() ^ 256) >> 63) > 32767:
        raise ValueError('bad')
        observe(itertools.imap(None, [dict1, map(unary7, []), {0: 'x', 8: 'y'}.copy()], iter(('ab' * 0))))
    elif isinstance(([-0.0, 'a b  c', 1][0:] != list(set(''))), tuple):
        temp10 = keyed_thing3
        temp10 >>= 63
        print repr(temp10)
except Exception as error:
    print 'raised', repr(error)
float11 = 9007199254740992.0
try:
    observe(apply((lambda value: value), [dict1], {}))
except Exception as error:
    print 'raised', repr(error)
try:
    if (float11 != (((2 ** 53 + 1L) + 9) / (9223372036854775808 or 1L))) and '':
        print 193
        print repr(keyed_thing4)
    else:
        print 2L
        raise TypeError('ab')
except Exception as error:
    print 'raised', repr(error)
list12 = ['a b  c']
try:
    observe((u'\xdf').isalnum())
    def binary13(any14, any15):
        return
        return cmp(any14, any15)
    print repr(unary7(' X,X X '[:]))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(lambda a: lambda: a)(1).func_closure[0]: getattr(type(value), name).__get__(value)})().__getattribute__(u'a'))
    class Old16:
        def __repr__(self): return '<thing 1>'
        def __hash__(self): return 1
        def __cmp__(self, other): return cmp(repr(self), repr(other))
        def __int__(self):
            print 'in', 151
            return 2
        __int__ = __long__ = __index__ = lambda self: 1
        def __str__(self, *rest):
            list12.append((2 << 127))
            return 'a b  c'
        def __rlshift__(self, other, *rest):
            print 'in', 111
            return (421 ^ (127 ** 2L))
        def __delslice__(self, *arguments):
            print 'store', repr(arguments)
            print 'in', 186
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old16(): getattr(type(value), name).__get__(value)})().__ior__(Old16()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old16(): getattr(type(value), name).__get__(value)})().__getattribute__('__class__'))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=type(Old16)('Old', (), {'a': 1}): getattr(type(value), name).__get__(value)})().__delattr__('__class__'))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old16(): getattr(type(value), name).__get__(value)})().__setitem__(0, frozenset('ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=itertools.tee('\n')[0]: getattr(type(value), name).__get__(value)})().next())
    print repr(-7079)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(itertools.permutations([any17 for any17 in iter({1: 2})]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float11.__ne__((cmp(Mortal5(0), bytearray(2 * 1)) << 127)), float11)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict1, (), list12))
except Exception as error:
    print 'raised', repr(error)
