"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import math
import array as array_module
array1 = array_module.array(b'd', [2.2250738585072014e-308])
import _io
BytesIO2, StringIO3 = _io.BytesIO(b'%spam'), _io.StringIO(u'\xa0')
long4 = 0xffffffffL
set5 = set(range(16))
try:
    observe(({16: 0, 8: float('inf')}.viewitems()).__len__())
    try:
        raise ValueError((1, 2))
        observe(array_module.array(b'f', [0.5, 8]))
        raise TypeError, (r'\naaa', 0), None
    except Exception:
        observe(set5.discard(unicode((1, 2))), set5)
    observe((NotImplementedError('')).__new__(int))
    print ('%#.20x' % long4)
except Exception as error:
    print 'raised', repr(error)
try:
    print 0.0
except Exception as error:
    print 'raised', repr(error)
try:
    for int6 in range(0):
        for int7 in range(2):
            import sys
            observe(sys.stdin.xreadlines(), sys.stdin.name, sys.stdout.mode, sys.stdout.closed)
    if (499 + 90405718) == (long4).bit_length():
        print repr(14)
        print 'at', 2
    else:
        raise (IOError, KeyError), 2147483648
        print repr(u'ab')
    print repr(min(xrange(-2, 1, 3), '''b'''))
    observe(BytesIO2.tell(), BytesIO2)
except Exception as error:
    print 'raised', repr(error)
try:
    print ((-3 + 1.5j) + ((1 - 2 ** 128) + (-2147483648 ** 1))), (1,)
    observe(reduce(max, {'ab': (2 ** 192 - 2 ** 64), 8: [], 16: 1, 1.0: 2, u'\u20ac': 3, 'a': 4}, {(-9223372036854775807 - 1): (1, 2), 3: (1, 2)}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((classmethod(repr)).__new__(int))
except Exception as error:
    print 'raised', repr(error)
try:
    set5.add(-2)
    print repr(set5)
    observe((BytesIO2).readable())
    observe(hash(1))
    temp8 = -2
    temp8 *= 1
    print repr(temp8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\xa0\uac01').translate({97: (u'\U0001d7d8'[::1]).rjust(1), 98: 65}))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp9(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            kept.append(b)
            a = 7 >> b
            c = 256 // row[0 % 3]
        return a, b, kept
    observe(temp9(0.0, 1 + 1000))
except Exception as error:
    print 'raised', repr(error)
try:
    assert -3
except Exception as error:
    print 'raised', repr(error)
try:
    observe((StringIO3).truncate(-9223372036854775808))
except Exception as error:
    print 'raised', repr(error)
import array as array_module
array10 = array_module.array(b'f', [0.5, 3])
import datetime as datetime_module
date11, time12 = datetime_module.date(2164, 12, 18), datetime_module.time(5, 34, 6)
datetime13, timedelta14 = datetime_module.datetime(2000, 2, 29, 23, 59, 59, 999999), datetime_module.timedelta(1 % 400, 4, 1)
try:
    print list((int15 for int15 in (1, 2)))
    int16 = sum([1, 2, 3])
    set5.clear()
    print repr(set5)
except Exception as error:
    print 'raised', repr(error)
try:
    set5.add(((2.5 % 2) + 9.223372036854775807e18))
    print repr(2.5)
except Exception as error:
    print 'raised', repr(error)
str17 = '0'
try:
    print repr((str17, set5, str17))
except Exception as error:
    print 'raised', repr(error)
