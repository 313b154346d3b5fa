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
    def __cmp__(self, other): return -1
    __trunc__ = lambda self: frozenset('a b  c')
    def __eq__(self, other):
        print repr(u'aaab')
        return (1 - 2 ** 128)
    __complex__ = lambda self: 0.0
    def __coerce__(self, other):
        print 'in', 189
        return (1e16, 4)
    def __unicode__(self, *rest):
        print 'in', 120
        return ' spam,Hello World % '
    __complex__ = lambda self: (-4 + 2.5j)
    def __rshift__(self, other):
        pass
        return (complex(0.1, 7) + ((1e16 - -1.18) - 0.5))
    __rrshift__ = __rshift__
numeric2 = Class1()
class Class3(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __index__(self):
        print 'in', 154
        return 0
    __int__ = __float__ = __index__
indexer4 = Class3()
list5 = [127, 0, 5e-324]
class Class6(unicode):
    tag = 12569800000000000001061
    __slots__ = ()
    __getitem__ = lambda self, key: ['a b  c'][key]
unicode7 = Class6(u'a1_aaa')
try:
    import sys
    observe(sys.stdin.readinto(bytearray(b'ab')[:0]), sys.stdin.name, sys.stdout.mode, sys.stdout.closed)
except Exception as error:
    print 'raised', repr(error)
try:
    for int8 in range(2):
        def varied9(a, b='a', *tuple10, **dict11):
            return list5
            return 1.0
            return a, b, tuple10, sorted(dict11.items())
        print repr(varied9(*(int8, 'ab'), **dict(k=''[:])))
    print repr('b')
    observe((type('Class', (list,), {'__slots__': 'a'})).__basicsize__)
except Exception as error:
    print 'raised', repr(error)
float12 = 1.6e3
try:
    for int13, any14 in zip(range(3), (bytearray(0 * 3) + (bytearray(b'a b  c')).title())):
        print 199
    else:
        print 113
    observe(int(u'48'))
    def unary15(any16):
        print repr(list5)
        return 255
        return u'ab'
    print repr(unary15([(), '\0', 0]))
except Exception as error:
    print 'raised', repr(error)
float17 = 1.0
str18 = ''
try:
    list19 = list5
except Exception as error:
    print 'raised', repr(error)
try:
    import itertools
    temp20 = itertools.product(itertools.islice('aabcc', 3), range(3))
    observe(itertools.ifilterfalse(bool, (1 / item for item in (1, 2, 0, 3))))
    print list(itertools.islice(itertools.compress(itertools.repeat({0: 'x', 8: 'y'}, 1), itertools.cycle((1, 0))), 12))
    observe(itertools.starmap(max, itertools.izip((key for key, items in itertools.groupby(itertools.izip())), dict([(1, 2)]))))
    observe(itertools.islice(itertools.count(1073741823), 4))
    print list(itertools.islice(temp20, 20)), next(temp20, 0)
    list5[2:1] += [3, 1, 2]
    print repr(list5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((1, list5, str18))
except Exception as error:
    print 'raised', repr(error)
