from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _csv
class Class1(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 257
    __private = 4294967296
    def method(self, *tuple3):
        print 'in', 131
        return tuple3
holder2 = Class1()
def unary4(any5):
    print repr([(any6, int7) for any6 in [['a'], (91694661, 'a'), 1] for int7 in range(1)] * 0)
    if not (435, -1, ()):
        if any5:
            print 'at', 3
    return any5
int8 = (-9223372036854775807 - 1)
try:
    int8 |= -5
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([1, u'spamaaa', 'a'])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int8.__invert__(), int8)
    observe(int8.__xor__(96624559), int8)
    temp9 = 0
    while 1:
        temp9 += 1
        if temp9 > 2: break
        for int10, any11 in enumerate([('a b  c' + ''), (128 - int8)]):
            if int10 > 4: break
            print repr(any11)
            print repr(holder2 >= any11)
            class Temp12(object):
                def __enter__(self): return '\0'
                def __exit__(self, kind, value, traceback):
                    print 'exit', kind is None
                    return ([any11, 0.1] != {0: 'x', 8: 'y'}.items())
            with Temp12():
                print 156
                observe(('-a1_').lower())
        print '{:-}{{}}'.format(isinstance(holder2, type((2.5 / (-0j or 1j)))))
    print ('<%r>' % (list({-1: -0.0, 1: 0}),))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([True, 65536, -1][9223372036854775807])
except Exception as error:
    print 'raised', repr(error)
import zlib
try:
    observe(int8.__divmod__(6), int8)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({0: 'x', 8: 'y'})
    for int13 in range(True):
        list14 = [any15 for any15 in {}.viewitems()]
    observe((u'\x20a1_').__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-1)
except Exception as error:
    print 'raised', repr(error)
import _collections
deque16 = _collections.deque(['a', True, u'\u0301'], 5)
try:
    print repr((int8, int8, deque16))
except Exception as error:
    print 'raised', repr(error)
