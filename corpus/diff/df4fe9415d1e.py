"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    print repr(0)
    yield True
    print None
list2 = [(), (), '%\0']
class Class3:
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __len__(self):
        print 'in', 169
        return -1
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 132
        return [13, 3, 6, 3][key] if isinstance(key, (int, long)) else '%{}'
    __contains__ = lambda self, item: (u'\xdfX' >= apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), [257, -0.0], {'c': 'a b  c'}))
    __contains__ = lambda self, item: ((cmp(frozenset('ab'), 'a b  c') // 1) in {1: 2}.viewitems())
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __contains__ = lambda self, item: False
container4 = Class3()
def varied5(a, b='a', *tuple6, **dict7):
    observe(list2.count(0.1), list2)
    return a, b, tuple6, sorted(dict7.items())
float8 = -9.92
try:
    observe('a' in vars())
except Exception as error:
    print 'raised', repr(error)
try:
    for int9, any10 in zip(range(3), [frozenset(dict(dict.fromkeys(bytearray(b'ab'), 2.5), a=['a b  c', ''])), float8]):
        if (any10 >= any10) or (2 ** 127):
            print repr(list2)
        else:
            print repr(list2)
            observe(float8.__rtruediv__(float8), float8)
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=u'aaa': getattr(type(value), name).__get__(value)})().__getitem__(slice(-2, None, -9223372036854775807)))
    else:
        print repr(int(True))
        print repr({0: 'x', 8: 'y'})
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%c%c' % (u'\u0663', 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({}).viewvalues())
except Exception as error:
    print 'raised', repr(error)
try:
    temp11 = ValueError('bad')
    temp11.message = 'ab'
    print repr(temp11.args), repr(temp11.message), repr(getattr(temp11, 'start', 0)), len(temp11.__dict__)
except Exception as error:
    print 'raised', repr(error)
import datetime as datetime_module
date12, time13 = datetime_module.date(2674, 12, 17), datetime_module.time(9, 33, 8)
datetime14, timedelta15 = datetime_module.datetime(1, 1, 1, 0, 0), datetime_module.timedelta(0L % 400, 9, 4)
try:
    if (pow(0xffffffffL, 1) >= ((1 - 2 ** 128) % (((18446744073709551615 >> 8) - cmp(frozenset('ab'), list2)) or 1L))):
        print repr(list2)
    else:
        {}[17098400000000000070901]
        print repr(1)
    observe(datetime_module.datetime(1, 1, 1, 23, 59, 59, 999999))
    def temp16(a):
        class Inner:
            b = a
            c = [a for _ in 'xy'], list(a for _ in 'x')
            if not -6:
                print 'at', 3
            def get(self):
                return a, self.b
        return Inner().get(), sorted(Inner.__dict__)
    print repr(temp16(float('-inf')))
    print repr(cmp(container4, 4))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reload(__import__('errno')).EPERM)
except Exception as error:
    print 'raised', repr(error)
try:
    list2[3:-1] = [-7005, 3, 5, 418]
    print repr('a')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({})
except Exception as error:
    print 'raised', repr(error)
try:
    observe(date12.__class__.__name__, date12)
except Exception as error:
    print 'raised', repr(error)
try:
    print 7, container4
    observe(iter(dict([(1L, frozenset()), [65535, 4]])))
    if next(yielder1(), (91598161 << 64)):
        observe((time13).tzname())
    else:
        print '{0:0>F}'.format(65536)
    observe(date12.replace(), date12)
except Exception as error:
    print 'raised', repr(error)
try:
    temp17 = 0
    while 1:
        temp17 += 1
        if temp17 > 2: break
        print 198
        continue
    observe((bytearray(b'ab')).isupper())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(datetime_module.time(2, 35, 7))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(zip(iter(xrange(9223372036854775805, 9223372036854775807)), [0, 0xffffffffL, 127]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('', float('nan'), list2))
except Exception as error:
    print 'raised', repr(error)
