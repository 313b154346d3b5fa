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
str1 = ' b,Hello World , '
import _collections
deque2 = _collections.deque([])
import operator
tuple3 = (1.0,)
class Class4(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __index__(self):
        deque2.append('\'')
        return 3
    __int__ = __float__ = __index__
indexer5 = Class4()
bytearray6 = bytearray(b'')
try:
    observe((bytearray(b'%\x20')).decode('latin-1'))
except Exception as error:
    print 'raised', repr(error)
try:
    print (1, 2),
except Exception as error:
    print 'raised', repr(error)
try:
    def temp7(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            b //= a
            a = (c + 300) // 1
            b ^= b
        return a, b, kept
    observe(temp7(0.5e2, -2.87))
except Exception as error:
    print 'raised', repr(error)
try:
    temp8 = ((((1 & 4294967295) << 65) | 6) / 7)
    temp8 *= 3
    print repr(temp8)
except Exception as error:
    print 'raised', repr(error)
try:
    print 18446744073709551616
except Exception as error:
    print 'raised', repr(error)
dict9 = {'a': True, 'b': 32767, 1: 0.0}
try:
    print '{:{}.{}}'.format(-2.38, 8, 4)
    if not (str1 + repr([])):
        try:
            def unary10(any11):
                print repr('\x20')
                return 0.5
            print repr(unary10((str1.decode('latin-1', 'ignore')).ljust(3)))
        except (IOError, RuntimeError) as error:
            print 'raised', repr(error)
        else:
            observe(operator.div((((2147483647 & 5) ** 3) >> 65), ((((2 ** 192 - 2 ** 64) * -9223372036854775807) - (32767 ** 2))).bit_length()))
            print 'at', 3
        finally:
            list12 = map((lambda value: value), (0, 14))[:]
            raise AttributeError(dict9)
        print 'at', 2
    else:
        print 189
    print (float(4611686018427387904) >= round(0.1, 2147483648))
except Exception as error:
    print 'raised', repr(error)
try:
    print list({1: 2}.iteritems())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((UnicodeTranslateError(u'a12', -1, 0, b'why')).object)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str1, tuple3, bytearray6))
except Exception as error:
    print 'raised', repr(error)
