"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set(range(16))
bytearray2 = bytearray(b' Hello World,a spam ')
int3 = 65535
import _warnings
try:
    print repr(cmp('a1_\r\n', 6.90e-18))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(map((lambda *values: values), ({'a': True, 'b': 'ab', 1: True}, ())))
    try:
        observe(observe.__name__)
        raise RuntimeError(14256900000000000035718)
    finally:
        raise ValueError('bad')
    observe((BaseException.args).__get__(1, int))
    print list((any4 for any4 in bytearray2))
except Exception as error:
    print 'raised', repr(error)
try:
    set1.clear()
    print repr(set1)
except Exception as error:
    print 'raised', repr(error)
class Class5(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: 2.5
    def __mul__(self, other):
        print 134
        return cmp(u'ab'[:], True)
    __rmul__ = __mul__
    def __and__(self, other):
        print 'in', 158
        return ((10 ** 308) and unichr(97 * 7))
    __rand__ = __and__
numeric6 = Class5()
try:
    try:
        if ('a\x0b\x1c' in 'aaa\0') or (10 ** 30):
            print repr(int3)
            def temp7():
                global shared8
                shared8 = (8 or set1)
                print repr(shared8)
                if (0 < tuple(iter(xrange(3)))) or dict.fromkeys({18446744073709551616: (), 1: [], 'a': 1, (): 2, 1.6: 3, 'a': 4}, bytearray(b'a b  c')):
                    del shared8
            temp7()
            print repr(globals().get('shared8'))
        elif int3 >= 32767:
            observe(bytearray2.rstrip("12" 'a'), bytearray2)
            {}[0]
        observe((u'a1_').strip('\0'))
        raise ValueError(int3)
    except Exception:
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    for int9, any10 in enumerate([any11 for any11 in [1, '0', numeric6]]):
        if int9 > 4: break
        print repr(any10)
        for int12, any13 in enumerate(set1):
            if int12 > 4: break
            print repr(any13)
            print repr(set1)
    for int14, any15 in zip(range(3), tuple(({0: 'x', 8: 'y'}.keys() * 3))):
        print repr(any15)
    else:
        iterator16 = iter('')
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:{}.{}}'.format(2.6, 1, 1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(set1)
except Exception as error:
    print 'raised', repr(error)
try:
    def unary17(any18):
        {0: 'x', 8: 'y'}.keys()
        return any18
    print repr(unary17(bytearray(b'ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    print format((1e308j * 1.0), '.9f')
    print repr(set1)
    try:
        print repr(bytearray2)
        raise RuntimeError(set1)
    except Exception:
        try:
            print repr(int3)
        finally:
            temp19 = 3
            while temp19:
                temp19 -= 1
                observe(('Eggsa').find(' ', -9223372036854775808, 1))
                break
            else:
                observe(([19, 5, 7, 6]).__imul__(2))
                raise EnvironmentError('ab')
            print '{0}{}'.format(set(()))
        print 'at', 6
    print repr(('%#1s' % (None,)))
except Exception as error:
    print 'raised', repr(error)
try:
    list20 = [(item * 2147483648 % 161, item)[1 % 2] for item in range(72)] + range(9, 95) + range(83, 0, -1)
    list20.sort(key=lambda item: item // 10)
    print hash(tuple(list20))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{a!s:*<3.3s}'.format(a={'\xff': (u'%c' % 'spam'), -1: numeric6})
except Exception as error:
    print 'raised', repr(error)
try:
    int3 >>= 6
except Exception as error:
    print 'raised', repr(error)
try:
    observe(TypeError(numeric6))
    observe(('abaaa').ljust(2L))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 122
    finally:
        [][-1]
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
