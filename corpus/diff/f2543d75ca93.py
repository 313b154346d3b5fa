"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
float1 = 0.3
def yielder2():
    try:
        print repr('a')
    finally:
        for int3, any4 in enumerate(['a', u'\uac01', 0][0:]):
            if int3 > 4: break
            print repr(any4)
            print 131
    print repr((((1, 2), 9007199254740993) * 1))
    yield [-2, (2147483647 // -1)]
    yield 8
class Class5(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __index__(self):
        print 'in', 139
        return 1
    __int__ = __float__ = __index__
indexer6 = Class5()
def yielder7():
    for int8 in range(3):
        try:
            print repr((yield int8))
            for int9 in range(1):
                print 1.0
                yield ('%f' % (hash(()) / 0))
            print list(iter(frozenset('abc')))
        finally:
            any10, any11 = temp12 = ['a b  c', 9.2]
            print repr((any10, any11))
            print repr(-2)
int13 = 257
class Class14(dict):
    __float__ = lambda self: 5.1
    __float__ = lambda self: float('nan')
    def __format__(self, *rest):
        print 'in', 128
        return '\ta1_'
    __missing__ = lambda self, key: (u'\u0663').ljust(2)
dict15 = Class14({-9223372036854775809: 'a', (10 ** 30): [], 017: 1, 428: 2, (): 3, 1: 4})
try:
    def temp16(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            c = 256 // row[8 % 3]
            del b
            b -= 256
        return a, b, kept
    observe(temp16(-2, 5 + 1000))
except Exception as error:
    print 'raised', repr(error)
unicode17 = u'spame\u0301'
try:
    int13 &= 11
except Exception as error:
    print 'raised', repr(error)
try:
    observe((unicode17).decode('ascii'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        try:
            def varied18(a, b=0, *tuple19, **dict20):
                return (-5 | int13)
                observe(dict20.iterkeys(), dict20)
                return a, b, tuple19, sorted(dict20.items())
            print repr(varied18(['a b  c', 5, -9223372036854775809], (7 | -2), 0j, 19255300000000000034122))
            raise (ValueError, KeyError), 17
        finally:
            print 129
    finally:
        observe(dict15.__contains__(True), dict15)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((EnvironmentError(0)).__new__(type(indexer6)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float1.conjugate(), float1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((unicode17, unicode17, int13))
except Exception as error:
    print 'raised', repr(error)
