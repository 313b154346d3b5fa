# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _json
try:
    print ((9).conjugate() >= (1073741823 if ([3, 1, 2] <= 'ab') else (-1073741823)) <= -1)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{} {!r}'.format((1, 2), '-')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=-0j: getattr(type(value), name).__get__(value)})().__le__(-4.92))
except Exception as error:
    print 'raised', repr(error)
try:
    class Old1:
        def __repr__(self): return '<thing 7>'
        def __hash__(self): return -1
        def __cmp__(self, other): return -1
        def __pow__(self, other):
            print 'in', 122
            return self
        __rpow__ = __pow__
        __nonzero__ = lambda self: (cmp(({1, 2, 3}).copy(), '''b''') in {8: (1, 2), (): (1, 2)}.keys())
        __int__ = __long__ = __index__ = lambda self: 5
        __trunc__ = lambda self: -7998
        __contains__ = lambda self, item: (-2147483648 is not None)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old1(): getattr(type(value), name).__get__(value)})().__nonzero__())
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old1(): getattr(type(value), name).__get__(value)})().__delattr__('__class__'))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old1(): getattr(type(value), name).__get__(value)})().__idiv__(Old1()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=type(Old1)('Old', (), {'a': 1}): getattr(type(value), name).__get__(value)})().__call__(14))
    temp2 = (((2 ** 192 - 2 ** 64) & 2) / 256)
    temp2 &= -3
    print repr(temp2)
    print list(iter('b'))
    observe(format(13502600000000000088282))
except Exception as error:
    print 'raised', repr(error)
