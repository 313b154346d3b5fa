"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
tuple1 = (-7137,)
class Class2(tuple):
    tag = 1
tuple3 = Class2((1, -2, 'a'))
int4 = 8
import cStringIO
StringI5, StringO6 = cStringIO.StringIO(b''), cStringIO.StringIO()
class Class7(tuple):
    tag = -5
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: -5
    __len__ = lambda self: 3
    tag = r'\nab'
tuple8 = Class7((1, 2))
class Class9(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 0
    def __index__(self):
        print 'in', 127
        return -2
    __int__ = __float__ = __index__
indexer10 = Class9()
try:
    print 0L
    print repr(1073741824)
    list11 = [temp12() for temp12 in [lambda: int13 for int13 in [1, 2, 3]]]
    observe(int4.__div__((int4 * int4)), int4)
except Exception as error:
    print 'raised', repr(error)
try:
    for int14 in range(1):
        print 181
except Exception as error:
    print 'raised', repr(error)
try:
    for int15 in range(-1):
        for int16 in range(4):
            print repr(int4)
            if -3:
                print repr(int15)
                observe((int15).bit_length())
            else:
                observe(StringI5.tell(), StringI5)
        print '{0:^g}'.format(-9)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int4.__and__(18446744073709551616), int4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int4.numerator, int4)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        str17 = '"Hello World'
    finally:
        raise IndexError(int4)
        def nullary18():
            observe(cStringIO.StringIO())
            observe(int4.__and__((2 ** 192 - 2 ** 64)), int4)
            return indexer10
        print repr(nullary18())
except Exception as error:
    print 'raised', repr(error)
try:
    print ([0, 0, 4611686018427387904] == (bytearray(b'ab')).rstrip())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((-9223372036854775807 % 7))
except Exception as error:
    print 'raised', repr(error)
dict19 = {'a': u'Hello World', 'b': 2, 1: 1073741824}
try:
    observe(StringI5.close(), StringI5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(type((lambda a, *b: b).__get__(1))((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), (tuple1 + ('a', 1)), list)((dict19 if str(bytearray(b'ab')).endswith(tuple1) else {128: 5e-324, 'a': [], (1, 'a'): 1, 1073741824: 2, 8: 3, 'a': 4}.keys())))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((2.5 - int4))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(any(xrange(3)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(TypeError(str(map((lambda value: u'ab'), [3, 1, 2][:])), int4))
    print repr((-1.08 // 3L))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple3, dict19, int4))
except Exception as error:
    print 'raised', repr(error)
