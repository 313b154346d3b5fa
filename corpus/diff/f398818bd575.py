# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set('abc')
def varied2(a, b='a', *tuple3, **dict4):
    print repr(dict4)
    dict4[True] = [3, 1, 2]
    print repr(dict4)
    return a, b, tuple3, sorted(dict4.items())
class Class5(long):
    __len__ = lambda self: 3
    def __unicode__(self, *rest):
        set1.add(u'a')
        return '\t-'
long6 = Class5(-17L)
def varied7(a, b=-5, *tuple8, **dict9):
    observe(tuple8.__contains__('a'), tuple8)
    return a, b, tuple8, sorted(dict9.items())
tuple10 = (u'\xe9',)
int11 = 5
class Class12:
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __eq__(self, other):
        pass
        return (0b101 != int11 < -0.0)
    def __lt__(self, other):
        pass
        return (u'b' in (u'\xe9').format('a', {'a': 4294967296, 'b': -9223372036854775807, 1: 'ab'}, a=(int11 + 2147483647)))
    pass
keyed_thing13, keyed_thing14 = Class12(), Class12()
try:
    print repr(min({0: 'x', 8: 'y'}.items(), 'b'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((SyntaxWarning('a')).__new__(list))
    for int15, any16 in enumerate(set1):
        if int15 > 4: break
        print repr(any16)
        print 156
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp17(object):
        def __enter__(self): return frozenset('\0Hello World')
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return (format(-0j, '-.8E')).isspace()
    with Temp17():
        print ([(), xrange(3), keyed_thing14] > [0, 'a', 0])
        print format((9.2e0 - 256), '_^\x20.8F')
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder18():
        print repr(set1)
        yield ([3, 1, 2] + map(varied7, [13, set('a b  c'), 8.1]))
        yield 1.0
    print repr(varied7('a b  c', **{'a': 'a', 'b': True, 1: 4}))
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref
    import gc
    class Temp19(object):
        pass
    temp20 = Temp19()
    weakref21 = _weakref.ref(temp20, lambda reference: observe('collected'))
    temp20.link = (temp20, temp20.__dict__, [temp20], lambda a=temp20: a, (a for a in [temp20]))[0]
    temp20.other = ()
    del temp20
    gc.collect()
    print weakref21()
    print format(4.43e-13, '.6%')
    long6 = -11L
except Exception as error:
    print 'raised', repr(error)
try:
    int11 <<= 3
except Exception as error:
    print 'raised', repr(error)
try:
    for int22, any23 in enumerate(set1):
        if int22 > 4: break
        print repr(any23)
        for int24 in range(True):
            if (['a b  c', 'ab'] is keyed_thing13):
                observe(type('Own', (), {'__getattribute__': lambda self, name, value=(~(len(bytearray(b'a b  c'))).bit_length()): getattr(type(value), name).__get__(value)})().__mul__(-7416))
                continue
            else:
                print 136
            try:
                print 118
            except Exception as error:
                print 'raised', repr(error)
            else:
                continue
            finally:
                break
                raise ValueError('bad')
        int11 >>= 30
except Exception as error:
    print 'raised', repr(error)
try:
    for int25, any26 in enumerate(set1):
        if int25 > 4: break
        print repr(any26)
        continue
        print ('' in format((-0j / -4294967296), '.2E'))
    observe((memoryview(b'-')[0:]).__getattribute__('__class__'))
    observe(SystemError())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((((int27, 'Hello World\\') for int27 in (int11, int11, int11) if (long6 | long6))).throw(TypeError, [any28 for any28 in '12'], None))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bin((65535 ** 3))).upper())
except Exception as error:
    print 'raised', repr(error)
try:
    print -9.20, None
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int11, int11, tuple10))
except Exception as error:
    print 'raised', repr(error)
