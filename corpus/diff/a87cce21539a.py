from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
frozenset1 = frozenset('abc')
def yielder2():
    print 153
    yield next(enumerate([0, -0.0, 1], (65535 ** 3)), (9L // 3L))
    observe(frozenset1.__new__(type(8.88e-18)), frozenset1)
import datetime as datetime_module
date3, time4 = datetime_module.date(1, 1, 1), datetime_module.time(23, 59, 59, 999999)
datetime5, timedelta6 = datetime_module.datetime(9999, 12, 31, 1, 39, 4), datetime_module.timedelta(0 % 400, 9, 5)
import _random
Random7 = _random.Random(9007199254740993)
try:
    observe((bytearray(b'ab')).translate(None, ('%F' % (-3 ** 99))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(([(lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(bytearray(b'ab'), b=-2), 18]).remove(bytearray(b'ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('%')
    observe((u'\u01c5').translate({97: 65, 98: 65}))
    observe(frozenset1.__rand__(frozenset1), frozenset1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((UnicodeDecodeError(b'ascii', b',\x20', -2, 1, b'why')).__init__((int8 for int8 in (1, 2))))
    observe(type(hash(-2)))
    try:
        assert ('a' <= (3 | (65535 >> 0))) or 1, ((431 & 1073741824) << 1)
        observe((frozenset1).issuperset([True, (((2 ** 127) ^ -6) << 9)]))
    finally:
        print repr([1, '', 93856123])
        raise TypeError
except Exception as error:
    print 'raised', repr(error)
try:
    print bool(long(65536))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=DeprecationWarning(' aaa,12 X '): getattr(type(value), name).__get__(value)})().__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((18446744073709551615 & (~32767)) * 2)
except Exception as error:
    print 'raised', repr(error)
class Class9(bytearray):
    tag = 429
    __len__ = lambda self: 1
    def __abs__(self):
        pass
        return {0: 'x', 8: 'y'}
bytearray10 = Class9(b'{}')
try:
    print repr('{:{}.{}}'.format(-6.60, 2, 9))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict(zip('b%', (any11 for any11 in {'ab': 'ab', 2147483648: 'ab'}))))
    for int12, any13 in zip(range(3), "Hello World" 'a1_'):
        print repr(int12)
        observe(UnboundLocalError(any13, (int((-9223372036854775809 < any13)) / -1)))
    else:
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=((10 ** 308) // ((-9223372036854775809 & -1) or 1L)): getattr(type(value), name).__get__(value)})().__xor__((0xffffffffL / -1)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(pow(-12L, 7, -4294967296))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=time4: getattr(type(value), name).__get__(value)})().__le__(time4))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda (a, b), c=True: (c, b, a))(('a', (10 ** 30))))
    observe(datetime_module.time(0, 0))
    print repr(int(isinstance(499, str)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((reversed('ab')).next())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray10, bytearray10, bytearray10))
except Exception as error:
    print 'raised', repr(error)
