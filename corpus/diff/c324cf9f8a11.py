"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
frozenset1 = frozenset(())
import _struct
import datetime as datetime_module
date2, time3 = datetime_module.date(2000, 2, 29), datetime_module.time(23, 59, 59, 999999)
datetime4, timedelta5 = datetime_module.datetime(2974, 10, 11, 23, 59, 59, 999999), datetime_module.timedelta(False % 400, 4, 8)
float6 = 1.0
try:
    list7 = [(item * 15 % 185, item)[7 % 2] for item in range(73)] + range(8, 93) + range(89, 0, -1)
    list7.sort()
    print hash(tuple(list7))
    observe(datetime4.__class__.__name__, datetime4)
    print repr(-2147483648 + 6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(slice(1, 2), b=9))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((({hashable8 for hashable8 in {0: 'x', 8: 'y'}}).copy()).__len__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct.pack_into(b'=H', (bytearray(b',a1_') * 3) * 4, -1, len(bytearray(b'')[-1:])))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({'a': 017, 'b': 8, 1: 0}).__gt__({u'7': {'a': 1, 'b': (), 1: 'a b  c'}, frozenset1: ''.decode('utf-8', 'ignore')}))
except Exception as error:
    print 'raised', repr(error)
try:
    any9, any10 = temp11 = iter(['Z', []])
    print repr((any9, any10))
    observe((32767).__and__(128))
    print pow((10 ** 30), 127, -1)
    try:
        print list(((int12, '') for int12 in [cmp([3, 1, 2][:], any9), int((65535 == ''))] if True))
    finally:
        print 103
except Exception as error:
    print 'raised', repr(error)
try:
    def temp13(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            a = 3 / row[3 % 3]
            b = (c * 0.5) / 8
            if 0.5 != 1:
                kept.append(a // 0.5)
        return a, b, kept
    observe(temp13(5 / 4.0, 0.5))
except Exception as error:
    print 'raised', repr(error)
try:
    for int14, any15 in zip(range(3), ['aa1_', '']):
        print 114
        try:
            observe(observe.__name__)
            observe(_struct.calcsize(b'!2sxd'))
        finally:
            print repr(32767)
    else:
        print 129
except Exception as error:
    print 'raised', repr(error)
try:
    temp16 = 425
    temp16 *= 5
    print repr(temp16)
    observe(OverflowError())
    if -7940 <= 65535:
        def unary17(any18):
            observe(compile('a + 9', 'text', 'eval', 0, 1).co_names)
            return any18
        print repr(unary17(1073741823))
        1 / 0
    else:
        print 182
    def temp19(function):
        def wrapper(*values, **named):
            dict21 = dict({1: '\x20', 433: 99944356}, a=256)
            return [function(*values, **named)]
        return wrapper
    @temp19
    def varied20(a, b=unichr(0 * 7), *rest, **named):
        return a, b, rest
    print repr(varied20(90984878, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(2 ** 1024): getattr(type(value), name).__get__(value)})().__rdiv__(-9223372036854775807))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(coerce(-7756, (9 != 0x7f < 0.1)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(datetime4.combine(date2, time3), datetime4)
except Exception as error:
    print 'raised', repr(error)
try:
    for int22 in range(3):
        observe(float6.__pow__(2), float6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((u'\x20Eggs', u'ab', 'Hello World\x20'))
except Exception as error:
    print 'raised', repr(error)
