# py27: collect pools-off tiny
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1 = 4611686018427387904
int2 = 18
def nullary3():
    if (u'ab' == 'Eggsa'):
        if (0 >= {'a': '', 'b': 'a', 1: 'Z'}):
            if (int2 != 'ab') and [int4 & (4294967295 * int2) for int4 in [1, 2, 3] if int4 <= (1073741823 & int1)]:
                return ' a1_,Eggs 12 '
    print ((lambda (a, b), c=454: (c, b, a))([u'\u20ac'[:], format(-0j, '.1g')]) > u'\u0130'[1:2:2])
    temp5 = IndexError(u'ab')
    temp5.lineno = 0xffffffffL
    print repr(temp5.args), repr(temp5.message), repr(getattr(temp5, 'start', 0)), len(temp5.__dict__)
    return coerce(-8.65, 2.5)
import _struct
Struct6 = _struct.Struct(b'<lL')
import marshal
try:
    try:
        1 / 0
    finally:
        print (((1, 2) * 3)[1:-1] + ((),))
except Exception as error:
    print 'raised', repr(error)
try:
    observe('a' in vars())
except Exception as error:
    print 'raised', repr(error)
try:
    list7 = [int8 * 16 for int8 in (16, 417, (1 - 2 ** 128)) if int8 <= 13]
except Exception as error:
    print 'raised', repr(error)
try:
    exec compile('from sys import maxint as b', 'text', 'exec') in {'a': 'a'}
    print repr(eval(' (a, 2147483648)', {}, {'a': {1, 2, 3}}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(Struct6.__init__(iter('\\')), Struct6)
except Exception as error:
    print 'raised', repr(error)
try:
    print (-3 + 9.5j), (not 'a')
except Exception as error:
    print 'raised', repr(error)
try:
    list9 = ([{'a': 'ab', 'b': 2147483648, 1: 'a'}, int1, 'a'] + [017, "12" 'ab', 0])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int1.conjugate(), int1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({}.iteritems()).next())
except Exception as error:
    print 'raised', repr(error)
try:
    temp10 = 3
    while temp10:
        temp10 -= 1
        try:
            if bool(1) and len({1, 2, 3}):
                continue
            raise KeyError()
        except Exception:
            print repr(min([98378520, 1, 7, -5], [(), -3.34, 0]))
    else:
        print repr({'X\\': 428, True: int2})
except Exception as error:
    print 'raised', repr(error)
try:
    print (not (-(6.9 - 0j)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(Struct6.unpack(u'\x20'), Struct6)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp11(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            b = row[5 % 3] - 0
            if 256 == 256:
                kept.append((c + 300) // c)
            a, b = b, 0.5
        return a, b, kept
    observe(temp11(32767, 2147483647))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(map((lambda value: value), u'e\u0301'))
except Exception as error:
    print 'raised', repr(error)
list12 = [u'']
try:
    print repr((int1, list12, int1))
except Exception as error:
    print 'raised', repr(error)
