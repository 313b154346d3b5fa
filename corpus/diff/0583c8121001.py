"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1 = 5
class Class2(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __call__(self, *tuple3, **dict4):
        print 'in', 186
        return tuple3, sorted(dict4)
caller5 = Class2()
str6 = 'ab'
import _heapq
try:
    observe(setattr(lambda: 0, '__module__', 4611686018427387904))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter((1, 2)), '\''))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=UnicodeError(0b101): getattr(type(value), name).__get__(value)})().__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_heapq.heappushpop(((u'' * 3)).lower().split(), caller5(0.7, a=([] + []))))
except Exception as error:
    print 'raised', repr(error)
try:
    print pow(((10 ** 30) >> 15), 2L)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_heapq.nsmallest(4, ()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_heapq.heapify([4294967296, 6, 1, 13]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str6.center(0, '0'), str6)
except Exception as error:
    print 'raised', repr(error)
long7 = (-3 ** 99)
try:
    observe(_heapq.nsmallest(2, xrange(9223372036854775805, 9223372036854775807)))
    for int8 in range(True):
        observe(int8.__rpow__(-1), int8)
        if (xrange(3) != (1, 2)) and (8 & int1):
            break
    for int9 in range(2):
        try:
            for int10 in range(2):
                continue
            print repr({'a': 017, 'b': ',', 1: '\'%'})
            raise TypeError((--6))
        except Exception:
            print repr(int9)
    observe((bytearray(b' a1_,spam \r\n ')).lower())
except Exception as error:
    print 'raised', repr(error)
import _functools
import _codecs
try:
    observe(id.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({65535: 0xffffffffL, -2: [], 2: 1, '''Eggs''': 2, '\'': 3, -1: 4})
    class Class11(object):
        def __repr__(self): return '<thing 4>'
        def __hash__(self): return 1
        def __cmp__(self, other): return -1
        def __new__(cls, *arguments):
            pass
            return caller5
        def __init__(self, value=0):
            print 'in', 149
            self.a = value
    print repr(Class11({18, (1, 'a')}))
    int12 = 1073741823
    int13 = int1
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((91965821, str6, str6))
except Exception as error:
    print 'raised', repr(error)
