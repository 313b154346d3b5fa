"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _heapq
def binary1(any2, any3):
    temp4 = (-9 + 4.5j)
    temp4 <<= 30
    print repr(temp4)
    return cmp(any2, any3)
import datetime as datetime_module
date5, time6 = datetime_module.date(1956, 12, 31), datetime_module.time(0, 0)
datetime7, timedelta8 = datetime_module.datetime(2000, 2, 29, 23, 59, 59, 999999), datetime_module.timedelta(-1 % 400, 8, 6)
class Class9:
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = True
    class Class11:
        def __repr__(self): return '<thing 2>'
        def __hash__(self): return 8
        def __cmp__(self, other): return cmp(repr(self), repr(other))
        def __get__(self, instance, owner):
            print 'in', 172
            return instance is None, 9223372036854775807
        pass
    a = Class11()
    def __format__(self, *rest):
        print repr(-7447)
        return 'ab'
    def method(self, *tuple12):
        print 'in', 129
        return tuple12
    __private = 1
holder10 = Class9()
set13 = set(range(9))
dict14 = {(): -7573, 65536: [], 1.0: 1, 1: 2, 1L: 3, 'a': 4}
try:
    print (dict.fromkeys([8, u'a', 1, True, -2, (1, 'a')], [bytearray(b'ab'), 0b101]).items() >= dict14.items())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((GeneratorExit(-0.39)).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((BaseException()).__setstate__({'a': 32767}))
except Exception as error:
    print 'raised', repr(error)
try:
    print
    if (u'' is not None) or (long(int(True)) // ((3 | 3) or 1)):
        1 / 0
    else:
        for int15 in range(3):
            print repr(set13)
            any16 = frozenset()
    print repr((lambda (a, b), c=0: (c, b, a))((-7622, dict14)))
    any17, any18 = temp19 = iter((1, 2))
    print repr((any17, any18))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:.8%}{{}}'.format(32767)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print (9223372036854775808 % 1)
    finally:
        for int20 in range(0):
            print repr(int20)
            print 3.67e-14
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=0xffffffffL: getattr(type(value), name).__get__(value)})().__rmod__(9L))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder21():
        print repr(len(frozenset('ab')))
        yield {u'a', int('8')}
        print 154
    print repr(list(yielder21()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(datetime_module.tzinfo())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(datetime_module.date((6 ^ len('a b  c')), 3, 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((int).__subclasses__()[:0])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set13, dict14, set13))
except Exception as error:
    print 'raised', repr(error)
