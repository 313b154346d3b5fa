# At exit the interpreter waits for threads, but not for daemons, whatever those are doing.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(({'a': 'a', 'b': 'a', 1: 5e-324}.viewitems()).__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    show(float, None)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({-2: 'a', 256: True}).clear())
except Exception as error:
    print 'raised', repr(error)
try:
    print None
except Exception as error:
    print 'raised', repr(error)
try:
    if (r'\nX').startswith('b'):
        try:
            observe((iter(xrange(3))).__iter__())
            raise ZeroDivisionError
        except Exception:
            print repr('aaa,')
        observe(ord(u'\u0301'))
    elif '':
        print repr((0L).bit_length())
except Exception as error:
    print 'raised', repr(error)
try:
    dict1 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(oct(-7))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((''[:]).rstrip())
    observe(((u'%s%r' % (u' X \u0663', 1))).swapcase())
    print '{:+n}{{}}'.format(2)
    def temp2(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            c &= row[2 % 3]
            c = row[9 % 3] / 5
            c += row[0 % 3]
        return a, b, kept
    observe(temp2(-2.09, 'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0[a]!r:>9}'.format({'a': -7947})
    if 494 <= 99253727:
        try:
            raise KeyError, (1, 2)
        except LookupError, error:
            print type(error).__name__[:3], len(error.args)
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': 1})): getattr(type(value), name).__get__(value)})().__contains__(-9223372036854775807))
            raise
        except:
            for int3, any4 in enumerate(set('a b  c')):
                if int3 > 4: break
                print repr(any4)
                observe(int3.__div__(9223372036854775808), int3)
                continue
            dict5 = dict({'a': 65535, 'b': 0, 1: 'a'}, a=u'a1_X')
    else:
        raise IndexError, (3, -2147483648), None
        print format(hex((2 ** 192 - 2 ** 64))[::-1], '_^.2s')
    observe(({3.31e-19: 0, 'a1_': [], -0: 1, 16: 2, r'\naaa': 3, r'\nspam': 4}.viewkeys()).__getattribute__('__class__'))
    print repr(next(iter(''), '{:{}.{}}'.format(-0.0, 5, 0)))
except Exception as error:
    print 'raised', repr(error)
