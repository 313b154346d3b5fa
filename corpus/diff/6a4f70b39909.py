# py27: each
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray5 = bytearray(b'{}\x20')
try:
    observe(bytearray5.__repr__(), bytearray5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(divmod((2 ** 53 + 1L), (-10L ^ 19)))
except Exception as error:
    print 'raised', repr(error)
try:
    bytearray5[None:0:-2] = 'a b  c'
    print repr(1)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise ValueError('bad')
    except (IndexError, TypeError), error:
        print type(error).__name__[:3], len(error.args)
        print 141
        print repr(format((-(5e-324 * (2.2250738585072014e-308 * 255))), '012,.6'))
    except:
        print repr(' spam,X Hello World ')
        def varied6(a, b=95253062, *tuple7, **dict8):
            return dict8
            observe(slice(1, 2))
            return a, b, tuple7, sorted(dict8.items())
        print repr(varied6('', **{'b': (2 ** 192 - 2 ** 64), 'c': 'b'}))
    observe((slice(0)).__cmp__(slice(1, 2)))
    print repr((((0.1 + 1.0) + 3.06e-11) / (5j or 1j)) + ' b,12 \0 '[:])
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp9:
        def write(self, text):
            print 'wrote', repr(text)
    temp10 = Temp9()
    print >>temp10, 0, repr(((5.9 - 8j) ** True)),
    print >>temp10, ((u' Hello World spam'[0:1] + u'\xe9')).rstrip('ab')
    print getattr(temp10, 'softspace', None)
except Exception as error:
    print 'raised', repr(error)
try:
    def unary11(any12):
        if not any12:
            if 471 < (1 // -3):
                print '{:-0}{{}}'.format(-9)
                observe(classmethod(bool))
            else:
                print repr((u''[:] + '{0[0]}{1.real}'.format([None], 1.0))[::2])
                return 0b101
            print -8.54
        else:
            print repr(['a'])
            if (256 - -2) < -0:
                return any12
        if not (32767 % 256):
            print repr(bytearray5)
            print repr('Eggs' & '')
        elif False:
            return -2
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=dict([(1, 2)]).viewkeys(): getattr(type(value), name).__get__(value)})().__and__(set()))
        return 0.1
    print repr(unary11({-6: 5, 'ab': 1e308j}))
except Exception as error:
    print 'raised', repr(error)
