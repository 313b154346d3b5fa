"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import cmath
def varied1(a, b=1, *tuple2, **dict3):
    for int4, any5 in enumerate(dict3):
        if int4 > 4: break
        print repr(any5)
        observe(int4.conjugate(), int4)
    return a, b, tuple2, sorted(dict3.items())
int6 = 65535
dict7 = {'Xa1_': (2 ** 53 + 1L), 1L: 017}
try:
    observe(staticmethod(len))
except Exception as error:
    print 'raised', repr(error)
try:
    for int8 in range(True):
        print repr(int6)
    for int9, any10 in enumerate(dict7):
        if int9 > 4: break
        print repr(any10)
        if True:
            for int11 in range(5):
                dict7.update(dict7)
                print repr(65535)
        else:
            dict7[15] = 12348700000000000038325
            print repr(int6)
            print '{0:<#d}'.format(int6)
        continue
except Exception as error:
    print 'raised', repr(error)
def binary12(any13, any14):
    print repr((-5 - (int6 >> 63)))
    return cmp(any13, any14)
try:
    for int15 in range(True):
        dict7.update({' a1_,a {} ': (), int6: ((1, 2) * 5)})
        print repr(0)
        try:
            try:
                print 'at', 6
                raise RuntimeError()
            except Exception:
                print repr((range(9) + [9, "X" 'Hello World', 'a']))
                break
        finally:
            print 142
            print repr(map((lambda *values: values), [-1, 6, 4, 4294967295]))
except Exception as error:
    print 'raised', repr(error)
try:
    if u'\u0663X':
        print repr([92838822, 1, 255])
    elif int6 % 2:
        temp16 = 0
        while 1:
            temp16 += 1
            if temp16 > 2: break
            print 158
        observe(cmath.log((((18446744073709551616 + 65536) + int6) * 0.5)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(divmod(9223372036854775807, float('nan')))
except Exception as error:
    print 'raised', repr(error)
try:
    dict7['self'] = dict7
    print repr(dict7)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp17(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            c //= 256
            del a
            b = 3 - (c * 0.5)
        return a, b, kept
    observe(temp17(1 / 4.0, 0b101))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp18(object):
        def __enter__(self): return -0.0
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return True
    with Temp18():
        try:
            if ((2 ** 1024) >= abs(1.0)):
                observe((len).__hash__() * 0)
            else:
                print 169
                observe((xrange(-9, 8, -2)).__new__(list))
        finally:
            print 156
            observe((u'\U0001f600').lstrip())
        print repr(((+-6) << 65))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((a for a in 'b').gi_frame).f_locals.keys())
except Exception as error:
    print 'raised', repr(error)
try:
    if (not (017,)) or (hash(u'a12') if False and repr(0) else 9):
        raise UnicodeDecodeError(b'ascii', b'a\xe9', 1, 2, b'why')
        print repr(({hashable19 for hashable19 in [0, 8, 16]} ^ frozenset([-1, -2147483648, 1, 0, 16, 'a'])))
    else:
        try:
            print 'at', 4
        except Exception as error:
            print 'raised', repr(error)
        else:
            for int20 in range(2):
                print repr(int6)
                print repr(u'-'.join(['a', 'b']))
        finally:
            observe(property())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict7, int6, dict7))
except Exception as error:
    print 'raised', repr(error)
