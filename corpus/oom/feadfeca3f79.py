"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = 'a'
class Class2(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __iter__(self):
        self.left = 5
        return self
    def next(self):
        print 'in', 165
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return {u' a a': 'a', u' 12 Eggs': 0}.values()
    pass
walker3 = Class2().__iter__()
import datetime as datetime_module
class Class4(datetime_module.tzinfo):
    def __repr__(self): return '<zone>'
    def utcoffset(self, moment): return datetime_module.timedelta(0, 600 * 8)
    def dst(self, moment): return datetime_module.timedelta(0, 600 * 0)
    def tzname(self, moment): return 'X'
tzinfo5 = Class4()
datetime6, time7 = datetime_module.datetime(2000, 2, 29, 23, 59, 59, 999999, tzinfo=tzinfo5), datetime_module.time(23, 59, 59, 999999, tzinfo=tzinfo5)
def unary8(value, list9=[]):
    "It remembers."
    list9.append(len(list9))
    def nullary10():
        return value, list9[-2:], 8
    return nullary10()
def yielder11():
    print ((2 ** 192 - 2 ** 64) * (-3 ** 99))
    observe(datetime_module.date(2000, 2, 29))
    yield 91488135
    import _weakref
    class Temp12(object):
        a = str1
    temp13 = Temp12()
    weakref14 = _weakref.ref(temp13, lambda reference: observe('first', reference()))
    temp15 = _weakref.proxy(temp13, lambda reference: observe('second', (91633919,)))
    print weakref14() is temp13, repr(temp15.a), _weakref.getweakrefcount(temp13), weakref14 == _weakref.ref(temp13)
    del temp13
    print weakref14()
    raise UnicodeEncodeError(b'ascii', u'a\xe9', 1, 2, b'why')
set16 = set(range(4))
try:
    print repr(u'a1_')
except Exception as error:
    print 'raised', repr(error)
bytearray17 = bytearray(b'-')
try:
    observe(datetime_module.datetime(2000, 2, 29, 23, 59, 59, 999999))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(datetime_module.time(8, 37, 8))
    def binary18(any19, any20):
        observe((datetime6).dst())
        return cmp(any19, any20)
    print repr(list(yielder11()))
    set16.add(str1)
    print repr(set16)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((6 + 1073741824) << 31))
except Exception as error:
    print 'raised', repr(error)
class Class21(unicode):
    __hash__ = lambda self: 1
    tag = 32767
unicode22 = Class21(u'12\xa0')
try:
    print repr(bytearray(b'\nHello World'))
    observe(bytearray17.rpartition(' '), bytearray17)
except Exception as error:
    print 'raised', repr(error)
try:
    print -2
    def temp23(a, b=1):
        return a, b
    temp23.func_defaults = (-9,)
    print repr(temp23('ab')), temp23.__name__
    if (sum(bytearray17) > -2) and (~0):
        observe(datetime6.utcfromtimestamp((2147483648 >> 5)), datetime6)
    else:
        observe(str1.capitalize(), str1)
    observe((time7).utcoffset())
except Exception as error:
    print 'raised', repr(error)
try:
    if ((str1 + str1) != str1):
        raise IOError(2, 'missing')
    elif False or frozenset(()):
        raise ZeroDivisionError((-5 + 2.5j))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray17, unicode22, str1))
except Exception as error:
    print 'raised', repr(error)
