"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    yield {0: 'x', 8: 'y'}
    yield (-3 << 4)
    print repr(0)
class Class2:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 0
    def __cmp__(self, other): return -1
    a = b = 1
    class Class4(object):
        def __repr__(self): return '<thing 4>'
        def __hash__(self): return 8
        def __cmp__(self, other): return 1
        def __get__(self, instance, owner):
            print 'in', 151
            return instance is None, ''.partition('b')
        __set__ = __delete__ = lambda self, *arguments: observe(arguments[1:])
    method = Class4()
holder3 = Class2()
class Class5:
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __enter__(self):
        holder3.method = (0, 0)
        return next(yielder1(), (0,))
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        holder3.b = 1
        return 7
manager6 = Class5()
int7 = -5
class Class8:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __len__(self):
        print 'in', 104
        return 5
    def __getitem__(self, key):
        print 'item', repr(key)
        pass
        return ['12', ' a1_,Hello World Hello World '][key] if isinstance(key, (int, long)) else '{0[a]!r:>9}'.format({'a': 65535})
    __getslice__ = lambda self, low, high: (low, high)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    def __setitem__(self, *arguments):
        print 'store', repr(arguments)
        pass
container9 = Class8()
set10 = set(())
try:
    print {'a': 11, 'b': 'a', 1: 1}
except Exception as error:
    print 'raised', repr(error)
try:
    def temp11(any12):
        list13 = [any12]
        def nullary14():
            with manager6 as any16:
                observe((RuntimeWarning(' b,12 \x0b\x1c ')).__new__(type((4 << 5))))
                return set()
            print abs((-9.71 * int('')))
            return any12, list13
        any12 = float('-nan')
        return nullary14
    nullary15 = temp11({True: [3, 1, 2], 'a': (1, 1, 'a')})
    print repr(nullary15()), len(nullary15.func_closure), nullary15.func_code.co_freevars
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int7.conjugate(), int7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(repr(holder3), b=['ab', 'a b  c']))
except Exception as error:
    print 'raised', repr(error)
try:
    if ((u'\u0301' + 'a b  c') >= [0, 'a', 6]) and ((-0j * -0.0) and float('-inf')):
        if 1.6:
            print 113
            print repr(((int7 >> 31) // -1))
        elif int7 % 2:
            print repr(int7)
            observe(type('Own', (), {'__getattribute__': lambda self, name, value={'a': 9007199254740993, 'b': 'a', 1: 'ab'}.viewkeys(): getattr(type(value), name).__get__(value)})().__len__())
        print repr(cmp(manager6, int7))
    else:
        raise TypeError, (True, 1), None
        print repr('a b  c')
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe((UnicodeDecodeError(b'ascii', b'\xe9\r\n', 0, 0, b'why')).__str__())
    finally:
        try:
            print 111
            raise AttributeError, (1 - 2 ** 128)
        except Exception:
            print list(iter(u' Hello World \xbd'))
            iterator17 = yielder1()
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'Hello World').__rmul__(3))
    observe(int7.bit_length(), int7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(frozenset([127, int7]))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp18(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            a *= c
            a = b - (c * 0.5)
            b = 256 * a
        return a, b, kept
    observe(temp18(3 + 1000, 4294967295))
    observe(int7.__cmp__(((127 + int7) >> 4)), int7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set10, int7, set10))
except Exception as error:
    print 'raised', repr(error)
