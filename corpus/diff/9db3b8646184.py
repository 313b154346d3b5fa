"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
unicode1 = u''
import _ast
unicode2 = u'ab'
class Class3(float):
    __getslice__ = lambda self, low, high: (low, high)
    tag = ()
    tag = ()
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: (((2 ** 192 - 2 ** 64) - (1073741824 & 257)) % 256)
float4 = Class3(2.5)
try:
    observe(({'a': 257, 'b': 0x7f, 1: '\0'}).keys())
except Exception as error:
    print 'raised', repr(error)
try:
    print (abs((float4 - ('a b  c' <= []))) + (475 + (-9223372036854775807 - 1)))
    observe(tuple())
    print repr({',': 0, -1: [], 1L: 1, 1: 2, 4294967295: 3, -1: 4})
    observe(({0: 'x', 8: 'y'}.items()[6:1:3]).index('\x0b\x1c\\', -1, -1))
except Exception as error:
    print 'raised', repr(error)
try:
    temp5 = 0
    temp5 >>= 8
    print repr(temp5)
    observe(("spam" 'spam').isspace())
    print repr({'': (True * 'a b  c'), 0: bytearray(b'ab')})
except Exception as error:
    print 'raised', repr(error)
try:
    observe((IndexError(u'')).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    print (float4 * (float4 / 10))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float4.__rdiv__(4.5), float4)
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%*.*f' % (0L % 9, 4, -2))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise ValueError, [0b101, float(4294967296)]
        raise UnicodeDecodeError(b'ascii', b'abaaa', -2, -2, b'why')
    except Exception:
        print repr(('%s' % ([3, 1, 2][:][:],)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((KeyError(((455 * sum([1, 2, 3])) - ((6 ^ 6) % (1073741823 or 1))))).__str__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((ord('Z') & (-256)) >= 1073741823)
except Exception as error:
    print 'raised', repr(error)
try:
    print 0.0, list(unicode2)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 181
        raise TypeError()
    except Exception:
        for int6, any7 in zip(range(3), (('%*.*f' % (1 % 9, 5, float4)) + `'a'`)):
            any8 = float4
        else:
            for int9, any10 in enumerate((-7747, '\x20')):
                if int9 > 4: break
                print repr(any10)
                print 'at', 4
    print ('%E' % float4)
    observe(((-4 ** 2)).__coerce__(18446744073709551616))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'a1_' * 2)
except Exception as error:
    print 'raised', repr(error)
try:
    assert not 'ab' or 1, (('Hello World').strip('ab')).upper()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((unicode1, 'ab', unicode2))
except Exception as error:
    print 'raised', repr(error)
