# py27: tiny
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def varied1(a, b=0, *tuple2, **dict3):
    observe((Exception('\t')).__init__(tuple2))
    if 9223372036854775807 >= 402:
        return u'\xe9'
    return a, b, tuple2, sorted(dict3.items())
import _struct
import _io
BufferedRandom4 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'ab'), 4)
int5 = -0
import _random
Random6 = _random.Random(-7390)
tuple7 = (0, 0xffffffffL, 1)
bytearray8 = bytearray(b'a b  c')
try:
    observe(_random.Random(int('2')).random())
    class Temp9(object):
        __slots__ = {'a': 0}
    temp10 = Temp9()
    temp10.a = (1 is not None)
    print repr(temp10.a), hasattr(temp10, 'b'), hasattr(temp10, '__dict__'), sorted(vars(Temp9))
    del temp10.a
    print getattr(temp10, 'b', 0)
    print repr('')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict({16: 0xffffffffL, (1, 'a'): [], 1: 1, 1: 2, 0.4e8: 3, ' b,a1_ 12 ': 4}, a=' 12,spam Eggs '[:]))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder11():
        print repr(int5)
        observe((('%.7E' % (((1 - 2 ** 128) + (-3 ** 99)) ^ 9223372036854775807))).rindex('ab'))
        yield (7L + int5)
        for int12 in range(0):
            print 123
    print repr(list(yielder11()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=bytearray8: getattr(type(value), name).__get__(value)})().__imul__(2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({}.viewkeys()).__or__({'a': 13, 'b': 1, 1: -4}))
except Exception as error:
    print 'raised', repr(error)
try:
    import itertools
    temp13, temp14 = itertools.tee(itertools.chain('aabcc', xrange(150)))
    print list(itertools.islice(temp13, 86, None, 40))
    temp15 = temp14.__copy__()
    print list(itertools.islice(temp14, 6, None, 50)), next(temp15), next(itertools.tee(temp15)[1])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(EOFError())
except Exception as error:
    print 'raised', repr(error)
import _struct
int16 = -2147483648
try:
    def binary17(any18, any19):
        bytearray8[0:-1:-2] = '-'
        print repr(tuple7)
        return cmp(any18, any19)
    print repr(binary17(u'12\u01c5', u''))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        try:
            print 0
            [][0]
        except Exception:
            try:
                print repr(int16)
                observe((int5).__new__(list))
                raise SyntaxError('b')
            except Exception:
                print repr(tuple7)
        raise ValueError('bad')
    except Exception:
        for int20, any21 in enumerate(map(repr, u'spam')):
            if int20 > 4: break
            print repr(any21)
            continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe((complex.real).__objclass__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((type('Class', (list,), {'__slots__': 'a'})).mro())
except Exception as error:
    print 'raised', repr(error)
try:
    print (((-3 ** 99) * int16) << 32)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray8, int5, int16))
except Exception as error:
    print 'raised', repr(error)
