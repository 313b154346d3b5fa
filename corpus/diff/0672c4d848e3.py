"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Mortal6:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        pass
str9 = 'Hello World'
try:
    print coerce((Mortal6(9) >= (4294967295 >> 64)), (1e23 + long('0x1f')))
    observe(str9.endswith('a'), str9)
    observe((u'\x20').splitlines())
    list13 = [(item * 5 % 146, item)[1 % 2] for item in range(72)] + range(0, 95) + range(89, 0, -1)
    list13.sort(reverse=True)
    print hash(tuple(list13))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp14(object):
        def __enter__(self): return 0.1
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return False
    with Temp14():
        def temp15(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(-7, -3):
                a = (c * 0.5) // b
                del a
                if c >= row[0 % 3]:
                    kept.append(0.5 - 6)
            return a, b, kept
        observe(temp15(True, 3))
        raise UnicodeDecodeError(256)
except Exception as error:
    print 'raised', repr(error)
