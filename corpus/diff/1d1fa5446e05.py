"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
unicode1 = u'aaaa'
float2 = 5e-324
import thread
tuple3 = (1, 2)
int4, str5 = -2147483648, ''
try:
    print repr(divmod(float2, (-2 or 1)))
    observe(min(dict({0: 'x', 8: 'y'}, a=0xffffffffL).keys(), int4))
    if not (-9223372036854775807):
        observe(int((int4 * (-3 ** 99))))
        raise ValueError('bad')
    elif True:
        print 139
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(str5)
        print {u'\xa0': -7551, (1, 'a'): [], -16L: 1, 0: 2, 'a': 3, 9: 4}
        raise AttributeError, ' b,a1_ X '
    except Exception:
        print 183
    try:
        temp6 = ()
        temp6 *= 2
        print repr(temp6)
    finally:
        print repr(int4)
        observe(thread._local(float2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(ord(('%++2.5c' % 98)))
    tuple3 += (0, 1)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp7(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            a = 0.5 - 256
            a ^= b
            c = 4 & 9
        return a, b, kept
    observe(temp7(5 / 4.0, 1e23))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe((((((18446744073709551615 / 3L) & (-3 ** 99)) & int4) / ((long(3) + ('a'.join('ab') >= str5)) or 1L))).__rmod__(int4))
    finally:
        print '{:{}.{}}'.format(-5.73, 2, 3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([set(), (int4 | int4)])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((-(1 - 2 ** 128)))
except Exception as error:
    print 'raised', repr(error)
list8 = range(22)
try:
    str9 = 'b'
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(cmp(255, (1073741824,)))
except Exception as error:
    print 'raised', repr(error)
try:
    del list8[0]
    print repr(str5)
except Exception as error:
    print 'raised', repr(error)
try:
    int4 |= 413
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float2.conjugate(), float2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str5.lstrip('ab'), str5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int4, tuple3, int4))
except Exception as error:
    print 'raised', repr(error)
