def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Mortal27:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        pass
try:
    print list({}.iterkeys())
except Exception as error:
    print 'raised', repr(error)
try:
    def temp28(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            c ^= row[9 % 3]
            c = (c * 0.5) ^ 256
            a = (c + 300) * (c * 0.5)
        return a, b, kept
    observe(temp28(2.5, True))
    if (0 != 2147483648) and 'a b  c':
        print list(enumerate('ab'))
    else:
        temp29 = -9.66
        temp29 **= 4
        print repr(temp29)
        observe(((1, 3, 1)).__getattribute__('__class__'))
    class Temp30(object):
        def __enter__(self): return len({})
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return ((-3 ** 99) <= {hashable31: bytearray(b'ab') for hashable31 in set()})
    with Temp30():
        iterator32 = reversed(xrange(-7, 9, 3))
    observe(((lambda a, *b: b).__get__(1)).__delattr__('__class__'))
except Exception as error:
    print 'raised', repr(error)
