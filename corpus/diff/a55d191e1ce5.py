def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    observe(_collections.defaultdict(list, {(1, 'a'): True, u'a': [], 0: 1, '': 2, -7986: 3, 1.0: 4}))
    class Old2:
        def __repr__(self): return '<thing 9>'
        def __hash__(self): return -1
        def __cmp__(self, other): return cmp(repr(self), repr(other))
        def __lt__(self, other):
            print 'in', 187
            return 7
        __float__ = lambda self: -3.73
        __hex__ = __oct__ = lambda self: '%'
        __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: self
        __iter__ = lambda self: iter([496, 7, 7, 14])
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old2(): getattr(type(value), name).__get__(value)})().__delitem__(-1))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old2(): getattr(type(value), name).__get__(value)})().__ior__(Old2()))
    print repr(())
    print 0.0
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(9L)
except Exception as error:
    print 'raised', repr(error)
